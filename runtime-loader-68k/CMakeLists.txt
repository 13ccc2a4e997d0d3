wild_amiga_program(wildloader.o OBJECT SOURCES loader/wildloader.s)
wild_amiga_program(wildwalk SOURCES amiga/wildwalk.s amiga/wilddos.s loader/wildloader.s)
