/* The PC speaker, and the controllers of tests/support/fake_hda.h on the firmware's PCI bus. */
#include "tests/firmware/fake/sound.h"

#include "tests/firmware/fake/inside.h"
#include "uefi/cpu.h"

typedef EFI_PCI_IO_PROTOCOL Io;
typedef EFI_PCI_IO_PROTOCOL_WIDTH Width;

enum {
    PORT_COUNT = 0x42,
    PORT_MODE = 0x43,
    SQUARE_WAVE = 0xB6,
    PORT_SPEAKER = 0x61,
    SPEAKER_ON = 3,
    SPEAKER_WRITABLE = 0x0F
};
enum { COMMAND = 0x04, BUS_MASTER = 0x04, FIRST_RING = 0x40 };
enum { STREAM_POSITION = 0xC4, STREAM_LENGTH = 0xC8, FRAMES_A_MS = 48 };

Heard heard;
static uint8_t speaker_port;
static Io inner; /* The controllers' own functions, which the ones here go on to. */
static uint64_t played_frames;

uint8_t speaker_read(void) {
    heard.port_calls++;
    return pc.no_speaker ? 0xFF : 0x20 | speaker_port;
}

void speaker_write(uint16_t port, uint8_t value) {
    require(port != PORT_MODE || value >> 6 == 2, "a PIT counter other than the speaker's was set");
    require(port != PORT_MODE || value == SQUARE_WAVE, "the speaker was not set to a square wave");
    heard.port_calls++;
    if (port == PORT_COUNT)
        heard.speaker_count = (uint16_t)(heard.speaker_count >> 8 | value << 8);
    if (port != PORT_SPEAKER)
        return;
    require(!(value & ~SPEAKER_WRITABLE), "status bits were written to the speaker's port");
    speaker_port = value;
    heard.speaker_on = (value & SPEAKER_ON) == SPEAKER_ON;
    seen.beeps += heard.speaker_on;
}

void cpu_flush(const volatile void *start, size_t size) {
    sound_catch_up();
    for (int32_t index = 0; index < pc.hda_count; index++)
        fake_hda_flush(&pc.hda[index], (const void *)start, size);
}

/* Without a recording only one frame of each millisecond is fetched, which keeps long runs quick.
 */
static void play_a_millisecond(FakeHda *hda) {
    uint32_t before, position, length;
    memcpy(&before, hda->registers + STREAM_POSITION, sizeof before);
    seen.loud_samples += int_abs(fake_hda_play(hda).left) > 100;
    memcpy(&position, hda->registers + STREAM_POSITION, sizeof position);
    memcpy(&length, hda->registers + STREAM_LENGTH, sizeof length);
    if (position != before)
        position = (before + FRAMES_A_MS * sizeof(StereoFrame)) % length;
    memcpy(hda->registers + STREAM_POSITION, &position, sizeof position);
}

void sound_catch_up(void) {
    uint64_t due = seen.now_ns * FRAMES_A_MS / MS(1);
    for (; !heard.recording && played_frames + FRAMES_A_MS <= due; played_frames += FRAMES_A_MS)
        for (int32_t index = 0; index < pc.hda_count; index++)
            play_a_millisecond(&pc.hda[index]);
    for (; heard.recording && played_frames < due; played_frames++) {
        int32_t sample = 0;
        for (int32_t index = 0; index < pc.hda_count; index++)
            sample += fake_hda_play(&pc.hda[index]).left;
        if (heard.length < COUNT_OF(heard.samples))
            heard.samples[heard.length++] = (int16_t)sample;
    }
}

static void EFIAPI play(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    sound_catch_up();
}

/* The controller makes the call fail, unless it is one that gives something back. */
static Io *begin(Io *io, const char *name) {
    FakeHda *hda = (FakeHda *)io;
    hda->failing_call = call_fails(name, TPL_NOTIFY) ? hda->calls + 1 : 0;
    sound_catch_up();
    return io;
}

static EFI_STATUS EFIAPI memory_read(Io *io, Width width, UINT8 bar, UINT64 offset, UINTN count,
                                     void *value) {
    return inner.Mem.Read(begin(io, "Mem.Read"), width, bar, offset, count, value);
}

