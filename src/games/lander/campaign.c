/* Missions: the map, a briefing, the flight and its stars, twenty times over. */
#include "art/lander.h"
#include "engine/base/memory.h"
#include "engine/kit/choosing.h"
#include "games/lander/modes.h"
#include "games/lander/sounds.h"

enum {
    SETTLE_TICKS = 10,
    DEBRIEF_TICKS = 10 * TICKS_PER_SECOND,
    STAR_TICKS = 20,
    MISSION_POINTS = 500,
    STAR_POINTS = 500,
    POINTS_A_SECOND = 30,
    POINTS_A_FUEL = 5,
    MOST_SPARES = 12,
    TEAM_PAR_PERCENT = 85,
    MISSIONS_FOR_A_REFIT = 3,
    MOST_POINTS = 1000000,
    CHECKPOINT_VERSION = 1,
};

/* A checkpoint's stage is the mission about to open, from 1. Saves hold these numbers: add to them,
 * and never reorder them. */
enum {
    VALUE_SPARES,
    VALUE_PERFECT_LANDINGS,
    VALUE_CLEAN_CRATES,
    VALUE_POINTS = 8, /* For each mission, and then its stars. */
    VALUE_STARS = VALUE_POINTS + MISSIONS,
    VALUE_REFITS = VALUE_STARS + MISSIONS, /* The first pilot's levels, and then the second's. */
};

static void write_name(Text *text, int32_t level) {
    text_add(text, "%s", LANDER_SITES[level].name);
}

static void write_advice(Text *text, int32_t level) {
    text_add(text, "%s", LANDER_SITES[level].advice);
}

const MapPlan LANDER_MAP = {{FIELD_WIDTH, FIELD_HEIGHT},
                            {{"Pale", MISSIONS_IN_A_WORLD, RGB(0x9cc0ff), &lander_pale},
                             {"Rust", MISSIONS_IN_A_WORLD, RGB(0xffb078), &lander_rust, true},
                             {"Rime", MISSIONS_IN_A_WORLD, RGB(0x94f0e8), &lander_rime},
                             {"Kiln", MISSIONS_IN_A_WORLD, RGB(0xff8c58), &lander_kiln, true}},
                            write_name,
                            write_advice};

int32_t lander_ticks_to_spare(const Sortie *sortie) {
    int32_t seconds = sortie_site(sortie)->par_seconds * sortie_terms(sortie)->par_percent / 100;
    if (sortie->seats > 1)
        seconds = seconds * TEAM_PAR_PERCENT / 100;
    return seconds * TICKS_PER_SECOND - (sortie->ticks - sortie->parked_ticks);
}

/* Heavier worlds and a second craft both need more. */
Fixed lander_fuel_to_spare(const Sortie *sortie) {
    const Terms *terms = sortie_terms(sortie);
    int32_t par =
        sortie_site(sortie)->par_fuel * int_max(terms->par_percent, terms->gravity_percent) / 100;
    return FIXED(par * (1 + sortie->seats) / 2) - sortie->fuel_burnt;
}

static void enter(Campaign *campaign, Leg leg) {
    campaign->leg = leg;
    campaign->leg_ticks = 0;
}

static uint32_t score_of(const SoftLanding *game) {
    const Campaign *campaign = &game->campaign;
    int32_t score =
        int_max((int32_t)game->sortie.scores[0] - campaign->points[game->sortie.site], 0);
    for (int32_t mission = 0; mission < MISSIONS; mission++)
        score += campaign->points[mission];
    return (uint32_t)score;
}

static void count_feats(SoftLanding *game) {
    int32_t *feats = game->sortie.feats;
    feats[FEAT_MISSIONS] = feats[FEAT_STARS] = 0;
    for (int32_t mission = 0; mission < MISSIONS; mission++) {
        feats[FEAT_MISSIONS] += game->campaign.stars[mission] > 0;
        feats[FEAT_STARS] += game->campaign.stars[mission];
    }
}

