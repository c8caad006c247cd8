/* What the console is told about Mainspring: its status, challenges, key and descriptor. */
#include "art/delve.h"
#include "engine/base/memory.h"
#include "games/delve/draw.h"
#include "games/delve/sounds.h"

static const Challenge CHALLENGES[] = {
    {"rooms-3", "First light", "Win 3 fights in one run.", FEAT_ROOMS, 3},
    {"secret", "Hollow wall", "Find a secret room.", FEAT_SECRETS, 1},
    {"cuckoo", "Out of the nest", "Beat the Cuckoo.", FEAT_BOSSES, 1},
    {"dodges-30", "Between the drops", "Dash through 30 bullets in one run.", FEAT_DODGES, 30},
    {"tricks-5", "Box of tricks", "Carry 5 different violet upgrades.", FEAT_TRICKS, 5},
    {"streak-6", "Not a scratch", "Win 6 fights in a row unhurt.", FEAT_STREAK, 6},
    {"stoker", "Through the fire", "Beat the Stoker.", FEAT_BOSSES, 3},
    {"clean-bosses-2", "Like clockwork", "Beat 2 bosses unhurt, on normal or hard.",
     FEAT_CLEAN_BOSSES, 2, .least_difficulty = DIFFICULTY_NORMAL},
    {"win", "One past midnight", "Beat Midnight, on normal or hard.", FEAT_BOSSES, FLOORS,
     .least_difficulty = DIFFICULTY_NORMAL},
    {"hard-win", "Master horologist", "Beat Midnight on hard.", FEAT_BOSSES, FLOORS,
     .least_difficulty = DIFFICULTY_HARD},
    {0},
};

static const KeyEntry KEY[] = {
    {"Cog", "Spend them at the pedlar's.", &delve_thing_cog},
    {"Heart", "Mends everyone. It waits until it is needed.", &delve_thing_heart},
    {"Chest", "Take one upgrade of three. They all combine.", &delve_thing_chest},
    {"Pedlar", "Sells upgrades and repairs on each floor.", &delve_thing_pedlar},
    {"Crack", "Shoot it, or dash at it, for a secret room.", &delve_thing_crack},
    {"Crown", "A trial: beat its champions for a chest.", &delve_thing_crown},
    {"Skull", "The boss. Its open core takes triple damage.", &delve_thing_skull},
    {"Keg", "Blows up all in its circle, even you.", &delve_thing_keg},
    {"Bullet", "Dash through it to charge your tool.", .draw = delve_draw_sample_bullet},
    {"Mite", "Comes in crowds. Keep moving.", &delve_foe_mite},
    {"Tin Ram", "Dazed after a charge: double damage.", &delve_foe_ram},
    {"Pincer", "Get behind its shield.", &delve_foe_pincer},
    {"Squib", "Its blast hurts its friends too.", &delve_foe_squib},
    {"Tinker", "Mends the others. Break it first.", &delve_foe_tinker},
    {"Gong", "Dash through its ring.", &delve_foe_gong},
    {"Mirror Knight", "Hold your fire while it shines.", &delve_foe_knight},
    {0},
};

static void delve_status(const void *state, Status *status) {
    const Delve *game = state;
    const Journey *journey = &game->journey;
    if (game->party) {
        round_status(&game->round, game->scores, status);
        return;
    }
    status->over = game->over;
    status->won = game->phase == PHASE_WON;
    status->ready = game->phase == PHASE_ENTERING;
    status->hints = game->phase == PHASE_CHOOSING ? OFFERS_HINTS : NULL;
    status->unneeded = game->heroes[0].charge < FULL_CHARGE ? BUTTON_EXTRA : 0;
    status->score[0] = game->scores[0];
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Floor", journey->floor + 1, STAT_NUMBER};
    status->gauges[1] = (Stat){"Cogs", journey->cogs, STAT_NUMBER};
    status->gauges[2] = (Stat){"Multiplier", delve_multiplier(game), STAT_NUMBER};
    status->result = status->won ? "The clock ticks again" : "The light went out";
    status->stats[0] = (Stat){"Floor reached", journey->floor + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Fights won", journey->feats[FEAT_ROOMS], STAT_NUMBER};
    status->stats[2] = (Stat){"Time", journey->play_ticks, STAT_TIME};
    status->checkpoint = game->checkpoint.stage > 1 ? &game->checkpoint : NULL;
    memcpy(status->feats, journey->feats, sizeof journey->feats);
}

#define HERO_INK .ink = INK_CYAN

const Game delve_game = {
    .id = "delve",
    .title = "Mainspring",
    .goal = "Go down through the stopped clock, and wind it again.",
    .ink = RGB(0xffcf6a),
    .field = {WIDTH, HEIGHT},
    .cover = &delve_cover,
    .logo = &delve_logo,
    .poster = &delve_poster_spring,
    .key = KEY,
    .theme = &DELVE_MAIN_THEME,
    .modes = {{.name = "descent",
               .title = "Descent",
               .about = "Five floors, one life. Saved at every door.",
               .max_players = SEATS,
               .team = true,
               .targets = {10000, 60000, 150000},
               .stage_word = "Room"}},
    .options =
        {[OPTION_CHARACTER] =
             {.name = "lamplighter",
              .title = "Lamplighter",
              .choices =
                  CHOICES({"wick", "Wick", .picture = &delve_hero_wick, HERO_INK},
                          {"tock", "Tock", .medals = TOCK_MEDALS, &delve_hero_tock, HERO_INK},
                          {"pip", "Pip", .medals = PIP_MEDALS, &delve_hero_pip, HERO_INK},
                          {"quill", "Quill", .medals = QUILL_MEDALS, &delve_hero_quill, HERO_INK}),
              .help = "Wick is steady, Tock stout, Pip quick, and Quill frail but hits hard."},
         [OPTION_AIM] = {.name = "aim",
                         .title = "Aim",
                         .choices = CHOICES({"held", "Held"}, {"nearest", "Nearest foe"}),
                         .help = "Whether fire keeps the way you face, or finds a foe by itself."}},
    .controls = {{DIRECTIONS, "Move"},
                 {BUTTON_FIRE, "Shoot, and hold the aim"},
                 {BUTTON_ALT, "Dash"},
                 {BUTTON_EXTRA, "Tool"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_DOWN},
    .uses_pointer = true,
    .aims_freely = true,
    .challenges = CHALLENGES,
    .party_rounds = {{"Cog Scramble", "Grab the most cogs. A hit spills yours."}},
    .sounds = SOUND_SET(DELVE_SOUNDS),
    .state_size = sizeof(Delve),
    .decorations = {DECORATION(Delve, effects), DECORATION(Delve, scars), DECORATION(Delve, arcs),
                    DECORATION(Delve, chain), DECORATION(Delve, scraps)},
    .start = delve_start,
    .step = delve_step,
    .draw = delve_draw,
    .status = delve_status,
    .autoplay = delve_autoplay,
    .accepts = delve_accepts,
};
