# Builds show.adf, a floppy that boots into the program show.c with the scene show.xml.
#
# WILD is where Wild is installed.
WILD ?= /usr/local
BIN = $(WILD)/bin
SHARE = $(WILD)/share/wild

# There is no C library. The last three flags stop gcc from merging byte accesses into words, which a 68000 cannot read
# at an odd address.
CFLAGS = -m68000 -O2 -Wall -ffreestanding -fomit-frame-pointer -fno-pic -ffunction-sections \
	-fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize

show.adf: show show.wild
	"$(BIN)/wildlink" show.wild --adf --program show -o $@

# The option -q keeps the relocations, which wildhunk needs to make an Amiga executable.
show: show.c show.h
	m68k-linux-gnu-gcc $(CFLAGS) -I "$(SHARE)/runtime/loader" -c show.c
	m68k-linux-gnu-ld -q -T "$(SHARE)/amiga.ld" -e start --gc-sections -z noexecstack --no-warn-rwx-segments \
		show.o "$(SHARE)/amiga/wildgame-elf.o" -o show.elf
	"$(BIN)/wildhunk" show.elf -o $@

# wildc writes show.h with the scene, but only if it changes, so most edits of the scene compile no C.
show.h: show.wild ;

# The depfile lists the other files that the scene reads, such as its model.
show.wild: show.xml
	"$(BIN)/wildc" show.xml --header show.h --depfile $@.d -o $@

-include show.wild.d
