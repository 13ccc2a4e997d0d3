; The start of a benchmark, and its clock: CIA-B's two timers, chained, with interrupts and DMA off.

	include	os.i
	text
	xdef	start,bench_cycles
	xref	bench_main

CIAB		equ	$bfd000
DMACONR		equ	$dff002
DMACON		equ	$dff096

start:
	clr.b	-1(a0,d0.l)
	move.l	a0,-(sp)
	jsr	bench_main.l
	addq.l	#4,sp
	rts

; long bench_cycles(void (*work)(void *), void *argument): on a 7 MHz 68000 a tick is 10 cycles.
bench_cycles:
	movem.l	d6-d7/a2-a3/a6,-(sp)
	movea.l	24(sp),a2
	move.l	28(sp),-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	Disable
	move.w	DMACONR.l,d6
	move.w	#$0200,DMACON.l
	lea	CIAB.l,a3
	clr.b	$e00(a3)
	clr.b	$f00(a3)
	st	$400(a3)
	st	$500(a3)
	st	$600(a3)
	st	$700(a3)
	move.b	#$51,$f00(a3)
	move.b	#$11,$e00(a3)
	jsr	(a2)
	move.b	#0,$e00(a3)
	move.b	$700(a3),d7
	lsl.l	#8,d7
	move.b	$600(a3),d7
	lsl.l	#8,d7
	move.b	$500(a3),d7
	lsl.l	#8,d7
	move.b	$400(a3),d7
	not.l	d7
	ori.w	#$8000,d6
	move.w	d6,DMACON.l
	os_call	Enable
	addq.l	#4,sp
	move.l	d7,d0
	lsl.l	#2,d0
	add.l	d7,d0
	add.l	d0,d0
	movem.l	(sp)+,d6-d7/a2-a3/a6
	rts
