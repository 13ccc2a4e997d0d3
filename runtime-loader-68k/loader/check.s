; Finds an image's chunks and proves that it is safe to walk. core/src/check.cpp is the same in C++.

; A head with two empty lists, and the command and type 0 that end the stream.
CK_TAIL	equ	WILD_HEAD_SIZEOF+14

ck_chunk	macro
	lea	\2(a5),a2
	cmpi.l	#\1,d0
	beq.w	.chunks_keep
	endm

; Sets the stream, bank and index of the WildFile.
;   d4 bytes left     d5 chunks left     d6 bytes of the chip bank not yet claimed
wl_find_chunks:
	movea.l	WILD_FILE_IMAGE(a5),a0
	move.l	WILD_FILE_IMAGE_SIZE(a5),d4
	moveq	#WILD_CHUNK_SIZEOF,d7
	sub.l	d7,d4
	movem.l	(a0)+,d0-d2/d5
	ifne	WILD_CHECKS
	move.l	WILD_FILE_CHIP_SIZE(a5),d6
	sub.l	d6,d1
	cmp.l	d4,d1
	bne.w	wl_error_chunks
	moveq	#WILD_HEADER_SIZEOF,d0
	cmp.l	d0,d2
	bcs.w	wl_error_chunks
	moveq	#3,d0
	and.w	d2,d0
	bne.w	wl_error_chunks
	endc
	move.l	d2,d1
	clr.l	wl_link_count(a5)
.chunks_skip:
	adda.l	d1,a0
	sub.l	d1,d4
	wl_check	cs,wl_error_chunks
	beq.w	.chunks_done
	sub.l	d7,d4
	wl_check	cs,wl_error_chunks
	movem.l	(a0)+,d0-d2
	addq.l	#4,a0
	ifne	WILD_CHECKS
	subq.l	#1,d5
	move.w	d1,d3
	or.w	d2,d3
	andi.w	#3,d3
	bne.w	wl_error_chunks
	cmp.l	d1,d2
	bhi.w	wl_error_chunks
	endc
	ck_chunk	WILD_KEY_OBJECTS,WILD_FILE_STREAM
	ck_chunk	WILD_KEY_DATA,WILD_FILE_BANK
	ck_chunk	WILD_KEY_INDEX,WILD_FILE_INDEX
	cmpi.l	#WILD_KEY_LINK,d0
	bne.s	.chunks_not_link
	addq.l	#1,wl_link_count(a5)
.chunks_not_link:
	cmpi.l	#WILD_KEY_CHIP,d0
	bne.s	.chunks_skip
	ifne	WILD_CHECKS
	sub.l	d6,d1
	sub.l	d2,d6
	or.l	d1,d6
	or.l	d4,d6
	endc
.chunks_done:
	ifne	WILD_CHECKS
	or.l	d5,d6
	bne.w	wl_error_chunks
	tst.l	WILD_FILE_BANK(a5)
	beq.w	wl_error_chunks
	moveq	#2+CK_TAIL,d0
	cmp.l	WILD_FILE_STREAM_SIZE(a5),d0
	bhi.w	wl_error_chunks
	move.l	WILD_FILE_INDEX_SIZE(a5),d0
	move.l	d0,d1
	subq.l	#1,d1
	bcs.w	wl_error_chunks
	and.l	d0,d1			; a power of two
	bne.w	wl_error_chunks
	endc
	rts
.chunks_keep:
	move.l	a0,(a2)+
	move.l	d2,(a2)
	bra.w	.chunks_skip

	ifne	WILD_CHECKS
; Every object must be found under its own ID, and the index may have no other entries. So whatever the index finds
; is an object, which proves the friends with no memory to mark objects in.
;   d4 the last offset that can hold an object     d5 objects not yet seen     d6 depth
;   a2 position     a3 the stream     a4 the last place for a long
; The stack holds, for each open level, where its last object says that its next brother is, or 0.
wl_check_objects:
	movea.l	WILD_FILE_STREAM(a5),a3
	move.l	WILD_FILE_STREAM_SIZE(a5),d4
	lea	-4(a3,d4.l),a4
	moveq	#CK_TAIL,d0
	sub.l	d0,d4
	movea.l	WILD_FILE_INDEX(a5),a0
	move.l	WILD_FILE_INDEX_SIZE(a5),d1
	moveq	#0,d5
	moveq	#0,d2
.check_slot:
	move.l	(a0)+,d0
	beq.s	.check_next_slot
	cmp.l	d4,d0
	bhi.s	ck_bad
	or.w	d0,d2
	addq.l	#1,d5
