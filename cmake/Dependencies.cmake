# What libwild links. The build and the installed package both read this.
foreach(package assimp Boost fmt glm meshoptimizer nlohmann_json pugixml TBB PkgConfig)
  find_package(${package} ${wild_need})
  if(NOT ${package}_FOUND)
    return()
  endif()
endforeach()
pkg_check_modules(wild_pc ${wild_need} IMPORTED_TARGET libancient libxxhash spng stb)
