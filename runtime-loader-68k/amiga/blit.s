; From polygons to the blitter's lines. blitter.hpp has the contracts; each routine changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	chips.i
	text
	xdef	blit_plan,blit_strokes,blit_bands

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	PLAN_CORNERS,0
	assert_equal	PLAN_SPOTS,PLAN_CORNERS+4
	assert_equal	PLAN_PLACES,PLAN_SPOTS+4
	assert_equal	PLAN_STROKES,PLAN_PLACES+4
	assert_equal	PLAN_POLYGONS,PLAN_STROKES+4
	assert_equal	PLAN_COUNT,PLAN_POLYGONS+4
	assert_equal	PLAN_BOX,PLAN_COUNT+2
	assert_equal	LINES_STROKES,0
	assert_equal	LINES_BITMAP,LINES_STROKES+4
	assert_equal	LINES_CONTROL,LINES_BITMAP+4
	assert_equal	BANDS_CELLS,0
	assert_equal	BANDS_REACHES,BANDS_CELLS+4
	assert_equal	BANDS_STENCIL,BANDS_REACHES+4
	assert_equal	BANDS_PLANE,BANDS_STENCIL+4
	assert_equal	BANDS_FIRST_WORD,BANDS_MORE_WORDS+2
	assert_equal	STROKE_CHANGES,0
	assert_equal	STROKE_PLANES,STROKE_CHANGES+2
	assert_equal	STROKE_STATE,STROKE_PLANES+1
	assert_equal	STROKE_EDGE,STROKE_STATE+1
	assert_equal	STROKE_FROM,STROKE_EDGE+2
	assert_equal	STROKE_TO,STROKE_FROM+4
	assert_equal	STROKE_SIZEOF,STROKE_FROM+4*4	; four registers take the place of its ends
	assert_equal	REACH_FIRST,0
	assert_equal	REACH_LAST,REACH_FIRST+2
	assert_equal	REACH_SIZEOF,REACH_LAST+2
	assert_equal	CELLS_A_BAND,BAND_ROWS	; a band's first row is the offset of its cells
	assert_equal	CELLS_A_BAND,8*4	; eight longs clear a band

blit_plan:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	48(sp),a6
	move.l	(a6)+,-(sp)		; the corners
	movem.l	(a6)+,a1-a2/a4-a5	; the spots, the edges' places, the strokes and the polygons
	move.w	(a6)+,-(sp)		; their count
	movem.w	(a6),d2-d5
	suba.l	a3,a3			; the next stroke's place
.plan_polygon:
	movea.l	(a5)+,a6
	movea.w	(a6)+,a0
	adda.l	2(sp),a0
	moveq	#0,d6
	move.b	WILD_POLYGON_SLOT-WILD_POLYGON_COUNT(a6),d6
	move.w	d6,d0
	add.w	d6,d6
	eor.w	d0,d6
	swap	d6
	move.w	d0,d6
	lsl.w	#8,d6			; d6 = how a stroke starts: the changes, the planes and the state
	moveq	#0,d7
	move.b	(a6),d7
	subq.w	#1,d7
	move.w	d7,d0
	lsl.w	#2,d0
	move.l	0(a0,d0.w),d1
.plan_corner:
	move.l	d1,d0			; the point that a side starts at, and its edge
	move.l	(a0)+,d1
	cmpi.w	#NUMBERED_EDGES,d0
	bcc.s	.plan_side
	movea.w	0(a2,d0.w),a6		; it may be left from another drawing
	cmpa.w	a3,a6
	bcc.s	.plan_edge
	cmp.w	STROKE_EDGE(a4,a6.w),d0
	bne.s	.plan_edge
	eor.l	d6,0(a4,a6.w)
	dbra	d7,.plan_corner
	bra.s	.plan_more
.plan_full:
	moveq	#0,d2
	bra.s	.plan_end
.plan_edge:
	move.w	a3,0(a2,d0.w)
.plan_side:
	cmpa.w	#MOST_STROKES*STROKE_SIZEOF,a3
	beq.s	.plan_full
	lea	0(a4,a3.w),a6
	lea	STROKE_SIZEOF(a3),a3
	move.l	d6,(a6)+
	move.w	d0,(a6)+
	swap	d0
	move.l	0(a1,d0.w),(a6)+
	move.w	-WILD_CORNER_SIZEOF(a0),d0
	move.l	0(a1,d0.w),d0
	move.l	d0,(a6)
	chips_include	d0,d3,d5	; the first side to end at a point is always new
	swap	d0
	chips_include	d0,d2,d4
	dbra	d7,.plan_corner
