set(runtime loader/wildloader.s amiga/wilddos.s)
wild_amiga_program(wildloader.o OBJECT SOURCES loader/wildloader.s)
wild_amiga_program(wildruntime.o OBJECT SOURCES ${runtime})
wild_amiga_program(wildwalk SOURCES amiga/wildwalk.s ${runtime})

file(GLOB engine CONFIGURE_DEPENDS core/src/engine/*.cpp core/kernels/*.s)
wild_amiga_objects(engine engine SOURCES ${engine} core/src/order.cpp amiga/blitter.cpp amiga/blit_convex.cpp amiga/blit.s
                   amiga/stencil.s amiga/compiler.s ${runtime})
file(GLOB layers CONFIGURE_DEPENDS core/src/layers/*.cpp)
wild_amiga_objects(layers engine SOURCES ${layers} core/src/font.cpp amiga/dosfiles.s amiga/screen.cpp amiga/display.cpp
                   amiga/system.s amiga/c_library.s)
add_custom_target(amiga-engine DEPENDS ${engine} ${layers})
set(wild_layer_objects ${layers} PARENT_SCOPE)
set(wild_engine_objects ${engine} PARENT_SCOPE)
wild_amiga_program(wildengine.o OBJECT SOURCES ${engine})
wild_amiga_program(wildgame.o OBJECT SOURCES ${engine} ${layers})
wild_amiga_program(wildview SOURCES amiga/start.s amiga/wildview.cpp ${engine} ${layers})
wild_amiga_program(wildworld SOURCES amiga/start.s amiga/wildview.cpp ${engine} ${layers} SWITCHES WILD_LAYERS=1)

set(viewer ${PROJECT_SOURCE_DIR}/tools/wildlink/viewer.cpp)
set_source_files_properties(${viewer} TARGET_DIRECTORY wildlink PROPERTIES COMPILE_DEFINITIONS WILD_VIEWERS="${wild_amiga_dir}"
                            OBJECT_DEPENDS "${wild_amiga_dir}/wildview;${wild_amiga_dir}/wildworld")
add_dependencies(wildlink amiga-wildview amiga-wildworld)

set(prebuilt wildloader.o wildloader-elf.o wildruntime.o wildruntime-elf.o wildengine.o wildengine-elf.o wildgame.o
             wildgame-elf.o wildwalk wildview wildworld)
list(TRANSFORM prebuilt PREPEND ${wild_amiga_dir}/)
set(wild_prebuilt ${prebuilt} PARENT_SCOPE)
