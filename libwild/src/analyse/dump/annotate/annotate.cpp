// Lists every byte of a file with its meaning, up to the first damage: first its packing, and then the image within.
#include "analyse/dump/annotate/byte_lister.hpp"
#include "analyse/dump/annotate/listings.hpp"
#include "base/text.hpp"
#include "graph/files.hpp"

#include <wild/dump.hpp>
#include <wild/problem.hpp>

namespace wild {
namespace {

/// Lists an XPK container field by field, and a file of any other packer as one field. A bare image gets no lines.
void list_packing(std::string& out, Ink ink, ByteSpan file) {
    if (as_text(file).starts_with("XPKF")) {
        list_xpk_container(out, ink, file);
        return;
    }
    const std::string packing = packing_name(file);
    if (!packing.empty())
        ByteLister(out, ink, file, "file").list_rest("packed with " + printable(packing));
}

void list_file(std::string& out, Ink ink, const std::filesystem::path& path) {
    Bytes file = or_throw(read_file(path));
    list_packing(out, ink, file);

    const Bytes image = or_throw(unpack(std::move(file)));
    std::optional<CompiledFile> main_of_piece;
    if (const auto main_path = main_file_of(path, image))
        main_of_piece.emplace(*main_path, nullptr);
    list_image(out, ink, image, main_of_piece ? &main_of_piece->view : nullptr);
}

} // namespace

Result<std::string> annotate(const std::filesystem::path& path, Ink ink) {
    std::string out;
    Result<Inspection> checked = guarded([&] {
        list_file(out, ink, path);
        // Some damage shows in no single field, such as a wrong hash or arrays that do not fit together.
        return or_throw(inspect_file(path));
    });
    return {.value = std::move(out), .diagnostics = std::move(checked.diagnostics)};
}

} // namespace wild