static void open_mission(SoftLanding *game, int32_t mission) {
    Campaign *campaign = &game->campaign;
    Sortie *sortie = &game->sortie;
    lander_sortie_open(sortie, mission);
    enter(campaign, LEG_BRIEFING);
    campaign->checkpoint =
        (Checkpoint){CHECKPOINT_VERSION,
                     mission + 1,
                     score_of(game),
                     {[VALUE_SPARES] = sortie->spares,
                      [VALUE_PERFECT_LANDINGS] = sortie->feats[FEAT_PERFECT_LANDINGS],
                      [VALUE_CLEAN_CRATES] = sortie->feats[FEAT_CLEAN_CRATES]}};
    memcpy(&campaign->checkpoint.values[VALUE_POINTS], campaign->points, sizeof campaign->points);
    memcpy(&campaign->checkpoint.values[VALUE_STARS], campaign->stars, sizeof campaign->stars);
    memcpy(&campaign->checkpoint.values[VALUE_REFITS], sortie->refits,
           2 * sizeof sortie->refits[0]);
}

static void open_map(Campaign *campaign, int32_t cursor) {
    level_map_open(&campaign->map, stars_levels_open(&campaign->record, MISSIONS), cursor);
    enter(campaign, LEG_MAP);
}

bool lander_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++) {
        int32_t most = i == VALUE_SPARES   ? MOST_SPARES
                       : i >= VALUE_REFITS ? MOST_REFIT_LEVEL
                       : i >= VALUE_STARS  ? STARS_PER_LEVEL
                                           : MOST_POINTS;
        if (checkpoint->values[i] < 0 || checkpoint->values[i] > most)
            return false;
    }
    return setup->mode == MODE_MISSIONS && checkpoint->version == CHECKPOINT_VERSION &&
           checkpoint->stage >= 1 && checkpoint->stage <= MISSIONS;
}

static void take_up(SoftLanding *game, const Checkpoint *checkpoint) {
    Campaign *campaign = &game->campaign;
    game->sortie.spares = checkpoint->values[VALUE_SPARES];
    game->sortie.feats[FEAT_PERFECT_LANDINGS] = checkpoint->values[VALUE_PERFECT_LANDINGS];
    game->sortie.feats[FEAT_CLEAN_CRATES] = checkpoint->values[VALUE_CLEAN_CRATES];
    memcpy(campaign->points, &checkpoint->values[VALUE_POINTS], sizeof campaign->points);
    memcpy(campaign->stars, &checkpoint->values[VALUE_STARS], sizeof campaign->stars);
    memcpy(game->sortie.refits, &checkpoint->values[VALUE_REFITS],
           2 * sizeof game->sortie.refits[0]);
    count_feats(game);
    open_mission(game, checkpoint->stage - 1);
}

void lander_campaign_start(SoftLanding *game, const Setup *setup) {
    Campaign *campaign = &game->campaign;
    if (setup->progress)
        memcpy(&campaign->record, setup->progress, sizeof campaign->record);
    int32_t open = stars_levels_open(&campaign->record, MISSIONS);
    if (setup->checkpoint)
        take_up(game, setup->checkpoint);
    else if (open == 1)
        open_mission(game, 0);
    else
        open_map(campaign, stars_of(&campaign->record, MISSIONS - 1) ? 0 : open - 1);
}

static void complete(SoftLanding *game, Cues *cues) {
    Campaign *campaign = &game->campaign;
    Sortie *sortie = &game->sortie;
    int32_t ticks = lander_ticks_to_spare(sortie), mission = sortie->site;
    Fixed fuel = lander_fuel_to_spare(sortie);
    int32_t stars = 1 + (ticks >= 0) + (fuel >= 0);
    campaign->bonus = MISSION_POINTS + (stars - 1) * STAR_POINTS +
                      int_max(ticks, 0) * POINTS_A_SECOND / TICKS_PER_SECOND +
                      fixed_floor(int_max(fuel, 0)) * POINTS_A_FUEL;
    score_add(&sortie->scores[0], campaign->bonus);
    bool ends_world = (mission + 1) % MISSIONS_IN_A_WORLD == 0 && campaign->stars[mission] == 0;
    bool flawless = stars == STARS_PER_LEVEL && campaign->stars[mission] < stars &&
                    sortie->difficulty != DIFFICULTY_HARD;
    campaign->refit_due = campaign->stars[mission] == 0 &&
                          (sortie->feats[FEAT_MISSIONS] + 1) % MISSIONS_FOR_A_REFIT == 0;
    campaign->earned_spare = (ends_world || flawless) && sortie->spares < MOST_SPARES;
    sortie->spares += campaign->earned_spare;
    campaign->points[mission] = int_max(campaign->points[mission], (int32_t)sortie->scores[0]);
    campaign->stars[mission] = int_max(campaign->stars[mission], stars);
    stars_award(&campaign->record, mission, stars);
    count_feats(game);
    memset(sortie->shots, 0, sizeof sortie->shots);
    cues_add(cues, &LANDER_SOUNDS.triumph);
    enter(campaign, LEG_DEBRIEF);
}

