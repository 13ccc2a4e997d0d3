/* Returns how many bytes of the engine's block each node takes. It compares few.wild with many.wild, which has 100 more. */
#include <wild_engine.h>

#define MORE_NODES 100
#define FAILED 255

static long engine_bytes(const char *name) {
    static WildFile file;
    long bytes = 0;
    if (wild_dos_load(&file, name) == WILD_OK)
        bytes = wild_engine_size(&file, 0);
    wild_unload(&file);
    return bytes;
}

long start(void) {
    const long few = engine_bytes("few.wild");
    const long many = engine_bytes("many.wild");
    const long each = (many - few + MORE_NODES - 1) / MORE_NODES;
    return few != 0 && each > 0 && each < FAILED ? each : FAILED;
}
