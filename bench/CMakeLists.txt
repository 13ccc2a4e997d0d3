foreach(checks 0 1)
  wild_amiga_program(bench-load${checks}
    SOURCES amiga/timer.s amiga/load.cpp ${wild_runtime}/amiga/wilddos.s ${PROJECT_SOURCE_DIR}/tests/rig/variant.s
    SWITCHES WILD_CHECKS=${checks} WILD_NUKE=1 WILD_FAST=1)
endforeach()
