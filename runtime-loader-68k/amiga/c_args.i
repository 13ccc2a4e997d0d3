; Where a function that C calls finds its arguments: each is a long on the stack, above the return address. Add the
; bytes of whatever the function has pushed.

ARG1		equ	4
ARG2		equ	8
ARG3		equ	12
ARG4		equ	16
