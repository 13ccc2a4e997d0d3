; Loads space.wild, and prints the title of each wave. space.i, which wildlink makes from the scene, has the objects'
; IDs and a SPACE_GET_ macro for each field.

	include	wild.i
	include	space.i
	text
	xdef	start
	xref	WildDosLoad,WildDosPrint,WildUnload,WildFind,WildAttribute,WildFriend

start:
	lea	file.l,a0
	lea	name(pc),a1
	bsr.w	WildDosLoad
	bne.s	.failed
	movea.l	a0,a1
	move.l	#SPACE_ID_SPACE_FIRST,d0
	bsr.w	WildFind
	beq.s	.done
.wave:
	movem.l	a0-a1,-(sp)		; a0 and a1 = a wave
	SPACE_GET_WAVE_TITLE		; a0 = the text, d1 = its length
	move.l	d1,d0
	subq.l	#1,d0			; without its NUL
	bsr.w	WildDosPrint
	lea	newline(pc),a0
	moveq	#1,d0
	bsr.w	WildDosPrint
	movem.l	(sp)+,a0-a1
	SPACE_GET_WAVE_NEXT		; sets Z if there is none
	bne.s	.wave
.done:
	lea	file.l,a0
	bsr.w	WildUnload
	moveq	#0,d0
	rts
.failed:
	moveq	#10,d0			; AmigaDOS's return code for an error
	rts

name:
	dc.b	'space.wild',0
newline:
	dc.b	10
	even

	bss
file:
	ds.l	WILD_FILE_SIZEOF/4
