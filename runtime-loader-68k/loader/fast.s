; The unpacker for XPK's method FAST, which is a kind of LZ77. docs/format.md describes the data. Literal bytes run
; forwards from the payload's start, and words run backwards from its end. A word of flags tells whether each of a group
; of 16 items is a literal or a match, and each match has a word of its own.
;
; Whole groups run through code that is unrolled for each flag, so nothing counts the items. Near the end of the output
; or the input, a careful loop takes over, which never passes either. wl_fast is the only routine.
;
;   d0 flags     a0 literals     a1 output     a2 words     a3 match     a4 last start of a group     a5 output's start

FS_ITEMS	equ	16		; the items in a group
FS_LONGEST	equ	18		; the bytes in the longest match
FS_GROUP	equ	FS_ITEMS*FS_LONGEST	; the most bytes that a group gives

; Reads a match's word, which has its distance in the top 12 bits.
; Out: a3 = the bytes to copy, d2 = FS_LONGEST less their number. Changes d1.
fs_word	macro
	move.w	-(a2),d1
	moveq	#15,d2
	and.w	d1,d2
	lsr.w	#4,d1
	movea.l	a1,a3
	suba.w	d1,a3
	endm

; Copies the longest match. A shorter one jumps into the middle.
fs_copy	macro
	rept	FS_LONGEST
	move.b	(a3)+,(a1)+
	endr
	endm

; Starts the match for flag \1, and goes to fs_fail\2 if it is before the output's start. It jumps into its
; fs_end_match, so other code may stand between the two.
fs_match	macro
fs_match\1:
	fs_word
	ifne	WILD_CHECKS
	cmpa.l	a5,a3
	bmi.s	fs_fail\2
	endc
	add.w	d2,d2
	jmp	fs_copy\1(pc,d2.w)
	endm

; Copies the match for flag \1, and then tests flag \2. If that is a match, it runs on into the code that follows.
fs_end_match	macro
fs_copy\1:
	fs_copy
	add.w	d0,d0
	bcc.s	fs_literal\2
	endm

; Copies the literal for flag \1, and then tests flag \2. If that is a literal, it runs on into the code that follows.
fs_literal	macro
fs_literal\1:
	move.b	(a0)+,(a1)+
	add.w	d0,d0
	bcs.s	fs_match\2
	endm

; The code for flags \1 to \3, and on to \4. Their literals lie together, in reach of short branches.
fs_three	macro
	fs_match	\1,\2
	fs_end_match	\1,\2
	fs_match	\2,\2
	fs_literal	\1,\2
	fs_literal	\2,\3
	fs_literal	\3,\4
	bra.w	fs_literal\4
	ifne	WILD_CHECKS
fs_fail\2:
	bra.w	fs_fail
	endc
	fs_end_match	\2,\3
	fs_match	\3,\2
	fs_end_match	\3,\4
	endm

; Unpacks one chunk.
; In:  a0 = payload (even), a2 = its end, a1 = output, a6 = where the output ends
; Out: a1 = a6, or 0 for damaged data
; Changes d0-d3, a0 and a2-a5.
wl_fast:
	ifne	WILD_CHECKS
	move.w	a2,d0
	lsr.b	#1,d0
	bcs.w	fs_fail
	movea.l	a1,a5
	endc
	lea	-FS_GROUP(a6),a4
	bra.w	fs_group

	fs_three	1,2,3,4
	fs_three	4,5,6,7
	fs_three	7,8,9,10
	fs_three	10,11,12,13
	fs_three	13,14,15,16
	fs_match	16,16
fs_literal16:
	move.b	(a0)+,(a1)+
	bra.s	fs_group
	ifne	WILD_CHECKS
fs_fail16:
	bra.s	fs_fail
	endc
fs_copy16:
	fs_copy
; Starts a group: in the unrolled code, if the output and the input both have room for any group.
fs_group:
	cmpa.l	a4,a1
	bpl.s	fs_careful
	ifne	WILD_CHECKS
	lea	8(a0),a3		; 16 literals then end within the chunk header that follows the payload
	cmpa.l	a2,a3
	bhi.s	fs_careful
	endc
	move.w	-(a2),d0
	add.w	d0,d0
	bcs.w	fs_match1
	bra.w	fs_literal1

; Fails if the literals have met the words.
fs_guard	macro
	ifne	WILD_CHECKS
	cmpa.l	a2,a0
	bcc.s	fs_fail
	endc
	endm

; Unpacks a group, and tests for the end of the output after each byte. d3 counts its items.
fs_careful:
	fs_guard
	move.w	-(a2),d0
	moveq	#FS_ITEMS-1,d3
.careful_item:
	fs_guard
	add.w	d0,d0
	bcs.s	.careful_match
	move.b	(a0)+,(a1)+
	bra.s	.careful_next
.careful_match:
	fs_word
	ifne	WILD_CHECKS
	cmpa.l	a5,a3
	bmi.s	fs_fail
	endc
	neg.w	d2
	addi.w	#FS_LONGEST-1,d2
.careful_copy:
	move.b	(a3)+,(a1)+
	cmpa.l	a6,a1
	dbeq	d2,.careful_copy
.careful_next:
	cmpa.l	a6,a1
	dbeq	d3,.careful_item
	bne.s	fs_careful
	rts

	ifne	WILD_CHECKS
fs_fail:
	suba.l	a1,a1
	rts
	endc
