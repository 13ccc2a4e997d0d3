// Looks up each friend that a part left open in a table of all the objects' paths.
#include "link/parts/resolve_friends.hpp"

#include "base/text.hpp"
#include "graph/unresolved_friend.hpp"

#include <wild/schema.hpp>

namespace wild {
namespace {

/// Guessing what a path meant compares it with every other, so only the first errors get a guess.
constexpr std::size_t most_errors_with_guess = 20;

class OpenFriendResolver {
public:
    OpenFriendResolver(Graph& graph, const FileOfObject& file_of, ObjectReport& report)
        : graph_(graph), file_of_(file_of), report_(report), schema_(or_throw(Schema::from_chunks(graph.chunks()))),
          objects_(graph.walk()) {
        for (const ObjectIndex object : objects_)
            by_path_.emplace(graph.path(object), object);
    }

    void run() {
        for (const ObjectIndex object : objects_) {
            for (const Attribute& attribute : graph_[object].attributes)
                if (attribute.tag == tag::Wanted)
                    resolve(object, read_unresolved_friend(graph_[attribute.value].bytes));
            graph_.remove(object, tag::Wanted);
        }
    }

private:
    void resolve(ObjectIndex object, const UnresolvedFriend& wanted) {
        const auto found = by_path_.find(wanted.path);
        if (found == by_path_.end()) {
            report_.error(object, describe_reference(object, wanted) + ", which no part has", fix_for(wanted.path));
            return;
        }
        const ObjectIndex target = found->second;
        if (!has_allowed_type(target, wanted)) {
            report_.error(object,
                          fmt::format("{} of '{}', which is not of type: {}", describe_reference(object, wanted),
                                      file_of_(target), printable(wanted.types)));
            return;
        }
        graph_.set_friend(object, wanted.tag, target);
    }

    bool has_allowed_type(ObjectIndex target, const UnresolvedFriend& wanted) const {
        if (wanted.types.empty())
            return true;
        const TypeSpec* type = schema_.find(graph_[target].type);
        return type != nullptr && type->is_in(wanted.types);
    }

    /// How both messages start: which object names which path, and where in its source.
    std::string describe_reference(ObjectIndex object, const UnresolvedFriend& wanted) const {
        return fmt::format("{} ({}) names {}", quote(graph_.path(object)), printable(wanted.where), quote(wanted.path));
    }

    std::string fix_for(const std::string& missing_path) const {
        Suggestion suggestion(missing_path);
        if (report_.errors() < most_errors_with_guess)
            for (const ObjectIndex object : objects_)
                suggestion.consider(graph_.path(object));
        return suggestion.fix("link the part that has it");
    }

    Graph& graph_;
    const FileOfObject& file_of_;
    ObjectReport& report_;
    Schema schema_;
    std::vector<ObjectIndex> objects_;
    std::unordered_map<std::string, ObjectIndex> by_path_;
};

} // namespace

void resolve_friends(Graph& graph, const FileOfObject& file_of, ObjectReport& report) {
    OpenFriendResolver(graph, file_of, report).run();
}

} // namespace wild
