; Any polygons on any background. Each is outlined in a stencil as wide as itself, filled there, and cut into each
; plane. blitter.hpp has the contract; it changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	chips.i
	text
	xdef	blit_polygons

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	FILL_CORNERS,0
	assert_equal	FILL_SPOTS,FILL_CORNERS+4
	assert_equal	FILL_ROOM,FILL_SPOTS+4
	assert_equal	FILL_ROW_BYTES,FILL_DEPTH+2

; Widens the side of the job's box at a0, unless \2 holds.
sl_widen	macro
	cmp.w	(a0)+,\1
	\2.s	.kept\@
	move.w	\1,-2(a0)
.kept\@:
	endm

; The polygon's box, d2-d5, reaches out of the job's.
sl_grow:
	lea	FILL_CLIP(a5),a0
	cmp.w	(a0)+,d2
	blt.w	sl_next
	cmp.w	(a0)+,d3
	blt.w	sl_next
	cmp.w	(a0)+,d4
	bgt.w	sl_next
	cmp.w	(a0)+,d5
	bgt.w	sl_next
	sl_widen	d2,bge
	sl_widen	d3,bge
	sl_widen	d4,ble
	sl_widen	d5,ble
	bra.w	sl_within

blit_polygons:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	48(sp),a5
	lea	CHIPS+DMACONR.l,a6
	move.w	#DMA_SET!DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	chips_wait
	moveq	#-1,d0
	move.l	d0,BLTAFWM-DMACONR(a6)
	move.w	d0,BLTBDAT-DMACONR(a6)
	movea.l	FILL_POLYGONS(a5),a4
sl_polygon:
	movea.l	(a4)+,a2
	movem.l	(a5),a0-a1/a3
	adda.w	(a2)+,a0
	moveq	#0,d7
	move.b	(a2),d7
	subq.w	#1,d7
	move.w	d7,d1
	move.w	#NOTHING_LEFT,d2
	move.w	d2,d3
	moveq	#0,d4
	moveq	#0,d5
.corner:
	move.l	(a0)+,d0
	swap	d0
	move.l	0(a1,d0.w),d6
	move.l	d6,(a3)+
	chips_include	d6,d3,d5
	swap	d6
	chips_include	d6,d2,d4
	dbra	d1,.corner
	swap	d6
	lea	FILL_BOX(a5),a0
	cmp.w	(a0)+,d2
	blt.w	sl_grow
	cmp.w	(a0)+,d3
	blt.w	sl_grow
	cmp.w	(a0)+,d4
	bgt.w	sl_grow
	cmp.w	(a0),d5
	bgt.w	sl_grow
sl_within:
	sub.w	d3,d5
	beq.w	sl_next
	cmp.w	d2,d4
	beq.w	sl_next
	move.w	d2,d0			; an outline is one pixel to the left, so the stencil may start a word sooner
	subq.w	#1,d0
	asr.w	#4,d0
	addi.w	#15,d4
	lsr.w	#4,d4
	lsr.w	#4,d2
	move.w	d3,d1
	mulu	FILL_PITCH(a5),d1
	movea.l	FILL_PLANES(a5),a1
	adda.l	d1,a1
	adda.w	d2,a1
	adda.w	d2,a1			; a1 = its first word in the first plane
	sub.w	d4,d2
	move.w	d2,-(sp)		; less its words across
	move.w	d5,-(sp)		; its rows
	sub.w	d0,d4
	add.w	d4,d4			; d4 = the stencil's pitch
	lsl.w	#4,d0
	addq.w	#1,d0
	move.w	d0,d5
	swap	d5
	move.w	d3,d5			; d5 = the spot whose outline is the stencil's first pixel
	movea.l	FILL_ROOM(a5),a3
	chips_wait
	move.w	#$8000,BLTADAT-DMACONR(a6)
	move.w	d4,BLTCMOD-DMACONR(a6)
	move.w	d4,BLTDMOD-DMACONR(a6)

.side:
	move.l	d6,d0
	move.l	(a3)+,d6
	move.l	d6,d2
	cmp.w	d0,d2
	bgt.s	.down
	beq.w	.more_sides
	exg	d0,d2
