cmake_minimum_required(VERSION 3.25)
project(wild VERSION 0.1.0 DESCRIPTION "Scene toolchain and asset compiler for the Amiga" LANGUAGES CXX)

option(WILD_AMIGA "Build the 68000 runtime (needs the m68k cross tools)" ${PROJECT_IS_TOP_LEVEL})
option(WILD_TESTS "Build the tests and benchmarks" ${WILD_AMIGA})
option(WILD_WERROR "Make warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(wild_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                  $<$<BOOL:${WILD_WERROR}>:-Werror>)
# Fused multiply-add would make the output depend on the host's processor.
add_compile_options(${wild_warnings} -ffp-contract=off)

add_subdirectory(libwild)
add_subdirectory(tools)
if(WILD_AMIGA)
  include(cmake/Amiga.cmake)
  add_subdirectory(runtime-loader-68k)
endif()
if(WILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
