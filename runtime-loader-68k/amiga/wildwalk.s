; wildwalk [FILE]: loads a scene (by default scene.wild) and prints a line for each object: its ID, and then its name or
; its type, indented by its depth. It walks the tree depth first, and loads each streamed arena as it comes to it. A bad
; file gets a message and the return code 10.
;
; Throughout, a5 points to the variables, and a3 is the end of the line so far.

	include	wild.i
	text
	xdef	start
	xref	WildDosLoad,WildDosPrint,WildLinkLoad,WildFind,WildUnload,WildRoot,WildChild,WildBrother,WildAttribute

WW_TEXT		equ	256		; the most bytes that are taken of any text
WW_FAILED	equ	10		; AmigaDOS's return code for an error
WW_NEWLINE	equ	10
WW_SPACE	equ	32
WW_QUOTE	equ	34

; The variables, which are on the stack.
WW_FILE		equ	0		; the WildFile
WW_NAME		equ	WW_FILE+WILD_FILE_SIZEOF	; the file's name
WW_LINE		equ	WW_NAME+WW_TEXT+2	; the line that is being made
WW_SIZEOF	equ	WW_LINE+2*WW_TEXT

; In: a0 = the command line, d0 = its bytes. Out: d0 = the return code.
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
; Ends the program with the return code d2, from any depth of calls.
ww_exit:
	lea	WW_FILE(a5),a0
	bsr.w	WildUnload
	move.l	d2,d0
	lea	WW_SIZEOF(a5),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; Prints the file's name and the message of the error d0, and ends the program.
ww_failed:
	move.w	d0,d2
	lea	WW_LINE(a5),a3
	lea	WW_NAME(a5),a0
	bsr.w	ww_text
	move.b	#':',(a3)+
	move.b	#WW_SPACE,(a3)+
	lea	ww_messages(pc),a0
	not.w	d2			; the error -1 has message 0
	bsr.w	ww_nth_text
	bsr.w	ww_print
	moveq	#WW_FAILED,d2
	bra.s	ww_exit

; Prints an object, its later brothers and all that they hold.
; In: a0 = the object's head, a1 = its WildFile, d7 = its depth. Changes d0-d2, a0, a1 and a3.
ww_brothers:
	cmpi.l	#WILD_TYPE_LINK,(a0)
	bne.s	.brothers_loaded
	move.l	WILD_HEAD_ID(a0),d2
	bsr.w	WildLinkLoad
	bne.s	ww_failed		; a load gives zero for success, while a search gives zero for none
	lea	WW_FILE(a5),a1
	move.l	d2,d0
	bsr.w	WildFind		; the arena has the ID of its link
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

; Prints an object's line. In: a0 and a1 = the object as above, d7 = its depth. Changes d0-d2, a0, a1 and a3.
ww_object:
	lea	WW_LINE(a5),a3
	move.l	WILD_HEAD_ID(a0),d1
	moveq	#8-1,d2			; the ID has eight hexadecimal digits
.object_digit:
	rol.l	#4,d1
	moveq	#15,d0
	and.w	d1,d0
	move.b	ww_digits(pc,d0.w),(a3)+
	dbra	d2,.object_digit
	move.w	d7,d0
	add.w	d0,d0
.object_indent:
	move.b	#WW_SPACE,(a3)+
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

; ww_nth_text adds one of a list of texts to the line, by running on into ww_text.
; In: a0 = the list, d2.w = the text's number, from 0. Changes d0-d2 and a0.
ww_skip_text:
	tst.b	(a0)+
	bne.s	ww_skip_text
ww_nth_text:
	dbra	d2,ww_skip_text

; Adds a text to the line, with a space for each control character.
; In: a0 = the text, which ends in NUL. Out: a3 is after it. Changes d0, d1 and a0.
ww_text:
	move.w	#WW_TEXT-1,d1
.text_letter:
	move.b	(a0)+,d0
	beq.s	.text_done
	cmpi.b	#WW_SPACE,d0
	bcc.s	.text_shown
	moveq	#WW_SPACE,d0
.text_shown:
	move.b	d0,(a3)+
	dbra	d1,.text_letter
.text_done:
	rts

; Ends the line, and prints it. Changes d0, d1, a0, a1 and a3.
ww_print:
	move.b	#WW_NEWLINE,(a3)+
	lea	WW_LINE(a5),a0
	move.l	a3,d0
	sub.l	a0,d0
	bra.w	WildDosPrint

; Sets WW_NAME from the command line, without the spaces or quotes around it.
; In: a0 = the command line, d0 = its bytes. Changes d0, d1, a0, a1 and a3.
ww_argument:
	lea	0(a0,d0.l),a1
.argument_end:
	cmpa.l	a0,a1			; a1 goes back to the last character that is not white space
	beq.s	.argument_default
	cmpi.b	#WW_SPACE,-(a1)
	bls.s	.argument_end
.argument_start:
	cmpi.b	#WW_SPACE,(a0)+
	bls.s	.argument_start
	cmpi.b	#WW_QUOTE,-(a0)
	bne.s	.argument_cut
	addq.l	#1,a0
	cmpi.b	#WW_QUOTE,(a1)
	bne.s	.argument_cut
	subq.l	#1,a1
.argument_cut:
	suba.l	a0,a1			; a1 = the name's length, less 1
	bra.s	.argument_copy
.argument_default:
	lea	ww_default(pc),a0
	movea.w	#WW_TEXT,a1		; a length so large that nothing is cut off
.argument_copy:
	lea	WW_NAME(a5),a3
	bsr.s	ww_text
	lea	WW_NAME+1(a5),a0	; cuts the copy to that length
	adda.l	a0,a1
	cmpa.l	a1,a3
	bls.s	.argument_done
	movea.l	a1,a3
.argument_done:
	clr.b	(a3)
	rts

ww_default:
	dc.b	'scene.wild',0
; The names of the types, by their numbers, for the objects that have no name of their own.
ww_types:
	dc.b	0,'Scene',0,'World',0,0,0,0,0,0,0,0,0,0,'Nebula',0,'Wire',0,'Shell',0
	even
ww_messages:
	wild_messages
