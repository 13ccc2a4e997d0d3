; Expands the compact layout to the ready one, a mesh at each step. In the MESH chunk, points are delta coded, and edges
; and corners are given by how far back they were first used. docs/format.md has the codes. format/expand_image.cpp and
; expand_mesh.cpp are the same in C++.
;
; It works in place. The meshes' records are first moved to the end of the image's room, and the arrays then grow from
; the end of the bank towards them.

; The state between steps.
ex_read		equ	wl_chunk	; the next mesh's record
ex_written	equ	wl_chunk+4	; the end of the arrays so far
ex_bank_size	equ	wl_chunk+8	; the bytes of the bank once it is ready

; The first byte of a coordinate is a step if it is above EX_WHOLE_WORD. If it is below, it is the high byte of a step
; plus EX_LONG_STEP. If it is equal, the coordinate itself follows.
EX_LONG_STEP	equ	-120
EX_WHOLE_WORD	equ	-112
EX_LONG_CODE	equ	192		; a code from here up has a second byte

; The variables of ex_step, on the stack.
EX_POINTS	equ	0		; the mesh's points, times WILD_INDEX_SCALE
EX_EDGES	equ	2		; its edges, times the same
EX_CORNERS	equ	4		; its corners, times the same
EX_FACES	equ	6		; the faces that are left
EX_FACE_TAIL	equ	8		; a face's last long: 0 for its count, then its flags and its colour
EX_LAST		equ	12		; the last place at which a record can start
EX_SIZEOF	equ	16

EX_NEW_STYLE	equ	1		; the code that a face's flags and colour follow
EX_TOO_MANY	equ	$e000		; a count has none of these bits, so that its offsets are positive words
EX_LEAST_CORNERS	equ	3
EX_MOST_CORNERS	equ	255
EX_MOST_PADDING	equ	7		; the bank is padded so that the chip bank starts at a multiple of 8

; The layouts that the code relies on, where it reads or writes members in order or scales a number by a shift.
	wl_assert	WILD_INDEX_SCALE,4
	wl_assert	WILD_PACKED_POINTS,0
	wl_assert	WILD_PACKED_EDGES,WILD_PACKED_POINTS+2
	wl_assert	WILD_PACKED_CORNERS,WILD_PACKED_EDGES+2
	wl_assert	WILD_PACKED_FACES,WILD_PACKED_CORNERS+2
	wl_assert	WILD_POINT_X,0
	wl_assert	WILD_POINT_Y,WILD_POINT_X+2
	wl_assert	WILD_POINT_SIZEOF,WILD_POINT_Z+2
	wl_assert	WILD_POINT_SIZEOF,WILD_INDEX_SCALE*3/2
	wl_assert	WILD_EDGE_SIZEOF,WILD_INDEX_SCALE
	wl_assert	WILD_CORNER_POINT,0
	wl_assert	WILD_CORNER_SIZEOF,WILD_INDEX_SCALE
	wl_assert	WILD_FACE_NORMAL,0
	wl_assert	WILD_FACE_DISTANCE,WILD_POINT_SIZEOF
	wl_assert	WILD_FACE_CORNERS,WILD_FACE_DISTANCE+4
	wl_assert	WILD_FACE_SIZEOF,WILD_FACE_COUNT+4
	wl_assert	WILD_FACE_SIZEOF,16

; Gives up if a0 has gone past the records. Fewer bytes than a WildPacked has are read between two guards, and the
; records end with a WildPacked of zeros, so nothing beyond them is ever read.
ex_guard	macro
	ifne	WILD_CHECKS
	cmpa.l	EX_LAST(sp),a0
	bhi.w	wl_error_packing
	endc
	endm

; Reads a coordinate at (a0)+, and stores it at (a3)+.
; In: \1 = that of the point before, d7 = EX_WHOLE_WORD. Out: \1 = the coordinate. Changes d0.
ex_coordinate	macro
	move.b	(a0)+,d0
	ext.w	d0
	cmp.b	d7,d0
	bgt.s	.coordinate_step\@
	blt.s	.coordinate_long\@
	moveq	#0,\1
	move.b	(a0)+,d0
	bra.s	.coordinate_low\@
.coordinate_long\@:
	subi.b	#EX_LONG_STEP,d0
.coordinate_low\@:
	lsl.w	#8,d0
	move.b	(a0)+,d0
