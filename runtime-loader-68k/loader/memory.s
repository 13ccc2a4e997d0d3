; Gets bytes and memory for the loader. Bytes come from the caller's read hook, or from a file that is in memory already
; (the source). Memory comes from the alloc hook. Each routine takes the WildFile in a5, and gives up if it fails.

; The spare bytes after a block, into which the NUKE unpacker may stray on damaged data.
WL_MARGIN	equ	WL_OVERRUN*WILD_CHECKS*WILD_NUKE

; The chip bank must start at a multiple of 8. A block is even, so that skips at most this many bytes.
WL_CHIP_SLACK	equ	6

; Calls a hook with its arguments both in registers and on the stack, so that it may be assembly or C. The first
; argument is the file's user pointer, in a0. The second goes in both d1 and a1, and the third in d0.
; In: a1 = hook, d1 = second argument, d0 = third. Out: d0 = its result, with the flags set. Changes d1, a0 and a1.
wl_hook:
	move.l	d0,-(sp)
	move.l	d1,-(sp)
	movea.l	WILD_FILE_USER(a5),a0
	move.l	a0,-(sp)
	pea	.hook_back(pc)		; no register is free for a jsr, so the rts below makes the call
	move.l	a1,-(sp)
	movea.l	d1,a1
	rts
.hook_back:
	lea	3*4(sp),sp
	tst.l	d0
	rts

; Calls the close hook, if the file is open. Changes d0, d1, a0 and a1.
wl_close:
	tst.b	wl_is_open(a5)
	beq.s	.close_done
	sf	wl_is_open(a5)
	move.l	a5,d1
	move.l	WILD_FILE_CLOSE(a5),d0
	movea.l	d0,a1
	bne.s	wl_hook
.close_done:
	rts

; Copies the file's next bytes to a buffer. In: a1 = buffer, d0 = bytes. Changes d0, d1, a0 and a1.
wl_take:
	tst.l	WILD_FILE_READ(a5)
	bne.s	wl_read
	bsr.s	wl_from_source
	bra.w	wl_copy

; Calls the read hook until it has given all the bytes, since it may give fewer at a time, such as the rest of a track.
; In: a1 = buffer, d0 = bytes. Changes d0, d1, a0 and a1.
wl_read:
	movem.l	d2-d3,-(sp)
	move.l	a1,d2
	move.l	d0,d3
.read_more:
	move.l	d2,d1
	move.l	d3,d0
	movea.l	WILD_FILE_READ(a5),a1
	bsr.s	wl_hook
	ble.w	wl_error_read
	add.l	d0,d2
	sub.l	d0,d3
	bhi.s	.read_more
	movem.l	(sp)+,d2-d3
	rts

; Takes the source's next bytes where they lie. In: d0 = bytes. Out: a0 = their address. Changes d1.
wl_from_source:
	move.l	wl_taken(a5),d1
	movea.l	WILD_FILE_SOURCE(a5),a0
	adda.l	d1,a0
	add.l	d0,d1
	move.l	d1,wl_taken(a5)
	cmp.l	WILD_FILE_SOURCE_SIZE(a5),d1
	bhi.w	wl_error_read
	rts

; Gets the file's next bytes with no needless copy: they stay in the source, or are read into the brief block.
; In: d0 = bytes. Out: a3 = their address, with WL_BEFORE readable bytes before it. Changes d0-d2 and a0-a2.
wl_borrow:
	tst.l	WILD_FILE_READ(a5)
	bne.s	.borrow_read
	bsr.s	wl_from_source
	movea.l	a0,a3
	rts
.borrow_read:
	move.l	d0,d2
	moveq	#WL_BEFORE,d0
	add.l	d2,d0
	moveq	#WILD_MEMORY_BRIEF,d1
	lea	wl_brief_block(a5),a2
	bsr.s	wl_allocate
	movea.l	d0,a3
	lea	WL_BEFORE(a3),a3
	movea.l	a3,a1
	move.l	d2,d0
	bra.s	wl_read

; Allocates wl_room bytes for the image, and then the chip bank. Sets the file's image. Changes d0, d1 and a0-a2.
wl_allocate_both:
	move.l	wl_room(a5),d0
	ifne	WL_MARGIN
	addi.l	#WL_MARGIN,d0
	endc
	moveq	#WILD_MEMORY_ANY,d1
	lea	wl_main_block(a5),a2
	bsr.s	wl_allocate
	move.l	d0,WILD_FILE_IMAGE(a5)
; Allocates the chip bank, if there is one, and sets the file's chip. Changes d0, d1 and a0-a2.
wl_allocate_chip:
	move.l	WILD_FILE_CHIP_SIZE(a5),d0
	beq.s	.allocate_no_chip
	addq.l	#WL_CHIP_SLACK,d0	; room to align it
	ifne	WL_MARGIN
	addi.l	#WL_MARGIN,d0
	endc
	moveq	#WILD_MEMORY_CHIP,d1
	lea	wl_chip_block(a5),a2
	bsr.s	wl_allocate
	addq.l	#WL_CHIP_SLACK,d0
	andi.w	#$fff8,d0
	move.l	d0,WILD_FILE_CHIP(a5)
.allocate_no_chip:
	rts

; Allocates a block, and notes it for wl_free.
; In: d0 = bytes, d1 = a WILD_MEMORY_ kind, a2 = the block's record. Out: d0 = its address. Changes d1, a0 and a1.
wl_allocate:
	move.l	d0,WL_BLOCK_BYTES(a2)
	tst.l	WILD_FILE_ALLOC(a5)
	beq.w	wl_error_memory
	movea.l	WILD_FILE_ALLOC(a5),a1
	bsr.w	wl_hook
	move.l	d0,(a2)
	beq.w	wl_error_memory
	rts

; Frees a block, if it is in use. In: a2 = the block's record. Changes d0, d1, a0 and a1.
wl_free:
	move.l	(a2),d1
	beq.s	.free_done
	clr.l	(a2)
	move.l	WILD_FILE_FREE(a5),d0
	beq.s	.free_done
	movea.l	d0,a1
	move.l	WL_BLOCK_BYTES(a2),d0
	bra.w	wl_hook
.free_done:
	rts

; Copies bytes from the lowest address up, by longs if both addresses are even.
; In: a0 = from, a1 = to, d0 = bytes. Out: a0 and a1 are after the bytes. Changes d0 and d1.
wl_copy:
	move.w	a0,d1
	lsr.b	#1,d1
	bcs.s	.copy_rest
	move.w	a1,d1
	lsr.b	#1,d1
	bcs.s	.copy_rest
	moveq	#8*4,d1
	bra.s	.copy_test
.copy_many:
	rept	8
	move.l	(a0)+,(a1)+
	endr
.copy_test:
	sub.l	d1,d0
	bcc.s	.copy_many
	add.l	d1,d0
	bra.s	.copy_rest
.copy_one:
	move.b	(a0)+,(a1)+
.copy_rest:
	subq.l	#1,d0
	bcc.s	.copy_one
	rts
