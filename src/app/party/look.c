#include "app/party/look.h"

#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum { PANEL_RADIUS = FIXED(12), BEAD_PITCH = FIXED(26) };

static const Picture *const HEADS[SEATS] = {&app_guests_bolt, &app_guests_sun, &app_guests_clover,
                                            &app_guests_moon};

void party_draw_fair(Scene *scene, bool with_bunting) {
    scene_backdrop(scene, &app_fair_sky);
    scene_backdrop(scene, &app_fair_rides);
    scene_backdrop(scene, &app_fair_tents);
    scene_backdrop(scene, &app_fair_stage);
    if (with_bunting)
        scene_backdrop(scene, &app_fair_bunting);
}

static Placing standing_on(Vec feet, Fixed height) {
    return (Placing){vec(feet.x, feet.y - height * 12 / 25), height * 4 / 5};
}

void party_draw_guest(Scene *scene, Guest guest, Vec feet, Fixed height) {
    static const Picture *const FACES[] = {&app_guests_calm, &app_guests_glad, &app_guests_glum};
    static const Picture *const VISORS[] = {&app_guests_bot_calm, &app_guests_bot_glad,
                                            &app_guests_bot_glum};
    const Picture *parts[] = {guest.mood == MOOD_GLAD ? &app_guests_cheer : &app_guests_rest,
                              &app_guests_body, HEADS[guest.seat],
                              (guest.bot ? VISORS : FACES)[guest.mood], &app_guests_crown};
    for (int32_t part = 0; part < COUNT_OF(parts) - !guest.crowned; part++)
        scene_picture(scene, parts[part], standing_on(feet, height),
                      (Tint){.ink = seat_ink(guest.seat)});
}

void party_draw_vacancy(Scene *scene, int32_t seat, Vec feet, Fixed height) {
    const Picture *parts[] = {&app_guests_rest, &app_guests_body, HEADS[seat]};
    for (int32_t part = 0; part < COUNT_OF(parts); part++)
        scene_picture(scene, parts[part], standing_on(feet, height),
                      (Tint){.color = RGB(0x34306c), .amount = FIXED_ONE});
}

void party_draw_seat_panel(Scene *scene, int32_t seat, Box area) {
    Color ink = seat_ink(seat);
    ui_panel(scene, area);
    scene_push_still(scene);
    if (!scene_high_contrast(scene))
        scene_round_rect(scene, area, PANEL_RADIUS,
                         scene_vertical(scene, area, color_clear(ink, FIXED_RATIO(7, 10)),
                                        color_clear(ink, FIXED_ONE)));
    scene_frame(scene, area, PANEL_RADIUS, FIXED(2), color_dim(ink, FIXED_ONE / 4));
    scene_pop(scene);
}

void party_draw_name(Scene *scene, const Party *party, int32_t seat, Box line, Align align) {
    const char *name = party_name(party, seat);
    Fixed radius = line.h * 2 / 5, indent = 2 * radius + FIXED(8);
    TextStyle style = {line.h / 2, INK_WHITE, ALIGN_LEFT, .spacing = FIXED_ONE / 2, .heavy = true};
    style = lettering_fit(style, name, line.w - indent);
    Fixed x = line.x + (line.w - indent - scene_text_width(style, name)) / 2 * (int32_t)align;
    seat_badge_draw(scene, seat, vec(x + radius, ui_middle(line)), radius);
    scene_text(scene, vec(x + indent, ui_middle(line)), style, name);
}

void party_draw_prompt(Scene *scene, Box line, Label key, const char *words, bool lit) {
    TextStyle style = ui_bold(UI_SMALL, lit ? INK_YELLOW : UI_SOFT, ALIGN_LEFT);
    Fixed key_room = key.text[0] ? ui_key_width(key.text) + FIXED(6) : 0;
    Vec at =
        vec(box_centre(line).x - (key_room + scene_text_width(style, words)) / 2, ui_middle(line));
    if (key.text[0])
        ui_key(scene, at, key.text, lit);
    scene_text(scene, vec(at.x + key_room, at.y), style, words);
}

static void draw_bead(Scene *scene, const Cup *cup, int32_t round, Vec at, Fixed radius) {
    int32_t winner = round < cup->played ? cup_round_winner(cup, round) : -1;
    if (winner >= 0) {
        seat_badge_draw(scene, winner, at, radius);
    } else if (round < cup->played) {
        scene_disc(scene, at, radius, INK_MUTED);
        scene_text(scene, at, ui_bold(UI_SMALL, INK_BACKGROUND, ALIGN_CENTRE), "=");
    } else if (cup_counts_double(cup, round)) {
        scene_disc(scene, at, radius, round == cup->played ? UI_CHOSEN : INK_MUTED);
        ui_label(scene, box_around(at, radius * 8 / 5, radius),
                 ui_bold(10, INK_BACKGROUND, ALIGN_CENTRE), GLYPH_TIMES "2");
    } else if (round == cup->played) {
        scene_ring(scene, at, radius, FIXED(2), UI_CHOSEN);
        scene_disc(scene, at, radius / 2, UI_CHOSEN);
    } else {
        scene_disc(scene, at, radius / 2, color_dim(INK_MUTED, FIXED_ONE / 4));
    }
}

void party_draw_heading(Scene *scene, const Cup *cup, Box line, const char *title) {
    Fixed pitch = int_min(BEAD_PITCH, line.w / 2 / cup->rounds);
    Box strip = ui_take_right(&line, pitch * cup->rounds + UI_PADDING);
    strip = box_around(box_centre(strip), strip.w, FIXED(34));
    line.w -= UI_GAP;
    ui_title(scene, line, ui_heavy(UI_HEADING, INK_YELLOW, ALIGN_LEFT), title);
    ui_panel(scene, strip);
    ui_take_left(&strip, UI_PADDING / 2);
    for (int32_t round = 0; round < cup->rounds; round++)
        draw_bead(scene, cup, round, box_centre(ui_take_left(&strip, pitch)), pitch * 11 / 26);
}

Box party_seat_place(const Canvas *canvas, Box area, int32_t seat, int32_t count) {
    int32_t across = canvas_is_wide(canvas) ? SEATS : 2;
    Box place = ui_column(area, seat % across, across, UI_GAP);
    int32_t in_row = int_min(across, count - seat / across * across);
    place.x += (across - in_row) * (place.w + UI_GAP) / 2;
    if (across < SEATS) {
        place.h = (area.h - UI_GAP) / 2;
        place.y += seat / across * (place.h + UI_GAP);
    }
    return place;
}

const char *party_ordinal(int32_t place) {
    static const char *const ORDINALS[SEATS] = {"1st", "2nd", "3rd", "4th"};
    return ORDINALS[place - 1];
}

Color party_place_ink(int32_t place) {
    static const Metal METALS[] = {METAL_GOLD, METAL_SILVER, METAL_BRONZE};
    return place <= COUNT_OF(METALS) ? ui_metal_ink(METALS[place - 1]) : RGB(0x9a94d8);
}

void party_draw_place(Scene *scene, Vec centre, Fixed radius, int32_t place) {
    Color metal = party_place_ink(place);
    scene_disc(scene, vec(centre.x, centre.y + radius / 10), radius + radius / 20,
               color_dim(metal, FIXED_ONE / 2));
    scene_disc(scene, centre, radius, metal);
    scene_textf(scene, centre, (TextStyle){radius, INK_BACKGROUND, ALIGN_CENTRE, .heavy = true},
                "%d", place);
}
