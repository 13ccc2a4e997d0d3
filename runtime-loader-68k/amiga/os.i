; The system calls that the runtime makes. All are in Kickstart 1.3, and the tests refuse a call that is not listed.
; Each _LVO symbol is a function's offset from the base of its library.

OS_EXEC		equ	4		; the address that holds the base of exec.library

; exec.library
_LVODisable	equ	-120
_LVOEnable	equ	-126
_LVOForbid	equ	-132
_LVOAddIntServer	equ	-168
_LVORemIntServer	equ	-174
_LVOAllocMem	equ	-198
_LVOFreeMem	equ	-210
_LVOFindTask	equ	-294
_LVOAllocSignal	equ	-330
_LVOFreeSignal	equ	-336
_LVOGetMsg	equ	-372
_LVOReplyMsg	equ	-378
_LVOWaitPort	equ	-384
_LVOOldOpenLibrary	equ	-408
_LVOCloseLibrary	equ	-414
_LVOOpenDevice	equ	-444
_LVOCloseDevice	equ	-450
_LVODoIO	equ	-456

; graphics.library
_LVOLoadView	equ	-222
_LVOWaitTOF	equ	-270
_LVOOwnBlitter	equ	-456
_LVODisownBlitter	equ	-462

; dos.library
_LVOOpen	equ	-30
_LVOClose	equ	-36
_LVORead	equ	-42
_LVOWrite	equ	-48
_LVOOutput	equ	-60
_LVODeleteFile	equ	-72
_LVORename	equ	-78

OS_MEMF_CHIP	equ	2		; for AllocMem
OS_MODE_OLDFILE	equ	1005		; for Open: read a file that exists
OS_MODE_NEWFILE	equ	1006		; for Open: make a file, or empty it
OS_PR_WINDOWPTR	equ	184		; in a Process: the window on which its requesters come up

; Calls the function \1 of the library whose base is in a6. Out: d0. Changes d1, a0 and a1.
os_call	macro
	jsr	_LVO\1(a6)
	endm
