# The .def tables, and reading, checking and expanding an image in place. libwild shares them.
wild_runtime_folder(format
  SOURCES eye.cpp
  HOST_SOURCES
    check_branches.cpp
    check_chunks.cpp
    check_objects.cpp
    expand_image.cpp
    expand_mesh.cpp
    plane.cpp
    view.cpp)
