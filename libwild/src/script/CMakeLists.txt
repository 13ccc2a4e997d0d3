# Scripts into bytecode.
wild_library_folder(script
  USES graph include
  SOURCES
    body.cpp
    modules.cpp
    program.cpp
    tokens.cpp)
