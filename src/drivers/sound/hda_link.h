/* An HDA controller's own registers, and its two rings that carry commands to the codecs and
 * their answers back. A Link starts as zeros but for `pci.io`. */
#pragma once

#include "drivers/sound/pci.h"

typedef struct Link {
    Pci pci;
    uint32_t caps;
    bool touched;     /* It is an HDA controller, and its registers have been written. */
    bool was_running; /* The firmware had taken it out of reset. */
    bool immediate;   /* Commands go through its registers in place of the ring. */
    bool has_answered;
    Dma rings;
    uint32_t command_mask, answer_mask; /* Each ring's entries, less one. */
    uint32_t command_at, answer_at;
} Link;

/* Takes the controller and starts its reset. Returns NULL, or why it cannot be used. Call
 * link_release either way. */
const char *link_claim(Link *link);
bool link_is_in_reset(const Link *link);
void link_leave_reset(Link *link);
/* Returns a bit for each codec that has announced itself since the reset. */
uint32_t link_codecs(const Link *link);
/* Returns NULL, or why they did not start. */
const char *link_start_rings(Link *link);

void link_send(Link *link, uint32_t command);
/* Takes a codec's answer, if it has come. */
bool link_receive(Link *link, uint32_t codec, uint32_t *answer);
/* Forgets the answers that are waiting. */
void link_drop_answers(Link *link);
/* Changes between the command ring and immediate commands. */
void link_switch_commands(Link *link);

/* Returns the offset of the first output stream's registers. */
uint32_t link_output_stream(const Link *link);
/* Tells whether the controller reaches memory above 4 GiB. */
bool link_is_wide(const Link *link);

/* Stops all DMA and resets the codecs. */
void link_halt(Link *link);
/* After link_halt: frees the rings and puts the PCI function back as it was. */
void link_release(Link *link);
