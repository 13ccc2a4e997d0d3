// Writes or reads the big-endian longs of a swap record or a save.
//
// One function describes each record for both directions: it *transfers* each field, which writes the field or reads
// into it. So the writer and the reader cannot disagree. After an error, every transfer does nothing and gives 0.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::engine {

enum class Direction : std::uint8_t { Read, Write };

/// What a section starts with. A swap record and a save are each one section, and a save holds swap records.
struct SectionHeader {
    format::U32 kind;
    format::U32 version;
    format::U32 scene_hash;
    format::U32 longs;    ///< How many follow this header.
    format::U32 checksum; ///< Of those.
};

inline constexpr std::size_t section_header_longs = sizeof(SectionHeader) / 4;

class Serializer {
public:
    Serializer(std::span<format::U32> longs, Direction direction)
        : first_(longs.data()), next_(first_), end_(first_ + longs.size()), direction_(direction) {}

    /// Writes `value`, or reads a long. Returns what was written or read.
    std::uint32_t transfer(std::uint32_t value = 0);

    /// Transfers a number, an array or a record that is made of longs.
    template <class Value>
    void transfer_all(Value& value) {
        static_assert(sizeof value % 4 == 0);
        transfer_longs(reinterpret_cast<std::uint32_t*>(&value), sizeof value / 4);
    }

    /// A pose takes this many longs.
    static constexpr std::size_t pose_longs = 12;
    void transfer_pose(Pose& pose);

    /// Passes over so many longs, and returns them. The result is empty after an error.
    std::span<format::U32> take(std::size_t longs);

    /// Writes a section's header, or checks it and the section's checksum. Returns what end_section() needs.
    SectionHeader* begin_section(std::uint32_t kind, std::uint32_t scene_hash);
    /// Completes the header of a section that has been written.
    void end_section(SectionHeader* header);

    bool is_writing() const { return direction_ == Direction::Write; }
    long bytes() const { return 4 * (next_ - first_); }

    /// WILD_OK, or the first error.
    long status() const { return status_; }
    bool failed() const { return status_ != WILD_OK; }
    void fail(long status);

private:
    void transfer_longs(std::uint32_t* longs, std::size_t count);
    std::size_t longs_left() const { return static_cast<std::size_t>(end_ - next_); }

    format::U32* first_;
    format::U32* next_;
    format::U32* end_;
    Direction direction_;
    long status_ = WILD_OK;
};

} // namespace wild::engine
