// "Visibility" in docs/format.md describes the bytes. Equal sets and equal runs of bits are stored once.
#include "link/visibility/encode.hpp"

#include <map>

namespace wild::visibility {
namespace {

using Run = std::vector<std::uint16_t>;

/// The words that follow the header, the sectors and the boxes.
class RunPool {
public:
    explicit RunPool(std::size_t start) : start_(start) {}

    /// Returns the number of the run's first word in the attribute.
    std::uint16_t add(const Run& run) {
        const auto [entry, is_new] = places_.try_emplace(run, static_cast<std::uint16_t>(end()));
        if (is_new)
            words.insert(words.end(), run.begin(), run.end());
        return entry->second;
    }

    std::size_t end() const { return start_ + words.size(); }

    std::vector<format::U16> words;

private:
    std::size_t start_;
    std::map<Run, std::uint16_t> places_;
};

/// Returns the place of a bit for each face of a sector's full mesh, or 0 if all can be seen.
std::uint16_t add_face_bits(RunPool& pool, const FaceSet& visible, const DetailRun& full) {
    constexpr std::size_t word_bits = 16;
    Run bits(round_up(full.face_count, word_bits) / word_bits);
    std::size_t count = 0;
    for (std::size_t face = 0; face < full.face_count; ++face) {
        if (!visible[full.first_face + face])
            continue;
        bits[face / word_bits] |= static_cast<std::uint16_t>(0x8000U >> face % word_bits);
        ++count;
    }
    return count == full.face_count ? 0 : pool.add(bits);
}

Run entries_of_faces(RunPool& pool, const FaceSet& visible, const Level& level) {
    Run entries;
    for (const LevelSector& sector : level.sectors)
        if (shows_any_of(visible, sector))
            entries.insert(entries.end(), {sector.child, add_face_bits(pool, visible, sector.runs.back())});
    return entries;
}

Run entries_of_stand_in(RunPool& pool, const FaceSet& visible, const Level& level, std::uint16_t stand_in,
                        std::uint16_t cell_number) {
    Run entries;
    for (const LevelSector& sector : level.sectors)
        if (shows_any_of(visible, sector))
            entries.insert(entries.end(), {sector.child, format::faces_replaced});
    entries.insert(entries.end(), {stand_in, pool.add({cell_number})});
    return entries;
}

} // namespace

std::optional<Bytes> encode(std::span<const Cell> cells, const Grid& grid, const Level& level, std::size_t most_bytes,
                            std::optional<std::uint16_t> stand_in) {
    Box range;
    for (const Cell& cell : cells)
        for (const GridIndex& box : cell.boxes)
            range.add(Vec(box[0], box[1], box[2]));
    const glm::ivec3 first(range.low);
    const glm::vec<3, std::size_t> size(range.size() + 1.0);
    const std::size_t box_count = size.x * size.y * size.z;
    if (box_count > INT16_MAX || max_component(grid.step) > INT16_MAX)
        return std::nullopt;

    std::vector<format::U16> set_of_box(box_count);
    RunPool pool(sizeof(format::Visibility) / sizeof(format::U16) + level.sectors.size() + box_count);
    for (const Cell& cell : cells) {
        const auto number = static_cast<std::uint16_t>(&cell - cells.data());
        Run entries = stand_in ? entries_of_stand_in(pool, cell.visible, level, *stand_in, number)
                               : entries_of_faces(pool, cell.visible, level);
        entries.insert(entries.end(), {format::end_of_set, 0});
        const std::uint16_t set = pool.add(entries);
        if (pool.end() * sizeof(format::U16) > most_bytes)
            return std::nullopt;
        for (const GridIndex& box : cell.boxes) {
            const glm::vec<3, std::size_t> place(glm::ivec3(box[0], box[1], box[2]) - first);
            set_of_box[(place.y * size.z + place.z) * size.x + place.x] = set;
        }
    }

    const format::Visibility header{.low = to_vector(grid.corner({first.x, first.y, first.z})),
                                    .box_side = static_cast<std::uint16_t>(grid.step.x),
                                    .box_height = static_cast<std::uint16_t>(grid.step.y),
                                    .columns = static_cast<std::uint16_t>(size.x),
                                    .layers = static_cast<std::uint16_t>(size.y),
                                    .rows = static_cast<std::uint16_t>(size.z),
                                    .clearance = clearance,
                                    .sectors = static_cast<std::uint16_t>(level.sectors.size())};
    Bytes bytes;
    append(bytes, bytes_of(header));
    for (const LevelSector& sector : level.sectors)
        append(bytes, bytes_of(format::U16{sector.child}));
    append(bytes, bytes_of(set_of_box));
    append(bytes, bytes_of(pool.words));
    return bytes;
}

} // namespace wild::visibility
