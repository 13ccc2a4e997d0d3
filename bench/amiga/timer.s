; The start-up code of a benchmark, and its clock. The clock is CIA-B's two timers of 16 bits, chained to count 32, and
; it runs with interrupts and DMA off, so that only the processor's own cycles count.

	include	os.i
	include	c_args.i
	text
	xdef	start,bench_cycles
	xref	bench_main

CIAB		equ	$bfd000
CIA_A_LOW	equ	$400		; timer A's count
CIA_A_HIGH	equ	$500
CIA_B_LOW	equ	$600		; timer B's count
CIA_B_HIGH	equ	$700
CIA_A_CONTROL	equ	$e00
CIA_B_CONTROL	equ	$f00
CIA_START	equ	$11		; loads a timer, and starts it
CIA_COUNT_A	equ	$40		; has timer B count the times that timer A runs out

DMACONR		equ	$dff002
DMACON		equ	$dff096

DMA_SET		equ	$8000		; sets the bits that are written, instead of clearing them
DMA_MASTER	equ	$0200

; Calls bench_main with the command line as a C string. In: a0 = the line, d0 = its bytes. Out: d0 = the return code.
start:
	clr.b	-1(a0,d0.l)		; replaces its newline
	move.l	a0,-(sp)
	jsr	bench_main.l
	addq.l	#4,sp
	rts

; long bench_cycles(void (*work)(void *), void *argument): returns the cycles that work(argument) takes on a 7 MHz
; 68000. Changes d0, d1, a0 and a1.
bench_cycles:
	movem.l	d6-d7/a2-a3/a6,-(sp)
	movea.l	5*4+ARG1(sp),a2		; above the five saved registers
	move.l	5*4+ARG2(sp),-(sp)
	movea.l	OS_EXEC.w,a6
	os_call	Disable
	move.w	DMACONR.l,d6
	move.w	#DMA_MASTER,DMACON.l
	lea	CIAB.l,a3
	clr.b	CIA_A_CONTROL(a3)
	clr.b	CIA_B_CONTROL(a3)
	st	CIA_A_LOW(a3)
	st	CIA_A_HIGH(a3)
	st	CIA_B_LOW(a3)
	st	CIA_B_HIGH(a3)
	move.b	#CIA_START!CIA_COUNT_A,CIA_B_CONTROL(a3)
	move.b	#CIA_START,CIA_A_CONTROL(a3)
	jsr	(a2)
	move.b	#0,CIA_A_CONTROL(a3)
	move.b	CIA_B_HIGH(a3),d7
	lsl.l	#8,d7
	move.b	CIA_B_LOW(a3),d7
	lsl.l	#8,d7
	move.b	CIA_A_HIGH(a3),d7
	lsl.l	#8,d7
	move.b	CIA_A_LOW(a3),d7
	not.l	d7			; the timers have counted down from all ones
	ori.w	#DMA_SET,d6
	move.w	d6,DMACON.l
	os_call	Enable
	addq.l	#4,sp
	move.l	d7,d0			; times 10, which is the cycles in a tick of the timers
	lsl.l	#2,d0
	add.l	d7,d0
	add.l	d0,d0
	movem.l	(sp)+,d6-d7/a2-a3/a6
	rts
