; Reads the XPK container: its stream header, and then one chunk at each step. Chunks unpack independently, so each goes
; straight to its place in the image or the chip bank. "Chunk" in this file means one of XPK's, not one of the image's.

; Offsets in the stream header.
XP_METHOD	equ	8		; the packer's four letters
XP_TOTAL	equ	12		; the unpacked bytes of the whole file
XP_FLAGS	equ	32

; Bits of XP_FLAGS.
XP_LONG_BIT	equ	0		; chunks have long headers
XP_PASSWORD_BIT	equ	1
XP_EXTENDED_BIT	equ	2		; a word N follows the header, and then N bytes to skip

; A chunk's header starts with a byte for its type.
XP_SUM		equ	2		; the XOR of the payload's words
XP_LENGTHS	equ	4		; the payload's length, and then the unpacked length
XP_SHORT_SIZEOF	equ	8		; with lengths that are words
XP_LONG_SIZEOF	equ	12		; with lengths that are longs

; Types of chunk. 0 is one that is stored raw.
XP_PACKED	equ	1
XP_END		equ	15

; If the method d0 is \1, goes to .open_xpk_known with the unpacker \2 in a0.
xp_method	macro
	lea	\2(pc),a0
	cmpi.l	#\1,d0
	beq.s	.open_xpk_known
	endm

; Checks the stream header, chooses the unpacker, reads the first chunk's header, and makes xp_step the next stage.
; In: a4 = the stream header, which is overwritten. Changes d0-d3, a0 and a1.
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
	bsr.s	xp_take_word		; the length of the extended header
	move.w	(a4),d3
	lsr.w	#1,d3
	wl_check	cs,wl_error_packing
	bra.s	.open_xpk_skipped
.open_xpk_skip:
	bsr.s	xp_take_word
.open_xpk_skipped:
	dbra	d3,.open_xpk_skip
.open_xpk_chunk:
	moveq	#XP_SHORT_SIZEOF,d0
	btst	#XP_LONG_BIT,d2
	beq.s	.open_xpk_short
	moveq	#XP_LONG_SIZEOF,d0
.open_xpk_short:
	move.l	d0,wl_chunk_size(a5)
	lea	xp_step(pc),a0
	move.l	a0,wl_stage(a5)
	lea	wl_chunk(a5),a1
	bra.w	wl_take

; Reads the file's next word to (a4). Changes d0, d1, a0 and a1.
xp_take_word:
	movea.l	a4,a1
	moveq	#2,d0
	bra.w	wl_take

; A step of an XPK file: checks and unpacks one chunk. Its header was read with the chunk before, and the next one's
; header is read with it, so that each step reads only once.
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
	cmpi.w	#XP_SHORT_SIZEOF,wl_chunk_size+2(a5)
	bne.s	.step_lengths
	moveq	#0,d7			; a short header has both lengths in d6
	move.w	d6,d7
	clr.w	d6
	swap	d6
.step_lengths:
	move.l	WILD_FILE_TOTAL(a5),d0
	sub.l	WILD_FILE_DONE(a5),d0	; d0 = the bytes that are still to come
	cmpi.b	#XP_END,d5
	bne.s	.step_data
	tst.l	d0
	wl_check	ne,wl_error_packing
	ifne	WILD_CHECKS
	tst.l	WILD_FILE_MODE(a5)
	bne.w	wl_finish
	; The blocks were sized by a first unpacking of the header. A match at distance 0 can have unpacked it
	; differently the second time, so it is checked again.
	move.l	WILD_FILE_CHIP_SIZE(a5),d6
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
	cmp.l	d6,d7			; a raw chunk's two lengths must agree
	bne.w	wl_error_packing
.step_sound:
	endc

	move.l	d6,d3
	addq.l	#3,d3
	andi.w	#$fffc,d3		; the payload is padded to whole longs
	move.l	d3,d0
	add.l	wl_chunk_size(a5),d0
	bsr.w	wl_borrow
	lea	0(a3,d3.l),a0
	movea.l	a4,a1
	move.l	wl_chunk_size(a5),d0
	bsr.w	wl_copy			; keeps the next chunk's header
	ifne	WILD_CHECKS
	movea.l	a3,a0
	move.l	d3,d0
	bsr.w	xp_sum
	cmp.w	d4,d1
	bne.w	wl_error_checksum
	endc

	tst.l	WILD_FILE_DONE(a5)
	bne.s	.step_place
	bsr.w	xp_make_room		; only for the first chunk
