; The system calls that the runtime makes. All are in Kickstart 1.3, and the tests refuse a call that is not listed.

OS_EXEC		equ	4

; exec.library
_LVODisable	equ	-120
_LVOEnable	equ	-126
_LVOAllocMem	equ	-198
_LVOFreeMem	equ	-210
_LVOOldOpenLibrary	equ	-408
_LVOCloseLibrary	equ	-414

; dos.library
_LVOOpen	equ	-30
_LVOClose	equ	-36
_LVORead	equ	-42
_LVOWrite	equ	-48
_LVOOutput	equ	-60

OS_MEMF_CHIP	equ	2
OS_MODE_OLDFILE	equ	1005

os_call	macro
	jsr	_LVO\1(a6)
	endm
