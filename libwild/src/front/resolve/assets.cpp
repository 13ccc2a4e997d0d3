#include "front/resolve/assets.hpp"

namespace wild {

const Bytes* Assets::read(const Given& file, bool unpacked) {
    const auto key = std::pair(file_named(file.text(), *file.source), unpacked);
    if (const auto known = files_.find(key); known != files_.end())
        return &known->second;
    const bool missing = is_missing(key.first);
    if (missing && placeholders_) {
        inputs_.await(key.first);
        return nullptr;
    }
    try {
        return &files_.emplace(key, inputs_.read(key.first, unpacked)).first->second;
    } catch (const Problem& problem) {
        if (missing && problem.fix().empty())
            throw Problem(problem.what(), "add the file, or let --placeholders stand in for it");
        throw;
    }
}

const Bytes* Assets::data(const Record& record, const Given* file, bool unpacked) {
    static const Bytes placeholder;
    const auto bytes = record.read(file, [&](Text) { return read(*file, unpacked); });
    return bytes ? (*bytes != nullptr ? *bytes : &placeholder) : nullptr;
}

const Picture* Assets::picture(const Record& texture) {
    const auto width = static_cast<std::uint32_t>(texture.integer("width").value_or(0));
    const auto height = static_cast<std::uint32_t>(texture.integer("height").value_or(0));
    return picture(texture, width, height);
}

const Picture* Assets::picture(const Record& texture, std::uint32_t width, std::uint32_t height) {
    const Given* file = texture.require("image");
    const auto load = [&](Text) {
        const Bytes* bytes = read(*file, true);
        const auto key = std::tuple(bytes, width, height);
        if (!pictures_.contains(key)) {
            const bool raw = same_word(file_named(file->text(), *file->source).extension().string(), ".chu24");
            Picture picture = bytes == nullptr ? placeholder_picture(width, height)
                              : raw            ? read_chu24(*bytes, width, height)
                                               : read_picture(*bytes);
            picture.raw = raw;
            if ((width != 0 && width != picture.width) || (height != 0 && height != picture.height))
                throw Problem(fmt::format("the picture has {} by {} pixels, which is not the size given", picture.width,
                                          picture.height),
                              "remove 'width' and 'height'");
            pictures_.emplace(key, std::move(picture));
        }
        return &pictures_.at(key);
    };
    return texture.read(file, load).value_or(nullptr);
}

std::optional<std::vector<Rgb>> Assets::palette(const Record& scene) {
    const Given* file = scene.find("palette");
    return scene.read(file, [&](Text) {
        const Bytes* bytes = read(*file, true);
        return bytes != nullptr ? read_palette(*bytes) : placeholder_palette();
    });
}

} // namespace wild
