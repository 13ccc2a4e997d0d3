; From faces to polygons on the screen. kernels.hpp has the contracts, and projection.hpp the method. Each routine takes
; its arguments on the stack, and changes only d0, d1, a0 and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	text
	xdef	kernel_forget_points,kernel_make_products,kernel_project

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	JOB_NEXT_POLYGON,0
	assert_equal	JOB_NEXT_SPOT,JOB_NEXT_POLYGON+4
	assert_equal	JOB_POINT_SPOTS,JOB_NEXT_SPOT+4
	assert_equal	JOB_NEXT_FACE,JOB_POINT_SPOTS+4
	assert_equal	JOB_CORNERS,JOB_FACES+4
	assert_equal	PROJECTION_ROWS,0
	assert_equal	LISTED_DRAWN,0
	assert_equal	LOOK_FRONT,$4000
	assert_equal	WILD_FACE_SIZEOF,4*STATE_SIZEOF
	assert_equal	WILD_POLYGON_CORNERS,0
	assert_equal	WILD_POLYGON_SLOT,WILD_POLYGON_LEVEL+1
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,2
	assert_equal	WILD_SPOT_SIZEOF,WILD_INDEX_SCALE
	assert_equal	WILD_POINT_SIZEOF,WILD_INDEX_SCALE*3/2
	assert_equal	WILD_CORNER_POINT,0
	assert_equal	NO_SPOT,-$8000

kernel_forget_points:
	movea.l	4(sp),a0
	move.w	8+2(sp),d1
	move.l	#$80000000,d0
	lsr.w	#1,d1
	bcc.s	.forget_pair
	move.l	d0,(a0)+
.forget_pair:
	lsr.w	#1,d1
	bcc.s	.forget_more
	bra.s	.forget_two
.forget_four:
	move.l	d0,(a0)+
	move.l	d0,(a0)+
.forget_two:
	move.l	d0,(a0)+
	move.l	d0,(a0)+
.forget_more:
	dbra	d1,.forget_four
	rts

; a0 = the next magnitude, a1 = the next product, a2 = the axis's column, a3-a5 = what is added to its products.
kernel_make_products:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	11*4+4(sp),a2
	movea.l	11*4+8(sp),a0
	lea	PROJECTION_PRODUCTS(a2),a1
	movem.l	PROJECTION_OFFSET(a2),a3-a5
	lea	ROW_SIZEOF(a2),a6
.products_axis:
	move.w	(a2)+,d4
	move.w	ROW_SIZEOF-2(a2),d5
	move.w	2*ROW_SIZEOF-2(a2),d6
	move.w	(a0)+,d7
	subq.w	#1,d7
.products_magnitude:
	move.w	(a0)+,d3
	move.w	d4,d0
	move.w	d5,d1
	move.w	d6,d2
	muls	d3,d0
	muls	d3,d1
	muls	d3,d2
	move.l	a3,d3
	add.l	d0,d3
	move.l	d3,(a1)+
	move.l	a4,d3
	add.l	d1,d3
	move.l	d3,(a1)+
	move.l	a5,d3
	add.l	d2,d3
	move.l	d3,(a1)+
	move.l	a3,d3
	sub.l	d0,d3
	move.l	d3,(a1)+
	move.l	a4,d3
	sub.l	d1,d3
	move.l	d3,(a1)+
	move.l	a5,d3
	sub.l	d2,d3
	move.l	d3,(a1)+
	dbra	d7,.products_magnitude
	suba.l	a3,a3
	movea.l	a3,a4
	movea.l	a3,a5
	cmpa.l	a6,a2
	bne.s	.products_axis
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; \2 = row \1 of the job's matrix times the point at a6, plus its offset. Changes d3 and d4.
pr_row	macro
	movem.w	JOB_ROWS+\1*ROW_SIZEOF(a5),\2/d3/d4
	muls	(a6),\2
	muls	2(a6),d3
	muls	4(a6),d4
	add.l	d3,\2
	add.l	d4,\2
	add.l	JOB_OFFSET+4*\1(a5),\2
	endm

; Adds the outcode \3 to d4 if the coordinate \1 is surely beyond the limit \2. d2.w = the high word of W, rounded up.
pr_beyond	macro
	move.w	d2,d3
	muls	\2(a5),d3
	asr.l	#8,\1
	cmp.l	d3,\1
	blt.s	.within\@
	addq.w	#\3,d4
.within\@:
	endm

; a0 = the next corner, a1 = the polygon, a2 = its next spot, a3 = the points' spots, a4 = the next face, a5 = the job.
; d5 = the corners that are within the view, less 1. d6 = the outcodes that the others share. d7 = the corners left.
kernel_project:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	11*4+4(sp),a5
	movem.l	(a5),a1-a4
.project_room:
	cmpa.l	JOB_POLYGON_END(a5),a1
	bcc.w	.project_full
	cmpa.l	JOB_SPOT_LIMIT(a5),a2
	bcc.w	.project_full
	move.w	a2,d0
	sub.w	JOB_FIRST_SPOT+2(a5),d0
	move.w	d0,(a1)
.project_face:
	move.w	(a4)+,d0
	bmi.w	.project_done
	add.w	d0,d0
	add.w	d0,d0
	move.w	d0,WILD_POLYGON_FACE(a1)
	movem.l	JOB_FACES(a5),d1/a0
	movea.l	d1,a6
	adda.w	d0,a6
	adda.w	WILD_FACE_CORNERS(a6),a0
	moveq	#0,d7
	move.b	WILD_FACE_COUNT(a6),d7
	move.b	d7,WILD_POLYGON_COUNT(a1)
	subq.w	#1,d7
	move.w	d7,d5
	moveq	#-1,d6
