/* The lap timer, map, speedometer and messages. Their panels are opaque, so that the scenery
 * passing behind them sends no pixels. */
#include "games/racer/view.h"

enum {
    MARGIN = FIXED(14),
    CORNER = FIXED(8),
    PANEL_WIDTH = FIXED(148),
    PANEL_HEIGHT = FIXED(92),
    PADDING = FIXED(12),
    SMALL = FIXED(10),
    DIAL_RADIUS = FIXED(54),
    DIAL_FROM = DEGREES(135),
    DIAL_SWEEP = FIXED_RATIO(3, 4),
    DIAL_MARKS = 20,
    GO_TICKS = 45,
    WARN_AFTER_TICKS = 40,
};

static const Color PLAYER_INKS[] = {INK_RED, INK_CYAN};

static TextStyle label(Align align) {
    return (TextStyle){SMALL, INK_MUTED, align, false, FIXED_ONE};
}

/* Each figure has a cell of its own, so that a running time stands still. */
static void draw_time(Scene *scene, Vec at, Fixed size, Color ink, int32_t ticks) {
    char chars[16];
    Text text = TEXT_IN(chars);
    text_add_time(&text, (uint32_t)ticks);
    for (const char *c = chars; *c; c++) {
        Fixed cell = *c >= '0' && *c <= '9' ? size * 9 / 10 : size * 2 / 5;
        scene_text(scene, vec(at.x + cell / 2, at.y), (TextStyle){size, ink, ALIGN_CENTRE, true, 0},
                   (char[]){*c, '\0'});
        at.x += cell;
    }
}

static void draw_timer(const Racer *game, const Run *run, Scene *scene) {
    Fixed left = MARGIN + PADDING, width = PANEL_WIDTH - 2 * PADDING;
    const Lap *rival = racer_ghost_rival(game);
    int32_t percent = racer_percent_done(game, run);
    scene_round_rect(scene, box(MARGIN, MARGIN, PANEL_WIDTH, PANEL_HEIGHT), CORNER, INK_PANEL);
    scene_textf(scene, vec(left, FIXED(29)),
                (TextStyle){SMALL, INK_WHITE, ALIGN_LEFT, true, FIXED_ONE}, "LAP %d/%d",
                int_min(run->laps_done + 1, game->laps), game->laps);
    scene_textf(scene, vec(left + width, FIXED(29)), label(ALIGN_RIGHT), "%d%%", percent);
    scene_rect(scene, box(left, FIXED(40), width, FIXED(3)), INK_LINE);
    scene_rect(scene, box(left, FIXED(40), width / 100 * percent, FIXED(3)),
               PLAYER_INKS[game->turn]);
    draw_time(scene, vec(left, FIXED(63)), FIXED(21), INK_WHITE, run->lap_ticks);
    scene_text(scene, vec(left, FIXED(90)), label(ALIGN_LEFT),
               rival == &game->best_laps[1 - game->turn] ? "RIVAL" : "BEST");
    if (rival)
        draw_time(scene, vec(left + FIXED(62), FIXED(90)), FIXED(11), INK_CYAN, lap_ticks(rival));
    else
        scene_text(scene, vec(left + width, FIXED(90)), label(ALIGN_RIGHT), "none yet");
}

static Vec on_map(const Track *track, Box map, Vec3 at) {
    return vec(map.x + int_scale(at.x - track->bounds.x, map.w, track->bounds.w),
               map.y + int_scale(at.y - track->bounds.y, map.h, track->bounds.h));
}

static void draw_map(const Racer *game, const Run *run, Scene *scene) {
    const Track *track = &game->track;
    Box panel = box(RACER_WIDTH - MARGIN - PANEL_WIDTH, MARGIN, PANEL_WIDTH, PANEL_HEIGHT);
    Box map = box_fit(box_inset(panel, FIXED(10)), vec(track->bounds.w, track->bounds.h));
    Vec course[MAX_TILES] = {0};
    for (int32_t i = 0; i < game->land.tile_count; i++)
        course[i] = on_map(track, map, track->slices[i * TILE_SLICES].at);
    scene_round_rect(scene, panel, CORNER, INK_PANEL);
    scene_outline(scene, course, game->land.tile_count, FIXED(3), INK_LINE);
    scene_rect(scene, box_around(course[0], FIXED(2), FIXED(9)), INK_WHITE);
    for (const TrafficCar *car = run->traffic; car < run->traffic + game->traffic_count; car++) {
        Vec at = on_map(track, map, track_slice_at(track, car->place.along)->at);
        scene_rect(scene, box_around(at, FIXED(4), FIXED(4)), INK_YELLOW);
    }
    Pose ghost;
    if (racer_ghost_pose(game, &ghost))
        scene_ring(scene, on_map(track, map, ghost.at), FIXED(4), FIXED_ONE, INK_CYAN);
    Vec player = on_map(track, map, run->car.pose.at);
    scene_disc(scene, player, FIXED_RATIO(9, 2), INK_WHITE);
    scene_disc(scene, player, FIXED(3), PLAYER_INKS[game->turn]);
}

