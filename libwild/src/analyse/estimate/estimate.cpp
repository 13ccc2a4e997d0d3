#include "analyse/estimate/work.hpp"
#include "analyse/preview/viewing.hpp"

#include <wild/drawable.hpp>
#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <numeric>

namespace wild {
namespace {

constexpr double cycles_a_ms = 7093.79;
constexpr double floppy_bytes_a_ms = 20;
/// Enough to tell how well a kind of bytes packs.
constexpr std::size_t sample_bytes = 32 << 10;
/// The copper lists, the stencil and the painter's records.
constexpr double screen_extras = 20'000;

enum class Unit : std::uint8_t { Load, Frame, Memory };

struct Rate {
    std::string_view name;
    Unit unit;
    double amount;
};

constexpr std::array rates{
#define WILD_COST(name, unit, amount) Rate{#name, Unit::unit, amount},
#include "analyse/estimate/costs.def"
};

enum Content : std::uint8_t { Structure, Geometry, Pictures, Data, Values, contents };
constexpr std::array<std::string_view, contents> content_names{"objects", "geometry", "pictures", "data",
                                                               "names and other values"};

Content content_of(TypeId type, Tag tag, std::size_t bytes) {
    return (type >= type::Nebula && type <= type::Shell) || type == type::Terrain ? Geometry
           : tag == tag::Pixels || tag == tag::Mask || tag == tag::TrueImage      ? Pictures
           : tag == tag::Bytes || (raw(tag) >> 30U == 1 && bytes > 64)            ? Data
                                                                                  : Values;
}

class Estimator {
public:
    explicit Estimator(const Inspection& file) : file_(file), graph_(file.graph), objects_(graph_.walk()) {
        result_.objects.resize(graph_.size());
    }

    Estimates run() {
        share_bytes();
        count_load();
        std::optional<Viewing> viewing;
        result_.can_draw = guarded([&] {
                               viewing.emplace(graph_).run(0);
                               return true;
                           }).value.has_value();
        if (viewing && result_.can_draw) {
            charge(count_memory(graph_, *viewing));
            result_.screen_bytes = 2.0 * Viewing::width * Viewing::height / 8 * viewing->depth() + screen_extras;
        }
        const Counts frame = viewing && result_.can_draw ? count_frame(*viewing) : Counts();
        charge(frame);
        add_up(Graph::root);
        if (viewing && result_.can_draw)
            count_other_arenas(*viewing, frame);
        return std::move(result_);
    }

private:
    Cost& cost(ObjectIndex object) { return result_.objects[raw(object)]; }

    void charge(const Counts& counts, bool is_total = true) {
        for (const auto& [object, work, count] : counts) {
            const Rate& rate = rates.at(raw(work));
            result_.work[rate.name] += is_total ? count : 0;
            if (rate.unit == Unit::Memory)
                result_.engine_bytes += count * rate.amount;
            else
                (rate.unit == Unit::Load ? cost(object).load_ms : cost(object).frame_ms) +=
                    count * rate.amount / cycles_a_ms;
        }
    }

    void add_up(ObjectIndex top, bool only_frame = false) {
        for (const ObjectIndex child : graph_[top].children) {
            add_up(child, only_frame);
            cost(top).frame_ms += cost(child).frame_ms;
            for (double Cost::* member : {&Cost::packed_bytes, &Cost::memory_bytes, &Cost::chip_bytes, &Cost::load_ms})
                cost(top).*member += only_frame ? 0 : cost(child).*member;
        }
    }

