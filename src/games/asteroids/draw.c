/* The picture, from back to front: the place, the actors, effects and notices. */
#include "games/asteroids/draw.h"
#include "art/asteroids.h"
#include "engine/draw/group.h"
#include "engine/kit/banner.h"

enum { WARNING_TICKS = 110 };
enum { CORNER_LENGTH = FIXED(22), CORNER_WIDTH = FIXED(2), GIFT_RADIUS = FIXED(14) };

static const struct {
    const char *name;
    const Picture *picture;
    Color ink;
} PLACE_LOOKS[PLACES] = {
    {"Halo Reach", &asteroids_halo_reach, RGB(0xffc08a)},
    {"Breakers' Yard", &asteroids_breakers_yard, RGB(0x7ce8bc)},
    {"Ember Forge", &asteroids_ember_forge, RGB(0xff9858)},
    {"Glacier Tail", &asteroids_glacier_tail, RGB(0x90dcff)},
    {"Lodestar", &asteroids_lodestar, RGB(0xe0a0ff)},
    {"The Maw", &asteroids_the_maw, RGB(0xffd890)},
};

static Fixed across_seam(Fixed at, Fixed reach, Fixed size) {
    return at < reach ? size : at > size - reach ? -size : 0;
}

Images asteroids_images(const Asteroids *game, Vec at, Fixed reach) {
    Vec shift =
        vec(across_seam(at.x, reach, game->field.x), across_seam(at.y, reach, game->field.y));
    Images images = {{at}, 1};
    if (shift.x)
        images.at[images.count++] = vec(at.x + shift.x, at.y);
    if (shift.y)
        images.at[images.count++] = vec(at.x, at.y + shift.y);
    if (shift.x && shift.y)
        images.at[images.count++] = vec_add(at, shift);
    return images;
}

/* The next wave shows from the pause before it, so that its backdrop is wiped in outside play. */
static int32_t wave_shown(const Asteroids *game) {
    return game->wave + (game->ready_ticks == 0 && asteroids_wave_is_due(game));
}

static int32_t place_shown(const Asteroids *game) {
    if (game->voyage.leg == LEG_HOME)
        return 0;
    if (game->mode == MODE_VOYAGE) /* The next sector shows behind the refit. */
        return game->voyage.sector + (game->voyage.leg == LEG_REFIT);
    return (wave_shown(game) - 1) % PLACES;
}

/* The sky goes on beyond the field, in shade, so that it is clear where things wrap. */
static void shade_surroundings(Scene *scene, Vec field) {
    Color shade = color_clear(EDGE_COLOR, FIXED_RATIO(9, 20));
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, box(screen.x, screen.y, screen.w, -screen.y), shade);
    scene_rect(scene, box(screen.x, field.y, screen.w, screen.y + screen.h - field.y), shade);
    scene_rect(scene, box(screen.x, 0, -screen.x, field.y), shade);
    scene_rect(scene, box(field.x, 0, screen.x + screen.w - field.x, field.y), shade);
    scene_pop(scene);
}

static void draw_border(Scene *scene, Vec field, Color ink) {
    scene_push_still(scene);
    scene_frame(scene, box(0, 0, field.x, field.y), 0, FIXED(2), color_clear(ink, FIXED_ONE / 2));
    for (int corner = 0; corner < 4; corner++) {
        Vec at = vec(corner % 2 * field.x, corner / 2 * field.y);
        scene_rect(scene, box_around(at, 2 * CORNER_LENGTH, 2 * CORNER_WIDTH), ink);
        scene_rect(scene, box_around(at, 2 * CORNER_WIDTH, 2 * CORNER_LENGTH), ink);
    }
    scene_pop(scene);
}

