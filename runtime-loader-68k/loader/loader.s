; The whole loader, to include after wild.i and the three switches of wildloader.s.
; Position independent, with no OS calls and no variables of its own. It needs 600 bytes of stack, and 80 more
; for each level of pieces.

; How far around a packed chunk's payload, and past its output, an unpacker may stray on damaged data
; before it stops. The loader's buffers include these bytes.
WL_BEFORE	equ	40
WL_OVERRUN	equ	176
; Only packed files are compact.
WL_EXPANDS	equ	WILD_NUKE!WILD_FAST

; An entry of a file's link block.
LK_FILE		equ	0		; its piece, or 0
LK_HEAD		equ	4		; its Link object, or 0
LK_NAME		equ	8
LK_HASH		equ	12
LK_SIZEOF	equ	16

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
