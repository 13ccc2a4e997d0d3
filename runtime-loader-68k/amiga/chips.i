; What the blitter's painters share. The offsets of its registers come from hardware.hpp, by way of offsets.i.

	include	offsets.i		; made by the build from offsets.cpp
	include	core/assert.i

CHIPS		equ	$dff000
BLTCON1		equ	BLTCON0+2

DMA_SET		equ	$8000
DMA_BLITTER_FIRST	equ	$0400
FILL_CONTROL	equ	$09f00012

; The layouts of the public records, whose members the painters read in order.
	assert_equal	WILD_POLYGON_CORNERS,0
	assert_equal	WILD_POLYGON_COUNT,WILD_POLYGON_CORNERS+2
	assert_equal	WILD_POLYGON_FRONT,WILD_POLYGON_COUNT+1
	assert_equal	WILD_CORNER_POINT,0
	assert_equal	WILD_CORNER_EDGE,WILD_CORNER_POINT+2
	assert_equal	WILD_CORNER_SIZEOF,WILD_CORNER_EDGE+2
	assert_equal	WILD_SPOT_X,0
	assert_equal	WILD_SPOT_Y,WILD_SPOT_X+2
	assert_equal	WILD_SPOT_SIZEOF,WILD_SPOT_Y+2
	assert_equal	WILD_SPOT_SIZEOF,WILD_INDEX_SCALE
	assert_equal	WILD_RECT_LEFT,0
	assert_equal	WILD_RECT_TOP,WILD_RECT_LEFT+2
	assert_equal	WILD_RECT_RIGHT,WILD_RECT_TOP+2
	assert_equal	WILD_RECT_BOTTOM,WILD_RECT_RIGHT+2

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