static void fly(SoftLanding *game, const Pad pads[SEATS], Cues *cues) {
    Sortie *sortie = &game->sortie;
    int32_t before = lander_errands_left(sortie);
    bool parked = sortie->parked_ticks == sortie->ticks;
    lander_sortie_step(sortie, pads, cues);
    bool done = lander_errands_left(sortie) == 0, home = false, near = false, any = false;
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++) {
        home |= ship_is_home(sortie, ship) && ship->phase_ticks >= SETTLE_TICKS;
        near |= lander_deck_under(sortie, ship->at, FIXED(120)) == lander_home_deck(sortie);
        any |= ship->phase != SHIP_ABSENT;
        parked &= ship->phase == SHIP_LANDED && ship->gun_ticks == 0;
    }
    sortie->parked_ticks += parked;
    if (done && before > 0 && !near) {
        Vec pad = sortie->decks[lander_home_deck(sortie)].at;
        effects_ring(&sortie->effects, pad, FIXED(140), INK_GREEN);
        effects_word(&sortie->effects, vec(pad.x, pad.y - FIXED(60)), "COME HOME", FIXED(14),
                     INK_GREEN);
    }
    if (done && home)
        complete(game, cues);
    else if (!any)
        enter(&game->campaign, LEG_OVER);
}

static void move_on(SoftLanding *game) {
    Campaign *campaign = &game->campaign;
    int32_t mission = game->sortie.site;
    if (mission + 1 == MISSIONS && !campaign->bound_for_map) {
        campaign->won = true;
        enter(campaign, LEG_ENDING);
    } else if (campaign->refit_due) {
        campaign->refit_due = false;
        lander_open_workshop(game);
        enter(campaign, LEG_WORKSHOP);
    } else if (campaign->bound_for_map) {
        open_map(campaign, mission);
    } else {
        open_mission(game, mission + 1);
    }
}

static void debrief(SoftLanding *game, const Pad pads[SEATS], Cues *cues) {
    Campaign *campaign = &game->campaign;
    int32_t ticks = campaign->leg_ticks;
    bool onwards = ticks >= DEBRIEF_TICKS;
    lander_sortie_rest(&game->sortie);
    campaign->bound_for_map = false;
    for (int32_t seat = 0; seat < game->sortie.seats && ticks > 3 * STAR_TICKS; seat++) {
        onwards |= choosing_confirms(&pads[seat], ticks);
        campaign->bound_for_map |= (pads[seat].deliberate & BUTTON_ALT) != 0;
    }
    if (onwards || campaign->bound_for_map) {
        cues_add(cues, &STOCK.menu_accept);
        move_on(game);
    }
}

Ending lander_ending(const SoftLanding *game) {
    const int32_t *feats = game->sortie.feats;
    return (Ending){.headline = "ALL HANDS HOME",
                    .lines = {"The Heart of Kiln lights the long way back.",
                              "Four worlds, and nobody left behind.",
                              "One more landing, pilot. Make it a soft one."},
                    .tally = {{"Missions", feats[FEAT_MISSIONS]},
                              {"Stars", feats[FEAT_STARS]},
                              {"Perfect landings", feats[FEAT_PERFECT_LANDINGS]}},
                    .ink = LANDER_WORLDS[WORLD_PALE].ink};
}

