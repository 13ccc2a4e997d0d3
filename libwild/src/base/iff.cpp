// Reads the header and the strings of an IFF file. iff.hpp describes the format.
#include "base/iff.hpp"

#include "base/text.hpp"

namespace wild {

std::string_view IffReader::form_of(ByteSpan file) {
    constexpr std::size_t form_type_offset = key_size + sizeof(format::U32);
    if (file.size() < form_type_offset + key_size || !as_text(file).starts_with("FORM"))
        return {};
    return as_text(file.subspan(form_type_offset, key_size));
}

IffReader IffReader::of_form(ByteSpan file) {
    IffReader reader(file.subspan(key_size));
    const std::size_t form_size = reader.take<format::U32>();
    // A form that claims to be longer than its file is accepted, as long as its chunks are whole.
    IffReader form(reader.bytes_up_to(form_size));
    form.bytes(key_size); // Skips the form type.
    return form;
}

std::string_view IffReader::text() {
    const std::string_view result = text_before_nul(as_text(rest_));
    bytes_up_to(round_up(result.size() + 1, 2));
    return result;
}

ByteSpan IffReader::bytes_up_to(std::size_t count) {
    return bytes(std::min(count, rest_.size()));
}

} // namespace wild
