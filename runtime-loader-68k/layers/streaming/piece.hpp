// What the world knows of each of its arenas, whether or not that is loaded.
#pragma once

#include "core/calendar.hpp"

namespace wild::engine {

struct Piece {
    struct Sphere {
        Longs centre; ///< In the world's frame.
        Long radius;  ///< 0 if the source gives no such sphere.
    };

    // These come from the scene's main file.
    WildObject link; ///< The link to its file, or its arena if it has no file of its own.
    const char* name;
    WildU32 address; ///< Its square, and in the low byte its interior or 0.
    bool has_address;
    bool is_streamed; ///< If not, it is loaded for the whole game.
    Sphere view;      ///< It is drawn only from inside this.
    Sphere init;      ///< Entering this loads it.
    Sphere kill;      ///< Leaving this unloads it.

    WildNode* node;      ///< Null while it is not loaded.
    Piece* next_near;    ///< In the world's list of those near to the player.
    bool is_deleted;     ///< The game has deleted it for good.
    bool is_out_of_view; ///< The player is outside its view sphere.
    bool is_woken;       ///< It was loaded only to fire a prompt event.
    bool keeps_file;     ///< Its file stays loaded when the game ends, since a restore is about to need it.

    // These matter while it is not loaded.
    Event* mail;     ///< The events that have been posted to it since it left.
    Moment due;      ///< When the first prompt event in its swap record fires; see is_set().
    bool has_record; ///< The store has a swap record of it.
    /// Each piece has two numbers in the store, so that a restore can write one while the other still holds.
    bool uses_second_number;
};

/// No event has an order of 0, so a Moment of zeros stands for none.
inline bool is_set(const Moment& moment) {
    return moment.order != 0;
}

} // namespace wild::engine
