// Hands the offsets and constants of C++ to assembly, by the method of Linux's asm-offsets.c.
//
// A folder's offsets.cpp lists what its assembly needs, in a function that is never called. The build compiles that
// file to assembly text, in which each of these macros leaves a line `->NAME value`. cmake/AsmOffsets.cmake turns
// those lines into the offsets.i that the folder's assembly includes.
#pragma once

#include <cstddef>

/// Defines the assembly symbol `name` as the value of a constant expression.
#define WILD_ASM_CONSTANT(name, value) asm volatile("\n->" #name " %c0" : : "i"(static_cast<long>(value)))

/// Defines the assembly symbol `name` as the offset of a member of a record.
#define WILD_ASM_OFFSET(name, Record, member) WILD_ASM_CONSTANT(name, offsetof(Record, member))
