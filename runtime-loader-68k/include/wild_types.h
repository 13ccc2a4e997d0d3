/* The integer types and hook types that the records of wild_tables.h are made of. Include wild.h, not this file. */
#ifndef WILD_TYPES_H
#define WILD_TYPES_H

/* Every function and hook of Wild takes its arguments on the stack. If your compiler passes them in registers, define
   this as its keyword for stack arguments before you include a header of Wild. */
#ifndef WILD_STACK_ARGS
#define WILD_STACK_ARGS
#endif

typedef unsigned char WildU8;
typedef unsigned short WildU16;
typedef short WildS16;
#ifdef __LP64__ /* The engine also runs on the host, where a long may have 64 bits. */
typedef unsigned WildU32;
typedef int WildS32;
#else
typedef unsigned long WildU32;
typedef long WildS32;
#endif

/* The loader's hooks.

   The loader makes no system calls: it gets bytes and memory through these members of a WildFile. Each hook is passed
   the file's `user` pointer. */

struct WildFile;

/* Puts up to `bytes` of the file's next bytes in `buffer`. Returns how many it gave, which may be fewer than were asked
   for, or 0 or less for an error. The loader reads from start to end, and never seeks. */
typedef long (WILD_STACK_ARGS *WildReadHook)(void *user, void *buffer, long bytes);

/* Returns a block of `bytes` at an even address, or 0 if there is no memory. `kind` is a WILD_MEMORY_ number. */
typedef void *(WILD_STACK_ARGS *WildAllocHook)(void *user, long kind, long bytes);

/* Takes back a block that the alloc hook gave. `bytes` is the size that was asked for. */
typedef void (WILD_STACK_ARGS *WildFreeHook)(void *user, void *block, long bytes);

/* Opens or closes the file that `file->name` names. The open hook returns 0 if it cannot, and may set the file's
   `user`, `read` or `source`. The close hook's result is ignored. One file is closed before the next is opened. */
typedef long (WILD_STACK_ARGS *WildFileHook)(void *user, struct WildFile *file);

#endif
