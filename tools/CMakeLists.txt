find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_library(wild_cli STATIC common/cli.cpp common/progress.cpp common/shipping.cpp)
target_include_directories(wild_cli PUBLIC common)
target_compile_definitions(wild_cli PRIVATE WILD_VERSION="${PROJECT_VERSION}")
target_link_libraries(wild_cli PUBLIC wild fmt::fmt PRIVATE CLI11::CLI11)

foreach(tool wildc wilddump wildlink wildhunk)
  add_executable(${tool} ${tool}/main.cpp)
  add_executable(wild::${tool} ALIAS ${tool})
  target_link_libraries(${tool} PRIVATE wild_cli)
  add_custom_command(TARGET ${tool} POST_BUILD COMMAND ${tool} --manual > ${PROJECT_BINARY_DIR}/${tool}.1)
endforeach()
target_sources(wildlink PRIVATE wildlink/viewer.cpp)
if(WILD_AMIGA)
  set_source_files_properties(wildlink/viewer.cpp PROPERTIES COMPILE_DEFINITIONS WILD_VIEWERS="${wild_amiga_dir}"
                              OBJECT_DEPENDS "${wild_amiga_dir}/wildview;${wild_amiga_dir}/wildworld")
  add_dependencies(wildlink amiga-wildview amiga-wildworld)
endif()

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
