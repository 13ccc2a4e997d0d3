; The helpers that gcc's code for the 68000 calls: arithmetic that the processor lacks, and copying and filling memory.
; Debian's libgcc cannot be used, because it is 68020 code. Each takes its arguments on the stack, returns its result in
; d0, and changes only d0, d1, a0 and a1.

	include	c_args.i
	text
	xdef	__mulsi3,__muldi3,__udivsi3,memcpy,memmove,memset

; long __mulsi3(long a, long b): the low 32 bits of the product, from three multiplications of 16 bits.
__mulsi3:
	movem.l	ARG1(sp),d0-d1
; In: d0 and d1. Out: d0 = the low 32 bits of their product. Changes a0 and a1.
cp_multiply:
	movea.l	d2,a0
	move.l	d0,d2
	swap	d2
	mulu	d1,d2
	movea.w	d2,a1
	move.l	d1,d2
	swap	d2
	mulu	d0,d2
	add.w	a1,d2
	swap	d2
	clr.w	d2
	mulu	d1,d0
	add.l	d2,d0
	move.l	a0,d2
	rts

; long long __muldi3(long long a, long long b): the low 64 bits of the product, in d0 (high) and d1 (low), by long
; multiplication. d5 gathers the high long.
A_HIGH		equ	4*4+ARG1	; above the four saved registers
A_LOW		equ	4*4+ARG2
B_HIGH		equ	4*4+ARG3
B_LOW		equ	4*4+ARG4
__muldi3:
	movem.l	d2-d5,-(sp)
	move.l	A_HIGH(sp),d0
	move.l	B_LOW(sp),d1
	bsr.s	cp_multiply
	move.l	d0,d5
	movem.l	A_LOW(sp),d0-d1		; and B_HIGH
	bsr.s	cp_multiply
	add.l	d0,d5
	movem.w	A_LOW(sp),d0-d1		; the halves of the two low longs
	movem.w	B_LOW(sp),d2-d3
	move.w	d0,d4
	mulu	d2,d4
	add.l	d4,d5
	mulu	d3,d0
	mulu	d1,d2
	mulu	d3,d1
	add.l	d2,d0			; the two middle products, which may carry
	bcc.s	.muldi_middle
	addi.l	#$10000,d5
.muldi_middle:
	swap	d0
	moveq	#0,d2
	move.w	d0,d2
	clr.w	d0
	add.l	d0,d1
	addx.l	d2,d5
	move.l	d5,d0
	movem.l	(sp)+,d2-d5
	rts

; unsigned long __udivsi3(unsigned long dividend, unsigned long divisor). A divisor of 16 bits takes two divu, as in
; short division. A wider one takes restoring division, a bit at a time.
DIVIDEND	equ	2*4+ARG1	; above the two saved registers
DIVISOR		equ	2*4+ARG2
__udivsi3:
	movem.l	d2-d3,-(sp)
	movem.l	DIVIDEND(sp),d0/d2
	moveq	#0,d1
	tst.w	DIVISOR(sp)		; its high word
	bne.s	.udiv_wide
	move.w	DIVIDEND(sp),d1
	divu	d2,d1
	move.w	d1,d3
	move.w	d0,d1
	divu	d2,d1
	move.w	d3,d0
	swap	d0
	move.w	d1,d0
	bra.s	.udiv_done
.udiv_wide:
	moveq	#31,d3
.udiv_bit:
	add.l	d0,d0			; d1 = the remainder; the quotient replaces the dividend in d0
	addx.l	d1,d1
	bcs.s	.udiv_fits
	cmp.l	d2,d1
	bcs.s	.udiv_next
.udiv_fits:
	sub.l	d2,d1
	addq.w	#1,d0
.udiv_next:
	dbra	d3,.udiv_bit
.udiv_done:
	movem.l	(sp)+,d2-d3
	rts

; void *memmove(void *to, const void *from, size_t bytes), and the same as memcpy. It copies by longs if it can go
; upwards and both addresses are even.
memcpy:
memmove:
	movem.l	ARG1(sp),a0-a1
	move.l	ARG3(sp),d0
	move.l	a0,d1
	sub.l	a1,d1
	cmp.l	d0,d1
	bcs.s	.move_down		; `to` lies within the bytes to copy
	move.w	a0,d1
	or.w	ARG2+2(sp),d1
	lsr.b	#1,d1
	bcs.s	.move_bytes
	bra.s	.move_longs
.move_long:
	move.l	(a1)+,(a0)+
	move.l	(a1)+,(a0)+
.move_longs:
	subq.l	#8,d0
	bcc.s	.move_long
	addq.l	#8,d0
	bra.s	.move_bytes
.move_byte:
	move.b	(a1)+,(a0)+
.move_bytes:
	subq.l	#1,d0
	bcc.s	.move_byte
	bra.s	cp_first_argument
.move_down:
	adda.l	d0,a0
	adda.l	d0,a1
	bra.s	.move_back_bytes
.move_back:
	move.b	-(a1),-(a0)
.move_back_bytes:
	subq.l	#1,d0
	bcc.s	.move_back
; Returns the first argument, in both d0 and a0.
cp_first_argument:
	move.l	ARG1(sp),d0
	movea.l	d0,a0
	rts

; void *memset(void *to, int value, size_t bytes). It fills by longs only with zeros and from an even address.
SET_STRIDE	equ	6*4		; the bytes that one round of the unrolled loop fills
memset:
	movea.l	ARG1(sp),a0
	movem.l	ARG2(sp),d0-d1
	btst	#0,ARG1+3(sp)
	bne.s	.set_bytes
	tst.l	d0
	bne.s	.set_bytes
	bra.s	.set_longs
.set_long:
	rept	SET_STRIDE/4
	move.l	d0,(a0)+
	endr
.set_longs:
	subi.l	#SET_STRIDE,d1
	bcc.s	.set_long
	addi.l	#SET_STRIDE,d1
	bra.s	.set_bytes
.set_byte:
	move.b	d0,(a0)+
.set_bytes:
	subq.l	#1,d1
	bcc.s	.set_byte
	bra.s	cp_first_argument
