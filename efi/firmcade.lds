/* Every section starts on a page of its own, and none is both writable and executable. */
OUTPUT_FORMAT("elf64-x86-64")
ENTRY(_start)
SECTIONS
{
    . = 0;
    ImageBase = .;
    . = 0x1000; /* The PE headers. */
    .text : {
        /* Under QEMU's emulation a jump between pages is slow, so the hottest loops keep to one. */
        *(.text.raster_facet .text.outbox_*)
        . = ALIGN(0x1000);
        *(.text.canvas_draw .text.row_post .text.render_band .text.damage_add)
        . = ALIGN(0x1000);
        *(.text.brush_segment .text.raster_stroke .text.shape_segments .text.int_sqrt)
        . = ALIGN(0x1000);
        *(.text.raster_round .text.render_submit)
        *(.text .text.*) *(.plt .plt.*)
    }
    .rodata ALIGN(0x1000) : { *(.rodata .rodata.*) }
    /* crt0's dummy relocation holds the distance from here to .data, which must be positive. */
    .reloc ALIGN(0x1000) : { KEEP(*(.reloc)) }
    .data ALIGN(0x1000) : { *(.data .data.*) *(.got .got.*) }
    .bss ALIGN(0x1000) : { *(.bss .bss.*) *(COMMON) }
    .dynamic ALIGN(0x1000) : { *(.dynamic) }
    .rela ALIGN(0x1000) : { *(.rela.text* .rela.rodata* .rela.data* .rela.got* .rela.dyn) }
    .sbat ALIGN(0x1000) : { KEEP(*(.sbat)) }
    /* The linker insists on these; start-up never reads them, so the image leaves them out. */
    .dynsym ALIGN(0x1000) : { *(.dynsym) }
    .dynstr : { *(.dynstr) }
    .gnu.hash : { *(.gnu.hash) }
    /DISCARD/ : { *(.eh_frame*) *(.note*) *(.comment) *(.rela.reloc) }
}
