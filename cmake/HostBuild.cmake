# Lets a game that is built with a cross toolchain add Wild by FetchContent. Wild's tools must run on the host, but a
# CMake build has only one toolchain. So while the game is being configured, this file builds and installs Wild in a
# separate build for the host, and then imports it as an installed package.
set(WILD_HOST_OPTIONS "" CACHE STRING "More CMake options for building Wild on the host")

# Runs CMake with the given arguments, and without the environment variables that would select the cross toolchain.
function(_wild_run_host_cmake)
  set(unset_toolchain --unset=CC --unset=CXX --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS
                      --unset=CMAKE_TOOLCHAIN_FILE)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ${unset_toolchain} ${CMAKE_COMMAND} ${ARGN}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(host_build ${PROJECT_BINARY_DIR}/host)
set(host_prefix ${host_build}/installed)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

message(STATUS "Building Wild for the host")
_wild_run_host_cmake(-S ${PROJECT_SOURCE_DIR} -B ${host_build} -G ${CMAKE_GENERATOR} ${WILD_HOST_OPTIONS})
_wild_run_host_cmake(--build ${host_build} --parallel ${cores})
_wild_run_host_cmake(--install ${host_build} --prefix ${host_prefix})
find_package(wild CONFIG REQUIRED GLOBAL PATHS ${host_prefix} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
