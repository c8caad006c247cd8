#include "drivers/sound/hda_link.h"

#include "drivers/sound/hda_chips.h"
#include "engine/base/memory.h"
#include "uefi/cpu.h"

/* Register names are those of the High Definition Audio specification. */
enum {
    GCAP = 0x00,
    VMAJ = 0x03,
    GCTL = 0x08,
    STATESTS = 0x0E,
    INTCTL = 0x20,
    CORBBASE = 0x40,
    CORBWP = 0x48,
    CORBRP = 0x4A,
    CORBCTL = 0x4C,
    CORBSIZE = 0x4E,
    RIRBBASE = 0x50,
    RIRBWP = 0x58,
    RINTCNT = 0x5A,
    RIRBCTL = 0x5C,
    RIRBSTS = 0x5D,
    RIRBSIZE = 0x5E,
    ICOI = 0x60,
    ICII = 0x64,
    ICIS = 0x68,
    FIRST_STREAM = 0x80,
    STREAM_BYTES = 0x20,
};

enum {
    GCAP_64_BIT = 1,
    GCTL_RUNNING = 1,
    POINTER_RESET = 0x8000,
    RING_RUN = 2,
    RIRB_FLAG_ANSWERS = 1,
    RIRB_CLEAR_FLAGS = 5,
    ANSWER_UNSOLICITED = 0x10,
    RESET_HOLD_US = 200,
    CODECS_WAKE_US = 540,
    IMMEDIATE_BUSY = 1,
    IMMEDIATE_ANSWERED = 2,
};

/* The two share no cache line, since the CPU writes one and the controller the other. */
typedef struct Rings {
    volatile uint32_t commands[256];
    volatile struct { uint32_t value, source; } answers[256];
} Rings;

static void stop_rings(Pci *pci) {
    pci_write(pci, CORBCTL, 1, 0);
    pci_write(pci, RIRBCTL, 1, 0);
    pci_await(pci, CORBCTL, RING_RUN, 0);
    pci_await(pci, RIRBCTL, RING_RUN, 0);
}

const char *link_claim(Link *link) {
    Pci *pci = &link->pci;
    if (!pci_claim(pci))
        return "the firmware would not enable it";
    link->caps = pci_read(pci, GCAP, 2);
    if (link->caps == UINT16_MAX || pci->vendor == UINT16_MAX)
        return "it reads as all ones";
    if (pci_read(pci, VMAJ, 1) != 1)
        return "it is not HDA version 1";
    if (link->caps >> 12 == 0)
        return "it has no output stream";
    link->immediate = chip_needs_immediate_commands(pci);
    chip_enable_snooping(pci);
    chip_begin_reset(pci);
    link->touched = true;
    link->was_running = !link_is_in_reset(link);
    if (link->was_running) {
        pci_write(pci, INTCTL, 4, 0);
        stop_rings(pci);
        pci_write(pci, STATESTS, 2, 0x7FFF);
    }
    pci_write(pci, GCTL, 4, 0);
    return NULL;
}

bool link_is_in_reset(const Link *link) {
    return !(pci_read(&link->pci, GCTL, 4) & GCTL_RUNNING);
}

void link_leave_reset(Link *link) {
    pci_write(&link->pci, GCTL, 4, GCTL_RUNNING);
}

uint32_t link_codecs(const Link *link) {
    uint32_t codecs = pci_read(&link->pci, STATESTS, 2);
    return codecs == UINT16_MAX ? 0 : codecs & 0x7FFF;
}

/* Picks the largest of 256, 16 and 2 entries that is offered, and returns it less one. */
static uint32_t choose_size(Pci *pci, uint32_t size_register) {
    uint32_t offered = pci_read(pci, size_register, 1) >> 4 & 7;
    uint32_t choice = offered == 1 ? 0 : offered == 2 || offered == 3 ? 1 : 2;
    pci_write(pci, size_register, 1, choice);
    return choice == 0 ? 1 : choice == 1 ? 15 : 255;
}

