; The NUKE unpacker.
;
; Flags and pairs sit inverted in a register, with a 1 behind them that leaves it zero when they run out, so one
; branch tests for the common case. A long of nibbles is spread over the stack, each times 16, on top of
; NK_NO_NIBBLE. A popped nibble is then the offset of its class in nk_classes, and running out costs no test.
; (movep would be as quick, but the 68060 lacks it.)
;
;   d0 flags       d1 pairs       d2 $f0f0f0f0   d3 distance bits   d4 how many are unread   d5 nibble
;   a0 control     a1 output      a2 literals    a3 output's start  a4 match                 a5 nk_classes

NK_NO_NIBBLE	equ	12

; The control units must stay below the literals. Reads are at most a long, and at most 37 literals go by
; between two of them.
nk_guard	macro
	ifne	WILD_CHECKS
	cmpa.l	a2,a0
	bcc.\1	nk_fail
	endc
	endm

; Refills d0 or d1 and leaves its first bit in C. The 1 that ran out is still in X.
nk_refill	macro
	nk_guard	w
	move.w	(a0)+,\1
	not.w	\1
	addx.w	\1,\1
	endm

; Stops once the output is complete. Between two of these tests at most WL_OVERRUN bytes are written.
nk_stop	macro
	cmpa.l	a6,a1
	bcc.\1	nk_done
	endm

; Pushes the next long's nibbles, but for the first, which goes to d5. A popped byte is a word's high byte.
nk_nibbles	macro
	move.w	#NK_NO_NIBBLE<<8,-(sp)
	nk_stop	w
	nk_guard	w
	move.l	(a0)+,d6
	swap	d6
	move.l	d6,d7
	lsl.l	#4,d7
	and.l	d2,d6
	and.l	d2,d7
	move.w	d6,-(sp)
	move.w	d7,-(sp)
	move.b	d6,-(sp)
	move.b	d7,-(sp)
	swap	d6
	swap	d7
	move.w	d6,-(sp)
	move.w	d7,-(sp)
	move.b	d6,-(sp)
	move.b	d7,d5
	endm

nk_match	macro
	move.b	(sp)+,d5
	jmp	0(a5,d5.w)
	endm

; What follows every match. \1 is the size of the branch.
nk_next	macro
	add.w	d0,d0
	bls.\1	nk_no_match
	nk_match
	endm

nk_more_bits	macro
	nk_guard	\1
	swap	d3
	move.w	(a0)+,d3
	sub.b	d2,d4			; 16 more
	endm

; Takes the distance bits that the mask d6 covers and moves a4 back by them.
nk_distance	macro
	move.l	d3,d7
	lsr.l	d4,d7
	and.w	d6,d7
	suba.w	d7,a4
	ifne	WILD_CHECKS
	cmpa.l	a3,a4
	bmi.\1	nk_fail
	endc
	endm

nk_copy	macro
	rept	\1
	move.b	(a4)+,(a1)+
	endr
	endm

; The start of a class: \1 distance bits above the base \2. Leaves C set if the bits are not all there.
nk_class	macro
	iflt	\1-8
	moveq	#(1<<\1)-1,d6
	else
	move.w	#(1<<\1)-1,d6
	endc
	ifeq	\2
	movea.l	a1,a4
	else
	lea	-\2(a1),a4
	endc
	ifle	\1-8
	subq.b	#\1,d4
	else
	subi.b	#\1,d4
	endc
	endm

; Fills a class up to its 16 bytes.
nk_pad	macro
	rept	(-(*-nk_classes)&15)/2
	nop
	endr
	endm

nk_short_class	macro
	nk_class	\1,\2
	bra.w	\3
	nk_pad
	endm

nk_long_class	macro
	nk_class	\1,\2
	bcs.s	nk_long_bits
	bra.s	nk_long
	nk_pad
	endm

