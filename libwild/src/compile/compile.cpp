// What wildc does: the stages from a source file to a graph that is ready to write. Start at `compile`, at the end.
#include "compile/finish.hpp"
#include "front/bake_scene.hpp"
#include "front/resolve/resolve.hpp"
#include "link/link.hpp"
#include "link/parts/linker.hpp"

#include <wild/compile.hpp>

namespace wild {

namespace {

namespace fs = std::filesystem;

/// A graph with its meshes baked, which is still to be linked.
struct BakedScene {
    Graph graph{};
    std::vector<Location> locations{}; ///< For each object, where it was written.
};

/// Baking adds sectors for a mesh that is too large for one. Each is located where its parent is, which has the mesh in
/// the source, and what it holds is located with it.
void locate_added_objects(BakedScene& baked) {
    const Graph& graph = baked.graph;
    while (baked.locations.size() < graph.size()) {
        const auto added = static_cast<ObjectIndex>(baked.locations.size());
        const ObjectIndex origin = graph.find_friend(added, tag::Parent).value_or(graph[added].parent.value());
        const Location location = baked.locations[raw(origin)];
        baked.locations.push_back(location);
    }
}

/// The stages of one compilation. Each takes what the one before gave, and stops the run if it has reported an error.
class Stages {
public:
    Stages(const fs::path& source, const CompileOptions& options, Inputs& inputs, Report& report)
        : source_(source), options_(options),
          link_options_{.target = options.target, .detail = options.detail, .progress = options.progress},
          inputs_(inputs), report_(report) {}

    /// Parses the source and all that it names, and checks it against the schema.
    ResolvedScene read_source() {
        link_options_.announce("reading");
        ResolvedScene scene = resolve(source_, options_, inputs_, report_);
        report_.stop_on_errors();
        inputs_.drop_trees();
        return scene;
    }

    /// Makes the faces of each mesh convex, and puts them in draw order.
    BakedScene bake_meshes(ResolvedScene scene) {
        link_options_.announce("baking");
        BakedScene baked;
        baked.locations = std::move(scene.locations);
        baked.graph = bake_scene(std::move(scene), report_);
        report_.stop_on_errors();
        locate_added_objects(baked);
        return baked;
    }

    /// A part stops short of linking, so all that it needs is its IDs.
    static Compiled make_part(BakedScene baked) {
        baked.graph.is_part = true;
        assign_ids(baked.graph);
        return {.graph = std::move(baked.graph)};
    }

    /// Brings in any parts that the source links, does all that needs the whole scene, and checks the budgets.
    Compiled link_scene(BakedScene baked) {
        link_options_.announce("linking");
        const bool links_parts = std::ranges::count(baked.graph.chunks(), format::key_link, &Chunk::key) != 0;
        Compiled scene = links_parts ? link_with_parts(baked) : link_alone(std::move(baked));
        report_.stop_on_errors();
        return scene;
    }

private:
    Compiled link_alone(BakedScene baked) {
        ObjectReport objects(report_, [&](ObjectIndex object) { return baked.locations[raw(object)]; });
        Compiled scene{.graph = std::move(baked.graph)};
        finish_and_check(scene, link_options_, objects);
        return scene;
    }

    /// A part has no source text, so a problem within one is reported at the link that brought it in.
    Compiled link_with_parts(const BakedScene& baked) {
        PartLinker linker;
        ObjectReport objects(report_,
                             [&](ObjectIndex object) { return baked.locations[raw(linker.top_level_origin(object))]; });
        Result<Compiled> joined = guarded([&] {
            // The front end has already made the paths of the links relative to the current folder.
            const fs::path current_folder;
            linker.add_top_level(baked.graph, source_, current_folder);
            return linker.finish(objects);
        });
        if (!joined)
            stop_at_link(baked.locations[raw(linker.last_followed_link())], joined.diagnostics.front());
        finish_and_check(*joined, link_options_, objects);
        return std::move(*joined);
    }

    [[noreturn]] void stop_at_link(Location link, const Diagnostic& error) {
        std::string message = error.message;
        if (!error.file.empty())
            message = fmt::format("'{}': {}", error.file, message);
        report_.fatal(link, message, error.fix);
    }

    const fs::path& source_;
    const CompileOptions& options_;
    LinkOptions link_options_;
    Inputs& inputs_;
    Report& report_;
};

} // namespace

Result<Compiled> compile(const fs::path& source, const CompileOptions& options) {
    Report report;
    Inputs inputs(report);
    Stages stages(source, options, inputs, report);
    std::optional<Compiled> compiled;
    report.run([&] {
        ResolvedScene scene = stages.read_source();
        BakedScene baked = stages.bake_meshes(std::move(scene));
        if (options.part_folder)
            compiled = Stages::make_part(std::move(baked));
        else
            compiled = stages.link_scene(std::move(baked));
    });
    // The sources and their assets are listed before the parts that linking read.
    if (compiled)
        compiled->inputs.insert(compiled->inputs.begin(), inputs.files().begin(), inputs.files().end());
    return {std::move(compiled), report.diagnostics()};
}

} // namespace wild
