/* What the console is told about Rubble: its status and its descriptor. */
#include "art/asteroids.h"
#include "engine/base/memory.h"
#include "games/asteroids/draw.h"

static bool is_ready(const Asteroids *game) {
    int32_t grounded = asteroids_ships_in(game, SHIP_WAITING) + asteroids_ships_in(game, SHIP_OUT);
    return game->ending_ticks == 0 && (asteroids_wave_is_due(game) ||
                                       game->voyage.leg == LEG_REFIT || grounded == game->seats);
}

/* The clock where there is one, and otherwise the ships. */
static Stat first_gauge(const Asteroids *game) {
    int32_t left = asteroids_ticks_left(game);
    if (left == INT32_MAX)
        return (Stat){"Ships", game->lives, STAT_NUMBER};
    return (Stat){"Seconds", seconds_in(left), STAT_NUMBER};
}

static void voyage_status(const Asteroids *game, Status *status) {
    const Voyage *voyage = &game->voyage;
    status->won = voyage->leg == LEG_HOME;
    status->result = status->won ? "The way is clear" : "Lost in space";
    status->gauges[2] = status->gauges[1];
    status->gauges[1] = (Stat){"Sector", voyage->sector + 1, STAT_NUMBER};
    status->stats[0] = (Stat){"Sector reached", voyage->sector + 1, STAT_NUMBER};
    status->stats[2] = (Stat){"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER};
    status->checkpoint = voyage->sector > 0 ? &voyage->checkpoint : NULL;
}

static void asteroids_status(const void *state, Status *status) {
    const Asteroids *game = state;
    status->picture_stopped = effects_picture_stopped(&game->effects);
    if (game->party) {
        round_status(&game->round, game->party_scores, status);
        return;
    }
    status->over = game->ending_ticks >= ENDING_TICKS;
    status->ready = is_ready(game);
    status->hints = game->voyage.leg == LEG_REFIT ? OFFERS_HINTS : NULL;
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
    if (game->mode == MODE_VOYAGE)
        voyage_status(game, status);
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
                                     .targets = {8000, 18000, 30000}},
              [MODE_VOYAGE] = {.name = "voyage",
                               .title = "Voyage",
                               .about = "Six sectors, six bosses, and whatever you can salvage.",
                               .max_players = SEATS,
                               .team = true,
                               .field = {VOYAGE_WIDTH, VOYAGE_HEIGHT + DASHBOARD_HEIGHT},
                               .targets = {100000, 400000, 900000},
                               .stage_word = "Sector",
                               .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Turn"},
                                            {BUTTON_UP, "Thrust"},
                                            {BUTTON_FIRE, "Shoot"},
                                            {BUTTON_ALT | BUTTON_DOWN, "Dash"}}}},
    .default_mode = MODE_VOYAGE,
    .options = {[OPTION_HULL] =
                    {.name = "hull",
                     .title = "Ship",
                     .choices = CHOICES(
                         {"dart", "Dart", .picture = &asteroids_ship_dart, .ink = INK_CYAN},
                         {"kestrel", "Kestrel", .medals = 3, &asteroids_ship_kestrel, INK_CYAN},
                         {"manta", "Manta", .medals = 6, &asteroids_ship_manta, INK_CYAN}),
                     .help =
                         "The ship that you fly."}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Turn"},
                 {BUTTON_UP, "Thrust"},
                 {BUTTON_FIRE, "Shoot"},
                 {BUTTON_ALT | BUTTON_DOWN, "Hyperspace"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_FIRE},
    .challenges = ASTEROIDS_CHALLENGES,
    .party_rounds = {{"Pay dirt", "Break the most rock. Gold pays best.", MODE_VOYAGE}},
    .sounds = SOUND_SET(ASTEROIDS_SOUNDS),
    .state_size = sizeof(Asteroids),
    .decorations = {DECORATION(Asteroids, effects), DECORATION(Asteroids, scars),
                    DECORATION(Asteroids, trails)},
    .start = asteroids_start,
    .step = asteroids_step,
    .draw = asteroids_draw,
    .status = asteroids_status,
    .autoplay = asteroids_autoplay,
    .accepts = asteroids_accepts,
};
