/* The Wild loader, for C89 and C++ on the 68000. It reads a .wild file, unpacks and checks it, and then finds objects
   and their attributes where they lie. docs/loader.md has an example, and the entry points for assembly.

   Link wildloader.o, or wildruntime.o to have the wild_dos_ functions too. wild_tables.h has the records and the
   WILD_ constants, and wild_types.h has the contracts of the hooks. */
#ifndef WILD_H
#define WILD_H

#include "wild_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Loading.

   Fill in a WildFile up to its `mode`, with 0 in the members that you do not use. The bytes come from the `read` hook,
   or if that is 0 from `source`. A bare image at `source` is used in place, so it must last until wild_unload. The
   WildFile itself, and its `name`, must always last that long, and the WildFile must not be moved.

   A load ends with WILD_OK or a negative WILD_ERROR_ number. After an error nothing stays allocated. */

/* Loads a whole file, and those of its pieces that are not streamed. Returns WILD_OK or an error. */
long WILD_STACK_ARGS wild_load(WildFile *file);

/* Prepares to load a file in steps, so that a game can go on drawing meanwhile. It reads and allocates nothing. */
void WILD_STACK_ARGS wild_begin(WildFile *file);

/* Does the next step of a load that wild_begin or wild_link_begin has prepared: a step unpacks one chunk, expands one
   mesh or checks the image. The file's `done` and `total` show the progress. Returns WILD_MORE while steps remain, and
   then WILD_OK or an error, which further calls repeat. */
long WILD_STACK_ARGS wild_step(WildFile *file);

/* Frees all that a load took, with all its pieces, whether the load has ended or not. The file's objects and values are
   then no longer valid. Calling it again, or after an error, does no harm. */
void WILD_STACK_ARGS wild_unload(WildFile *file);

/* Streamed pieces.

   A streamed arena of a split scene has a file of its own, which is loaded only on request. Until then, walks and
   searches find an object of WILD_TYPE_LINK in the arena's place. In these functions, `link` is either that object or
   the loaded arena. The piece is read through the hooks of the file that links it. */

/* Loads a piece, unless it is loaded. Returns WILD_OK, the error of the load, or WILD_ERROR_LINK if `link` does not
   stand for a piece. After an error the piece is not loaded, and the rest of the scene is as it was. */
long WILD_STACK_ARGS wild_link_load(const WildObject *link);

/* Prepares to load a piece in steps. Returns the WildFile to pass to wild_step, which the loader owns, or 0 if there is
   no memory or `link` does not stand for a piece. If a step fails, call wild_link_unload. */
WildFile *WILD_STACK_ARGS wild_link_begin(const WildObject *link);

/* Frees a piece, and the pieces within it. Their objects and values are then no longer valid. It does nothing if the
   piece is not loaded. */
void WILD_STACK_ARGS wild_link_unload(const WildObject *link);

/* Finding objects.

   Each of these returns 1 and sets *found, or returns 0 and leaves *found as it was. `found` may be the same record as
   `object`. A WildObject may be copied, and is valid for as long as the file that holds the object is loaded. The
   searches cross loaded pieces as if they were one file. */

/* Finds a loaded file's first object, which in a main file is the Scene. */
long WILD_STACK_ARGS wild_root(const WildFile *file, WildObject *found);

/* Finds an object's first child. */
long WILD_STACK_ARGS wild_child(const WildObject *object, WildObject *found);

/* Finds an object's next brother: the next child of the object that holds it. */
long WILD_STACK_ARGS wild_brother(const WildObject *object, WildObject *found);

/* Finds an object's first friend with this tag, which is a WILD_FRIEND_ number or a game's own. A friend is a
   reference to another object. One that leads into a piece that is not loaded counts as absent. */
long WILD_STACK_ARGS wild_friend(const WildObject *object, WildU32 tag, WildObject *found);

/* Finds the object with this ID, by a hash table. `wildc --header` writes a constant for each ID. */
long WILD_STACK_ARGS wild_find(const WildFile *file, WildU32 id, WildObject *found);

/* Finds an object by its dotted path from below the World, such as "Bay.Sloop.Hull". It compares names, so it is
   slower than wild_find, and misses the objects whose names --strip has removed. */
long WILD_STACK_ARGS wild_path(const WildFile *file, const char *path, WildObject *found);

/* Reading attributes. */

/* Returns the value of an object's attribute, or 0 if it has none with this tag, which is a WILD_ATTR_ number or a
   game's own. Unless `length` is 0, sets *length to the value's bytes, or to 0 if there is no value. The value lies in
   the loaded file, at an even address. Do not change it: equal values share their bytes. */
const void *WILD_STACK_ARGS wild_attribute(const WildObject *object, WildU32 tag, WildU32 *length);

/* AmigaDOS.

   These are ready-made hooks from wilddos.s, which wildloader.o lacks. They work from Kickstart 1.3 on. */

/* Sets the file's hooks to use AmigaDOS and the system's memory, and loads the named file as wild_load does. Only
   `mode` need be set, and the hooks take `user` for themselves. `name` must last until wild_unload. */
long WILD_STACK_ARGS wild_dos_load(WildFile *file, const char *name);

/* Sets only `alloc` and `free`, to use the system's memory. Call it before wild_load for a packed file at `source`. */
void WILD_STACK_ARGS wild_dos_memory(WildFile *file);

/* Writes `bytes` of text to the shell. It does nothing if the program has no shell. */
void WILD_STACK_ARGS wild_dos_print(const char *text, long bytes);

#ifdef __cplusplus
}
#endif
#endif
