; The blitter's registers, and what its painters share.

CHIPS		equ	$dff000
DMACONR		equ	$002
BLTCON0		equ	$040
BLTCON1		equ	$042
BLTAFWM		equ	$044
BLTCPT		equ	$048
BLTAPT		equ	$050
BLTAPTL		equ	$052
BLTDPT		equ	$054
BLTSIZE		equ	$058
BLTCMOD		equ	$060
BLTBMOD		equ	$062
BLTAMOD		equ	$064
BLTDMOD		equ	$066
BLTBDAT		equ	$072
BLTADAT		equ	$074
DMACON		equ	$096

DMA_SET		equ	$8000
DMA_BLITTER_FIRST	equ	$0400
FILL_CONTROL	equ	$09f00012

; With a6 at DMACONR. The first Agnus needs the extra access.
chips_wait	macro
	tst.b	(a6)
.busy\@:
	btst	#6,(a6)
	bne.s	.busy\@
	endm

; Widens \2 to \3 so that it takes in \1.
chips_include	macro
	cmp.w	\2,\1
	bge.s	.low\@
	move.w	\1,\2
.low\@:
	cmp.w	\3,\1
	ble.s	.high\@
	move.w	\1,\3
.high\@:
	endm
