; Loading, a step at a time. Inside the loader a5 is the WildFile, and any routine may give up by jumping to
; a wl_error_ label, which frees everything and returns from the step.

wl_private	macro
\1	equ	WL_OFFSET
WL_OFFSET	set	WL_OFFSET+\2
	endm
WL_OFFSET	set	WILD_FILE_LOADER
	wl_private	wl_stage,4	; the next step's routine, or 0 when the load has ended
	wl_private	wl_status,4	; how it ended
	wl_private	wl_stack,4	; sp within the step
	wl_private	wl_taken,4	; bytes used of the source
	wl_private	wl_main_block,8	; each block: address and size, or 0
	wl_private	wl_chip_block,8
	wl_private	wl_brief_block,8
	wl_private	wl_link_block,8	; an LK_ entry for each LINK chunk
	wl_private	wl_own_block,8	; of a piece: this WildFile and its name
	wl_private	wl_parent,4	; of a piece: the file that links it
	wl_private	wl_entry,4	; and its entry there
	wl_private	wl_next,4	; a list of the pieces that are loaded, from the main file
	wl_private	wl_depth,2
	wl_private	wl_is_open,1
	wl_private	wl_is_listed,1
	wl_private	wl_link_count,4
	wl_private	wl_room,4	; bytes that the image may fill in its block
	wl_private	wl_unpacker,4
	wl_private	wl_chunk_size,4	; of a chunk header: 8 or 12
	wl_private	wl_chunk,12	; the next chunk's header; later, the state of expand.s and links.s
	ifgt	WL_OFFSET-WILD_FILE_SIZEOF
	fail
	endc

WL_HEADERS	equ	WILD_CHUNK_SIZEOF+WILD_HEADER_SIZEOF	; also the size of an XPK stream header
WL_BARE_STEP	equ	32768

	xdef	WildBegin,WildStep,WildLoad,WildUnload

; Prepares a load for WildStep.
; In: a0 = WildFile, set up to its mode. Changes d0 and a1.
WildBegin:
wl_begin:
	lea	WILD_FILE_IMAGE(a0),a1
	moveq	#(WILD_FILE_SIZEOF-WILD_FILE_IMAGE)/4-1,d0
.begin_clear:
	clr.l	(a1)+
	dbra	d0,.begin_clear
	lea	wl_open(pc),a1
	move.l	a1,wl_stage(a0)
	move.l	a0,WILD_FILE_MAIN(a0)
	rts

; Loads a whole file.
; In: a0 = WildFile, set up to its mode. Out: d0 = WILD_OK or an error, with the flags set. Changes d1 and a1.
WildLoad:
	bsr.s	WildBegin
.load_step:
	bsr.s	WildStep
	bgt.s	.load_step
	rts

; Reads the header, or reads and unpacks one chunk, or checks the image. After an error nothing stays allocated.
; In: a0 = WildFile. Out: d0 = WILD_MORE, WILD_OK or an error, with the flags set. Changes d1 and a1.
WildStep:
wl_step:
	movem.l	d2-d7/a0/a2-a6,-(sp)
	movea.l	a0,a5
	move.l	sp,wl_stack(a5)
	move.l	wl_stage(a5),d0
	beq.s	wl_ended
	movea.l	d0,a0
	jsr	(a0)
	moveq	#WILD_MORE,d0
	tst.l	wl_stage(a5)
	bne.s	wl_return
wl_ended:
	move.l	wl_status(a5),d0
wl_return:
	movem.l	(sp)+,d2-d7/a0/a2-a6
	tst.l	d0
	rts

