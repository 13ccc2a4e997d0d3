# Builds the Amiga program `game` from assembly, and the split scene space.wild that it reads.
#
# WILD is where Wild is installed. With WILD_GIT, it is fetched from that URL and built instead.
WILD ?= /usr
ifdef WILD_GIT
override WILD := wild/installed
endif
BIN = $(WILD)/bin
SHARE = $(WILD)/share/wild
PARTS = space.part.wild

# The option -q keeps the relocations, which wildhunk needs to make an Amiga executable.
game: game.o
	m68k-linux-gnu-ld -q -T "$(SHARE)/amiga.ld" -e start -z noexecstack --no-warn-rwx-segments \
		game.o "$(SHARE)/amiga/wildruntime-elf.o" -o game.elf
	"$(BIN)/wildhunk" game.elf -o $@

game.o: game.s space.i
	m68k-linux-gnu-as --mri -m68000 -I "$(SHARE)/runtime/loader" game.s -o $@

# wildlink leaves space.i alone unless it changes, so most edits of the scene assemble nothing.
space.i: space.wild ;

space.wild: $(PARTS)
	"$(BIN)/wildlink" $(PARTS) --split --asm space.i -o $@

# Each source is compiled alone, as a part. Its depfile lists the other files that it reads.
%.part.wild: %.xml | $(if $(WILD_GIT),wild/installed)
	"$(BIN)/wildc" -c $< --depfile $@.d -o $@

# Fetches, builds and installs Wild within this folder, for WILD_GIT.
wild/installed:
	test -d wild || git clone "$(WILD_GIT)" wild
	cmake -S wild -B wild/build
	cmake --build wild/build --parallel $$(nproc)
	cmake --install wild/build --prefix $@

-include $(PARTS:=.d)