.project_corner:
	move.w	(a0),d0
	addq.l	#WILD_CORNER_SIZEOF,a0
	move.l	0(a3,d0.w),(a2)+
	dbmi	d7,.project_corner
	bmi.s	.project_no_spot
.project_corners_done:
	tst.w	d5
	bpl.s	.project_look
	tst.w	d6
	beq.s	.project_look
	movea.l	JOB_FIRST_SPOT(a5),a2	; the face is outside the view
	adda.w	(a1),a2
	bra.s	.project_face

.project_look:
	movea.l	JOB_STATES(a5),a6
	adda.w	-2(a4),a6
	move.w	STATE_LOOK(a6),d0
	and.w	d0,JOB_COMMON_LOOK(a5)
	moveq	#0,d1
	move.w	d0,d2
	add.w	d2,d2
	add.w	d2,d2
	addx.w	d1,d1
	move.b	d1,WILD_POLYGON_FRONT(a1)
	andi.w	#LOOK_SHADE_BITS,d0
	move.w	d0,WILD_POLYGON_LEVEL(a1)
	tst.w	d6
	bpl.w	.project_clip
	lea	LISTED_SIZEOF(a1),a1
	bra.w	.project_room

.project_no_spot:
	move.w	-2(a2),d4
	beq.s	.project_point
; d4 = the outcodes of a corner that is outside the view.
.project_outside:
	and.w	d4,d6
	subq.w	#1,d5
	dbra	d7,.project_corner
	bra.s	.project_corners_done

; The point at offset d0 has yet to be projected. d0, d1 and d2 become its U, V and W.
.project_point:
	movea.l	JOB_POINTS(a5),a6
	adda.w	d0,a6
	lsr.w	#1,d0
	adda.w	d0,a6
	tst.b	JOB_IS_TABLED(a5)
	beq.w	.project_multiply
	movem.w	(a6),d2-d4
	lea	JOB_PRODUCTS(a5,d2.w),a6
	move.l	(a6)+,d0
	move.l	(a6)+,d1
	move.l	(a6),d2
	lea	JOB_PRODUCTS(a5,d3.w),a6
	add.l	(a6)+,d0
	add.l	(a6)+,d1
	add.l	(a6),d2
	lea	JOB_PRODUCTS(a5,d4.w),a6
	add.l	(a6)+,d0
	add.l	(a6)+,d1
	add.l	(a6),d2
.project_transformed:
	cmp.l	JOB_NEAR(a5),d2
	blt.s	.project_behind
	move.l	d0,d3
	or.l	d1,d3
	bmi.s	.project_aside
	cmpi.l	#$1000000,d2
	bcs.s	.project_close
	lsr.l	#4,d0
	lsr.l	#4,d1
	cmpi.l	#$10000000,d2
	bcc.s	.project_far
	lsl.l	#4,d2
	swap	d2
	bra.s	.project_divide
.project_far:
	lsr.l	#4,d0
	lsr.l	#4,d1
	swap	d2
	bra.s	.project_divide
.project_close:
	lsr.l	#8,d2
.project_divide:
	divu	d2,d0
	bvs.s	.project_right
	cmp.w	JOB_LIMIT+WILD_SPOT_X(a5),d0
	bcc.s	.project_right
	moveq	#BEYOND_BOTTOM,d4
	divu	d2,d1
	bvs.s	.project_outcodes
	cmp.w	JOB_LIMIT+WILD_SPOT_Y(a5),d1
	bcc.s	.project_outcodes
	swap	d0
	move.w	d1,d0
	add.l	JOB_CORNER(a5),d0
	move.w	-WILD_CORNER_SIZEOF(a0),d1
	move.l	d0,0(a3,d1.w)
	move.l	d0,-4(a2)
	dbra	d7,.project_corner
	bra.w	.project_corners_done

.project_right:
	moveq	#BEYOND_RIGHT,d4
	mulu	JOB_LIMIT+WILD_SPOT_Y(a5),d2
	cmp.l	d2,d1
	bcs.s	.project_outcodes
	moveq	#BEYOND_RIGHT+BEYOND_BOTTOM,d4
	bra.s	.project_outcodes
.project_behind:
	moveq	#BEYOND_NEAR,d4
	bra.s	.project_signs
.project_aside:
	moveq	#0,d4
.project_signs:
	tst.l	d0
	bpl.s	.project_top
	addq.w	#BEYOND_LEFT,d4
.project_top:
	tst.l	d1
	bpl.s	.project_limits
	addq.w	#BEYOND_TOP,d4
.project_limits:
	swap	d2
	addq.w	#1,d2
	pr_beyond	d0,JOB_LIMIT+WILD_SPOT_X,BEYOND_RIGHT
	pr_beyond	d1,JOB_LIMIT+WILD_SPOT_Y,BEYOND_BOTTOM
.project_outcodes:
	move.w	-WILD_CORNER_SIZEOF(a0),d0
	move.w	d4,WILD_SPOT_Y(a3,d0.w)
	move.w	d4,-2(a2)
	bra.w	.project_outside

.project_multiply:
	pr_row	0,d0
	pr_row	1,d1
	pr_row	2,d2
	bra.w	.project_transformed

.project_clip:
	movea.l	JOB_FIRST_SPOT(a5),a2
	adda.w	(a1),a2
	moveq	#RESULT_NEEDS_CLIPPING,d0
	bra.s	.project_return
.project_full:
	moveq	#RESULT_FULL,d0
	tst.w	(a4)
	bpl.s	.project_return
.project_done:
	moveq	#RESULT_DONE,d0
.project_return:
	movem.l	a1-a4,(a5)
	movem.l	(sp)+,d2-d7/a2-a6
	rts
