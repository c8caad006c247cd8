/* The linker sends some of the program's own calls through here, unchanged, so that a scenario can
 * see them even where the trace is off. mk/firmware.mk finds them by the name of the macro. */
#include "app/notices.h"
#include "audio.h"
#include "gop.h"
#include "tests/firmware/fake/inside.h"

#define SPY_ON(name)                                                                               \
    __typeof__(name) real_##name __asm__("__real_" #name), spy_##name __asm__("__wrap_" #name)

SPY_ON(app_view);
SPY_ON(audio_write);
SPY_ON(gop_present);
SPY_ON(notices_tell);

void spy_app_view(const App *app, AppView *view) {
    real_app_view(app, view);
    seen.app = app;
    seen.view = *view;
    if (seen.steps++ && seen.now_ns - seen.last_step_ns > seen.longest_gap_ns)
        seen.longest_gap_ns = seen.now_ns - seen.last_step_ns;
    seen.last_step_ns = seen.now_ns;
}

void spy_audio_write(const DeviceSettings *settings, const Cues *cues) {
    uint64_t began = seen.now_ns;
    real_audio_write(settings, cues);
    seen.sound_busy_ns += seen.now_ns - began;
}

void spy_gop_present(uint64_t deadline_ns) {
    if (pc.before_present)
        pc.before_present();
    real_gop_present(deadline_ns);
    seen.frames++;
    seen.whole_frames += gop_is_complete();
    seen.answered_frames += gop_keeps_up();
}

void spy_notices_tell(Notices *notices, const char *lines) {
    real_notices_tell(notices, lines);
    if (!lines[0])
        return;
    Text all = {seen.notices, sizeof seen.notices, (int)strlen(seen.notices)};
    text_add(&all, "%s%s", lines, lines[strlen(lines) - 1] == '\n' ? "" : "\n");
}
