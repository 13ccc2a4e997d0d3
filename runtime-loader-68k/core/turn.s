; Rotations. kernels.hpp has the contracts; each routine changes only d0, d1, a0 and a1.

	text
	xdef	kernel_turn,kernel_along
	xref	kernel_sines

; \2 = the sine and \3 = the cosine of the angle at \1(sp). a0 = the table, a1 = its end. Changes d0 and d1.
tn_angle	macro
	move.w	\1(sp),d1
	move.w	d1,d0
	andi.w	#1023,d0
	add.w	d0,d0
	move.w	0(a0,d0.w),\2
	neg.w	d0
	move.w	0(a1,d0.w),\3
	lsl.w	#5,d1
	bcc.s	.half\@
	neg.w	\2
	neg.w	\3
.half\@:
	add.w	d1,d1
	bcc.s	.quarter\@
	exg	\2,\3
	neg.w	\3
.quarter\@:
	endm

; A sum of products of 2.14 numbers, rounded to one. \2 = $2000.
tn_reduce	macro
	add.l	\2,\1
	lsl.l	#2,\1
	swap	\1
	endm

; \3 = \1 times \2.
tn_product	macro
	move.w	\1,\3
	muls	\2,\3
	endm

kernel_turn:
	movem.l	d2-d7,-(sp)
	lea	kernel_sines.l,a0
	lea	2048(a0),a1
	tn_angle	34,d2,d3
	tn_angle	38,d4,d5
	tn_angle	42,d6,d7
	movea.l	28(sp),a0
	movea.w	#$2000,a1
	tn_product	d5,d7,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+
	tn_product	d5,d6,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+
	move.w	d4,d0
	neg.w	d0
	move.w	d0,(a0)+
	tn_product	d2,d5,d0
	tn_reduce	d0,a1
	move.w	d0,4(a0)
	muls	d3,d5
	tn_reduce	d5,a1
	move.w	d5,10(a0)
	tn_product	d2,d4,d5
	tn_reduce	d5,a1
	muls	d3,d4
	tn_reduce	d4,a1
	tn_product	d5,d7,d0
	tn_product	d3,d6,d1
	sub.l	d1,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+
	muls	d6,d5
	muls	d7,d3
	add.l	d3,d5
	tn_reduce	d5,a1
	move.w	d5,(a0)
	tn_product	d4,d7,d0
	tn_product	d2,d6,d1
	add.l	d1,d0
	tn_reduce	d0,a1
	move.w	d0,4(a0)
	muls	d6,d4
	muls	d7,d2
	sub.l	d2,d4
	tn_reduce	d4,a1
	move.w	d4,6(a0)
	movem.l	(sp)+,d2-d7
	rts

kernel_along:
	movem.l	d2-d4,-(sp)
	movem.l	16(sp),d0/a0-a1
	movem.w	(a1),d2-d4
	movea.l	d0,a1
	rept	3
	move.w	(a0)+,d0
	muls	d2,d0
	move.w	(a0)+,d1
	muls	d3,d1
	add.l	d1,d0
	move.w	(a0)+,d1
	muls	d4,d1
	add.l	d1,d0
	lsl.l	#2,d0
	add.w	d0,d0
	swap	d0
	moveq	#0,d1
	addx.w	d1,d0
	move.w	d0,(a1)+
	endr
	movem.l	(sp)+,d2-d4
	rts