static void draw_speedometer(const Car *car, Scene *scene) {
    Vec centre = vec(RACER_WIDTH - MARGIN - DIAL_RADIUS, RACER_HEIGHT - MARGIN - DIAL_RADIUS);
    int32_t lit = fixed_round(int_scale(FIXED(DIAL_MARKS), int_abs(car->speed), TOP_SPEED));
    scene_disc(scene, centre, DIAL_RADIUS, INK_PANEL);
    for (int32_t i = 0; i < DIAL_MARKS; i++) {
        Angle angle = (Angle)(DIAL_FROM + DIAL_SWEEP * i / (DIAL_MARKS - 1));
        Color ink = i < DIAL_MARKS * 4 / 5 ? INK_CYAN : INK_ORANGE;
        scene_line(scene, vec_add(centre, vec_polar(angle, DIAL_RADIUS - FIXED(13))),
                   vec_add(centre, vec_polar(angle, DIAL_RADIUS - FIXED(7))), FIXED(3),
                   i < lit ? ink : INK_LINE);
    }
    Fixed revs;
    int32_t gear = racer_gear(car->speed, &revs);
    scene_textf(scene, vec(centre.x, centre.y - FIXED(4)),
                (TextStyle){FIXED(20), INK_WHITE, ALIGN_CENTRE, true, 0}, "%d",
                speed_in_kmh(car->speed));
    scene_text(scene, vec(centre.x, centre.y + FIXED(17)), label(ALIGN_CENTRE), "km/h");
    scene_textf(scene, vec(centre.x, centre.y + FIXED(38)),
                (TextStyle){FIXED(12), INK_YELLOW, ALIGN_CENTRE, true, 0}, "%c",
                car->speed < 0 ? 'R' : '0' + gear);
}

/* A card at the top, clear of the road. The detail may be NULL. */
static void announce(Scene *scene, Color ink, const char *headline, const char *detail) {
    TextStyle large = {FIXED(22), ink, ALIGN_CENTRE, true, FIXED(2)};
    TextStyle small = {FIXED(11), INK_WHITE, ALIGN_CENTRE, false, FIXED_ONE};
    Fixed width =
        int_max(scene_text_width(large, headline), detail ? scene_text_width(small, detail) : 0) +
        FIXED(44);
    scene_round_rect(scene, box((RACER_WIDTH - width) / 2, MARGIN, width, FIXED(detail ? 70 : 48)),
                     CORNER, INK_PANEL);
    scene_text(scene, vec(RACER_WIDTH / 2, MARGIN + FIXED(24)), large, headline);
    if (detail)
        scene_text(scene, vec(RACER_WIDTH / 2, MARGIN + FIXED(53)), small, detail);
}

static void announce_checkpoint(const Notice *notice, Scene *scene) {
    char gap[16], detail[40];
    Text text = TEXT_IN(detail);
    int32_t hundredths = int_abs(notice->gap) * 100 / TICKS_PER_SECOND;
    if (notice->checkpoint < CHECKPOINTS)
        text_add(&text, "CHECKPOINT %d  ", notice->checkpoint);
    else
        text_add(&text, "%s  ", notice->is_record ? "BEST LAP" : "LAP");
    text_add_time(&text, (uint32_t)notice->split);
    if (!notice->has_gap) {
        announce(scene, INK_WHITE, detail, NULL);
        return;
    }
    text_format(gap, sizeof gap, "%c%d.%02d", notice->gap > 0 ? '+' : '-', hundredths / 100,
                hundredths % 100);
    announce(scene, notice->gap > 0 ? INK_ORANGE : INK_GREEN, gap, detail);
}

static void announce_countdown(const Racer *game, Scene *scene) {
    char seconds[4], detail[40];
    Text text = TEXT_IN(detail);
    if (game->players == 2) {
        text_add(&text, "PLAYER %d", game->turn + 1);
    } else if (game->mode == RACER_TRIAL) {
        text_add(&text, "GOLD  ");
        text_add_time(&text, (uint32_t)racer_layouts[game->track.id].gold_ticks[game->difficulty]);
    }
    text_format(seconds, sizeof seconds, "%d",
                (COUNTDOWN_TICKS - 1 - game->phase_ticks) / TICKS_PER_SECOND + 1);
    announce(scene, INK_YELLOW, seconds, text.length ? detail : NULL);
}

static void announce_fate(const Racer *game, const Run *run, Scene *scene) {
    if (run->fate == FATE_FINISHED)
        announce(scene, INK_GREEN, "FINISH", racer_medal_title(racer_medal(game, run)));
    else
        announce(scene, INK_RED, run->fate == FATE_CRASHED ? "CRASHED" : "OUT OF TIME", NULL);
}

static void draw_message(const Racer *game, const Run *run, Scene *scene) {
    char seconds[32];
    /* A lap that has just ended is still announced while the other player's countdown begins. */
    bool lingering = game->notice.ticks_left > NOTICE_TICKS - TICKS_PER_SECOND;
    if (game->phase == PHASE_COUNTDOWN && !lingering)
        announce_countdown(game, scene);
    else if (run->fate != FATE_RACING)
        announce_fate(game, run, scene);
    else if (run->astray_ticks > WARN_AFTER_TICKS)
        announce(scene, INK_ORANGE,
                 car_faces_backwards(&run->car, &game->track) ? "WRONG WAY" : "OFF THE ROAD", NULL);
    else if (run->ticks_to_checkpoint <= HURRY_TICKS)
        announce(scene, INK_RED, "HURRY",
                 text_format(seconds, sizeof seconds, "%d s to reach the checkpoint",
                             (run->ticks_to_checkpoint - 1) / TICKS_PER_SECOND + 1));
    else if (game->notice.ticks_left > 0)
        announce_checkpoint(&game->notice, scene);
    else if (game->phase_ticks < GO_TICKS)
        announce(scene, INK_GREEN, "GO", NULL);
}

void racer_draw_instruments(const Racer *game, Scene *scene) {
    const Run *run = &game->runs[game->turn];
    draw_timer(game, run, scene);
    draw_map(game, run, scene);
    draw_speedometer(&run->car, scene);
    draw_message(game, run, scene);
}
