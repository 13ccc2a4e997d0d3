# The lists of stages, which alone know them all.
wild_library_folder(compile
  USES front analyse
  PUBLIC_HEADERS compile.hpp link.hpp
  SOURCES compile.cpp finish.cpp fit.cpp link.cpp)
