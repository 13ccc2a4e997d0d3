; The entry points that wild.h declares. Arguments are longs on the stack. Each has its name with and without the
; underscore of Amiga compilers, and a pointer comes back in both d0 and a0.

ce_entry	macro
	xdef	\1,_\1
\1:
_\1:
	endm

ce_on_file	macro
	ce_entry	\1
	movea.l	4(sp),a0
	bra.w	\2
	endm

; Loads the WildObject that is the first argument.
ce_object	macro
	movea.l	4(sp),a0
	movem.l	(a0),a0-a1
	endm

	ce_on_file	wild_begin,WildBegin
	ce_on_file	wild_step,WildStep
	ce_on_file	wild_load,WildLoad
	ce_on_file	wild_unload,WildUnload

	ce_entry	wild_link_begin
	ce_object
	bra.w	WildLinkBegin

	ce_entry	wild_link_load
	ce_object
	bra.w	WildLinkLoad

	ce_entry	wild_link_unload
	ce_object
	bra.w	WildLinkUnload

	ce_entry	wild_root
	movea.l	4(sp),a1
	bsr.w	WildRoot
	bra.s	ce_second

	ce_entry	wild_child
	ce_object
	bsr.w	WildChild
	bra.s	ce_second

	ce_entry	wild_brother
	ce_object
	bsr.w	WildBrother
ce_second:
	movea.l	8(sp),a0
	bra.s	ce_result

	ce_entry	wild_friend
	ce_object
	move.l	8(sp),d0
	bsr.w	WildFriend
	bra.s	ce_third

	ce_entry	wild_find
	movea.l	4(sp),a1
	move.l	8(sp),d0
	bsr.w	WildFind
	bra.s	ce_third

	ce_entry	wild_path
	movea.l	4(sp),a1
	movea.l	8(sp),a0
	bsr.w	WildPath
ce_third:
	movea.l	12(sp),a0
ce_result:
	beq.s	.result_none
	move.l	d0,(a0)+
	move.l	a1,(a0)
	moveq	#1,d0
.result_none:
	rts

	ce_entry	wild_attribute
	ce_object
	move.l	8(sp),d0
	bsr.w	WildAttribute
	movea.l	d0,a0
	tst.l	12(sp)
	beq.s	.attribute_given
	movea.l	12(sp),a1
	move.l	d1,(a1)
.attribute_given:
	rts
