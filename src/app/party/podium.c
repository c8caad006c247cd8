/* The end of a party: the guests take their places from the last to the first, under fireworks. */
#include "app/party/look.h"
#include "engine/draw/paint.h"
#include "engine/kit/fireworks.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"

enum {
    TURN_TICKS = 45, /* From one place to the next. */
    DROP_TICKS = 28,
    HOP_TICKS = 50,
    CONFETTI = 56,
    SECOND_BATTERY_TICKS = 51, /* Its rockets go up between those of the first. */
    FIREWORKS_TICKS = 40 * TICKS_PER_SECOND,
    UNATTENDED_TICKS = 12 * TICKS_PER_SECOND,
    BLOCK_MOST_WIDTH = FIXED(176),
    BLOCK_LEAST_HEIGHT = FIXED(134),
    BLOCK_RISE = FIXED(26),
    CAP_HEIGHT = FIXED(14),
    BUTTON_HEIGHT = FIXED(42),
};

enum { PODIUM_AGAIN, PODIUM_LOBBY, PODIUM_MENU, PODIUM_ROWS };

typedef struct Podium {
    int32_t age; /* It stops when the fireworks do. */
} Podium;

/* Returns the age at which a place is filled. The winner keeps everyone waiting. */
static int32_t turn_of(const Cup *cup, int32_t place) {
    return (cup->seats - place + 1 + (place == 1)) * TURN_TICKS - TURN_TICKS / 2;
}

/* Counts from the winner's arrival, and is below 0 until then. */
static int32_t glory_of(const Podium *podium, const Cup *cup) {
    return podium->age - turn_of(cup, 1);
}

static Box buttons_place(const Canvas *canvas) {
    Box rest = canvas->content;
    ui_take_bottom(&rest, canvas_hints_strip(canvas).h + FIXED(6));
    Box line = ui_take_bottom(&rest, BUTTON_HEIGHT);
    return box_around(box_centre(line), int_min(line.w, SEATS * BLOCK_MOST_WIDTH), line.h);
}

static void podium_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Podium *)state = (Podium){0};
    step->list->selected = PODIUM_AGAIN;
}

static void podium_lay_out(const void *state, const PageView *view, List *list) {
    static const ListRow ROWS[] = {
        {PODIUM_AGAIN, ROW_TILE, "Again", .icon = &app_icons_restart},
        {PODIUM_LOBBY, ROW_TILE, "Change players", .icon = &app_icons_party},
        {PODIUM_MENU, ROW_TILE, "Menu", .icon = &app_icons_home}};
    if (glory_of(state, &view->party->cup) < TURN_TICKS)
        return;
    for (int32_t i = 0; i < PODIUM_ROWS; i++) {
        ListRow row = ROWS[i];
        row.look = LOOK_BUTTON;
        row.place = ui_column(buttons_place(view->canvas), i, PODIUM_ROWS, FIXED(8));
        list_add(list, row);
    }
    page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    page_hint(view, list, NAV_ACCEPT, "OK");
    page_hint(view, list, NAV_LEAVE, "Menu");
}

static void celebrate(Podium *podium, PageStep *step) {
    const Cup *cup = &step->party->cup;
    int32_t glory = glory_of(podium, cup);
    party_play_music(step, glory < 0 ? 0 : INTENSITY_MAX);
    if (glory >= FIREWORKS_TICKS)
        return;
    for (int32_t seat = 0; seat < cup->seats; seat++)
        if (podium->age == turn_of(cup, cup_place(cup, seat)))
            cues_add(step->cues, glory == 0 ? &STOCK.win : &STOCK.thud);
    if (glory >= 0)
        fireworks_sound(step->cues, glory);
    podium->age++;
}

static void podium_step(void *state, PageStep *step) {
    celebrate(state, step);
    if (step->list->count == 0)
        return;
    int32_t row = step->nav->pressed & NAV_LEAVE ? PODIUM_MENU : page_step_list(step).id;
    if (row == PODIUM_AGAIN || (party_runs_itself(step) && step->ticks > UNATTENDED_TICKS))
        party_go_to_card(step, PARTY_BEGIN);
    else if (row == PODIUM_LOBBY)
        page_go(step, &party_page, &STOCK.menu_accept);
    else if (row == PODIUM_MENU)
        page_go(step, &menu_page, &STOCK.menu_back);
}

