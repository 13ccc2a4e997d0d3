# Builds wild-tests, which holds every test, and the 68000 programs that the tests run in emulators.
#   libwild/  the host library, with a folder for each folder of libwild/src
#   tools/    the programs and the installed package, as a user calls them
#   runtime/  the loader and the engine, on the host and on the 68000
#   support/  the helpers that tests share
#   rig/      the 68000 side of the tests
find_package(GTest REQUIRED)
find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(wild_test_pc REQUIRED IMPORTED_TARGET unicorn)
include(GoogleTest)

# Objects that run in Unicorn. The loader is built with all its switches on, and with each of them off in turn. The
# digits in a name are the switches: checks, NUKE, FAST.
foreach(switches "1;1;1" "0;1;1" "1;0;1" "1;1;0")
  list(POP_FRONT switches checks nuke fast)
  wild_amiga_program(walker${checks}${nuke}${fast}.o OBJECT SOURCES rig/walker.cpp rig/variant.s
                     SWITCHES WILD_CHECKS=${checks} WILD_NUKE=${nuke} WILD_FAST=${fast})
endforeach()
wild_amiga_program(walker-engine.o OBJECT SOURCES rig/drive.cpp LINK ${wild_engine_libraries})
wild_amiga_program(walker-game.o OBJECT SOURCES rig/play.cpp LINK ${wild_game_libraries})

# Programs that run in FS-UAE.
wild_amiga_program(launch SOURCES rig/launch.s)
wild_amiga_program(paint SOURCES ${wild_runtime}/amiga/start.s rig/paint.cpp rig/drive.cpp
                                 LINK ${wild_game_libraries})
foreach(program pictures screen wide)
  wild_amiga_program(${program} SOURCES ${wild_runtime}/amiga/start.s rig/${program}.cpp LINK ${wild_game_libraries})
endforeach()
wild_amiga_program(fill-disk SOURCES ${wild_runtime}/amiga/start.s rig/fill_disk.cpp LINK ${wild_game_libraries})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp libwild/*.cpp runtime/*.cpp structure/*.cpp tools/*.cpp)
add_executable(wild-tests ${sources} rig/drive.cpp rig/play.cpp)
wild_group_by_directory(wild-tests ${sources})
target_include_directories(wild-tests PRIVATE . support ${wild_include_paths})
target_link_libraries(wild-tests PRIVATE wild GTest::gmock GTest::gtest_main assimp::assimp fmt::fmt glm::glm
                                         nlohmann_json::nlohmann_json PkgConfig::wild_test_pc)
add_dependencies(wild-tests wild-generate)
set_target_properties(wild-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Only one file is given the checkout's paths, so that the others compile alike wherever the checkout is.
set_source_files_properties(support/directories.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
                            "WILD_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";WILD_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
target_precompile_headers(wild-tests PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem> <glm/glm.hpp>)
# Each of GoogleTest's checks hides an if and an else.
target_compile_options(wild-tests PRIVATE -O1 -Wno-dangling-else)
if(WILD_SANITIZE)
  # The tests build more quickly without optimization and without the fuzzer's instrumentation.
  target_compile_options(wild-tests PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
endif()

# The test that builds from a Git URL is the longest, so its cost makes CTest start it first.
set(discovery DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
gtest_discover_tests(wild-tests TEST_FILTER *GitUrl ${discovery} COST 1000)
gtest_discover_tests(wild-tests TEST_FILTER -*GitUrl ${discovery})

add_subdirectory(fuzz)
