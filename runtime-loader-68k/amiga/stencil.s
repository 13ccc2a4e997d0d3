; Paints the queue's polygons through stencils, and draws the lines of a wireframe. blitter.hpp has the method and the
; contracts. Each routine takes its argument on the stack, and changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	include	render/box.i
	include	chips.i
	text
	xdef	blit_polygons,blit_outlines,blit_line

; The layouts that the code relies on, where it reads or writes members in order.
	assert_equal	PAINT_NEXT,0
	assert_equal	PAINT_NEXT_STENCIL,PAINT_NEXT+4
	assert_equal	QUEUED_BOX,0
	assert_equal	QUEUED_SLOT,QUEUED_BOX+WILD_RECT_SIZEOF
	assert_equal	QUEUED_LAST_SPOT,QUEUED_SLOT+2
	assert_equal	QUEUED_SIZEOF,QUEUED_LAST_SPOT+2
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,2
	assert_equal	BLTBPT,BLTCPT+4
	assert_equal	BLTAPT,BLTBPT+4
	assert_equal	BLTDPT,BLTAPT+4

; What is kept on the stack while a polygon is painted.
OWN_MASK	equ	0		; the address of its first word in the mask
OWN_PLANE	equ	4		; and in the first plane
OWN_ORIGIN	equ	8		; the spot whose outline is its stencil's first pixel
OWN_SLOT	equ	12
OWN_SIZE	equ	14		; BLTSIZE for its box in a plane
OWN_BYTES	equ	16		; in one row of that
OWN_READS_MASK	equ	18		; a byte that is set if anything nearer may overlap it
OWN_SIZEOF	equ	20

; Outlines a polygon. A side's first pixel goes to the spare word \2, and the others one row up. That leaves a pixel on
; each row whose middle the side crosses. \1 = the spot whose outline is the stencil's first pixel.
; In: a4 = the polygon's QUEUED_LAST_SPOT, a2 = the row above the stencil, and d4, d5 and a6 as for chips_line.
; Out: a4 = the next polygon. Changes d0-d3, d6, d7 and a0.
st_outline	macro
	move.w	(a4)+,d7
	move.w	d7,d0
	lsl.w	#2,d0
	move.l	0(a4,d0.w),d6
.side\@:
	move.l	d6,d0
	move.l	(a4)+,d6
	move.l	d6,d2
	cmp.w	d0,d2
	bgt.s	.down\@
	beq.w	.level\@
	exg	d0,d2
.down\@:
	sub.l	d0,d2
	sub.l	\1,d0
	chips_line	LINE_MODE+LINE_ONE_DOT,\2
.level\@:
	dbra	d7,.side\@
	endm

; Moves a4 from a polygon's QUEUED_LAST_SPOT to the next polygon. Changes d0.
st_skip	macro
	move.w	(a4)+,d0
	lsl.w	#2,d0
	lea	WILD_SPOT_SIZEOF(a4,d0.w),a4
	endm

; Cuts the stencil into each plane that has a bit in d7, with the BLTCON0 \1, or \2 if the mask matters.
; In: d1 = the mask, d2 = the stencil, d5 = BLTSIZE, a2 = the bytes in a row of a plane. The blitter is idle, and is
; again at the end. Changes d0, d3 and d7.
st_cut	macro
	beq.s	.done\@
	move.w	#\1,d0
	tst.b	OWN_READS_MASK(sp)
	beq.s	.control\@
	move.w	#\2,d0
.control\@:
	move.w	d0,BLTCON0-DMACONR(a6)
	move.l	OWN_PLANE(sp),d3
.plane\@:
	lsr.w	#1,d7
	bcc.s	.next\@
	move.l	d3,d0
	movem.l	d0-d3,BLTCPT-DMACONR(a6)
	move.w	d5,BLTSIZE-DMACONR(a6)
	chips_wait
.next\@:
	add.l	a2,d3
	tst.w	d7
	bne.s	.plane\@
.done\@:
	endm

; a3 = the polygon's stencil, a4 = the queue, a5 = the job, a6 = DMACONR.
blit_polygons:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	11*4+4(sp),a5
	lea	-OWN_SIZEOF(sp),sp
	lea	CHIPS+DMACONR.l,a6
	move.w	#DMA_SET!DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	movea.l	(a5),a4
	movea.l	PAINT_NEXT_STENCIL(a5),a3

