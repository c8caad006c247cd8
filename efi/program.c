#include "efi/program.h"

#include "audio.h"
#include "efi/leave.h"
#include "engine/base/memory.h"
#include "gop.h"
#include "input.h"
#include "storage.h"
#include "timer.h"
#include "uefi/cpu.h"

void program_start_app(Program *program) {
    memset(program->app, 0, app_size());
    app_start(program->app, &program->launch);
}

static uint32_t digest_bytes(uint32_t digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        digest = digest * 31 + ((const uint8_t *)bytes)[i];
    return digest;
}

/* The EDID names the monitor. Some firmware has none, and the list of modes must then do. */
static uint32_t identify_display(const Machine *machine) {
    enum { EDID_BLOCK_BYTES = 128 };
    EFI_GUID guid = EFI_EDID_ACTIVE_PROTOCOL_GUID;
    EFI_EDID_ACTIVE_PROTOCOL *edid = NULL;
    uint32_t id = digest_bytes(0, machine->modes, machine->mode_count * sizeof(Resolution));
    if (!EFI_ERROR(BS->LocateProtocol(&guid, NULL, (void **)&edid)) && edid && edid->Edid &&
        edid->SizeOfEdid >= EDID_BLOCK_BYTES)
        id = digest_bytes(id, edid->Edid, EDID_BLOCK_BYTES);
    return id ? id : 1;
}

bool program_take_devices(Program *program) {
    Machine *machine = &program->machine;
    if (!gop_start(&program->output))
        return false;
    gop_report(machine);
    machine->storage = storage_state();
    machine->has_setup = leave_has_firmware_setup();
    program->launch.resolution = machine->resolution;
    program->launch.display_id = machine->display_id = identify_display(machine);
    input_start(INPUT_AUTO, program->options.safe, &program->problems);
    program_start_app(program);
    timer_start(program->options.safe);
    program->devices = (DeviceSettings){.input = INPUT_AUTO};
    program_follow_settings(program);
    return !gop_failed(&program->output);
}

void program_follow_settings(Program *program) {
    Machine *machine = &program->machine;
    DeviceSettings wanted = app_devices(program->app);
    if (program->options.safe)
        wanted.sound = SOUND_OFF;
    if (wanted.input != program->devices.input)
        input_set_method(wanted.input);
    if (!resolution_equal(wanted.resolution, program->devices.resolution)) {
        Text notice = TEXT_IN(machine->notice);
        gop_set_resolution(wanted.resolution, &notice);
        gop_report(machine);
    }
    if (wanted.combining != program->devices.combining) {
        gop_set_combining(wanted.combining);
        gop_report(machine);
    }
    program->devices = wanted;
}

void program_describe(const Program *program, Text *text) {
    text_add(text, "Firmcade " FIRMCADE_VERSION "%s\nProcessor: %s\nFirmware: ",
             program->options.safe ? " (safe mode)" : "", PROCESSOR.name);
    for (int i = 0; ST->FirmwareVendor && i < 48 && ST->FirmwareVendor[i]; i++)
        text_add(text, "%c",
                 ST->FirmwareVendor[i] >= ' ' && ST->FirmwareVendor[i] <= '~'
                     ? ST->FirmwareVendor[i]
                     : '?');
    text_add(text, ", revision %x, UEFI %u.%u\n", ST->FirmwareRevision, ST->Hdr.Revision >> 16,
             ST->Hdr.Revision & 0xffff);
    gop_describe(text);
    timer_describe(text);
    input_describe(text);
    audio_describe(text);
    storage_describe(text);
}

void program_give_back(void) {
    audio_stop();
    input_stop();
    timer_stop();
    gop_stop();
}
