; What gcc expects of its libraries, for the 68000. Debian's libgcc is 68020 code.

	text
	xdef	__mulsi3,__muldi3,__udivsi3,memcpy,memmove,memset

__mulsi3:
	movem.l	4(sp),d0-d1
; d0 times d1, in d0. Changes d1, a0 and a1.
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

__muldi3:
	movem.l	d2-d5,-(sp)
	move.l	20(sp),d0
	move.l	32(sp),d1
	bsr.s	cp_multiply
	move.l	d0,d5
	movem.l	24(sp),d0-d1
	bsr.s	cp_multiply
	add.l	d0,d5
	movem.w	24(sp),d0-d1		; the halves of the two low longs
	movem.w	32(sp),d2-d3
	move.w	d0,d4
	mulu	d2,d4
	add.l	d4,d5
	mulu	d3,d0
	mulu	d1,d2
	mulu	d3,d1
	add.l	d2,d0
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

__udivsi3:
	movem.l	d2-d3,-(sp)
	movem.l	12(sp),d0/d2
	moveq	#0,d1
	tst.w	16(sp)
	bne.s	.udiv_wide
	move.w	12(sp),d1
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
	add.l	d0,d0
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

memcpy:
memmove:
	movem.l	4(sp),a0-a1
	move.l	12(sp),d0
	move.l	a0,d1
	sub.l	a1,d1
	cmp.l	d0,d1
	bcs.s	.move_down
	move.w	a0,d1
	or.w	10(sp),d1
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
cp_first_argument:
	move.l	4(sp),d0
	movea.l	d0,a0
	rts

memset:
	movea.l	4(sp),a0
	movem.l	8(sp),d0-d1
	btst	#0,7(sp)
	bne.s	.set_bytes
	tst.l	d0
	bne.s	.set_bytes
	bra.s	.set_longs
.set_long:
	rept	6
	move.l	d0,(a0)+
	endr
.set_longs:
	subi.l	#24,d1
	bcc.s	.set_long
	addi.l	#24,d1
	bra.s	.set_bytes
.set_byte:
	move.b	d0,(a0)+
.set_bytes:
	subq.l	#1,d1
	bcc.s	.set_byte
	bra.s	cp_first_argument
