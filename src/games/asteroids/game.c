/* What the console is told about Rubble: its status and its descriptor. */
#include "art/asteroids.h"
#include "engine/base/memory.h"
#include "games/asteroids/draw.h"

static bool is_ready(const Asteroids *game) {
    int32_t grounded = asteroids_ships_in(game, SHIP_WAITING) + asteroids_ships_in(game, SHIP_OUT);
    return game->ending_ticks == 0 && (asteroids_wave_is_due(game) || grounded == game->seats);
}

/* The clock where there is one, and otherwise the ships. */
static Stat first_gauge(const Asteroids *game) {
    int32_t left = asteroids_ticks_left(game);
    if (left == INT32_MAX)
        return (Stat){"Ships", game->lives, STAT_NUMBER};
    return (Stat){"Seconds", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, STAT_NUMBER};
}

static void asteroids_status(const void *state, Status *status) {
    const Asteroids *game = state;
    status->over = game->ending_ticks >= ENDING_TICKS;
    status->ready = is_ready(game);
    status->picture_stopped = effects_picture_stopped(&game->effects);
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->gauges[0] = first_gauge(game);
    status->gauges[1] = (Stat){"Wave", game->wave, STAT_NUMBER};
    status->result = asteroids_ticks_left(game) == 0 ? "Time is up" : "Game over";
    status->stats[0] = (Stat){"Wave reached", game->wave, STAT_NUMBER};
    status->stats[1] = (Stat){"Rocks broken", game->feats[FEAT_ROCKS], STAT_NUMBER};
    status->stats[2] = (Stat){
        "Accuracy", int_scale(game->aim.hit, 100, int_max(game->aim.fired, 1)), STAT_PERCENT};
    memcpy(status->feats, game->feats, sizeof game->feats);
    status->feats[FEAT_SCORE] = (int32_t)game->score;
}

const Game asteroids_game = {
    .id = "asteroids",
    .title = "Rubble",
    .goal = "Shoot the rocks to dust before one finds you.",
    .ink = RGB(0xffb870),
    .field = {CLASSIC_WIDTH, CLASSIC_HEIGHT},
    .cover = &asteroids_cover,
    .logo = &asteroids_logo,
    .poster = &asteroids_halo_reach,
    .key = ASTEROIDS_KEY,
    .theme = &ASTEROIDS_MAIN_THEME,
    .modes = {[MODE_CLASSIC] = {.name = "classic",
                                .title = "Classic",
                                .about = "Wave after wave, until the last ship is lost.",
                                .max_players = 2,
                                .team = true,
                                .targets = {10000, 30000, 75000}},
              [MODE_SCORE_ATTACK] = {.name = "score-attack",
                                     .title = "Score attack",
                                     .about = "Three minutes. Each lost ship costs 1,000.",
                                     .max_players = 2,
                                     .team = true,
                                     .targets = {8000, 18000, 30000}}},
    .options = {[OPTION_HULL] = {.name = "hull",
                                 .title = "Ship",
                                 .choices =
                                     CHOICES({"dart", "Dart"}, {"kestrel", "Kestrel", .medals = 3},
                                             {"manta", "Manta", .medals = 6})}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Turn"},
                 {BUTTON_UP, "Thrust"},
                 {BUTTON_FIRE, "Shoot"},
                 {BUTTON_ALT | BUTTON_DOWN, "Hyperspace"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_FIRE},
    .challenges = ASTEROIDS_CHALLENGES,
    .sounds = SOUND_SET(ASTEROIDS_SOUNDS),
    .state_size = sizeof(Asteroids),
    .decorations = {DECORATION(Asteroids, effects), DECORATION(Asteroids, scars)},
    .start = asteroids_start,
    .step = asteroids_step,
    .draw = asteroids_draw,
    .status = asteroids_status,
    .autoplay = asteroids_autoplay,
};
