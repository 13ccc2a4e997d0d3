; The Wild engine for assembly: its constants, its records' offsets, and a macro that calls its functions. wild_engine.h
; leads to each function's contract, and docs/engine.md explains them.

	include	wild_engine_tables.i

; Calls the function \1 with the \2 longs that have been pushed, the first argument last, and then pops them.
; Out: d0 = its result. Changes d0, d1, a0 and a1. For wild_frame_move(engine, 1), with the engine in a5:
;	pea	1.w
;	move.l	a5,-(sp)
;	wild_call	wild_frame_move,2
wild_call	macro
	xref	\1
	jsr	\1.l
	lea	4*\2(sp),sp
	endm
