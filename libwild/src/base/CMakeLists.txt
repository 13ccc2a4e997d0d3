# Files, text, values, and the one way to report a problem.
wild_library_folder(base
  USES format
  PUBLIC_HEADERS bytes.hpp diagnostic.hpp file.hpp kind.hpp problem.hpp
  SOURCES
    diagnostic.cpp
    file.cpp
    kind.cpp
    report.cpp
    text.cpp
    values.cpp)
