# The .def tables, and reading, checking and expanding an image in place. libwild shares them.
wild_runtime_folder(format
  SOURCES order.cpp
  HOST_SOURCES
    check.cpp
    expand.cpp
    plane.cpp
    view.cpp)
