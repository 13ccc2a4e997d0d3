// Stanford's PLY. assimp hangs on some of these files, misreads others, and leaves out the colours of faces.
#include "base/text.hpp"
#include "import/paint.hpp"

#include <charconv>

namespace wild {
namespace {

struct Scalar {
    std::size_t bytes = 0; ///< 0 for none.
    char kind = 0;         ///< Signed, unsigned or floating.
};

struct Column {
    std::string word;
    Scalar value, count;
    std::vector<double> numbers{}; ///< Of the row that was last read.
};

struct Table {
    std::string word;
    std::size_t rows;
    std::vector<Column> columns{};

    /// The first of these that it has.
    const Column* find(std::string_view words) const {
        for (auto each = take_item(words); !each.empty(); each = take_item(words))
            if (const auto found = std::ranges::find(columns, each, &Column::word); found != columns.end())
                return &*found;
        return nullptr;
    }
};

Scalar scalar_named(std::string_view word) {
    static const auto words = split_items("char int8 uchar uint8 short int16 ushort uint16 int int32 uint uint32 "
                                          "float float32 double float64");
    const auto place = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()) / 2;
    if (place == words.size() / 2)
        throw Problem(fmt::format("its header has the unknown type {}", quote(word)));
    return {static_cast<std::size_t>("11224448"[place] - '0'), "sususuff"[place]};
}

Problem cut_short() {
    return Problem("the file is cut short");
}

class PlyReader {
public:
    PlyReader(ByteSpan bytes, const PictureFinder& pictures) : rest_(as_text(bytes)), pictures_(pictures) {}

    ModelMesh read() {
        for (Table& table : read_header()) {
            if (table.word == "tristrips")
                throw Problem("it has triangle strips", "export it with faces");
            const Columns columns(table);
            for (std::size_t row = 0; row < table.rows && !table.columns.empty(); ++row) {
                for (Column& column : table.columns)
                    read_cell(column);
                if (table.word == "vertex")
                    add_point(columns);
                else if (table.word == "face" && columns.points != nullptr)
                    add_face(columns);
                else if (table.word == "edge")
                    mesh_.lines.push_back({point(first(columns.ends[0])), point(first(columns.ends[1]))});
            }
        }
        for (std::uint32_t dot = 0; mesh_.faces.empty() && mesh_.lines.empty() && dot < dabs_.size(); ++dot)
            mesh_.dots.push_back(dot);
        return std::move(mesh_);
    }

private:
    struct Columns {
        explicit Columns(const Table& table)
            : place{table.find("x"), table.find("y"), table.find("z")},
              color{table.find("red r diffuse_red"), table.find("green g diffuse_green"),
                    table.find("blue b diffuse_blue")},
              texel{table.find("s u texture_u"), table.find("t v texture_v")},
              ends{table.find("vertex1"), table.find("vertex2")}, points(table.find("vertex_indices vertex_index")),
              texels(table.find("texcoord")) {}

        std::array<const Column*, 3> place, color;
        std::array<const Column*, 2> texel, ends;
        const Column *points, *texels;
    };

    std::vector<Table> read_header() {
        std::vector<Table> tables;
        for (bool is_first = true;; is_first = false) {
            const std::size_t end = rest_.find('\n');
            if (end == std::string_view::npos)
                throw cut_short();
            std::string_view line = std::exchange(rest_, rest_.substr(end + 1)).substr(0, end);
            const std::string word = lower(take_item(line));
            const std::string_view next = take_item(line);
            if (is_first && !word.ends_with("ply"))
                throw Problem("it does not start as a PLY file does");
            if (word == "end_header")
                return tables;
            if (word == "format") {
                format_ = next;
            } else if (word == "comment" && same_word(next, "TextureFile")) {
                material_.picture = pictures_(std::string(trim(line)));
                material_.look.texture = 1;
            } else if (word == "element") {
                tables.push_back({lower(next), whole(number_in(take_item(line)), UINT32_MAX)});
            } else if (word == "property" && !tables.empty()) {
                const Scalar count = next == "list" ? scalar_named(take_item(line)) : Scalar();
                const Scalar value = scalar_named(next == "list" ? take_item(line) : next);
                tables.back().columns.push_back({lower(take_item(line)), value, count});
            }
        }
    }

