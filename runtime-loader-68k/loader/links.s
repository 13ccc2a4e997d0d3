; Loads and unloads the pieces of a split scene. A file with LINK chunks has a link block, with an LK_ entry for each.
; A piece has a WildFile of its own, which the loader allocates, and loads by the same steps as any file. Friends
; between files are looked up by ID whenever they are asked for, so none can dangle when a piece goes.

lk_cursor	equ	wl_chunk	; the offset of the entry that is loading

	xdef	WildLinkBegin,WildLinkLoad,WildLinkUnload

; If the file a5 is a piece, gives up unless it has the hash that its link expects. Changes d0 and a0.
lk_check_hash:
	move.l	wl_entry(a5),d0
	beq.s	lk_return
	movea.l	d0,a0
	move.l	LK_HASH(a0),d0
	movea.l	WILD_FILE_IMAGE(a5),a0
	cmp.l	WILD_CHUNK_SIZEOF+WILD_HEADER_HASH(a0),d0
	bne.w	wl_error_link
lk_return:
	rts

; Makes the link block of the file a5 from its LINK chunks and its Link objects, and makes lk_step the next stage. If
; the file has no links, its load ends. Changes d0-d2 and a0-a3.
lk_begin:
	movea.l	WILD_FILE_STREAM(a5),a3
	cmpi.l	#WILD_TYPE_LINK,WL_COMMAND_SIZEOF(a3)	; the root may not be a link
	wl_check	eq,wl_error_link
	move.l	wl_entry(a5),d0
	beq.s	.begin_links
	movea.l	d0,a0			; a piece's root must have the ID of its link
	movea.l	LK_HEAD(a0),a0
	move.l	WILD_HEAD_ID(a0),d0
	cmp.l	WL_COMMAND_SIZEOF+WILD_HEAD_ID(a3),d0
	bne.w	wl_error_link
.begin_links:
	move.l	wl_link_count(a5),d2
	beq.w	lk_loaded
	move.l	d2,d0
	lsl.l	#4,d0			; times LK_SIZEOF
	moveq	#WILD_MEMORY_ANY,d1
	lea	wl_link_block(a5),a2
	bsr.w	wl_allocate
	movea.l	d0,a1
	move.l	d2,d1
.begin_clear_links:
	clr.l	(a1)+			; LK_FILE
	clr.l	(a1)+			; LK_HEAD
	addq.l	#LK_SIZEOF-LK_NAME,a1
	subq.l	#1,d1
	bne.s	.begin_clear_links

; Gives each entry the name in its LINK chunk. d2 = the entries left, d1 = the bytes to skip after a chunk's header.
	movea.l	d0,a1
	movea.l	WILD_FILE_IMAGE(a5),a0
	move.l	WILD_CHUNK_DATA(a0),d1
.begin_chunk:
	lea	WILD_CHUNK_SIZEOF(a0,d1.l),a0
	move.l	WILD_CHUNK_SIZE(a0),d1
	cmpi.l	#WILD_KEY_LINK,(a0)
	bne.s	.begin_chunk
	lea	WILD_CHUNK_SIZEOF(a0),a2
	ifne	WILD_CHECKS
	move.l	WILD_CHUNK_DATA(a0),d0
	beq.w	wl_error_link
	tst.b	-1(a2,d0.l)		; the name must end in NUL
	bne.w	wl_error_link
	endc
	move.l	a2,LK_NAME(a1)
	lea	LK_SIZEOF(a1),a1
	subq.l	#1,d2
	bne.s	.begin_chunk

; Walks the stream with a3, and gives each entry its Link object and its hash.
.begin_object:
	addq.l	#WL_COMMAND_SIZEOF,a3
	move.l	(a3),d0
	beq.s	.begin_done
	cmpi.l	#WILD_TYPE_LINK,d0
	bne.s	.begin_attribute
	movea.l	a3,a0
	movea.l	a5,a1
	bsr.w	lk_entry_of
	wl_check	eq,wl_error_link
	exg	d0,a0			; a0 = the entry, d0 = the WildLink
	tst.l	LK_HEAD(a0)		; two links may not share an entry
	wl_check	ne,wl_error_link
	move.l	a3,LK_HEAD(a0)
	movea.l	d0,a1
	move.l	WILD_LINK_HASH(a1),LK_HASH(a0)
.begin_attribute:
	addq.l	#WILD_HEAD_SIZEOF,a3	; past the head, or the rest of an attribute
	tst.l	(a3)+
	bne.s	.begin_attribute
	subq.l	#WILD_FRIEND_SIZEOF-WL_TAG_SIZEOF,a3
.begin_friend:
	addq.l	#WILD_FRIEND_SIZEOF-WL_TAG_SIZEOF,a3
	tst.l	(a3)+
	bne.s	.begin_friend
	bra.s	.begin_object
.begin_done:
	clr.l	lk_cursor(a5)
	lea	lk_step(pc),a0
	move.l	a0,wl_stage(a5)
	rts