.plan_more:
	subq.w	#1,(sp)
	bne.w	.plan_polygon
.plan_end:
	addq.l	#6,sp
	movea.l	48(sp),a6
	movem.w	d2-d5,PLAN_BOX(a6)
	moveq	#-1,d0
	move.l	d0,0(a4,a3.w)
	movem.l	(sp)+,d2-d7/a2-a6
	rts

blit_strokes:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	CHIPS+DMACONR.l,a6
	movea.l	48(sp),a5
	moveq	#-1,d7			; it stays negative until the registers that all lines share are set
	move.w	54(sp),d7
	movem.l	(a5),a0/a3-a4		; the strokes, the bitmap and the control
	movea.w	#STROKE_SIZEOF,a2
	suba.l	a2,a0
.strokes_next:
	adda.l	a2,a0
	move.w	(a0),d0
	and.w	d7,d0
	beq.s	.strokes_next
	tst.b	STROKE_STATE(a0)
	beq.w	.strokes_new
	bmi.w	.strokes_done
	movem.l	STROKE_FROM(a0),d2-d4/a1
.strokes_draw:
	move.l	d2,d5
	swap	d5
	move.l	LINES_SPARE(a5),d0
	bne.s	.strokes_first
	move.l	a1,d0
.strokes_first:
	tst.l	d7
	bmi.s	.strokes_prepare
	chips_wait
.strokes_start:
	move.l	d4,BLTCON0-DMACONR(a6)
	move.l	d3,BLTBMOD-DMACONR(a6)
	move.l	a1,BLTCPT-DMACONR(a6)
	move.w	d5,BLTAPTL-DMACONR(a6)
	move.l	d0,BLTDPT-DMACONR(a6)
	move.w	d2,BLTSIZE-DMACONR(a6)
	bra.s	.strokes_next
.strokes_prepare:
	bclr	#31,d7
	moveq	#-1,d6
	move.w	LINES_PITCH(a5),d1
	move.w	#DMA_SET!DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	chips_wait
	move.w	#DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	move.l	d6,BLTAFWM-DMACONR(a6)
	move.w	#$8000,d6
	move.l	d6,BLTBDAT-DMACONR(a6)
	move.w	d1,BLTCMOD-DMACONR(a6)
	move.w	d1,BLTDMOD-DMACONR(a6)
	bra.s	.strokes_start
.strokes_done:
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; Its registers are worked out while the line before is drawn, and kept in place of its ends.
.strokes_new:
	movem.l	STROKE_FROM(a0),d0/d2
	cmp.w	d0,d2
	bgt.s	.strokes_down
	exg	d0,d2
	blt.s	.strokes_down
	tst.w	LINES_INSET(a5)
	bne.w	.strokes_next		; a level side is no part of an outline
	exg	d0,d2
.strokes_down:
	sub.l	d0,d2
	move.w	d0,d1			; d0, d1 = where it starts; d2, d3 = how far it goes
	move.w	d2,d3
	swap	d0
	swap	d2
	tst.w	LINES_INSET(a5)
	beq.s	.strokes_line
	subq.w	#1,d0
	movea.l	LINES_CELLS(a5),a1
	moveq	#-BAND_ROWS,d5
	and.w	d1,d5
	adda.w	d5,a1
	sub.w	d1,d5
	sub.w	d3,d5			; less the rows from its first band's top to its end
	move.w	d0,d4
	asr.w	#4,d4
	adda.w	d4,a1
	move.w	d0,d6
	add.w	d2,d6
	asr.w	#4,d6
	sub.w	d4,d6
	move.b	STROKE_PLANES(a0),d4
.strokes_band:
	or.b	d4,(a1)
	or.b	d4,0(a1,d6.w)
	lea	CELLS_A_BAND(a1),a1
	addi.w	#BAND_ROWS,d5
	bmi.s	.strokes_band
	subq.w	#1,d1
.strokes_line:
	muls	LINES_PITCH(a5),d1
	lea	0(a3,d1.l),a1
	moveq	#15,d4
	and.w	d0,d4
	asr.w	#4,d0
	add.w	d0,d0
	adda.w	d0,a1
	ror.w	#4,d4
	swap	d4
	move.w	#$11,d4			; the octant
	moveq	#$01,d5
	tst.w	d2
	bpl.s	.strokes_right
	neg.w	d2
	addq.w	#4,d4
	moveq	#$09,d5
