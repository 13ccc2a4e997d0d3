; The XPK container: its header, and one chunk at a time.

XP_METHOD	equ	8		; in the stream header
XP_TOTAL	equ	12
XP_FLAGS	equ	32
XP_LONG_BIT	equ	0		; of its flags
XP_PASSWORD_BIT	equ	1
XP_EXTENDED_BIT	equ	2
XP_SUM		equ	2		; in a chunk header
XP_LENGTHS	equ	4
XP_PACKED	equ	1		; chunk types
XP_END		equ	15

xp_method	macro
	lea	\2(pc),a0
	cmpi.l	#\1,d0
	beq.s	.open_xpk_known
	endm

; In: a4 = the stream header, which is changed.
wl_open_xpk:
	ifne	WILD_CHECKS
	movea.l	a4,a0
	moveq	#WL_HEADERS,d0
	bsr.w	xp_check_header
	endc
	move.l	XP_METHOD(a4),d0
	ifne	WILD_NUKE
	xp_method	$4e554b45,wl_nuke	; NUKE
	endc
	ifne	WILD_FAST
	xp_method	$46415354,wl_fast	; FAST
	endc
	lea	wl_error_method(pc),a0	; NONE has only raw chunks
	cmpi.l	#'NONE',d0
	bne.w	wl_error_method
.open_xpk_known:
	move.l	a0,wl_unpacker(a5)
	move.l	XP_TOTAL(a4),d0
	move.l	d0,WILD_FILE_TOTAL(a5)
	ifne	WILD_CHECKS
	subq.l	#1,d0
	cmpi.l	#WILD_MAX_IMAGE,d0
	bcc.w	wl_error_packing
	endc
	move.b	XP_FLAGS(a4),d2
	btst	#XP_PASSWORD_BIT,d2
	bne.w	wl_error_method
	btst	#XP_EXTENDED_BIT,d2
	beq.s	.open_xpk_chunk
	bsr.s	xp_take_word
	move.w	(a4),d3
	lsr.w	#1,d3
	wl_check	cs,wl_error_packing
	bra.s	.open_xpk_skipped
.open_xpk_skip:
	bsr.s	xp_take_word
.open_xpk_skipped:
	dbra	d3,.open_xpk_skip
.open_xpk_chunk:
	moveq	#8,d0
	btst	#XP_LONG_BIT,d2
	beq.s	.open_xpk_short
	moveq	#12,d0
.open_xpk_short:
	move.l	d0,wl_chunk_size(a5)
	lea	xp_step(pc),a0
	move.l	a0,wl_stage(a5)
	lea	wl_chunk(a5),a1
	bra.w	wl_take

xp_take_word:
	movea.l	a4,a1
	moveq	#2,d0
	bra.w	wl_take

; A step of an XPK file: one chunk, whose header came with the chunk before.
;   d4 payload checksum     d5 type     d6 payload length     d7 unpacked length     a3 payload
xp_step:
	lea	wl_chunk(a5),a4
	ifne	WILD_CHECKS
	movea.l	a4,a0
	move.l	wl_chunk_size(a5),d0
	bsr.w	xp_check_header
	move.w	XP_SUM(a4),d4
	endc
	move.b	(a4),d5
	movem.l	XP_LENGTHS(a4),d6-d7
	cmpi.w	#8,wl_chunk_size+2(a5)
	bne.s	.step_lengths
	moveq	#0,d7
	move.w	d6,d7
	clr.w	d6
	swap	d6
.step_lengths:
	move.l	WILD_FILE_TOTAL(a5),d0
	sub.l	WILD_FILE_DONE(a5),d0
	cmpi.b	#XP_END,d5
	bne.s	.step_data
	tst.l	d0
	wl_check	ne,wl_error_packing
	ifne	WILD_CHECKS
	tst.l	WILD_FILE_MODE(a5)
	bne.w	wl_finish
	move.l	WILD_FILE_CHIP_SIZE(a5),d6	; a match at distance 0 can unpack the header differently the second time
	move.l	wl_room(a5),d7
	movea.l	WILD_FILE_IMAGE(a5),a4
	bsr.w	wl_plan
	cmp.l	d7,d2
	bhi.w	wl_error_packing
	cmp.l	WILD_FILE_CHIP_SIZE(a5),d6
	bne.w	wl_error_packing
	endc
	bra.w	wl_finish
.step_data:
	ifne	WILD_CHECKS
	move.l	d7,d1
	subq.l	#1,d1			; an empty chunk wraps, and fails too
	cmp.l	d0,d1
	bcc.w	wl_error_packing
	cmpi.l	#WILD_MAX_IMAGE,d6
	bhi.w	wl_error_packing
	cmpi.b	#XP_PACKED,d5
	bhi.w	wl_error_packing
	beq.s	.step_sound
	cmp.l	d6,d7
	bne.w	wl_error_packing
.step_sound:
	endc

	move.l	d6,d3
	addq.l	#3,d3
	andi.w	#$fffc,d3
	move.l	d3,d0
	add.l	wl_chunk_size(a5),d0
	bsr.w	wl_borrow
	lea	0(a3,d3.l),a0
	movea.l	a4,a1
	move.l	wl_chunk_size(a5),d0
	bsr.w	wl_copy
	ifne	WILD_CHECKS
	movea.l	a3,a0
	move.l	d3,d0
	bsr.w	xp_sum
	cmp.w	d4,d1
	bne.w	wl_error_checksum
	endc

	tst.l	WILD_FILE_DONE(a5)
	bne.s	.step_place
	bsr.w	xp_make_room
