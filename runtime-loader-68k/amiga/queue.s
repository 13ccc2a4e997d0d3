; Copies polygons into the painter's queue. blitter.hpp has the contract. The routine takes its arguments on the stack,
; and changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	include	render/box.i
	text
	xdef	blit_enqueue

; The layouts that the code relies on, where it reads or writes members in order.
	assert_equal	QUEUE_FRONT,0
	assert_equal	QUEUED_BOX,0
	assert_equal	QUEUED_SLOT,QUEUED_BOX+WILD_RECT_SIZEOF
	assert_equal	QUEUED_LAST_SPOT,QUEUED_SLOT+2
	assert_equal	QUEUED_SIZEOF,QUEUED_LAST_SPOT+2
	assert_equal	WILD_POLYGON_CORNERS,0
	assert_equal	WILD_CORNER_POINT,0
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,2

; Branches to \2 unless the rectangle at the address register \1 holds the one in d2-d5.
qu_unless_within	macro
	cmp.w	(\1),d2
	blt.s	\2
	cmp.w	WILD_RECT_TOP(\1),d3
	blt.s	\2
	cmp.w	WILD_RECT_RIGHT(\1),d4
	bgt.s	\2
	cmp.w	WILD_RECT_BOTTOM(\1),d5
	bgt.s	\2
	endm

ARG_QUEUE	equ	11*4+4		; above the saved registers and the return address
ARG_DRAWING	equ	ARG_QUEUE+4
ARG_FIRST	equ	ARG_DRAWING+4
ARG_CLIP	equ	ARG_FIRST+4

; a1 = the drawing's spots, a2 = the queue's front, a3 = its box, a4 = the next polygon, a5 = the corners.
; d2-d5 = the polygon's box, d6 = its count of spots less 1, d7 = the polygons left, less 1.
blit_enqueue:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	ARG_QUEUE(sp),a3/a6
	movea.l	(a3),a2
	lea	QUEUE_BOX(a3),a3
	movea.l	WILD_DRAWING_SPOTS(a6),a1
	movea.l	WILD_DRAWING_CORNERS(a6),a5
	movea.l	WILD_DRAWING_POLYGONS(a6),a4
	move.l	ARG_FIRST(sp),d0
	move.w	WILD_DRAWING_COUNT(a6),d7
	sub.w	d0,d7
	lsl.l	#2,d0
	adda.l	d0,a4
	bra.w	.enqueue_more
.enqueue_polygon:
	cmpa.l	QUEUE_LIMIT-QUEUE_BOX(a3),a2
	bls.w	.enqueue_done
	movea.l	(a4)+,a6
	movea.l	a5,a0
	adda.w	(a6),a0
	moveq	#0,d6
	move.b	WILD_POLYGON_COUNT(a6),d6
	subq.w	#1,d6
	ble.w	.enqueue_more
	move.w	(a0),d0
	move.l	0(a1,d0.w),d2
	move.l	d2,-(a2)
	move.w	d2,d3
	move.w	d2,d5
	swap	d2
	move.w	d2,d4
	move.w	d6,d1
	subq.w	#1,d1
.enqueue_corner:
	addq.l	#WILD_CORNER_SIZEOF,a0
	move.w	(a0),d0
	move.l	0(a1,d0.w),d0
	move.l	d0,-(a2)
	box_include	d0,d3,d5
	swap	d0
	box_include	d0,d2,d4
	dbra	d1,.enqueue_corner
	cmp.w	d2,d4
	beq.w	.enqueue_drop
	cmp.w	d3,d5
	beq.w	.enqueue_drop
	qu_unless_within	a3,.enqueue_widen
.enqueue_keep:
	move.w	d6,-(a2)
	moveq	#0,d6
	move.b	WILD_POLYGON_SLOT(a6),d6
	movem.w	d2-d6,-(a2)
.enqueue_more:
	dbra	d7,.enqueue_polygon
.enqueue_done:
	move.l	a2,QUEUE_FRONT-QUEUE_BOX(a3)
	movea.l	ARG_DRAWING(sp),a6
	moveq	#0,d0
	move.w	WILD_DRAWING_COUNT(a6),d0
	sub.w	d7,d0
	subq.w	#1,d0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; The queue's box is within the clip, so only a polygon that reaches out of it needs a test against that.
.enqueue_widen:
	movea.l	ARG_CLIP(sp),a0
	qu_unless_within	a0,.enqueue_drop
	box_widen	a3
	bra.s	.enqueue_keep
.enqueue_drop:
	lsl.w	#2,d6
	lea	WILD_SPOT_SIZEOF(a2,d6.w),a2
	bra.s	.enqueue_more
