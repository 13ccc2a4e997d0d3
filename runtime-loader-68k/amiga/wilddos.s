; The loader's hooks for AmigaDOS. The code is position independent and has no variables: a file's handle is kept in
; its WildFile's user pointer, and dos.library is opened for each call. The labels in small letters that start with
; wild_ are the entry points for C, which wild.h declares. Each moves its arguments to registers, and runs on.

	include	wild.i
	include	os.i
	text
	xdef	WildDosLoad,wild_dos_load,_wild_dos_load,WildDosPrint,wild_dos_print,_wild_dos_print
	xdef	WildDosMemory,wild_dos_memory,_wild_dos_memory,WildDosCall
	xref	WildLoad

; The offsets of a C function's arguments.
WD_FIRST	equ	4
WD_SECOND	equ	8

; Sets the hook \2 of the WildFile a0 to the routine \1. Changes a1.
wd_hook	macro
	lea	\1(pc),a1
	move.l	a1,WILD_FILE_\2(a0)
	endm

wild_dos_load:
_wild_dos_load:
	movem.l	WD_FIRST(sp),a0-a1

; Loads a file with the system's memory. WildUnload frees it.
; In: a0 = WildFile with its mode set, a1 = the file's name, which must last. Out: d0 = WILD_OK or an error, with the
; flags set. Changes d1 and a1.
WildDosLoad:
	move.l	a1,WILD_FILE_NAME(a0)
	wd_hook	wd_read,READ
	bsr.s	wd_memory
	wd_hook	wd_open,OPEN
	wd_hook	wd_close,CLOSE
	bra.w	WildLoad

wild_dos_memory:
_wild_dos_memory:
	movea.l	WD_FIRST(sp),a0

; Sets only the hooks for memory. In: a0 = WildFile. Changes a1.
WildDosMemory:
wd_memory:
	wd_hook	wd_alloc,ALLOC
	wd_hook	wd_free,FREE
	rts

wild_dos_print:
_wild_dos_print:
	movea.l	WD_FIRST(sp),a0
	move.l	WD_SECOND(sp),d0

; Writes text to the shell, if there is one. In: a0 = the text, d0 = its bytes. Changes d0, d1, a0 and a1.
WildDosPrint:
	movem.l	d2-d3,-(sp)
	move.l	a0,d2
	move.l	d0,d3
	moveq	#_LVOOutput,d0
	bsr.s	wd_dos
	move.l	d0,d1
	beq.s	wd_done
	moveq	#_LVOWrite,d0
	bra.s	wd_last_call

; The open hook. In: a1 = WildFile. Out: d0 and the file's user pointer = the handle, or 0. Changes d1 and a0.
wd_open:
	movem.l	d2/a1,-(sp)
	move.l	WILD_FILE_NAME(a1),d1
	move.l	#OS_MODE_OLDFILE,d2
	moveq	#_LVOOpen,d0
	bsr.s	wd_dos
	movem.l	(sp)+,d2/a1
	move.l	d0,WILD_FILE_USER(a1)
	rts

; The read hook. In: a0 = the handle, a1 = buffer, d0 = bytes. Out: d0 = the bytes read, or -1. Changes d1, a0 and a1.
wd_read:
	movem.l	d2-d3,-(sp)
	move.l	d0,d3
	move.l	a1,d2
	move.l	a0,d1
	moveq	#_LVORead,d0
wd_last_call:
	bsr.s	wd_dos
wd_done:
	movem.l	(sp)+,d2-d3
	rts

; The close hook, which runs on into WildDosCall. In: a0 = the handle. Changes d0, d1, a0 and a1.
wd_close:
	move.l	a0,d1
	moveq	#_LVOClose,d0

; Calls dos.library. In: d0 = the call's offset, d1-d3 = its arguments. Out: d0. Changes d1, a0 and a1.
WildDosCall:
wd_dos:
	movem.l	d0-d1/a6,-(sp)
	movea.l	OS_EXEC.w,a6
	lea	wd_dos_name(pc),a1
	os_call	OldOpenLibrary
	movea.l	d0,a6
	movem.l	(sp)+,d0-d1
	jsr	0(a6,d0.w)
	move.l	d0,-(sp)
	movea.l	a6,a1
	movea.l	OS_EXEC.w,a6
	os_call	CloseLibrary
	movem.l	(sp)+,d0/a6
	rts

; The alloc hook. In: d0 = bytes, d1 = a WILD_MEMORY_ kind. Out: d0 = the block, or 0. Changes d1, a0 and a1.
wd_alloc:
	move.l	a6,-(sp)
	subq.l	#WILD_MEMORY_CHIP,d1
	seq	d1
	andi.l	#OS_MEMF_CHIP,d1	; chip memory if that is the kind, and otherwise any
	movea.l	OS_EXEC.w,a6
	os_call	AllocMem
	movea.l	(sp)+,a6
	rts

; The free hook. In: a1 = the block, d0 = its bytes. Changes d0, d1, a0 and a1.
wd_free:
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	FreeMem
	movea.l	(sp)+,a6
	rts

wd_dos_name:
	dc.b	'dos.library',0
	even