.coordinate_step\@:
	add.w	d0,\1
	move.w	\1,(a3)+
	endm

; Reads a code of one or two bytes at (a0)+ into d0.
ex_code	macro
	moveq	#0,d0
	move.b	(a0)+,d0
	cmpi.b	#EX_LONG_CODE,d0
	bcs.s	.code_short\@
	subi.b	#EX_LONG_CODE,d0
	lsl.w	#8,d0
	move.b	(a0)+,d0
.code_short\@:
	endm

; Moves the records from the MESH chunk, which follows the bank, to the end of the room, and makes ex_step the next
; stage. Changes d0 and a0-a2.
ex_begin:
	movea.l	WILD_FILE_BANK(a5),a0
	ifne	WILD_CHECKS
	move.l	WILD_CHUNK_SIZE-WILD_CHUNK_SIZEOF(a0),d0
	cmp.l	WILD_FILE_BANK_SIZE(a5),d0	; DATA may have no children
	bne.w	wl_error_packing
	endc
	adda.l	WILD_FILE_BANK_SIZE(a5),a0	; a0 = the MESH chunk
	move.l	a0,ex_written(a5)
	movea.l	WILD_FILE_IMAGE(a5),a1
	ifne	WILD_CHECKS
	move.l	WILD_FILE_IMAGE_SIZE(a5),d0
	lea	-WILD_CHUNK_SIZEOF-4(a1,d0.l),a2
	cmpa.l	a2,a0
	bhi.w	wl_error_packing
	moveq	#3,d0
	and.l	WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a1),d0
	bne.w	wl_error_packing
	cmpi.l	#WILD_KEY_MESHES,(a0)
	bne.w	wl_error_packing
	endc
	adda.l	WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a1),a1	; a1 = the end of the room
	move.l	WILD_CHUNK_DATA(a0),d0
	wl_check	eq,wl_error_packing
	move.l	WILD_CHUNK_SIZEOF(a0),ex_bank_size(a5)
	lea	WILD_CHUNK_SIZEOF(a0,d0.l),a0
	bra.s	.begin_moved
.begin_move:
	move.l	-(a0),-(a1)
.begin_moved:
	subq.l	#4,d0			; all but the first long, which was the bank's size
	bne.s	.begin_move
	move.l	a1,ex_read(a5)
	lea	ex_step(pc),a0
	move.l	a0,wl_stage(a5)
	rts

; Ends the last step. It pads the bank, and makes the headers those of the ready image, which wl_finish then treats
; like any other. In: a2 = the image, a3 = the end of the arrays.
ex_end:
	movea.l	WILD_FILE_BANK(a5),a0
	move.l	ex_bank_size(a5),d0
	move.l	d0,WILD_CHUNK_SIZE-WILD_CHUNK_SIZEOF(a0)
	move.l	d0,WILD_CHUNK_DATA-WILD_CHUNK_SIZEOF(a0)
	add.l	a0,d0
	move.l	d0,d2
	sub.l	a2,d2			; d2 = the ready image's bytes
	move.l	WILD_FILE_CHIP_SIZE(a5),d1
	beq.s	.end_sized
	addq.l	#WILD_CHUNK_SIZEOF/2,d2	; with the header of CHIP, in two quick adds
	addq.l	#WILD_CHUNK_SIZEOF/2,d2
.end_sized:
	sub.l	a3,d0			; d0 = the bytes of padding
	ifne	WILD_CHECKS
	moveq	#EX_MOST_PADDING+1,d3
	cmp.l	d3,d0
	bcc.w	wl_error_packing
	moveq	#3,d3
	and.w	d2,d3
	bne.w	wl_error_packing
	cmp.l	WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a2),d2
	bhi.w	wl_error_packing
	endc
	bra.s	.end_padded
.end_pad:
	clr.b	(a3)+
.end_padded:
	dbra	d0,.end_pad
	tst.l	d1
	beq.s	.end_header
	move.l	#WILD_KEY_CHIP,(a3)+	; a WildChunk
	move.l	d1,(a3)+
	move.l	d1,(a3)+
	clr.l	(a3)
