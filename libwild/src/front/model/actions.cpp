// Each animation clip of a model becomes an Action, each of its tracks a Move, and each keyframe a Key.
#include "front/model/actions.hpp"

#include "front/model/keyframes.hpp"

namespace wild {
namespace {

/// A track that really moves its node, with its keyframes.
struct MovingTrack {
    std::size_t node;
    std::size_t duration; ///< In ticks.
    ReducedTrack keys;
};

/// Reduces the clip's tracks, and leaves out those whose nodes stay at rest.
std::vector<MovingTrack> find_moving_tracks(ModelConversion& conversion, const Clip& clip) {
    std::vector<MovingTrack> moving;
    for (const Track& track : clip.tracks) {
        ReducedTrack keys = reduce_track(track, conversion.model, conversion.rigid, conversion.options);
        if (keys.changes_scale) {
            conversion.warnings.emplace_back(
                fmt::format("the animation of the scale of {} is left out", quote(conversion.node_names[track.node])));
        }
        if (!keys.positions.empty() || !keys.rotations.empty())
            moving.push_back({.node = track.node, .duration = track.frames.size() - 1, .keys = std::move(keys)});
    }
    return moving;
}

Node& add_key_node(NodeWriter& writer, Node& move, std::size_t tick) {
    Node& key = writer.add_node(move, "Key");
    writer.set(key, "tick", std::to_string(tick));
    return key;
}

void add_move_node(NodeWriter& writer, Node& action, const MovingTrack& track, std::string_view target) {
    Node& move = writer.add_node(action, "Move");
    writer.set(move, "target", target);
    writer.set(move, "duration", std::to_string(track.duration));
    for (const auto& [tick, position] : track.keys.positions) {
        Node& key = add_key_node(writer, move, tick);
        writer.set_vector(key, "position", position);
    }
    for (const auto& [tick, rotation] : track.keys.rotations) {
        Node& key = add_key_node(writer, move, tick);
        writer.set(key, "quaternion",
                   fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", rotation.x, rotation.y, rotation.z, rotation.w));
    }
}

} // namespace

void write_model_actions(ModelConversion& conversion) {
    NodeWriter& writer = conversion.writer;
    std::set<std::size_t> moving_at_start;
    for (const Clip& clip : conversion.model.clips) {
        const std::vector<MovingTrack> tracks = find_moving_tracks(conversion, clip);
        if (tracks.empty())
            continue;

        const std::string_view name = writer.unique_name(clip.name, "Action");
        Node& action = writer.add_node(writer.root(), "Action", name);
        for (const MovingTrack& track : tracks)
            add_move_node(writer, action, track, conversion.node_names[track.node]);
        writer.set(action, "loop", "true");

        // Blender gives each object a clip of its own. So every action starts with the scene, unless an earlier one
        // already moves one of its nodes.
        const bool conflicts =
            std::ranges::any_of(tracks, [&](const MovingTrack& track) { return moving_at_start.contains(track.node); });
        if (conflicts)
            continue;
        writer.set(action, "play", "true");
        for (const MovingTrack& track : tracks)
            moving_at_start.insert(track.node);
    }
}

} // namespace wild