; d2-d5 = the polygon's box, d6 = the words across it, d7 = its rows, a1 = its first word in the mask.
st_polygon:
	movem.w	(a4)+,d2-d5
	move.w	d2,d0
	lsr.w	#4,d0
	moveq	#15,d6
	add.w	d4,d6
	lsr.w	#4,d6
	sub.w	d0,d6
	add.w	d0,d0
	movea.w	d0,a2			; a2 = its offset in a row
	move.w	PAINT_ROW_BYTES(a5),d1
	mulu	d3,d1
	movea.l	PAINT_MASK(a5),a1
	adda.l	d1,a1
	adda.l	a2,a1
	move.w	d5,d7
	sub.w	d3,d7
	move.w	d7,d0
	lsl.w	#6,d0
	moveq	#63,d1			; 64 words are written as 0
	and.w	d6,d1
	add.w	d1,d0
	move.w	d0,OWN_SIZE(sp)

	sf	OWN_READS_MASK(sp)
	lea	PAINT_COVERED(a5),a0
	cmp.w	(a0)+,d4
	ble.s	st_shows
	cmp.w	(a0)+,d5
	ble.s	st_shows
	cmp.w	(a0)+,d2
	bge.s	st_shows
	cmp.w	(a0),d3
	bge.s	st_shows
	st	OWN_READS_MASK(sp)
	move.w	(a1),d1			; the box's first pixel mostly tells that it is not covered
	moveq	#15,d0
	and.w	d2,d0
	lsl.w	d0,d1
	bpl.s	st_shows

; The blitter looks for a pixel of the box that the mask lacks.
	moveq	#-1,d1
	lsr.w	d0,d1
	swap	d1
	move.w	d4,d0
	neg.w	d0
	andi.w	#15,d0
	lsl.w	d0,d1
	move.w	PAINT_ROW_BYTES(a5),d0
	sub.w	d6,d0
	sub.w	d6,d0
	chips_wait
	move.l	#CON0_FIND_GAP*$10000,BLTCON0-DMACONR(a6)
	move.l	d1,BLTAFWM-DMACONR(a6)
	move.w	#-1,BLTADAT-DMACONR(a6)
	move.w	d0,BLTCMOD-DMACONR(a6)
	move.l	a1,BLTCPT-DMACONR(a6)
	move.w	OWN_SIZE(sp),BLTSIZE-DMACONR(a6)
	chips_wait
	btst	#BLITTER_ZERO_BIT,(a6)
	beq.s	st_shows
	addq.l	#QUEUED_LAST_SPOT-QUEUED_SLOT,a4
	st_skip
	bra.w	st_next

st_shows:
	move.l	a1,(sp)
	move.w	PAINT_PITCH(a5),d1
	mulu	d3,d1
	add.l	PAINT_PLANES(a5),d1
	add.l	a2,d1
	move.l	d1,OWN_PLANE(sp)
	add.w	d6,d6
	move.w	d6,OWN_BYTES(sp)
	move.w	d2,d0			; an outline is one pixel to the left, so the stencil may start a word sooner
	subq.w	#1,d0
	andi.w	#-16,d0
	addq.w	#1,d0
	move.w	d0,OWN_ORIGIN+WILD_SPOT_X(sp)
	move.w	d3,OWN_ORIGIN+WILD_SPOT_Y(sp)
	moveq	#15,d0
	and.w	d2,d0
	bne.s	.shows_room
	addq.w	#2,d6
.shows_room:
	mulu	d6,d7
	lea	0(a3,d7.l),a1		; a1 = the stencil's end
	cmpa.l	PAINT_STENCILS_END(a5),a1
	bhi.w	st_full
	lea	PAINT_COVERED(a5),a0
	box_widen	a0

	move.w	d6,d4
	movea.l	a3,a2
	suba.w	d4,a2
	move.w	(a4)+,OWN_SLOT(sp)
	move.w	#CON0_TOGGLE,d5
	chips_prepare_lines
	st_outline	OWN_ORIGIN(sp),PAINT_SPARE(a5)

