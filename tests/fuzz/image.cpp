// Fuzzes the reading of .wild files, and every dump of one.
#include "fuzz.hpp"
#include "graph/hash.hpp"

#include <wild/dump.hpp>
#include <wild/image.hpp>

namespace wild::test {
namespace {

/// Makes the hash in an image's header fit its bytes. Otherwise nearly every input would fail that one check, and
/// would never reach the code behind it.
void repair_hash(Bytes& image, const ImageView& view) {
    auto& header = format::at<format::Header>(&image[sizeof(format::Chunk)]);
    header.hash = content_hash(view.image, view.chip);
}

void run_every_dump(const Inspection& file) {
    const std::string dumps = dump_tree(file) + dump_json(file) + dump_obj(file) + dump_html(file, "");
    require(!dumps.empty());
    require(diff(file, file).empty());
    dump_source(file, Spelling::Xml, "scene.xml");
}

} // namespace

void fuzz(ByteSpan input) {
    annotate(scratch_file("scene.wild", input));

    Result<Bytes> image = load_image(Bytes(input.begin(), input.end()));
    if (!image)
        return;
    const Result<ImageView> view = view_image(*image);
    if (!view)
        return;
    repair_hash(*image, *view);

    const Result<Inspection> file = inspect(*image);
    if (file)
        run_every_dump(*file);
}

} // namespace wild::test
