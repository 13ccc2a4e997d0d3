#include "front/resolve/models.hpp"

namespace wild {
namespace {

namespace fs = std::filesystem;

constexpr double usual_scale = 100;

Model placeholder_model() {
    ModelMesh cube;
    for (std::uint32_t corner = 0; corner < 8; ++corner)
        cube.positions.push_back(Vec(corner & 1U, corner >> 1U & 1U, corner >> 2U) - 0.5);
    for (const std::string_view side : {"0231", "4576", "0154", "2673", "0462", "1375"})
        for (Corners& corners = cube.faces.emplace_back().corners; const char digit : side)
            corners.push_back({static_cast<std::uint32_t>(digit - '0')});
    return {{{.name = "Placeholder", .mesh = 0}}, {cube}, {}, {}, true, {}};
}

} // namespace

double parse_scale(Text text) {
    const double scale = parse_real(text);
    if (scale <= 0)
        throw Problem(fmt::format("{} is not above 0", quote(text.value)), "to mirror a model, do so in the modeller");
    return scale;
}

void Models::set_scene(const Record& scene) {
    if (const auto scale = scene.read("scale", parse_scale); !scale_)
        scale_ = scale;
}

const Model& Models::read(const fs::path& path) {
    std::error_code unknown;
    const fs::path key = fs::weakly_canonical(path, unknown);
    if (const auto known = models_.find(key); known != models_.end())
        return known->second;
    if (is_missing(path) && options_.placeholders) {
        inputs_.await(path);
        return models_[key] = placeholder_model();
    }
    files_.clear();
    const auto read_once = [&](const fs::path& file) -> const Bytes& {
        const auto known = files_.find(file);
        return known != files_.end() ? known->second : files_.emplace(file, inputs_.read(file)).first->second;
    };
    const Model& model = models_.emplace(key, read_model(path, {read_once, options_.placeholders})).first->second;
    for (const fs::path& file : model.missing)
        inputs_.await(file);
    return model;
}

/// In a scene, models keep their sizes against each other, and against what is typed.
double Models::choose_scale(const Model& model, ModelUse use, std::vector<Problem>& warnings) const {
    if (scale_ || use == ModelUse::Scene)
        return scale_ ? *scale_ : pick_scale(model);
    if (usual_scale * reach_of(model, use != ModelUse::OneMesh) < INT16_MAX)
        return usual_scale;
    const double scale = pick_scale(model);
    warnings.emplace_back(fmt::format("it is too large for the usual scale of {}, and gets {}", usual_scale, scale),
                          "give it a scale");
    return scale;
}

const Node* Models::import(const Record& owner) {
    const Given* file = owner.find("mesh");
    if (file == nullptr) {
        for (const char* word : model_words)
            if (const Given* given = owner.find(word))
                report_.error(given->at(), fmt::format("'{}' is for a model, and this object has no 'mesh'", word),
                              "remove it");
        for (const char* word : {"two-sided", "bake"})
            if (const Given* given = owner.find(word); given != nullptr && owner.type().id != type::Sector)
                report_.error(given->at(), fmt::format("'{}' is for a mesh, and this object has none", word),
                              "move it to a sector");
        return nullptr;
    }
    const bool is_source = file->source->dialect == Dialect::Model;
    const ModelUse use = owner.type().id == type::Sector               ? ModelUse::OneMesh
                         : is_source && owner.type().id == type::Arena ? ModelUse::Scene
                                                                       : ModelUse::Nodes;
    const std::size_t errors = report_.errors();
    const auto scale = owner.read("scale", parse_scale);
    const auto max_faces = owner.integer("max-faces");
    ModelOptions options{
        .z_up = owner.read("up", [](Text text) { return parse_choice(text, "y z") == 1; }).value_or(options_.z_up),
        .max_faces = max_faces ? static_cast<std::size_t>(*max_faces) : options_.max_faces,
        .two_sided = owner.read("two-sided", parse_bool),
        .bake = owner.read("bake", parse_bool).value_or(true),
        .keep_texels = owner.read("keep-texels", parse_bool).value_or(false)};
    if (report_.errors() != errors)
        return nullptr;

    const std::string about = is_source ? "" : fmt::format("{}: ", quote(trim(file->field->value)));
    const Node* root = nullptr;
    try {
        const fs::path path = is_source ? file->source->path : file_named(file->text(), *file->source);
        if (options_.progress)
            options_.progress(fmt::format("importing {}", printable(path.filename().string())));
        const Model& model = read(path);
        std::vector<Problem> warnings;
        options.scale = scale ? *scale : choose_scale(model, use, warnings);
        const auto key = std::tuple(&model, options, use);
        if (!roots_.contains(key)) {
            warnings.insert(warnings.end(), model.warnings.begin(), model.warnings.end());
            Document& document = inputs_.add({path, {}, Dialect::Model});
            add_model(document, model, options, use, schema_, warnings);
            roots_[key] = document.root();
        }
        root = roots_[key];
        for (const Problem& warning : warnings)
            report_.warning(file->at(), about + warning.what(), warning.fix());
    } catch (const Problem& problem) {
        report_.error(file->at(), about + problem.what(), problem.fix());
    }
    return root;
}

} // namespace wild
