set(runtime loader/wildloader.s amiga/wilddos.s)
wild_amiga_program(wildloader.o OBJECT SOURCES loader/wildloader.s)
wild_amiga_program(wildruntime.o OBJECT SOURCES ${runtime})
wild_amiga_program(wildwalk SOURCES amiga/wildwalk.s ${runtime})

set(prebuilt wildloader.o wildloader-elf.o wildruntime.o wildruntime-elf.o wildwalk)
list(TRANSFORM prebuilt PREPEND ${wild_amiga_dir}/)
set(wild_prebuilt ${prebuilt} PARENT_SCOPE)
