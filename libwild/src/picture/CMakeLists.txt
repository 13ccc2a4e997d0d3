# Pictures and palettes.
wild_library_folder(picture
  USES geometry
  SOURCES
    color.cpp
    ilbm.cpp
    palette_file.cpp
    picture.cpp
    pixels.cpp
    png.cpp
    quantize.cpp)
