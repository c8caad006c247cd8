#include "drivers/sound/hda.h"

#include "decode/hda_report.h"
#include "engine/base/memory.h"
#include "uefi/clock.h"

enum {
    CLASS_HDA = 0x0403,
    CLASS_AUDIO = 0x0401, /* What Intel's controller calls itself while its DSP is on. */
    SETTLE_US = 1000,
    RESET_LIMIT_US = 100000,
    /* Some codecs take a second to come on, and Ryzen's controllers can fail at first. */
    REST_US = 1000000,
    PATIENT_LIMIT_US = 1000000,
    ANSWER_LIMIT_US = 10000,
    FIRST_ANSWER_LIMIT_US = 1000,
    FIRST_ANSWER_TRIES = 3,
    PATIENT_TRIES = 60,
    MAX_MUTE_CODECS = 3,
    TALK_US = 1500, /* Of each step, while setting up. */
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
    hda->report = TEXT_IN(hda->report_chars);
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
    hda->untried = (1U << hda->controller_count) - 1;
    hda->state = hda->controller_count ? HDA_NEXT_CONTROLLER : HDA_NONE_USABLE;
}

void hda_stop(Hda *hda) {
    stream_stop(&hda->stream, &hda->link);
    if (hda->state == HDA_ASKING_CODEC)
        talk_close(&hda->link, &hda->codecs[hda->current]);
    while (hda->codec_count)
        talk_close(&hda->link, &hda->codecs[--hda->codec_count]);
    link_halt(&hda->link);
    dma_free(&hda->stream.dma, &hda->link.pci);
    link_release(&hda->link);
    hda->stream = (Stream){0};
    hda->state = HDA_STOPPED;
}

/* The fault is NULL if each of its codecs has had a line already. */
static void drop_controller(Hda *hda, const char *fault) {
    if (fault && !hda->second_try)
        text_add(&hda->passed_over, "  Passed over HDA %s: %s.\n", hda->name, fault);
    hda_stop(hda);
    enter(hda, hda->untried                    ? HDA_NEXT_CONTROLLER
               : hda->slow && !hda->second_try ? HDA_RESTING
                                               : HDA_NONE_USABLE);
}

static void note_slowness(Hda *hda) {
    hda->slow |= 1U << hda->controller;
}

static bool is_overdue(const Hda *hda) {
    return clock_us() - hda->since_us > (hda->second_try ? PATIENT_LIMIT_US : RESET_LIMIT_US);
}

static void try_next_controller(Hda *hda) {
    hda->controller = __builtin_ctz(hda->untried);
    hda->untried &= hda->untried - 1;
    hda->link = (Link){.pci = pci_of(hda->handles[hda->controller])};
    hda->mute_codecs = 0;
    if (!hda->link.pci.io) {
        text_format(hda->name, sizeof hda->name, "controller %d", hda->controller + 1);
        drop_controller(hda, "it has gone");
        return;
    }
    pci_name(&hda->link.pci, hda->name, sizeof hda->name);
    const char *fault = link_claim(&hda->link);
    text_add(&hda->report, "Controller: %s, GCAP 0x%04x\n", hda->name, hda->link.caps);
    if (fault)
        drop_controller(hda, fault);
    else
        enter(hda, HDA_ENTERING_RESET);
}

static void try_next_codec(Hda *hda) {
    hda->state = HDA_PREPARING;
    hda->current = hda->codec_count;
    if (hda->codecs_left && hda->mute_codecs < MAX_MUTE_CODECS &&
        hda->codec_count < HDA_MAX_CODECS) {
        codec_start(&hda->codecs[hda->current], (uint32_t)__builtin_ctz(hda->codecs_left));
        hda->codecs_left &= hda->codecs_left - 1;
        hda->talk = (Talk){0};
        hda->state = HDA_ASKING_CODEC;
    } else if (!hda->codec_count) {
        drop_controller(hda, NULL);
    } else if (!stream_allocate(&hda->stream, &hda->link)) {
        drop_controller(hda, "the firmware gave it no memory");
    }
}

