; Finds objects, friends and attributes in a loaded image, where it lies. format/view.cpp is the same in C++.
;
; An object is a0 = its WildHead with a1 = its WildFile. Each search returns the object that it found in a0 and a1, and
; a0 again in d0, with the flags set: zero means that there is none, and a0 is then lost. They change only d0, d1, a0
; and a1. A link whose piece is loaded shows as that piece's root.

	xdef	WildRoot,WildChild,WildBrother,WildAttribute,WildFriend,WildFind,WildPath

; Moves a0 from an object's head to its first friend.
wk_to_friends	macro
.to_friends\@:
	addq.l	#WILD_HEAD_SIZEOF,a0	; past the head, or the rest of an attribute, which is as long
	tst.l	(a0)+
	bne.s	.to_friends\@
	endm

; In: a1 = WildFile. Out: its first object.
WildRoot:
	movea.l	WILD_FILE_STREAM(a1),a0
	addq.l	#WL_COMMAND_SIZEOF,a0
	move.l	a0,d0
	rts

; In: an object. Out: its first child.
WildChild:
	wk_to_friends
	moveq	#WILD_COMMAND_CHILD,d1
	bra.s	wk_following

; In: an object. Out: its next brother, which is its friend NEXT if it has one, and otherwise follows it in the stream.
WildBrother:
	move.l	wl_entry(a1),d1
	beq.s	.brother_here
	move.l	WILD_FILE_STREAM(a1),d0
	addq.l	#WL_COMMAND_SIZEOF,d0
	cmpa.l	d0,a0
	bne.s	.brother_here
	movea.l	d1,a0			; a piece's root has the brothers of its link
	movea.l	LK_HEAD(a0),a0
	movea.l	wl_parent(a1),a1
.brother_here:
	wk_to_friends
	cmpi.l	#WILD_FRIEND_NEXT,(a0)
	bne.s	wk_brother_follows
	addq.l	#WL_TAG_SIZEOF,a0
; Ends a search with the object that a friend leads to. In: a0 = the friend's distance, a1 = WildFile.
wk_target:
	adda.l	(a0)+,a0
; Ends a search with the object a0 and a1, or if that is a link with its piece's root.
wk_found:
	cmpi.l	#WILD_TYPE_LINK,(a0)
	beq.w	lk_follow
	move.l	a0,d0
	rts
wk_brother_follows:
	moveq	#WILD_COMMAND_BROTHER,d1
	bra.s	wk_following

; wk_following ends a search with the next object in the stream, if the command before that is d1.
; In: a0 = an object's first friend, a1 = WildFile, d1.w = the command.
wk_skip_friend:
	addq.l	#WILD_FRIEND_SIZEOF-WL_TAG_SIZEOF,a0
wk_following:
	tst.l	(a0)+
	bne.s	wk_skip_friend
	cmp.w	(a0)+,d1
	bne.s	wk_none
	tst.l	(a0)			; the end of the stream has type 0
	bne.s	wk_found
wk_none:
	moveq	#0,d0
	rts

; In: an object, d0 = tag. Out: its first friend with that tag. One in a piece that is not loaded is absent.
WildFriend:
	move.l	a0,-(sp)
	wk_to_friends
.friend_entry:
	move.l	(a0)+,d1
	beq.s	.friend_imported
	addq.l	#WILD_FRIEND_SIZEOF-WL_TAG_SIZEOF,a0
	cmp.l	d0,d1
	bne.s	.friend_entry
	addq.l	#4,sp
	subq.l	#WILD_FRIEND_SIZEOF-WILD_FRIEND_DISTANCE,a0
	bra.s	wk_target
.friend_imported:
	movea.l	(sp),a0			; a friend in another file is an entry of IMPORTS
	move.l	d0,(sp)
	move.l	#WILD_ATTR_IMPORTS,d0
	bsr.s	wk_attribute
	move.l	(sp)+,d0
.friend_import:
	subq.l	#WILD_IMPORT_SIZEOF,d1
	bcs.s	wk_none
	addq.l	#WILD_IMPORT_SIZEOF,a0
	cmp.l	-WILD_IMPORT_SIZEOF(a0),d0
	bne.s	.friend_import
	move.l	-(a0),d0		; its ID
	bra.s	wk_find

; In: an object, d0 = tag. Out: a0 and d0 = the value, with the flags set, and d1 = its length. If there is none, both
; d0 and d1 are 0. Keeps a1.
WildAttribute:
wk_attribute:
	addq.l	#WILD_HEAD_SIZEOF,a0	; past the head, or the rest of an attribute
	move.l	(a0)+,d1
	beq.s	wk_none
	cmp.l	d0,d1
	bne.s	wk_attribute
	movem.l	(a0),d0-d1		; the offset and the length
	movea.l	a1,a0
	bclr	#WL_MAIN_BIT,d0
	beq.s	.value_file
	movea.l	WILD_FILE_MAIN(a1),a0
