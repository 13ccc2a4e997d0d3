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

# It does not link libwild, which needs what it makes.
set(base ${PROJECT_SOURCE_DIR}/libwild/src)
add_executable(wild-generate EXCLUDE_FROM_ALL generate/main.cpp ${base}/graph/schema.cpp ${base}/base/kind.cpp ${base}/base/text.cpp)
target_include_directories(wild-generate PRIVATE ${wild_include_paths})
target_link_libraries(wild-generate PRIVATE fmt::fmt xxhash)
set_target_properties(wild-generate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# These are kept in the repository, so that the loader and the docs can be used with nothing built.
set(include runtime-loader-68k/include)
set(wild_generated ${include}/wild.h runtime-loader-68k/loader/wild.i ${include}/wild_engine.h ${include}/wild_engine.i
                   docs/vocabulary.md docs/wild.xsd)
set(commands)
foreach(file ${wild_generated})
  cmake_path(GET file FILENAME name)
  list(APPEND commands COMMAND wild-generate ${name} > ${PROJECT_SOURCE_DIR}/${file})
endforeach()
add_custom_target(generate ${commands})
