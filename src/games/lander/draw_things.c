/* Pads, and all that a craft comes for. */
#include "art/lander.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/lander/draw.h"

typedef struct DeckLook {
    DeckKind kind;
    Fixed half_width;
    Color ink;
    int32_t flag; /* Whose, from 1. */
} DeckLook;

static void stand_picture(Scene *scene, const Picture *picture, Vec foot, Fixed size, Color ink) {
    scene_picture(scene, picture, (Placing){vec(foot.x, foot.y - size * 48 / 100), size},
                  (Tint){.ink = ink});
}

/* It moves, so it has flat colours and no glow. */
static void draw_ferry(Scene *scene, const DeckLook *deck) {
    Fixed half = deck->half_width;
    const Vec hull[] = {
        {-half, 0}, {half, 0}, {half - FIXED(8), FIXED(10)}, {FIXED(8) - half, FIXED(10)}};
    for (int32_t side = -1; side <= 1; side += 2)
        scene_ellipse(scene, vec(side * (half - FIXED(16)), FIXED(11)), vec(FIXED(6), FIXED(4)), 0,
                      INK_CYAN);
    scene_outline(scene, hull, COUNT_OF(hull), FIXED(2), KIT_DARK);
    scene_polygon(scene, hull, COUNT_OF(hull), RGB(0x68709c));
    scene_rect(scene, box(-half, 0, 2 * half, FIXED(4)), color_bright(deck->ink, FIXED_ONE / 3));
}

static void deck_sprite(Scene *scene, const void *look) {
    const DeckLook *deck = look;
    Vec end = vec(deck->half_width - FIXED(8), 0);
    if (deck->kind == DECK_HOME)
        stand_picture(scene, &lander_thing_base, vec(FIXED(24) - deck->half_width, 0), FIXED(54),
                      0);
    if (deck->kind == DECK_BEACON) {
        stand_picture(scene, &lander_thing_beacon, end, FIXED(44), deck->ink);
        scene_glow(scene, vec(end.x, FIXED(-33)), FIXED(deck->ink == INK_GREEN ? 26 : 12),
                   deck->ink);
    }
    if (deck->kind == DECK_FUEL)
        stand_picture(scene, &lander_thing_pump, end, FIXED(34), 0);
    if (deck->kind == DECK_MOVING)
        draw_ferry(scene, deck);
    else
        lander_draw_deck(scene, vec(0, 0), deck->half_width, FIXED_ONE, deck->ink);
    if (deck->flag)
        seat_badge_draw(scene, deck->flag - 1, vec(0, FIXED(12)), FIXED(8));
    if (deck->kind == DECK_HOME) {
        scene_round_rect(scene, box(FIXED(-28), FIXED(7), FIXED(56), FIXED(15)), FIXED(4),
                         KIT_DARK);
        scene_text(scene, vec(0, FIXED(15)),
                   (TextStyle){FIXED(8), deck->ink, ALIGN_CENTRE, true, FIXED(2)}, "HOME");
    }
}

static void prize_sprite(Scene *scene, const void *prize) {
    scene_round_rect(scene, box_around(vec(0, 0), FIXED(50), FIXED(20)), FIXED(5), KIT_DARK);
    scene_textf(scene, vec(0, 0), (TextStyle){FIXED(13), INK_YELLOW, ALIGN_CENTRE, .heavy = true},
                "%d", *(const int32_t *)prize);
}

static void call_sprite(Scene *scene, const void *ink) {
    const Vec arrow[] = {{FIXED(-7), FIXED(4)}, {FIXED(7), FIXED(4)}, {0, FIXED(13)}};
    scene_outline(scene, arrow, 3, FIXED(3), KIT_DARK);
    scene_polygon(scene, arrow, 3, *(const Color *)ink);
}

/* An arrow over what is still to be done. */
static void draw_call(const Sortie *sortie, Scene *scene, Vec over, Color ink) {
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++)
        if (ship_is_out(ship) && vec_within(vec_sub(ship->at, over), FIXED(64)))
            return;
    Fixed bob =
        scene_reduced_effects(scene) || sortie->racing ? 0 : FIXED(sortie->ticks / 30 % 2 * 3);
    scene_sprite(scene, vec(over.x, over.y - FIXED(44) + bob), vec(FIXED(12), FIXED(18)),
                 call_sprite, &ink, sizeof ink);
}

static Color deck_ink(const Deck *deck) {
    if (deck->prize || deck->kind == DECK_FUEL || (deck->kind == DECK_BEACON && !deck->lit))
        return INK_YELLOW;
    return deck->kind == DECK_HOME || deck->kind == DECK_BEACON ? INK_GREEN : RGB(0xb0b8e0);
}