wl_error	macro
\1:	moveq	#\2,d0
	bra.s	wl_give_up
	endm
	ifne	WILD_CHECKS
	wl_error	wl_error_checksum,WILD_ERROR_CHECKSUM
	wl_error	wl_error_packing,WILD_ERROR_PACKING
	wl_error	wl_error_chunks,WILD_ERROR_CHUNKS
	wl_error	wl_error_objects,WILD_ERROR_OBJECTS
	wl_error	wl_error_address,WILD_ERROR_ADDRESS
	endc
	wl_error	wl_error_link,WILD_ERROR_LINK
	wl_error	wl_error_memory,WILD_ERROR_MEMORY
	wl_error	wl_error_format,WILD_ERROR_FORMAT
	wl_error	wl_error_version,WILD_ERROR_VERSION
	wl_error	wl_error_method,WILD_ERROR_METHOD
wl_error_read:
	moveq	#WILD_ERROR_READ,d0
wl_give_up:
	movea.l	wl_stack(a5),sp
	move.l	d0,wl_status(a5)
	movea.l	a5,a0
	bsr.s	WildUnload
	bra.s	wl_ended

; Frees all that a load took, whether it ended or not. Calling it twice does no harm.
; In: a0 = WildFile. Changes d0, d1 and a1.
WildUnload:
wl_unload:
	movem.l	a0/a2/a5,-(sp)
	movea.l	a0,a5
	clr.l	wl_stage(a5)
	bsr.w	wl_close
	bsr.w	lk_unload_all
	lea	wl_link_block(a5),a2
	rept	4
	bsr.w	wl_free
	subq.l	#8,a2
	endr
	movem.l	(sp)+,a0/a2/a5
	rts

; The first step: tells a bare image from an XPK file by their first bytes.
wl_open:
	move.l	WILD_FILE_OPEN(a5),d0
	beq.s	.open_ready
	movea.l	d0,a1
	move.l	a5,d1
	bsr.w	wl_hook
	beq.w	wl_error_read
	st	wl_is_open(a5)
.open_ready:
	ifne	WILD_CHECKS
	tst.l	WILD_FILE_READ(a5)
	bne.s	.open_even
	btst	#0,WILD_FILE_SOURCE+3(a5)
	bne.w	wl_error_address
.open_even:
	endc
	lea	-WL_HEADERS(sp),sp
	movea.l	sp,a1
	moveq	#WL_HEADERS,d0
	bsr.w	wl_take
	movea.l	sp,a4
	cmpi.l	#'XPKF',(a4)
	bne.s	.open_bare
	bsr.w	wl_open_xpk
	bra.s	.open_done
.open_bare:
	bsr.s	wl_open_bare
.open_done:
	lea	WL_HEADERS(sp),sp
	rts

; In: a4 = the file's first bytes.
wl_open_bare:
	tst.l	WILD_FILE_MODE(a5)
	bne.w	wl_error_format
	moveq	#WILD_CHUNK_SIZEOF,d0
	add.l	WILD_CHUNK_SIZE(a4),d0
	move.l	d0,WILD_FILE_TOTAL(a5)
	bsr.w	wl_plan
	lea	wl_bare_step(pc),a0
	move.l	a0,wl_stage(a5)
	moveq	#WILD_HEADER_COMPACT,d0
	and.w	WILD_CHUNK_SIZEOF+WILD_HEADER_FLAGS(a4),d0
	or.l	WILD_FILE_READ(a5),d0
	beq.s	wl_in_place
	bsr.w	wl_allocate_both
	movea.l	a4,a0
	movea.l	WILD_FILE_IMAGE(a5),a1
	moveq	#WL_HEADERS,d0
	move.l	d0,WILD_FILE_DONE(a5)
	bra.w	wl_copy

