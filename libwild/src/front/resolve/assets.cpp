// Loads and decodes assets, and chooses the placeholders for missing ones.
#include "front/resolve/assets.hpp"

namespace wild {
namespace {

/// `contents` is null for a missing file. A .chu24 file has no header, so its size must be given or guessed.
Picture decode_picture(const std::filesystem::path& path, const Bytes* contents, ExpectedPictureSize size) {
    const bool is_headerless = same_word(path.extension().string(), ".chu24");
    Picture picture;
    if (contents == nullptr)
        picture = placeholder_picture(size.width, size.height);
    else if (is_headerless)
        picture = read_chu24(*contents, size.width, size.height);
    else
        picture = read_picture(*contents);
    picture.raw = is_headerless;

    const bool width_differs = size.width != 0 && size.width != picture.width;
    const bool height_differs = size.height != 0 && size.height != picture.height;
    if (width_differs || height_differs) {
        throw Problem(
            fmt::format("the picture has {} by {} pixels, which is not the size given", picture.width, picture.height),
            "remove 'width' and 'height'");
    }
    return picture;
}

} // namespace

/// Returns null for a missing file that a placeholder stands in for. Throws a Problem for any other failure.
const Bytes* Assets::load_file(const FieldValue& file, PackedFile packed) {
    const FileKey key{.path = file_named_in(*file.source, file.field->value), .packed = packed};
    const auto known = files_.find(key);
    if (known != files_.end())
        return &known->second;

    const bool is_missing = is_missing_file(key.path);
    if (is_missing && use_placeholders_) {
        inputs_.add_missing_file(key.path);
        return nullptr;
    }
    try {
        files_.emplace(key, inputs_.read(key.path, packed));
    } catch (const Problem& problem) {
        if (is_missing && problem.fix().empty())
            throw Problem(problem.what(), "add the file, or let --placeholders stand in for it");
        throw;
    }
    return &files_.at(key);
}

const Picture* Assets::load_picture(const FieldValue& file, ExpectedPictureSize size) {
    const PictureKey key{.contents = load_file(file, PackedFile::Unpack), .size = size};
    if (!pictures_.contains(key)) {
        const std::filesystem::path path = file_named_in(*file.source, file.field->value);
        pictures_.emplace(key, decode_picture(path, key.contents, size));
    }
    return &pictures_.at(key);
}

const Bytes* Assets::read_bytes(const FieldSet& fields, const FieldValue* file, PackedFile packed) {
    const auto load = [&](Text) {
        const Bytes* const contents = load_file(*file, packed);
        return contents != nullptr ? contents : &placeholder_bytes_;
    };
    return fields.read(file, load).value_or(nullptr);
}

const Picture* Assets::read_image(const FieldSet& fields, ExpectedPictureSize size) {
    const FieldValue* const file = fields.require("image");
    return fields.read(file, [&](Text) { return load_picture(*file, size); }).value_or(nullptr);
}

std::optional<std::vector<Rgb>> Assets::read_palette_file(const FieldSet& fields) {
    const FieldValue* const file = fields.find("palette");
    return fields.read(file, [&](Text) {
        const Bytes* const contents = load_file(*file, PackedFile::Unpack);
        return contents != nullptr ? read_palette(*contents) : placeholder_palette();
    });
}

ValueIndex Assets::store(Graph& graph, const Bytes& contents, Bank bank) {
    const StoredKey key{.contents = &contents, .bank = bank};
    if (!stored_.contains(key))
        stored_.emplace(key, graph.store(contents, bank));
    return stored_.at(key);
}

} // namespace wild
