// Reads the data files, pictures and palettes that fields name. Each is read once, however many objects name it.
#pragma once

#include "front/tree/field_set.hpp"
#include "front/tree/inputs.hpp"
#include "picture/picture.hpp"

#include <wild/graph.hpp>

namespace wild {

/// The size that a source gives for a picture, in pixels. A side of 0 is not given.
struct ExpectedPictureSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;

    auto operator<=>(const ExpectedPictureSize&) const = default;
};

/// A cache of assets. Each `read_` function reports a file that cannot be read at the field that names it, and then
/// returns null or nothing.
class Assets {
public:
    /// With `use_placeholders`, a missing file is not an error, and something else stands in for it.
    Assets(Inputs& inputs, bool use_placeholders) : inputs_(inputs), use_placeholders_(use_placeholders) {}

    /// Returns the bytes of the file that `file` names, which is one of `fields`. Returns null if `file` is null.
    const Bytes* read_bytes(const FieldSet& fields, const FieldValue* file, PackedFile packed = PackedFile::Unpack);

    /// Returns the picture that the required field `image` names.
    const Picture* read_image(const FieldSet& fields, ExpectedPictureSize size);

    /// Returns the colours in the file that the field `palette` names, or nothing if that field is absent.
    std::optional<std::vector<Rgb>> read_palette_file(const FieldSet& fields);

    /// As Graph::store, for the result of `read_bytes`. It avoids hashing a file again for each object that names it.
    ValueIndex store(Graph& graph, const Bytes& contents, Bank bank);

private:
    struct FileKey {
        std::filesystem::path path;
        PackedFile packed;

        auto operator<=>(const FileKey&) const = default;
    };

    struct PictureKey {
        const Bytes* contents;
        ExpectedPictureSize size;

        auto operator<=>(const PictureKey&) const = default;
    };

    struct StoredKey {
        const Bytes* contents;
        Bank bank;

        auto operator<=>(const StoredKey&) const = default;
    };

    const Bytes* load_file(const FieldValue& file, PackedFile packed);
    const Picture* load_picture(const FieldValue& file, ExpectedPictureSize size);

    Inputs& inputs_;
    bool use_placeholders_;
    const Bytes placeholder_bytes_;
    std::map<FileKey, Bytes> files_;
    std::map<PictureKey, Picture> pictures_;
    std::map<StoredKey, ValueIndex> stored_;
};

} // namespace wild
