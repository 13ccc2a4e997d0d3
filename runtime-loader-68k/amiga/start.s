; The start of a C or C++ program, from the shell or from Workbench. system.hpp declares these.

	include	os.i
	text
	xdef	start,system_last_hunk
	xref	amiga_main

PR_MSGPORT	equ	92
PR_CLI		equ	172

start:
sy_start:
	movem.l	d2/a2/a6,-(sp)
	movem.l	d0/a0,-(sp)
	movea.l	OS_EXEC.w,a6
	suba.l	a1,a1
	os_call	FindTask
	movea.l	d0,a2
	moveq	#0,d2
	tst.l	PR_CLI(a2)
	bne.s	.start_main
	lea	PR_MSGPORT(a2),a0	; from Workbench
	os_call	WaitPort
	lea	PR_MSGPORT(a2),a0
	os_call	GetMsg
	move.l	d0,d2
	clr.l	(sp)
.start_main:
	jsr	amiga_main.l
	move.l	d0,(sp)
	tst.l	d2
	beq.s	.start_done
	os_call	Forbid
	movea.l	d2,a1
	os_call	ReplyMsg
.start_done:
	movem.l	(sp)+,d0-d2/a2/a6
	rts

system_last_hunk:
	lea	sy_start-4(pc),a0
.last_next:
	move.l	(a0),d0
	beq.s	.last_found
	lsl.l	#2,d0
	movea.l	d0,a0
	bra.s	.last_next
.last_found:
	addq.l	#4,a0
	move.l	a0,d0
	rts
