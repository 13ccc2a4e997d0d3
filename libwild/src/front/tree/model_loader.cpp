// Reads the fields that say how a model is imported, chooses its scale, and caches the results.
#include "front/tree/model_loader.hpp"

namespace wild {
namespace {

namespace fs = std::filesystem;

/// Wild's units for each unit of a model, when nothing gives a scale.
constexpr double usual_scale = 100;

/// Returns a unit cube around the origin, which stands in for a missing model.
Model placeholder_model() {
    using Quad = std::array<std::uint32_t, 4>;
    constexpr std::array<Quad, 6> quads{
        {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};

    ModelMesh cube;
    for (const double z : {-0.5, 0.5}) {
        for (const double y : {-0.5, 0.5}) {
            for (const double x : {-0.5, 0.5})
                cube.positions.emplace_back(x, y, z);
        }
    }
    for (const Quad& quad : quads) {
        Face& face = cube.faces.emplace_back();
        for (const std::uint32_t point : quad)
            face.corners.push_back({.point = point});
    }

    Model model;
    model.nodes.push_back({.name = "Placeholder", .mesh = 0});
    model.meshes.push_back(std::move(cube));
    return model;
}

double parse_model_scale(Text text) {
    const double scale = parse_real(text);
    if (scale <= 0)
        throw Problem(fmt::format("{} is not above 0", quote(text.value)), "to mirror a model, do so in the modeller");
    return scale;
}

bool parse_is_z_up(Text text) {
    constexpr std::size_t z_choice = 1;
    return parse_choice(text, "y z") == z_choice;
}

/// For an object with no `mesh`, reports the fields that need one.
void report_fields_without_model(const FieldSet& object, Report& report) {
    for (const char* const word : model_field_words) {
        if (const FieldValue* const value = object.find(word))
            report.error(value->at(), fmt::format("'{}' is for a model, and this object has no 'mesh'", word),
                         "remove it");
    }
    // On a sector, these two also apply to geometry that is written in the source.
    if (object.type().id == type::Sector)
        return;
    for (const char* const word : {"two-sided", "bake"}) {
        if (const FieldValue* const value = object.find(word))
            report.error(value->at(), fmt::format("'{}' is for a mesh, and this object has none", word),
                         "move it to a sector");
    }
}

/// Whether a `mesh` field was made by Inputs, for a model that is compiled or linked as if it were a source.
bool is_model_used_as_source(const FieldValue& mesh) {
    return mesh.source->dialect == Dialect::Model;
}

fs::path model_path(const FieldValue& mesh) {
    if (is_model_used_as_source(mesh))
        return mesh.source->path;
    return file_named_in(*mesh.source, mesh.field->value);
}

ModelUse choose_model_use(TypeId object_type, const FieldValue& mesh) {
    if (object_type == type::Sector)
        return ModelUse::OneMesh;
    if (object_type == type::Arena && is_model_used_as_source(mesh))
        return ModelUse::Scene;
    return ModelUse::Nodes;
}

/// Returns the start of each message about a model, which names the model unless the diagnostic's file already does.
std::string model_message_prefix(const FieldValue& mesh) {
    if (is_model_used_as_source(mesh))
        return {};
    return fmt::format("{}: ", quote(mesh.trimmed()));
}

} // namespace

void ModelLoader::read_default_scale(const FieldSet& scene) {
    const std::optional<double> scale = scene.read("scale", parse_model_scale);
    if (!default_scale_)
        default_scale_ = scale;
}

const Node* ModelLoader::load(const FieldSet& object) {
    const FieldValue* const mesh = object.find("mesh");
    if (mesh == nullptr) {
        report_fields_without_model(object, report_);
        return nullptr;
    }

    const std::size_t errors_before = report_.errors();
    const std::optional<double> scale = object.read("scale", parse_model_scale);
    ModelOptions options = read_options(object);
    if (report_.errors() != errors_before)
        return nullptr;

    const ModelUse use = choose_model_use(object.type().id, *mesh);
    const std::string prefix = model_message_prefix(*mesh);
    std::vector<Problem> warnings;
    const Node* root = nullptr;
    try {
        const fs::path path = model_path(*mesh);
        if (options_.progress)
            options_.progress(fmt::format("importing {}", printable(path.filename().string())));
        const Model& model = import_once(path);
        options.scale = scale ? *scale : choose_scale(model, use, warnings);
        root = convert_once(path, {.model = &model, .options = options, .use = use}, warnings);
    } catch (const Problem& problem) {
        report_.error(mesh->at(), prefix + problem.what(), problem.fix());
        return nullptr;
    }
    for (const Problem& warning : warnings)
        report_.warning(mesh->at(), prefix + warning.what(), warning.fix());
    return root;
}

/// Reads all the options but the scale, whose default depends on the model.
ModelOptions ModelLoader::read_options(const FieldSet& object) const {
    ModelOptions options{.max_faces = options_.max_faces};
    if (const auto max_faces = object.read_integer("max-faces"))
        options.max_faces = static_cast<std::size_t>(*max_faces);
    options.z_up = object.read("up", parse_is_z_up).value_or(options_.z_up);
    options.two_sided = object.read_bool("two-sided");
    options.bake = object.read_bool("bake").value_or(true);
    options.keep_texels = object.read_bool("keep-texels").value_or(false);
    return options;
}

const Model& ModelLoader::import_once(const fs::path& path) {
    std::error_code ignored;
    const fs::path key = fs::weakly_canonical(path, ignored);
    const auto known = models_.find(key);
    if (known != models_.end())
        return known->second;

    Model model;
    if (is_missing_file(path) && options_.placeholders) {
        inputs_.add_missing_file(path);
        model = placeholder_model();
    } else {
        files_of_latest_model_.clear();
        const ModelFiles files{.read = [this](const fs::path& file) -> const Bytes& { return read_file_once(file); },
                               .placeholders = options_.placeholders};
        model = read_model(path, files);
        for (const fs::path& file : model.missing)
            inputs_.add_missing_file(file);
    }
    return models_.emplace(key, std::move(model)).first->second;
}

/// Reads a model's own file, or a buffer, material library or picture that it names.
const Bytes& ModelLoader::read_file_once(const fs::path& path) {
    if (!files_of_latest_model_.contains(path))
        files_of_latest_model_.emplace(path, inputs_.read(path));
    return files_of_latest_model_.at(path);
}

/// Chooses the scale for a model whose object gives none. A model that is the whole scene gets a scale that suits it.
/// Other models get the usual one where possible, so that they keep their sizes relative to each other.
double ModelLoader::choose_scale(const Model& model, ModelUse use, std::vector<Problem>& warnings) const {
    if (default_scale_)
        return *default_scale_;
    if (use == ModelUse::Scene)
        return pick_scale(model);

    const bool is_measured_per_node = use != ModelUse::OneMesh;
    const bool fits_16_bits = usual_scale * model_reach(model, is_measured_per_node) < INT16_MAX;
    if (fits_16_bits)
        return usual_scale;
    const double scale = pick_scale(model);
    warnings.emplace_back(fmt::format("it is too large for the usual scale of {}, and gets {}", usual_scale, scale),
                          "give it a scale");
    return scale;
}

/// Only the first use of a conversion gets its warnings.
const Node* ModelLoader::convert_once(const fs::path& path, const ConversionKey& key, std::vector<Problem>& warnings) {
    const auto known = converted_roots_.find(key);
    if (known != converted_roots_.end())
        return known->second;

    warnings.insert(warnings.end(), key.model->warnings.begin(), key.model->warnings.end());
    Document& document = inputs_.add_document({.path = path, .text = {}, .dialect = Dialect::Model});
    write_model_document(document, *key.model, key.options, key.use, schema_, warnings);
    converted_roots_.emplace(key, document.root());
    return document.root();
}

} // namespace wild
