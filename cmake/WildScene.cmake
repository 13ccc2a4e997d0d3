include_guard(GLOBAL)

# wild_add_scene(<target> SOURCES <file>... [OUTPUT <file>] [HEADER <file>] [ASM <file>] [SPLIT] [STRIP]
#                [COMPILE_OPTIONS <option>...] [LINK_OPTIONS <option>...])
#
# Compiles each source as a part and links them, by default into <target>.wild. Outputs are relative to the build
# folder. What links <target> is built after it, and finds its headers.
function(wild_add_scene target)
  cmake_policy(PUSH)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SPLIT;STRIP" "OUTPUT;HEADER;ASM" "SOURCES;COMPILE_OPTIONS;LINK_OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "wild_add_scene(${target}) needs SOURCES, and does not know: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT ${target}.wild)
  endif()
  add_library(${target} INTERFACE)

  # CMake's rewriting of a depfile for Ninja spoils '#' and '$' in it, so Ninja reads ours as it is, from the top.
  set(base "${CMAKE_CURRENT_BINARY_DIR}")
  if(CMAKE_GENERATOR MATCHES Ninja)
    cmake_policy(SET CMP0116 OLD)
    set(base "${CMAKE_BINARY_DIR}")
  endif()
  file(RELATIVE_PATH work "${base}" "${CMAKE_CURRENT_BINARY_DIR}/${target}.parts")

  set(parts)
  set(part_files)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY stem)
    list(LENGTH parts number)
    set(part ${work}/${number}/${stem}.wild)
    file(MAKE_DIRECTORY "${base}/${work}/${number}")
    add_custom_command(OUTPUT "${base}/${part}"
                       COMMAND wild::wildc -c "${source}" -o ${part} --depfile ${part}.d ${arg_COMPILE_OPTIONS}
                       DEPENDS "${source}" wild::wildc DEPFILE ${part}.d WORKING_DIRECTORY "${base}" VERBATIM)
    list(APPEND parts ${part})
    list(APPEND part_files "${base}/${part}")
  endforeach()

  set(options ${arg_LINK_OPTIONS})
  set(headers)
  foreach(kind SPLIT STRIP HEADER ASM OUTPUT)
    if(NOT arg_${kind})
      continue()
    endif()
    string(TOLOWER --${kind} option)
    list(APPEND options ${option})
    if(kind MATCHES "HEADER|ASM|OUTPUT")
      cmake_path(ABSOLUTE_PATH arg_${kind} BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE file)
      cmake_path(GET file PARENT_PATH folder)
      file(MAKE_DIRECTORY "${folder}")
      file(RELATIVE_PATH name "${base}" "${file}")
      list(APPEND options "${name}")
    endif()
    if(kind MATCHES "HEADER|ASM")
      list(APPEND headers "${file}")
      target_include_directories(${target} INTERFACE "${folder}")
    endif()
  endforeach()
  add_custom_command(OUTPUT "${file}" BYPRODUCTS ${headers}
                     COMMAND wild::wildlink ${parts} ${options} --depfile ${work}/link.d
                     DEPENDS ${part_files} wild::wildlink DEPFILE ${work}/link.d WORKING_DIRECTORY "${base}" VERBATIM)
  add_custom_target(${target}-files ALL DEPENDS "${file}")
  add_dependencies(${target} ${target}-files)
  cmake_policy(POP)
endfunction()

# wild_add_amiga_executable(<target> <source>...)
#
# With amiga-toolchain.cmake: links C with the runtime into an Amiga executable, which starts at the function `start`.
function(wild_add_amiga_executable target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE wild::runtime)
  set_target_properties(${target} PROPERTIES SUFFIX .elf)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND wild::wildhunk ${target}.elf -o ${target}
                     WORKING_DIRECTORY $<TARGET_FILE_DIR:${target}> VERBATIM)
endfunction()
