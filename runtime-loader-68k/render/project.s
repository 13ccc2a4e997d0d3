; Points to spots. kernels.hpp has the contracts; each routine changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	text
	xdef	kernel_project,kernel_project_tabled,kernel_project_deep,kernel_count
	xref	kernel_reciprocals

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	JOB_USES,0
	assert_equal	JOB_SPOTS,JOB_USES+4
	assert_equal	JOB_POINTS,JOB_SPOTS+4
	assert_equal	JOB_PRODUCTS,JOB_SIZES+4
	assert_equal	LENS_AXES,0
	assert_equal	AXES_J,3*2
	assert_equal	LONGS_Y,4
	assert_equal	PRODUCT_XY,0
	assert_equal	PRODUCT_Z,PRODUCT_XY+4
	assert_equal	PRODUCT_SIZEOF,PRODUCT_Z+2
	assert_equal	USE_PRODUCTS,0
	assert_equal	USE_READY_XY,0
	assert_equal	USE_READY_Z,USE_READY_XY+4
	assert_equal	USE_READY_PRODUCT,USE_READY_Z+4
	assert_equal	USE_SPOT,USE_READY_PRODUCT+4
	assert_equal	USE_SIZEOF,USE_SPOT+4
	assert_equal	TALLY_FACES,0
	assert_equal	TALLY_PLACE,TALLY_FACES+2
	assert_equal	TALLY_SIZEOF,TALLY_PLACE+2
	assert_equal	TALLY_SIZEOF,WILD_INDEX_SCALE
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,WILD_SPOT_X+2
	assert_equal	WILD_SPOT_SIZEOF,WILD_SPOT_Y+2
	assert_equal	WILD_SPOT_SIZEOF,WILD_INDEX_SCALE
	assert_equal	WILD_POINT_X,0
	assert_equal	WILD_POINT_Y,WILD_POINT_X+2
	assert_equal	WILD_POINT_Z,WILD_POINT_Y+2
	assert_equal	WILD_POINT_SIZEOF,WILD_POINT_Z+2
	assert_equal	WILD_POLYGON_CORNERS,0
	assert_equal	WILD_POLYGON_COUNT,WILD_POLYGON_CORNERS+2
	assert_equal	WILD_POLYGON_FRONT,WILD_POLYGON_COUNT+1
	assert_equal	WILD_CORNER_POINT,0
	assert_equal	WILD_CORNER_EDGE,WILD_CORNER_POINT+2
	assert_equal	WILD_CORNER_SIZEOF,WILD_CORNER_EDGE+2

; \2 and \3 = the middle's x and y in 16.16, and a half, from the lens at \1. a2 = the reciprocals, by depth over 8.
pr_middle	macro
	move.l	LENS_MIDDLE(\1),d0
	move.w	d0,d1
	swap	d1
	move.w	#$8000,d0
	move.w	d0,d1
	\4	d0,\2
	\4	d1,\3
	lea	kernel_reciprocals-LENS_DEEP/8.l,a2
	endm

; \1 = the spot of the words x = \1, y = \2 and z over 8 = \3, which is even, with the middle in \4 and \5.
pr_deep	macro
	move.w	0(a2,\3.w),\3
	muls	\3,\1
	muls	\3,\2
	add.l	\4,\1
	add.l	\5,\2
	swap	\2
	move.w	\2,\1
	endm

; Projects the use at a0 by its products. d6 and a1 = the offset, d5 = -2.
pr_tabled	macro
	movem.l	(a0)+,a3-a6
	move.l	d6,d4
	add.l	(a3)+,d4
	add.l	(a4)+,d4
	add.l	(a5)+,d4
	move.w	(a3),d0
	add.w	(a4),d0
	add.w	(a5),d0
	add.w	a1,d0
	and.w	d5,d0
	move.w	d4,d1
	swap	d4
	pr_deep	d4,d1,d0,d2,d3
	move.l	d4,(a6)
	endm

kernel_project_tabled:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a4-a5
	movem.l	JOB_SIZES(a4),a0/a3
	movea.l	a5,a2
	addq.l	#PRODUCT_SIZEOF,a3
	moveq	#2,d2
