; wildwalk [FILE]: loads a scene (by default scene.wild) and prints a line for each object: its ID, then its name or
; type, indented by its depth. It loads each streamed arena as it comes to it. A bad file gets a message and return code 10.
;
;   a3 the end of the line so far     a5 the variables

	include	wild.i
	text
	xdef	start
	xref	WildDosLoad,WildDosPrint,WildLinkLoad,WildFind,WildUnload,WildRoot,WildChild,WildBrother,WildAttribute

WW_TEXT		equ	256		; the longest text that is taken
WW_FILE		equ	0
WW_NAME		equ	WW_FILE+WILD_FILE_SIZEOF
WW_LINE		equ	WW_NAME+WW_TEXT+2
WW_SIZEOF	equ	WW_LINE+2*WW_TEXT
WW_FAILED	equ	10

start:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	-WW_SIZEOF(sp),sp
	movea.l	sp,a5
	bsr.w	ww_argument
	lea	WW_FILE(a5),a0
	clr.l	WILD_FILE_MODE(a0)
	lea	WW_NAME(a5),a1
	bsr.w	WildDosLoad
	bne.s	ww_failed
	movea.l	a0,a1
	bsr.w	WildRoot
	moveq	#0,d7
	bsr.s	ww_brothers
	moveq	#0,d2
ww_exit:
	lea	WW_FILE(a5),a0
	bsr.w	WildUnload
	move.l	d2,d0
	lea	WW_SIZEOF(a5),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

ww_failed:
	move.w	d0,d2
	lea	WW_LINE(a5),a3
	lea	WW_NAME(a5),a0
	bsr.w	ww_text
	move.b	#':',(a3)+
	move.b	#32,(a3)+
	lea	ww_messages(pc),a0
	not.w	d2
	bsr.w	ww_nth_text
	bsr.w	ww_print
	moveq	#WW_FAILED,d2
	bra.s	ww_exit

; Prints an object (a0 and a1), its later brothers and all that they hold. d7 = their depth.
ww_brothers:
	cmpi.l	#WILD_TYPE_LINK,(a0)
	bne.s	.brothers_loaded
	move.l	WILD_HEAD_ID(a0),d2
	bsr.w	WildLinkLoad
	bne.s	ww_failed
	lea	WW_FILE(a5),a1
	move.l	d2,d0
	bsr.w	WildFind
.brothers_loaded:
	movem.l	a0-a1,-(sp)
	bsr.s	ww_object
	movem.l	(sp),a0-a1
	bsr.w	WildChild
	beq.s	.brothers_next
	addq.w	#1,d7
	bsr.s	ww_brothers
	subq.w	#1,d7
.brothers_next:
	movem.l	(sp)+,a0-a1
	bsr.w	WildBrother
	bne.s	ww_brothers
	rts

ww_object:
	lea	WW_LINE(a5),a3
	move.l	WILD_HEAD_ID(a0),d1
	moveq	#7,d2
.object_digit:
	rol.l	#4,d1
	moveq	#15,d0
	and.w	d1,d0
	move.b	ww_digits(pc,d0.w),(a3)+
	dbra	d2,.object_digit
	move.w	d7,d0
	add.w	d0,d0
.object_indent:
	move.b	#32,(a3)+
	dbra	d0,.object_indent
	move.l	(a0),d2
	move.l	#WILD_ATTR_NAME,d0
	bsr.w	WildAttribute
	bne.s	.object_named
	moveq	#WILD_TYPE_SHELL,d0
	cmp.l	d0,d2
	bhi.s	ww_print
	lea	ww_types(pc),a0
	bsr.s	ww_nth_text
	bra.s	ww_print
.object_named:
	bsr.s	ww_text
	bra.s	ww_print

ww_digits:
	dc.b	'0123456789ABCDEF'
	even

; Adds text number d2 of the list at a0 to the line.
ww_skip_text:
	tst.b	(a0)+
	bne.s	ww_skip_text
ww_nth_text:
	dbra	d2,ww_skip_text

; Adds the text at a0 to the line, with a space for each control character.
ww_text:
	move.w	#WW_TEXT-1,d1
.text_letter:
	move.b	(a0)+,d0
	beq.s	.text_done
	cmpi.b	#32,d0
	bcc.s	.text_shown
	moveq	#32,d0
.text_shown:
	move.b	d0,(a3)+
	dbra	d1,.text_letter
.text_done:
	rts

ww_print:
	move.b	#10,(a3)+
	lea	WW_LINE(a5),a0
	move.l	a3,d0
	sub.l	a0,d0
	bra.w	WildDosPrint

; Sets WW_NAME from the command line (a0, d0 bytes), without the spaces or quotes around it.
ww_argument:
	lea	0(a0,d0.l),a1
.argument_end:
	cmpa.l	a0,a1
	beq.s	.argument_default
	cmpi.b	#32,-(a1)
	bls.s	.argument_end
.argument_start:
	cmpi.b	#32,(a0)+
	bls.s	.argument_start
	cmpi.b	#34,-(a0)
	bne.s	.argument_cut
	addq.l	#1,a0
	cmpi.b	#34,(a1)
	bne.s	.argument_cut
	subq.l	#1,a1
.argument_cut:
	suba.l	a0,a1
	bra.s	.argument_copy
.argument_default:
	lea	ww_default(pc),a0
	movea.w	#WW_TEXT,a1
.argument_copy:
	lea	WW_NAME(a5),a3
	bsr.s	ww_text
	lea	WW_NAME+1(a5),a0
	adda.l	a0,a1
	cmpa.l	a1,a3
	bls.s	.argument_done
	movea.l	a1,a3
.argument_done:
	clr.b	(a3)
	rts

ww_default:
	dc.b	'scene.wild',0
; By type number, for the objects that have no name.
ww_types:
	dc.b	0,'Scene',0,'World',0,0,0,0,0,0,0,0,0,0,'Nebula',0,'Wire',0,'Shell',0
	even
ww_messages:
	wild_messages
