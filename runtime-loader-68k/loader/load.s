; Loads a file as a state machine, a step at a time. wl_stage holds the routine of the next step, and the stages are:
;
;   wl_open                   reads the first bytes, and tells a bare image from an XPK file;
;   wl_bare_step or xp_step   brings in the rest, a chunk at each step, and ends in wl_finish;
;   ex_step                   for a compact image, expands a mesh at each step, and ends in wl_finish again;
;   lk_step                   for a split scene, loads the pieces that are not streamed.
;
; Throughout the loader's own routines a5 is the WildFile. A step may change every other register, since WildStep saves
; them. Any routine may give up by jumping to a wl_error_ label, which frees everything and returns from the step.

; Names the next \2 bytes of the WildFile's private part \1.
wl_private	macro
\1	equ	WL_OFFSET
WL_OFFSET	set	WL_OFFSET+\2
	endm
WL_OFFSET	set	WILD_FILE_LOADER
	wl_private	wl_stage,4	; the next step's routine, or 0 when the load has ended
	wl_private	wl_status,4	; WILD_OK, or the error that ended it
	wl_private	wl_stack,4	; sp within the step, to give up from any depth
	wl_private	wl_taken,4	; the bytes of the source that have been used
	wl_private	wl_main_block,WL_BLOCK_SIZEOF	; holds the image
	wl_private	wl_chip_block,WL_BLOCK_SIZEOF	; holds the chip bank
	wl_private	wl_brief_block,WL_BLOCK_SIZEOF	; holds one packed chunk, within a step
	wl_private	wl_link_block,WL_BLOCK_SIZEOF	; holds an LK_ entry for each LINK chunk
	wl_private	wl_own_block,WL_BLOCK_SIZEOF	; in a piece: holds this WildFile and its name
	wl_private	wl_parent,4	; in a piece: the file that links it
	wl_private	wl_entry,4	; in a piece: its LK_ entry in that file
	wl_private	wl_next,4	; the next in the list of loaded pieces, which starts at the main file
	wl_private	wl_depth,2	; 0 in the main file, 1 in its pieces, and so on
	wl_private	wl_is_open,1	; whether the close hook is still to be called
	wl_private	wl_is_listed,1	; whether this piece is in the list of wl_next
	wl_private	wl_link_count,4	; how many LINK chunks the image has
	wl_private	wl_room,4	; the bytes that the image may fill in its block
	wl_private	wl_unpacker,4	; wl_nuke or wl_fast
	wl_private	wl_chunk_size,4	; the bytes in the header of an XPK chunk
	wl_private	wl_chunk,12	; the next such header; later, the state of expand.s and links.s
	ifgt	WL_OFFSET-WILD_FILE_SIZEOF
	fail				; enlarge the type Private in format.hpp
	endc

; The bytes that start an image: its root chunk's header and its WildHeader. An XPK stream header has as many.
WL_HEADERS	equ	WILD_CHUNK_SIZEOF+WILD_HEADER_SIZEOF
; The most bytes of a bare image that one step reads.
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

; Does the next step of a load. After an error nothing stays allocated.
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

; Makes the label \1, which ends the load with the error \2.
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
; Ends the load with the error d0, and returns from WildStep.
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
	rept	4			; the link, brief, chip and main blocks
	bsr.w	wl_free
	subq.l	#WL_BLOCK_SIZEOF,a2
	endr
	movem.l	(sp)+,a0/a2/a5
	rts

; The first step: opens the file, and tells a bare image from an XPK file by their first bytes.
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
	btst	#0,WILD_FILE_SOURCE+3(a5)	; is the address odd?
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

; Starts on an image that is not packed. Unless it can be used in place, it gets blocks, and its first bytes go there.
; In: a4 = the file's first WL_HEADERS bytes. Changes d0-d2 and a0-a2.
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
	beq.s	wl_in_place		; it is in memory, and need not be expanded
	bsr.w	wl_allocate_both
	movea.l	a4,a0
	movea.l	WILD_FILE_IMAGE(a5),a1
	moveq	#WL_HEADERS,d0
	move.l	d0,WILD_FILE_DONE(a5)
	bra.w	wl_copy

; Uses a bare image where it lies in memory. Its chip bank stays too, unless there is an alloc hook and no source_chip:
; the bank then gets a block of chip memory, to which the next steps copy it. Changes d0, d1 and a0-a2.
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

; A step of a bare image: reads its next bytes straight to their place, first in the image and then in the chip bank.
wl_bare_step:
	move.l	WILD_FILE_DONE(a5),d1
	move.l	WILD_FILE_IMAGE_SIZE(a5),d0
	movea.l	WILD_FILE_IMAGE(a5),a1
	cmp.l	d0,d1
	bcs.s	.bare_block
	sub.l	d0,d1
	move.l	WILD_FILE_CHIP_SIZE(a5),d0
	movea.l	WILD_FILE_CHIP(a5),a1
.bare_block:
	adda.l	d1,a1			; a1 = the block, d0 = its size, and d1 = how much of it is done
	sub.l	d1,d0
	beq.s	wl_finish
	move.l	#WL_BARE_STEP,d1
	cmp.l	d1,d0
	bls.s	.bare_take
	move.l	d1,d0
.bare_take:
	add.l	d0,WILD_FILE_DONE(a5)
	bra.w	wl_take

; Ends the step in which the image has become whole: closes the file, finds the chunks and checks the objects. The load
; then ends, unless ex_begin or lk_begin sets another stage.
wl_finish:
	clr.l	wl_stage(a5)
	bsr.w	wl_close
	tst.l	WILD_FILE_MODE(a5)
	bne.s	.finish_done		; raw data has no structure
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

; Checks an image's header, and from it sets the file's image_size, chip_size and wl_room.
; In: a4 = the image's first WL_HEADERS bytes; the file's total is set. Out: d2 = the room. Changes d0 and d1.
wl_plan:
	cmpi.l	#WILD_KEY_WILD,(a4)
	bne.w	wl_error_format
	moveq	#-1-WILD_HEADER_COMPACT*WL_EXPANDS,d0
	and.l	WILD_CHUNK_SIZEOF+WILD_HEADER_VERSION(a4),d0	; the version, and the flags that must be 0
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
