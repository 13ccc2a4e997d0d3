// The syntax of a DXF file. It is a list of groups, each of which is a line with a numeric code and a line with a
// value. A group with code 0 starts a record, such as a SECTION, a LAYER or a 3DFACE, and the next groups describe it.
#pragma once

#include "geometry/polygon.hpp"

#include <string_view>
#include <vector>

namespace wild {

/// The group codes that Wild uses. The meaning of a code can depend on the type of its record.
namespace dxf_code {

inline constexpr int record_type = 0;
inline constexpr int name = 2;
inline constexpr int layer = 8;
inline constexpr int color_index = 62;
inline constexpr int true_color = 420;

// Each of these is the code of a point's X. The codes of its Y and Z are greater by 10 and by 20.
inline constexpr int first_point = 10;
inline constexpr int second_point = 11;
inline constexpr int third_point = 12;
inline constexpr int fourth_point = 13;

// The normal of a flat entity's plane.
inline constexpr int normal_x = 210;
inline constexpr int normal_y = 220;
inline constexpr int normal_z = 230;

// These belong to a POLYLINE.
inline constexpr int elevation = 30;
inline constexpr int polyline_flags = 70;
inline constexpr int grid_rows = 71;
inline constexpr int grid_columns = 72;

// A VERTEX that describes a face of a polyface mesh has up to four point numbers, under consecutive codes.
inline constexpr int first_face_corner = 71;
inline constexpr int last_face_corner = 74;

// These belong to an INSERT, which can place a whole array of copies.
inline constexpr int scale_x = 41;
inline constexpr int scale_y = 42;
inline constexpr int scale_z = 43;
inline constexpr int column_spacing = 44;
inline constexpr int row_spacing = 45;
inline constexpr int rotation_degrees = 50;
inline constexpr int array_columns = 70;
inline constexpr int array_rows = 71;

} // namespace dxf_code

struct DxfGroup {
    int code = 0;
    std::string_view value;
};

/// A record and its groups. The functions that return numbers throw a Problem if the value is not a number.
struct DxfRecord {
    std::string_view type;
    std::size_t line = 0; ///< The number of the line that holds the type.
    std::vector<DxfGroup> groups{};

    /// Returns the value of the first group with this code, or an empty text if there is none.
    std::string_view text(int code) const;
    bool has(int code) const { return !text(code).empty(); }
    double real(int code, double if_absent = 0) const;
    int integer(int code, int if_absent = 0) const;
    /// Returns the point whose X has this code.
    Vec point(int x_code) const;
};

/// Splits a file into records, which point into its text. The last record is EOF. Throws a Problem if the file is
/// binary, damaged or cut short.
std::vector<DxfRecord> read_dxf_records(std::string_view text);

} // namespace wild
