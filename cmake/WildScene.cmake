# The functions that Wild's CMake package gives to a game: one builds a scene, and the other an Amiga program.
include_guard(GLOBAL)
cmake_policy(VERSION 4.4)

# Makes the folder for the output file `name`, which may be relative to the current build folder. It sets three
# variables in the caller's scope:
#   <prefix>_file      The file's absolute path.
#   <prefix>_folder    The absolute path of its folder.
#   <prefix>_argument  Its path from the current build folder, to pass to a tool that runs there.
function(_wild_prepare_output prefix name)
  cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE file)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE argument)
  set(${prefix}_file "${file}" PARENT_SCOPE)
  set(${prefix}_folder "${folder}" PARENT_SCOPE)
  set(${prefix}_argument "${argument}" PARENT_SCOPE)
endfunction()

# wild_add_scene(<target> SOURCES <file>... [OUTPUT <file>] [HEADER <file>] [ASM <file>] [SPLIT] [STRIP]
#                [COMPILE_OPTIONS <option>...] [LINK_OPTIONS <option>...])
#
# Compiles each source as a part with wildc, and links the parts with wildlink, by default into <target>.wild. HEADER,
# ASM, SPLIT and STRIP stand for wildlink's options of those names. The outputs are relative to the current build
# folder. A target that links <target> is built after the scene, and has its headers on the include path.
function(wild_add_scene target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SPLIT;STRIP" "OUTPUT;HEADER;ASM" "SOURCES;COMPILE_OPTIONS;LINK_OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "wild_add_scene(${target}) needs SOURCES, and does not know: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT ${target}.wild)
  endif()
  add_library(${target} INTERFACE)

  # Each part has a numbered folder, because two sources may have the same name.
  set(part_arguments)
  set(part_files)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY stem)
    list(LENGTH part_files number)
    _wild_prepare_output(part "${target}.parts/${number}/${stem}.wild")
    add_custom_command(OUTPUT "${part_file}"
                       COMMAND wild::wildc -c "${source}" -o ${part_argument} --depfile ${part_argument}.d
                               ${arg_COMPILE_OPTIONS}
                       DEPENDS "${source}" wild::wildc
                       DEPFILE ${part_argument}.d
                       VERBATIM)
    list(APPEND part_arguments ${part_argument})
    list(APPEND part_files "${part_file}")
  endforeach()

  set(link_options ${arg_LINK_OPTIONS})
  set(headers)
  if(arg_SPLIT)
    list(APPEND link_options --split)
  endif()
  if(arg_STRIP)
    list(APPEND link_options --strip)
  endif()
  if(arg_HEADER)
    _wild_prepare_output(header "${arg_HEADER}")
    list(APPEND link_options --header "${header_argument}")
    list(APPEND headers "${header_file}")
    target_include_directories(${target} INTERFACE "${header_folder}")
  endif()
  if(arg_ASM)
    _wild_prepare_output(asm "${arg_ASM}")
    list(APPEND link_options --asm "${asm_argument}")
    list(APPEND headers "${asm_file}")
    target_include_directories(${target} INTERFACE "${asm_folder}")
  endif()

  # The headers are by-products because wildlink leaves them untouched unless they change.
  _wild_prepare_output(scene "${arg_OUTPUT}")
  add_custom_command(OUTPUT "${scene_file}"
                     BYPRODUCTS ${headers}
                     COMMAND wild::wildlink ${part_arguments} ${link_options} --output "${scene_argument}"
                             --depfile ${target}.parts/link.d
                     DEPENDS ${part_files} wild::wildlink
                     DEPFILE ${target}.parts/link.d
                     VERBATIM)
  add_custom_target(${target}-files ALL DEPENDS "${scene_file}")
  add_dependencies(${target} ${target}-files)
endfunction()

# wild_add_amiga_executable(<target> <source>...)
#
# Links C sources with Wild's runtime into <target>.elf, and converts that to the Amiga executable <target>. The
# program starts at its function `start`. The build must use amiga-toolchain.cmake.
function(wild_add_amiga_executable target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE wild::runtime)
  set_target_properties(${target} PROPERTIES SUFFIX .elf)
  add_custom_command(TARGET ${target} POST_BUILD
                     COMMAND wild::wildhunk ${target}.elf -o ${target}
                     WORKING_DIRECTORY $<TARGET_FILE_DIR:${target}>
                     VERBATIM)
endfunction()