static void await_reset(Hda *hda, bool wanted, HdaState next) {
    bool late = is_overdue(hda);
    if (link_is_in_reset(&hda->link) == wanted) {
        enter(hda, next);
    } else if (late) {
        note_slowness(hda);
        drop_controller(hda, "its reset never ends");
    }
}

static void await_codecs(Hda *hda) {
    if (clock_us() - hda->since_us < SETTLE_US)
        return;
    bool late = is_overdue(hda);
    hda->codecs_left = link_codecs(&hda->link);
    if (!hda->codecs_left) {
        if (late) {
            note_slowness(hda);
            drop_controller(hda, "it has no codec");
        }
        return;
    }
    const char *fault = link_start_rings(&hda->link);
    if (fault)
        drop_controller(hda, fault);
    else
        try_next_codec(hda);
}

static void ask_codec(Hda *hda) {
    Codec *codec = &hda->codecs[hda->current];
    /* An address may announce a codec that is not there, so the first try gives up on one soon. */
    hda->talk.most_tries = hda->second_try || codec->id ? PATIENT_TRIES : FIRST_ANSWER_TRIES;
    hda->talk.limit_us = codec->id || hda->talk.tries ? ANSWER_LIMIT_US : FIRST_ANSWER_LIMIT_US;
    bool answers = talk(&hda->talk, &hda->link, codec, TALK_US);
    if (answers && codec->phase < CODEC_READY)
        return;
    if (codec->id)
        codec_report(codec, &hda->report);
    if (codec->phase == CODEC_READY) {
        hda->codec_count++;
    } else {
        if (!hda->second_try)
            text_add(&hda->passed_over, "  Passed over HDA %s, codec %u: %s.\n", hda->name,
                     codec->address, answers ? codec->fault : "it does not answer");
        if (!answers)
            note_slowness(hda);
        hda->mute_codecs += !answers;
        talk_close(&hda->link, codec);
    }
    try_next_codec(hda);
}

static void prepare(Hda *hda) {
    if (!stream_prepare(&hda->stream))
        return;
    if (stream_start(&hda->stream, &hda->link))
        enter(hda, HDA_PLAYING);
    else
        drop_controller(hda, "its registers cannot be written");
}

/* The codecs take turns. Headphones in one's jack mute the other's speakers too. */
static void watch_jacks(Hda *hda) {
    if (hda->current >= hda->codec_count || hda->codecs[hda->current].phase >= CODEC_READY) {
        if ((clock_us() - hda->since_us) * (uint32_t)hda->codec_count < SENSE_EVERY_US)
            return;
        enter(hda, HDA_PLAYING);
        hda->current = (hda->current + 1) % hda->codec_count;
        Codec *codec = &hda->codecs[hda->current];
        codec->plugs_elsewhere = 0;
        for (int32_t other = 0; other < hda->codec_count; other++)
            codec->plugs_elsewhere |= other == hda->current ? 0 : hda->codecs[other].plugs;
        codec_sense(codec);
    }
    /* A lost answer is no reason to lose the sound, so the tries never run out. */
    talk(&hda->talk, &hda->link, &hda->codecs[hda->current], 0);
}

static void play(Hda *hda, Synth *synth) {
    if (stream_write(&hda->stream, &hda->link, synth))
        watch_jacks(hda);
    else
        drop_controller(hda, "its stream does not play");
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
    case HDA_RESTING:
        if (clock_us() - hda->since_us >= REST_US) {
            hda->second_try = true;
            hda->untried = hda->slow;
            hda->state = HDA_NEXT_CONTROLLER;
        }
        break;
    case HDA_STOPPED:
    case HDA_NONE_USABLE:
        break;
    }
}

void hda_describe(const Hda *hda, Text *text) {
    text_add(text, "HDA %s", hda->name);
    for (const Codec *codec = hda->codecs; codec < hda->codecs + hda->codec_count; codec++) {
        text_add(text, "%s codec %u (%04x:%04x): ", codec == hda->codecs ? "," : ";",
                 codec->address, codec->id >> 16, codec->id & 0xFFFF);
        codec_describe(codec, text);
    }
    if (hda->second_try)
        text_add(text, ", at the second try");
}
