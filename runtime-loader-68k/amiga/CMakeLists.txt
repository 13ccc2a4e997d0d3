# Start-up, DOS, the display, the painter, and the programs.
wild_runtime_folder(amiga USES game_layer)
if(NOT WILD_AMIGA)
  return()
endif()

wild_amiga_library(compiler SOURCES compiler.s)
wild_amiga_library(dos SOURCES wilddos.s)
wild_amiga_library(painter SOURCES base_layer.cpp blit_picture.cpp blitter.cpp queue.s stencil.s HOT base_layer.cpp
                   OFFSETS offsets.cpp)
wild_amiga_library(system SOURCES c_library.s copper.cpp display.cpp dosfiles.s input_device.cpp screen.cpp sky.cpp
                                  system.s)

# What the two prebuilt objects hold.
set(wild_engine_libraries core render format painter compiler loader dos CACHE INTERNAL "")
set(wild_game_libraries ${wild_engine_libraries} streaming_layer script_layer collision_layer terrain_layer hex_layer
                        rules_layer game_layer render_extras system CACHE INTERNAL "")

wild_amiga_program(wildloader.o OBJECT LINK loader)
wild_amiga_program(wildruntime.o OBJECT LINK loader dos)
wild_amiga_program(wildengine.o OBJECT LINK ${wild_engine_libraries})
wild_amiga_program(wildgame.o OBJECT LINK ${wild_game_libraries})
wild_amiga_program(wildwalk SOURCES wildwalk.s LINK loader dos)
wild_amiga_program(wildview SOURCES start.s viewer.cpp wildview.cpp LINK ${wild_game_libraries})
wild_amiga_program(wildworld SOURCES start.s viewer.cpp wildview.cpp LINK ${wild_game_libraries} SWITCHES WILD_LAYERS=1)
