; The only command of the Startup-Sequence that scripts/run-amiga makes. It needs AROS or Kickstart 2.0.
; Runs SYS:rig.exe with the arguments in RIG:rig.args and its output in RIG:rig.out, then writes three longs to
; RIG:rig.rc: the CPU exception's number (0 for none, -1 if the program would not load), the return code, and the
; exception's offset in the first hunk. Then it quits the emulator, unless RIG:rig.hold exists.

	include	os.i

; The calls that only this rig makes: one of exec.library, and then those of dos.library.
_LVOWait	equ	-318
_LVOLock	equ	-84
_LVOLoadSeg	equ	-150
_LVODelay	equ	-198
_LVOSelectOutput	equ	-300
_LVORunCommand	equ	-504

TC_TRAPCODE	equ	50		; in a Task: its handler of CPU exceptions
EXEC_CPU_FLAGS	equ	297		; in exec's base: bit 0 is set on a 68010 or later
ACCESS_READ	equ	-2		; for Lock
ADDRESS_ERROR	equ	3		; the number of that exception, which follows the bus error's
HOLD_TICKS	equ	10		; the wait before reporting, if the emulator is to keep running
UAELIB		equ	$f0ff60		; in UAE's boot ROM, which is there when a host folder is mounted
UAELIB_EXIT	equ	13
PROGRAM_STACK	equ	4096		; what a real shell gives
ARGS_SIZE	equ	4096

; The variables. The first three are the report.
V_EXCEPTION	equ	0
V_RESULT	equ	4
V_OFFSET	equ	8
V_DOS		equ	12		; the base of dos.library
V_OUTPUT	equ	16		; the handle of rig.out
V_HUNK		equ	20		; the address of the program's first hunk

	text
	xdef	start
start:
	lea	variables(pc),a5
	movea.l	OS_EXEC.w,a6
	suba.l	a1,a1
	os_call	FindTask
	movea.l	d0,a2
	lea	trapped(pc),a0
	move.l	a0,TC_TRAPCODE(a2)
	moveq	#-1,d0
	move.l	d0,OS_PR_WINDOWPTR(a2)	; no requesters
	lea	name_dos(pc),a1
	os_call	OldOpenLibrary
	move.l	d0,V_DOS(a5)
	movea.l	d0,a6
	lea	name_args(pc),a0
	move.l	a0,d1
	move.l	#OS_MODE_OLDFILE,d2
	os_call	Open
	move.l	d0,d1
	lea	arguments(pc),a0
	move.l	a0,d2
	move.l	#ARGS_SIZE,d3
	os_call	Read
	move.l	d0,d4			; the arguments' bytes, for RunCommand
	lea	name_out(pc),a0
	bsr.w	create
	move.l	d0,V_OUTPUT(a5)
	move.l	d0,d1
	os_call	SelectOutput
	lea	name_exe(pc),a0
	move.l	a0,d1
	os_call	LoadSeg
	move.l	d0,d1
	beq.s	finish
	clr.l	V_EXCEPTION(a5)
	lsl.l	#2,d0
	addq.l	#4,d0
	move.l	d0,V_HUNK(a5)
	move.l	#PROGRAM_STACK,d2
	lea	arguments(pc),a0
	move.l	a0,d3
	os_call	RunCommand
	lea	variables(pc),a5
	move.l	d0,V_RESULT(a5)
; Writes the report, and quits the emulator or sleeps for good. It needs no register to be set.
finish:
	lea	variables(pc),a5
	movea.l	V_DOS(a5),a6
	move.l	V_OUTPUT(a5),d1
	os_call	Close
	lea	name_hold(pc),a0
	move.l	a0,d1
	moveq	#ACCESS_READ,d2
	os_call	Lock
	move.l	d0,d7
	beq.s	.finish_report
	moveq	#HOLD_TICKS,d1
	os_call	Delay
.finish_report:
	lea	name_rc(pc),a0
	bsr.s	create
	move.l	d0,d4
	move.l	d0,d1
	move.l	a5,d2
	moveq	#V_DOS,d3
	os_call	Write
	move.l	d4,d1
	os_call	Close
	tst.l	d7
	bne.s	.finish_sleep
	pea	UAELIB_EXIT.w
	jsr	UAELIB.l
.finish_sleep:
	movea.l	OS_EXEC.w,a6
	moveq	#0,d0
	os_call	Wait

; Makes a file. In: a0 = its name, a6 = dos.library. Out: d0 = its handle. Changes d1, d2, a0 and a1.
create:
	move.l	a0,d1
	move.l	#OS_MODE_NEWFILE,d2
	jmp	_LVOOpen(a6)

; The handler of CPU exceptions, which notes one and goes to finish. It is entered in supervisor mode, with the
; exception's number on top of the CPU's frame.
trapped:
	lea	variables(pc),a5
	move.l	(sp)+,d0
	move.l	d0,V_EXCEPTION(a5)
	movea.l	OS_EXEC.w,a6
	btst	#0,EXEC_CPU_FLAGS(a6)	; 68010 or later?
	bne.s	.trapped_short
	cmpi.w	#ADDRESS_ERROR,d0
	bhi.s	.trapped_short
	addq.l	#8,sp			; the longer frame of a 68000's bus or address error
.trapped_short:
	move.l	2(sp),d0		; the program counter, above the status register
	sub.l	V_HUNK(a5),d0
	move.l	d0,V_OFFSET(a5)
	move.w	#0,sr			; back to user mode
	bra.w	finish

variables:
	dc.l	-1,0,0,0,0,0
name_dos:
	dc.b	'dos.library',0
name_exe:
	dc.b	'SYS:rig.exe',0
name_args:
	dc.b	'RIG:rig.args',0
name_out:
	dc.b	'RIG:rig.out',0
name_rc:
	dc.b	'RIG:rig.rc',0
name_hold:
	dc.b	'RIG:rig.hold',0
	even
	dc.l	arguments		; wildhunk wants to see a relocation
arguments:
	ds.b	ARGS_SIZE
