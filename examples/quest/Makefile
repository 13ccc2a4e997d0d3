# WILD is where Wild is installed. The other three can point into a build of it instead.
WILD ?= /usr
BIN ?= $(WILD)/bin
AMIGA ?= $(WILD)/share/wild/amiga
SHARE ?= $(WILD)/share/wild
INCLUDE ?= $(SHARE)/runtime/loader
PARTS = quest.part.wild land.part.wild
CFLAGS = -m68000 -Os -Wall -ffreestanding -fomit-frame-pointer -fno-pic -ffunction-sections \
	-fno-store-merging -fno-expensive-optimizations

quest.adf: quest $(PARTS)
	"$(BIN)/wildlink" $(PARTS) --split --adf --program quest -o $@

quest: game.c
	m68k-linux-gnu-gcc $(CFLAGS) -I "$(INCLUDE)" -c game.c
	m68k-linux-gnu-ld -q -T "$(SHARE)/amiga.ld" -e start --gc-sections -z noexecstack --no-warn-rwx-segments \
		game.o "$(AMIGA)/wildgame-elf.o" -o quest.elf
	"$(BIN)/wildhunk" quest.elf -o $@

%.part.wild: %.xml
	"$(BIN)/wildc" -c $< --depfile $@.d -o $@

land.xml: land.awk
	awk -f land.awk >$@

.DELETE_ON_ERROR:
-include $(PARTS:=.d)
