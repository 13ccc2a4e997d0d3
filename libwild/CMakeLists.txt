set(wild_need REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)
set(dependencies assimp::assimp Boost::iostreams fmt::fmt glm::glm meshoptimizer::meshoptimizer
                 nlohmann_json::nlohmann_json PkgConfig::wild_pc pugixml::pugixml TBB::tbb)

# These headers are half of the build's time, so all the folders share one precompiled copy.
file(CONFIGURE OUTPUT common.cpp CONTENT "")
add_library(wild_common OBJECT ${CMAKE_CURRENT_BINARY_DIR}/common.cpp)
target_link_libraries(wild_common PUBLIC ${dependencies})
target_precompile_headers(wild_common PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <numeric> <set>
                          <unordered_map> <boost/container/small_vector.hpp> <fmt/format.h> <glm/glm.hpp>)

# Each folder may use only those before it.
foreach(folder base graph geometry picture import script front link ship analyse compile)
  add_subdirectory(src/${folder})
endforeach()

get_property(objects GLOBAL PROPERTY wild_host_objects)
add_library(wild STATIC ${objects})
add_library(wild::wild ALIAS wild)
set_target_properties(wild PROPERTIES LINKER_LANGUAGE CXX)
target_compile_features(wild PUBLIC cxx_std_23)
target_include_directories(wild PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                       $<BUILD_INTERFACE:${wild_runtime}/format/include>)
target_link_libraries(wild PUBLIC Boost::iostreams PRIVATE ${dependencies})
