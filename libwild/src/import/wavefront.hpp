// Rewrites OBJ and MTL files into the form that assimp reads correctly, and reads what assimp leaves out of them.
#pragma once

#include "import/material_note.hpp"

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace wild {

/// The text in the one form that assimp reads rightly. Throws a Problem for UTF-16.
std::string tidy_wavefront(std::string_view text);

/// What follows a keyword, on each line of a tidy text that starts with it.
std::vector<std::string_view> wavefront_values(std::string_view text, std::string_view keyword);

/// The `-o` and `-s` of each material's picture, from tidied MTL files.
MaterialNotes wavefront_notes(const std::deque<std::string>& libraries);

/// An object's own name, from the one that tidying gave it.
std::string wavefront_name(std::string_view tidied);

} // namespace wild
