# Builds the Amiga program `game`, and the split scene castle.wild that it reads. Configure it with
# --toolchain amiga-toolchain.cmake.
cmake_minimum_required(VERSION 4.4)
project(game C)

set(WILD_GIT "" CACHE STRING "Fetch Wild from this git URL, instead of finding it installed")
if(WILD_GIT)
  include(FetchContent)
  FetchContent_Declare(wild GIT_REPOSITORY ${WILD_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(wild)
else()
  find_package(wild REQUIRED)
endif()

wild_add_scene(castle SOURCES castle.xml cellar.xml SPLIT HEADER castle.h)
wild_add_amiga_executable(game game.c)
# This builds the scene first, and puts castle.h on the program's include path.
target_link_libraries(game PRIVATE castle)
