; Whole files for saves and swap records, and memory. wild_engine.h has the contracts.

	include	wild.i
	include	wild_engine.i
	include	os.i
	text
	xdef	wild_dos_write,wild_dos_read,wild_dos_alloc,wild_dos_free
	xref	WildDosCall

NAME_ROOM	equ	128

df_call	macro
	moveq	#_LVO\1,d0
	jsr	WildDosCall.l
	endm

; d5 = the name, a2 = the same with a + after it, d6 and d7 = the data and its bytes, a3 = the process, whose
; requesters are off. Goes to df_end with d4 if the name is too long.
df_begin	macro
	movem.l	d2-d7/a2-a3/a6,-(sp)
	movem.l	40(sp),d5-d7
	lea	-NAME_ROOM(sp),sp
	movea.l	sp,a2
	movea.l	OS_EXEC.w,a6
	suba.l	a1,a1
	os_call	FindTask
	movea.l	d0,a3
	move.l	OS_PR_WINDOWPTR(a3),-(sp)
	moveq	#-1,d0
	move.l	d0,OS_PR_WINDOWPTR(a3)
	movea.l	d5,a0
	movea.l	a2,a1
	moveq	#NAME_ROOM-2,d0
.letter\@:
	move.b	(a0)+,(a1)+
	dbeq	d0,.letter\@
	endm

; The new file is whole before the old one goes, and if it is then all that is left, wild_dos_read finds it.
wild_dos_write:
	df_begin
	bne.s	df_failed
	clr.b	(a1)
	move.b	#'+',-(a1)
	move.l	a2,d1
	move.l	#OS_MODE_NEWFILE,d2
	df_call	Open
	move.l	d0,d4
	beq.s	df_failed
	move.l	d4,d1
	move.l	d6,d2
	move.l	d7,d3
	df_call	Write
	sub.l	d0,d7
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
df_end:
	move.l	(sp)+,OS_PR_WINDOWPTR(a3)
	lea	NAME_ROOM(sp),sp
	move.l	d4,d0
	movem.l	(sp)+,d2-d7/a2-a3/a6
	rts

wild_dos_read:
	df_begin
	bne.s	.read_failed
	clr.b	(a1)
	move.b	#'+',-(a1)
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
	move.l	d0,d4
	move.l	d5,d1
	df_call	Close
	bra.w	df_end
.read_failed:
	moveq	#WILD_ERROR_READ,d4
	bra.w	df_end

wild_dos_alloc:
	move.l	4(sp),d0
	moveq	#0,d1
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	AllocMem
	movea.l	d0,a0
	movea.l	(sp)+,a6
	rts

wild_dos_free:
	movea.l	4(sp),a1
	move.l	8(sp),d0
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	FreeMem
	movea.l	(sp)+,a6
	rts
