#include "drivers/sound/hda_chips.h"

#include "engine/maths/fixed.h"

enum {
    INTEL_TCSEL = 0x44,
    INTEL_CGCTL = 0x48,
    INTEL_CLOCK_GATING = 1 << 6,
    INTEL_DEVC = 0x78,
    INTEL_NO_SNOOP = 1 << 11,
    AMD_MISC = 0x42,
    AMD_SNOOP = 2,
    NVIDIA_INPUT_COHERENCE = 0x4D,
    NVIDIA_OUTPUT_COHERENCE = 0x4C,
    NVIDIA_TRANSFER_COHERENCE = 0x4E,
};

/* In these, register 48 means something else. The list is closed, so new chips need no entry. */
static const uint16_t INTEL_BEFORE_SKYLAKE[] = {
    0x080A, 0x0A0C, 0x0C0C, 0x0D0C, 0x0F04, 0x160C, 0x1C20, 0x1D20, 0x1E20, 0x2284,
    0x2668, 0x269A, 0x27D8, 0x284B, 0x293E, 0x293F, 0x3A3E, 0x3A6E, 0x3B56, 0x3B57,
    0x811B, 0x8C20, 0x8CA0, 0x8D20, 0x8D21, 0x9C20, 0x9C21, 0x9CA0, 0xA1F0, 0xA270};
static const uint16_t INTEL_FROM_LUNAR_LAKE[] = {0x4D28, 0xA828, 0xD328, 0xE328, 0xE428};

static bool is_listed(const Pci *pci, const uint16_t *devices, int count) {
    while (count && devices[count - 1] != pci->device)
        count--;
    return count;
}

/* Windows is silent afterwards unless these are put back. */
void chip_enable_snooping(Pci *pci) {
    uint16_t vendor = pci->vendor;
    if (vendor == PCI_VENDOR_INTEL) {
        pci_change(pci, INTEL_TCSEL, 1, 7, 0);
        pci_change(pci, INTEL_DEVC, 2, INTEL_NO_SNOOP, 0);
    } else if (vendor == PCI_VENDOR_AMD || vendor == PCI_VENDOR_ATI) {
        pci_change(pci, AMD_MISC, 1, 7, AMD_SNOOP);
    } else if (vendor == PCI_VENDOR_NVIDIA) {
        pci_change(pci, NVIDIA_TRANSFER_COHERENCE, 1, 0xF, 0xF);
        pci_change(pci, NVIDIA_INPUT_COHERENCE, 1, 1, 1);
        pci_change(pci, NVIDIA_OUTPUT_COHERENCE, 1, 1, 1);
    }
}

void chip_begin_reset(Pci *pci) {
    if (pci->vendor == PCI_VENDOR_INTEL &&
        !is_listed(pci, INTEL_BEFORE_SKYLAKE, COUNT_OF(INTEL_BEFORE_SKYLAKE)))
        pci_change(pci, INTEL_CGCTL, 4, INTEL_CLOCK_GATING, 0);
}

void chip_end_reset(Pci *pci) {
    pci_put_back(pci, INTEL_CGCTL);
}

bool chip_needs_immediate_commands(const Pci *pci) {
    return pci->vendor == PCI_VENDOR_INTEL &&
           is_listed(pci, INTEL_FROM_LUNAR_LAKE, COUNT_OF(INTEL_FROM_LUNAR_LAKE));
}
