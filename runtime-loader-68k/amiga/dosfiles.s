; Reads and writes whole files through AmigaDOS, for saves and swap records, and gets memory from the system. These are
; C functions, which change only d0, d1, a0 and a1. wild_amiga.h has their contracts.
;
; A file is replaced safely: the data goes to a temporary file, whose name has a + after it, and that is renamed once
; it is whole. If only the temporary file is left, wild_dos_read finds it.

	include	wild.i
	include	wild_engine.i
	include	os.i
	include	c_args.i
	text
	xdef	wild_dos_write,wild_dos_read,wild_dos_alloc,wild_dos_free
	xref	WildDosCall

NAME_ROOM	equ	128		; the bytes on the stack for the temporary name

; Calls the function \1 of dos.library. In: d1-d3 = its arguments. Out: d0. Changes d1, a0 and a1.
df_call	macro
	moveq	#_LVO\1,d0
	jsr	WildDosCall.l
	endm

; Starts a function whose arguments are a name, a buffer and its bytes, and which must leave by df_end. It saves the
; registers, turns the process's requesters off, and copies the name to the stack.
; Out: d5 = the name, d6 = the buffer, d7 = its bytes, a2 = the copy, a1 = just after the copy's NUL, a3 = the process.
; The Z flag is clear if the name is too long.
df_begin	macro
	movem.l	d2-d7/a2-a3/a6,-(sp)
	movem.l	9*4+ARG1(sp),d5-d7	; above the nine saved registers
	lea	-NAME_ROOM(sp),sp
	movea.l	sp,a2
	movea.l	OS_EXEC.w,a6
	suba.l	a1,a1
	os_call	FindTask
	movea.l	d0,a3
	move.l	OS_PR_WINDOWPTR(a3),-(sp)
	moveq	#-1,d0			; as the window for requesters, this means none
	move.l	d0,OS_PR_WINDOWPTR(a3)
	movea.l	d5,a0
	movea.l	a2,a1
	moveq	#NAME_ROOM-2,d0
.letter\@:
	move.b	(a0)+,(a1)+
	dbeq	d0,.letter\@
	endm

; long wild_dos_write(const char *name, const void *data, long bytes)
wild_dos_write:
	df_begin
	bne.s	df_failed
	clr.b	(a1)
	move.b	#'+',-(a1)		; a2 = the temporary name
	move.l	a2,d1
	move.l	#OS_MODE_NEWFILE,d2
	df_call	Open
	move.l	d0,d4
	beq.s	df_failed
	move.l	d4,d1
	move.l	d6,d2
	move.l	d7,d3
	df_call	Write
	sub.l	d0,d7			; the bytes that were not written
	move.l	d4,d1
	df_call	Close
	move.l	a2,d1
	tst.l	d7
	bne.s	.write_undo
	move.l	d5,d1
	df_call	DeleteFile
	move.l	a2,d1
	move.l	d5,d2
	df_call	Rename
	moveq	#WILD_OK,d4
	tst.l	d0
	bne.s	df_end
	bra.s	df_failed
.write_undo:
	df_call	DeleteFile
df_failed:
	moveq	#WILD_ERROR_STORE,d4
; Undoes df_begin, and returns d4.
df_end:
	move.l	(sp)+,OS_PR_WINDOWPTR(a3)
	lea	NAME_ROOM(sp),sp
	move.l	d4,d0
	movem.l	(sp)+,d2-d7/a2-a3/a6
	rts

; long wild_dos_read(const char *name, void *buffer, long room)
wild_dos_read:
	df_begin
	bne.s	.read_failed
	clr.b	(a1)
	move.b	#'+',-(a1)		; a2 = the temporary name
	move.l	d5,d1
	move.l	#OS_MODE_OLDFILE,d2
	df_call	Open
	move.l	d0,d5
	bne.s	.read_open
	move.l	a2,d1
	df_call	Open
	move.l	d0,d5
	beq.s	.read_failed
.read_open:
	move.l	d5,d1
	move.l	d6,d2
	move.l	d7,d3
	df_call	Read
	move.l	d0,d4			; the bytes, or -1, which is WILD_ERROR_READ
	move.l	d5,d1
	df_call	Close
	bra.w	df_end
.read_failed:
	moveq	#WILD_ERROR_READ,d4
	bra.w	df_end

; void *wild_dos_alloc(long bytes)
wild_dos_alloc:
	move.l	ARG1(sp),d0
	moveq	#0,d1			; any kind of memory
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	AllocMem
	movea.l	d0,a0
	movea.l	(sp)+,a6
	rts

; void wild_dos_free(void *block, long bytes)
wild_dos_free:
	movea.l	ARG1(sp),a1
	move.l	ARG2(sp),d0
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	FreeMem
	movea.l	(sp)+,a6
	rts
