/* Writes the report that goes with a bug, once the player has read what that means. */
#include "app/pages/all.h"

enum { ROW_WRITE, ROW_BACK };
enum { EXPLANATION_HEIGHT = FIXED(130), SHOWN_TICKS = 6, LONGEST_SHOWING_TICKS = TICKS_PER_SECOND };

/* Writing blocks, so the page says so before it asks. */
typedef enum Stage { STAGE_OFFER, STAGE_SHOWING, STAGE_WRITING, STAGE_RESULT } Stage;

typedef struct Report {
    Stage stage;
    int32_t chosen_tick;
    StorageState result;
} Report;

static bool needs_consent(const Report *report) {
    return report->result == STORAGE_NEEDS_CONSENT;
}

static void report_open(void *state, PageStep *step, Topic topic) {
    (void)topic;
    *(Report *)state = (Report){STAGE_OFFER};
    step->list->selected = ROW_WRITE;
}

static void report_lay_out(const void *state, const PageView *view, List *list) {
    const Report *report = state;
    if (report->stage == STAGE_SHOWING || report->stage == STAGE_WRITING)
        return;
    list_add(list, (ListRow){ROW_WRITE, ROW_ACTION,
                             needs_consent(report) ? "Write it all the same" : "Write the report"});
    list_add(list, (ListRow){ROW_BACK, ROW_ACTION, "Back"});
    Box body = canvas_body(view->canvas);
    ui_take_top(&body, EXPLANATION_HEIGHT);
    list_place(list, body, FIXED(40));
    page_hint_rows(view, list, "OK");
    page_hint(view, list, NAV_LEAVE, "Back");
}

static void report_step(void *state, PageStep *step) {
    Report *report = state;
    if (report->stage == STAGE_SHOWING) {
        int32_t ticks = step->ticks - report->chosen_tick;
        if (ticks < (step->machine->behind ? LONGEST_SHOWING_TICKS : SHOWN_TICKS))
            return;
        step->requests->report = needs_consent(report) ? REPORT_ANYWHERE : REPORT_ON_A_STICK;
        report->stage = STAGE_WRITING;
    } else if (report->stage == STAGE_WRITING) {
        *report = (Report){STAGE_RESULT, .result = step->machine->report};
        cues_add(step->cues,
                 report->result == STORAGE_READY ? &STOCK.menu_accept : &STOCK.menu_refuse);
    } else if (step->list->count > 0 && !page_backs_out(step)) {
        int32_t row = page_step_list(step).id;
        if (row == ROW_BACK)
            page_back(step, &STOCK.menu_back);
        else if (row == ROW_WRITE)
            *report = (Report){STAGE_SHOWING, step->ticks, report->result};
        return;
    }
    /* So that one press too many agrees to nothing. */
    if (report->stage == STAGE_RESULT)
        step->list->selected = ROW_BACK;
}

static void explain(const Report *report, Text *text) {
    if (report->stage == STAGE_OFFER)
        text_add(text, "This writes " REPORT_PATH
                       ", for you to attach to a bug report. It holds the system information, what "
                       "each USB device says of itself, and the sound chip's registers.");
    else if (report->stage != STAGE_RESULT)
        text_add(text, "Writing...");
    else if (report->result == STORAGE_READY)
        text_add(text, "The report is in " REPORT_PATH ".");
    else if (needs_consent(report))
        text_add(text, "Firmcade is not on a USB stick. If Windows or Linux is hibernated, or uses "
                       "Fast Startup, a new file on this disk can be lost or can damage its other "
                       "files. Shut that system down fully first, or start Firmcade from a stick.");
    else
        text_add(text, "The report was not written: %s.", storage_obstacle(report->result));
}

static void report_draw(const void *state, const PageView *view, Scene *scene) {
    char chars[320];
    Text text = TEXT_IN(chars);
    explain(state, &text);
    Box room = page_draw_sheet(view, scene, "Report");
    if (view->list->count > 0) {
        list_draw(view->list, UI_ACCENT, scene);
        page_draw_help(view, scene);
    }
    ui_paragraph(scene, room, ui_plain(UI_BODY, INK_WHITE, ALIGN_LEFT), chars);
}

const Page report_page = {.name = "report",
                          .uses = USES_REQUESTS,
                          .state_size = sizeof(Report),
                          .open = report_open,
                          .lay_out = report_lay_out,
                          .step = report_step,
                          .draw = report_draw};
