// Builds the table of native functions from script.def, which the compiler shares with the interpreter.
#include "script/natives.hpp"

#include <algorithm>

namespace wild::script {
namespace {

NativeFunction make_native(Native id, std::string_view name, char result_letter, std::string_view parameter_letters) {
    NativeFunction function{.id = id, .name = name, .result = static_cast<NativeType>(result_letter), .parameters = {}};
    for (const char letter : parameter_letters)
        function.parameters.push_back(static_cast<NativeType>(letter));
    return function;
}

} // namespace

std::span<const NativeFunction> native_functions() {
    static const std::vector<NativeFunction> functions{
#define WILD_NATIVE(id, name, layer, result, parameters) make_native(Native::id, name, result, parameters),
#include <wild/format/script.def>
    };
    return functions;
}

const NativeFunction* find_native(std::string_view name) {
    const std::span<const NativeFunction> functions = native_functions();
    const auto found = std::ranges::find(functions, name, &NativeFunction::name);
    return found != functions.end() ? &*found : nullptr;
}

} // namespace wild::script
