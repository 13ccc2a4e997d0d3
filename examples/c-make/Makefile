# WILD is where Wild is installed.
WILD ?= /usr/local
BIN = $(WILD)/bin
SHARE = $(WILD)/share/wild
CFLAGS = -m68000 -O2 -Wall -ffreestanding -fomit-frame-pointer -fno-pic -ffunction-sections \
	-fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize

show.adf: show show.wild
	"$(BIN)/wildlink" show.wild --adf --program show -o $@

show: show.c show.h
	m68k-linux-gnu-gcc $(CFLAGS) -I "$(SHARE)/runtime/loader" -c show.c
	m68k-linux-gnu-ld -q -T "$(SHARE)/amiga.ld" -e start --gc-sections -z noexecstack --no-warn-rwx-segments \
		show.o "$(SHARE)/amiga/wildgame-elf.o" -o show.elf
	"$(BIN)/wildhunk" show.elf -o $@

show.h: show.wild ;

show.wild: show.xml
	"$(BIN)/wildc" show.xml --header show.h --depfile $@.d -o $@

-include show.wild.d
