; Checks made while assembling. They state what the code takes for granted without naming it, such as the order of the
; members that it reads with (a0)+, or a record's size that is built into a shift. They make no code.

; Stops the assembly unless the expressions \1 and \2 are equal.
assert_equal	macro
	ifne	(\1)-(\2)
	fail	1
	endc
	endm
