// AutoCAD's DXF, as text. assimp misplaces its blocks and mistakes its colours. Each layer becomes a node.
#include "base/text.hpp"
#include "import/model.hpp"

#include <charconv>
#include <map>
#include <set>

namespace wild {
namespace {

constexpr int by_block = 0;
constexpr int by_layer = 256;
constexpr std::size_t deepest_block = 64;
constexpr std::size_t most_placed = 1 << 22;

struct Entity {
    std::string_view type;
    std::vector<std::pair<int, std::string_view>> groups{};
    std::size_t line = 0;

    std::string_view text(int code) const {
        const auto found = std::ranges::find(groups, code, &std::pair<int, std::string_view>::first);
        return found != groups.end() ? found->second : "";
    }

    double real(int code, double otherwise = 0) const {
        std::string_view value = text(code);
        value.remove_prefix(value.starts_with('+') ? 1 : 0);
        if (std::from_chars(value.begin(), value.end(), otherwise).ptr != value.end() || !(std::abs(otherwise) < 1e18))
            throw Problem(
                fmt::format("the {} at line {} has {}, which is not a number", printable(type), line, quote(value)));
        return otherwise;
    }

    int whole(int code, int otherwise = 0) const {
        return static_cast<int>(std::clamp(real(code, otherwise), -1e9, 1e9));
    }
    Vec point(int code) const { return {real(code), real(code + 10), real(code + 20)}; }
};

std::vector<Entity> entities_of(std::string_view text) {
    if (text.starts_with("AutoCAD Binary DXF"))
        throw Problem("it is binary DXF", "export it as text");
    std::size_t line = 0;
    const auto next_line = [&] {
        if (text.empty())
            throw Problem("the file is cut short: it has no EOF");
        ++line;
        return trim(take_line(text));
    };
    std::vector<Entity> entities(1);
    while (entities.back().type != "EOF") {
        const std::string_view word = next_line();
        int code = 0;
        if (word.empty())
            continue;
        if (std::from_chars(word.begin(), word.end(), code).ptr != word.end())
            throw Problem(fmt::format("line {}: {} is not a DXF group code", line, quote(word)));
        if (const std::string_view value = next_line(); code == 0)
            entities.push_back({value, {}, line});
        else
            entities.back().groups.emplace_back(code, value);
    }
    return entities;
}

/// AutoCAD's colour index: a few by name, 24 hues in 5 strengths that are full or pale, and greys.
Rgb indexed_color(int index) {
    constexpr std::array<Rgb, 10> first{0,        0xff0000, 0xffff00, 0x00ff00, 0x00ffff,
                                        0x0000ff, 0xff00ff, 0xffffff, 0x808080, 0xc0c0c0};
    if (index < 10)
        return first.at(static_cast<std::size_t>(index));
    if (index >= 250)
        return from_channels(glm::dvec3(0.2 + 0.16 * (std::min(index, 255) - 250)));
    const int hue = index / 10 - 1;
    const glm::dvec3 full = glm::clamp(glm::abs(glm::mod(hue / 4.0 + glm::dvec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    const double strength = std::array{1.0, 0.8, 0.6, 0.5, 0.3}.at(static_cast<std::size_t>(index % 10 / 2));
    return from_channels((index % 2 == 0 ? full : (full + 1.0) / 2.0) * strength);
}

/// The frame that a flat entity's coordinates are in, by DXF's arbitrary axis rule.
Frame own_frame(const Entity& entity) {
    const Vec normal(entity.real(210), entity.real(220), entity.real(230, 1));
    const Vec k = glm::length(normal) > 0 ? glm::normalize(normal) : Vec(0, 0, 1);
    const Vec i =
        glm::normalize(glm::cross(std::max(std::abs(k.x), std::abs(k.y)) < 1 / 64.0 ? Vec(0, 1, 0) : Vec(0, 0, 1), k));
    return {Vec(0), {i, glm::cross(k, i), k}};
}

class DxfReader {
public:
    explicit DxfReader(std::string_view text) : entities_(entities_of(text)) {}

    Model read() {
        const Entity* start = nullptr;
        for (const Entity& entity : entities_) {
            if (entity.type == "LAYER")
                layers_[lower(entity.text(2))] = &entity;
            else if (entity.type == "BLOCK")
                blocks_[lower(entity.text(2))] = &entity;
            else if (entity.type == "SECTION" && entity.text(2) == "ENTITIES")
                start = &entity;
        }
        // Its +Z is up.
        if (start != nullptr)
            add_all(start + 1, {{Vec(0), {Vec(1, 0, 0), Vec(0, 0, 1), Vec(0, -1, 0)}}});
        for (const std::string_view type : left_out_)
            model_.warnings.emplace_back(fmt::format("its entities of type {} are left out", quote(type)),
                                         "turn them into meshes or 3D faces");
        if (model_.nodes.empty())
            throw Problem("it has no faces, meshes or lines", "turn its solids and curves into meshes");
        model_.own_points = false;
        return std::move(model_);
    }

private:
    /// What a block's entities get from where it is inserted.
    struct Context {
        Frame frame;
        std::string_view layer = "0";
        Rgb color = default_color;
        std::size_t depth = 0;
    };

    Context context_of(const Entity& entity, Context context, int usual = by_layer) const {
        if (const std::string_view layer = entity.text(8); !layer.empty() && layer != "0")
            context.layer = layer;
        const auto layer = layers_.find(lower(context.layer));
        const int index = entity.whole(62, usual);
        if (index == by_layer && entity.text(420).empty() && layer == layers_.end())
            context.color = default_color;
        else if (const Entity& giver = index == by_layer && entity.text(420).empty() ? *layer->second : entity;
                 !giver.text(420).empty())
            context.color = static_cast<Rgb>(giver.whole(420)) & 0xffffffU;
        else if (giver.whole(62) != by_block)
            context.color = indexed_color(std::abs(giver.whole(62)));
        return context;
    }

    void count_one() {
        if (++placed_ > most_placed)
            throw Problem(fmt::format("it places more than the limit of {} entities", most_placed));
    }

    /// A face, or with fewer distinct points a line.
    void add(std::vector<Vec> points, const Context& context) {
        count_one();
        points.erase(std::unique(points.begin(), points.end()), points.end());
        points.resize(points.size() - (points.size() > 1 && points.front() == points.back() ? 1 : 0));
        ModelMesh part{points};
        Face face{{}, {.color = context.color}};
        for (std::uint32_t point = 0; point < points.size(); ++point)
            face.corners.push_back({point});
        if (points.size() > 2)
            part.faces.push_back(std::move(face));
        else if (points.size() == 2)
            part.lines.push_back({0, 1});
        else
            return;
        const auto [known, is_new] = meshes_.try_emplace(context.layer, model_.meshes.size());
        if (is_new) {
            model_.nodes.push_back({.name = from_amiga_text(context.layer), .mesh = known->second});
            model_.meshes.emplace_back();
        }
        model_.meshes[known->second].add(part, context.frame);
    }

    void add_polyline(const Entity& head, Context context) {
        const int flags = head.whole(70);
        std::vector<Vec> points;
        const auto at = [&](std::size_t number) {
            if (number >= points.size())
                throw Problem(fmt::format("the POLYLINE at line {} has no point {}", head.line, number + 1));
            return points[number];
        };
        for (const Entity* vertex = &head + 1; vertex->type == "VERTEX"; ++vertex) {
            std::vector<Vec> corners;
            for (int code = 71; code <= 74 && (flags & 64) != 0 && vertex->whole(code) != 0; ++code)
                corners.push_back(at(static_cast<std::size_t>(std::abs(vertex->whole(code))) - 1));
            if (corners.empty())
                points.push_back(vertex->point(10));
            else
                add(corners, context_of(*vertex, context, by_block));
        }
        const auto rows = static_cast<std::size_t>(std::max(head.whole(71), 1));
        const auto columns = static_cast<std::size_t>(std::max(head.whole(72), 1));
        const auto grid = [&](std::size_t row, std::size_t column) {
            return at(row % rows * columns + column % columns);
        };
        for (std::size_t row = 0; (flags & 16) != 0 && columns > 1 && row + ((flags & 1) != 0 ? 0 : 1) < rows; ++row)
            for (std::size_t column = 0; column + ((flags & 32) != 0 ? 0 : 1) < columns; ++column)
                add({grid(row, column), grid(row + 1, column), grid(row + 1, column + 1), grid(row, column + 1)},
                    context);
        if ((flags & 8) == 0)
            context.frame = context.frame * own_frame(head) * Frame{Vec(0, 0, head.real(30))};
        for (std::size_t i = 0; (flags & (16 | 64)) == 0 && i + ((flags & 1) != 0 ? 0 : 1) < points.size(); ++i)
            add({points[i], points[(i + 1) % points.size()]}, context);
    }

    void add_block(const Entity& insert, const Context& context) {
        const auto block = blocks_.find(lower(insert.text(2)));
        if (block == blocks_.end() || context.depth == deepest_block)
            throw Problem(
                fmt::format("the block {} at line {} is missing, or holds itself", quote(insert.text(2)), insert.line));
        const Frame placed =
            context.frame * own_frame(insert) * Frame{insert.point(10), rotation_from_degrees({0, 0, insert.real(50)})};
        const glm::dmat3 scale(insert.real(41, 1), 0, 0, 0, insert.real(42, 1), 0, 0, 0, insert.real(43, 1));
        for (int row = 0; row < std::max(insert.whole(71), 1); ++row) {
            for (int column = 0; column < std::max(insert.whole(70), 1); ++column) {
                count_one();
                const Frame cell{Vec(column * insert.real(44), row * insert.real(45), 0), scale};
                add_all(block->second + 1, {placed * cell * Frame{-block->second->point(10)}, context.layer,
                                            context.color, context.depth + 1});
            }
        }
    }

    void add_all(const Entity* entity, const Context& outer) {
        for (; entity->type != "ENDSEC" && entity->type != "ENDBLK" && entity->type != "EOF"; ++entity) {
            count_one();
            Context context = context_of(*entity, outer);
            const auto last = [&] { return entity->point(entity->text(13).empty() ? 12 : 13); };
            if (entity->type == "3DFACE") {
                add({entity->point(10), entity->point(11), entity->point(12), last()}, context);
            } else if (entity->type == "SOLID") {
                context.frame = context.frame * own_frame(*entity);
                add({entity->point(10), entity->point(11), last(), entity->point(12)}, context);
            } else if (entity->type == "LINE" || entity->type == "3DLINE") {
                add({entity->point(10), entity->point(11)}, context);
            } else if (entity->type == "POLYLINE") {
                add_polyline(*entity, context);
            } else if (entity->type == "INSERT") {
                add_block(*entity, context);
            } else if (entity->type != "VERTEX" && entity->type != "SEQEND" && entity->type != "VIEWPORT") {
                left_out_.insert(entity->type);
            }
        }
    }

    std::vector<Entity> entities_;
    std::map<std::string, const Entity*> layers_, blocks_;
    std::map<std::string_view, std::size_t> meshes_; ///< By layer.
    std::set<std::string_view> left_out_;
    std::size_t placed_ = 0;
    Model model_;
};

} // namespace

Model read_dxf(ByteSpan bytes) {
    return DxfReader(as_text(bytes).substr(byte_order_mark_size(as_text(bytes)))).read();
}

} // namespace wild
