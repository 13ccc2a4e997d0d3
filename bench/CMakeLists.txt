foreach(checks 0 1)
  wild_amiga_program(bench-load${checks}
    SOURCES amiga/timer.s amiga/load.cpp ${wild_runtime}/amiga/compiler.s
            ${wild_runtime}/amiga/wilddos.s ${PROJECT_SOURCE_DIR}/tests/rig/variant.s
    SWITCHES WILD_CHECKS=${checks} WILD_NUKE=1 WILD_FAST=1)
endforeach()
wild_amiga_program(bench-geometry SOURCES amiga/timer.s amiga/geometry.cpp ${wild_engine_objects})
wild_amiga_program(bench-stages SOURCES amiga/timer.s amiga/stages.cpp ${wild_engine_objects})
wild_amiga_program(bench-frame SOURCES ${wild_runtime}/amiga/start.s amiga/frame.cpp ${wild_layer_objects}
                                       ${wild_engine_objects})
wild_amiga_program(bench-layers SOURCES amiga/timer.s amiga/layers.cpp ${wild_layer_objects} ${wild_engine_objects})
wild_amiga_program(bench-view SOURCES ${wild_runtime}/amiga/start.s amiga/view.cpp ${wild_layer_objects}
                                      ${wild_engine_objects})
wild_amiga_program(bench-floppy SOURCES ${wild_runtime}/amiga/start.s amiga/floppy.cpp ${wild_layer_objects}
                                        ${wild_engine_objects})
set(without_loader ${wild_engine_objects})
list(FILTER without_loader EXCLUDE REGEX wildloader)
wild_amiga_program(bench-handover
  SOURCES amiga/timer.s amiga/handover.cpp ${PROJECT_SOURCE_DIR}/tests/rig/variant.s ${without_loader}
  SWITCHES WILD_CHECKS=0 WILD_NUKE=1 WILD_FAST=1)
