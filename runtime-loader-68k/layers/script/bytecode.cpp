// Looks things up in a scene's bytecode: methods, the initial values of properties, texts and the names of messages.
#include "layers/script/bytecode.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace wild::engine::scripts {
namespace {

// A definition is a header word, a table of methods, the number of its properties, and a long for each property.
constexpr std::uint16_t method_count_mask = 0x3ff; ///< Of the header word.
constexpr Long words_per_method = 2;               ///< A message, and then the method's address.
constexpr Long words_per_long = 2;

Long method_count(const Code& code, Long definition) {
    return word_at(code, definition) & method_count_mask;
}

} // namespace

Long find_method(const WildNode& node, Long message) {
    const Long definition = definition_of(node);
    if (definition == no_address)
        return no_address;
    const Code& code = code_of(*node.engine);
    Long entry = definition + 1;
    for (Long remaining = method_count(code, definition); remaining != 0; --remaining) {
        if (word_at(code, entry) == message)
            return word_at(code, entry + 1);
        entry += words_per_method;
    }
    return no_address;
}

void read_initial_values(const Code& code, Long definition, std::span<WildS32, WILD_VALUES> properties) {
    const Long count_address = definition + 1 + words_per_method * method_count(code, definition);
    const std::size_t count = std::min<std::size_t>(word_at(code, count_address), properties.size());
    Long address = count_address + 1;
    for (WildS32& property : properties.first(count)) {
        property = join_words(word_at(code, address), word_at(code, address + 1));
        address += words_per_long;
    }
}

} // namespace wild::engine::scripts

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::scripts;

const char* wild_text(const WildEngine* engine, long argument) {
    const Code& code = code_of(*engine);
    const auto address = static_cast<std::size_t>(argument);
    // Sound code ends in a 0, which keeps any text from running past its end.
    if (address >= code.size() || code.back() != 0)
        return "";
    return reinterpret_cast<const char*>(&code[address]);
}

long wild_message(const WildEngine* engine, const char* name) {
    const Code& code = code_of(*engine);
    if (code.empty())
        return 0;
    // Word 0 leads to a table: the number of messages, and then the address of each one's name.
    const Long table = word_at(code, 0);
    for (Long message = word_at(code, table); message > 0; --message)
        if (same_text(wild_text(engine, word_at(code, table + message)), name))
            return message;
    return 0;
}
