// One function for each generated file, which returns that file's text.
#pragma once

#include <string>
#include <string_view>

namespace wild::generate {

/// Stands near the top of each file.
inline constexpr std::string_view origin = "Made from the .def files by the build's `generate` target. Do not edit.";

/// wild_tables.h: the loader's constants and records for C.
std::string loader_c_tables();

/// wild_engine_tables.h: the engine's constants and records for C.
std::string engine_c_tables();

/// wild.i: the loader's constants, offsets and error messages for assembly.
std::string loader_assembly_tables();

/// wild_engine_tables.i: the engine's constants and offsets for assembly.
std::string engine_assembly_tables();

/// vocabulary.md: the manual's page of all built-in types and fields.
std::string vocabulary_page();

/// wild.xsd: the XML Schema of scenes, for editors and validators.
std::string xml_schema();

} // namespace wild::generate
