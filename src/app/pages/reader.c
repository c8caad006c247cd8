/* The pages that are only read: system information and the credits. Text too long for the screen
 * turns a sheet at a time, which a slow display draws sooner than a scroll. */
#include "app/state.h"

static const char ABOUT[] =
    "Version " FIRMCADE_VERSION "\n"
    "A games console in one UEFI application. It needs no operating system, and leaves the PC as "
    "it found it.\n"
    "\n"
    "The letters are Play, by Jonas Hecksher, and League Spartan, by The League of Moveable Type. "
    "Both are under the SIL Open Font License.\n"
    "\n"
    "Built with gnu-efi and stb_sprintf.";

enum { WORDMARK_ROOM = FIXED(80) };

static Box body_of(const App *app) {
    Box body = app_body(app);
    ui_take_top(&body, app->page == PAGE_ABOUT ? WORDMARK_ROOM : FIXED(4));
    return body;
}

static TextStyle style_of(const App *app) {
    return ui_plain(app->page == PAGE_ABOUT ? UI_BODY : UI_SMALL, INK_WHITE, ALIGN_LEFT);
}

static const char *text_of(const App *app) {
    return app->page == PAGE_ABOUT ? ABOUT : app->reader.text;
}

static int32_t sheet_lines(const App *app) {
    return body_of(app).h / ui_line_height(style_of(app));
}

static int32_t sheet_count(const App *app) {
    int32_t lines = ui_line_count(text_of(app), style_of(app), body_of(app).w);
    return int_max(1, (lines + sheet_lines(app) - 1) / sheet_lines(app));
}

static void reader_open(App *app) {
    app->reader.sheet = 0;
    app->reader.text[0] = '\0';
}

static void reader_lay_out(App *app) {
    if (sheet_count(app) > 1)
        app_hint(app, NAV_ACCEPT, "More");
    app_hint(app, NAV_LEAVE, "Back");
}

static void reader_step(App *app) {
    int32_t turn = buttons_direction(app->now.nav->pressed, BUTTON_UP | BUTTON_LEFT,
                                     BUTTON_DOWN | BUTTON_RIGHT | NAV_ACCEPT);
    if (app_leaves_for(app, PAGE_SETTINGS) || !turn || sheet_count(app) == 1)
        return;
    app->reader.sheet = int_wrap(app->reader.sheet + turn, sheet_count(app));
    cues_add(app->now.cues, &STOCK.menu_move);
}

/* The first step asks for the text, and a later one brings it. */
static void info_step(App *app) {
    const char *info = app->now.machine->info;
    if (app->page_ticks == 1) {
        app->now.requests->info = true;
    } else if (info && info[0] && !app->reader.text[0]) {
        text_format(app->reader.text, sizeof app->reader.text, "%s", info);
        app->changed = true;
    }
    reader_step(app);
}

static void reader_draw(const App *app, Scene *scene) {
    Box body = body_of(app);
    const char *text = text_of(app);
    char skipped[UI_LINE_CHARS];
    for (int32_t line = 0; line < app->reader.sheet * sheet_lines(app); line++)
        text = ui_wrap(text, style_of(app), body.w, skipped);
    ui_heading(scene, app->content, app->page == PAGE_ABOUT ? "About" : "System information");
    ui_paragraph(scene, body, style_of(app), text);
    if (app->page == PAGE_ABOUT)
        ui_wordmark(scene, vec(body.x, body.y - WORDMARK_ROOM + FIXED(24)), FIXED(38));
    if (sheet_count(app) > 1)
        scene_textf(scene, vec(body.x + body.w, app->content.y + FIXED(26)),
                    ui_plain(UI_SMALL, INK_MUTED, ALIGN_RIGHT), "%d of %d", app->reader.sheet + 1,
                    sheet_count(app));
}

const Page info_page = {.name = "info",
                        .open = reader_open,
                        .lay_out = reader_lay_out,
                        .step = info_step,
                        .draw = reader_draw};
const Page about_page = {.name = "about",
                         .open = reader_open,
                         .lay_out = reader_lay_out,
                         .step = reader_step,
                         .draw = reader_draw};
