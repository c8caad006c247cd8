#include "drivers/sound/hda.h"

#include "engine/base/memory.h"
#include "uefi/clock.h"

enum {
    CLASS_HDA = 0x0403,
    CLASS_AUDIO = 0x0401, /* What Intel's controller calls itself while its DSP is on. */
    SETTLE_US = 1000,
    RESET_LIMIT_US = 100000,
    ANSWER_LIMIT_US = 25000,
    MAX_MUTE_CODECS = 3,
    TALK_US = 1500, /* Of each step, while setting up. A command takes about 45 us. */
    TALK_PAUSE_US = 10,
    SENSE_EVERY_US = 250000,
};

static void enter(Hda *hda, HdaState state) {
    hda->state = state;
    hda->since_us = clock_us();
}

static Pci pci_of(EFI_HANDLE handle) {
    return (Pci){.io = uefi_protocol(handle, (EFI_GUID)EFI_PCI_IO_PROTOCOL_GUID)};
}

void hda_start(Hda *hda) {
    memset(hda, 0, sizeof *hda);
    hda->passed_over = TEXT_IN(hda->passed_over_chars);
    int count =
        uefi_handles((EFI_GUID)EFI_PCI_IO_PROTOCOL_GUID, hda->handles, COUNT_OF(hda->handles));
    for (int i = 0; i < count && hda->controller_count < HDA_MAX_CONTROLLERS; i++) {
        Pci pci = pci_of(hda->handles[i]);
        uint16_t kind = pci.io ? pci_class(&pci) : 0;
        if (kind == CLASS_HDA || (kind == CLASS_AUDIO && pci_vendor(&pci) == PCI_VENDOR_INTEL))
            hda->handles[hda->controller_count++] = hda->handles[i];
    }
    if (!hda->controller_count)
        text_add(&hda->passed_over, "  No HDA controller was found.\n");
    hda->state = hda->controller_count ? HDA_NEXT_CONTROLLER : HDA_NONE_USABLE;
}

void hda_stop(Hda *hda) {
    stream_stop(&hda->stream, &hda->link);
    link_halt(&hda->link);
    dma_free(&hda->stream.dma, &hda->link.pci);
    link_release(&hda->link);
    hda->stream = (Stream){0};
    hda->state = HDA_STOPPED;
}

/* The fault is NULL if each of its codecs has had a line already. */
static void drop_controller(Hda *hda, const char *fault) {
    if (fault)
        text_add(&hda->passed_over, "  Passed over HDA %s: %s.\n", hda->name, fault);
    hda_stop(hda);
    hda->state =
        hda->controllers_tried < hda->controller_count ? HDA_NEXT_CONTROLLER : HDA_NONE_USABLE;
}

static void try_next_controller(Hda *hda) {
    hda->link = (Link){.pci = pci_of(hda->handles[hda->controllers_tried++])};
    hda->mute_codecs = 0;
    if (!hda->link.pci.io) {
        text_format(hda->name, sizeof hda->name, "controller %d", hda->controllers_tried);
        drop_controller(hda, "it has gone");
        return;
    }
    pci_name(&hda->link.pci, hda->name, sizeof hda->name);
    const char *fault = link_claim(&hda->link);
    if (fault)
        drop_controller(hda, fault);
    else
        enter(hda, HDA_ENTERING_RESET);
}

static void try_next_codec(Hda *hda) {
    if (!hda->codecs_left || hda->mute_codecs == MAX_MUTE_CODECS) {
        drop_controller(hda, NULL);
        return;
    }
    codec_start(&hda->codec, (uint32_t)__builtin_ctz(hda->codecs_left));
    hda->codecs_left &= hda->codecs_left - 1;
    hda->awaiting_answer = false;
    hda->state = HDA_ASKING_CODEC;
}

static void await_reset(Hda *hda, bool wanted, HdaState next) {
    bool late = clock_us() - hda->since_us > RESET_LIMIT_US;
    if (link_is_in_reset(&hda->link) == wanted)
        enter(hda, next);
    else if (late)
        drop_controller(hda, "its reset never ends");
}

