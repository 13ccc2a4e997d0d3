// The files that fields name, each read once.
#pragma once

#include "front/resolve/inputs.hpp"
#include "front/resolve/record.hpp"
#include "picture/picture.hpp"

namespace wild {

/// Each function reports what goes wrong, and then gives nothing.
class Assets {
public:
    Assets(Inputs& inputs, bool placeholders) : inputs_(inputs), placeholders_(placeholders) {}

    const Bytes* data(const Record& record, const Given* file, bool unpacked = true);
    /// The picture of a Texture.
    const Picture* picture(const Record& texture);
    /// Of anything with an image. A size of 0 is not checked.
    const Picture* picture(const Record& texture, std::uint32_t width, std::uint32_t height);
    std::optional<std::vector<Rgb>> palette(const Record& scene);

private:
    /// Null for a missing file that a placeholder stands in for.
    const Bytes* read(const Given& file, bool unpacked);

    Inputs& inputs_;
    bool placeholders_;
    std::map<std::pair<std::filesystem::path, bool>, Bytes> files_;
    std::map<std::tuple<const Bytes*, std::uint32_t, std::uint32_t>, Picture> pictures_;
};

} // namespace wild
