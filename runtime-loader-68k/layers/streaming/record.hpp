// A swap record holds how an arena, or the World without its arenas, differs from its file: its nodes, its events and
// its motions.
#pragma once

#include "layers/streaming/serializer.hpp"
#include "layers/streaming/world.hpp"

namespace wild::engine {

/// Why a record is made.
enum class Occasion : std::uint8_t { Swap, Save };

/// Writes the record of `top`, or applies it to a `top` that has just been made from its file and has not started.
/// Returns the time at which the record was written.
std::uint32_t transfer_record(Serializer& serializer, WildNode& top, Occasion occasion);

/// False if making the arena again from its file would give the same.
bool needs_record(WildNode& arena);

// These are the parts of a record.

void transfer_nodes(Serializer& serializer, WildNode& top);
/// Whether the nodes within an arena are just those that its file gives, as they were made.
bool has_original_nodes(WildNode& arena);
/// Writes those events of a list that are for one calendar, or reads events into the list.
void transfer_events(Serializer& serializer, WildEngine& engine, Event*& list, std::uint32_t calendar,
                     Occasion occasion);
/// Writes the motions of one arena's nodes, or reads motions onto the engine's clock.
void transfer_motions(Serializer& serializer, WildEngine& engine, std::uint32_t arena);

/// How many handlers a plan lists.
std::uint32_t count_handlers(const WildPlan& plan);

} // namespace wild::engine
