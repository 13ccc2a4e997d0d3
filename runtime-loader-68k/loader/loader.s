; The whole loader, to include after wild.i and the three switches of wildloader.s. It is position independent, with no
; system calls and no variables of its own. It needs 600 bytes of stack, and 80 more for each level of pieces.
; docs/format.md describes the files that it reads.
;
;   load.s     wl_  The steps of a load, and its errors. Start reading there.
;   xpk.s      xp_  The XPK container, a chunk at a time.
;   memory.s   wl_  Reading and allocating, through the caller's hooks.
;   check.s    ck_  Finding the image's chunks, and checking its objects.
;   walk.s     wk_  Finding objects and attributes in a loaded image.
;   links.s    lk_  The pieces of a split scene.
;   c_entry.s  ce_  The entry points for C.
;   expand.s   ex_  Expanding compact meshes, with plane.s (pl_) for their faces' planes.
;   nuke.s     nk_  The NUKE unpacker.
;   fast.s     fs_  The FAST unpacker.
;
; A public routine, whose name starts with Wild, changes only d0, d1, a0 and a1. In a routine's contract, "with the
; flags set" means that the condition codes are those of testing d0.

; How far around a packed chunk's payload, and past its output, an unpacker may stray on damaged data
; before it stops. The loader's buffers include these bytes.
WL_BEFORE	equ	40
WL_OVERRUN	equ	176
; Only packed files are compact, so a loader with no unpacker needs no expand.s.
WL_EXPANDS	equ	WILD_NUKE!WILD_FAST

; A file's link block has one of these entries for each piece that the file links.
LK_FILE		equ	0		; the piece's WildFile, or 0
LK_HEAD		equ	4		; the Link object that stands for the piece, or 0
LK_NAME		equ	8		; the name of the piece's file
LK_HASH		equ	12		; the hash that the piece's header must have
LK_SIZEOF	equ	16

; The loader's record of a block that it has allocated: the address, which is 0 if there is no block, and the size.
WL_BLOCK_BYTES	equ	4
WL_BLOCK_SIZEOF	equ	8

; In the object stream, a word of command stands before each WildHead. Each entry of a list starts with a long tag.
WL_COMMAND_SIZEOF	equ	2
WL_TAG_SIZEOF	equ	4

; The bits of an attribute's offset that choose its bank.
WL_MAIN_BIT	equ	30
WL_CHIP_BIT	equ	31

; Stops the assembly unless the expressions \1 and \2 are equal.
wl_assert	macro
	ifne	(\1)-(\2)
	fail	1
	endc
	endm

; The layouts that the code relies on, where it reads members in order or scales a number by a shift.
	wl_assert	WILD_MAIN_OFFSET,$40000000
	wl_assert	WILD_CHIP_OFFSET,$80000000
	wl_assert	WILD_CHUNK_KEY,0
	wl_assert	WILD_CHUNK_SIZE,WILD_CHUNK_KEY+4
	wl_assert	WILD_CHUNK_DATA,WILD_CHUNK_SIZE+4
	wl_assert	WILD_CHUNK_CHILDS,WILD_CHUNK_DATA+4
	wl_assert	WILD_CHUNK_SIZEOF,WILD_CHUNK_CHILDS+4
	wl_assert	WILD_HEADER_FLAGS,WILD_HEADER_VERSION+2
	wl_assert	WILD_HEAD_TYPE,0
	wl_assert	WILD_ATTRIBUTE_OFFSET,WL_TAG_SIZEOF
	wl_assert	WILD_ATTRIBUTE_LENGTH,WILD_ATTRIBUTE_OFFSET+4
	wl_assert	WILD_ATTRIBUTE_SIZEOF-WL_TAG_SIZEOF,WILD_HEAD_SIZEOF
	wl_assert	WILD_FRIEND_DISTANCE,WL_TAG_SIZEOF
	wl_assert	WILD_FRIEND_SIZEOF,WILD_FRIEND_DISTANCE+4
	wl_assert	WILD_IMPORT_TAG,0
	wl_assert	WILD_IMPORT_SIZEOF,WILD_IMPORT_ID+4
	wl_assert	WILD_FILE_STREAM_SIZE,WILD_FILE_STREAM+4
	wl_assert	WILD_FILE_BANK_SIZE,WILD_FILE_BANK+4
	wl_assert	WILD_FILE_INDEX_SIZE,WILD_FILE_INDEX+4
	wl_assert	WILD_FILE_CHIP_SIZE,WILD_FILE_CHIP+4
	wl_assert	WILD_OBJECT_HEAD,0
	wl_assert	WILD_OBJECT_FILE,WILD_OBJECT_HEAD+4
	wl_assert	LK_SIZEOF,16

; Branches to \2 on condition \1, unless the checks are switched off.
wl_check	macro
	ifne	WILD_CHECKS
	b\1.w	\2
	endc
	endm

	include	load.s
	include	xpk.s
	include	memory.s
	include	check.s
	include	walk.s
	include	links.s
	include	c_entry.s
	ifne	WL_EXPANDS
	include	expand.s
	include	plane.s
	endc
	ifne	WILD_NUKE
	include	nuke.s
	endc
	ifne	WILD_FAST
	include	fast.s
	endc