const char *link_start_rings(Link *link) {
    Pci *pci = &link->pci;
    chip_end_reset(pci);
    if (!dma_allocate(&link->rings, pci, sizeof(Rings), link_is_wide(link)))
        return "the firmware gave it no memory";
    memset(link->rings.memory, 0, sizeof(Rings));
    cpu_flush(link->rings.memory, sizeof(Rings));
    link->command_mask = choose_size(pci, CORBSIZE);
    link->answer_mask = choose_size(pci, RIRBSIZE);
    pci_write_address(pci, CORBBASE, link->rings.address);
    pci_write_address(pci, RIRBBASE, link->rings.address + offsetof(Rings, answers));
    pci_write(pci, CORBWP, 2, 0);
    /* On some controllers the reset bit never reads back, and they work all the same. */
    pci_write(pci, CORBRP, 2, POINTER_RESET);
    pci_await(pci, CORBRP + 1, POINTER_RESET >> 8, POINTER_RESET >> 8);
    pci_write(pci, CORBRP, 2, 0);
    pci_await(pci, CORBRP + 1, POINTER_RESET >> 8, 0);
    pci_write(pci, RIRBWP, 2, POINTER_RESET);
    /* QEMU stops after RINTCNT answers until their flag is cleared. INTCTL keeps it from
     * interrupting. */
    pci_write(pci, RINTCNT, 2, 1);
    if (pci->write_failed)
        return "its registers cannot be written";
    pci_write(pci, RIRBCTL, 1, RING_RUN | RIRB_FLAG_ANSWERS);
    pci_write(pci, CORBCTL, 1, link->immediate ? 0 : RING_RUN);
    return NULL;
}

void link_switch_commands(Link *link) {
    link->immediate = !link->immediate;
    pci_write(&link->pci, CORBCTL, 1, link->immediate ? 0 : RING_RUN);
    pci_await(&link->pci, CORBCTL, RING_RUN, link->immediate ? 0 : RING_RUN);
}

void link_send(Link *link, uint32_t command) {
    if (link->immediate) {
        /* This also clears the busy bit, which a command that got no answer leaves set. */
        pci_write(&link->pci, ICIS, 2, IMMEDIATE_ANSWERED);
        pci_write(&link->pci, ICOI, 4, command);
        pci_write(&link->pci, ICIS, 2, IMMEDIATE_BUSY | IMMEDIATE_ANSWERED);
        return;
    }
    Rings *rings = link->rings.memory;
    link->command_at = (link->command_at + 1) & link->command_mask;
    rings->commands[link->command_at] = command;
    cpu_flush(&rings->commands[link->command_at], sizeof command);
    pci_write(&link->pci, CORBWP, 2, link->command_at);
}

static bool receive_immediate(const Link *link, uint32_t *answer) {
    if ((pci_read(&link->pci, ICIS, 2) & (IMMEDIATE_BUSY | IMMEDIATE_ANSWERED)) !=
        IMMEDIATE_ANSWERED)
        return false;
    *answer = pci_read(&link->pci, ICII, 4);
    return *answer != UINT32_MAX; /* That is what a failed read gives. */
}

static bool receive_from_ring(Link *link, uint32_t codec, uint32_t *answer) {
    const Rings *rings = link->rings.memory;
    uint32_t newest = pci_read(&link->pci, RIRBWP, 2);
    while (newest != UINT16_MAX && link->answer_at != (newest & link->answer_mask)) {
        link->answer_at = (link->answer_at + 1) & link->answer_mask;
        pci_write(&link->pci, RIRBSTS, 1, RIRB_CLEAR_FLAGS);
        cpu_flush(&rings->answers[link->answer_at], sizeof rings->answers[0]);
        if ((rings->answers[link->answer_at].source & (ANSWER_UNSOLICITED | 0xF)) == codec) {
            *answer = rings->answers[link->answer_at].value;
            return true;
        }
    }
    return false;
}

bool link_receive(Link *link, uint32_t codec, uint32_t *answer) {
    bool answered =
        link->immediate ? receive_immediate(link, answer) : receive_from_ring(link, codec, answer);
    link->has_answered |= answered;
    return answered;
}

void link_drop_answers(Link *link) {
    enum { NO_CODEC = 0x100 };
    uint32_t answer;
    receive_from_ring(link, NO_CODEC, &answer);
}

uint32_t link_output_stream(const Link *link) {
    return FIRST_STREAM + STREAM_BYTES * (link->caps >> 8 & 0xF);
}

bool link_is_wide(const Link *link) {
    return link->caps & GCAP_64_BIT;
}

void link_halt(Link *link) {
    if (!link->touched)
        return;
    stop_rings(&link->pci);
    chip_begin_reset(&link->pci);
    pci_write(&link->pci, GCTL, 4, 0);
    if (!pci_await(&link->pci, GCTL, GCTL_RUNNING, 0)) {
        pci_forbid_dma(&link->pci); /* Its memory is about to be freed. */
    } else if (link->was_running) {
        BS->Stall(RESET_HOLD_US);
        link_leave_reset(link);
        pci_await(&link->pci, GCTL, GCTL_RUNNING, GCTL_RUNNING);
        BS->Stall(CODECS_WAKE_US);
    }
    link->touched = false;
}

void link_release(Link *link) {
    dma_free(&link->rings, &link->pci);
    pci_release(&link->pci);
}
