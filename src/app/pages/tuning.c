/* The fine tuning behind a title card: the difficulty, and the game's own options. */
#include "app/pages/all.h"
#include "app/session.h"
#include "app/views/monitor.h"
#include "app/views/poster.h"
#include "engine/draw/paint.h"
#include "engine/showcase.h"

enum {
    LOGO_HEIGHT = FIXED(120),
    CARD_GAP = FIXED(8),
    CARD_HEAD = FIXED(34),
    CARD_MARGIN = FIXED(10),
    NOTE_HEIGHT = FIXED(42),
    CHIP_GAP = FIXED(6),
    MOST_CHIPS_ACROSS = 4,
    MOST_PICTURES_ACROSS = 6,
    KNOB_RADIUS = FIXED(13),
    SLIDER_VALUE_WIDTH = FIXED(84),
    MOST_LINE_HEIGHT = FIXED(180),
    TALL_PICTURE_CHIP = FIXED(72),
    TALL_CHIP = FIXED(84), /* From this height a chip has a picture and a second line. */
};

typedef struct Places {
    Box cards, monitor, logo;
} Places;

/* Locked choices show too, but not more bots than there are seats. */
static int32_t chip_count(const Session *session, int32_t pick) {
    const Game *game = session_game(session);
    return pick == PICK_BOTS ? pick_choice_count(game, &session->setup, pick)
                             : pick_all_choices(game, pick);
}

/* A long run of amounts, none of which can be locked, is a slider. */
static bool is_slider(const Session *session, int32_t pick) {
    int32_t count = chip_count(session, pick);
    if (pick < PICK_OPTION || count <= MOST_CHIPS_ACROSS)
        return false;
    const GameOption *option = &session_game(session)->options[pick - PICK_OPTION];
    const Choice *last = &option->choices[count - 1];
    return !option->unlocked && !last->medals && last->title[0] >= '0' && last->title[0] <= '9';
}

/* Its `picture` and `draw` are NULL for a choice that is only words. */
static KeyEntry picture_of(const Session *session, int32_t pick, int32_t choice) {
    if (pick < PICK_OPTION)
        return (KeyEntry){0};
    const GameOption *option = &session_game(session)->options[pick - PICK_OPTION];
    return (KeyEntry){.picture = option->choices[choice].picture,
                      .ink = option->choices[choice].ink,
                      .draw = option->draw,
                      .which = choice};
}

static bool has_pictures(const Session *session, int32_t pick) {
    KeyEntry first = picture_of(session, pick, 0);
    return first.picture || first.draw;
}

static int32_t chip_lines(const Session *session, int32_t pick) {
    int32_t across = has_pictures(session, pick) ? MOST_PICTURES_ACROSS : MOST_CHIPS_ACROSS;
    if (is_slider(session, pick))
        return 1;
    return int_max((chip_count(session, pick) + across - 1) / across, 1);
}

static bool has_long_line(const Session *session) {
    for (int32_t pick = PICK_OPTION; pick < PICK_COUNT; pick++)
        if (pick_choice_count(session_game(session), &session->setup, pick) > MOST_CHIPS_ACROSS &&
            has_pictures(session, pick))
            return true;
    return false;
}

static Places places_of(const PageView *view) {
    const Canvas *canvas = view->canvas;
    Places places = {canvas_body(canvas)};
    if (canvas_is_wide(canvas)) {
        /* On a 4:3 screen a long line of pictures needs the room more than the preview does. */
        Fixed most = has_long_line(view->session) ? places.cards.w * 2 / 5 : MONITOR_WIDTH;
        Box side = ui_take_right(&places.cards, int_min(MONITOR_WIDTH, most));
        places.cards.w -= UI_GAP;
        places.monitor = ui_take_top(&side, int_scale(MONITOR_HEIGHT, side.w, MONITOR_WIDTH));
        places.logo = box_around(box_centre(side), side.w, LOGO_HEIGHT);
    } else {
        Box side = ui_take_bottom(&places.cards, MONITOR_HEIGHT);
        places.cards.h -= UI_GAP;
        places.monitor = ui_take_right(&side, MONITOR_WIDTH);
        places.logo = box_inset(side, UI_GAP);
    }
    return places;
}

/* A line of pictures gets twice the height of one of words, and a lone one more, for its note. */
static int32_t card_shares(const Session *session, int32_t pick) {
    int32_t lines = chip_lines(session, pick);
    return has_pictures(session, pick) ? int_max(2 * lines, 3) : lines;
}

