#include "tests/firmware/crime.h"

static void (*crime)(void);

static EFI_STATUS run_crime(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    crime();
    return EFI_SUCCESS;
}

static void commit(int32_t unused) {
    (void)unused;
    pc.program = run_crime;
    pc.has_ps2 = true;
    pc.watchdog_ns = MS(5000);
    fake_hda_start(&pc.hda[pc.hda_count++], fake_codec_direct(), FAKE_HDA_HEALTHY);
    pc_start("");
    assert_true(pc_run_until(has_ended, NULL, MS(10000)));
}

void expect_verdict(void (*program)(void), const char *verdict) {
    char output[8192];
    crime = program;
    assert_int_equal(scenario_passes(commit, 0, output, sizeof output), !verdict);
    if (verdict)
        assert_has(output, verdict);
}
