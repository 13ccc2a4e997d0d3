# Debian's gcc-m68k-linux-gnu, for a 68000 with no C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR m68k)
set(CMAKE_C_COMPILER m68k-linux-gnu-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# gcc takes odd addresses to be legal. The last three flags stop it from merging byte accesses into words.
set(CMAKE_C_FLAGS_INIT "-m68000 -O2 -ffreestanding -fomit-frame-pointer -fno-pic -ffunction-sections \
-fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize")
# Its libgcc is for the 68020. Wild's runtime has what C needs instead.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -static -Wl,-q,--build-id=none,-e,start,-z,noexecstack,--no-warn-rwx-segments")
