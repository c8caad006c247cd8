/* Mainspring's save at each door, with the whole program, real key presses and a stick that loses
 * its power. A copy of this process plays until the cut; this one then boots from what it left. */
#include <sys/mman.h>

#include "app/state.h"
#include "games/delve/delve.h"
#include "tests/firmware/scenario.h"
#include "tests/support/mock_volume.h"
#include "uefi/uefi.h"

enum { DOORS = 3, SLOW_WRITE_US = 60 * 1000 };
enum { CUT_IN_A_ROOM, CUT_WHILE_SAVING, CUT_ON_A_SLOW_PC, CUT_COUNT };

typedef struct Remains {
    MockVolume stick;
    Checkpoint at_door[DOORS + 1];
} Remains;

static const Delve *game_now(void) {
    return (const Delve *)seen.app->session.match.state;
}

static void press_as_the_bot_would(Bot *bot) {
    static const uint8_t KEYS[] = {KEY_A,     KEY_LETTER('D'), KEY_LETTER('W'), KEY_LETTER('S'),
                                   KEY_SPACE, KEY_LETTER('Z'), KEY_LETTER('C')};
    Buttons wanted = delve_autoplay(game_now(), bot);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if ((wanted ^ bot->held) >> i & 1)
            (wanted >> i & 1 ? key_down : key_up)(KEYS[i]);
    bot->held = wanted;
    pc_run(MS(1000) / TICKS_PER_SECOND);
}

static void write_slowly(const MockFile *file, size_t position, const uint8_t *bytes, size_t size) {
    (void)file, (void)position, (void)bytes, (void)size;
    BS->Stall(SLOW_WRITE_US);
}

static void play_until_the_cut(Remains *remains, int32_t cut) {
    Bot bot = {.skill = BOT_HARD};
    if (cut == CUT_ON_A_SLOW_PC) {
        pc.resolution = (Resolution){1920, 1080};
        pc.display_bytes_per_second = 17 * 1000 * 1000;
        mock_volume.on_write = write_slowly;
    }
    pc_start("delve --play --seed 1 --difficulty easy --trace");
    expect_trace("screen play delve", MS(5000));
    for (int32_t door = 1; door <= DOORS; door++) {
        if (cut == CUT_WHILE_SAVING && door == DOORS)
            mock_volume.power_bytes = 100;
        for (int32_t room = game_now()->journey.room; game_now()->journey.room == room;) {
            assert_true(seen.now_ns < MS(180 * 1000));
            press_as_the_bot_would(&bot);
        }
        uint64_t began_ns = seen.now_ns;
        remains->at_door[door] = game_now()->checkpoint;
        while (game_now()->phase == PHASE_ENTERING)
            press_as_the_bot_would(&bot);
        /* The save is over before play goes on, and the door takes no longer for it. */
        assert_int_equal(count_of(seen.trace, "save done") + count_of(seen.trace, "save failed"),
                         door);
        /* Only a stick's very first save, which makes the two files, shows on a slow one. */
        assert_between(seen.now_ns - began_ns, 0,
                       MS(cut == CUT_ON_A_SLOW_PC && door == 1 ? 800 : 400));
    }
    mock_volume_copy(&remains->stick, &mock_volume);
}

SCENARIOS(a_power_cut_loses_at_most_the_room_that_was_being_played, CUT_COUNT) {
    Remains *remains =
        mmap(NULL, sizeof *remains, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool passed = false;
    assert_true(remains != MAP_FAILED);
    if (scenario_branch(&passed)) {
        play_until_the_cut(remains, variant);
        return;
    }
    assert_true(passed);
    for (const MockFile *file = remains->stick.files; file < remains->stick.files + MOCK_MAX_FILES;
         file++)
        if (file->name[0])
            mock_volume_add(file->name, file->bytes, file->size);
    pc_start("delve --trace");
    expect_trace("screen title delve", MS(5000));
    pc_run(MS(1000));
    tap(KEY_ENTER);
    expect_trace("screen play delve", MS(2000));
    assert_memory_equal(&game_now()->checkpoint,
                        &remains->at_door[DOORS - (variant == CUT_WHILE_SAVING)],
                        sizeof(Checkpoint));
}
