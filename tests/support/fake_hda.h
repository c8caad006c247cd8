/* An HDA controller behind PciIo, for tests. It fails the test on DMA that is not allowed, or
 * that goes to memory which is not mapped. New memory is junk, and mapped at another address. The
 * controller does not see the CPU's cache: only fake_hda_flush carries bytes between the two. */
#pragma once

#include "engine/sound/synth.h"
#include "tests/support/fake_codec.h"
#include "uefi/uefi.h"

typedef enum FakeHdaFault {
    FAKE_HDA_HEALTHY,
    FAKE_HDA_NO_READ_BACK, /* The ring's and the stream's reset bits never read as set. */
    FAKE_HDA_ALL_ONES,
    FAKE_HDA_VERSION_0,
    FAKE_HDA_STUCK_IN_RESET,
    FAKE_HDA_NO_CODEC,
    FAKE_HDA_NEVER_ANSWERS, /* All fifteen codecs announce themselves. */
    FAKE_HDA_STREAM_STUCK,
} FakeHdaFault;

typedef enum FakeHdaChip {
    FAKE_CHIP_SKYLAKE,    /* It misses its codecs if its clock is gated during the reset. */
    FAKE_CHIP_HASWELL,    /* The same register must be left alone. */
    FAKE_CHIP_LUNAR_LAKE, /* Its command ring must not be used. */
    FAKE_CHIP_FUTURE,     /* An Intel one that no list has, whose command ring does nothing. */
    FAKE_CHIP_AMD,        /* This and the next have snoop bits of their own. */
    FAKE_CHIP_NVIDIA,
    FAKE_CHIP_C_MEDIA, /* It has no immediate commands, and nothing to configure. */
    FAKE_CHIP_COUNT
} FakeHdaChip;

typedef struct FakeBuffer {
    uint8_t *memory;        /* As the CPU sees it. */
    uint8_t *ram, *flushed; /* As the controller does, and as the CPU did after the last flush. */
    size_t size;
    bool mapped;
} FakeBuffer;

typedef struct FakeHda {
    EFI_PCI_IO_PROTOCOL io;
    FakeHdaFault fault;
    FakeHdaChip chip;
    FakeCodec codec, second;             /* The second is there if it has an id. */
    FakeCodec first_codec, first_second; /* As they were found. */
    /* Every so many commands, the answer is lost, or else comes only after the next command. */
    int32_t trouble_every, commands;
    bool answers_late, has_late_answer;
    uint32_t late_answer;
    int32_t calls, failing_call; /* Counted from 1. Calls that give something back never fail. */
    UINT64 attributes;
    uint8_t config[256], first_config[256], registers[256];
    FakeBuffer buffers[4];
} FakeHda;

/* A Skylake controller as firmware leaves it: in reset, with snooping off. */
void fake_hda_start(FakeHda *hda, FakeCodec codec, FakeHdaFault fault);
void fake_hda_become(FakeHda *hda, FakeHdaChip chip, bool out_of_reset);
/* Ends its fault. A codec that was missing announces itself. */
void fake_hda_recover(FakeHda *hda);
/* Writes back and drops the cache lines, and does nothing for memory that is not its own. */
void fake_hda_flush(FakeHda *hda, const void *start, size_t size);
/* Plays one frame of the output stream; zeros if it is not running. */
StereoFrame fake_hda_play(FakeHda *hda);
/* Fails the test unless it is stopped, holds no memory, and has the PCI state it started with. */
void fake_hda_assert_untouched(const FakeHda *hda);
void fake_hda_assert_codecs_put_back(const FakeHda *hda);
