; Works out a face's plane from its points, in exact integer arithmetic. format/plane.cpp is the same in C++.
;
; The normal is the cross product of two diagonals: from corner 0 to corner n/2, and from corner n/4 to corner 3n/4.
; It is scaled to WILD_NORMAL_ONE by an estimate of its length, which one step of Newton's method refines. The distance
; is the normal's dot product with the first corner's point.

; Finds a corner's point. In: \1 = the corner's offset from a6, a4 = POINTS. Out: \2 = the point's address. Changes \1.
pl_point	macro
	move.w	0(a6,\1.w),\1
	lea	0(a4,\1.w),\2
	lsr.w	#1,\1			; a point's offset is one and a half times its scaled number
	adda.w	\1,\2
	endm

; Sets \1-\3 to the vector from the point at a0 to that at a1, halved if it takes 17 bits. Changes d6, a0 and a1.
pl_line	macro
	movem.w	(a1),\1/\2/\3
	sub.w	(a0),\1
	bvs.s	.line_long\@
	sub.w	WILD_POINT_Y(a0),\2
	bvs.s	.line_long\@
	sub.w	WILD_POINT_Z(a0),\3
	bvc.s	.line_done\@
.line_long\@:
	pl_half	\1
	pl_half	\2
	pl_half	\3
.line_done\@:
	endm

; Sets \1 to half of (a1)+ less (a0)+. Changes d6.
pl_half	macro
	move.w	(a1)+,\1
	ext.l	\1
	move.w	(a0)+,d6
	ext.l	d6
	sub.l	d6,\1
	asr.l	#1,\1
	endm

; Makes the long \1 its absolute value, and shifts its sign into d7 from the right.
pl_size	macro
	add.w	d7,d7
	tst.l	\1
	bpl.s	.size_done\@
	neg.l	\1
	addq.w	#1,d7
.size_done\@:
	endm

; Sets the word \1 to \1 times d4, over 2 to the 15th. d5 = $8000, which rounds.
pl_scale	macro
	mulu	d4,\1
	add.l	\1,\1
	add.l	d5,\1
	swap	\1
	endm

; Gives the word \1 the sign at the top of d7.b and stores it at (a3)+. Adds its product with the coordinate \2 to d3.
; Changes \1 and d7.
pl_store	macro
	add.b	d7,d7
	bcc.s	.store_signed\@
	neg.w	\1
.store_signed\@:
	move.w	\1,(a3)+
	beq.s	.store_done\@
	muls	\2,\1
	add.l	\1,d3
.store_done\@:
	endm

; In: a6 = the face's first corner, d0.w = how many corners it has, a4 = POINTS, a3 = the WildFace.
; Out: the face's normal and distance are written, and a3 is after them. Changes d0-d4 and a6.
pl_derive:
	movem.l	d5-d7/a0-a1,-(sp)
	moveq	#-WILD_CORNER_SIZEOF,d7	; rounds an offset down to a whole corner
	move.w	d0,d4
	and.w	d7,d4			; the offset of corner n/4
	move.w	d0,d1
	add.w	d1,d1
	move.w	d1,d5
	and.w	d7,d1			; of corner n/2
	add.w	d0,d5
	and.w	d7,d5			; of corner 3n/4
	moveq	#0,d0
	pl_point	d0,a0
	pl_point	d1,a1
	move.l	a0,d7
	pl_line	d0,d1,d2
	pl_point	d4,a0
	pl_point	d5,a1
	pl_line	d3,d4,d5
	movea.l	d7,a6			; the first corner's point

	move.w	d1,d6			; (d0,d1,d2) x (d3,d4,d5), into (d6,d2,d0)
	muls	d5,d6
	move.w	d2,d7
	muls	d4,d7
	sub.l	d7,d6
	muls	d3,d2
	muls	d0,d5
	sub.l	d5,d2
	muls	d4,d0
	muls	d3,d1
	sub.l	d1,d0
	moveq	#0,d7
	pl_size	d6
	pl_size	d2
	pl_size	d0
	lsl.b	#5,d7			; the three signs go to the top of the byte

; A normal along an axis needs no arithmetic, and one of length 0 stays 0. d3 = the OR of the components.
	move.l	d6,d3
	or.l	d2,d3
	bne.s	.derive_not_z
	tst.l	d0
	beq.w	.derive_store
	move.w	#WILD_NORMAL_ONE,d0
	bra.w	.derive_store
.derive_not_z:
	or.l	d0,d3
	tst.l	d0
	bne.s	.derive_slanted
	tst.l	d2
	bne.s	.derive_not_x
	move.w	#WILD_NORMAL_ONE,d6
	bra.w	.derive_store
.derive_not_x:
	tst.l	d6
	bne.s	.derive_slanted
	move.w	#WILD_NORMAL_ONE,d2
	bra.w	.derive_store

; Shifts all three components by d4 bits, so that the largest takes 15.
.derive_slanted:
	move.l	#$8000,d5
	moveq	#0,d4
	cmp.l	d5,d3
	bcs.s	.derive_small
	cmpi.l	#1<<23,d3
	bcs.s	.derive_23_bits
	lsr.l	#8,d3
	moveq	#8,d4
.derive_23_bits:
	cmpi.l	#1<<19,d3
	bcs.s	.derive_down
	lsr.l	#4,d3
	addq.w	#4,d4
.derive_down:
	addq.w	#1,d4
	lsr.l	#1,d3
	cmp.l	d5,d3
	bcc.s	.derive_down
	lsr.l	d4,d6
	lsr.l	d4,d2
	lsr.l	d4,d0
	bra.s	.derive_length
.derive_up:
	addq.w	#1,d4
.derive_small:
	add.w	d3,d3
	bpl.s	.derive_up
	lsl.w	d4,d6
	lsl.w	d4,d2
	lsl.w	d4,d0

; Guesses the length as the largest component plus 5/16 of the other two, which is within 9%.
.derive_length:
	move.w	d6,d1
	mulu	d1,d1
	move.w	d2,d3
	mulu	d3,d3
	add.l	d3,d1
	move.w	d0,d3
	mulu	d3,d3
	add.l	d3,d1			; d1 = the square of the length
	move.w	d6,d3
	cmp.w	d2,d3
	bcc.s	.derive_most_of_two
	move.w	d2,d3
.derive_most_of_two:
	cmp.w	d0,d3
	bcc.s	.derive_most
	move.w	d0,d3
.derive_most:
	move.w	d6,d4
	add.w	d2,d4
	add.w	d0,d4
	sub.w	d3,d4
	lsr.w	#2,d4
	add.w	d4,d3
	lsr.w	#2,d4
	add.w	d4,d3
	divu	d3,d1			; Newton's step: the mean of the guess and the square over the guess
	add.w	d1,d3
	roxr.w	#1,d3
	move.l	#1<<29,d4		; WILD_NORMAL_ONE times 2 to the 15th
	divu	d3,d4
	pl_scale	d6
	pl_scale	d2
	pl_scale	d0

.derive_store:
	moveq	#0,d3
	pl_store	d6,(a6)
	pl_store	d2,WILD_POINT_Y(a6)
	pl_store	d0,WILD_POINT_Z(a6)
	move.l	d3,(a3)+
	movem.l	(sp)+,d5-d7/a0-a1
	rts