.step_place:
	bsr.s	xp_place
	lea	wl_brief_block(a5),a2
	bra.w	wl_free

; Unpacks the chunk to where it belongs. One that holds both the end of the image and the start of the chip bank is
; unpacked in whichever block has room, and then shared out.
; In: d5-d7 and a3 as in xp_step.
xp_place:
	move.l	WILD_FILE_DONE(a5),d2
	add.l	d7,WILD_FILE_DONE(a5)
	move.l	WILD_FILE_IMAGE_SIZE(a5),d3
	sub.l	d2,d3			; what the image still lacks
	movea.l	WILD_FILE_CHIP(a5),a4
	bgt.s	.place_image
	suba.l	d3,a4
	bra.s	xp_unpack_whole
.place_image:
	add.l	WILD_FILE_IMAGE(a5),d2
	move.l	WILD_FILE_DONE(a5),d0
	cmp.l	wl_room(a5),d0
	bhi.s	.place_in_chip
	movea.l	d2,a4
	bsr.s	xp_unpack_whole
	sub.l	d3,d7
	bgt.s	.place_chip_part
	rts
.place_in_chip:
	cmp.l	WILD_FILE_CHIP_SIZE(a5),d7
	wl_check	hi,wl_error_packing
	bsr.s	xp_unpack_whole
	movea.l	a4,a0
	movea.l	d2,a1
	move.l	d3,d0
	bsr.w	wl_copy
	sub.l	d3,d7
.place_chip_part:
	lea	0(a4,d3.l),a0
	movea.l	WILD_FILE_CHIP(a5),a1
	move.l	d7,d0
	bra.w	wl_copy

; In: a4 = output; d5-d7 and a3 as in xp_step. Changes d0, d1, a0, a1 and a6.
xp_unpack_whole:
	move.l	d7,d0
	ifne	WILD_CHECKS
	bsr.s	xp_unpack
	bne.w	wl_error_packing
	rts
	endc

; Unpacks at least d0 bytes of the chunk to a4.
; Out: the flags of a comparison of what it gave with d0. Changes d0, d1, a0, a1 and a6.
xp_unpack:
	movea.l	a3,a0
	movea.l	a4,a1
	lea	0(a4,d0.l),a6
	tst.b	d5
	bne.s	.unpack_packed
	bsr.w	wl_copy
	bra.s	.unpack_done
.unpack_packed:
	movem.l	d2-d7/a2-a5,-(sp)
	lea	0(a3,d6.l),a2
	movea.l	wl_unpacker(a5),a3
	jsr	(a3)
	movem.l	(sp)+,d2-d7/a2-a5
.unpack_done:
	cmpa.l	a6,a1
	rts

; Allocates the blocks. A scene's sizes are in its header, so that much is unpacked onto the stack first.
; In: d5-d7 and a3 as in xp_step, for the first chunk.
xp_make_room:
	move.l	WILD_FILE_TOTAL(a5),d0
	move.l	WILD_FILE_MODE(a5),d1
	beq.s	.room_scene
	subq.l	#WILD_MODE_RAW,d1
	bne.s	.room_chip
	move.l	d0,WILD_FILE_IMAGE_SIZE(a5)
	move.l	d0,wl_room(a5)
	bra.w	wl_allocate_both
.room_chip:
	move.l	d0,WILD_FILE_CHIP_SIZE(a5)
	bra.w	wl_allocate_chip
.room_scene:
	lea	-(WL_HEADERS+WL_OVERRUN)(sp),sp
	movea.l	sp,a4
	moveq	#WL_HEADERS,d0
	cmp.l	d0,d7
	bcs.w	wl_error_format
	bsr.s	xp_unpack
	wl_check	cs,wl_error_packing
	bsr.w	wl_plan
	lea	WL_HEADERS+WL_OVERRUN(sp),sp
	cmp.l	WILD_FILE_CHIP_SIZE(a5),d7
	bls.w	wl_allocate_both
	move.l	WILD_FILE_TOTAL(a5),d0	; the chip bank is too small to unpack a chunk in
	cmp.l	d2,d0
	bls.w	wl_allocate_both
	move.l	d0,wl_room(a5)
	bra.w	wl_allocate_both

	ifne	WILD_CHECKS
; Gives up unless the XOR of d0 bytes at a0 is 0. Changes d0-d3, a0 and a1.
xp_check_header:
	bsr.s	xp_sum
	move.w	d1,d0
	lsr.w	#8,d0
	cmp.b	d0,d1
	bne.w	wl_error_checksum
	rts

; In: a0 = data, d0 = its bytes, a multiple of 4. Out: d1.w = the XOR of its words. Changes d0, d2, d3, a0 and a1.
xp_sum:
	movem.l	d4-d7,-(sp)
	moveq	#0,d1
	lea	-48(a0,d0.l),a1
	bra.s	.sum_test
.sum_many:
	rept	2
	movem.l	(a0)+,d2-d7
	eor.l	d2,d1
	eor.l	d3,d1
	eor.l	d4,d1
	eor.l	d5,d1
	eor.l	d6,d1
	eor.l	d7,d1
	endr
.sum_test:
	cmpa.l	a0,a1
	bpl.s	.sum_many
	lea	48(a1),a1
	bra.s	.sum_rest
.sum_one:
	move.l	(a0)+,d2
	eor.l	d2,d1
.sum_rest:
	cmpa.l	a0,a1
	bne.s	.sum_one
	move.w	d1,d2
	swap	d1
	eor.w	d2,d1
	movem.l	(sp)+,d4-d7
	rts
	endc
