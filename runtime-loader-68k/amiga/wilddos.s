; The loader's hooks for AmigaDOS. Position independent, with no variables.

	include	wild.i
	include	os.i
	text
	xdef	WildDosLoad,wild_dos_load,_wild_dos_load,WildDosCall
	xref	WildLoad

wild_dos_load:
_wild_dos_load:
	movem.l	4(sp),a0-a1

; Loads a file with the system's memory. WildUnload frees it.
; In: a0 = WildFile with its mode set, a1 = the file's name. Out: d0 = WILD_OK or an error, with the flags set.
; Changes d1 and a1.
WildDosLoad:
	movem.l	d2/a0,-(sp)
	move.l	a1,d1
	lea	wd_read(pc),a1
	move.l	a1,WILD_FILE_READ(a0)
	lea	wd_alloc(pc),a1
	move.l	a1,WILD_FILE_ALLOC(a0)
	lea	wd_free(pc),a1
	move.l	a1,WILD_FILE_FREE(a0)
	move.l	#OS_MODE_OLDFILE,d2
	moveq	#_LVOOpen,d0
	bsr.s	wd_dos
	movea.l	4(sp),a0
	move.l	d0,WILD_FILE_USER(a0)
	bsr.w	WildLoad
	move.l	d0,d2
	move.l	WILD_FILE_USER(a0),d1
	beq.s	.load_done
	moveq	#_LVOClose,d0
	bsr.s	wd_dos
.load_done:
	move.l	d2,d0
	movem.l	(sp)+,d2/a0
	rts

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

wd_read:
	movem.l	d2-d3,-(sp)
	move.l	d0,d3
	move.l	a1,d2
	moveq	#0,d0
	move.l	a0,d1
	beq.s	.read_done
	moveq	#_LVORead,d0
	bsr.s	wd_dos
.read_done:
	movem.l	(sp)+,d2-d3
	rts

wd_alloc:
	move.l	a6,-(sp)
	subq.l	#WILD_MEMORY_CHIP,d1
	seq	d1
	andi.l	#OS_MEMF_CHIP,d1
	movea.l	OS_EXEC.w,a6
	os_call	AllocMem
	movea.l	(sp)+,a6
	rts

wd_free:
	move.l	a6,-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	FreeMem
	movea.l	(sp)+,a6
	rts

wd_dos_name:
	dc.b	'dos.library',0
	even
