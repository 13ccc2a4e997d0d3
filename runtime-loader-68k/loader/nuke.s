; The unpacker for XPK's method NUKE, which is a kind of LZ77. docs/format.md describes the data. Literal bytes run
; backwards from the payload's end. Control data runs forwards, and feeds four readers: flags of one bit, pairs of bits,
; nibbles, and the bits of distances. A match starts with a nibble, its class, which gives its length and its range.
;
; Flags and pairs sit inverted in a register, with a 1 behind them that leaves it zero when they run out. So after
; shifting a bit out, C is its inverse and Z means that it was none, and one branch tests for the common case.
;
; A long of nibbles is spread over the stack, each times 16, on top of NK_NO_NIBBLE. A popped nibble is then the offset
; of its class in nk_classes, and running out costs no test. (movep would be as quick, but the 68060 lacks it.)
;
; wl_nuke is the only routine. The other labels are states of its loop, ordered to keep the common branches short.
;   d0 flags       d1 pairs       d2 $f0f0f0f0   d3 distance bits   d4 how many are unread   d5 nibble
;   a0 control     a1 output      a2 literals    a3 output's start  a4 match                 a5 nk_classes
;   d6 and d7 are scratch, and a6 is the output's end.

NK_NO_BITS	equ	$8000		; flags or pairs that have run out: only the 1 behind them is left
NK_NO_NIBBLE	equ	12		; the offset in nk_classes of the branch that fetches more nibbles

; Fails unless the control data is still below the literals. \1 is the size of the branch, as in the macros below.
; One test for each fetch is enough: a fetch is at most a long, and at most 37 literals go by between two of them.
nk_guard	macro
	ifne	WILD_CHECKS
	cmpa.l	a2,a0
	bcc.\1	nk_fail
	endc
	endm

; Refills \1, which is d0 or d1, and leaves its first bit in C. The 1 that ran out is still in X, and goes in behind.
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

; Fetches a long of nibbles. The first goes to d5, and the rest are pushed. A byte is popped from the high half of a
; word, so pushing a word and pushing its low byte give two different nibbles. Changes d6 and d7.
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

; Starts a match, by jumping to the class of the next nibble.
nk_match	macro
	move.b	(sp)+,d5
	jmp	0(a5,d5.w)
	endm

; Follows every match: the next flag tells whether literals or another match come next.
nk_next	macro
	add.w	d0,d0
	bls.\1	nk_no_match
	nk_match
	endm

; Fetches another word of distance bits.
nk_more_bits	macro
	nk_guard	\1
	swap	d3
	move.w	(a0)+,d3
	sub.b	d2,d4			; less $f0 is 16 more
	endm

; Takes the distance bits that the mask d6 covers, and moves a4 back by them. Fails if that is before the output.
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

; Copies \1 bytes of the match.
nk_copy	macro
	rept	\1
	move.b	(a4)+,(a1)+
	endr
	endm

; Starts a class whose distance is the base \2 plus a number of \1 bits. Sets d6 to the mask of those bits, and a4 to
; the output less the base. Leaves C set if more bits must be fetched.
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

; A class of matches with a fixed length, which \3 copies.
nk_short_class	macro
	nk_class	\1,\2
	bra.w	\3
	nk_pad
	endm

; A class of matches of 4 bytes or more.
nk_long_class	macro
	nk_class	\1,\2
	bcs.s	nk_long_bits
	bra.s	nk_long
	nk_pad
	endm

; Unpacks one chunk.
; In:  a0 = payload (even), a2 = its end, a1 = output, a6 = where the output ends
; Out: a1 = where the output stopped (a6 for a whole, sound chunk), or 0 for damaged data
; Changes d0-d7, a0 and a2-a5.
wl_nuke:
	movea.l	a1,a3
	lea	nk_classes(pc),a5
	move.w	#NK_NO_BITS,d0
	move.w	d0,d1
	move.l	#$f0f0f0f0,d2
	moveq	#0,d4
	moveq	#0,d5
	move.w	#NK_NO_NIBBLE<<8,-(sp)
	nk_next	w

; The nibbles ran out where a class was due.
nk_class_nibbles:
	nk_nibbles
	jmp	0(a5,d5.w)

; A jump table with 16 bytes of code for each of the 16 classes. The last runs on into nk_long_bits.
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

; A long match. It copies 4 bytes, and a pair p then makes that 7-p. The pair 0 makes it 6, and nibbles give the rest.
nk_long_bits:
	nk_more_bits	s
nk_long:
	nk_distance	s
	nk_copy	4
	add.w	d1,d1
	bcs.s	nk_six			; the pair is 0 or 1, or the pairs have run out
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
	cmpi.b	#NK_NO_NIBBLE,(sp)+	; pops the nibbles that are left
	bne.s	nk_done
	rts

; The pairs ran out where a long match's length was due.
nk_length_pairs:
	nk_stop	s
	nk_refill	d1
	bcc.s	nk_four
nk_six:
	beq.s	nk_length_pairs
	nk_copy	2
	add.w	d1,d1
	bcc.s	nk_longer_done
; A nibble n copies 16-n more bytes, by jumping into an unrolled copy. The nibble 0 goes to nk_longest.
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

; The flags ran out after a match.
nk_flags:
	nk_refill	d0
	bcc.s	nk_class_next
; Literals follow. The next flag tells whether there is one, or a run of them.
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

; A match of 3 bytes. C is as nk_class left it.
nk_three:
	bcc.s	.three_bits
	nk_more_bits	w
.three_bits:
	nk_distance	w
	nk_copy	1
nk_last_two:
	nk_copy	2
	nk_next	s

; The flags ran out between one literal and a run.
nk_run_flags:
	nk_refill	d0
	bcc.s	nk_last_literal
; A run of literals. A pair p copies 5-p of them, but the pair 0 copies 3 and takes another pair.
nk_run:
	beq.s	nk_run_flags
nk_run_more:
	move.b	-(a2),(a1)+
	move.b	-(a2),(a1)+
	add.w	d1,d1
	bcc.s	nk_run_short		; the pair is 2 or 3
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

; A match of 2 bytes. C is as nk_class left it.
nk_two:
	bcc.s	.two_bits
	nk_more_bits	w
.two_bits:
	nk_distance	w
	bra.w	nk_last_two

; Within a long match, the nibble 0 copies 15 bytes and takes another nibble. C is set if the nibbles ran out instead.
nk_longest:
	bcs.s	.longest_nibbles
	nk_copy	15
	bra.w	nk_longer
.longest_nibbles:
	nk_nibbles
	bra.w	nk_longer_nibble
