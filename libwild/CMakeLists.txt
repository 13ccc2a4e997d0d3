set(wild_need REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)

set(core ${PROJECT_SOURCE_DIR}/runtime-loader-68k/core)
file(GLOB sources CONFIGURE_DEPENDS src/*/*.cpp ${core}/src/*.cpp ${core}/src/engine/*.cpp ${core}/src/layers/*.cpp
     ${core}/kernels/*.cpp)
add_library(wild STATIC ${sources})
wild_group_by_folder(wild ${sources})
# On the 68000 sums wrap, and the host must do the same.
file(GLOB engine ${core}/src/engine/*.cpp ${core}/src/layers/*.cpp ${core}/kernels/*.cpp)
set_source_files_properties(${engine} PROPERTIES COMPILE_OPTIONS -fwrapv)
set_source_files_properties(src/bake/sides.cpp PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-math-errno")
# These headers are half of the build's time. A file with flags of its own cannot share them.
target_precompile_headers(wild PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <numeric> <set> <unordered_map>
                          <boost/container/small_vector.hpp> <fmt/format.h> <glm/glm.hpp>)
set_source_files_properties(${engine} src/bake/sides.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
add_library(wild::wild ALIAS wild)
target_compile_features(wild PUBLIC cxx_std_20)
target_include_directories(wild PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include;${core}/include>")
target_include_directories(wild SYSTEM PRIVATE ${core}/../loader)
target_link_libraries(wild PRIVATE Boost::headers fmt::fmt glm::glm nlohmann_json::nlohmann_json pugixml::pugixml
                                   TBB::tbb assimp::assimp meshoptimizer::meshoptimizer PkgConfig::wild_pc)
