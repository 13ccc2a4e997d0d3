; What else gcc expects of its libraries for a game's own C. compiler.s has what the engine needs too.

	text
	xdef	__divsi3,__modsi3,__umodsi3,memcmp,strlen
	xref	__udivsi3,__mulsi3

__divsi3:
	movem.l	4(sp),d0-d1
	tst.l	d1
	bpl.s	.divisor_sized
	neg.l	d1
.divisor_sized:
	tst.l	d0
	bpl.s	.dividend_sized
	neg.l	d0
.dividend_sized:
	movem.l	d0-d1,-(sp)
	jsr	__udivsi3.l
	addq.l	#8,sp
	move.w	8(sp),d1
	tst.w	4(sp)
	bpl.s	.sign_known
	not.w	d1
.sign_known:
	tst.w	d1
	bpl.s	.signed
	neg.l	d0
.signed:
	rts

__modsi3:
	lea	__divsi3(pc),a0
	bra.s	cl_remainder
__umodsi3:
	lea	__udivsi3.l,a0
cl_remainder:
	move.l	8(sp),-(sp)
	move.l	8(sp),-(sp)
	jsr	(a0)
	move.l	d0,(sp)
	jsr	__mulsi3.l
	addq.l	#8,sp
	neg.l	d0
	add.l	4(sp),d0
	rts

memcmp:
	movem.l	4(sp),a0-a1
	move.l	12(sp),d1
	moveq	#0,d0
.compare:
	subq.l	#1,d1
	bcs.s	.compared
	cmpm.b	(a1)+,(a0)+
	beq.s	.compare
	scs	d0
	ext.w	d0
	ext.l	d0
	ori.w	#1,d0
.compared:
	rts

strlen:
	movea.l	4(sp),a0
.letter:
	tst.b	(a0)+
	bne.s	.letter
	move.l	a0,d0
	sub.l	4(sp),d0
	subq.l	#1,d0
	rts
