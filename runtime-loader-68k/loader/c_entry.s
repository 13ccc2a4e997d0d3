; The entry points that wild.h declares, where their contracts are. Each moves its arguments from the stack to registers
; and calls the routine for assembly. It has its name both with and without the underscore of Amiga compilers, returns a
; pointer in both d0 and a0, and changes only d0, d1, a0 and a1.

; The offsets of the arguments, which are longs above the return address.
CE_FIRST	equ	4
CE_SECOND	equ	8
CE_THIRD	equ	12

; Starts the entry point \1.
ce_entry	macro
	xdef	\1,_\1
\1:
_\1:
	endm

; Makes the entry point \1, which passes a WildFile on to \2.
ce_on_file	macro
	ce_entry	\1
	movea.l	CE_FIRST(sp),a0
	bra.w	\2
	endm

; Loads a0 and a1 from the WildObject that the first argument points to.
ce_object	macro
	movea.l	CE_FIRST(sp),a0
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
	movea.l	CE_FIRST(sp),a1
	bsr.w	WildRoot
	bra.s	ce_second

	ce_entry	wild_child
	ce_object
	bsr.w	WildChild
	bra.s	ce_second

	ce_entry	wild_brother
	ce_object
	bsr.w	WildBrother
; Returns a search's result, for a function whose second argument is `found`.
ce_second:
	movea.l	CE_SECOND(sp),a0
	bra.s	ce_result

	ce_entry	wild_friend
	ce_object
	move.l	CE_SECOND(sp),d0
	bsr.w	WildFriend
	bra.s	ce_third

	ce_entry	wild_find
	movea.l	CE_FIRST(sp),a1
	move.l	CE_SECOND(sp),d0
	bsr.w	WildFind
	bra.s	ce_third

	ce_entry	wild_path
	movea.l	CE_FIRST(sp),a1
	movea.l	CE_SECOND(sp),a0
	bsr.w	WildPath
; The same, for a function whose third argument is `found`.
ce_third:
	movea.l	CE_THIRD(sp),a0
; Returns 0 if the flags say that the search failed. Otherwise stores the object d0 and a1 at a0, and returns 1.
ce_result:
	beq.s	.result_none
	move.l	d0,(a0)+
	move.l	a1,(a0)
	moveq	#1,d0
.result_none:
	rts

	ce_entry	wild_attribute
	ce_object
	move.l	CE_SECOND(sp),d0
	bsr.w	WildAttribute
	movea.l	d0,a0
	tst.l	CE_THIRD(sp)
	beq.s	.attribute_given
	movea.l	CE_THIRD(sp),a1
	move.l	d1,(a1)
.attribute_given:
	rts
