/* A PCI function, borrowed through the firmware's PciIo and given back as it was. Sizes are 1, 2
 * or 4 bytes. A read that fails gives all ones, as a dead device does. */
#pragma once

#include "uefi/uefi.h"

enum {
    PCI_MAX_CHANGES = 4,
    PCI_VENDOR_INTEL = 0x8086,
    PCI_VENDOR_AMD = 0x1022,
    PCI_VENDOR_ATI = 0x1002,
    PCI_VENDOR_NVIDIA = 0x10DE,
};

typedef struct PciChange {
    uint32_t offset, size, before;
} PciChange;

/* Set `io`, and leave the rest zero. */
typedef struct Pci {
    EFI_PCI_IO_PROTOCOL *io;
    uint16_t vendor, device; /* From pci_claim on. */
    bool claimed;
    bool write_failed; /* Stays set, so that a run of writes needs one check. */
    UINT64 attributes_before;
    uint32_t command_before;
    int32_t change_count;
    PciChange changes[PCI_MAX_CHANGES];
} Pci;

/* Memory that the device and the CPU share. It starts as zeros, and its contents as junk. Not every
 * device sees the CPU's cache, so call cpu_flush after each write and before each read. */
typedef struct Dma {
    void *memory;
    EFI_PHYSICAL_ADDRESS address; /* As the device sees it. */
    size_t size;
    bool mapped;
    void *mapping;
} Dma;

uint16_t pci_vendor(const Pci *pci);
/* Returns the class and subclass, such as 0x0403. */
uint16_t pci_class(const Pci *pci);
/* Writes the likes of "00:1f.3 (8086:a170)". */
void pci_name(const Pci *pci, char *name, size_t capacity);

/* Turns on memory access and bus mastering. Call pci_release whatever it returns. */
bool pci_claim(Pci *pci);
/* Sets the masked bits of a configuration register, until pci_release. */
void pci_change(Pci *pci, uint32_t offset, uint32_t size, uint32_t mask, uint32_t bits);
/* Undoes the latest change now, if it was to this register. */
void pci_put_back(Pci *pci, uint32_t offset);
/* Turns bus mastering off, and has pci_release leave it so: for a device that will not stop. */
void pci_forbid_dma(Pci *pci);
void pci_release(Pci *pci);

/* The registers in BAR 0. */
uint32_t pci_read(const Pci *pci, uint32_t offset, uint32_t size);
void pci_write(Pci *pci, uint32_t offset, uint32_t size, uint32_t value);
/* Waits up to a millisecond for the masked bits of a byte to read as given. */
bool pci_await(const Pci *pci, uint32_t offset, uint8_t mask, uint8_t bits);
/* Writes a 64-bit address as two halves. */
void pci_write_address(Pci *pci, uint32_t offset, EFI_PHYSICAL_ADDRESS address);

/* `wide` allows an address above 4 GiB. Call dma_free whatever it returns. */
bool dma_allocate(Dma *dma, const Pci *pci, size_t size, bool wide);
/* The device must have stopped using it. */
void dma_free(Dma *dma, const Pci *pci);
