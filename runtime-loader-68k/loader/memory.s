; The loader's way to bytes and memory: the caller's hooks, or a file that is in memory already.

WL_MARGIN	equ	WL_OVERRUN*WILD_CHECKS*WILD_NUKE

; Calls a hook with its arguments both in registers and on the stack, so that it may be assembly or C.
; In: a1 = hook, d1 = second argument, d0 = bytes. Out: d0, with the flags set. Changes d1, a0 and a1.
wl_hook:
	move.l	d0,-(sp)
	move.l	d1,-(sp)
	movea.l	WILD_FILE_USER(a5),a0
	move.l	a0,-(sp)
	pea	.hook_back(pc)
	move.l	a1,-(sp)
	movea.l	d1,a1
	rts
.hook_back:
	lea	12(sp),sp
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

; Takes the next d0 bytes of the file into a1. Changes d0, d1, a0 and a1.
wl_take:
	tst.l	WILD_FILE_READ(a5)
	bne.s	wl_read
	bsr.s	wl_from_source
	bra.w	wl_copy

; A hook may give less than it is asked for, such as the rest of a track.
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

; Out: a0 = the next d0 bytes of the source. Changes d1.
wl_from_source:
	move.l	wl_taken(a5),d1
	movea.l	WILD_FILE_SOURCE(a5),a0
	adda.l	d1,a0
	add.l	d0,d1
	move.l	d1,wl_taken(a5)
	cmp.l	WILD_FILE_SOURCE_SIZE(a5),d1
	bhi.w	wl_error_read
	rts

; Out: a3 = the next d0 bytes of the file, with WL_BEFORE readable bytes before them: in the source, or in the
; brief block. Changes d0-d2 and a0-a2.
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

; Allocates the image's room and the chip bank. Changes d0, d1 and a0-a2.
wl_allocate_both:
	move.l	wl_room(a5),d0
	ifne	WL_MARGIN
	addi.l	#WL_MARGIN,d0
	endc
	moveq	#WILD_MEMORY_ANY,d1
	lea	wl_main_block(a5),a2
	bsr.s	wl_allocate
	move.l	d0,WILD_FILE_IMAGE(a5)
wl_allocate_chip:
	move.l	WILD_FILE_CHIP_SIZE(a5),d0
	beq.s	.allocate_no_chip
	addq.l	#6,d0			; to align it
	ifne	WL_MARGIN
	addi.l	#WL_MARGIN,d0
	endc
	moveq	#WILD_MEMORY_CHIP,d1
	lea	wl_chip_block(a5),a2
	bsr.s	wl_allocate
	addq.l	#6,d0
	andi.w	#$fff8,d0
	move.l	d0,WILD_FILE_CHIP(a5)
.allocate_no_chip:
	rts

; In: d0 = bytes, d1 = kind, a2 = block to fill in. Out: d0 = address. Changes d1, a0 and a1.
wl_allocate:
	move.l	d0,4(a2)
	tst.l	WILD_FILE_ALLOC(a5)
	beq.w	wl_error_memory
	movea.l	WILD_FILE_ALLOC(a5),a1
	bsr.w	wl_hook
	move.l	d0,(a2)
	beq.w	wl_error_memory
	rts

; Frees the block a2, if it is in use. Changes d0, d1, a0 and a1.
wl_free:
	move.l	(a2),d1
	beq.s	.free_done
	clr.l	(a2)
	move.l	WILD_FILE_FREE(a5),d0
	beq.s	.free_done
	movea.l	d0,a1
	move.l	4(a2),d0
	bra.w	wl_hook
.free_done:
	rts

; Copies d0 bytes from a0 to a1, upwards, and leaves both after them. Changes d0 and d1.
wl_copy:
	move.w	a0,d1
	lsr.b	#1,d1
	bcs.s	.copy_rest
	move.w	a1,d1
	lsr.b	#1,d1
	bcs.s	.copy_rest
	moveq	#32,d1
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
