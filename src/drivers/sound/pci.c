#include "drivers/sound/pci.h"

#include "engine/base/text.h"

enum { CONFIG_VENDOR = 0x00, CONFIG_DEVICE = 0x02, CONFIG_COMMAND = 0x04, CONFIG_CLASS = 0x0A };
enum { AWAIT_PAUSE_US = 20, AWAIT_PAUSES = 50 };

static EFI_PCI_IO_PROTOCOL_WIDTH width_of(uint32_t size) {
    return size == 1 ? EfiPciIoWidthUint8 : size == 2 ? EfiPciIoWidthUint16 : EfiPciIoWidthUint32;
}

static uint32_t all_ones(uint32_t size) {
    return UINT32_MAX >> (32 - 8 * size);
}

static bool config_try_read(const Pci *pci, uint32_t offset, uint32_t size, uint32_t *value) {
    *value = 0;
    return !EFI_ERROR(pci->io->Pci.Read(pci->io, width_of(size), offset, 1, value));
}

static uint16_t config_word(const Pci *pci, uint32_t offset) {
    uint32_t value;
    return config_try_read(pci, offset, 2, &value) ? (uint16_t)value : UINT16_MAX;
}

static void config_write(Pci *pci, uint32_t offset, uint32_t size, uint32_t value) {
    pci->write_failed |= EFI_ERROR(pci->io->Pci.Write(pci->io, width_of(size), offset, 1, &value));
}

uint16_t pci_vendor(const Pci *pci) {
    return config_word(pci, CONFIG_VENDOR);
}

uint16_t pci_class(const Pci *pci) {
    return config_word(pci, CONFIG_CLASS);
}

void pci_name(const Pci *pci, char *name, size_t capacity) {
    Text text = text_in(name, (int)capacity);
    UINTN segment, bus, device, function;
    if (!EFI_ERROR(pci->io->GetLocation(pci->io, &segment, &bus, &device, &function)))
        text_add(&text, "%02x:%02x.%x ", (unsigned)bus, (unsigned)device, (unsigned)function);
    text_add(&text, "(%04x:%04x)", pci_vendor(pci), config_word(pci, CONFIG_DEVICE));
}

bool pci_claim(Pci *pci) {
    EFI_PCI_IO_PROTOCOL *io = pci->io;
    uint32_t ids;
    pci->claimed =
        config_try_read(pci, CONFIG_VENDOR, 4, &ids) &&
        config_try_read(pci, CONFIG_COMMAND, 2, &pci->command_before) &&
        !EFI_ERROR(io->Attributes(io, EfiPciIoAttributeOperationGet, 0, &pci->attributes_before));
    pci->vendor = (uint16_t)ids;
    pci->device = (uint16_t)(ids >> 16);
    return pci->claimed &&
           !EFI_ERROR(io->Attributes(io, EfiPciIoAttributeOperationEnable,
                                     EFI_PCI_IO_ATTRIBUTE_MEMORY | EFI_PCI_IO_ATTRIBUTE_BUS_MASTER,
                                     NULL));
}

void pci_change(Pci *pci, uint32_t offset, uint32_t size, uint32_t mask, uint32_t bits) {
    uint32_t before;
    if (pci->change_count == PCI_MAX_CHANGES || !config_try_read(pci, offset, size, &before)) {
        pci->write_failed = true;
    } else if ((before & mask) != bits) {
        pci->changes[pci->change_count++] = (PciChange){offset, size, before};
        config_write(pci, offset, size, (before & ~mask) | bits);
    }
}

void pci_put_back(Pci *pci, uint32_t offset) {
    if (!pci->change_count || pci->changes[pci->change_count - 1].offset != offset)
        return;
    PciChange change = pci->changes[--pci->change_count];
    config_write(pci, change.offset, change.size, change.before);
}

void pci_forbid_dma(Pci *pci) {
    enum { COMMAND_BUS_MASTER = 0x04 };
    pci->attributes_before &= ~(UINT64)EFI_PCI_IO_ATTRIBUTE_BUS_MASTER;
    pci->command_before &= ~(uint32_t)COMMAND_BUS_MASTER;
    config_write(pci, CONFIG_COMMAND, 2, pci->command_before);
}

void pci_release(Pci *pci) {
    if (!pci->claimed)
        return;
    while (pci->change_count)
        pci_put_back(pci, pci->changes[pci->change_count - 1].offset);
    pci->io->Attributes(pci->io, EfiPciIoAttributeOperationSet, pci->attributes_before, NULL);
    /* The attributes are the firmware's own record, which need not match the register. */
    config_write(pci, CONFIG_COMMAND, 2, pci->command_before);
    pci->claimed = false;
}

uint32_t pci_read(const Pci *pci, uint32_t offset, uint32_t size) {
    uint32_t value = 0;
    return EFI_ERROR(pci->io->Mem.Read(pci->io, width_of(size), 0, offset, 1, &value))
               ? all_ones(size)
               : value;
}

void pci_write(Pci *pci, uint32_t offset, uint32_t size, uint32_t value) {
    pci->write_failed |=
        EFI_ERROR(pci->io->Mem.Write(pci->io, width_of(size), 0, offset, 1, &value));
}

bool pci_await(const Pci *pci, uint32_t offset, uint8_t mask, uint8_t bits) {
    for (int pauses = 0; (pci_read(pci, offset, 1) & mask) != bits; pauses++) {
        if (pauses == AWAIT_PAUSES)
            return false;
        BS->Stall(AWAIT_PAUSE_US);
    }
    return true;
}

void pci_write_address(Pci *pci, uint32_t offset, EFI_PHYSICAL_ADDRESS address) {
    pci_write(pci, offset, 4, (uint32_t)address);
    pci_write(pci, offset + 4, 4, (uint32_t)(address >> 32));
}

bool dma_allocate(Dma *dma, const Pci *pci, size_t size, bool wide) {
    EFI_PCI_IO_PROTOCOL *io = pci->io;
    void *memory = NULL;
    if (EFI_ERROR(io->AllocateBuffer(io, AllocateAnyPages, EfiBootServicesData,
                                     EFI_SIZE_TO_PAGES(size), &memory, 0)))
        return false;
    *dma = (Dma){.memory = memory, .size = size};
    UINTN mapped_size = size;
    dma->mapped = !EFI_ERROR(io->Map(io, EfiPciIoOperationBusMasterCommonBuffer, memory,
                                     &mapped_size, &dma->address, &dma->mapping));
    return dma->mapped && mapped_size >= size && (wide || dma->address + size - 1 <= UINT32_MAX);
}

void dma_free(Dma *dma, const Pci *pci) {
    if (dma->mapped)
        pci->io->Unmap(pci->io, dma->mapping);
    if (dma->memory)
        pci->io->FreeBuffer(pci->io, EFI_SIZE_TO_PAGES(dma->size), dma->memory);
    *dma = (Dma){0};
}
