# Pictures and palettes: their file formats, colour quantization, and the Amiga's bitplanes.
wild_library_folder(picture
  USES geometry
  SOURCES
    bitplanes.cpp
    color.cpp
    ilbm_read.cpp
    ilbm_write.cpp
    match.cpp
    palette_file.cpp
    picture.cpp
    picture_file.cpp
    pixels.cpp
    png.cpp
    quantize.cpp)
