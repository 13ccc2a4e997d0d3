; From polygons to the blitter's lines. blitter.hpp has the contracts; each routine changes only d0, d1, a0 and a1.

	include	wild_engine.i
	include	chips.i
	text
	xdef	blit_mark,blit_plan,blit_strokes

JOB_POLYGONS	equ	12
JOB_COUNT	equ	16
JOB_NUMBERED	equ	18
JOB_BOX		equ	20
JOB_PITCH	equ	28
JOB_INSET	equ	30
JOB_STROKES	equ	32
JOB_CELLS	equ	36
STROKE_PLANES	equ	16
STROKE_SIZEOF	equ	18
CELLS_A_BAND	equ	32

; a6 = the job, a1 = the spots, a2 = the edges' planes, a5 = the polygons; and their count on the stack.
bt_begin	macro
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	48(sp),a6
	movem.l	4(a6),a1-a2/a5
	move.w	JOB_COUNT(a6),-(sp)
	endm

; a0 = the next polygon's corners, d7 = their count less 1, \1 = its slot. Changes a3.
bt_polygon	macro
	movea.l	(a5)+,a3
	movea.w	(a3)+,a0
	adda.l	(a6),a0
	moveq	#0,d7
	move.b	(a3),d7
	subq.w	#1,d7
	move.b	WILD_POLYGON_SLOT-2(a3),\1
	endm

blit_mark:
	bt_begin
	movem.w	JOB_BOX(a6),d2-d5
	movea.w	JOB_NUMBERED(a6),a4
.mark_polygon:
	bt_polygon	d6
.mark_corner:
	move.w	(a0)+,d0
	move.l	0(a1,d0.w),d0
	chips_include	d0,d3,d5
	swap	d0
	chips_include	d0,d2,d4
	move.w	(a0)+,d0
	cmp.w	a4,d0
	bcc.s	.mark_next
	eor.b	d6,0(a2,d0.w)
.mark_next:
	dbra	d7,.mark_corner
	subq.w	#1,(sp)
	bne.s	.mark_polygon
	movem.w	d2-d5,JOB_BOX(a6)
	addq.l	#2,sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

blit_plan:
	bt_begin
	movea.l	JOB_STROKES(a6),a4
	subq.l	#2,sp
.plan_polygon:
	bt_polygon	(sp)
	move.w	d7,d0
	lsl.w	#2,d0
	move.l	0(a0,d0.w),d6
.plan_corner:
	move.l	d6,d5
	move.l	(a0)+,d6
	cmp.w	JOB_NUMBERED(a6),d5
	bcs.s	.plan_numbered
	move.b	(sp),d4
	bra.s	.plan_side
.plan_numbered:
	move.b	0(a2,d5.w),d4
	bne.s	.plan_once
.plan_next:
	dbra	d7,.plan_corner
	bra.w	.plan_more
.plan_once:
	clr.b	0(a2,d5.w)
.plan_side:
	swap	d5
	move.l	0(a1,d5.w),d0
	move.w	-4(a0),d5
	move.l	0(a1,d5.w),d2
	cmp.w	d0,d2
	bgt.s	.plan_down
	blt.s	.plan_up
	tst.w	JOB_INSET(a6)
	bne.s	.plan_next		; a level side is no part of an outline
	bra.s	.plan_down
.plan_up:
	exg	d0,d2
.plan_down:
	move.b	d4,STROKE_PLANES(a4)
	move.w	d0,d1			; d0, d1 = where it starts; d2, d3 = how far it goes
	move.w	d2,d3
	swap	d0
	swap	d2
	sub.w	d0,d2
	sub.w	d1,d3
	sub.w	JOB_INSET(a6),d0
	move.l	JOB_CELLS(a6),d5
	beq.s	.plan_line
	movea.l	d5,a3
	moveq	#-CELLS_A_BAND,d5	; which is also the rows of a band
	and.w	d1,d5
	adda.w	d5,a3
	sub.w	d1,d5
	sub.w	d3,d5			; less the rows from its first band's top to its end
	move.w	d0,d6
	asr.w	#4,d6
	adda.w	d6,a3
	swap	d7
	move.w	d0,d7
	add.w	d2,d7
	asr.w	#4,d7
	sub.w	d6,d7
	moveq	#CELLS_A_BAND,d6
.plan_band:
	or.b	d4,(a3)
	or.b	d4,0(a3,d7.w)
	adda.w	d6,a3
	add.w	d6,d5
	bmi.s	.plan_band
	swap	d7
	move.l	-4(a0),d6
.plan_line:
	moveq	#$11,d4			; the octant
	tst.w	d2
	bpl.s	.plan_right
	neg.w	d2
	moveq	#$15,d4
.plan_right:
	cmp.w	d3,d2
	bgt.s	.plan_major
	exg	d2,d3
	subi.w	#$11,d4
	add.w	d4,d4
	addq.w	#1,d4
.plan_major:
	move.w	JOB_INSET(a6),d5
	sub.w	d5,d1
	add.w	d5,d5
	or.w	d5,d4			; one pixel on each row
	moveq	#15,d5
	and.w	d0,d5
	ror.w	#4,d5
	move.w	d5,(a4)+
	add.w	d2,d2
	lsl.w	#2,d3
	move.w	d3,d5
	sub.w	d2,d5
	bpl.s	.plan_sign
	ori.w	#$40,d4
.plan_sign:
	move.w	d4,(a4)+
	move.w	d3,(a4)+
	move.w	d5,d3
	sub.w	d2,d3
	move.w	d3,(a4)+
	move.w	d5,(a4)+
	lsl.w	#5,d2
	addi.w	#66,d2
	move.w	d2,(a4)+
	muls	JOB_PITCH(a6),d1
	asr.w	#4,d0
	add.w	d0,d0
	ext.l	d0
	add.l	d0,d1
	move.l	d1,(a4)
	addq.l	#6,a4
	dbra	d7,.plan_corner
.plan_more:
	subq.w	#1,2(sp)
	bne.w	.plan_polygon
	movea.l	a4,a0
	move.l	a4,d0
	addq.l	#4,sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

blit_strokes:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	CHIPS+DMACONR.l,a6
	movem.l	48(sp),a0/a2-a4
	movem.l	64(sp),d6-d7
	bra.s	.strokes_more
.strokes_stroke:
	movem.l	(a0)+,d1-d4
	movea.l	d4,a1
	adda.l	a3,a1
	move.w	(a0)+,d4
	lsr.w	#8,d4
	or.l	d7,d1
	move.l	d3,d5
	swap	d5
.strokes_plane:
	lsr.b	#1,d4
	bcc.s	.strokes_skip
	move.l	d6,d0
	bne.s	.strokes_first
	move.l	a1,d0
.strokes_first:
	chips_wait
	move.l	d1,BLTCON0-DMACONR(a6)
	move.l	d2,BLTBMOD-DMACONR(a6)
	move.l	a1,BLTCPT-DMACONR(a6)
	move.w	d5,BLTAPTL-DMACONR(a6)
	move.l	d0,BLTDPT-DMACONR(a6)
	move.w	d3,BLTSIZE-DMACONR(a6)
	tst.b	d4
.strokes_skip:
	adda.l	a4,a1
	bne.s	.strokes_plane
.strokes_more:
	cmpa.l	a2,a0
	bne.s	.strokes_stroke
	movem.l	(sp)+,d2-d7/a2-a6
	rts
