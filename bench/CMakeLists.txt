foreach(checks 0 1)
  wild_amiga_program(bench-load${checks}
    SOURCES amiga/timer.s amiga/load.cpp ${wild_runtime}/amiga/compiler.s
            ${wild_runtime}/amiga/wilddos.s ${PROJECT_SOURCE_DIR}/tests/rig/variant.s
    SWITCHES WILD_CHECKS=${checks} WILD_NUKE=1 WILD_FAST=1)
endforeach()
wild_amiga_program(bench-geometry SOURCES amiga/timer.s amiga/geometry.cpp LINK ${wild_engine_libraries})
wild_amiga_program(bench-stages SOURCES amiga/timer.s amiga/stages.cpp LINK ${wild_engine_libraries})
wild_amiga_program(bench-frame SOURCES ${wild_runtime}/amiga/start.s amiga/frame.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-layers SOURCES amiga/timer.s amiga/layers.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-view SOURCES ${wild_runtime}/amiga/start.s amiga/view.cpp LINK ${wild_game_libraries})
wild_amiga_program(bench-floppy SOURCES ${wild_runtime}/amiga/start.s amiga/floppy.cpp LINK ${wild_game_libraries})
set(without_loader ${wild_engine_libraries})
list(REMOVE_ITEM without_loader loader)
wild_amiga_program(bench-handover
  SOURCES amiga/timer.s amiga/handover.cpp ${PROJECT_SOURCE_DIR}/tests/rig/variant.s LINK ${without_loader}
  SWITCHES WILD_CHECKS=0 WILD_NUKE=1 WILD_FAST=1)