/* Pictures cannot say how the choices differ, so a card with room has its help beneath them. */
static const char *note_of(const Session *session, const ListRow *row) {
    Fixed room = row->place.h - CARD_HEAD - CARD_MARGIN - NOTE_HEIGHT;
    if (!has_pictures(session, row->id) ||
        room < (TALL_CHIP + FIXED(10)) * chip_lines(session, row->id))
        return NULL;
    return session_game(session)->options[row->id - PICK_OPTION].help;
}

static Box chip_place(const Session *session, const ListRow *row, int32_t choice) {
    int32_t lines = chip_lines(session, row->id);
    int32_t across = int_max((chip_count(session, row->id) + lines - 1) / lines, 1);
    Fixed foot = CARD_MARGIN + (note_of(session, row) ? NOTE_HEIGHT : 0);
    Fixed pitch = (row->place.h - CARD_HEAD - foot + CHIP_GAP) / lines;
    Box line = box(row->place.x + CARD_MARGIN, row->place.y + CARD_HEAD + choice / across * pitch,
                   row->place.w - 2 * CARD_MARGIN, pitch - CHIP_GAP);
    if (!is_slider(session, row->id))
        return ui_column(line, choice % across, across, CHIP_GAP);
    /* Every slider has the same ends, however many stops lie between. */
    Fixed step = (line.w - SLIDER_VALUE_WIDTH - 3 * KNOB_RADIUS) / int_max(across - 1, 1);
    return box_around(vec(line.x + 2 * KNOB_RADIUS + choice * step, ui_middle(line)), step, line.h);
}

static void place_cards(const Session *session, List *list, Box area) {
    Fixed frame = CARD_HEAD + CARD_MARGIN - CHIP_GAP;
    int32_t lines = 0;
    for (int32_t i = 0; i < list->count; i++)
        lines += card_shares(session, list->rows[i].id);
    Fixed room = area.h + CARD_GAP - list->count * (frame + CARD_GAP);
    Fixed pitch = room / int_max(lines, 1);
    for (int32_t i = 0; i < list->count; i++) {
        ListRow *row = &list->rows[i];
        row->place =
            ui_take_top(&area, frame + int_min(pitch * card_shares(session, row->id),
                                               MOST_LINE_HEIGHT * chip_lines(session, row->id)));
        ui_take_top(&area, CARD_GAP);
    }
}

static void tuning_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = 0;
}

static int32_t open_count(const Game *game, const Setup *setup, int32_t row) {
    int32_t count = 0;
    for (int32_t choice = 0; choice < pick_choice_count(game, setup, row); choice++)
        count += pick_is_open(game, setup, row, choice);
    return count;
}

/* Appends what would open the row's next choice, and returns whether one is locked. */
static bool describe_lock(const Game *game, const Setup *setup, int32_t row, Text *text) {
    int32_t count = pick_choice_count(game, setup, row), nearest = 0, fewest = 0;
    for (int32_t choice = 0; choice < count; choice++) {
        int32_t medals = pick_medals_short(game, setup, row, choice);
        if (medals > 0 && (fewest == 0 || medals < fewest)) {
            fewest = medals;
            nearest = choice;
        }
    }
    if (fewest > 0)
        text_add(text, "%d more %s %s.", fewest, fewest == 1 ? "medal unlocks" : "medals unlock",
                 pick_choice_title(game, row, nearest));
    else if (row >= PICK_OPTION && count < pick_all_choices(game, row))
        text_add(text, "Play on to open more.");
    return text->length > 0;
}

static void add_pick(const Game *game, const Setup *setup, int32_t pick, List *list) {
    ListRow row = {pick, open_count(game, setup, pick) > 1 ? ROW_CHOICE : ROW_FIXED,
                   pick_title(game, pick), .icon = &app_icons_sliders, .look = LOOK_OWN};
    if (pick == PICK_BOTS) {
        row.icon = &app_icons_bot;
        row.help = "The computer takes this many of the empty seats.";
    } else if (pick == PICK_DIFFICULTY) {
        row.help = "How hard the game is. Each difficulty has its own best scores.";
    } else if (pick >= PICK_OPTION) {
        row.help = game->options[pick - PICK_OPTION].help;
    }
    Text value = list_add(list, row);
    text_add(&value, "%s", pick_choice_title(game, pick, pick_in_setup(setup, pick)));
}

