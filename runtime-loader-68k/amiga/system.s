; Glue between C++, which passes arguments on the stack, and the system, which passes them in registers. system.hpp
; declares these functions. Each changes only d0, d1, a0 and a1.

	include	os.i
	include	c_args.i
	text
	xdef	system_input_handler,system_tick_server
	xref	system_on_input

CHIPS		equ	$dff000

; A handler for input.device, which passes its events to system_on_input.
; In: a0 = the list of events. Out: d0 = the same list, for the next handler.
system_input_handler:
	move.l	a0,-(sp)		; a copy to return, since C may change its argument
	move.l	a0,-(sp)
	jsr	system_on_input.l
	movem.l	(sp)+,d0-d1
	move.l	d1,d0
	rts

; An interrupt server that counts vertical blanks.
; In: a1 = the counter, a long. Out: the Z flag is set, so that later servers run, and a0 = CHIPS for them.
system_tick_server:
	addq.l	#1,(a1)
	lea	CHIPS.l,a0
	moveq	#0,d0
	rts

; Makes the C function long os_\1(void *library, long d0, long d1, void *a0, void *a1), which calls the system's \1.
sy_function	macro
	xdef	os_\1
os_\1:
	move.w	#_LVO\1,d0
	bra.w	sy_call
	endm

	sy_function	AddIntServer
	sy_function	RemIntServer
	sy_function	AllocMem
	sy_function	FreeMem
	sy_function	FindTask
	sy_function	AllocSignal
	sy_function	FreeSignal
	sy_function	OldOpenLibrary
	sy_function	CloseLibrary
	sy_function	OpenDevice
	sy_function	CloseDevice
	sy_function	DoIO
	sy_function	LoadView
	sy_function	WaitTOF
	sy_function	OwnBlitter
	sy_function	DisownBlitter

; The body of each such function. In: d0.w = the call's offset in its library. Out: d0 and a0 = its result.
sy_call:
	movem.l	d2/a6,-(sp)
	move.w	d0,d2
	movea.l	2*4+ARG1(sp),a6		; above the two saved registers
	movem.l	2*4+ARG2(sp),d0-d1/a0-a1
	jsr	0(a6,d2.w)
	movea.l	d0,a0
	movem.l	(sp)+,d2/a6
	rts
