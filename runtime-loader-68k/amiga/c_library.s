; The helpers that gcc calls from a game's own C, besides those of compiler.s, which the engine needs too. Each takes
; its arguments on the stack, returns its result in d0, and changes only d0, d1, a0 and a1.

	include	c_args.i
	text
	xdef	__divsi3,__modsi3,__umodsi3,memcmp,strlen
	xref	__udivsi3,__mulsi3

; long __divsi3(long dividend, long divisor): divides their absolute values, and then gives the quotient its sign.
__divsi3:
	movem.l	ARG1(sp),d0-d1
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
	move.w	ARG2(sp),d1		; d1 becomes negative if the two signs differ
	tst.w	ARG1(sp)
	bpl.s	.sign_known
	not.w	d1
.sign_known:
	tst.w	d1
	bpl.s	.signed
	neg.l	d0
.signed:
	rts

; long __modsi3(long dividend, long divisor), and the unsigned __umodsi3: the dividend less the quotient times the
; divisor. They share cl_remainder, which takes the routine that divides in a0.
__modsi3:
	lea	__divsi3(pc),a0
	bra.s	cl_remainder
__umodsi3:
	lea	__udivsi3.l,a0
cl_remainder:
	move.l	ARG2(sp),-(sp)
	move.l	4+ARG1(sp),-(sp)
	jsr	(a0)
	move.l	d0,(sp)			; the quotient takes the dividend's place
	jsr	__mulsi3.l
	addq.l	#8,sp
	neg.l	d0
	add.l	ARG1(sp),d0
	rts

; int memcmp(const void *a, const void *b, size_t bytes): returns -1, 0 or 1.
memcmp:
	movem.l	ARG1(sp),a0-a1
	move.l	ARG3(sp),d1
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

; size_t strlen(const char *text)
strlen:
	movea.l	ARG1(sp),a0
.letter:
	tst.b	(a0)+
	bne.s	.letter
	move.l	a0,d0
	sub.l	ARG1(sp),d0
	subq.l	#1,d0
	rts
