/* The picture at its busiest: four players, who each own every level of every upgrade. */
#include "tests/support/delve.h"
#include "tools/dev/field_room.h"
#include "tools/dev/monitor.h"

static const Resolution FULL_HD = {1920, 1080};

static Delve *busiest(int32_t floor, RoomKind kind) {
    play_with_bots(&delve_game, delve_setup(SEATS), BOT_HARD, 1);
    Delve *game = (Delve *)played.state;
    delve_give_everything(game);
    delve_go_to(game, floor, kind);
    game->fight.warden.boss.health = 100 * DUMMY_HEALTH;
    return game;
}

static void describe(Scene *scene, Look look) {
    scene_begin(scene, (Display){FULL_HD, 0}, look);
    match_draw(&played, scene, field_room(FULL_HD));
    assert_false(scene->overflowed);
    assert_int_equal(scene->depth, 0);
}

TEST(no_kind_of_room_overflows_the_scene_on_any_floor) {
    static Scene scene;
    for (int32_t floor = 0; floor < FLOORS; floor++) {
        for (RoomKind kind = ROOM_START; kind <= ROOM_SECRET; kind++) {
            busiest(floor, kind);
            for (int32_t frame = 0; frame < 12; frame++) {
                play_idle(30);
                describe(&scene, (Look){(Palette)(frame % PALETTE_COUNT)});
            }
        }
    }
}

TEST(a_median_frame_of_each_boss_sends_at_most_three_percent) {
    enum { FRAMES = 900, PHASES = 3 };
    Monitor *monitor = monitor_open(FULL_HD);
    int32_t worst = 0;
    for (int32_t floor = 0; floor < FLOORS; floor++) {
        Boss *boss = &busiest(floor, ROOM_BOSS)->fight.warden.boss;
        int32_t over = 0;
        boss->phase = PHASES - 1;
        play_idle(BOSS_ARRIVAL_TICKS);
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            play_idle(1);
            describe(monitor_scene(monitor), (Look){0});
            monitor->sent_pixels = 0;
            monitor_render(monitor);
            over += monitor->sent_pixels > 1920 * 1080 * 3 / 100;
        }
        assert_true(boss_fights(boss));
        print_message("floor %d: %d of %d frames send more\n", floor + 1, over, FRAMES);
        worst = int_max(worst, over);
    }
    monitor_close(monitor);
    assert_between(worst, 0, FRAMES / 2);
}
