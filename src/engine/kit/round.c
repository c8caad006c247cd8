#include "engine/kit/round.h"

#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"

enum {
    BEAT_TICKS = ROUND_COUNT_TICKS / 3,
    GO_TICKS = 30,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    LAST_SHOWN_TICKS = 5 * TICKS_PER_SECOND,
    WHISTLE_TICKS = 50, /* The field stays in view for this long after the end. */
    GROW_TICKS = 40,
};

void round_start(Round *round, int32_t seconds, int32_t seats) {
    *round = (Round){0, seconds * TICKS_PER_SECOND, seats};
}

static int32_t ticks_past_end(const Round *round) {
    return round->ticks - ROUND_COUNT_TICKS - round->play_ticks;
}

int32_t round_ticks_left(const Round *round) {
    return int_clamp(-ticks_past_end(round), 0, round->play_ticks);
}

static int32_t seconds_left(const Round *round) {
    return seconds_in(round_ticks_left(round));
}

bool round_step(Round *round, Cues *cues) {
    int32_t left = round_ticks_left(round);
    bool counting = round->ticks < ROUND_COUNT_TICKS;
    if (counting ? round->ticks % BEAT_TICKS == 0
                 : left > 0 && left <= HURRY_TICKS && left % TICKS_PER_SECOND == 0)
        cues_add(cues, &STOCK.countdown);
    if (round->ticks == ROUND_COUNT_TICKS)
        cues_add(cues, &STOCK.go);
    if (ticks_past_end(round) == 0)
        cues_add(cues, &STOCK.level_clear);
    round->ticks++;
    return !counting && left > 0;
}

int32_t round_intensity(const Round *round) {
    int32_t calm_left = int_max(round_ticks_left(round) - HURRY_TICKS, 0);
    return INTENSITY_MAX -
           int_scale(INTENSITY_MAX * 3 / 4, calm_left, int_max(round->play_ticks, 1));
}

static void row_draw(Scene *scene, Box row, int32_t seat, int32_t place, uint32_t score,
                     Fixed share) {
    Fixed unit = row.h / 2, y = row.y + unit;
    if (place == 1)
        prize_star_draw(scene, vec(row.x + unit / 2, y), unit * 2 / 3, true);
    else
        scene_textf(scene, vec(row.x + unit / 2, y),
                    (TextStyle){unit * 2 / 3, INK_MUTED, ALIGN_CENTRE, .heavy = true}, "%d", place);
    seat_badge_draw(scene, seat, vec(row.x + unit * 5 / 2, y), unit * 4 / 5);
    scene_text(scene, vec(row.x + unit * 15 / 4, y),
               (TextStyle){unit * 3 / 5, seat_ink(seat), .bold = true}, seat_capitals(seat));
    meter_draw(scene, box(row.x + 8 * unit, y - unit / 3, row.w - 12 * unit, unit * 2 / 3), share,
               seat_ink(seat));
    char chars[16];
    TextStyle style = {unit * 3 / 4, INK_WHITE, ALIGN_RIGHT, true};
    text_format(chars, sizeof chars, "%u", score);
    scene_text(scene, vec(row.x + row.w, y), lettering_fit(style, chars, unit * 7 / 2), chars);
}

void scoreboard_draw(Scene *scene, Vec field, const uint32_t scores[SEATS], int32_t seats,
                     int32_t age_ticks) {
    Fixed unit = int_min(field.y / 24, field.x / 26);
    Fixed grown = ease_out(ease_time((uint32_t)age_ticks, 0, GROW_TICKS));
    Box card = box_around(vec(field.x / 2, field.y / 2), 22 * unit, (9 + 4 * seats) * unit / 2);
    uint32_t leaders = seats_leading(scores, seats);
    int32_t winner = seats_winner(leaders), best = 1, rows = 0;
    Color ink = winner < 0 ? INK_WHITE : seat_ink(winner);
    panel_draw(scene, card, unit * 2 / 3, ink);
    lettering_title(scene, vec(field.x / 2, card.y + 2 * unit),
                    (TextStyle){unit * 7 / 5, ink, ALIGN_CENTRE}, seats_result(leaders));
    for (int32_t seat = 0; seat < seats; seat++)
        best = int_max(best, (int32_t)scores[seat]);
    for (int32_t place = 1; place <= seats; place++)
        for (int32_t seat = 0; seat < seats; seat++)
            if (seat_place(scores, seats, seat) == place)
                row_draw(scene,
                         box(card.x + unit, card.y + unit * 15 / 4 + 2 * unit * rows++,
                             card.w - 2 * unit, 2 * unit),
                         seat, place, scores[seat], int_scale(grown, (int32_t)scores[seat], best));
}

void round_draw(const Round *round, const uint32_t scores[SEATS], Scene *scene, Vec field,
                const char *goal) {
    Vec at = {field.x / 2, field.y / 3};
    TextStyle style = {field.y / 14, INK_YELLOW, ALIGN_CENTRE};
    int32_t past = ticks_past_end(round);
    char number[16];
    if (past >= WHISTLE_TICKS) {
        scoreboard_draw(scene, field, scores, round->seats, past - WHISTLE_TICKS);
    } else if (past >= 0) {
        banner_show(scene, (Banner){at, field.x, INK_YELLOW, "FINISH"}, past);
    } else if (round->ticks < ROUND_COUNT_TICKS) {
        text_format(number, sizeof number, "%d", 3 - round->ticks / BEAT_TICKS);
        banner_show(scene, (Banner){at, field.x, INK_YELLOW, number, .detail = goal}, round->ticks);
    } else if (round->ticks < ROUND_COUNT_TICKS + GO_TICKS) {
        lettering_title(scene, at, style, "GO!");
    } else if (-past <= LAST_SHOWN_TICKS) {
        style.color = INK_RED;
        lettering_title(scene, vec(at.x, field.y / 8), style,
                        text_format(number, sizeof number, "%d", seconds_left(round)));
    }
}

void round_status(const Round *round, const uint32_t scores[SEATS], Status *status) {
    int32_t best = 0, second = 0;
    for (int32_t seat = 0; seat < round->seats; seat++) {
        status->score[seat] = scores[seat];
        second = int_max(second, int_min(best, (int32_t)scores[seat]));
        best = int_max(best, (int32_t)scores[seat]);
    }
    status->ready = round->ticks < ROUND_COUNT_TICKS;
    status->over = ticks_past_end(round) >= ROUND_BOARD_TICKS;
    status->score_count = round->seats;
    status->winners = ticks_past_end(round) >= 0 ? seats_leading(scores, round->seats) : 0;
    status->result = seats_result(status->winners);
    status->gauges[0] = (Stat){"Time", seconds_left(round), STAT_NUMBER};
    status->stats[0] = (Stat){"Top score", best, STAT_NUMBER};
    status->stats[1] = (Stat){"Margin", best - second, STAT_NUMBER};
}
