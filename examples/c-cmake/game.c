/* Reads a game's own objects from a split scene, with the loader alone. It prints a door in the castle's hall, loads
   the cellar that the door leads to, and prints the door at the other end. */
#include <wild.h>

/* wildlink writes this header. It has the objects' IDs, and a macro to read each field of the types in types.xml. */
#include "castle.h"

/* AmigaDOS's return codes. */
enum { RETURN_OK = 0, RETURN_ERROR = 10 };

static WildFile file;

static void print(const char *text)
{
    long length = 0;

    while (text[length] != 0)
        ++length;
    wild_dos_print(text, length);
}

static void describe_door(const WildObject *door)
{
    print(CASTLE_GET_DOOR_LABEL(door));
    if (CASTLE_GET_DOOR_KEY(door) != 0)
        print(", locked\n");
    else
        print(", open\n");
}

/* Describes the trapdoor and the door that it leads to. Returns the program's return code. */
static long follow_trapdoor(void)
{
    WildObject trapdoor, cellar, other_end;

    if (!wild_find(&file, CASTLE_ID_HALL_TRAPDOOR, &trapdoor))
        return RETURN_ERROR;
    if (!wild_find(&file, CASTLE_ID_CELLAR, &cellar))
        return RETURN_ERROR;
    describe_door(&trapdoor);

    /* The cellar is streamed, so the trapdoor leads nowhere until the cellar is loaded. */
    if (wild_link_load(&cellar) != WILD_OK)
        return RETURN_ERROR;
    if (!CASTLE_GET_DOOR_LEADS_TO(&trapdoor, &other_end))
        return RETURN_ERROR;
    describe_door(&other_end);
    return RETURN_OK;
}

/* The program starts here. There is no C library, and so no main. */
long start(void)
{
    long result;

    if (wild_dos_load(&file, "castle.wild") != WILD_OK)
        return RETURN_ERROR;
    result = follow_trapdoor();
    wild_unload(&file);
    return result;
}
