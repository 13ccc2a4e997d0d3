# Each folder of libwild and of the runtime is a target, wild_<name>. A folder may use only folders that were added
# before it, so there can be no cycle, and the build fails if one of its files includes a header of any other.

# Declares the folder that is being read, and sets `wild_include_check` to a file that is made once its includes have
# been checked. A folder sees those that it USES, and all that they see. Its PUBLIC_HEADERS lie in libwild/include.
function(wild_declare_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC_HEADERS")
  list(TRANSFORM arg_PUBLIC_HEADERS PREPEND ${PROJECT_SOURCE_DIR}/libwild/include/wild/)

  set(visible ${CMAKE_CURRENT_SOURCE_DIR} ${arg_PUBLIC_HEADERS})
  foreach(used ${arg_USES})
    get_property(visible_to_used GLOBAL PROPERTY wild_visible_to_${used})
    if(NOT visible_to_used)
      message(FATAL_ERROR "The folder '${name}' cannot use '${used}', which does not come before it.")
    endif()
    list(APPEND visible ${visible_to_used})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_property(GLOBAL PROPERTY wild_visible_to_${name} ${visible})

  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp *.h *.s *.i)
  list(APPEND files ${arg_PUBLIC_HEADERS})
  set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/includes-checked)
  add_custom_command(OUTPUT ${stamp}
                     COMMAND ${CMAKE_COMMAND} -DFOLDER=${name} "-DFILES=${files}" "-DVISIBLE=${visible}"
                             "-DSEARCH=${wild_include_paths}" -P ${script}
                     COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
                     DEPENDS ${files} ${script} COMMENT "Checking the includes of ${name}" VERBATIM)
  set(wild_include_check ${stamp} PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, each directory is one unit. That makes clang-tidy and the sanitizers' build much quicker.
function(wild_group_by_directory target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Compiles sources for the host as the target wild_<name>, whose objects go into libwild.
function(wild_add_host_objects name)
  add_library(wild_${name} OBJECT ${ARGN})
  wild_group_by_directory(wild_${name} ${ARGN})
  target_include_directories(wild_${name} PRIVATE ${wild_include_paths})
  set_property(GLOBAL APPEND PROPERTY wild_host_objects $<TARGET_OBJECTS:wild_${name}>)
endfunction()

# A folder of libwild.
function(wild_library_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
  wild_declare_folder(${name} ${arg_UNPARSED_ARGUMENTS})
  wild_add_host_objects(${name} ${arg_SOURCES})
  target_sources(wild_${name} PRIVATE ${wild_include_check})
  target_link_libraries(wild_${name} PRIVATE wild_common)
  target_precompile_headers(wild_${name} REUSE_FROM wild_common)
endfunction()

# A folder of the runtime. SOURCES are freestanding C++ for both the host and the 68000. HOST_SOURCES are the twins of
# assembly, and AMIGA_SOURCES are only for the 68000. HOT names the C++ that runs for each face or sector of a frame,
# which is built for speed rather than size. OFFSETS is the C++ from which the assembly's offsets.i is made.
function(wild_runtime_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OFFSETS" "SOURCES;HOST_SOURCES;AMIGA_SOURCES;HOT")
  wild_declare_folder(${name} ${arg_UNPARSED_ARGUMENTS})
  if(arg_SOURCES OR arg_HOST_SOURCES)
    wild_add_host_objects(${name} ${arg_SOURCES} ${arg_HOST_SOURCES})
    target_sources(wild_${name} PRIVATE ${wild_include_check})
    # On the 68000 sums wrap, and the host must do the same.
    target_compile_options(wild_${name} PRIVATE -fwrapv)
    set_target_properties(wild_${name} PROPERTIES UNITY_BUILD OFF)
  else()
    add_custom_target(wild_${name} ALL DEPENDS ${wild_include_check})
  endif()
  if(WILD_AMIGA)
    wild_amiga_library(${name} SOURCES ${arg_SOURCES} ${arg_AMIGA_SOURCES} HOT ${arg_HOT} OFFSETS ${arg_OFFSETS})
  endif()
endfunction()
