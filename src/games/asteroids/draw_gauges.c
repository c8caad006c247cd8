/* The voyage's dashboard: each pilot's dash, chain and weapon, and between them the boss. */
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/asteroids/draw.h"

enum { GAUGE_DASH, GAUGE_CHAIN, GAUGE_WEAPON, GAUGES };
enum {
    TOP = VOYAGE_HEIGHT + FIXED(4),
    LABEL_Y = TOP + FIXED(12),
    BAR_Y = TOP + FIXED(23),
    BAR_HEIGHT = FIXED(6),
    BAR_STEPS = 16,
    BADGE_ROOM = FIXED(26),
    BOSS_ROOM = FIXED(264),
    GAP = FIXED(6),
};

static Box panel_of(const Asteroids *game, int32_t seat) {
    Fixed width = (VOYAGE_WIDTH - BOSS_ROOM) / (game->seats > 2 ? 4 : 2);
    Fixed x = width * seat + (seat >= (game->seats > 2 ? 2 : 1) ? BOSS_ROOM : 0);
    return box(x + FIXED(1), TOP, width - FIXED(2), DASHBOARD_HEIGHT - FIXED(5));
}

static Box bar_of(Box panel, int32_t gauge) {
    Fixed pitch = (panel.w - BADGE_ROOM) / GAUGES;
    return box(panel.x + BADGE_ROOM + pitch * gauge, BAR_Y, pitch - GAP, BAR_HEIGHT);
}

Vec asteroids_over_gauges(const Asteroids *game, int32_t seat) {
    return vec(int_scale(box_centre(panel_of(game, seat)).x, game->field.x, VOYAGE_WIDTH),
               game->field.y - FIXED(16));
}

void asteroids_draw_dashboard(const Asteroids *game, Scene *scene) {
    scene_push_still(scene);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Box panel = panel_of(game, seat);
        panel_draw(scene, panel, FIXED(6), color_dim(seat_ink(seat), FIXED_ONE / 3));
        seat_badge_draw(scene, seat, vec(panel.x + BADGE_ROOM / 2, box_centre(panel).y), FIXED(9));
        for (int32_t gauge = 0; gauge < GAUGES; gauge++)
            scene_rect(scene, bar_of(panel, gauge), INK_LINE);
    }
    scene_pop(scene);
}

typedef struct LabelLook {
    const char *word;
    int32_t number; /* It follows the word, from 2 up. */
    Fixed width;
    int32_t lit, times;
} LabelLook;

static void label_sprite(Scene *scene, const void *given) {
    const LabelLook *look = given;
    TextStyle style = {FIXED(10), look->lit ? INK_WHITE : INK_MUTED, ALIGN_CENTRE, true};
    char chars[24];
    const char *text = look->word;
    if (look->number > 1)
        text = text_format(chars, sizeof chars, "%s %s%d", text, look->times ? GLYPH_TIMES : "",
                           look->number);
    scene_text(scene, vec(0, 0), lettering_fit(style, text, look->width), text);
}

static void draw_gauge(Scene *scene, Box bar, LabelLook label, Fixed share, Color ink) {
    int32_t steps = fixed_floor(int_min(share, FIXED_ONE) * BAR_STEPS);
    label.width = bar.w;
    scene_sprite(scene, vec(box_centre(bar).x, LABEL_Y), vec(bar.w / 2 + GAP, FIXED(10)),
                 label_sprite, &label, sizeof label);
    if (steps > 0)
        scene_rect(scene, box(bar.x, bar.y, bar.w / BAR_STEPS * steps, bar.h), ink);
}

static Fixed share_left(int32_t ticks_left, int32_t ticks) {
    return ticks ? FIXED_RATIO(ticks_left, ticks) : FIXED_ONE;
}

static void draw_pilot(const Asteroids *game, int32_t seat, Scene *scene) {
    const Ship *ship = &game->ships[seat];
    const Power *weapon = &ship->weapon;
    const DropKind *gift = weapon->level ? &ASTEROIDS_GIFTS[weapon->kind] : NULL;
    int32_t multiplier = asteroids_multiplier(game, ship);
    Box panel = panel_of(game, seat);
    draw_gauge(scene, bar_of(panel, GAUGE_DASH), (LabelLook){"DASH", .lit = !ship->recharge_ticks},
               FIXED_ONE - share_left(ship->recharge_ticks, asteroids_recharge_ticks(ship)),
               seat_ink(seat));
    draw_gauge(scene, bar_of(panel, GAUGE_CHAIN),
               (LabelLook){multiplier > 1 && game->seats > 2 ? "" : "CHAIN", multiplier,
                           .lit = multiplier > 1, .times = true},
               multiplier > 1 ? share_left(ship->chain.ticks_left, ship->chain.ticks) : 0,
               INK_YELLOW);
    draw_gauge(scene, bar_of(panel, GAUGE_WEAPON),
               (LabelLook){gift ? gift->name : "GUN", weapon->level, .lit = gift != NULL},
               gift ? share_left(weapon->ticks_left, weapon->ticks) : 0,
               gift ? gift->ink : INK_WHITE);
}

static void draw_notch(Scene *scene, Vec at, Fixed height) {
    scene_rect(scene, box_around(at, FIXED(3), height), KIT_DARK);
}

static void draw_boss(const Boss *boss, const BossPlan *plan, Scene *scene) {
    Box bar = box((VOYAGE_WIDTH - BOSS_ROOM) / 2 + 2 * GAP, BAR_Y, BOSS_ROOM - 4 * GAP, FIXED(9));
    TextStyle name = {FIXED(12), INK_WHITE, ALIGN_CENTRE, .spacing = FIXED(2), .heavy = true};
    boss_bar_draw(boss, plan, scene, bar, draw_notch);
    lettering_draw(scene, vec(VOYAGE_WIDTH / 2, LABEL_Y - FIXED(2)), name, plan->name);
}

void asteroids_draw_gauges(const Asteroids *game, Scene *scene) {
    for (int32_t seat = 0; seat < game->seats; seat++)
        draw_pilot(game, seat, scene);
    if (game->guardian.boss.stage != BOSS_ABSENT)
        draw_boss(&game->guardian.boss, &guardian_plan(game)->boss, scene);
}