; The fill, which leaves out the margin. d5 = BLTSIZE, d6 = the bytes in a row of the box, d4 = the stencil's margin.
	movem.w	OWN_SIZE(sp),d5-d6
	sub.w	d6,d4
	lea	-2(a1),a0
	chips_wait
	move.l	#FILL_CONTROL,BLTCON0-DMACONR(a6)
	move.w	d4,BLTAMOD-DMACONR(a6)
	move.w	d4,BLTDMOD-DMACONR(a6)
	move.l	a0,BLTAPT-DMACONR(a6)
	move.l	a0,BLTDPT-DMACONR(a6)
	move.w	d5,BLTSIZE-DMACONR(a6)

; The cuts, in which A is the stencil, B the mask, and C and D a plane.
	move.l	(sp),d1
	lea	0(a3,d4.w),a0
	move.l	a0,d2
	movea.l	a1,a3
	movea.w	PAINT_ROW_BYTES(a5),a2
	move.w	PAINT_PITCH(a5),d0
	sub.w	d6,d0
	swap	d4
	move.w	d0,d4			; d4 = the modulos of A and D
	swap	d0
	move.w	a2,d0
	sub.w	d6,d0
	move.w	d0,d6			; d6 = the mask's modulo
	move.w	OWN_SLOT(sp),d7
	chips_wait
	move.w	#0,BLTCON1-DMACONR(a6)
	move.l	d0,BLTCMOD-DMACONR(a6)	; and BLTBMOD
	move.l	d4,BLTAMOD-DMACONR(a6)
	and.w	PAINT_ALL_PLANES(a5),d7
	st_cut	CON0_SET,CON0_SET_MASKED
	move.w	OWN_SLOT(sp),d7
	not.w	d7
	and.w	PAINT_DIRTY_PLANES(a5),d7
	st_cut	CON0_CLEAR,CON0_CLEAR_MASKED

	move.w	#CON0_SET,BLTCON0-DMACONR(a6)
	move.w	d6,BLTCMOD-DMACONR(a6)
	move.w	d6,BLTDMOD-DMACONR(a6)
	move.l	d1,BLTCPT-DMACONR(a6)
	move.l	d2,BLTAPT-DMACONR(a6)
	move.l	d1,BLTDPT-DMACONR(a6)
	move.w	d5,BLTSIZE-DMACONR(a6)
st_next:
	cmpa.l	PAINT_END(a5),a4
	bne.w	st_polygon
	moveq	#0,d0
st_return:
	move.l	a4,(a5)
	move.l	a3,PAINT_NEXT_STENCIL(a5)
	move.w	#DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	lea	OWN_SIZEOF(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts
st_full:
	subq.l	#QUEUED_SLOT,a4
	moveq	#1,d0
	bra.s	st_return

blit_outlines:
	movem.l	d2-d7/a2/a4-a6,-(sp)
	movea.l	10*4+4(sp),a5
	lea	CHIPS+DMACONR.l,a6
	movea.l	OUTLINE_FIRST(a5),a4
	move.w	OUTLINE_PITCH(a5),d4
	movea.l	OUTLINE_STENCIL(a5),a2
	suba.w	d4,a2
	move.w	#CON0_TOGGLE,d5
	move.w	#DMA_SET!DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	chips_prepare_lines
	move.w	#DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
.outlines_polygon:
	addq.l	#QUEUED_SLOT,a4
	move.w	(a4)+,d0
	and.w	OUTLINE_PLANE(a5),d0
	bne.s	.outlines_draw
	st_skip
	bra.w	.outlines_next
.outlines_draw:
	st_outline	OUTLINE_ORIGIN(a5),OUTLINE_SPARE(a5)
.outlines_next:
	cmpa.l	OUTLINE_END(a5),a4
	bne.w	.outlines_polygon
	movem.l	(sp)+,d2-d7/a2/a4-a6
	rts

blit_line:
	movem.l	d2-d5/a2/a6,-(sp)
	movea.l	6*4+4(sp),a1
	lea	CHIPS+DMACONR.l,a6
	movea.l	LINE_PLANE(a1),a2
	move.w	LINE_PITCH(a1),d4
	move.w	LINE_CONTROL(a1),d5
	chips_prepare_lines
	move.l	LINE_FROM(a1),d0
	move.l	LINE_TO(a1),d2
	cmp.w	d0,d2
	bge.s	.line_down
	exg	d0,d2
.line_down:
	sub.l	d0,d2
	chips_line	LINE_MODE,a0
	movem.l	(sp)+,d2-d5/a2/a6
	rts
