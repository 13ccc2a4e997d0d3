# The Amiga programs that the scripts in tables/ run in the emulator. A program that counts the processor's cycles
# starts at timer.s. One that needs the display or the system starts at the runtime's start.s.
set(timer amiga/timer.s)
set(start ${wild_runtime}/amiga/start.s)

# The loader, with its switches left to SWITCHES.
set(loader_variant ${PROJECT_SOURCE_DIR}/tests/rig/variant.s)
set(trusted_loader WILD_CHECKS=0 WILD_NUKE=1 WILD_FAST=1)
set(checked_loader WILD_CHECKS=1 WILD_NUKE=1 WILD_FAST=1)

set(load_sources ${timer} amiga/load.cpp ${wild_runtime}/amiga/compiler.s ${wild_runtime}/amiga/wilddos.s
                 ${loader_variant})
wild_amiga_program(bench-load-trusted SOURCES ${load_sources} SWITCHES ${trusted_loader})
wild_amiga_program(bench-load-checked SOURCES ${load_sources} SWITCHES ${checked_loader})

set(engine_without_loader ${wild_engine_libraries})
list(REMOVE_ITEM engine_without_loader loader)
wild_amiga_program(bench-handover SOURCES ${timer} amiga/handover.cpp ${loader_variant} SWITCHES ${trusted_loader}
                   LINK ${engine_without_loader})

wild_amiga_program(bench-geometry SOURCES ${timer} amiga/geometry.cpp LINK ${wild_engine_libraries})
wild_amiga_program(bench-layers SOURCES ${timer} amiga/layers.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-walk SOURCES ${timer} amiga/walk.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-frame SOURCES ${start} amiga/frame.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-view SOURCES ${start} amiga/view.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-floppy SOURCES ${start} amiga/floppy.cpp LINK ${wild_game_libraries})
