# Writes the assembly include OUTPUT from INPUT, which is the compiler's assembly text for the file SOURCE. Each line
# `->NAME value` of INPUT becomes `NAME equ value`. See runtime-loader-68k/core/asm_offsets.hpp.
cmake_minimum_required(VERSION 4.4)

file(STRINGS "${INPUT}" lines REGEX "^->")
set(text "; The build made this file from ${SOURCE}.\n\n")
foreach(line IN LISTS lines)
  if(NOT line MATCHES "^->([A-Z0-9_]+) (-?[0-9]+)$")
    message(FATAL_ERROR "${SOURCE}: '${line}' is not a name in capitals and a number.")
  endif()
  string(APPEND text "${CMAKE_MATCH_1}\tequ\t${CMAKE_MATCH_2}\n")
endforeach()
file(WRITE "${OUTPUT}" "${text}")
