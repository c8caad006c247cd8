/* The pages that are only read: system information and the credits. Text too long for the screen
 * turns a sheet at a time, which a slow display draws sooner than a scroll. */
#include "app/pages/all.h"

static const char ABOUT[] =
    "Version " FIRMCADE_VERSION "\n"
    "A games console in one UEFI application. It needs no operating system, and leaves the PC as "
    "it found it.\n"
    "\n"
    "The letters are Play, by Jonas Hecksher, and League Spartan, by The League of Moveable Type. "
    "Both are under the SIL Open Font License.\n"
    "\n"
    "Built with gnu-efi, stb_sprintf, the gamepad mappings of SDL and the keyboard layouts of "
    "xkeyboard-config.";

enum { WORDMARK_ROOM = FIXED(96) };

typedef struct Reader {
    const char *text;
    bool is_about;
    int32_t sheet;
} Reader;

static Box body_of(const Reader *reader, const PageView *view) {
    Box body = box_inset(canvas_body(view->canvas), UI_PADDING * 3 / 2);
    ui_take_top(&body, reader->is_about ? WORDMARK_ROOM : 0);
    return body;
}

static TextStyle style_of(const Reader *reader) {
    return ui_plain(reader->is_about ? UI_BODY : UI_SMALL, INK_WHITE, ALIGN_LEFT);
}

static int32_t sheet_lines(const Reader *reader, const PageView *view) {
    return body_of(reader, view).h / ui_line_height(style_of(reader));
}

static int32_t sheet_count(const Reader *reader, const PageView *view) {
    int32_t lines = ui_line_count(reader->text, style_of(reader), body_of(reader, view).w);
    return int_max(1, (lines + sheet_lines(reader, view) - 1) / sheet_lines(reader, view));
}

static void info_open(void *state, PageStep *step, Topic topic) {
    (void)step;
    (void)topic;
    *(Reader *)state = (Reader){.text = ""};
}

static void about_open(void *state, PageStep *step, Topic topic) {
    (void)step;
    (void)topic;
    *(Reader *)state = (Reader){.text = ABOUT, .is_about = true};
}

static void reader_lay_out(const void *state, const PageView *view, List *list) {
    const Reader *reader = state;
    if (sheet_count(reader, view) > 1)
        page_hint(view, list, NAV_ACCEPT, "More");
    if (!reader->is_about)
        page_hint(view, list, BUTTON_EXTRA, "Report");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void reader_step(void *state, PageStep *step) {
    Reader *reader = state;
    int32_t sheets = sheet_count(reader, &step->view);
    int32_t turn = buttons_direction(step->nav->pressed, BUTTON_UP | BUTTON_LEFT,
                                     BUTTON_DOWN | BUTTON_RIGHT | NAV_ACCEPT);
    if (page_backs_out(step) || !turn || sheets == 1)
        return;
    reader->sheet = int_wrap(reader->sheet + turn, sheets);
    cues_add(step->cues, &STOCK.menu_move);
}

/* The first step asks for the text, and a later one brings it. */
static void info_step(void *state, PageStep *step) {
    Reader *reader = state;
    if (step->ticks == 1)
        step->requests->info = true;
    else if (step->machine->info)
        reader->text = step->machine->info;
    if (step->nav->pressed & BUTTON_EXTRA)
        page_visit(step, &report_page, (Topic){0}, &STOCK.menu_accept);
    else
        reader_step(state, step);
}

static void reader_draw(const void *state, const PageView *view, Scene *scene) {
    const Reader *reader = state;
    Box body = body_of(reader, view);
    const char *text = reader->text;
    char skipped[UI_LINE_CHARS];
    for (int32_t line = 0; line < reader->sheet * sheet_lines(reader, view); line++)
        text = ui_wrap(text, style_of(reader), body.w, skipped);
    page_draw_sheet(view, scene, reader->is_about ? "About" : "System information");
    ui_paragraph(scene, body, style_of(reader), text);
    if (reader->is_about)
        ui_wordmark(scene, vec(body.x, body.y - WORDMARK_ROOM), FIXED(72));
    if (sheet_count(reader, view) > 1)
        scene_textf(scene, vec(body.x + body.w, ui_middle(canvas_help_strip(view->canvas))),
                    ui_plain(UI_SMALL, UI_SOFT, ALIGN_RIGHT), "%d of %d", reader->sheet + 1,
                    sheet_count(reader, view));
}

const Page info_page = {.name = "info",
                        .uses = USES_REQUESTS,
                        .state_size = sizeof(Reader),
                        .open = info_open,
                        .lay_out = reader_lay_out,
                        .step = info_step,
                        .draw = reader_draw};
const Page about_page = {.name = "about",
                         .state_size = sizeof(Reader),
                         .open = about_open,
                         .lay_out = reader_lay_out,
                         .step = reader_step,
                         .draw = reader_draw};
