# Files, text, values, and the one way to report a problem.
wild_library_folder(base
  USES format
  PUBLIC_HEADERS bytes.hpp diagnostic.hpp file.hpp kind.hpp problem.hpp
  SOURCES
    diagnostic.cpp
    file_error.cpp
    file_set.cpp
    iff.cpp
    input_file.cpp
    kind.cpp
    line_finder.cpp
    output_files.cpp
    report.cpp
    text.cpp
    values.cpp)
