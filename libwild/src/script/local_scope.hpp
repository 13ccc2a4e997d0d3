// The symbol table for the parameters and variables of one method or mode.
#pragma once

#include "script/symbols.hpp"

namespace wild::script {

/// A parameter, or a variable that `var` declares.
struct LocalVariable {
    std::string_view name;
    Type type;
    std::size_t slot = 0; ///< In a method, this indexes the call frame. In a mode, it indexes the object's values.
};

/// The variables that are visible at the parser's position, and the slots that they take. A method keeps its variables
/// in its call frame. A mode has no frame while it waits, so it keeps them in its object, beside the properties.
class LocalScope {
public:
    /// Starts with the method's parameters.
    LocalScope(const Method& method, const SymbolTable& symbols);

    /// Adds a variable and returns its slot. Throws a Problem if the name is taken, or no slot is free.
    std::size_t declare(const Token& name, const Type& type);
    /// Returns null if no variable of this name is visible.
    const LocalVariable* find(std::string_view name) const;
    /// Offers the visible names as corrections of a misspelt name.
    void suggest_variables(Suggestion& suggestion) const;

    /// Starts a block of statements.
    void open_block();
    /// Ends the innermost block, and forgets the variables that it declared.
    void close_block();

    /// The slots that a method's call frame needs, including those of the parameters.
    std::size_t frame_size() const { return frame_size_; }

private:
    std::size_t allot_frame_slot(Location at);
    std::size_t allot_object_slot(Location at) const;

    const Method& method_;
    const SymbolTable& symbols_;
    std::vector<LocalVariable> variables_;
    std::vector<std::size_t> block_starts_; ///< For each open block, how many variables were visible before it.
    std::size_t frame_size_ = 0;
};

} // namespace wild::script