/* The winner stands second from the left, between the next two. */
static Box block_place(const PageView *view, int32_t rank, int32_t place) {
    const Cup *cup = &view->party->cup;
    Box floor = buttons_place(view->canvas);
    Fixed width = int_min(floor.w / cup->seats, BLOCK_MOST_WIDTH);
    Fixed rise = canvas_is_wide(view->canvas) ? BLOCK_RISE : 2 * BLOCK_RISE;
    Fixed height = BLOCK_LEAST_HEIGHT + (SEATS - place) * rise;
    int32_t column = rank < 2 ? 1 - rank : rank;
    return box(box_centre(floor).x + (2 * column - cup->seats) * width / 2,
               floor.y - UI_PADDING - height, width, height);
}

static void draw_block(Scene *scene, Box block, int32_t place) {
    Color metal = party_place_ink(place);
    scene_push_still(scene);
    if (place == 1 && !scene_high_contrast(scene)) {
        Box air = box(block.x, scene_screen(scene).y, block.w, block.y - scene_screen(scene).y);
        const Vec beam[] = {{air.x + air.w * 2 / 5, air.y},
                            {air.x + air.w * 3 / 5, air.y},
                            {air.x + air.w, block.y},
                            {air.x, block.y}};
        scene_polygon(scene, beam, COUNT_OF(beam),
                      color_light(scene_vertical(scene, air, RGB(0x181008), RGB(0x6a5428))));
    }
    Box face = box(block.x + FIXED(5), block.y, block.w - FIXED(10), block.h);
    scene_shadow(scene, box(block.x, block.y + block.h - FIXED(6), block.w, FIXED(12)), FIXED(6),
                 FIXED(8), color_clear(RGB(0x05030f), FIXED_ONE / 2));
    scene_rect(scene, face, scene_vertical(scene, face, RGB(0x3a2c80), RGB(0x171240)));
    scene_rect(scene, ui_take_right(&face, FIXED(10)), color_clear(KIT_DARK, FIXED_ONE / 2));
    scene_rect(scene,
               box(block.x + FIXED(2), block.y + block.h - FIXED(5), block.w - FIXED(4), FIXED(5)),
               color_dim(metal, FIXED_ONE / 3));
    Box cap = box(block.x + FIXED(1), block.y, block.w - FIXED(2), CAP_HEIGHT);
    scene_round_rect(scene, cap, FIXED(4),
                     scene_vertical(scene, cap, color_bright(metal, FIXED_ONE / 2),
                                    color_dim(metal, FIXED_ONE / 4)));
    scene_pop(scene);
}

static void draw_record(const Party *party, int32_t seat, Scene *scene, Box face) {
    const Cup *cup = &party->cup;
    int32_t place = cup_place(cup, seat), wins = cup_wins(cup, seat);
    char chars[40];
    ui_label(scene, ui_take_bottom(&face, FIXED(20)), ui_plain(12, UI_SOFT, ALIGN_CENTRE),
             text_format(chars, sizeof chars, wins == 1 ? "%d win" : "%d wins", wins));
    int32_t total = cup_total(cup, seat);
    ui_label(scene, ui_take_bottom(&face, FIXED(24)), ui_bold(UI_LARGE, INK_YELLOW, ALIGN_CENTRE),
             text_format(chars, sizeof chars, total == 1 ? "%d point" : "%d points", total));
    party_draw_name(scene, party, seat, ui_take_bottom(&face, FIXED(30)), ALIGN_CENTRE);
    TextStyle style = ui_heavy(UI_HEADING, party_place_ink(place), ALIGN_CENTRE);
    style.size = int_min(face.h * 2 / 3, FIXED(50 - 7 * place));
    ui_title(scene, face, style, party_ordinal(place));
}

static void draw_finisher(const Podium *podium, const Party *party, int32_t seat, Scene *scene,
                          Box block) {
    const Cup *cup = &party->cup;
    int32_t place = cup_place(cup, seat), age = podium->age - turn_of(cup, place);
    if (age < 0)
        return;
    Fixed lift = fixed_lerp(FIXED(70), 0, ease_bounce(FIXED_RATIO(age, DROP_TICKS)));
    if (place == 1 && age >= HOP_TICKS && age < FIREWORKS_TICKS)
        lift = fixed_mul(FIXED(14), ease_pulse(FIXED_RATIO(age % HOP_TICKS, HOP_TICKS / 2)));
    Mood mood = glory_of(podium, cup) < 0 ? MOOD_CALM : place == cup->seats ? MOOD_GLUM : MOOD_GLAD;
    party_draw_guest(
        scene, (Guest){seat, mood, party_is_bot(party, seat), place == 1},
        vec(box_centre(block).x, block.y + FIXED(2) - (scene_reduced_effects(scene) ? 0 : lift)),
        FIXED(place == 1 ? 196 : 156));
    ui_take_top(&block, CAP_HEIGHT / 2);
    draw_record(party, seat, scene, box_inset(block, FIXED(12)));
}

