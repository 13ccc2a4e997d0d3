; Polygons on the screen: Sutherland-Hodgman clipping to a rectangle, and bounding boxes. kernels.hpp has the contracts.
; Each routine takes its arguments on the stack, and changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	include	render/box.i
	text
	xdef	kernel_clip,kernel_measure

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	LISTED_DRAWN,0
	assert_equal	WILD_POLYGON_CORNERS,0
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,2
	assert_equal	WILD_SPOT_SIZEOF,4

; Clips at one border, unless no spot is beyond it.
; \1 = the border's offset in the rectangle. \2 = the offset in a spot of the coordinate across the border, and \3
; its name. \4 = the branch that is taken for a spot that is inside, and \5 its opposite.
; In and out: a2 = the polygon, a3 = the other buffer, d7 = the count of spots, less 1. a4 = the rectangle.
; Changes d0-d2, d5, d6, a0, a1, a5 and a6.
cl_border	macro
	move.w	\1(a4),d6
	lea	\2-WILD_SPOT_SIZEOF(a2),a0
	move.w	d7,d0
.look\@:
	addq.l	#WILD_SPOT_SIZEOF,a0
	cmp.w	(a0),d6
	d\5	d0,.look\@
	\4.s	.done\@
	moveq	#MOST_CROSSINGS,d5
	movea.l	a2,a0
	movea.l	a3,a1
	move.w	d7,d0
	add.w	d0,d0
	add.w	d0,d0
	lea	0(a2,d0.w),a5		; a5 = the spot before the one at a0
	cmp.w	\2(a5),d6
	\5.s	.outside\@
.inside\@:
	cmp.w	\2(a0),d6
	\5.s	.leaves\@
.keep\@:
	movea.l	a0,a5
	move.l	(a0)+,(a1)+
	dbra	d7,.inside\@
	bra.s	.count\@
.enters\@:
	movea.l	a5,a6
	movea.l	a0,a5
	bsr.w	cl_cross_\3
	bra.s	.keep\@
.leaves\@:
	movea.l	a0,a6
	bsr.w	cl_cross_\3
	bra.s	.skip\@
.outside\@:
	cmp.w	\2(a0),d6
	\4.s	.enters\@
.skip\@:
	movea.l	a0,a5
	addq.l	#WILD_SPOT_SIZEOF,a0
	dbra	d7,.outside\@
.count\@:
	exg	a2,a3
	move.w	a1,d7
	sub.w	a2,d7
	lsr.w	#2,d7
	subq.w	#1,d7
	bmi.w	cl_result
.done\@:
	endm

; Adds the spot at which a side crosses a border. It works from the inner end, so that both faces of an edge get the
; same spot. \1 and \2 = the offsets in a spot of the coordinate across the border and of the one along it.
; In: a5 = the inner end, a6 = the outer end, d6 = the border.
; In and out: a1 = the output, d5 = how many more crossings there is room for. Changes d0-d2.
cl_cross	macro
	subq.w	#1,d5
	bmi.s	.full\@
	move.w	\1(a5),d2
	move.w	d6,d0
	sub.w	d2,d0
	beq.s	.full\@			; the inner end is on the border, and so is the crossing itself
	move.w	\1(a6),d1
	sub.w	d2,d1
	bpl.s	.positive\@
	neg.w	d0
	neg.w	d1
.positive\@:
	move.w	\2(a6),d2
	sub.w	\2(a5),d2
	muls	d2,d0
	move.w	d1,d2
	lsr.w	#1,d2
	ext.l	d2
	tst.l	d0
	bpl.s	.round\@
	neg.l	d2
.round\@:
	add.l	d2,d0
	divs	d1,d0
	add.w	\2(a5),d0
	move.w	d6,\1(a1)
	move.w	d0,\2(a1)
	addq.l	#WILD_SPOT_SIZEOF,a1
.full\@:
	rts
	endm

CLIP_SPOTS	equ	11*4+4		; above the saved registers and the return address
CLIP_COUNT	equ	CLIP_SPOTS+4
CLIP_RECT	equ	CLIP_COUNT+4
CLIP_SCRATCH	equ	CLIP_RECT+4
kernel_clip:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	CLIP_SPOTS(sp),a2
	move.l	CLIP_COUNT(sp),d7
	movea.l	CLIP_RECT(sp),a4
	movea.l	CLIP_SCRATCH(sp),a3
	subq.w	#1,d7
	cl_border	WILD_RECT_LEFT,WILD_SPOT_X,x,ble,bgt
	cl_border	WILD_RECT_RIGHT,WILD_SPOT_X,x,bge,blt
	cl_border	WILD_RECT_TOP,WILD_SPOT_Y,y,ble,bgt
	cl_border	WILD_RECT_BOTTOM,WILD_SPOT_Y,y,bge,blt
	cmpa.l	CLIP_SPOTS(sp),a2
	beq.s	cl_result
	move.w	d7,d0
.clip_copy:
	move.l	(a2)+,(a3)+
	dbra	d0,.clip_copy
cl_result:
	addq.w	#1,d7
	move.l	d7,d0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

cl_cross_x:
	cl_cross	WILD_SPOT_X,WILD_SPOT_Y
cl_cross_y:
	cl_cross	WILD_SPOT_Y,WILD_SPOT_X

; a1 = the polygon, a2 = the first spot, a3 = the box around all. d2-d5 = the polygon's box, d7 = the polygons left.
kernel_measure:
	movem.l	d2-d5/d7/a2-a3,-(sp)
	movea.l	7*4+4(sp),a1
	movem.l	7*4+8(sp),d7/a2-a3
	move.l	#$7fff7fff,(a3)
	clr.l	WILD_RECT_RIGHT(a3)
	subq.w	#1,d7
.measure_polygon:
	movea.l	a2,a0
	adda.w	(a1),a0
	moveq	#0,d1
	move.b	WILD_POLYGON_COUNT(a1),d1
	subq.w	#2,d1
	move.w	(a0)+,d2
	move.w	(a0)+,d3
	move.w	d2,d4
	move.w	d3,d5
.measure_spot:
	move.w	(a0)+,d0
	box_include	d0,d2,d4
	move.w	(a0)+,d0
	box_include	d0,d3,d5
	dbra	d1,.measure_spot
	movem.w	d2-d5,LISTED_BOX(a1)
	box_widen	a3
	lea	LISTED_SIZEOF(a1),a1
	dbra	d7,.measure_polygon
	movem.l	(sp)+,d2-d5/d7/a2-a3
	rts
