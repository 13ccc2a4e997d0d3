cmake_minimum_required(VERSION 4.4)
project(wild VERSION 0.1.0 DESCRIPTION "Scene toolchain and asset compiler for the Amiga" LANGUAGES NONE)

include(cmake/WildScene.cmake)
if(CMAKE_CROSSCOMPILING)
  include(cmake/HostBuild.cmake)
  return()
endif()
enable_language(C CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Wild needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Put a newer one first on the PATH or name it in CXX, and remove the build folder.")
endif()

find_program(WILD_M68K_CXX m68k-linux-gnu-g++)
set(cross_tools_found OFF)
if(WILD_M68K_CXX)
  set(cross_tools_found ON)
endif()
option(WILD_AMIGA "Build the 68000 runtime (needs the m68k cross tools)" ${cross_tools_found})
include(CMakeDependentOption)
cmake_dependent_option(WILD_TESTS "Build the tests and benchmarks" OFF WILD_AMIGA OFF)
option(WILD_SANITIZE "Build with AddressSanitizer, UBSan and libFuzzer (needs clang)" OFF)
option(WILD_WERROR "Make warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan would read every source twice.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)

set(wild_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                  $<$<BOOL:${WILD_WERROR}>:-Werror>)
# Fused multiply-add would make the output depend on the host's processor.
add_compile_options(${wild_warnings} -ffp-contract=off)
if(WILD_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                      -fno-sanitize-coverage=stack-depth)
  add_link_options(-fsanitize=address,undefined)
endif()

set(wild_runtime ${PROJECT_SOURCE_DIR}/runtime-loader-68k)
set(wild_runtime_include_paths ${wild_runtime} ${wild_runtime}/format/include ${wild_runtime}/loader
                               ${wild_runtime}/include ${wild_runtime}/amiga)
set(wild_include_paths ${PROJECT_SOURCE_DIR}/libwild/include ${PROJECT_SOURCE_DIR}/libwild/src
                       ${wild_runtime_include_paths})

include(cmake/Folders.cmake)
if(WILD_AMIGA)
  include(cmake/Amiga.cmake)
endif()
add_subdirectory(runtime-loader-68k)
add_subdirectory(libwild)
add_subdirectory(tools)
if(WILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
