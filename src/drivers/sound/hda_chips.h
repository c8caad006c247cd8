/* What some makes of HDA controller need beyond the specification. The facts are those of Linux's
 * sound/hda/controllers/intel.c. Whatever these change, pci_release puts back. */
#pragma once

#include "drivers/sound/pci.h"

/* Without snooping the controller may play stale memory. */
void chip_enable_snooping(Pci *pci);
/* From Skylake on, codecs are missed if the clock is gated during a reset. Go between these. */
void chip_begin_reset(Pci *pci);
void chip_end_reset(Pci *pci);
/* From Lunar Lake on, the command ring is not to be used. */
bool chip_needs_immediate_commands(const Pci *pci);
