/* Prints how many bytes of the engine's block each node takes. It compares few.wild with many.wild, which has 100 more
   nodes. The number is printed because run-amiga cannot pass on a return code that is over 122. */
#include <wild_engine.h>

#define MORE_NODES 100
#define DIGITS 10

/* Returns 0 if the file does not load. */
static long engine_bytes(const char *name) {
    static WildFile file;
    long bytes = 0;
    if (wild_dos_load(&file, name) == WILD_OK)
        bytes = wild_engine_size(&file, 0);
    wild_unload(&file);
    return bytes;
}

static void print_number(long number) {
    char text[DIGITS];
    int place;
    for (place = DIGITS - 1; place >= 0; --place) {
        text[place] = (char)('0' + number % 10);
        number /= 10;
    }
    wild_dos_print(text, DIGITS);
}

long start(void) {
    const long few = engine_bytes("few.wild");
    const long many = engine_bytes("many.wild");
    if (few == 0 || many <= few)
        return 1;
    print_number((many - few + MORE_NODES - 1) / MORE_NODES);
    return 0;
}