.down:
	sub.l	d0,d2
	sub.l	d5,d0
	move.w	d4,d1
	mulu	d0,d1
	sub.w	d4,d1
	swap	d0
	moveq	#15,d3
	and.w	d0,d3
	lsr.w	#4,d0
	add.w	d0,d1
	add.w	d0,d1
	movea.l	FILL_STENCIL(a5),a0
	adda.w	d1,a0
	ror.w	#4,d3
	ori.w	#CON0_TOGGLE,d3
	swap	d3
	move.w	d2,d1
	swap	d2
	move.w	#$13,d3			; the octant, with one pixel on each row
	moveq	#$03,d0
	tst.w	d2
	bpl.s	.right
	neg.w	d2
	addq.w	#4,d3
	moveq	#$0b,d0
.right:
	cmp.w	d1,d2
	bgt.s	.major
	exg	d1,d2
	move.w	d0,d3
.major:
	add.w	d2,d2
	add.w	d1,d1
	add.w	d1,d1
	move.w	d1,d0
	sub.w	d2,d0
	bpl.s	.sign
	ori.w	#$40,d3
.sign:
	chips_wait
	move.l	d3,BLTCON0-DMACONR(a6)
	move.w	d1,BLTBMOD-DMACONR(a6)
	move.w	d0,BLTAPTL-DMACONR(a6)
	sub.w	d2,d0
	move.w	d0,BLTAMOD-DMACONR(a6)
	move.l	a0,BLTCPT-DMACONR(a6)
	move.l	FILL_SPARE(a5),BLTDPT-DMACONR(a6)
	lsl.w	#5,d2
	addi.w	#66,d2
	move.w	d2,BLTSIZE-DMACONR(a6)
.more_sides:
	dbra	d7,.side

	move.w	(sp)+,d5
	move.w	d4,d0
	mulu	d5,d0
	movea.l	FILL_STENCIL(a5),a3
	lea	-2(a3,d0.w),a0
	lsl.w	#6,d5
	move.w	d5,d2
	move.w	(sp)+,d3
	sub.w	d3,d2			; d2 = the size in a plane
	add.w	d3,d3
	move.w	d4,d0
	lsr.w	#1,d0
	add.w	d0,d5			; d5 = the size in the stencil
	moveq	#0,d6
	chips_wait
	move.l	#FILL_CONTROL,BLTCON0-DMACONR(a6)
	move.l	d6,BLTAMOD-DMACONR(a6)
	move.l	a0,BLTAPT-DMACONR(a6)
	move.l	a0,BLTDPT-DMACONR(a6)
	move.w	d5,BLTSIZE-DMACONR(a6)

	add.w	d3,d4
	lea	0(a3,d4.w),a0
	add.w	FILL_PITCH(a5),d3
	move.b	WILD_POLYGON_SLOT-WILD_POLYGON_COUNT(a2),d1
	movem.w	FILL_DEPTH(a5),d7/a2
	subq.w	#1,d7
	chips_wait
	move.w	d6,BLTCON1-DMACONR(a6)
	move.w	d3,BLTCMOD-DMACONR(a6)
	move.w	d4,BLTAMOD-DMACONR(a6)
	move.w	d3,BLTDMOD-DMACONR(a6)
.plane:
	move.w	#CON0_ERASE,d0
	lsr.b	#1,d1
	bcc.s	.cut
	move.w	#CON0_PAINT,d0
.cut:
	move.w	d0,BLTCON0-DMACONR(a6)
	move.l	a1,BLTCPT-DMACONR(a6)
	move.l	a0,BLTAPT-DMACONR(a6)
	move.l	a1,BLTDPT-DMACONR(a6)
	move.w	d2,BLTSIZE-DMACONR(a6)
	adda.w	a2,a1
	chips_wait
	dbra	d7,.plane
	move.w	#$0100,BLTCON0-DMACONR(a6)
	move.w	d6,BLTDMOD-DMACONR(a6)
	move.l	a3,BLTDPT-DMACONR(a6)
	move.w	d5,BLTSIZE-DMACONR(a6)
sl_next:
	subq.w	#1,FILL_COUNT(a5)
	bne.w	sl_polygon
	move.w	#DMA_BLITTER_FIRST,DMACON-DMACONR(a6)
	movem.l	(sp)+,d2-d7/a2-a6
	rts