.step_place:
	bsr.s	xp_place
	lea	wl_brief_block(a5),a2
	bra.w	wl_free

; Unpacks the chunk to where it belongs. One that holds both the end of the image and the start of the chip bank is
; unpacked in whichever block has room, and then shared out.
; In: d5-d7 and a3 as in xp_step. Changes d0-d3, d7, a0, a1, a4 and a6.
xp_place:
	move.l	WILD_FILE_DONE(a5),d2
	add.l	d7,WILD_FILE_DONE(a5)
	move.l	WILD_FILE_IMAGE_SIZE(a5),d3
	sub.l	d2,d3			; what the image still lacks
	movea.l	WILD_FILE_CHIP(a5),a4
	bgt.s	.place_image
	suba.l	d3,a4			; all of the chunk belongs in the chip bank
	bra.s	xp_unpack_whole
.place_image:
	add.l	WILD_FILE_IMAGE(a5),d2
	move.l	WILD_FILE_DONE(a5),d0
	cmp.l	wl_room(a5),d0
	bhi.s	.place_in_chip
	movea.l	d2,a4
	bsr.s	xp_unpack_whole		; at its place in the image's block
	sub.l	d3,d7
	bgt.s	.place_chip_part
	rts
.place_in_chip:
	cmp.l	WILD_FILE_CHIP_SIZE(a5),d7
	wl_check	hi,wl_error_packing
	bsr.s	xp_unpack_whole		; at the start of the chip bank
	movea.l	a4,a0
	movea.l	d2,a1
	move.l	d3,d0
	bsr.w	wl_copy
	sub.l	d3,d7
.place_chip_part:
	lea	0(a4,d3.l),a0		; the last d7 bytes start the chip bank
	movea.l	WILD_FILE_CHIP(a5),a1
	move.l	d7,d0
	bra.w	wl_copy

; Unpacks the whole chunk to a4, and gives up unless it has the right length. Without checks it runs on into xp_unpack.
; In: a4 = output; d5-d7 and a3 as in xp_step. Changes d0, d1, a0, a1 and a6.
xp_unpack_whole:
	move.l	d7,d0
	ifne	WILD_CHECKS
	bsr.s	xp_unpack
	bne.w	wl_error_packing
	rts
	endc

; Unpacks at least d0 bytes of the chunk, and perhaps up to WL_OVERRUN more.
; In: d0 = bytes, a4 = output; d5-d7 and a3 as in xp_step.
; Out: the flags of comparing the bytes that it gave with d0. Changes d0, d1, a0, a1 and a6.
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
; In: d5-d7 and a3 as in xp_step, for the first chunk. Changes d0-d2, a0-a2, a4 and a6.
xp_make_room:
	move.l	WILD_FILE_TOTAL(a5),d0	; for the raw modes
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
	move.l	WILD_FILE_TOTAL(a5),d0	; a chunk will not fit in the chip bank, so the image's block must take it
	cmp.l	d2,d0
	bls.w	wl_allocate_both
	move.l	d0,wl_room(a5)
	bra.w	wl_allocate_both

	ifne	WILD_CHECKS
; Gives up unless the XOR of a header's bytes is 0. In: a0 = the header, d0 = its bytes. Changes d0-d3, a0 and a1.
xp_check_header:
	bsr.s	xp_sum
	move.w	d1,d0
	lsr.w	#8,d0
	cmp.b	d0,d1
	bne.w	wl_error_checksum
	rts

XP_SUM_STRIDE	equ	2*6*4		; the bytes that one round of the unrolled loop takes

; Works out XPK's checksum.
; In: a0 = data, d0 = its bytes, a multiple of 4. Out: d1.w = the XOR of its words. Changes d2, d3, a0 and a1.
xp_sum:
	movem.l	d4-d7,-(sp)
	moveq	#0,d1
	lea	-XP_SUM_STRIDE(a0,d0.l),a1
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
	lea	XP_SUM_STRIDE(a1),a1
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