; A step of a file with links: does one step of the first piece that is neither streamed nor loaded yet.
lk_step:
	move.l	lk_cursor(a5),d0
	cmp.l	wl_link_block+WL_BLOCK_BYTES(a5),d0
	beq.s	lk_loaded
	movea.l	wl_link_block(a5),a2
	adda.l	d0,a2
	move.l	LK_HEAD(a2),d0
	beq.s	.step_next
	movea.l	d0,a0
	movea.l	a5,a1
	move.l	#WILD_ATTR_STREAMED,d0
	bsr.w	wk_attribute
	bne.s	.step_next
	bsr.w	lk_open
	beq.w	wl_error_memory
	bsr.w	wl_step
	bmi.w	wl_give_up		; the piece's error is this file's too
	bne.s	.step_more
.step_next:
	moveq	#LK_SIZEOF,d0
	add.l	d0,lk_cursor(a5)
	bra.s	lk_step
.step_more:
	rts

; Ends the load of the file a5. A piece joins the main file's list, so that walks and searches see it. Changes a0.
lk_loaded:
	clr.l	wl_stage(a5)
	movea.l	WILD_FILE_MAIN(a5),a0
	cmpa.l	a5,a0
	beq.s	.loaded_done
	move.l	wl_next(a0),wl_next(a5)
	move.l	a5,wl_next(a0)
	st	wl_is_listed(a5)
.loaded_done:
	rts

; Finds a link's entry in its file's link block.
; In: a Link object. Out: d0 = the entry or 0, with the flags set, and a0 = the WildLink. Changes d1, and keeps a1.
lk_entry_of:
	move.l	#WILD_ATTR_LINK,d0
	bsr.w	wk_attribute
	moveq	#WILD_LINK_SIZEOF,d0
	cmp.l	d0,d1
	bne.s	.entry_none
	move.l	WILD_LINK_NUMBER(a0),d0
	cmp.l	wl_link_count(a1),d0
	bcc.s	.entry_none
	lsl.l	#4,d0			; times LK_SIZEOF
	add.l	wl_link_block(a1),d0
	rts
.entry_none:
	moveq	#0,d0
	rts

; In: a Link object. Out: its piece's root if that is loaded, and otherwise the link, as a search of walk.s returns it.
lk_follow:
	move.l	a0,-(sp)
	bsr.s	lk_entry_of
	beq.s	.follow_stay
	movea.l	d0,a0
	move.l	LK_FILE(a0),d0
	beq.s	.follow_stay
	movea.l	d0,a0
	tst.b	wl_is_listed(a0)
	beq.s	.follow_stay
	addq.l	#4,sp
	movea.l	a0,a1
	bra.w	WildRoot
.follow_stay:
	move.l	(sp)+,d0
	movea.l	d0,a0
	rts

; Finds the entry of a piece.
; In: a link, or the root of its piece. Out: a2 and d0 = the entry, or 0 for any other object, with the flags set;
; a5 = the file that has the entry. Changes d1 and a0.
lk_locate:
	movea.l	a1,a5
	cmpi.l	#WILD_TYPE_LINK,(a0)
	bne.s	.locate_root
	bsr.s	lk_entry_of
	movea.l	d0,a2
	rts
.locate_root:
	movea.l	wl_parent(a1),a5
	subq.l	#WL_COMMAND_SIZEOF,a0
	moveq	#0,d0
	cmpa.l	WILD_FILE_STREAM(a1),a0
	bne.s	.locate_done
	move.l	wl_entry(a1),d0
.locate_done:
	movea.l	d0,a2
	tst.l	d0
	rts

; Prepares a piece for WildStep. If a step fails, call WildLinkUnload.
; In: a link. Out: a0 and d0 = the piece's WildFile, or 0 if there is no memory, with the flags set. Changes d1 and a1.
WildLinkBegin:
	movem.l	a2/a5,-(sp)
	bsr.s	lk_locate
	beq.s	.link_begun
	bsr.s	lk_open
.link_begun:
	movea.l	d0,a0
	movem.l	(sp)+,a2/a5
	rts

; Loads a piece, unless it is loaded.
; In: a link. Out: d0 = WILD_OK or an error, with the flags set. Changes d1, a0 and a1.
WildLinkLoad:
	movem.l	d2/a2/a5,-(sp)
	moveq	#WILD_ERROR_LINK,d2
	bsr.s	lk_locate
	beq.s	.link_loaded
	moveq	#WILD_ERROR_MEMORY,d2
	bsr.s	lk_open
	beq.s	.link_loaded
.link_step:
	bsr.w	wl_step
	bgt.s	.link_step
	move.l	d0,d2
	beq.s	.link_loaded
	bsr.w	lk_unload
.link_loaded:
	move.l	d2,d0
	movem.l	(sp)+,d2/a2/a5
	rts

; Frees a piece, if it is loaded. In: a link, or the root of its piece. Changes d0, d1, a0 and a1.
WildLinkUnload:
	movem.l	a2/a5,-(sp)
	bsr.s	lk_locate
	beq.s	.link_unloaded
	bsr.w	lk_unload
