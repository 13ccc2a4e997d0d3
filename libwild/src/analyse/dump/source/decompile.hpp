// Turns stored values back into the fields and children that a source has for them. Each function adds to an element.
#pragma once

#include "analyse/dump/source/element.hpp"
#include "analyse/dump/source/side_files.hpp"

namespace wild {

/// Adds to the root element the declarations of the game's types, and of the custom properties of models.
void decompile_declarations(SourceElement& root, const Inspection& file);

/// Whether a frame's position is written even if it is 0 0 0, which is the default.
enum class ZeroPosition : std::uint8_t { Omit, Write };

/// Adds a frame's position, and its rotation or its axes.
void decompile_frame(SourceElement& element, const format::Ref& ref, ZeroPosition zero_position);

/// Adds a sector's points, edges and faces, and the fields that go with them.
void decompile_mesh(SourceElement& element, const Graph& graph, ObjectIndex sector);

/// Adds a move's commands and keys.
void decompile_move(SourceElement& element, const Graph& graph, ObjectIndex move);

/// Adds a texture's picture as a side file, and the fields that say how it is stored.
void decompile_texture(SourceElement& element, const Graph& graph, ObjectIndex texture, SideFiles& side_files);

/// Adds the bytes of a Data object as a side file, and the fields that say how they are stored.
void decompile_data(SourceElement& element, const Graph& graph, ObjectIndex data, SideFiles& side_files);

/// Adds a terrain's heights and colours.
void decompile_terrain(SourceElement& element, const Graph& graph, ObjectIndex terrain);

} // namespace wild
