// A .wild file through every dump. Its hash is put right first, so that damage gets past that.
#include "fuzz.hpp"
#include "graph/hash.hpp"

#include <wild/dump.hpp>
#include <wild/image.hpp>

void wild::test::fuzz(ByteSpan input) {
    annotate(scratch_file("scene.wild", input));
    auto image = load_image(Bytes(input.begin(), input.end()));
    const auto view = image ? view_image(*image) : Result<ImageView>();
    if (!view)
        return;
    format::at<format::Header>(&(*image)[sizeof(format::Chunk)]).hash = content_hash(view->image, view->chip);
    if (const auto file = inspect(*image)) {
        require(!(dump_tree(*file) + dump_json(*file) + dump_obj(*file) + dump_html(*file, "")).empty());
        require(diff(*file, *file).empty());
        dump_source(*file, Spelling::Xml, "scene.xml");
    }
}
