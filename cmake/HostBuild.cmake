# Under a cross toolchain, FetchContent builds Wild for the host once, while configuring, and imports the result.
set(WILD_HOST_OPTIONS "" CACHE STRING "More CMake options for building Wild on the host")
set(host ${PROJECT_BINARY_DIR}/host)
set(run ${CMAKE_COMMAND} -E env --unset=CC --unset=CXX --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS
        --unset=CMAKE_TOOLCHAIN_FILE ${CMAKE_COMMAND})
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
message(STATUS "Building Wild for the host")
foreach(step "-S;${PROJECT_SOURCE_DIR};-B;${host};-G;${CMAKE_GENERATOR};${WILD_HOST_OPTIONS}"
             "--build;${host};--parallel;${cores}" "--install;${host};--prefix;${host}/installed")
  execute_process(COMMAND ${run} ${step} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endforeach()
find_package(wild CONFIG REQUIRED GLOBAL PATHS ${host}/installed NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
