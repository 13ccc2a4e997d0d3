find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# What the tools share: the command line, the reporting of errors, and the options that choose their output.
add_library(wild_cli STATIC common/command_line.cpp common/errors.cpp common/progress.cpp common/scene_output.cpp
                            common/terminal.cpp)
target_include_directories(wild_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(wild_cli PRIVATE WILD_VERSION="${PROJECT_VERSION}")
target_link_libraries(wild_cli PUBLIC wild fmt::fmt PRIVATE CLI11::CLI11)

# Each tool writes its own manual page.
foreach(tool wildc wilddump wildlink wildhunk)
  add_executable(${tool} ${tool}/main.cpp)
  add_executable(wild::${tool} ALIAS ${tool})
  target_link_libraries(${tool} PRIVATE wild_cli)
  add_custom_command(TARGET ${tool} POST_BUILD COMMAND ${tool} --manual > ${PROJECT_BINARY_DIR}/${tool}.1)
endforeach()
target_sources(wildhunk PRIVATE wildhunk/elf_to_hunks.cpp)
target_sources(wildlink PRIVATE wildlink/viewer.cpp)

# wildlink holds the two Amiga viewers as arrays of bytes, which are empty in a build without the cross tools.
foreach(viewer wildview wildworld)
  set(program)
  if(WILD_AMIGA)
    set(program ${wild_amiga_dir}/${viewer})
    add_dependencies(wildlink amiga-${viewer})
  endif()
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/wildlink/EmbedViewer.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${viewer}.cpp)
  add_custom_command(OUTPUT ${source}
                     COMMAND ${CMAKE_COMMAND} -DNAME=${viewer} -DPROGRAM=${program} -DOUTPUT=${source} -P ${script}
                     DEPENDS ${program} ${script} VERBATIM)
  target_sources(wildlink PRIVATE ${source})
  # clang-tidy reads the unity sources of a tree in which nothing has been built.
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

# wild-generate writes the files that are made from the .def tables. It cannot link libwild, which includes some of those
# files and may not compile until they are current, so it takes only the few sources that the schema needs.
set(libwild_src ${PROJECT_SOURCE_DIR}/libwild/src)
add_executable(wild-generate EXCLUDE_FROM_ALL
  generate/assembly_tables.cpp
  generate/c_tables.cpp
  generate/main.cpp
  generate/tables.cpp
  generate/vocabulary.cpp
  generate/xml_schema.cpp
  ${libwild_src}/base/kind.cpp
  ${libwild_src}/base/text.cpp
  ${libwild_src}/graph/schema.cpp)
target_include_directories(wild-generate PRIVATE ${wild_include_paths})
target_link_libraries(wild-generate PRIVATE fmt::fmt xxhash)
set_target_properties(wild-generate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD OFF)
add_custom_target(generate COMMAND wild-generate ${PROJECT_SOURCE_DIR} VERBATIM)
