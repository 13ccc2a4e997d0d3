// The signatures of the native functions, which are those built into the engine, such as `distance` and `spawn`.
#pragma once

#include <wild/format/script.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace wild::script {

/// What a native function takes or gives. The values are the letters that script.def uses.
enum class NativeType : char {
    Void = '-',
    Number = 'n',
    Object = 'o',
    Prototype = 'p', ///< The path of a prototype, which is passed as the prototype's ID.
    MethodName = 'm' ///< The name of a method, which is passed as its message number.
};

struct NativeFunction {
    Native id;
    std::string_view name;
    NativeType result;
    std::vector<NativeType> parameters;
};

std::span<const NativeFunction> native_functions();

/// Returns null if there is no native function of this name.
const NativeFunction* find_native(std::string_view name);

} // namespace wild::script