    static double number_in(std::string_view item) {
        double number = 0;
        item.remove_prefix(item.starts_with('+') ? 1 : 0);
        if (item.empty())
            throw cut_short();
        if (std::from_chars(item.begin(), item.end(), number).ptr != item.end())
            throw Problem(fmt::format("{} is not a number", quote(item)));
        return number;
    }

    static std::size_t whole(double number, std::size_t limit) {
        if (!(number >= 0 && number < static_cast<double>(limit)))
            throw Problem(fmt::format("the file is damaged or cut short: {} is not below {}", number, limit));
        return static_cast<std::size_t>(number);
    }

    double take(Scalar scalar) {
        if (!format_.starts_with("binary"))
            return number_in(take_item(rest_));
        if (rest_.size() < scalar.bytes)
            throw cut_short();
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < scalar.bytes; ++i)
            bits = bits << 8U |
                   static_cast<std::uint8_t>(rest_[format_ == "binary_big_endian" ? i : scalar.bytes - 1 - i]);
        rest_.remove_prefix(scalar.bytes);
        if (scalar.kind == 'f')
            return scalar.bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                     : std::bit_cast<double>(bits);
        const std::uint64_t sign = scalar.kind == 's' ? std::uint64_t{1} << (8 * scalar.bytes - 1) : 0;
        return static_cast<double>(bits ^ sign) - static_cast<double>(sign);
    }

    void read_cell(Column& column) {
        const double count = column.count.bytes != 0 ? take(column.count) : 1;
        column.numbers.resize(whole(count, rest_.size() + 2));
        for (double& number : column.numbers)
            number = take(column.value);
    }

    static double first(const Column* column) {
        return column != nullptr && !column->numbers.empty() ? column->numbers[0] : 0;
    }

    std::uint32_t point(double number) const { return static_cast<std::uint32_t>(whole(number, dabs_.size())); }

    static std::optional<Linear> color_of(const Columns& columns) {
        const auto [red, green, blue] = columns.color;
        if (red == nullptr)
            return std::nullopt;
        const double full = red->value.kind == 'f' ? 1 : red->value.bytes == 2 ? UINT16_MAX : UINT8_MAX;
        const auto part = [&](const Column* column) {
            return first(column) > 0 ? std::min(first(column) / full, 1.0) : 0;
        };
        return to_linear(glm::dvec3(part(red), part(green), part(blue)));
    }

    glm::dvec2 texel_of(double u, double v) const {
        const Picture* const picture = material_.picture;
        return picture != nullptr ? glm::dvec2(u * picture->width, (1 - v) * picture->height) : glm::dvec2(0);
    }

    void add_point(const Columns& columns) {
        mesh_.positions.emplace_back(first(columns.place[0]), -first(columns.place[1]), -first(columns.place[2]));
        dabs_.push_back(
            {color_of(columns).value_or(Linear(1)), texel_of(first(columns.texel[0]), first(columns.texel[1]))});
    }

    void add_face(const Columns& columns) {
        const std::optional<Linear> color = color_of(columns);
        Face face;
        std::vector<Dab> dabs;
        for (const double number : columns.points->numbers) {
            const std::size_t at = 2 * dabs.size();
            face.corners.push_back({point(number)});
            Dab& dab = dabs.emplace_back(dabs_[point(number)]);
            dab.color = color.value_or(dab.color);
            if (columns.texels != nullptr && at + 1 < columns.texels->numbers.size())
                dab.texel = texel_of(columns.texels->numbers[at], columns.texels->numbers[at + 1]);
        }
        if (dabs.size() == 1)
            mesh_.dots.push_back(face.corners[0].point);
        if (dabs.size() == 2)
            mesh_.lines.push_back({face.corners[0].point, face.corners[1].point});
        if (dabs.size() > 2)
            painter_.paint(mesh_.faces.emplace_back(std::move(face)), material_, dabs);
    }

    std::string_view rest_, format_;
    const PictureFinder& pictures_;
    Material material_;
    Painter painter_;
    std::vector<Dab> dabs_; ///< By point.
    ModelMesh mesh_;
};

} // namespace

ModelMesh read_ply(ByteSpan bytes, const PictureFinder& pictures) {
    return PlyReader(bytes, pictures).read();
}

} // namespace wild
