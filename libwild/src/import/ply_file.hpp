// The syntax of a PLY file. Its header declares elements, such as "vertex" and "face", each with a number of rows and
// a list of properties. Its body holds the rows of each element in turn, as text or as binary numbers.
#pragma once

#include "import/model.hpp"

namespace wild {

/// The type of a number in the body.
struct PlyType {
    enum class Category : std::uint8_t { Signed, Unsigned, Float };

    Category category;
    std::size_t bytes;
};

/// A column of an element. In each row it holds one number, or a list of numbers that starts with its length.
struct PlyProperty {
    std::string name; ///< In lower case.
    PlyType type;
    std::optional<PlyType> length_type; ///< Only a list has this.
};

/// A table of the file, as the header declares it.
struct PlyElement {
    std::string name; ///< In lower case.
    std::size_t row_count = 0;
    std::vector<PlyProperty> properties{};
};

struct PlyHeader {
    std::vector<PlyElement> elements;
    const Picture* texture = nullptr; ///< The picture that a "TextureFile" comment names, if there is one.
};

/// The numbers in one row, by the index of their property. A property that is not a list has exactly one.
using PlyRow = std::vector<std::vector<double>>;

/// Converts a count or an index from a file. Throws a Problem unless it is at least 0 and below `limit`.
std::size_t ply_number_below(double number, std::size_t limit);

/// Reads a file from start to end: first the header, and then each row that the header declares. Throws a Problem if
/// the file is damaged or cut short.
class PlyParser {
public:
    explicit PlyParser(ByteSpan bytes) : rest_(as_text(bytes)) {}

    PlyHeader read_header(const PictureFinder& find_picture);

    /// Reads the next row, which belongs to `element`, into `row`. Passing the same `row` each time reuses its memory.
    void read_row(const PlyElement& element, PlyRow& row);

private:
    enum class Encoding : std::uint8_t { Text, LittleEndian, BigEndian };

    static Encoding encoding_named(std::string_view name);
    std::string_view read_header_line();
    double read_number(PlyType type);
    std::uint64_t read_bits(std::size_t bytes);

    std::string_view rest_; ///< The part of the file that has not been read.
    Encoding encoding_ = Encoding::Text;
};

} // namespace wild
