/* An HDA controller behind PciIo, for tests. It fails the test on DMA that is not allowed, or
 * that goes to memory which is not mapped. New memory is junk, and mapped at another address. */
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

typedef struct FakeBuffer {
    uint8_t *memory;
    size_t size;
    bool mapped;
} FakeBuffer;

typedef struct FakeHda {
    EFI_PCI_IO_PROTOCOL io;
    FakeHdaFault fault;
    FakeCodec codec;
    int32_t calls, failing_call; /* Counted from 1. Calls that give something back never fail. */
    UINT64 attributes;
    uint8_t config[256], registers[256];
    FakeBuffer buffers[4];
} FakeHda;

/* An Intel controller as firmware leaves it: in reset, with snooping off. */
void fake_hda_start(FakeHda *hda, FakeCodec codec, FakeHdaFault fault);
/* Plays one frame of the output stream; zeros if it is not running. */
StereoFrame fake_hda_play(FakeHda *hda);
/* Fails the test unless it is stopped, holds no memory, and has the PCI state it started with. */
void fake_hda_assert_untouched(const FakeHda *hda);
