set(runtime loader/wildloader.s amiga/wilddos.s)
wild_amiga_program(wildloader.o OBJECT SOURCES loader/wildloader.s)
wild_amiga_program(wildruntime.o OBJECT SOURCES ${runtime})
wild_amiga_program(wildwalk SOURCES amiga/wildwalk.s ${runtime})

file(GLOB engine CONFIGURE_DEPENDS core/src/engine/*.cpp core/kernels/*.s)
wild_amiga_objects(engine engine SOURCES ${engine} core/src/order.cpp amiga/blitter.cpp amiga/blit_convex.cpp amiga/blit.s
                   amiga/compiler.s ${runtime})
add_custom_target(amiga-engine DEPENDS ${engine})
set(wild_engine_objects ${engine} PARENT_SCOPE)
wild_amiga_program(wildengine.o OBJECT SOURCES ${engine})
wild_amiga_program(wildview SOURCES amiga/system.s amiga/wildview.cpp amiga/display.cpp ${engine})

set(viewer ${PROJECT_SOURCE_DIR}/tools/wildlink/viewer.cpp)
set_source_files_properties(${viewer} TARGET_DIRECTORY wildlink PROPERTIES OBJECT_DEPENDS ${wild_amiga_dir}/wildview
                            COMPILE_DEFINITIONS WILD_VIEWER="${wild_amiga_dir}/wildview")
add_dependencies(wildlink amiga-wildview)

set(prebuilt wildloader.o wildloader-elf.o wildruntime.o wildruntime-elf.o wildengine.o wildengine-elf.o wildwalk wildview)
list(TRANSFORM prebuilt PREPEND ${wild_amiga_dir}/)
set(wild_prebuilt ${prebuilt} PARENT_SCOPE)
