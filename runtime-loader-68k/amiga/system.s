; A C++ program's way to the system. system.hpp declares these.

	include	os.i
	text
	xdef	system_input_handler,system_tick_server
	xref	system_on_input

; For input.device. a0 = the events.
system_input_handler:
	move.l	a0,-(sp)
	move.l	a0,-(sp)
	jsr	system_on_input.l
	movem.l	(sp)+,d0-d1
	move.l	d1,d0
	rts

; For the vertical blank. a1 = a counter.
system_tick_server:
	addq.l	#1,(a1)
	lea	$dff000.l,a0
	moveq	#0,d0
	rts

; long os_Name(void *library, long d0, long d1, void *a0, void *a1)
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
	sy_function	WaitBlit
	sy_function	WaitTOF
	sy_function	OwnBlitter
	sy_function	DisownBlitter

sy_call:
	movem.l	d2/a6,-(sp)
	move.w	d0,d2
	movea.l	12(sp),a6
	movem.l	16(sp),d0-d1/a0-a1
	jsr	0(a6,d2.w)
	movea.l	d0,a0
	movem.l	(sp)+,d2/a6
	rts
