; The start-up code of a C or C++ program, which must be linked first. system.hpp declares its functions.

	include	os.i
	text
	xdef	start,system_last_hunk
	xref	amiga_main

; Offsets in the system's Process.
PR_MSGPORT	equ	92
PR_CLI		equ	172		; 0 unless a shell has started the program

; Calls amiga_main. If Workbench has started the program, it takes Workbench's message first, gives an empty command
; line, and replies to the message at the end.
; In: a0 = the command line, d0 = its bytes. Out: d0 = the return code. Changes d1, a0 and a1.
start:
sy_start:
	movem.l	d2/a2/a6,-(sp)
	movem.l	d0/a0,-(sp)		; the arguments of amiga_main
	movea.l	OS_EXEC.w,a6
	suba.l	a1,a1
	os_call	FindTask
	movea.l	d0,a2
	moveq	#0,d2			; d2 = Workbench's message, or 0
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
	os_call	Forbid			; so that Workbench cannot unload this code before it has returned
	movea.l	d2,a1
	os_call	ReplyMsg
.start_done:
	movem.l	(sp)+,d0-d2/a2/a6
	rts

; Finds the program's last hunk. The long before each hunk holds the address of the next one's such long, divided by 4,
; or 0 in the last. Out: d0 and a0 = the hunk's first byte.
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