.table_axis:
	movem.w	(a2)+,d4-d6
	addq.w	#4,d6
	asr.w	#3,d6
	move.w	(a0)+,d7
	bra.s	.table_more
.table_size:
	move.w	(a0)+,d3
	move.w	d4,d0
	muls	d3,d0
	move.w	d5,d1
	muls	d3,d1
	muls	d6,d3
	swap	d1
	move.w	d1,d0
	swap	d3
	move.l	d0,(a3)+
	move.w	d3,(a3)+
	not.l	d0
	not.w	d3
	move.l	d0,(a3)+
	move.w	d3,(a3)+
.table_more:
	dbra	d7,.table_size
	dbra	d2,.table_axis

	move.l	LENS_OFFSET(a5),d6
	move.w	LENS_OFFSET+LONGS_Y(a5),d6
	move.w	LENS_OFFSET+LONGS_Z(a5),d5
	asr.w	#3,d5
	addq.w	#2,d5
	movea.w	d5,a1
	moveq	#-2,d5
	pr_middle	a5,d2,d3,move.l
	move.w	JOB_COUNT(a4),d7
	movea.l	(a4),a0
	lsr.w	#1,d7
	bcs.s	.tabled_odd
	bra.s	.tabled_more
.tabled_point:
	pr_tabled
.tabled_odd:
	pr_tabled
.tabled_more:
	dbra	d7,.tabled_point
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; The word \2 = half a row for the point d0, d1, d2, from the row's a and b in \1 and the next two words at a1.
pr_half_row	macro
	move.l	\1,\2
	add.l	d0,\2
	move.w	\2,d6
	swap	\2
	muls	d6,\2
	move.w	(a1)+,d6
	muls	d1,d6
	add.l	d6,\2
	swap	\2
	sub.w	d2,\2
	add.w	(a1)+,\2
	endm

kernel_project_deep:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a0-a1
	pr_middle	a1,d2,d3,move.l
	movem.l	d2-d3,-(sp)
	lea	AXES_J(a1),a3
	lea	LENS_OFFSET+LONGS_SIZEOF(a1),a1
	moveq	#2,d7
.deep_row:
	movea.l	a5,a6
	movea.l	a4,a5
	move.w	-(a3),d0
	move.w	AXES_J(a3),d1
	move.w	d1,d2
	swap	d2
	clr.w	d2
	movea.l	d2,a4
	adda.w	d0,a4
	muls	d0,d1
	move.l	-(a1),d0
	asr.l	#1,d0
	sub.l	d1,d0
	move.w	AXES_K(a3),d0
	swap	d0
	move.l	d0,-(sp)
	dbra	d7,.deep_row
	move.w	JOB_COUNT(a0),d7
	movea.l	(a0),a0
	bra.s	.deep_more
.deep_point:
	movem.l	(a0)+,d0-d2/a3
	movea.l	sp,a1
	pr_half_row	a4,d3
	pr_half_row	a5,d4
	pr_half_row	a6,d5
	add.w	d3,d3
	add.w	d4,d4
	lsr.w	#3,d5
	add.w	d5,d5
	pr_deep	d3,d4,d5,(a1)+,(a1)
	move.l	d3,(a3)
.deep_more:
	dbra	d7,.deep_point
	lea	20(sp),sp
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; \2 = row \1 of the lens at a1 times the point d0, d1, d2. Changes d3.
pr_row	macro
	move.w	AXES_K+2*\1(a1),\2
	muls	d2,\2
	move.w	AXES_J+2*\1(a1),d3
	muls	d1,d3
	add.l	d3,\2
	ifeq	\1
	muls	(a1),d0
	add.l	d0,\2
	else
	move.w	2*\1(a1),d3
	muls	d0,d3
	add.l	d3,\2
	endc
	add.l	LENS_OFFSET+4*\1(a1),\2
	endm

; The word \1 = the sum \1 over the depth d6, in pixels, plus the middle at \2(a1).
pr_close	macro
	asr.l	#4,\1
	divs	d6,\1
	bvc.s	.fits\@
	add.l	\1,\1
	subx.w	\1,\1
	ori.w	#1,\1
	muls	#LENS_ASIDE,\1
	bra.s	.middle\@
