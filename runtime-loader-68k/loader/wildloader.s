; The loader as it ships: all checks and both unpackers. For another build, copy these lines and change a switch.

WILD_CHECKS	equ	1		; 0 trusts the file: no checksums, bounds or structure checks
WILD_NUKE	equ	1		; 0 leaves the NUKE unpacker out
WILD_FAST	equ	1		; 0 leaves the FAST unpacker out

	include	wild.i
	text
	include	loader.s