.end_header:
	move.l	d2,WILD_FILE_IMAGE_SIZE(a5)
	move.l	d2,WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a2)
	add.l	d1,d2
	subq.l	#WILD_CHUNK_SIZEOF/2,d2
	subq.l	#WILD_CHUNK_SIZEOF/2,d2
	move.l	d2,WILD_CHUNK_SIZE(a2)
	subq.l	#1,WILD_CHUNK_CHILDS(a2)	; MESH has gone
	subq.w	#WILD_HEADER_COMPACT,WILD_CHUNK_SIZEOF+WILD_HEADER_FLAGS(a2)
	bra.w	wl_finish

; A step of a compact image: expands one mesh to its EDGES, CORNERS, POINTS and FACES, in that order in memory. The ex_
; labels that follow are the states of its loop over the faces, and not subroutines.
;   a0 the record     a1 EDGES     a2 the next corner     a3 the next point, and then the next face     a4 POINTS
ex_step:
	movem.l	ex_read(a5),a0/a3	; and ex_written
	movea.l	WILD_FILE_IMAGE(a5),a2
	move.l	WILD_CHUNK_SIZEOF+WILD_HEADER_ROOM(a2),d0
	lea	-WILD_PACKED_SIZEOF(a2,d0.l),a6
	cmpa.l	a6,a0
	wl_check	hi,wl_error_packing
	tst.w	(a0)
	beq.w	ex_end			; a mesh with no points ends the records
	move.l	a6,-(sp)		; EX_LAST
	clr.l	-(sp)			; EX_FACE_TAIL
	movem.w	(a0),d1-d4		; the counts of points, edges, corners and faces
	ifne	WILD_CHECKS
	move.w	d1,d0
	or.w	d2,d0
	or.w	d3,d0
	or.w	d4,d0
	andi.w	#EX_TOO_MANY,d0
	bne.w	wl_error_packing
	endc
	move.w	d1,d6
	lsl.w	#2,d1
	lsl.w	#2,d2
	lsl.w	#2,d3
	movem.w	d1-d4,-(sp)		; EX_POINTS to EX_FACES
	add.l	d2,d3			; the bytes of EDGES and CORNERS
	move.l	WILD_PACKED_SHARED(a0),d0
	movea.l	a3,a1
	beq.s	.step_own
	suba.l	d0,a1			; it shares those of an earlier mesh, and writes the same values over them
	ifne	WILD_CHECKS
	move.l	a3,d5
	sub.l	WILD_FILE_BANK(a5),d5
	sub.l	WILD_FILE_BANK_SIZE(a5),d5
	cmp.l	d5,d0			; they must lie wholly within the arrays so far, at an even address
	bhi.w	wl_error_packing
	cmp.l	d3,d0
	bcs.w	wl_error_packing
	lsr.b	#1,d0
	bcs.w	wl_error_packing
	endc
	moveq	#0,d3
.step_own:
	adda.l	d3,a3
	lea	0(a1,d2.w),a2
	movea.l	a3,a4
	move.w	d6,d0
	mulu	#WILD_POINT_SIZEOF,d0
	lsl.l	#4,d4			; times WILD_FACE_SIZEOF
	add.l	d4,d0
	add.l	a3,d0
	move.l	d0,ex_written(a5)
	cmp.l	a0,d0			; the arrays may not reach the record
	wl_check	hi,wl_error_packing
	lea	WILD_PACKED_SIZEOF(a0),a0

	moveq	#EX_WHOLE_WORD,d7
	moveq	#0,d1
	moveq	#0,d2
	moveq	#0,d3
	subq.w	#1,d6
.step_point:
	ex_guard
	ex_coordinate	d1
	ex_coordinate	d2
	ex_coordinate	d3
	dbra	d6,.step_point

; The registers of the loop over the faces. All hold numbers times WILD_INDEX_SCALE.
;   d1 the corner's point     d2 the face's first point     d4 its first corner
;   d5 corners so far     d6 edges so far     d7 points so far
	moveq	#0,d5
	moveq	#0,d6
	moveq	#0,d7
; Starts a face. Its code is 0 for a new point, 2n+1 for the point n back, or 2n for the edge n back.
ex_face:
	subq.w	#1,EX_FACES(sp)
	bcs.w	ex_mesh_done
	ex_guard
	ex_code
	cmpi.w	#EX_NEW_STYLE,d0
	bne.s	.face_start
	move.b	(a0)+,EX_FACE_TAIL+WILD_FACE_FLAGS-WILD_FACE_COUNT(sp)
	move.b	(a0)+,d0
	lsl.w	#2,d0
	move.w	d0,EX_FACE_TAIL+WILD_FACE_COLOR-WILD_FACE_COUNT(sp)
	ex_code
