; What the painter's assembly needs of the blitter. The offsets of its registers come from hardware.hpp, by way of
; offsets.i.

CHIPS		equ	$dff000
BLTCON1		equ	BLTCON0+2

DMA_SET		equ	$8000
DMA_BLITTER_FIRST	equ	$0400
BLITTER_ZERO_BIT	equ	5	; of DMACONR's high byte

; The bits of BLTCON1 for a line.
LINE_MODE	equ	$01
LINE_ONE_DOT	equ	$02		; only the first pixel on each row is drawn
LINE_X_MAJOR	equ	$10
LINE_X_MAJOR_LEFT	equ	$04
LINE_Y_MAJOR_LEFT	equ	$08
LINE_SIGN	equ	$40

; Waits for the blitter, with a6 at DMACONR. The first Agnus needs the extra access.
chips_wait	macro
	tst.b	(a6)
.busy\@:
	btst	#6,(a6)
	bne.s	.busy\@
	endm

; Waits for the blitter, and sets the registers that all lines in one bitmap share. In: d4 = its pitch.
chips_prepare_lines	macro
	moveq	#-1,d0
	chips_wait
	move.l	d0,BLTAFWM-DMACONR(a6)
	move.l	#$ffff8000,BLTBDAT-DMACONR(a6)	; and BLTADAT
	move.w	d4,BLTCMOD-DMACONR(a6)
	move.w	d4,BLTDMOD-DMACONR(a6)
	endm

; Starts a line. Its registers are worked out while the blit before it runs.
; \1 = the mode's bits of BLTCON1, \2 = the address that takes its first pixel.
; In: d0 = its upper end, and d2 = the step to its other end, each with x in the high word and y in the low.
; a2 = the bitmap, d4 = its pitch, d5 = BLTCON0 without the shift, a6 = DMACONR.
; Out: a0 = the address of the first pixel. Changes d0-d3.
chips_line	macro
	move.w	d4,d1
	mulu	d0,d1
	lea	0(a2,d1.l),a0
	swap	d0
	moveq	#15,d3
	and.w	d0,d3
	lsr.w	#4,d0
	add.w	d0,d0
	adda.w	d0,a0
	ror.w	#4,d3
	or.w	d5,d3
	swap	d3
	move.w	d2,d1
	swap	d2
	move.w	#\1!LINE_X_MAJOR,d3
	moveq	#\1,d0
	tst.w	d2
	bpl.s	.right\@
	neg.w	d2
	addq.w	#LINE_X_MAJOR_LEFT,d3
	moveq	#\1!LINE_Y_MAJOR_LEFT,d0
.right\@:
	cmp.w	d1,d2
	bgt.s	.major\@
	exg	d1,d2
	move.w	d0,d3
.major\@:
	add.w	d2,d2			; d2 = twice the longer side, and d1 = four times the shorter
	add.w	d1,d1
	add.w	d1,d1
	move.w	d1,d0
	sub.w	d2,d0			; the first error
	bpl.s	.sign\@
	ori.w	#LINE_SIGN,d3
.sign\@:
	swap	d1
	move.w	d0,d1
	sub.w	d2,d1
	lsl.w	#5,d2
	addi.w	#64+2,d2		; one more pixel than the longer side, and a width of 2
	chips_wait
	move.l	d3,BLTCON0-DMACONR(a6)
	move.l	d1,BLTBMOD-DMACONR(a6)	; and BLTAMOD
	move.w	d0,BLTAPTL-DMACONR(a6)
	move.l	a0,BLTCPT-DMACONR(a6)
	move.l	\2,BLTDPT-DMACONR(a6)
	move.w	d2,BLTSIZE-DMACONR(a6)
	endm