; A bare image in memory is used where it lies. So is its chip bank, if there is no hook to get it a better place.
wl_in_place:
	move.l	WILD_FILE_TOTAL(a5),d1
	cmp.l	WILD_FILE_SOURCE_SIZE(a5),d1
	bhi.w	wl_error_read
	move.l	WILD_FILE_SOURCE(a5),d0
	move.l	d0,WILD_FILE_IMAGE(a5)
	move.l	d1,WILD_FILE_DONE(a5)
	move.l	WILD_FILE_SOURCE_CHIP(a5),WILD_FILE_CHIP(a5)
	bne.s	.in_place_done
	add.l	WILD_FILE_IMAGE_SIZE(a5),d0
	move.l	d0,WILD_FILE_CHIP(a5)
	tst.l	WILD_FILE_ALLOC(a5)
	beq.s	.in_place_done
	move.l	WILD_FILE_IMAGE_SIZE(a5),d0
	move.l	d0,WILD_FILE_DONE(a5)
	move.l	d0,wl_taken(a5)
	bra.w	wl_allocate_chip
.in_place_done:
	rts

; A step of a bare image: brings the next piece straight to its place.
wl_bare_step:
	move.l	WILD_FILE_DONE(a5),d1
	move.l	WILD_FILE_IMAGE_SIZE(a5),d0
	movea.l	WILD_FILE_IMAGE(a5),a1
	cmp.l	d0,d1
	bcs.s	.bare_piece
	sub.l	d0,d1
	move.l	WILD_FILE_CHIP_SIZE(a5),d0
	movea.l	WILD_FILE_CHIP(a5),a1
.bare_piece:
	adda.l	d1,a1
	sub.l	d1,d0
	beq.s	wl_finish
	move.l	#WL_BARE_STEP,d1
	cmp.l	d1,d0
	bls.s	.bare_take
	move.l	d1,d0
.bare_take:
	add.l	d0,WILD_FILE_DONE(a5)
	bra.w	wl_take

; The last step, but for those that a compact image and links add.
wl_finish:
	clr.l	wl_stage(a5)
	bsr.w	wl_close
	tst.l	WILD_FILE_MODE(a5)
	bne.s	.finish_done
	bsr.w	lk_check_hash
	bsr.w	wl_find_chunks
	ifne	WL_EXPANDS
	movea.l	WILD_FILE_IMAGE(a5),a0
	btst	#0,WILD_CHUNK_SIZEOF+WILD_HEADER_FLAGS+1(a0)	; WILD_HEADER_COMPACT
	bne.w	ex_begin
	endc
	ifne	WILD_CHECKS
	bsr.w	wl_check_objects
	endc
	bra.w	lk_begin
.finish_done:
	rts

; Works out the sizes of the image, its room and its chip bank.
; In: a4 = the image's first WL_HEADERS bytes; the total is known. Changes d0-d2.
wl_plan:
	cmpi.l	#WILD_KEY_WILD,(a4)
	bne.w	wl_error_format
	moveq	#-1-WILD_HEADER_COMPACT*WL_EXPANDS,d0
	and.l	WILD_CHUNK_SIZEOF+WILD_HEADER_VERSION(a4),d0
	cmpi.l	#WILD_FORMAT_VERSION<<16,d0
	bne.w	wl_error_version
	move.l	WILD_FILE_TOTAL(a5),d0
	move.l	WILD_CHUNK_SIZEOF+WILD_HEADER_CHIP(a4),d1
	move.l	WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a4),d2
	move.l	d1,WILD_FILE_CHIP_SIZE(a5)
	move.l	d2,wl_room(a5)
	ifne	WILD_CHECKS
	cmpi.l	#WILD_MAX_IMAGE,d0
	bhi.w	wl_error_chunks
	cmpi.l	#WILD_MAX_IMAGE,d2
	bhi.w	wl_error_chunks
	endc
	sub.l	d1,d0
	move.l	d0,WILD_FILE_IMAGE_SIZE(a5)
	ifne	WILD_CHECKS
	cmp.l	WILD_FILE_TOTAL(a5),d1
	bhi.w	wl_error_chunks
	cmp.l	d2,d0
	bhi.w	wl_error_chunks
	moveq	#WL_HEADERS,d1
	cmp.l	d1,d0
	bcs.w	wl_error_chunks
	endc
	rts
