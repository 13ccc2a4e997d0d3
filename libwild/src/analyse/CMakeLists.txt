# Previews, estimates, budgets and dumps, from a finished scene.
wild_library_folder(analyse
  UNCHECKED
  USES link ship
  PUBLIC_HEADERS drawable.hpp dump.hpp estimate.hpp preview.hpp
  SOURCES
    budgets.cpp
    drawable.cpp
    dump/annotate.cpp
    dump/diff.cpp
    dump/entries.cpp
    dump/html.cpp
    dump/inspect.cpp
    dump/json.cpp
    dump/obj.cpp
    dump/source.cpp
    dump/spelling.cpp
    dump/tree.cpp
    dump/values.cpp
    estimate/estimate.cpp
    estimate/frame.cpp
    preview/host.cpp
    preview/objects.cpp
    preview/preview.cpp
    preview/viewing.cpp)