.fits\@:
	asr.w	#3,\1
	addq.w	#1,\1
	asr.w	#1,\1
.middle\@:
	add.w	\2(a1),\1
	endm

kernel_project:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a0-a1
	pr_middle	a1,a5,a6,movea.l
	move.w	JOB_COUNT(a0),d7
	movem.l	(a0),d0-d1/a4
	movea.l	d0,a0
	suba.l	d1,a4			; a point is at 1.5 times its spot's address from here
	lsr.l	#1,d1
	suba.l	d1,a4
	bra.w	.project_more
.project_point:
	lea	USE_SPOT(a0),a0
	move.l	(a0)+,d0
	movea.l	d0,a3
	lsr.l	#1,d0
	add.l	a3,d0
	movem.w	0(a4,d0.l),d0-d2
	move.w	LENS_SHIFT(a1),d3
	asl.w	d3,d0
	asl.w	d3,d1
	asl.w	d3,d2
	pr_row	2,d6
	swap	d6
	cmp.w	LENS_NEAR(a1),d6
	blt.s	.project_behind
	pr_row	1,d5
	pr_row	0,d4
	cmpi.w	#LENS_DEEP,d6
	blt.s	.project_close
	swap	d4
	swap	d5
	lsr.w	#4,d6
	add.w	d6,d6
	pr_deep	d4,d5,d6,a5,a6
.project_store:
	move.l	d4,(a3)
.project_more:
	dbra	d7,.project_point
	movem.l	(sp)+,d2-d7/a2-a6
	rts
.project_behind:
	move.l	#LENS_BEHIND*$10000,d4
	bra.s	.project_store
.project_close:
	pr_close	d4,LENS_MIDDLE+WILD_SPOT_X
	pr_close	d5,LENS_MIDDLE+WILD_SPOT_Y
	swap	d4
	move.w	d5,d4
	bra.s	.project_store

kernel_count:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a0/a6
	movem.l	(a0),d5-d6
	movea.l	JOB_TALLIES(a0),a2
	sub.l	a2,d6			; from a tally to its spot
	move.w	JOB_COUNT(a0),d4
	bra.s	.count_more
.count_polygon:
	movea.l	(a6)+,a1
	movea.l	48(sp),a0
	movea.l	JOB_CORNERS(a0),a0
	adda.w	(a1)+,a0
	moveq	#0,d7
	move.b	(a1)+,d7
	subq.w	#1,d7
	tst.b	(a1)
	beq.s	.count_back
.count_front:
	move.w	(a0)+,d0
	addq.l	#2,a0
	lea	0(a2,d0.w),a1
	move.w	(a1),d0
	addq.w	#1,(a1)+
	tst.w	d0
	dbeq	d7,.count_front
	bne.s	.count_more
	bsr.s	pr_exchange
	addq.w	#1,d4
	dbra	d7,.count_front
	bra.s	.count_more
.count_back:
	move.w	(a0)+,d0
	addq.l	#2,a0
	lea	0(a2,d0.w),a1
	subq.w	#1,(a1)+
	dbeq	d7,.count_back
	bne.s	.count_more
	subq.w	#1,d4
	bsr.s	pr_exchange
	dbra	d7,.count_back
.count_more:
	cmpa.l	56(sp),a6
	bne.s	.count_polygon
	movea.l	48(sp),a0
	move.w	d4,JOB_COUNT(a0)
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; Moves the point whose tally's place is at a1 to place d4 of the uses at d5. Changes d0-d3 and a3-a5.
pr_exchange:
	moveq	#0,d0
	move.w	d4,d0
	lsl.l	#4,d0
	add.l	d5,d0
	movea.l	d0,a3
	moveq	#0,d0
	move.w	(a1),d0
	movea.l	USE_SPOT(a3),a5
	suba.l	d6,a5
	move.w	d0,TALLY_PLACE(a5)
	move.w	d4,(a1)
	lsl.l	#4,d0
	add.l	d5,d0
	movea.l	d0,a4
	movem.l	(a4),d0-d3
	rept	4
	move.l	(a3)+,(a4)+
	endr
	movem.l	d0-d3,-(a3)
	rts