static void await_codecs(Hda *hda) {
    uint64_t waited_us = clock_us() - hda->since_us;
    if (waited_us < SETTLE_US)
        return;
    hda->codecs_left = link_codecs(&hda->link);
    if (!hda->codecs_left) {
        if (waited_us > RESET_LIMIT_US)
            drop_controller(hda, "it has no codec");
        return;
    }
    const char *fault = link_start_rings(&hda->link);
    if (fault)
        drop_controller(hda, fault);
    else
        try_next_codec(hda);
}

/* Carries the codec's commands and answers, and stays for up to `stay_us` while it has more.
 * Returns false if an answer is overdue. */
static bool talk(Hda *hda, uint64_t stay_us) {
    uint64_t start_us = clock_us();
    uint32_t command, answer;
    while (codec_next(&hda->codec, &command)) {
        uint64_t now_us = clock_us();
        if (!hda->awaiting_answer) {
            link_send(&hda->link, command);
            hda->asked_us = now_us;
        }
        hda->awaiting_answer = !link_receive(&hda->link, hda->codec.address, &answer);
        if (!hda->awaiting_answer)
            codec_answer(&hda->codec, answer);
        else if (now_us - hda->asked_us > ANSWER_LIMIT_US)
            return false;
        if (now_us - start_us >= stay_us)
            break;
        if (hda->awaiting_answer)
            BS->Stall(TALK_PAUSE_US);
    }
    return true;
}

static void ask_codec(Hda *hda) {
    const Codec *codec = &hda->codec;
    bool answers = talk(hda, TALK_US);
    if (!answers || codec->phase == CODEC_UNUSABLE) {
        text_add(&hda->passed_over, "  Passed over HDA %s, codec %u: %s.\n", hda->name,
                 codec->address, answers ? codec->fault : "it does not answer");
        hda->mute_codecs += !answers;
        try_next_codec(hda);
    } else if (codec->phase == CODEC_READY) {
        if (stream_allocate(&hda->stream, &hda->link))
            hda->state = HDA_PREPARING;
        else
            drop_controller(hda, "the firmware gave it no memory");
    }
}

static void prepare(Hda *hda) {
    if (!stream_prepare(&hda->stream))
        return;
    if (stream_start(&hda->stream, &hda->link))
        enter(hda, HDA_PLAYING);
    else
        drop_controller(hda, "its registers cannot be written");
}

static void play(Hda *hda, Synth *synth) {
    if (!stream_write(&hda->stream, &hda->link, synth)) {
        drop_controller(hda, "its stream does not play");
        return;
    }
    if (clock_us() - hda->since_us >= SENSE_EVERY_US) {
        enter(hda, HDA_PLAYING);
        codec_sense(&hda->codec);
    }
    /* A lost answer is no reason to lose the sound, so the command goes out again. */
    if (hda->codec.phase < CODEC_READY && !talk(hda, 0))
        hda->awaiting_answer = false;
}

void hda_poll(Hda *hda, Synth *synth) {
    switch (hda->state) {
    case HDA_NEXT_CONTROLLER:
        try_next_controller(hda);
        break;
    case HDA_ENTERING_RESET:
        await_reset(hda, true, HDA_IN_RESET);
        break;
    case HDA_IN_RESET:
        if (clock_us() - hda->since_us >= SETTLE_US) {
            link_leave_reset(&hda->link);
            enter(hda, HDA_LEAVING_RESET);
        }
        break;
    case HDA_LEAVING_RESET:
        await_reset(hda, false, HDA_AWAITING_CODECS);
        break;
    case HDA_AWAITING_CODECS:
        await_codecs(hda);
        break;
    case HDA_ASKING_CODEC:
        ask_codec(hda);
        break;
    case HDA_PREPARING:
        prepare(hda);
        break;
    case HDA_PLAYING:
        play(hda, synth);
        break;
    case HDA_STOPPED:
    case HDA_NONE_USABLE:
        break;
    }
}

void hda_describe(const Hda *hda, Text *text) {
    text_add(text, "HDA %s, codec %u (%04x:%04x): ", hda->name, hda->codec.address,
             hda->codec.id >> 16, hda->codec.id & 0xFFFF);
    codec_describe(&hda->codec, text);
}
