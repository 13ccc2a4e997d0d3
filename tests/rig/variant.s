; The loader with its switches set from the command line.

	include	wild.i
	text
	include	loader.s
