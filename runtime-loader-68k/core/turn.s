; Rotations: three axes from Euler angles, and a vector's components along three axes. Axes are 2.14 fixed point.
; Both routines take their arguments on the stack, as C++ passes them, and change only d0, d1, a0 and a1.

	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	text
	xdef	kernel_turn,kernel_along
	xref	kernel_sines

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	ANGLE_TURN,4096
	assert_equal	AXIS_ONE,$4000
	assert_equal	WORDS_Y,2
	assert_equal	AXES_J,3*2

; Looks an angle up in the table of a quarter turn's sines, and then turns the result into the angle's quadrant.
; In: the angle's word at \1(sp), a0 = the table's first entry, a1 = its last.
; Out: \2 = the sine, \3 = the cosine. Changes d0 and d1.
tn_angle	macro
	move.w	\1(sp),d1
	move.w	d1,d0
	andi.w	#ANGLE_TURN/4-1,d0
	add.w	d0,d0
	move.w	0(a0,d0.w),\2
	neg.w	d0
	move.w	0(a1,d0.w),\3
	lsl.w	#5,d1			; the carry is the bit for half a turn
	bcc.s	.half\@
	neg.w	\2
	neg.w	\3
.half\@:
	add.w	d1,d1			; and here the bit for a quarter
	bcc.s	.quarter\@
	exg	\2,\3
	neg.w	\3
.quarter\@:
	endm

; Rounds the long \1, a sum of products of 2.14 numbers, to a 2.14 word. \2 holds AXIS_ONE/2.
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

; void kernel_turn(Axes *axes, long x, long y, long z): turns about X, then Y, then Z.
; With s for a sine and c for a cosine, the axes are:
;   I = (cy cz,             cy sz,             -sy)
;   J = (sx sy cz - cx sz,  sx sy sz + cx cz,  sx cy)
;   K = (cx sy cz + sx sz,  cx sy sz - sx cz,  cx cy)
TURN_AXES	equ	6*4+4		; above the saved registers and the return address
TURN_X		equ	TURN_AXES+4+2	; each angle's low word
TURN_Y		equ	TURN_X+4
TURN_Z		equ	TURN_Y+4
kernel_turn:
	movem.l	d2-d7,-(sp)
	lea	kernel_sines.l,a0
	lea	SINES_LAST(a0),a1
	tn_angle	TURN_X,d2,d3	; sx and cx
	tn_angle	TURN_Y,d4,d5	; sy and cy
	tn_angle	TURN_Z,d6,d7	; sz and cz
	movea.l	TURN_AXES(sp),a0
	movea.w	#AXIS_ONE/2,a1
	tn_product	d5,d7,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+
	tn_product	d5,d6,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+
	move.w	d4,d0
	neg.w	d0
	move.w	d0,(a0)+		; I is done, and a0 is at J
	tn_product	d2,d5,d0
	tn_reduce	d0,a1
	move.w	d0,WORDS_Z(a0)
	muls	d3,d5
	tn_reduce	d5,a1
	move.w	d5,AXES_K-AXES_J+WORDS_Z(a0)
	tn_product	d2,d4,d5
	tn_reduce	d5,a1		; sx sy
	muls	d3,d4
	tn_reduce	d4,a1		; cx sy
	tn_product	d5,d7,d0
	tn_product	d3,d6,d1
	sub.l	d1,d0
	tn_reduce	d0,a1
	move.w	d0,(a0)+		; a0 is at J's y from here on
	muls	d6,d5
	muls	d7,d3
	add.l	d3,d5
	tn_reduce	d5,a1
	move.w	d5,(a0)
	tn_product	d4,d7,d0
	tn_product	d2,d6,d1
	add.l	d1,d0
	tn_reduce	d0,a1
	move.w	d0,AXES_K-AXES_J-WORDS_Y(a0)
	muls	d6,d4
	muls	d7,d2
	sub.l	d2,d4
	tn_reduce	d4,a1
	move.w	d4,AXES_K-AXES_J(a0)
	movem.l	(sp)+,d2-d7
	rts

; Stores the long d0, a sum of products with 2.14 numbers, at (a1)+ as a rounded word. Changes d0 and d1.
tn_store	macro
	lsl.l	#2,d0
	add.w	d0,d0			; X = the highest bit that is dropped, which rounds
	swap	d0
	moveq	#0,d1
	addx.w	d1,d0
	move.w	d0,(a1)+
	endm

; void kernel_along(Words *components, const Axes *axes, const Words *vector): the vector's dot product with each axis.
ALONG_ARGUMENTS	equ	3*4+4
kernel_along:
	movem.l	d2-d4,-(sp)
	movem.l	ALONG_ARGUMENTS(sp),d0/a0-a1
	movem.w	(a1),d2-d4
	movea.l	d0,a1
	cmpi.l	#AXIS_ONE,AXES_J(a0)	; most things turn only about Y, which takes four products instead of nine
	bne.s	.along_any
	move.w	WORDS_Y(a0),d0
	or.w	AXES_J+WORDS_Z(a0),d0
	or.w	AXES_K+WORDS_Y(a0),d0
	bne.s	.along_any
	move.w	(a0),d0
	muls	d2,d0
	move.w	WORDS_Z(a0),d1
	muls	d4,d1
	add.l	d1,d0
	tn_store
	move.w	d3,(a1)+
	muls	AXES_K(a0),d2
	muls	AXES_K+WORDS_Z(a0),d4
	move.l	d2,d0
	add.l	d4,d0
	tn_store
	movem.l	(sp)+,d2-d4
	rts
.along_any:
	rept	3
	move.w	(a0)+,d0
	muls	d2,d0
	move.w	(a0)+,d1
	muls	d3,d1
	add.l	d1,d0
	move.w	(a0)+,d1
	muls	d4,d1
	add.l	d1,d0
	tn_store
	endr
	movem.l	(sp)+,d2-d4
	rts