/* Each scrap falls over and over, at its own pace, in a lane of its own. */
static void draw_confetti(Scene *scene, Box air, int32_t ticks) {
    Random rng;
    random_seed(&rng, 1);
    for (int32_t scrap = 0; scrap < CONFETTI && !scene_reduced_effects(scene); scrap++) {
        int32_t fall_ticks = random_range(&rng, 200, 320);
        int32_t age = ticks - random_range(&rng, 0, fall_ticks);
        if (age < 0)
            continue;
        Angle spin = (Angle)(age * DEGREES(5) + scrap * DEGREES(77));
        Vec at = vec(air.x + air.w / CONFETTI * scrap + vec_polar(spin, FIXED(8)).x,
                     air.y + int_scale(air.h, age % fall_ticks, fall_ticks));
        Vec half = vec_polar(spin, FIXED(3));
        scene_line(scene, vec_sub(at, half), vec_add(at, half), FIXED(4), seat_ink(scrap % SEATS));
    }
}

static void draw_verdict(const Podium *podium, const PageView *view, int32_t first, Scene *scene) {
    const Cup *cup = &view->party->cup;
    Box rest = view->canvas->content;
    char chars[80];
    Text text = TEXT_IN(chars);
    int32_t winners = 0;
    for (int32_t seat = 0; seat < cup->seats; seat++)
        if (cup_place(cup, seat) == 1)
            text_add(&text, "%s%s", winners++ ? " & " : "", party_name(view->party, seat));
    text_add(&text, winners == 1 ? " wins the party!" : " share the party!");
    ui_take_top(&rest, canvas_is_wide(view->canvas) ? 0 : FIXED(110));
    Box line = ui_take_top(&rest, FIXED(64));
    if (glory_of(podium, cup) < 0)
        ui_title(scene, line, ui_heavy(28, INK_WHITE, ALIGN_CENTRE), "And the winner is…");
    else
        ui_title(scene, line,
                 ui_heavy(36, winners == 1 ? seat_ink(first) : INK_YELLOW, ALIGN_CENTRE), chars);
}

static void podium_draw(const void *state, const PageView *view, Scene *scene) {
    const Podium *podium = state;
    const Cup *cup = &view->party->cup;
    int32_t order[SEATS], glory = glory_of(podium, cup);
    cup_order(cup, order);
    party_draw_fair(scene, true);
    for (int32_t rank = 0; rank < cup->seats; rank++)
        draw_block(scene, block_place(view, rank, cup_place(cup, order[rank])),
                   cup_place(cup, order[rank]));
    if (glory >= 0 && glory < FIREWORKS_TICKS) {
        Box top = block_place(view, 0, 1);
        Box sky = box(0, 0, view->canvas->size.x, FIXED(440));
        fireworks_draw(scene, sky, glory, seat_ink(order[0]));
        if (glory >= SECOND_BATTERY_TICKS)
            fireworks_draw(scene, box_around(box_centre(sky), sky.w / 3 * 2, FIXED(560)),
                           glory - SECOND_BATTERY_TICKS, INK_YELLOW);
        draw_confetti(scene, box(top.x - top.w, 0, 3 * top.w, top.y + BLOCK_RISE), glory);
    }
    for (int32_t rank = 0; rank < cup->seats; rank++)
        draw_finisher(podium, view->party, order[rank], scene,
                      block_place(view, rank, cup_place(cup, order[rank])));
    draw_verdict(podium, view, order[0], scene);
    list_draw(view->list, UI_ACCENT, scene);
}

const Page party_podium_page = {.name = "party-podium",
                                .uses = USES_PARTY | USES_PROFILE,
                                .seats = SEATS_AS_JOINED,
                                .own_backdrop = true,
                                .state_size = sizeof(Podium),
                                .open = podium_open,
                                .lay_out = podium_lay_out,
                                .step = podium_step,
                                .draw = podium_draw};