void lander_draw_decks(const Sortie *sortie, Scene *scene) {
    bool homeward = !sortie->racing && lander_errands_left(sortie) == 0;
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++)
        homeward |= ship->crate != NOBODY || ship->crew == CABIN_SEATS;
    for (const Deck *deck = sortie->decks; deck < sortie->decks + sortie->deck_count; deck++) {
        DeckLook look = {deck->kind, deck->half_width, deck_ink(deck),
                         sortie->racing && !deck->speed ? deck->lit : 0};
        if (!deck->speed)
            scene_push_still(scene);
        scene_sprite(scene, deck->at, vec(deck->half_width + FIXED(20), FIXED(62)), deck_sprite,
                     &look, sizeof look);
        if (deck->prize && !deck->speed && !scene_high_contrast(scene)) {
            Box beam = box(deck->at.x - deck->half_width, deck->at.y - FIXED(56),
                           2 * deck->half_width, FIXED(56));
            scene_rect(scene, beam,
                       scene_vertical(scene, beam, color_clear(RGB(0xffd440), FIXED_ONE),
                                      color_clear(RGB(0xffd440), FIXED_ONE / 2)));
        }
        if (!deck->speed)
            scene_pop(scene);
        if (deck->prize || (deck->kind == DECK_BEACON && !deck->lit) ||
            (deck->kind == DECK_HOME && homeward))
            draw_call(sortie, scene, deck->at, deck_ink(deck));
        if (deck->prize) /* Below the pad, clear of whoever comes down on it. */
            scene_sprite(scene, vec(deck->at.x, deck->at.y + FIXED(19)), vec(FIXED(26), FIXED(11)),
                         prize_sprite, &deck->prize, sizeof deck->prize);
        if (sortie_site(sortie)->wind && !deck->speed &&
            (deck->kind == DECK_HOME || deck->kind == DECK_BEACON))
            lander_draw_windsock(
                scene,
                vec(deck->at.x + (deck->kind == DECK_HOME ? 1 : -1) * (deck->half_width - FIXED(3)),
                    deck->at.y - FIXED(30)),
                sortie->wind * 90);
    }
}

static void draw_crew(const Sortie *sortie, const Thing *crew, Scene *scene) {
    if (crew->seat != NOBODY && !crew->done)
        return;
    bool strides = sortie->ticks / (crew->velocity.x ? 10 : 24) % 2 && !crew->done;
    stand_picture(scene, strides ? &lander_thing_crew_stride : &lander_thing_crew, crew->at,
                  FIXED(21), 0);
    if (!crew->done && !crew->velocity.x)
        draw_call(sortie, scene, vec(crew->at.x, crew->at.y + FIXED(5)), INK_YELLOW);
}

static void draw_crate(const Sortie *sortie, const Thing *crate, Scene *scene) {
    static const Picture *const PICTURES[] = {&lander_thing_crate, &lander_thing_heavy,
                                              &lander_thing_fragile};
    bool towed = false, guarded = lander_is_guarded(sortie);
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        towed |= sortie->ships[seat].crate == crate - sortie->things;
    scene_picture(scene, PICTURES[crate->kind - THING_CRATE], (Placing){crate->at, FIXED(30)},
                  UNTINTED);
    if (guarded)
        scene_ring(scene, crate->at, FIXED(22), FIXED(2), HOSTILE_COLOR);
    else if (!towed)
        draw_call(sortie, scene, vec(crate->at.x, crate->at.y + FIXED(12)), INK_YELLOW);
}

void lander_draw_things(const Sortie *sortie, Scene *scene) {
    for (const Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count;
         thing++) {
        if (thing->kind >= THING_TURRET && lander_is_errand(sortie, thing))
            draw_call(sortie, scene, vec(thing->at.x, thing->at.y + FIXED(8)), INK_YELLOW);
        if (thing->kind == THING_CREW)
            draw_crew(sortie, thing, scene);
        else if (thing->kind >= THING_TURRET)
            lander_draw_danger(sortie, thing, scene);
        else if (thing->done || thing->kind == THING_NONE)
            continue;
        else if (thing_is_crate(thing))
            draw_crate(sortie, thing, scene);
        else
            scene_picture(
                scene, thing->kind == THING_CAN ? &lander_thing_can : &lander_thing_crystal,
                (Placing){thing->at, FIXED(thing->kind == THING_CAN ? 26 : 36)}, UNTINTED);
    }
}
