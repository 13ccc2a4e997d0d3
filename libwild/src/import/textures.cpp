// Finds and reads the picture files that a model uses as textures.
#include "import/textures.hpp"

#include "base/text.hpp"

namespace wild {
namespace {

/// Decodes the escapes of a URI. glTF writes a space in a file's name as %20, for example.
std::string percent_decoded(std::string text) {
    constexpr std::size_t digit_count = 2;
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
        const std::string digits = text.substr(at + 1, digit_count);
        const bool are_hexadecimal = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
        if (digits.size() != digit_count || !are_hexadecimal)
            continue;
        const auto character = static_cast<char>(std::stoi(digits, nullptr, 16));
        text.replace(at, 1 + digit_count, 1, character);
    }
    return text;
}

/// Removes the directories and the drive from a path that was written on Unix, Windows or an Amiga.
std::string without_directories(const std::string& path) {
    const std::size_t separator = path.find_last_of("/\\:");
    return separator == std::string::npos ? path : path.substr(separator + 1);
}

/// Modellers often write the path that a texture had on the artist's machine, so this also looks beside the model.
/// A texture that is not found is noted in the model, if placeholders are allowed.
Picture read_texture_file(Model& model, std::string name, const std::filesystem::path& folder,
                          const ModelFiles& files) {
    std::ranges::replace(name, '\\', '/');
    for (const std::string& candidate : {name, percent_decoded(name), without_directories(name)}) {
        const std::filesystem::path path = folder / candidate;
        std::error_code ignored;
        if (std::filesystem::is_regular_file(path, ignored))
            return read_picture(files.read(path));
    }
    if (!files.placeholders)
        throw Problem("there is no such file", "add it, or let --placeholders stand in for it");
    model.missing.push_back(folder / name);
    return placeholder_picture(0, 0);
}

/// Adds the picture that `read` returns, and puts the texture's name into any Problem that it throws.
const Picture& add_texture(Model& model, const std::string& name, const std::function<Picture()>& read) {
    try {
        const std::filesystem::path file_name = without_directories(name);
        model.pictures.push_back({.name = file_name.stem().string(), .picture = read()});
        return model.pictures.back().picture;
    } catch (const Problem& problem) {
        throw Problem(fmt::format("its texture {}: {}", quote(name), problem.what()), problem.fix());
    }
}

} // namespace

const Picture& add_texture_file(Model& model, const std::string& name, const std::filesystem::path& model_path,
                                const ModelFiles& files) {
    return add_texture(model, name, [&] { return read_texture_file(model, name, model_path.parent_path(), files); });
}

const Picture& add_embedded_texture(Model& model, const std::string& name, ByteSpan bytes) {
    return add_texture(model, name, [&] { return read_picture(bytes); });
}

} // namespace wild
