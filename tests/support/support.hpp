// The header that every test includes. It gives GoogleTest, scratch folders, seeded random inputs, and ways to unwrap
// results and to look into a compiled scene. A helper that cannot do its job throws, which fails the test.
#pragma once

#include "directories.hpp"
#include "random.hpp"
#include "scratch.hpp"

#include <wild/compile.hpp>
#include <wild/dump.hpp>
#include <wild/file.hpp>
#include <wild/image.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace wild::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Skips the test if the shared data is absent.
#define NEED_SHARED_DATA()                                                                                             \
    if (!fs::exists(shared_data()))                                                                                    \
    GTEST_SKIP() << "there is no " << shared_data()

/// Returns the diagnostics as the tools would print them.
std::string text_of(const Diagnostics& diagnostics);

/// Returns the result's value. If there is none, it fails the test with the diagnostics.
template <class Value>
Value must(Result<Value> result) {
    if (!result)
        throw std::runtime_error(text_of(result.diagnostics));
    return std::move(*result);
}

/// These return the contents of a file, which must exist.
Bytes read(const fs::path& path);
std::string read_text(const fs::path& path);

/// Returns the object that has this dotted path. There must be one.
ObjectIndex object_at(const Graph& graph, std::string_view path);

/// Returns an attribute as signed big-endian numbers of `size` bytes each. An absent attribute gives no numbers.
std::vector<std::int32_t> numbers(const Graph& graph, std::string_view path, Tag tag, std::size_t size = 4);

/// Returns the dotted path of an object's friend, or an empty string if it has no friend with this tag.
std::string friend_path(const Graph& graph, std::string_view path, Tag tag);

/// Lists every object with its attributes and friends, in the layout that rig/walker.cpp writes on the 68000.
Bytes transcript(const Graph& graph);

} // namespace wild::test
