/* One hunk of code and data, which starts with the C function `start` or else the first object, and one of zeros. Link with ld -q. */
SECTIONS
{
  .text 0 : { *(.text.start) *(.text .text.*) *(.rodata .rodata.*) *(.data .data.*) . = ALIGN(4); }
  .bss : { *(.bss .bss.* COMMON) }
  /DISCARD/ : { *(.comment .note.* .eh_frame .gnu.attributes) }
}