static void draw_notices(const Asteroids *game, Scene *scene) {
    Banner banner = {.at = vec(game->field.x / 2, game->field.y / 4),
                     .field_width = game->field.y / 3 * 4,
                     .ink = PLACE_LOOKS[place_shown(game)].ink};
    int32_t waiting = asteroids_ships_in(game, SHIP_WAITING);
    const Boss *boss = &game->guardian.boss;
    char words[24];
    if (asteroids_ticks_left(game) == 0) {
        banner.headline = "TIME";
        banner_show(scene, banner, game->ending_ticks);
    } else if (game->mode == MODE_VOYAGE && game->ready_ticks > 0) {
        banner.kicker = text_format(words, sizeof words, "SECTOR %d", game->voyage.sector + 1);
        banner.headline = PLACE_LOOKS[place_shown(game)].name;
        banner.detail = ASTEROIDS_SECTORS[game->voyage.sector].advice;
        banner_show(scene, banner, game->opening_ticks - game->ready_ticks);
    } else if (boss->stage == BOSS_ARRIVING && boss->ticks < WARNING_TICKS) {
        banner_show(scene,
                    (Banner){vec_scale(game->field, FIXED_ONE / 2), game->field.x, INK_RED,
                             guardian_plan(game)->boss.name, "WARNING", .warning = true},
                    boss->ticks);
    } else if (game->guardian.wreck_ticks > 0) {
        asteroids_draw_bounty(game, scene, banner);
    } else if (asteroids_wave_is_due(game)) {
        banner.headline = text_format(words, sizeof words, "WAVE %d", wave_shown(game));
        banner.detail = PLACE_LOOKS[place_shown(game)].name;
        banner_show(scene, banner,
                    game->ready_ticks > 0 ? OPENING_TICKS - game->ready_ticks : game->clear_ticks);
    } else if (game->lives == 1 && waiting > 0 &&
               waiting + asteroids_ships_in(game, SHIP_OUT) == game->seats) {
        banner_draw(scene, banner.at, banner.field_width, HOSTILE_COLOR, "LAST SHIP", NULL);
    }
}

static void draw_frame(const Asteroids *game, Scene *scene, Vec shown) {
    if (!scene_group_begin(scene, FACTS(place_shown(game), game->field)))
        return;
    scene_push(scene, box(0, 0, shown.x, shown.y), box(0, 0, game->field.x, game->field.y));
    shade_surroundings(scene, game->field);
    draw_border(scene, game->field, PLACE_LOOKS[place_shown(game)].ink);
    scene_pop(scene);
    if (game->mode == MODE_VOYAGE)
        asteroids_draw_dashboard(game, scene);
    scene_group_end(scene);
}

static void draw_play(const Asteroids *game, Scene *scene) {
    scars_draw(&game->scars, scene);
    if (ASTEROIDS_SECTORS[game->voyage.sector].tide && !scene_reduced_effects(scene))
        asteroids_draw_pull(scene, vec_scale(game->field, FIXED_ONE / 2), 0, game->play_ticks / 3,
                            color_clear(PLACE_LOOKS[place_shown(game)].ink, FIXED_RATIO(3, 4)));
    asteroids_draw_rocks(game, scene, false);
    asteroids_draw_guardian(game, scene);
    effects_draw(&game->effects, scene); /* Beneath the shots, so that no smoke hides one. */
    asteroids_draw_rocks(game, scene, true);
    asteroids_draw_wreck(game, scene);
    drops_draw(&game->drops, ASTEROIDS_GIFTS, scene, GIFT_RADIUS);
    asteroids_draw_enemies(game, scene);
    asteroids_draw_ships(game, scene);
    if (game->party)
        round_draw(&game->round, game->party_scores, scene, game->field,
                   asteroids_game.party_rounds[0].goal);
    else
        draw_notices(game, scene);
}

void asteroids_draw(const void *state, Scene *scene) {
    const Asteroids *game = state;
    Vec shown = game_field(&asteroids_game, (int32_t)game->mode);
    scene_backdrop(scene, PLACE_LOOKS[place_shown(game)].picture);
    if (game->voyage.leg == LEG_REFIT) {
        Stall stall = asteroids_refit_stall(game);
        offers_draw(&game->voyage.offers, &stall, scene);
    } else if (game->voyage.leg == LEG_HOME) {
        asteroids_draw_convoy(scene, game->voyage.home_ticks);
        ending_draw(asteroids_ending(game), game->voyage.home_ticks, scene, shown);
    } else {
        shown.y -= game->mode == MODE_VOYAGE ? DASHBOARD_HEIGHT : 0;
        draw_frame(game, scene, shown);
        if (game->mode == MODE_VOYAGE)
            asteroids_draw_gauges(game, scene);
        scene_push(scene, box(0, 0, shown.x, shown.y), box(0, 0, game->field.x, game->field.y));
        draw_play(game, scene);
        scene_pop(scene);
    }
}