static void play_music(const SoftLanding *game, Cues *cues) {
    const Sortie *sortie = &game->sortie;
    bool flying = game->campaign.leg == LEG_FLIGHT;
    bool flood = sortie->flooding && sortie_site(sortie)->flood_rows;
    int32_t intensity = flying ? 30 + 10 * site_world(sortie->site) : 0;
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats && flying; ship++)
        intensity +=
            25 * (ship->locked || ship->hull == 1) + 20 * (ship->crew || ship->crate != NOBODY);
    if (flying && (flood || sortie->warden.boss.stage != BOSS_ABSENT))
        cues_music(cues, &LANDER_DANGER_THEME,
                   flood ? INTENSITY_MAX : 40 + 30 * sortie->warden.boss.phase);
    else
        cues_music(cues, &LANDER_MAIN_THEME, int_min(intensity, INTENSITY_MAX));
}

static bool wants_to_go(const SoftLanding *game, const Pad pads[SEATS]) {
    bool pressed = false;
    for (int32_t seat = 0; seat < game->sortie.seats; seat++)
        pressed |= (pads[seat].held & (BUTTON_UP | BUTTON_FIRE)) != 0;
    return game->campaign.leg_ticks >= (pressed ? READY_TICKS : BRIEFING_TICKS);
}

void lander_campaign_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues) {
    Campaign *campaign = &game->campaign;
    play_music(game, cues);
    if (campaign->leg == LEG_ENDING) {
        if (ending_step(lander_ending(game), &campaign->leg_ticks, pads, cues))
            campaign->leg = LEG_OVER;
        return;
    }
    campaign->leg_ticks++;
    if (campaign->leg == LEG_MAP) {
        if (level_map_step(&campaign->map, &LANDER_MAP, pads, cues))
            open_mission(game, campaign->map.cursor);
    } else if (campaign->leg == LEG_BRIEFING) {
        if (campaign->leg_ticks == 1)
            cues_add(cues, &LANDER_SOUNDS.briefing);
        if (wants_to_go(game, pads))
            enter(campaign, LEG_FLIGHT);
    } else if (campaign->leg == LEG_FLIGHT) {
        fly(game, pads, cues);
    } else if (campaign->leg == LEG_DEBRIEF) {
        debrief(game, pads, cues);
    } else if (lander_workshop_step(game, pads, cues)) {
        move_on(game);
    }
}

static const Control *hints_of(const Campaign *campaign) {
    static const Control DEBRIEF[] = {
        {BUTTON_ALT, "Map, to fly it again"}, {BUTTON_FIRE, "Go on"}, {0}};
    if (campaign->leg == LEG_MAP)
        return LEVEL_MAP_HINTS;
    if (campaign->leg == LEG_WORKSHOP)
        return OFFERS_HINTS;
    return campaign->leg == LEG_DEBRIEF ? DEBRIEF : NULL;
}

void lander_campaign_status(const SoftLanding *game, Status *status) {
    const Campaign *campaign = &game->campaign;
    const Sortie *sortie = &game->sortie;
    int32_t mission = campaign->leg == LEG_MAP ? campaign->map.cursor : sortie->site;
    status->over = campaign->leg == LEG_OVER;
    status->won = campaign->won;
    status->ready = campaign->leg != LEG_FLIGHT && campaign->leg < LEG_ENDING;
    status->hints = hints_of(campaign);
    status->unneeded = ship_unneeded(&sortie->ships[0]);
    status->score[0] = score_of(game);
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Spares", sortie->spares};
    status->gauges[1] = (Stat){"Mission", mission + 1};
    status->result = campaign->won ? "All hands home" : "No craft left";
    status->stats[0] = (Stat){"Missions flown", sortie->feats[FEAT_MISSIONS]};
    status->stats[1] = (Stat){"Stars", sortie->feats[FEAT_STARS]};
    status->stats[2] = (Stat){"Perfect landings", sortie->feats[FEAT_PERFECT_LANDINGS]};
    status->progress = &campaign->record;
    bool under_way = campaign->checkpoint.stage > 1 || campaign->checkpoint.score > 0;
    status->checkpoint = under_way ? &campaign->checkpoint : NULL;
}