; In:  a0 = payload (even), a2 = its end, a1 = output, a6 = where the output ends
; Out: a1 = where the output stopped (a6 for a whole, sound chunk), or 0 for damaged data
; Changes d0-d7, a0 and a2-a5.
wl_nuke:
	movea.l	a1,a3
	lea	nk_classes(pc),a5
	move.w	#$8000,d0
	move.w	d0,d1
	move.l	#$f0f0f0f0,d2
	moveq	#0,d4
	moveq	#0,d5
	move.w	#NK_NO_NIBBLE<<8,-(sp)
	nk_next	w

nk_class_nibbles:
	nk_nibbles
	jmp	0(a5,d5.w)

nk_classes:
	nk_class	4,0
	bra.w	nk_two
	nop
	bra.w	nk_class_nibbles	; at NK_NO_NIBBLE
	nk_short_class	6,16,nk_two
	nk_short_class	8,80,nk_two
	nk_short_class	9,336,nk_two
	nk_short_class	4,0,nk_three
	nk_short_class	7,16,nk_three
	nk_short_class	9,144,nk_three
	nk_short_class	11,656,nk_three
	nk_short_class	13,2704,nk_three
	nk_short_class	14,10896,nk_three
	nk_long_class	5,0
	nk_long_class	7,32
	nk_long_class	9,160
	nk_long_class	11,672
	nk_long_class	13,2720
	nk_class	14,10912
	bcc.s	nk_long

nk_long_bits:
	nk_more_bits	s
nk_long:
	nk_distance	s
	nk_copy	4
	add.w	d1,d1
	bcs.s	nk_six
nk_four:
	add.w	d1,d1
	bcc.s	.four_done
	nk_copy	1
.four_done:
	nk_next	s

	ifne	WILD_CHECKS
nk_fail:
	suba.l	a1,a1
	endc
nk_done:
	cmpi.b	#NK_NO_NIBBLE,(sp)+
	bne.s	nk_done
	rts

nk_length_pairs:
	nk_stop	s
	nk_refill	d1
	bcc.s	nk_four
nk_six:
	beq.s	nk_length_pairs
	nk_copy	2
	add.w	d1,d1
	bcc.s	nk_longer_done
nk_longer:
	move.b	(sp)+,d5
nk_longer_nibble:
	lsr.b	#3,d5			; twice the nibble; NK_NO_NIBBLE sets C
	bls.s	nk_longest_link
	jmp	nk_fifteen-2(pc,d5.w)
nk_longest_link:
	bra.w	nk_longest
nk_fifteen:
	nk_copy	15
nk_longer_done:
	nk_next	s

nk_flags:
	nk_refill	d0
	bcc.s	nk_class_next
nk_no_match:
	beq.s	nk_flags
	add.w	d0,d0
	bls.s	nk_run
nk_last_literal:
	move.b	-(a2),(a1)+
nk_literals_done:
	cmpa.l	a6,a1
	bcc.s	nk_done_link
nk_class_next:
	nk_match
nk_done_link:
	bra.w	nk_done

nk_three:
	bcc.s	.three_bits
	nk_more_bits	w
.three_bits:
	nk_distance	w
	nk_copy	1
nk_last_two:
	nk_copy	2
	nk_next	s

nk_run_flags:
	nk_refill	d0
	bcc.s	nk_last_literal
nk_run:
	beq.s	nk_run_flags
nk_run_more:
	move.b	-(a2),(a1)+
	move.b	-(a2),(a1)+
	add.w	d1,d1
	bcc.s	nk_run_short
nk_run_long:
	beq.s	nk_run_pairs
	move.b	-(a2),(a1)+
	add.w	d1,d1
	bcs.s	nk_run_more
	bra.s	nk_last_literal
nk_run_pairs:
	nk_stop	w
	nk_refill	d1
	bcs.s	nk_run_long
nk_run_short:
	add.w	d1,d1
	bcc.w	nk_literals_done
	bra.w	nk_last_literal

nk_two:
	bcc.s	.two_bits
	nk_more_bits	w
.two_bits:
	nk_distance	w
	bra.w	nk_last_two

nk_longest:
	bcs.s	.longest_nibbles
	nk_copy	15
	bra.w	nk_longer
.longest_nibbles:
	nk_nibbles
	bra.w	nk_longer_nibble