.strokes_right:
	cmp.w	d3,d2
	bgt.s	.strokes_major
	exg	d2,d3
	move.w	d5,d4
.strokes_major:
	add.l	a4,d4
	add.w	d2,d2
	lsl.w	#2,d3
	move.w	d3,d5
	sub.w	d2,d5
	bpl.s	.strokes_sign
	ori.w	#$40,d4
.strokes_sign:
	swap	d3
	move.w	d5,d3
	sub.w	d2,d3
	lsl.w	#5,d2
	addi.w	#66,d2
	swap	d2
	move.w	d5,d2
	swap	d2
	movem.l	d2-d4/a1,STROKE_FROM(a0)
	addq.b	#1,STROKE_STATE(a0)
	bra.w	.strokes_draw

blit_bands:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	CHIPS+DMACONR.l,a6
	movea.l	48(sp),a5
	move.w	54(sp),d7
	movem.l	(a5),a1-a4		; the cells, the reaches, the stencil and the plane
	move.w	BANDS_TOP(a5),d5
.bands_band:
	move.w	d5,d6			; d6 to d5 = its rows
	ori.w	#BAND_ROWS-1,d5
	addq.w	#1,d5
	cmp.w	BANDS_BOTTOM(a5),d5
	ble.s	.bands_rows
	move.w	BANDS_BOTTOM(a5),d5
.bands_rows:
	movem.w	BANDS_MORE_WORDS(a5),d1/a0
	adda.l	a1,a0
.bands_left:
	btst	d7,(a0)+
	dbne	d1,.bands_left
	bne.s	.bands_some
	moveq	#CELLS_A_BAND,d0
	bra.s	.bands_found
.bands_some:
	move.w	a0,d0
	subq.w	#1,d0
	sub.w	a1,d0
	adda.w	d1,a0
.bands_right:
	btst	d7,-(a0)
	beq.s	.bands_right
	move.w	a0,d1
	sub.w	a1,d1
.bands_found:
	move.w	(a2),d2			; d0 to d1 = its words, and d2 to d3 those of the last picture
	move.w	d0,(a2)+
	move.w	(a2),d3
	move.w	d1,(a2)+
	cmp.w	BANDS_OLD_BOTTOM(a5),d6
	bge.s	.bands_reach
	cmp.w	BANDS_OLD_TOP(a5),d5
	ble.s	.bands_reach
	cmp.w	d0,d2
	bge.s	.bands_first
	move.w	d2,d0
.bands_first:
	cmp.w	d1,d3
	ble.s	.bands_reach
	move.w	d3,d1
.bands_reach:
	sub.w	d1,d0
	bgt.s	.bands_next
	subq.w	#1,d0			; less its words across
	sub.w	d5,d6
	lsl.w	#6,d6
	add.w	d0,d6
	neg.w	d6
	add.w	d0,d0
	add.w	d1,d1
	move.w	d5,d3
	subq.w	#1,d3
	move.w	d3,d4
	mulu	BANDS_ROW_BYTES(a5),d3
	mulu	BANDS_PITCH(a5),d4
	lea	0(a4,d1.w),a0
	add.l	a0,d4
	lea	0(a3,d1.w),a0
	add.l	a0,d3
	move.w	BANDS_ROW_BYTES(a5),d2
	add.w	d0,d2
	swap	d2
	move.w	BANDS_PITCH(a5),d2
	add.w	d0,d2
	move.w	#DMA_SET!DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	chips_wait
	move.l	#FILL_CONTROL,BLTCON0-DMACONR(a6)
	move.l	d2,BLTAMOD-DMACONR(a6)
	movem.l	d3-d4,BLTAPT-DMACONR(a6)
	move.w	d6,BLTSIZE-DMACONR(a6)
.bands_next:
	cmp.w	BANDS_LAST_PLANE(a5),d7
	bne.s	.bands_more
	moveq	#0,d0
	moveq	#0,d1
	moveq	#0,d2
	moveq	#0,d3
	movem.l	d0-d3,(a1)
	movem.l	d0-d3,16(a1)
.bands_more:
	lea	CELLS_A_BAND(a1),a1
	cmp.w	BANDS_BOTTOM(a5),d5
	blt.w	.bands_band
	move.w	#DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	movem.l	(sp)+,d2-d7/a2-a6
	rts
