// Writes a file's totals, estimates and objects as JSON. Each object is serialized on its own line as soon as it is
// built, because a large scene as one JSON value would take ten times the memory of its text.
#include "analyse/dump/values.hpp"

#include <wild/estimate.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace wild {
namespace {

using Json = nlohmann::ordered_json;

double round_to_hundredths(double number) {
    return std::round(number * 100) / 100;
}

/// A visitor that turns an attribute's DecodedValue into JSON.
struct ValueToJson {
    const Value& value;
    Tag tag;

    Json operator()(OpaqueValue /*unused*/) const {
        Json json;
        json["bytes"] = value.bytes.size();
        json["chip"] = value.bank == Bank::Chip;
        if (const auto count = entry_count(tag, value.bytes.size()))
            json["count"] = *count;
        return json;
    }

    Json operator()(ColorValue color) const { return show_color(color.rgb); }

    /// JSON has its own forms for booleans, numbers, strings and lists of numbers.
    template <class Native>
    Json operator()(const Native& native) const {
        return native;
    }
};

Json attributes_json(const Inspection& file, ObjectIndex object) {
    Json json = Json::object();
    for (const Attribute& attribute : file.graph[object].attributes) {
        const FieldSpec* const spec = field_of_object(file, object, attribute.tag);
        const Value& value = file.graph[attribute.value];
        const DecodedValue decoded = decode_value(value.bytes, spec);
        json[field_word(spec, attribute.tag)] = std::visit(ValueToJson{value, attribute.tag}, decoded);
    }
    return json;
}

Json friends_json(const Inspection& file, ObjectIndex object) {
    Json list = Json::array();
    for (const auto& [tag, target] : file.graph[object].friends) {
        Json json;
        json["friend"] = field_word(field_of_object(file, object, tag), tag);
        json["id"] = show_id(file.graph[target].id);
        json["path"] = file.graph.path(target);
        list.push_back(std::move(json));
    }
    return list;
}

Json cost_json(const Cost& cost) {
    Json json;
    json["packed_bytes"] = std::lround(cost.packed_bytes);
    json["memory_bytes"] = std::lround(cost.memory_bytes);
    json["chip_bytes"] = std::lround(cost.chip_bytes);
    json["load_ms"] = round_to_hundredths(cost.load_ms);
    json["frame_ms"] = round_to_hundredths(cost.frame_ms);
    return json;
}

/// Returns all the members of a scene's object but its children.
Json object_json(const Inspection& file, const Estimates& estimates, ObjectIndex object) {
    Json json;
    json["id"] = show_id(file.graph[object].id);
    json["type"] = type_word(file, object);
    json["name"] = file.graph.name(object);
    json["path"] = file.graph.path(object);
    json["estimates"] = cost_json(estimates.objects[raw(object)]);
    json["attributes"] = attributes_json(file, object);
    json["friends"] = friends_json(file, object);
    return json;
}

Json totals_json(const Totals& totals) {
    Json json;
    json["objects"] = totals.objects;
    json["sectors"] = totals.sectors;
    json["points"] = totals.points;
    json["edges"] = totals.edges;
    json["faces"] = totals.faces;
    json["image_bytes"] = totals.image_bytes;
    json["chip_bytes"] = totals.chip_bytes;
    json["file_bytes"] = totals.file_bytes;
    return json;
}

/// Returns the cost of the top object, together with the estimates that apply to the whole file.
Json file_estimates_json(const Estimates& estimates, ObjectIndex top) {
    Json json = cost_json(estimates.objects[raw(top)]);
    json["disk_ms"] = round_to_hundredths(estimates.disk_ms);
    json["engine_bytes"] = std::lround(estimates.engine_bytes);
    json["screen_bytes"] = std::lround(estimates.screen_bytes);
    for (const auto& [content, bytes] : estimates.packed)
        json["packed"][std::string(content)] = std::lround(bytes);
    for (const auto& [work, count] : estimates.work)
        json["work"][std::string(work)] = round_to_hundredths(count);
    return json;
}

Json frame_rate_json(const Graph& graph, const FrameRate& rate) {
    const TimedView& slowest = rate.views.front();
    Json json;
    json["path"] = graph.path(rate.object);
    json["fps"] = round_to_hundredths(rate.usual);
    json["slowest_eighth_fps"] = round_to_hundredths(rate.slowest_eighth);
    json["slowest"] = {{"ms", round_to_hundredths(slowest.ms)}, {"camera", slowest.eye}, {"look_at", slowest.target}};
    return json;
}

/// Appends a JSON object without its closing brace, so that the caller can add more members.
void append_unclosed_json(std::string& out, const Json& json) {
    // A name in a file need not be valid UTF-8, so bad bytes are replaced instead of refused.
    constexpr int on_one_line = -1;
    out += json.dump(on_one_line, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
    out.pop_back();
}

/// Appends a scene's object, with its descendants nested in it.
void append_json_tree(std::string& out, const Inspection& file, const Estimates& estimates, ObjectIndex object) {
    out += '\n';
    append_unclosed_json(out, object_json(file, estimates, object));
    out += R"(,"children":[)";
    const std::vector<ObjectIndex>& children = file.graph[object].children;
    for (const ObjectIndex child : children) {
        if (child != children.front())
            out += ',';
        append_json_tree(out, file, estimates, child);
    }
    out += "]}";
}

} // namespace

std::string dump_json(const Inspection& file) {
    const Estimates estimates = estimate(file);
    Json summary;
    summary["version"] = format::format_version;
    summary["packing"] = file.packing.empty() ? "none" : file.packing;
    summary["hash"] = fmt::format("{:08X}", file.hash);
    summary["totals"] = totals_json(file.totals);
    summary["estimates"] = file_estimates_json(estimates, file.top);
    summary["estimates"]["machine"] = name_of(estimates.target);
    for (const FrameRate& rate : estimate_frame_rates(file))
        summary["estimates"]["levels"].push_back(frame_rate_json(file.graph, rate));

    std::string out;
    append_unclosed_json(out, summary);
    out += R"(,"root":)";
    append_json_tree(out, file, estimates, file.top);
    out += "}\n";
    return out;
}

} // namespace wild
