#include <wild.h>

#include "castle.h"

static WildFile file;

static void print(const char *text)
{
    long length = 0;
    while (text[length] != 0)
        ++length;
    wild_dos_print(text, length);
}

static void describe(const WildObject *door)
{
    print(CASTLE_GET_DOOR_LABEL(door));
    print(CASTLE_GET_DOOR_KEY(door) != 0 ? ", locked\n" : ", open\n");
}

long start(void)
{
    WildObject door, cellar;
    long result = 10;

    if (wild_dos_load(&file, "castle.wild") != WILD_OK)
        return result;
    if (wild_find(&file, CASTLE_ID_HALL_TRAPDOOR, &door) && wild_find(&file, CASTLE_ID_CELLAR, &cellar)) {
        describe(&door);
        /* The cellar is streamed, so the door leads nowhere until it is loaded. */
        if (wild_link_load(&cellar) == WILD_OK && CASTLE_GET_DOOR_LEADS_TO(&door, &door)) {
            describe(&door);
            result = 0;
        }
    }
    wild_unload(&file);
    return result;
}