/* The selected row's help says what is locked, and leaves out what its card says already. */
static void finish_help(const Session *session, List *list) {
    ListRow *row = &list->rows[int_clamp(list->selected, 0, list->count - 1)];
    const char *help = note_of(session, row) ? NULL : row->help;
    char chars[sizeof list->help];
    Text lock = TEXT_IN(chars);
    if (row->id != PICK_BOTS &&
        describe_lock(session_game(session), &session->setup, row->id, &lock))
        row->help = text_format(list->help, sizeof list->help, "%s%s%s", help ? help : "",
                                help ? " " : "", chars);
}

static void tuning_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    const Game *game = session_game(view->session);
    for (int32_t pick = PICK_DIFFICULTY; pick < PICK_COUNT; pick++)
        if (pick_choice_count(game, &view->session->setup, pick) > 0)
            add_pick(game, &view->session->setup, pick, list);
    place_cards(view->session, list, places_of(view).cards);
    finish_help(view->session, list);
    page_hint_rows(view, list, NULL);
    page_hint(view, list, NAV_LEAVE, "Back");
}

static bool may_pick(const Session *session, int32_t pick, int32_t choice) {
    const Game *game = session_game(session);
    return choice < pick_choice_count(game, &session->setup, pick) &&
           pick_is_open(game, &session->setup, pick, choice);
}

static void click_card(PageStep *step, const ListRow *row) {
    for (int32_t choice = 0; choice < chip_count(step->session, row->id); choice++) {
        if (!box_contains(chip_place(step->session, row, choice), step->nav->cursor))
            continue;
        bool open = may_pick(step->session, row->id, choice);
        cues_add(step->cues, open ? &STOCK.menu_change : &STOCK.menu_refuse);
        if (open)
            session_pick(step->session, row->id, choice);
    }
}

static void tuning_step(void *state, PageStep *step) {
    (void)state;
    monitor_step(step);
    for (int32_t i = 0; step->nav->clicked && i < step->list->count; i++)
        if (box_contains(step->list->rows[i].place, step->nav->cursor)) {
            step->list->selected = i;
            click_card(step, &step->list->rows[i]);
            return;
        }
    ListEvent event = page_step_list(step);
    if (page_backs_out(step) || event.id == NO_ROW)
        return;
    if (list_selected_row(step->list)->kind == ROW_FIXED) {
        cues_add(step->cues, &STOCK.menu_refuse);
        return;
    }
    if (!event.change)
        cues_add(step->cues, &STOCK.menu_change);
    session_change_pick(step->session, event.id, event.change ? event.change : 1);
}

typedef struct Chip {
    int32_t pick, choice;
    bool picked, open, lit;
} Chip;

/* Stars count the difficulty and robots the bots. Any other choice has a lamp. */
static void draw_mark(Chip chip, Color ink, Scene *scene, Box area) {
    Vec at = box_centre(area);
    Fixed size = int_min(int_min(area.h, area.w / 3), FIXED(44));
    int32_t count = chip.pick == PICK_DIFFICULTY ? chip.choice + 1
                    : chip.pick == PICK_BOTS     ? chip.choice
                                                 : 0;
    for (int32_t i = 0; i < count; i++)
        ui_icon(scene, chip.pick == PICK_BOTS ? &app_icons_bot : &app_icons_star,
                vec(at.x + (2 * i + 1 - count) * size / 2, at.y), size * 9 / 10, ink);
    if (count > 0)
        return;
    if (!chip.open) {
        ui_icon(scene, &app_icons_lock, at, size, ink);
        return;
    }
    scene_ring(scene, at, size * 2 / 5, FIXED(3), ink);
    if (chip.picked)
        scene_disc(scene, at, size / 4, ink);
}

/* A medal and a number stay legible in the narrowest chip. */
static void draw_price(int32_t medals, Scene *scene, Box line) {
    char chars[8];
    Vec at = box_centre(line);
    ui_medal(scene, vec(at.x - FIXED(10), at.y), FIXED(20), METAL_GOLD);
    scene_text(scene, vec(at.x + FIXED(2), at.y), ui_bold(UI_BODY, INK_WHITE, ALIGN_LEFT),
               text_format(chars, sizeof chars, "%d", medals));
}

