/* Makes the framebuffer write-combining, on x86-64. The MTRRs and the firmware's own services often
 * refuse that, so it takes an entry of the PAT that nothing uses, and points the framebuffer's own
 * page entries at it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool write_combining_exists(void);
/* Takes the whole pages within a range. Returns false, having changed nothing, if the page tables
 * are not as firmware usually leaves them. */
bool write_combining_start(uint64_t base, uint64_t size);
/* Puts the PAT and the page tables back, and tells whether it was on. Safe at any time. */
bool write_combining_stop(void);
