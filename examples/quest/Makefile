# Builds quest.adf, a floppy that boots into the game.
#
# WILD is where Wild is installed. BIN, AMIGA, SHARE and INCLUDE can point into a build of Wild instead.
WILD ?= /usr
BIN ?= $(WILD)/bin
AMIGA ?= $(WILD)/share/wild/amiga
SHARE ?= $(WILD)/share/wild
INCLUDE ?= $(SHARE)/runtime/loader
PARTS = quest.part.wild land.part.wild

# There is no C library. The last two flags stop gcc from merging byte accesses into words, which a 68000 cannot read
# at an odd address.
CFLAGS = -m68000 -Os -Wall -ffreestanding -fomit-frame-pointer -fno-pic -ffunction-sections \
	-fno-store-merging -fno-expensive-optimizations

# With --split, each streamed arena gets a file of its own on the floppy.
quest.adf: quest $(PARTS)
	"$(BIN)/wildlink" $(PARTS) --split --adf --program quest -o $@

# The option -q keeps the relocations, which wildhunk needs to make an Amiga executable.
quest: game.c tour.c tour.h
	m68k-linux-gnu-gcc $(CFLAGS) -I "$(INCLUDE)" -c game.c tour.c
	m68k-linux-gnu-ld -q -T "$(SHARE)/amiga.ld" -e start --gc-sections -z noexecstack --no-warn-rwx-segments \
		game.o tour.o "$(AMIGA)/wildgame-elf.o" -o quest.elf
	"$(BIN)/wildhunk" quest.elf -o $@

# Each source is compiled alone, as a part. Its depfile lists the other files that it reads.
%.part.wild: %.xml
	"$(BIN)/wildc" -c $< --depfile $@.d -o $@

land.xml: land.awk
	awk -f land.awk >$@

.DELETE_ON_ERROR:
-include $(PARTS:=.d)