static void draw_state(const Session *session, Chip chip, Scene *scene, Box line) {
    const Game *game = session_game(session);
    const Setup *setup = &session->setup;
    bool listed = chip.choice < pick_choice_count(game, setup, chip.pick);
    const char *words = chip.picked ? "Picked" : listed ? "" : "Play on to open";
    if (chip.pick == PICK_DIFFICULTY)
        words = chip.choice == 0 ? "Forgiving" : chip.choice == 1 ? "Balanced" : "For experts";
    if (listed && pick_medals_short(game, setup, chip.pick, chip.choice) > 0)
        draw_price(game->options[chip.pick - PICK_OPTION].choices[chip.choice].medals, scene, line);
    else
        ui_label(scene, line, ui_plain(UI_SMALL, chip.lit ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
                 words);
}

/* What is locked shows, in shade, since it is the prize. */
static void draw_picture_chip(const Session *session, Chip chip, Scene *scene, Box place) {
    KeyEntry entry = picture_of(session, chip.pick, chip.choice);
    Color words = chip.lit ? INK_BACKGROUND : chip.open ? INK_WHITE : UI_SOFT;
    bool tall = place.h >= TALL_PICTURE_CHIP;
    Box rest = place, frame;
    if (tall) {
        frame = ui_take_top(&rest, place.h - FIXED(42));
        draw_state(session, chip, scene, ui_take_bottom(&rest, FIXED(18)));
    } else if (place.w < 2 * place.h) {
        frame = ui_take_top(&rest, place.h - FIXED(16));
    } else {
        frame = ui_take_left(&rest, int_min(place.h, place.w / 2));
        if (!chip.open)
            draw_state(session, chip, scene, ui_take_bottom(&rest, rest.h / 2));
    }
    scene_round_rect(scene, frame, FIXED(6),
                     scene_vertical(scene, frame, RGB(0x0c0a28), RGB(0x28225c)));
    showcase_key_picture(&entry, scene, box_inset(frame, FIXED(2)));
    if (!chip.open) {
        scene_round_rect(scene, frame, FIXED(6), color_clear(INK_BACKGROUND, FIXED_ONE / 2));
        ui_icon(scene, &app_icons_lock, vec(frame.x + frame.w - FIXED(13), frame.y + FIXED(13)),
                FIXED(18), INK_WHITE);
    }
    ui_label(scene, rest, ui_bold(tall ? UI_BODY : UI_SMALL, words, ALIGN_CENTRE),
             pick_choice_title(session_game(session), chip.pick, chip.choice));
}

static void draw_chip(const Session *session, Chip chip, Scene *scene, Box place) {
    const Game *game = session_game(session);
    Color words = chip.lit ? INK_BACKGROUND : chip.open ? INK_WHITE : INK_MUTED;
    Color mark = chip.lit ? INK_BACKGROUND : chip.picked ? game->ink : INK_MUTED;
    bool tall = place.h >= TALL_CHIP;
    if (chip.open)
        ui_plate(scene, place, chip.lit);
    else
        ui_well(scene, place);
    if (chip.picked && !chip.lit)
        scene_frame(scene, place, UI_RADIUS, FIXED(3), game->ink);
    place = box_inset(place, FIXED(5));
    if (has_pictures(session, chip.pick)) {
        draw_picture_chip(session, chip, scene, place);
        return;
    }
    if (tall) {
        place = box_around(box_centre(place), place.w, int_min(place.h, FIXED(112)));
        draw_state(session, chip, scene, ui_take_bottom(&place, FIXED(22)));
        draw_mark(chip, mark, scene, ui_take_top(&place, place.h * 3 / 5));
    } else if (chip.pick == PICK_DIFFICULTY && place.h >= FIXED(36)) {
        place = box_around(box_centre(place), place.w, FIXED(40));
        draw_state(session, chip, scene, ui_take_bottom(&place, FIXED(20)));
    } else if (chip.picked || !chip.open) {
        ui_icon(scene, chip.picked ? &app_icons_play : &app_icons_lock,
                box_centre(ui_take_left(&place, FIXED(14))), FIXED(12), mark);
    }
    ui_label(scene, place, ui_bold(tall ? UI_LARGE : UI_SMALL, words, ALIGN_CENTRE),
             pick_choice_title(game, chip.pick, chip.choice));
}

static void draw_card(const ListRow *row, bool selected, Scene *scene) {
    Box head = box(row->place.x + CARD_MARGIN, row->place.y + FIXED(2),
                   row->place.w - 2 * CARD_MARGIN, CARD_HEAD - FIXED(2));
    Color ink = selected ? UI_CHOSEN : INK_WHITE;
    ui_panel(scene, row->place);
    if (selected)
        scene_frame(scene, row->place, FIXED(12), FIXED(2), UI_CHOSEN);
    ui_icon(scene, row->icon, box_centre(ui_take_left(&head, FIXED(24))), FIXED(18), ink);
    ui_take_left(&head, FIXED(6));
    ui_label(scene, head, ui_bold(UI_BODY, ink, ALIGN_LEFT), row->label);
}

static void draw_note(const Session *session, const ListRow *row, Scene *scene) {
    const char *note = note_of(session, row);
    if (!note)
        return;
    TextStyle style = ui_plain(UI_SMALL, INK_WHITE, ALIGN_CENTRE);
    Box card = box_inset(row->place, CARD_MARGIN / 2), foot = ui_take_bottom(&card, NOTE_HEIGHT);
    int32_t lines = int_min(ui_line_count(note, style, foot.w), 2);
    ui_paragraph(scene, box_around(box_centre(foot), foot.w, lines * ui_line_height(style)), style,
                 note);
}

static void draw_slider(const Session *session, const ListRow *row, bool selected, Scene *scene) {
    int32_t count = chip_count(session, row->id), picked = pick_in_setup(&session->setup, row->id);
    Color ink = selected ? UI_CHOSEN : session_game(session)->ink;
    Box end = chip_place(session, row, count - 1);
    Vec first = box_centre(chip_place(session, row, 0));
    Vec knob = box_centre(chip_place(session, row, picked));
    Box track = box(first.x, first.y - FIXED(3), box_centre(end).x - first.x, FIXED(6));
    scene_rect(scene, track, INK_LINE);
    track.w = knob.x - first.x;
    scene_rect(scene, track, ink);
    for (int32_t choice = 0; choice < count; choice++)
        scene_disc(scene, box_centre(chip_place(session, row, choice)), FIXED(6),
                   choice <= picked ? ink : INK_LINE);
    scene_disc(scene, knob, KNOB_RADIUS, ink);
    scene_disc(scene, knob, FIXED(8), INK_WHITE);
    ui_label(scene, box(box_centre(end).x + KNOB_RADIUS, end.y, SLIDER_VALUE_WIDTH, end.h),
             ui_bold(UI_BODY, selected ? UI_CHOSEN : INK_WHITE, ALIGN_CENTRE), row->value);
}

static void draw_chips(const Session *session, const ListRow *row, bool selected, Scene *scene) {
    if (is_slider(session, row->id)) {
        draw_slider(session, row, selected, scene);
        return;
    }
    for (int32_t choice = 0; choice < chip_count(session, row->id); choice++) {
        bool picked = choice == pick_in_setup(&session->setup, row->id);
        Chip chip = {row->id, choice, picked, may_pick(session, row->id, choice),
                     picked && selected};
        draw_chip(session, chip, scene, chip_place(session, row, choice));
    }
    draw_note(session, row, scene);
}

static void tuning_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Game *game = session_game(view->session);
    const List *list = view->list;
    Places places = places_of(view);
    Box last = list->rows[list->count - 1].place, spare = places.cards;
    ui_take_top(&spare, last.y + last.h - spare.y);
    poster_draw(game, scene);
    if (spare.h > 2 * UI_GAP)
        poster_draw_box(game, scene, box_inset(spare, UI_GAP));
    poster_draw_logo(game, scene, places.logo);
    monitor_draw(view->session, game->modes[view->session->setup.mode].title, scene,
                 places.monitor);
    ui_heading(scene, view->canvas->content, "Options");
    for (int32_t i = 0; i < list->count; i++)
        draw_card(&list->rows[i], i == list->selected, scene);
    for (int32_t i = 0; i < list->count; i++)
        draw_chips(view->session, &list->rows[i], i == list->selected, scene);
    page_draw_help(view, scene);
}

const Page tuning_page = {.name = "options",
                          .uses = USES_SESSION,
                          .seats = SEATS_AS_SETUP,
                          .own_backdrop = true,
                          .open = tuning_open,
                          .lay_out = tuning_lay_out,
                          .step = tuning_step,
                          .draw = tuning_draw};
