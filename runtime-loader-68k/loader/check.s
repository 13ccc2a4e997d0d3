; Finds an image's chunks, and proves in one pass over the object stream that it is safe to walk: every object, value
; and friend lies where it should. format/check_chunks.cpp and check_objects.cpp are the same in C++.

; The fewest bytes from an object's start to the stream's end: a head, two empty lists, and the command and type 0.
CK_TAIL	equ	WILD_HEAD_SIZEOF+2*WL_TAG_SIZEOF+WL_COMMAND_SIZEOF+4

; If the chunk's key d0 is \1, goes to .chunks_keep with a2 = the member \2 of the WildFile.
ck_chunk	macro
	lea	\2(a5),a2
	cmpi.l	#\1,d0
	beq.w	.chunks_keep
	endm

; Walks the root chunk's children. Sets the file's stream, bank and index with their sizes, and wl_link_count.
; Changes d0-d7, a0 and a2.
;   d4 bytes left     d5 chunks left     d6 bytes of the chip bank that no chunk has claimed     a0 position
wl_find_chunks:
	movea.l	WILD_FILE_IMAGE(a5),a0
	move.l	WILD_FILE_IMAGE_SIZE(a5),d4
	moveq	#WILD_CHUNK_SIZEOF,d7
	sub.l	d7,d4
	movem.l	(a0)+,d0-d2/d5		; the root's key, size, data and children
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
	adda.l	d1,a0			; past the root's data, or the whole of a child
	sub.l	d1,d4
	wl_check	cs,wl_error_chunks
	beq.w	.chunks_done
	sub.l	d7,d4
	wl_check	cs,wl_error_chunks
	movem.l	(a0)+,d0-d2		; a child's key, size and data
	addq.l	#4,a0
	ifne	WILD_CHECKS
	subq.l	#1,d5
	move.w	d1,d3
	or.w	d2,d3
	andi.w	#3,d3			; both must be whole longs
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
	sub.l	d6,d1			; d6 becomes 0 if CHIP is last, and its size and data are the bank's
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
	moveq	#WL_COMMAND_SIZEOF+CK_TAIL,d0
	cmp.l	WILD_FILE_STREAM_SIZE(a5),d0
	bhi.w	wl_error_chunks
	move.l	WILD_FILE_INDEX_SIZE(a5),d0
	move.l	d0,d1
	subq.l	#1,d1
	bcs.w	wl_error_chunks
	and.l	d0,d1			; the index's size must be a power of two
	bne.w	wl_error_chunks
	endc
	rts
.chunks_keep:
	move.l	a0,(a2)+
	move.l	d2,(a2)
	bra.w	.chunks_skip

	ifne	WILD_CHECKS
; Checks the object stream and the index, and gives up if they are damaged. Changes d0-d7, a0-a4 and a6.
;
; Every object must be found under its own ID, and the index may have no other entries. So whatever the index finds is
; an object, which lets friends be checked with no memory in which to mark the objects. The ck_ labels that follow are
; the states of one loop over the stream, and not subroutines.
;   d4 the last offset that can hold an object     d5 objects not yet seen     d6 depth
;   a2 position     a3 the stream     a4 the last place for a long
; For each open level, the stack holds the offset that its last object gives for its NEXT brother, or 0.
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
	move.l	(a0)+,d0		; counts the index's entries in d5, and ORs them in d2
	beq.s	.check_next_slot
	cmp.l	d4,d0
	bhi.s	ck_bad
	or.w	d0,d2
	addq.l	#1,d5
.check_next_slot:
	subq.l	#4,d1
	bne.s	.check_slot
	lsr.b	#1,d2			; none may be odd
	bcs.s	ck_bad
	movea.l	WILD_FILE_IMAGE(a5),a0
	cmp.l	WILD_CHUNK_SIZEOF+WILD_HEADER_OBJECTS(a0),d5
	bne.s	ck_bad
	movea.l	a3,a2
	moveq	#0,d6
	cmpi.w	#WILD_COMMAND_CHILD,(a2)
	bne.s	ck_bad