.link_unloaded:
	movem.l	(sp)+,a2/a5
	rts

; Makes a piece's WildFile, ready for its first step, unless it has one. It gets the hooks of the file that links it.
; Its name follows it in the same block, and is the link's name in that file's folder.
; In: a2 = the entry, a5 = the file that has it. Out: a0 and d0 = the piece's WildFile, or 0 if there is no memory, with
; the flags set. Changes d1 and a1.
;   d2 the length of the folder, up to the last / or :     d3 the block's bytes     a3 the linking file's name
lk_open:
	move.l	LK_FILE(a2),d0
	bne.w	.open_made
	movem.l	d2-d3/a3,-(sp)
	moveq	#0,d2
	movea.l	WILD_FILE_NAME(a5),a3
	move.l	a3,d0
	beq.s	.open_measure
	movea.l	a3,a0
.open_letter:
	move.b	(a0)+,d0
	beq.s	.open_measure
	cmpi.b	#'/',d0
	beq.s	.open_folder
	cmpi.b	#':',d0
	bne.s	.open_letter
.open_folder:
	move.l	a0,d2
	sub.l	a3,d2
	bra.s	.open_letter
.open_measure:
	movea.l	LK_NAME(a2),a0
.open_length:
	tst.b	(a0)+
	bne.s	.open_length
	suba.l	LK_NAME(a2),a0
	lea	WILD_FILE_SIZEOF(a0),a0
	move.l	a0,d3
	add.l	d2,d3
	move.l	d3,d0
	moveq	#WILD_MEMORY_ANY,d1
	movea.l	WILD_FILE_ALLOC(a5),a1
	bsr.w	wl_hook
	move.l	d0,LK_FILE(a2)
	beq.s	.open_failed
	movea.l	d0,a1
	movea.l	a5,a0
	moveq	#WILD_FILE_SOURCE,d0	; the hooks, the name and the user pointer
	bsr.w	wl_copy
	rept	(WILD_FILE_IMAGE-WILD_FILE_SOURCE)/4
	clr.l	(a1)+
	endr
	lea	WILD_FILE_SIZEOF-WILD_FILE_IMAGE(a1),a1
	move.l	a1,WILD_FILE_NAME-WILD_FILE_SIZEOF(a1)
	movea.l	a3,a0
	move.l	d2,d0
	bsr.w	wl_copy			; the folder
	movea.l	LK_NAME(a2),a0
.open_name:
	move.b	(a0)+,(a1)+
	bne.s	.open_name
	movea.l	LK_FILE(a2),a0
	bsr.w	wl_begin
	movem.l	d3/a5,wl_own_block+WL_BLOCK_BYTES(a0)	; and wl_parent, which follows
	move.l	a0,wl_own_block(a0)
	move.l	a2,wl_entry(a0)
	move.l	WILD_FILE_MAIN(a5),WILD_FILE_MAIN(a0)
	move.w	wl_depth(a5),d0
	addq.w	#1,d0
	move.w	d0,wl_depth(a0)
	lea	wl_error_link(pc),a1	; a piece that cannot be loaded gets an error as its first step
	cmpi.w	#WILD_MAX_LINK_DEPTH,d0
	bhi.s	.open_refused
	lea	wl_error_read(pc),a1
	tst.l	WILD_FILE_OPEN(a0)
	bne.s	.open_failed
.open_refused:
	move.l	a1,wl_stage(a0)
.open_failed:
	movem.l	(sp)+,d2-d3/a3
	move.l	LK_FILE(a2),d0
.open_made:
	movea.l	d0,a0
	rts

; Frees the piece of an entry, if it has one. In: a2 = the entry, a5 = the file that has it. Changes d0, d1, a0 and a1.
lk_unload:
	move.l	LK_FILE(a2),d0
	beq.s	.unload_done
	clr.l	LK_FILE(a2)
	move.l	a2,-(sp)
	movea.l	d0,a0
	bsr.w	wl_unload
	lea	wl_own_block(a0),a2
	bsr.w	wl_free
	movea.l	(sp)+,a2
.unload_done:
	rts

; Frees all the pieces of the file a5, and takes that file off the list of loaded pieces. Changes d0, d1 and a0-a2.
lk_unload_all:
	move.l	wl_link_block(a5),d0
	beq.s	.all_unlist
	movea.l	d0,a2
	adda.l	wl_link_block+WL_BLOCK_BYTES(a5),a2
.all_piece:
	lea	-LK_SIZEOF(a2),a2
	bsr.s	lk_unload
	cmpa.l	wl_link_block(a5),a2
	bne.s	.all_piece
.all_unlist:
	tst.b	wl_is_listed(a5)
	beq.s	.all_done
	sf	wl_is_listed(a5)
	move.l	WILD_FILE_MAIN(a5),d0
.all_search:
	movea.l	d0,a0
	move.l	wl_next(a0),d0
	cmpa.l	d0,a5
	bne.s	.all_search
	move.l	wl_next(a5),wl_next(a0)
.all_done:
	rts