.check_next_slot:
	subq.l	#4,d1
	bne.s	.check_slot
	lsr.b	#1,d2
	bcs.s	ck_bad
	movea.l	WILD_FILE_IMAGE(a5),a0
	cmp.l	WILD_CHUNK_SIZEOF+WILD_HEADER_OBJECTS(a0),d5
	bne.s	ck_bad
	movea.l	a3,a2
	moveq	#0,d6
	cmpi.w	#WILD_COMMAND_CHILD,(a2)
	bne.s	ck_bad

ck_command:
	move.w	(a2)+,d2
	move.l	a2,d3
	sub.l	a3,d3
	tst.l	(a2)
	bne.s	ck_place
	subq.w	#WILD_COMMAND_BROTHER,d2
	bne.s	ck_bad
	bra.s	.command_closed
.command_close:
	or.l	(sp)+,d5
.command_closed:
	dbra	d6,.command_close
	tst.l	d5
	bne.s	ck_bad
	rts
ck_bad:
	bra.w	wl_error_objects

ck_place:
	cmpi.w	#WILD_COMMAND_CHILD,d2
	bne.s	.place_brother
	addq.w	#1,d6
	cmpi.w	#WILD_MAX_DEPTH,d6
	bls.s	ck_object
	bra.s	ck_bad
.place_brother:
	subq.b	#WILD_COMMAND_BROTHER,d2
	bne.s	ck_bad
	lsr.w	#8,d2
	sub.w	d2,d6
	cmpi.w	#2,d6
	blt.s	ck_bad
	move.w	d2,d1
	bra.s	.place_climbed
.place_climb:
	tst.l	d0
	bne.s	ck_bad
.place_climbed:
	move.l	(sp)+,d0
	dbra	d1,.place_climb
	cmp.l	d3,d0
	beq.s	ck_object
	or.w	d2,d0			; only a childless object need not say
	tst.l	d0
	bne.s	ck_bad

ck_object:
	subq.l	#1,d5
	bsr.w	ck_is_object
	addq.l	#WILD_HEAD_SIZEOF,a2
ck_attribute:
	move.l	(a2)+,d2
	beq.s	ck_friends
	addq.l	#8,a2
	cmpa.l	a4,a2
	bhi.s	ck_bad
	movea.l	a5,a0
	move.l	-8(a2),d0
	bclr	#30,d0
	beq.s	.attribute_file
	movea.l	WILD_FILE_MAIN(a5),a0
	cmpa.l	a5,a0
	beq.s	ck_bad_too
.attribute_file:
	lea	WILD_FILE_BANK(a0),a0
	bclr	#31,d0
	beq.s	.attribute_bank
	lea	WILD_FILE_CHIP-WILD_FILE_BANK(a0),a0
.attribute_bank:
	btst	#0,d0
	bne.s	ck_bad_too
	move.l	-4(a2),d1
	add.l	d1,d0
	bcs.s	ck_bad_too
	cmp.l	4(a0),d0
	bhi.s	ck_bad_too
	cmpi.l	#WILD_ATTR_NAME,d2
	bne.s	ck_attribute
	tst.l	d1
	beq.s	ck_bad_too
	movea.l	(a0),a0
	tst.b	-1(a0,d0.l)
	beq.s	ck_attribute
ck_bad_too:
	bra.w	wl_error_objects

ck_friends:
	cmpa.l	a4,a2
	bhi.s	ck_bad_too
	clr.l	-(sp)
	move.l	#WILD_FRIEND_NEXT,d7
.friend:
	move.l	(a2)+,d2
	beq.s	.friends_done
	addq.l	#4,a2
	cmpa.l	a4,a2
	bhi.s	ck_bad_too
	move.l	a2,d3
	sub.l	a3,d3
	add.l	-4(a2),d3
	beq.s	ck_bad_too
	cmp.l	d7,d2
	bne.s	.friend_other
	move.l	d3,(sp)			; proved when the walk arrives at that brother
	bra.s	.friend_next
.friend_other:
	bsr.s	ck_is_object
.friend_next:
	moveq	#0,d7
	bra.s	.friend
.friends_done:
	cmpa.l	a4,a2			; both are even, so a command and a long fit
	bcs.w	ck_command
	bra.s	ck_bad_too

; Gives up unless an object starts at offset d3 of the stream. Changes d0, d1, a0, a1 and a6.
ck_is_object:
	cmp.l	d4,d3
	bhi.s	ck_bad_too
	btst	#0,d3
	bne.s	ck_bad_too
	lea	0(a3,d3.l),a6
	move.l	WILD_HEAD_ID(a6),d0
	movea.l	a5,a1
	bsr.w	wk_find_here
	beq.s	ck_bad_too
	cmpa.l	a6,a0
	bne.s	ck_bad_too
	rts
	endc
