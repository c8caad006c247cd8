#include "engine/kit/ending.h"

#include "engine/draw/paint.h"
#include "engine/kit/fireworks.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"

enum {
    HEADLINE_TICKS = 90, /* Until then, presses left over from the fight do nothing. */
    LINE_TICKS = 100,
    FADE_TICKS = 20,
    ROW_TICKS = 40,
    COUNT_TICKS = 28,
    LINGER_TICKS = 240,
    LEAST_LINGER_TICKS = 45,
    TALLY_UNITS = 18, /* Its width. */
};

static int32_t line_count(const Ending *ending) {
    int32_t count = 0;
    while (count < ENDING_MAX_LINES && ending->lines[count])
        count++;
    return count;
}

static int32_t row_count(const Ending *ending) {
    int32_t count = 0;
    while (count < ENDING_MAX_TALLY && ending->tally[count].label)
        count++;
    return count;
}

static int32_t tally_tick(const Ending *ending) {
    return HEADLINE_TICKS + line_count(ending) * LINE_TICKS;
}

bool ending_step(Ending ending, int32_t *ticks, const Pad pads[SEATS], Cues *cues) {
    int32_t tally = tally_tick(&ending), whole = tally + row_count(&ending) * ROW_TICKS;
    bool hurried = false;
    for (int seat = 0; seat < SEATS; seat++)
        hurried |= (pads[seat].deliberate & BUTTON_FIRE) != 0;
    if (*ticks == 0)
        cues_add(cues, &STOCK.win);
    if (*ticks >= tally && *ticks < whole && (*ticks - tally) % ROW_TICKS == 0)
        cues_add_at(cues, &STOCK.point, CUE_CENTRED, 2 * (*ticks - tally) / ROW_TICKS);
    if (!ending.quiet)
        fireworks_sound(cues, *ticks);
    if (hurried && *ticks >= whole + LEAST_LINGER_TICKS)
        *ticks = whole + LINGER_TICKS;
    else if (hurried && *ticks >= HEADLINE_TICKS)
        *ticks = int_max(*ticks, whole);
    return ++*ticks > whole + LINGER_TICKS;
}

static void tally_draw(const Ending *ending, int32_t age, Scene *scene, Vec top, Fixed unit) {
    Box card = box(top.x - TALLY_UNITS * unit / 2, top.y, TALLY_UNITS * unit,
                   (row_count(ending) * 3 + 2) * unit / 2);
    panel_draw(scene, card, unit / 2, color_dim(ending->ink, FIXED_ONE / 3));
    for (int32_t row = 0; row < row_count(ending) && age >= row * ROW_TICKS; row++) {
        Stat stat = ending->tally[row];
        Fixed y = card.y + unit * 5 / 4 + row * unit * 3 / 2;
        stat.value =
            int_scale(stat.value, int_min(age - row * ROW_TICKS, COUNT_TICKS), COUNT_TICKS);
        char chars[24];
        Text value = TEXT_IN(chars);
        stat_write(&value, stat);
        scene_text(scene, vec(card.x + unit, y), (TextStyle){unit * 2 / 3, INK_WHITE}, stat.label);
        scene_text(scene, vec(card.x + card.w - unit, y),
                   (TextStyle){unit * 3 / 4, ending->ink, ALIGN_RIGHT, true}, chars);
    }
}

static TextStyle line_style(Fixed unit, Color color) {
    return (TextStyle){unit * 4 / 5, color, ALIGN_CENTRE};
}

void ending_draw(Ending ending, int32_t ticks, Scene *scene, Vec field) {
    Fixed unit = int_min(field.y / 30, field.x / 36), room = field.x - 2 * unit;
    Vec at = {field.x / 2, field.y / 6};
    if (ending.picture)
        scene_backdrop(scene, ending.picture);
    /* The sky darkens towards the top, so that the words read over a bright picture. */
    Box shade = scene_push_backdrop(scene);
    Color dark = color_clear(KIT_DARK, FIXED_RATIO(9, 20));
    shade.h = at.y + (10 + 2 * line_count(&ending)) * unit - shade.y;
    scene_rect(scene, shade,
               scene_linear(scene, vec(0, shade.y + shade.h - 9 * unit), vec(0, shade.y + shade.h),
                            STOPS({0, dark}, {FIXED_ONE, color_clear(KIT_DARK, FIXED_ONE)})));
    scene_pop(scene);

    TextStyle headline = {unit * 9 / 4, ending.ink, ALIGN_CENTRE, .spacing = unit / 5,
                          .heavy = true};
    headline = lettering_fit(headline, ending.headline, room);
    Fixed column = int_max(scene_text_width(headline, ending.headline), TALLY_UNITS * unit);
    for (int32_t line = 0; line < line_count(&ending); line++)
        column = int_max(column, scene_text_width(line_style(unit, INK_WHITE), ending.lines[line]));
    if (!ending.quiet)
        fireworks_draw_beside(scene, box(0, 0, field.x, field.y), column + unit, ticks, ending.ink);
    lettering_title(scene, at, headline, ending.headline);
    at.y += unit * 7 / 2;
    for (int32_t line = 0; line < line_count(&ending); line++, at.y += unit * 7 / 4) {
        Fixed shown =
            ease_time((uint32_t)ticks, (uint32_t)(HEADLINE_TICKS + line * LINE_TICKS), FADE_TICKS);
        TextStyle style = line_style(unit, color_clear(INK_WHITE, FIXED_ONE - shown));
        lettering_draw(scene, at, lettering_fit(style, ending.lines[line], room),
                       ending.lines[line]);
    }
    if (row_count(&ending) > 0 && ticks >= tally_tick(&ending))
        tally_draw(&ending, ticks - tally_tick(&ending), scene, vec(at.x, at.y + unit), unit);
}