; Reads the command before an object into d2, with the object's offset in d3. The type 0 ends the stream.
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
	or.l	(sp)+,d5		; no object may be missing, and no level may still expect a brother
.command_closed:
	dbra	d6,.command_close
	tst.l	d5
	bne.s	ck_bad
	rts
ck_bad:
	bra.w	wl_error_objects

; Follows the command d2 to the object's depth. A brother must be at the offset where NEXT said that it would be.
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
	lsr.w	#8,d2			; the levels to climb
	sub.w	d2,d6
	cmpi.w	#2,d6			; the root has no brother
	blt.s	ck_bad
	move.w	d2,d1
	bra.s	.place_climbed
.place_climb:
	tst.l	d0			; a level that is left may not expect a brother
	bne.s	ck_bad
.place_climbed:
	move.l	(sp)+,d0
	dbra	d1,.place_climb
	cmp.l	d3,d0
	beq.s	ck_object
	or.w	d2,d0			; only an object with no children may leave NEXT out
	tst.l	d0
	bne.s	ck_bad

; Checks that the index has the object at offset d3.
ck_object:
	subq.l	#1,d5
	bsr.w	ck_is_object
	addq.l	#WILD_HEAD_SIZEOF,a2
; Checks that each attribute's value is even and within its bank, and that a name ends in NUL.
ck_attribute:
	move.l	(a2)+,d2
	beq.s	ck_friends
	addq.l	#WILD_ATTRIBUTE_SIZEOF-WL_TAG_SIZEOF,a2
	cmpa.l	a4,a2
	bhi.s	ck_bad
	movea.l	a5,a0
	move.l	WILD_ATTRIBUTE_OFFSET-WILD_ATTRIBUTE_SIZEOF(a2),d0
	bclr	#WL_MAIN_BIT,d0
	beq.s	.attribute_file
	movea.l	WILD_FILE_MAIN(a5),a0
	cmpa.l	a5,a0
	beq.s	ck_bad_too		; only a piece may use the main file's banks
.attribute_file:
	lea	WILD_FILE_BANK(a0),a0
	bclr	#WL_CHIP_BIT,d0
	beq.s	.attribute_bank
	lea	WILD_FILE_CHIP-WILD_FILE_BANK(a0),a0
.attribute_bank:
	btst	#0,d0			; a0 points to the bank's address in the WildFile
	bne.s	ck_bad_too
	move.l	WILD_ATTRIBUTE_LENGTH-WILD_ATTRIBUTE_SIZEOF(a2),d1
	add.l	d1,d0
	bcs.s	ck_bad_too
	cmp.l	WILD_FILE_BANK_SIZE-WILD_FILE_BANK(a0),d0
	bhi.s	ck_bad_too
	cmpi.l	#WILD_ATTR_NAME,d2
	bne.s	ck_attribute
	tst.l	d1
	beq.s	ck_bad_too
	movea.l	(a0),a0
	tst.b	-1(a0,d0.l)
	beq.s	ck_attribute
ck_bad_too:				; a second ck_bad, within reach of short branches
	bra.w	wl_error_objects

; Checks that each friend leads to an object, and pushes this level's NEXT. d7 = the tag NEXT for the first friend only.
ck_friends:
	cmpa.l	a4,a2
	bhi.s	ck_bad_too
	clr.l	-(sp)
	move.l	#WILD_FRIEND_NEXT,d7
.friend:
	move.l	(a2)+,d2
	beq.s	.friends_done
	addq.l	#WILD_FRIEND_SIZEOF-WL_TAG_SIZEOF,a2
	cmpa.l	a4,a2
	bhi.s	ck_bad_too
	move.l	a2,d3
	sub.l	a3,d3
	add.l	WILD_FRIEND_DISTANCE-WILD_FRIEND_SIZEOF(a2),d3	; d3 = the other object's offset
	beq.s	ck_bad_too
	cmp.l	d7,d2
	bne.s	.friend_other
	move.l	d3,(sp)			; ck_place checks it, on arriving at that brother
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

; Gives up unless an object starts at an offset in the stream.
; In: d3 = the offset; d4 and a3 as in wl_check_objects. Changes d0, d1, a0, a1 and a6.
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