    /// Each kind of bytes gets its part of the file by how well a sample of it packs.
    void share_bytes() {
        std::vector<std::array<double, contents>> bytes(graph_.size());
        std::array<double, contents> sums{};
        std::array<Bytes, contents> samples;
        std::vector<bool> is_counted(graph_.value_count());
        const bool is_packed = !file_.packing.empty();
        for (const ObjectIndex object : objects_) {
            auto& own = bytes[raw(object)];
            own[Structure] = static_cast<double>(stream_bytes(graph_, object) + 2 * sizeof(format::U32));
            for (const Attribute& attribute : graph_[object].attributes) {
                const Value& value = graph_[attribute.value];
                if (is_counted[raw(attribute.value)])
                    continue;
                is_counted[raw(attribute.value)] = true;
                const Content content = content_of(graph_[object].type, attribute.tag, value.bytes.size());
                own.at(content) += static_cast<double>(value.bytes.size());
                cost(object).chip_bytes += value.bank == Bank::Chip ? static_cast<double>(value.bytes.size()) : 0;
                append(samples.at(content),
                       ByteSpan(value.bytes)
                           .first(std::min(value.bytes.size(), sample_bytes - samples.at(content).size())));
                if (is_packed && value.bank == Bank::Any)
                    count_compact(object, attribute.tag, value.bytes.size());
            }
            cost(object).memory_bytes = std::reduce(own.begin(), own.end());
            std::ranges::transform(sums, own, sums.begin(), std::plus());
        }
        // Of an object, mostly its ID and its offsets are left. The compact layout keeps about a fifth of a mesh.
        std::array<double, contents> ratios{0.3, 0.2, 1, 1, 1};
        for (const Content content : {Pictures, Data, Values})
            if (const Bytes& sample = samples.at(content); is_packed && !sample.empty())
                ratios.at(content) = static_cast<double>(or_throw(pack_xpk(sample, Packing::Fast)).size()) /
                                     static_cast<double>(sample.size() + 52);
        if (!is_packed)
            ratios.fill(1);
        const double scale = static_cast<double>(file_.totals.file_bytes) /
                             std::inner_product(sums.begin(), sums.end(), ratios.begin(), 0.0);
        const double growth = static_cast<double>(file_.totals.image_bytes) / std::reduce(sums.begin(), sums.end());
        for (std::size_t content = 0; content < contents; ++content)
            result_.packed.emplace_back(content_names.at(content), sums.at(content) * ratios.at(content) * scale);
        for (const ObjectIndex object : objects_) {
            cost(object).packed_bytes =
                scale * std::inner_product(ratios.begin(), ratios.end(), bytes[raw(object)].begin(), 0.0);
            cost(object).memory_bytes *= growth;
        }
    }

    void count_compact(ObjectIndex object, Tag tag, std::size_t bytes) {
        for (const auto& [array, work, size] : {std::tuple(tag::Points, Work::compact_point, sizeof(format::Point)),
                                                {tag::Corners, Work::compact_corner, sizeof(format::Corner)},
                                                {tag::Faces, Work::compact_face, sizeof(format::Face)}})
            if (tag == array)
                charge({{object, work, static_cast<double>(bytes) / static_cast<double>(size)}});
    }

    void count_load() {
        const Totals& totals = file_.totals;
        const bool is_fast = file_.packing == "FAST";
        const double unpacks = file_.packing.empty() ? 0 : 1;
        const auto real = [](std::size_t number) { return static_cast<double>(number); };
        result_.disk_ms = real(totals.file_bytes) / floppy_bytes_a_ms;
        charge({{Graph::root, Work::file, 1}});
        for (const ObjectIndex index : objects_) {
            const Object& object = graph_[index];
            const double packed = cost(index).packed_bytes;
            const bool is_node = becomes_node(object.type) && object.type > type::World;
            const double statics =
                real(graph_.attribute(index, tag::Statics).value_or(ByteSpan()).size() / sizeof(format::Static));
            cost(index).load_ms += packed / floppy_bytes_a_ms;
            charge(
                {{index, Work::object, 1},
                 {index, Work::attribute, real(object.attributes.size())},
                 {index, Work::friend_link, real(object.friends.size())},
                 {index, is_fast ? Work::fast_packed_byte : Work::nuke_packed_byte, unpacks * packed},
                 {index, is_fast ? Work::fast_byte : Work::nuke_byte,
                  unpacks * packed * real(totals.stored_bytes) / real(totals.file_bytes)},
                 {index, Work::node, is_node ? 1.0 : 0.0},
                 {index, Work::brother_pair, is_node ? real(graph_[object.parent.value_or(index)].children.size()) : 0},
                 {index, Work::static_pair, statics * real(object.children.size())}});
        }
    }

    void count_other_arenas(Viewing& viewing, const Counts& frame) {
        const auto arena_of = [&](ObjectIndex object) {
            while (graph_[object].type != type::Arena && graph_[object].parent)
                object = graph_[object].parent.value_or(object);
            return object;
        };
        std::vector<bool> shows(graph_.size());
        for (const Counted& each : frame)
            shows[raw(arena_of(each.object))] = shows[raw(arena_of(each.object))] || each.work == Work::drawing;
        for (const ObjectIndex arena : placed_objects(graph_)) {
            if (graph_[arena].type != type::Arena || shows[raw(arena)])
                continue;
            for (const ObjectIndex object : graph_.walk(arena))
                cost(object).frame_ms = 0;
            viewing.show_alone(arena);
            Counts alone = count_frame(viewing);
            for (Counted& each : alone)
                each.object = graph_[each.object].type <= type::World ? arena : each.object;
            std::erase_if(alone, [&](const Counted& each) { return arena_of(each.object) != arena; });
            charge(alone, false);
            add_up(arena, true);
        }
    }

    const Inspection& file_;
    const Graph& graph_;
    std::vector<ObjectIndex> objects_;
    Estimates result_;
};

} // namespace

Estimates estimate(const Inspection& file) {
    return Estimator(file).run();
}

} // namespace wild
