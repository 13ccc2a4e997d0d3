; Which side of a face shows, and how it is lit. kernels.hpp has the contracts; each routine changes only d0, d1, a0
; and a1.

	include	wild.i
	include	wild_engine.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	text
	xdef	kernel_face,kernel_shade

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	FACING_EXPIRIES,0
	assert_equal	FACING_FACES,FACING_EXPIRIES+4
	assert_equal	FACING_POLYGONS,FACING_FACES+4
	assert_equal	FACING_EYE,FACING_POLYGONS+4
	assert_equal	FACING_SHIFT,FACING_EYE+3*2
	assert_equal	FACING_TRAVELLED,FACING_SHIFT+2
	assert_equal	FACING_COUNT,FACING_TRAVELLED+2
	assert_equal	SHADE_FACES,0
	assert_equal	SHADE_COLORS,SHADE_FACES+4
	assert_equal	SHADE_SHADES,SHADE_COLORS+4
	assert_equal	SHADE_AMBIENT,SHADE_SHADES+4
	assert_equal	SHADE_LIGHT,SHADE_AMBIENT+4
	assert_equal	WILD_POINT_X,0
	assert_equal	WILD_POINT_Y,WILD_POINT_X+2
	assert_equal	WILD_POINT_Z,WILD_POINT_Y+2
	assert_equal	WILD_POINT_SIZEOF,WILD_POINT_Z+2
	assert_equal	WILD_FACE_NORMAL,0
	assert_equal	WILD_FACE_DISTANCE,WILD_FACE_NORMAL+WILD_POINT_SIZEOF
	assert_equal	WILD_FACE_SIZEOF,16
	assert_equal	WILD_POLYGON_SIZEOF,8
	assert_equal	WILD_SHADE_LEVELS,16

; d0 = the normal at \1 times d2, d3, d4. \1 moves past it. Changes d1.
fc_dot	macro
	move.w	(\1)+,d0
	muls	d2,d0
	move.w	(\1)+,d1
	muls	d3,d1
	add.l	d1,d0
	move.w	(\1)+,d1
	muls	d4,d1
	add.l	d1,d0
	endm

kernel_face:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a0/a6
	movem.l	(a0)+,a2-a4
	movem.w	(a0),d2-d7
	add.w	d7,d7
	lea	2(a2,d7.w),a5		; past the 0 that ends the expiries
	movea.l	a2,a0
	addq.l	#2,a2
.face_scan:
	rept	3
	cmp.w	(a0)+,d6
	bcc.s	.face_due
	endr
	cmp.w	(a0)+,d6
	bcs.s	.face_scan
.face_due:
	cmpa.l	a5,a0
	beq.s	.face_done
	move.w	a0,d7
	sub.w	a2,d7
	lsl.w	#3,d7
	lea	0(a3,d7.w),a1
	fc_dot	a1
	move.l	(a1),d1
	asr.l	d5,d1
	sub.l	d1,d0
	moveq	#1,d1
	tst.l	d0
	bgt.s	.face_front
	moveq	#0,d1
	neg.l	d0
.face_front:
	cmpi.l	#$20000000,d0
	bcs.s	.face_slack
	move.l	#$1fffffff,d0
.face_slack:
	lsl.l	#2,d0
	swap	d0
	add.w	d6,d0
	move.w	d0,-2(a0)
	lsr.w	#1,d7
	cmp.b	WILD_POLYGON_FRONT(a4,d7.w),d1
	beq.s	.face_scan
	lea	0(a4,d7.w),a1
	move.b	d1,WILD_POLYGON_FRONT(a1)
	move.l	a1,(a6)+
	bra.s	.face_scan
.face_done:
	movea.l	a6,a0
	move.l	a6,d0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

kernel_shade:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	48(sp),a1-a2
	move.w	58(sp),d7
	movem.l	(a1)+,a3-a5
	move.w	(a1),d6
	move.l	(a1)+,d5
	movem.w	(a1),d2-d4
	bra.s	.shade_more
.shade_polygon:
	movea.l	(a2)+,a0
	movea.w	WILD_POLYGON_FACE(a0),a1
	adda.l	a3,a1
	fc_dot	a1
	tst.b	WILD_POLYGON_FRONT(a0)
	bne.s	.shade_front
	neg.l	d0
.shade_front:
	add.l	d5,d0
	swap	d0
	cmp.w	d6,d0
	bge.s	.shade_level
	move.w	d6,d0
.shade_level:
	cmpi.w	#WILD_SHADE_LEVELS-1,d0
	bls.s	.shade_compare
	moveq	#WILD_SHADE_LEVELS-1,d0
.shade_compare:
	cmp.b	WILD_POLYGON_LEVEL(a0),d0
	dbne	d7,.shade_polygon
	beq.s	.shade_done
	moveq	#WILD_FACE_NO_SHADING!WILD_FACE_FULL_BRIGHT,d1
	and.b	WILD_FACE_FLAGS-WILD_POINT_SIZEOF(a1),d1
	beq.s	.shade_slot
	moveq	#WILD_SHADE_LEVELS-1,d0
.shade_slot:
	move.b	d0,WILD_POLYGON_LEVEL(a0)
	move.w	WILD_FACE_COLOR-WILD_POINT_SIZEOF(a1),d1
	move.b	0(a4,d1.w),d1
	andi.w	#$ff,d1
	lsl.w	#4,d1
	add.w	d0,d1
	move.b	0(a5,d1.w),WILD_POLYGON_SLOT(a0)
.shade_more:
	dbra	d7,.shade_polygon
.shade_done:
	movem.l	(sp)+,d2-d7/a2-a6
	rts
