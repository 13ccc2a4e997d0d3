// Starts a scene with a window, and finds its nodes for tests.
#include "engine.hpp"

namespace wild::test {

WildWindow full_view(WildEngine* engine) {
    WildWindow window{};
    window.rect = {0, 0, view_width, view_height};
    window.near = WILD_USUAL_NEAR;
    window.flags = WILD_WINDOW_GRAPHICS;
    window.camera = wild_camera(engine);
    return window;
}

RunningScene::RunningScene(const Graph& graph, long spare)
    : HostEngine(graph, spare), window(full_view(get())), view(wild_window_add(get(), &window, "View")) {}

bool RunningScene::has(const std::string& path) {
    return wild_node_find(wild_world(get()), path.c_str()) != nullptr;
}

WildNode* RunningScene::node(const std::string& path) {
    return node_at(get(), path);
}

WildObject RunningScene::object(const std::string& path) const {
    WildObject found;
    if (wild_path(file(), path.c_str(), &found) == 0)
        throw std::runtime_error("there is no object " + path);
    return found;
}

std::array<WildS32, 3> RunningScene::position(const std::string& path) {
    const WildVector origin = origin_of(node(path));
    return {origin.x, origin.y, origin.z};
}

AlignedBlock::AlignedBlock(long bytes, std::uint64_t filling)
    : words_(round_up(static_cast<std::size_t>(bytes), sizeof filling) / sizeof filling, filling) {}

WildNode* node_at(WildEngine* engine, const std::string& path) {
    WildNode* const found = wild_node_find(wild_world(engine), path.c_str());
    if (found == nullptr)
        throw std::runtime_error("there is no node " + path);
    return found;
}

WildVector origin_of(WildNode* node) {
    WildRef ref;
    wild_node_ref(node, &ref);
    return ref.o;
}

glm::dvec3 as_real(const WildVector& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace wild::test
