; Culls faces by their planes and by their boxes. kernels.hpp has the contracts. Each routine takes its argument on the
; stack, and changes only d0, d1, a0 and a1.

	include	wild.i
	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i
	text
	xdef	kernel_list_faces,kernel_cull_boxes

; The layouts that the code relies on, where it reads members in order or scales an index by a shift.
	assert_equal	FACING_STATES,0
	assert_equal	FACING_FACES,FACING_STATES+4
	assert_equal	FACING_LISTED,FACING_FACES+4
	assert_equal	FACING_RANKS,FACING_LISTED+4
	assert_equal	FACING_EYE,FACING_RANKS+4
	assert_equal	FACING_SHIFT,FACING_EYE+3*2
	assert_equal	BOX_FACES,0
	assert_equal	BOX_TABLE,BOX_FACES+4
	assert_equal	BOX_LINES,BOX_TABLE+4
	assert_equal	STATE_EXPIRY,0
	assert_equal	STATE_LOOK,STATE_EXPIRY+2
	assert_equal	STATE_SIZEOF,4
	assert_equal	LOOK_CULLED,$8000
	assert_equal	LOOK_FRONT,$4000
	assert_equal	WILD_FACE_NORMAL,0
	assert_equal	WILD_FACE_DISTANCE,WILD_FACE_NORMAL+3*2
	assert_equal	WILD_FACE_SIZEOF,4*STATE_SIZEOF
	assert_equal	WILD_FACE_TWO_SIDED,$80

; a2 = the next state, a3 = the faces, a4 = the list's end, a5 = the next rank, a6 = the job.
; d4 = the face's index, d5 = the faces listed, d6 = the distance travelled, d7 = the faces left.
kernel_list_faces:
	movem.l	d2-d7/a2-a6,-(sp)
	movea.l	11*4+4(sp),a6
	movem.l	(a6),a2-a5
	moveq	#0,d4
	moveq	#0,d5
	move.w	FACING_TRAVELLED(a6),d6
	move.w	FACING_COUNT(a6),d7
	subq.w	#1,d7
.face:
	move.w	d5,(a5)+
	cmp.w	(a2)+,d6
	bcc.s	.test
	tst.w	(a2)+
	bmi.s	.next
.list:
	move.w	d4,(a4)+
	addq.w	#1,d5
.next:
	addq.w	#STATE_SIZEOF,d4
	dbra	d7,.face
	move.w	d5,(a5)
	movem.l	(sp)+,d2-d7/a2-a6
	rts

; The face's last test has expired. d0 becomes the eye's height above its plane.
.test:
	move.w	d4,d0
	add.w	d0,d0
	add.w	d0,d0
	lea	0(a3,d0.w),a0
	movem.w	FACING_EYE(a6),d0-d3
	muls	(a0)+,d0
	muls	(a0)+,d1
	muls	(a0)+,d2
	add.l	d1,d0
	add.l	d2,d0
	move.l	(a0),d1
	asr.l	d3,d1
	sub.l	d1,d0
	move.w	(a2),d2			; d2 = its look
	tst.l	d0
	ble.s	.behind
	andi.w	#LOOK_CULLED-1,d2
	btst	#14,d2
	bne.s	.expiry
	move.w	#LOOK_FRONT,d2		; another side shows, which has yet to be shaded
	bra.s	.expiry
.behind:
	neg.l	d0
	tst.b	WILD_FACE_FLAGS-WILD_FACE_DISTANCE(a0)
	bmi.s	.two_sided
	ori.w	#LOOK_CULLED,d2
	bra.s	.expiry
.two_sided:
	btst	#14,d2
	beq.s	.expiry
	moveq	#0,d2
.expiry:
	cmpi.l	#$20000000,d0
	bcs.s	.whole_units
	move.l	#$1fffffff,d0
.whole_units:
	lsl.l	#2,d0
	swap	d0
	add.w	d6,d0
	move.w	d0,-2(a2)
	move.w	d2,(a2)+
	bpl.s	.list
	bra.s	.next

; a0 = the next face, a1 = the table, a2 and a3 = the lines, a4 = the end of the faces that are kept.
kernel_cull_boxes:
	movem.l	d2/a2-a4,-(sp)
	movea.l	4*4+4(sp),a0
	movem.l	(a0),a0-a3
	movea.l	a0,a4
	moveq	#0,d1
	move.w	(a0)+,d0
	bmi.s	.boxes_done
.boxes_face:
	move.b	0(a2,d0.w),d1
	move.l	0(a1,d1.w),d2
	move.b	0(a3,d0.w),d1
	add.l	0(a1,d1.w),d2
	bmi.s	.boxes_next
	move.w	d0,(a4)+
.boxes_next:
	move.w	(a0)+,d0
	bpl.s	.boxes_face
.boxes_done:
	move.w	d0,(a4)
	movem.l	(sp)+,d2/a2-a4
	rts