.face_start:
	move.w	d5,d4
	move.w	d7,d2
	lsr.w	#1,d0
	bcs.s	.face_old_point
	beq.s	.face_new_point
	lsl.w	#2,d0
	move.w	d6,d3
	sub.w	d0,d3
	wl_check	cs,wl_error_packing
	move.w	WILD_EDGE_B(a1,d3.w),d2	; the face runs along that edge from b to a
	move.w	d2,d1
	ex_guard
	bra.s	ex_along_edge
.face_new_point:
	addq.w	#WILD_INDEX_SCALE,d7
.face_old_point:
	lsl.w	#2,d0
	sub.w	d0,d2
	move.w	d2,d1

; Reads a side, from the point d1. Its code is 2n for the edge n back. Any other makes a new edge: 0 to a new point,
; 2n+1 to the point n back, or 1 to the face's first point.
ex_side:
	ex_guard
	ex_code
	move.w	d6,d3
	lsr.w	#1,d0
	bhi.s	ex_old_edge
	bcc.s	.side_new_point
	bne.s	.side_old_point
	move.w	d2,d0
	bra.s	.side_new_edge
.side_old_point:
	lsl.w	#2,d0
	neg.w	d0
	add.w	d7,d0
	bra.s	.side_new_edge
.side_new_point:
	move.w	d7,d0
	addq.w	#WILD_INDEX_SCALE,d7
.side_new_edge:
	ifne	WILD_CHECKS
	cmp.w	EX_EDGES(sp),d6
	beq.w	wl_error_packing
	endc
	move.w	d1,WILD_EDGE_A(a1,d6.w)
	move.w	d0,WILD_EDGE_B(a1,d6.w)
	addq.w	#WILD_INDEX_SCALE,d6
	bra.s	ex_corner
ex_old_edge:
	lsl.w	#2,d0
	sub.w	d0,d3
	wl_check	cs,wl_error_packing
ex_along_edge:
	move.w	WILD_EDGE_A(a1,d3.w),d0
	add.w	WILD_EDGE_B(a1,d3.w),d0
	sub.w	d1,d0			; the edge's other end
; Writes the corner of the point d1 and the edge d3, and moves on to the point d0.
ex_corner:
	ifne	WILD_CHECKS
	cmp.w	(sp),d1			; EX_POINTS
	bcc.w	wl_error_packing
	cmp.w	EX_CORNERS(sp),d5
	beq.w	wl_error_packing
	endc
	move.w	d1,(a2)+
	move.w	d3,(a2)+
	addq.w	#WILD_INDEX_SCALE,d5
	move.w	d0,d1
	cmp.w	d2,d1
	bne.w	ex_side

; The face is back at its first point, so its WildFace can be written.
	move.w	d5,d0
	sub.w	d4,d0
	move.w	d4,WILD_FACE_CORNERS(a3)
	move.l	EX_FACE_TAIL(sp),WILD_FACE_COUNT(a3)
	movea.l	a2,a6
	suba.w	d0,a6
	lsr.w	#2,d0
	move.b	d0,WILD_FACE_COUNT(a3)
	ifne	WILD_CHECKS
	move.w	d0,d1
	subq.w	#EX_LEAST_CORNERS,d1
	cmpi.w	#EX_MOST_CORNERS-EX_LEAST_CORNERS,d1
	bhi.w	wl_error_packing
	endc
	bsr.s	pl_derive
	addq.l	#WILD_FACE_SIZEOF-WILD_FACE_CORNERS,a3
	bra.w	ex_face

; Ends the step. The mesh must have had as many edges and corners as it said, and the next record is at an even address.
ex_mesh_done:
	ifne	WILD_CHECKS
	cmp.w	EX_EDGES(sp),d6
	bne.w	wl_error_packing
	cmp.w	EX_CORNERS(sp),d5
	bne.w	wl_error_packing
	endc
	move.l	a0,d0
	addq.l	#1,d0
	andi.b	#$fe,d0
	move.l	d0,ex_read(a5)
	lea	EX_SIZEOF(sp),sp
	rts
