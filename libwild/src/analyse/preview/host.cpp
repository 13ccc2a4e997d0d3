// Starts the engine on the host, in a block of memory of its own.
#include "analyse/preview/host.hpp"

#include <wild/problem.hpp>
#include <wild_viewing.hpp>

namespace wild {

namespace {

void require_started(long status) {
    if (status != WILD_OK)
        throw Problem("the engine cannot start the scene");
}

std::size_t words_for(long bytes) {
    return round_up(static_cast<std::size_t>(bytes), sizeof(std::uint64_t)) / sizeof(std::uint64_t);
}

} // namespace

HostEngine::HostEngine(Bytes image) : image_(std::move(image)), view_(or_throw(view_image(image_))) {
    file_.user = &view_; // For host_loader.cpp.
    file_.image = image_.data();
    file_.bank = view_.bank.data();
    file_.main = &file_;
}

HostEngine::HostEngine(const Graph& graph, long spare) : HostEngine(or_throw(write_image(graph))) {
    const long bytes = wild_engine_size(file(), spare);
    block_.resize(words_for(bytes));
    require_started(wild_engine_start(get(), bytes, file(), spare));
}

HostEngine::HostEngine(const Graph& graph, const Layers& layers) : HostEngine(or_throw(write_image(graph))) {
    const bool is_as_viewer = layers.plan == nullptr;
    plan_ = is_as_viewer ? engine::viewing_plan(file()) : *layers.plan;
    const long bytes = wild_game_size(file(), &plan_);
    const long store_bytes = plan_.store == nullptr ? engine::viewing_store_bytes : 0;
    block_.resize(words_for(bytes + store_bytes));
    if (store_bytes != 0)
        plan_.store = wild_memory_store(reinterpret_cast<std::uint8_t*>(get()) + bytes, store_bytes);

    const long reach = is_as_viewer ? engine::viewing_reach : layers.reach;
    require_started(wild_game_start(get(), bytes, file(), &plan_, reach, layers.hook));
    require_started(is_as_viewer ? engine::begin_viewing(*get()) : wild_new_game(get()));
}

} // namespace wild