static EFI_STATUS EFIAPI memory_write(Io *io, Width width, UINT8 bar, UINT64 offset, UINTN count,
                                      void *value) {
    return inner.Mem.Write(begin(io, "Mem.Write"), width, bar, offset, count, value);
}

static EFI_STATUS EFIAPI config_read(Io *io, Width width, UINT32 offset, UINTN count, void *value) {
    return inner.Pci.Read(begin(io, "Pci.Read"), width, offset, count, value);
}

static EFI_STATUS EFIAPI config_write(Io *io, Width width, UINT32 offset, UINTN count,
                                      void *value) {
    EFI_STATUS status = inner.Pci.Write(begin(io, "Pci.Write"), width, offset, count, value);
    /* Without bus mastering, a controller that cannot be told to stop counts as stopped. */
    FakeHda *hda = (FakeHda *)io;
    if (call_failures("Mem.Write") > 1 && !(hda->config[COMMAND] & BUS_MASTER))
        memset(hda->registers + FIRST_RING, 0, sizeof hda->registers - FIRST_RING);
    return status;
}

static EFI_STATUS EFIAPI attributes(Io *io, EFI_PCI_IO_PROTOCOL_ATTRIBUTE_OPERATION operation,
                                    UINT64 given, UINT64 *result) {
    return inner.Attributes(begin(io, "Pci.Attributes"), operation, given, result);
}

static EFI_STATUS EFIAPI get_location(Io *io, UINTN *segment, UINTN *bus, UINTN *device,
                                      UINTN *function) {
    return inner.GetLocation(begin(io, "Pci.GetLocation"), segment, bus, device, function);
}

static EFI_STATUS EFIAPI map(Io *io, EFI_PCI_IO_PROTOCOL_OPERATION operation, void *memory,
                             UINTN *size, EFI_PHYSICAL_ADDRESS *address, void **mapping) {
    return inner.Map(begin(io, "Pci.Map"), operation, memory, size, address, mapping);
}

static EFI_STATUS EFIAPI allocate_buffer(Io *io, EFI_ALLOCATE_TYPE how, EFI_MEMORY_TYPE type,
                                         UINTN pages, void **memory, UINT64 flags) {
    EFI_STATUS status =
        inner.AllocateBuffer(begin(io, "Pci.AllocateBuffer"), how, type, pages, memory, flags);
    if (!EFI_ERROR(status))
        memory_note((ptrdiff_t)pages * EFI_PAGE_SIZE);
    return status;
}

static EFI_STATUS EFIAPI free_buffer(Io *io, UINTN pages, void *memory) {
    call_begin("Pci.FreeBuffer", TPL_NOTIFY);
    memory_note(-(ptrdiff_t)pages * EFI_PAGE_SIZE);
    return inner.FreeBuffer(io, pages, memory);
}

void sound_start(void) {
    for (int32_t index = 0; index < pc.hda_count; index++) {
        Io *io = &pc.hda[index].io;
        inner = *io;
        *io = (Io){.Mem = {memory_read, memory_write},
                   .Pci = {config_read, config_write},
                   .Map = map,
                   .Unmap = inner.Unmap,
                   .AllocateBuffer = allocate_buffer,
                   .FreeBuffer = free_buffer,
                   .GetLocation = get_location,
                   .Attributes = attributes};
        protocol_add(NULL, GUID(EFI_PCI_IO_PROTOCOL_GUID), io);
    }
    if (pc.hda_count)
        event_add(TPL_NOTIFY, play, MS(1));
}

void sound_audit(void) {
    require(!speaker_port, "left behind: a sounding speaker");
    for (int32_t index = 0; index < pc.hda_count; index++) {
        fake_hda_assert_untouched(&pc.hda[index]);
        /* Nothing can be put back through registers that have stopped working. */
        if (call_failures("Mem.Write") + call_failures("Mem.Read") <= 1)
            fake_hda_assert_codecs_put_back(&pc.hda[index]);
    }
}