.value_file:
	bclr	#WL_CHIP_BIT,d0
	beq.s	.value_bank
	lea	WILD_FILE_CHIP-WILD_FILE_BANK(a0),a0	; the add below then reads chip, not bank
.value_bank:
	add.l	WILD_FILE_BANK(a0),d0
	movea.l	d0,a0
	rts

; Searches the main file, and then each loaded piece.
; In: a1 = any WildFile of the scene, d0 = ID. Out: the object.
WildFind:
wk_find:
	move.l	d0,-(sp)
	move.l	WILD_FILE_MAIN(a1),d1
.find_file:
	movea.l	d1,a1
	move.l	(sp),d0
	bsr.s	wk_find_here
	bne.s	.find_found
	move.l	wl_next(a1),d1
	bne.s	.find_file
	addq.l	#4,sp
	rts
.find_found:
	addq.l	#4,sp
	bra.w	wk_found

; Searches one file's index, which is a hash table with linear probing. It does not follow a link.
; In: a1 = WildFile, d0 = ID. Out: the object. Keeps a1.
wk_find_here:
	move.l	d2,-(sp)
	move.l	d3,-(sp)
	move.w	#WILD_MAX_PROBES-1,d3
	move.l	d0,d1
	lsl.l	#2,d1			; a slot is a long
.find_slot:
	move.l	WILD_FILE_INDEX_SIZE(a1),d2
	subq.l	#1,d2
	and.l	d1,d2			; wraps round
	add.l	WILD_FILE_INDEX(a1),d2
	movea.l	d2,a0
	move.l	(a0),d2
	beq.s	.find_done
	add.l	WILD_FILE_STREAM(a1),d2
	movea.l	d2,a0
	addq.l	#4,d1
	cmp.l	WILD_HEAD_ID(a0),d0
	dbeq	d3,.find_slot
	beq.s	.find_done
	moveq	#0,d2
.find_done:
	move.l	d2,d0
	move.l	(sp)+,d3
	move.l	(sp)+,d2
	tst.l	d0
	rts

; Finds an object by comparing each name of a path with the children of the object before.
; In: a1 = WildFile, a0 = a dotted path that starts below the World and ends in NUL. Out: the object.
;   a2 the path's current name     a3 the object that is compared with it     a4 the path's next letter
WildPath:
	movem.l	a2-a4,-(sp)
	movea.l	a0,a4
	movea.l	WILD_FILE_MAIN(a1),a1
	bsr.w	WildRoot
	bsr.w	WildChild		; the World
	beq.s	.path_done
.path_down:
	movea.l	a4,a2
	bsr.w	WildChild
.path_try:
	beq.s	.path_done
	movea.l	a0,a3
	bsr.s	wk_name
	beq.s	.path_other
	movea.l	a2,a4
.path_letter:
	move.b	(a4)+,d1
	beq.s	.path_name_end
	cmpi.b	#'.',d1
	beq.s	.path_name_end
	cmp.b	(a0)+,d1
	beq.s	.path_letter
.path_other:
	movea.l	a3,a0
	bsr.w	WildBrother
	bra.s	.path_try
.path_name_end:
	tst.b	(a0)			; the object's name must end here too
	bne.s	.path_other
	movea.l	a3,a0
	tst.b	d1
	bne.s	.path_down
	move.l	a0,d0
.path_done:
	movem.l	(sp)+,a2-a4
	rts

; Gives the name by which a path knows an object. A Nebula, a Wire and a Shell go by their types' names.
; In: an object. Out: a0 and d0 = the name or 0, with the flags set. Changes d1, and keeps a1.
wk_name:
	moveq	#-WILD_TYPE_NEBULA,d0
	add.l	(a0),d0
	moveq	#WILD_TYPE_SHELL-WILD_TYPE_NEBULA,d1
	cmp.l	d1,d0
	bls.s	.name_fixed
	move.l	#WILD_ATTR_NAME,d0
	bra.w	WildAttribute
.name_fixed:
	lsl.w	#3,d0			; each of these names takes 8 bytes
	lea	wk_fixed_names(pc,d0.w),a0
	move.l	a0,d0
	rts

wk_fixed_names:
	dc.b	'Nebula',0,0,'Wire',0,0,0,0,'Shell',0
	even
