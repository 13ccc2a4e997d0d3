; Macros for bounding boxes. Include wild_engine.i and core/assert.i first.

	assert_equal	WILD_RECT_LEFT,0
	assert_equal	WILD_RECT_TOP,WILD_RECT_LEFT+2
	assert_equal	WILD_RECT_RIGHT,WILD_RECT_TOP+2
	assert_equal	WILD_RECT_BOTTOM,WILD_RECT_RIGHT+2

; Widens the range from the word \2 to the word \3, which is not empty, so that it takes in \1.
box_include	macro
	cmp.w	\2,\1
	bge.s	.high\@
	move.w	\1,\2
.high\@:
	cmp.w	\3,\1
	ble.s	.done\@
	move.w	\1,\3
.done\@:
	endm

; Sets the word at \2 to \1, unless the branch \3 is taken on comparing them.
box_side	macro
	cmp.w	\2,\1
	\3.s	.kept\@
	move.w	\1,\2
.kept\@:
	endm

; Widens the rectangle at the address register \1 so that it takes in the one in d2-d5.
box_widen	macro
	box_side	d2,(\1),bge
	box_side	d3,WILD_RECT_TOP(\1),bge
	box_side	d4,WILD_RECT_RIGHT(\1),ble
	box_side	d5,WILD_RECT_BOTTOM(\1),ble
	endm
