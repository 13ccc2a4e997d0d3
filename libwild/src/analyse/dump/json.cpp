#include "analyse/dump/values.hpp"

#include <wild/estimate.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace wild {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Value& value, const FieldSpec* spec, Tag tag) {
    const auto convert = [&]<class Held>(const Held& held) -> Json {
        if constexpr (std::is_same_v<Held, Opaque>) {
            Json json{{"bytes", value.bytes.size()}, {"chip", value.bank == Bank::Chip}};
            if (const auto count = entry_count(tag, value.bytes.size()))
                json["count"] = *count;
            return json;
        } else if constexpr (std::is_same_v<Held, ColorValue>) {
            return fmt::format("#{:06x}", held.rgb);
        } else {
            return held;
        }
    };
    return std::visit(convert, decode_value(value.bytes, spec));
}

std::string hex(ObjectId id) {
    return fmt::format("{:08X}", raw(id));
}

double hundredths(double number) {
    return std::round(number * 100) / 100;
}

Json to_json(const Cost& cost) {
    return {{"packed_bytes", std::lround(cost.packed_bytes)},
            {"memory_bytes", std::lround(cost.memory_bytes)},
            {"chip_bytes", std::lround(cost.chip_bytes)},
            {"load_ms", hundredths(cost.load_ms)},
            {"frame_ms", hundredths(cost.frame_ms)}};
}

Json to_json(const Inspection& file, const Estimates& estimates, ObjectIndex index) {
    const Graph& graph = file.graph;
    const Object& object = graph[index];
    Json attributes = Json::object();
    for (const Attribute& attribute : object.attributes) {
        const FieldSpec* spec = spec_of(file, index, attribute.tag);
        attributes[field_word(spec, attribute.tag)] = to_json(graph[attribute.value], spec, attribute.tag);
    }
    Json friends = Json::array();
    for (const Friend& entry : object.friends)
        friends.push_back({{"friend", field_word(spec_of(file, index, entry.tag), entry.tag)},
                           {"id", hex(graph[entry.target].id)},
                           {"path", graph.path(entry.target)}});
    Json json{{"id", hex(object.id)},
              {"type", type_word(file, index)},
              {"name", graph.name(index)},
              {"path", graph.path(index)}};
    json["estimates"] = to_json(estimates.objects[raw(index)]);
    json["attributes"] = std::move(attributes);
    json["friends"] = std::move(friends);
    return json;
}

/// An object's text, left open at the value of one more member.
std::string opened(const Json& json, std::string_view key) {
    std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.pop_back();
    return fmt::format("{},\"{}\":", text, key);
}

/// A line for each object. As one value, a large scene would take ten times its text's memory.
void write_object(std::string& out, const Inspection& file, const Estimates& estimates, ObjectIndex index) {
    out += "\n" + opened(to_json(file, estimates, index), "children") + "[";
    for (const ObjectIndex child : file.graph[index].children) {
        out += out.back() == '}' ? "," : "";
        write_object(out, file, estimates, child);
    }
    out += "]}";
}

} // namespace

std::string dump_json(const Inspection& file) {
    const Totals& totals = file.totals;
    Json json{{"version", format::format_version},
              {"packing", file.packing.empty() ? "none" : file.packing},
              {"hash", fmt::format("{:08X}", file.hash)},
              {"totals",
               {{"objects", totals.objects},
                {"sectors", totals.sectors},
                {"points", totals.points},
                {"edges", totals.edges},
                {"faces", totals.faces},
                {"image_bytes", totals.image_bytes},
                {"chip_bytes", totals.chip_bytes},
                {"file_bytes", totals.file_bytes}}}};
    const Estimates estimates = estimate(file);
    Json& all = json["estimates"] = to_json(estimates.objects[raw(file.top)]);
    all["disk_ms"] = hundredths(estimates.disk_ms);
    all["engine_bytes"] = std::lround(estimates.engine_bytes);
    all["screen_bytes"] = std::lround(estimates.screen_bytes);
    for (const auto& [what, bytes] : estimates.packed)
        all["packed"][std::string(what)] = std::lround(bytes);
    for (const auto& [what, count] : estimates.work)
        all["work"][std::string(what)] = hundredths(count);
    std::string out = opened(json, "root");
    write_object(out, file, estimates, file.top);
    out += "}\n";
    return out;
}

} // namespace wild
