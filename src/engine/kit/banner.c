#include "engine/kit/banner.h"

#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"

enum { OPENING_TICKS = 16 };

/* Returns a colour that fades out towards both ends of a box. */
static Color fading_ends(Scene *scene, Box area, Color color) {
    if (scene_high_contrast(scene))
        return color_clear(color, 0);
    Color none = color_clear(color, FIXED_ONE);
    return scene_linear(scene, vec(area.x, area.y), vec(area.x + area.w, area.y),
                        STOPS({0, none}, {FIXED_RATIO(1, 4), color}, {FIXED_RATIO(3, 4), color},
                              {FIXED_ONE, none}));
}

static void stripes_draw(Scene *scene, Box strip, Color paint) {
    Fixed pitch = strip.h * 3, bottom = strip.y + strip.h;
    for (Fixed x = strip.x; pitch > 0 && x + pitch <= strip.x + strip.w; x += pitch) {
        const Vec corners[] = {{x, bottom},
                               {x + strip.h, strip.y},
                               {x + strip.h + pitch / 2, strip.y},
                               {x + pitch / 2, bottom}};
        scene_polygon(scene, corners, 4, paint);
    }
}

static void edge_draw(Scene *scene, const Banner *banner, Vec middle, Fixed width, Fixed size) {
    Box edge = box_around(middle, width, banner->warning ? size / 4 : size / 16);
    Color paint = fading_ends(scene, edge, banner->ink);
    if (banner->warning)
        stripes_draw(scene, edge, paint);
    else
        scene_rect(scene, edge, paint);
}

static Fixed width_of(TextStyle style, const char *text) {
    return text ? scene_text_width(style, text) : 0;
}

void banner_show(Scene *scene, Banner banner, int32_t age_ticks) {
    Fixed size = banner.field_width / 30, room = banner.field_width - 2 * size;
    Fixed open = scene_reduced_effects(scene)
                     ? FIXED_ONE
                     : ease_out(ease_time((uint32_t)age_ticks, 0, OPENING_TICKS));
    TextStyle headline = {size, banner.ink, ALIGN_CENTRE, .spacing = size / 7, .heavy = true};
    TextStyle kicker = {size * 2 / 5, color_bright(banner.ink, FIXED_ONE / 2), ALIGN_CENTRE, true,
                        size / 6};
    TextStyle detail = {size / 2, INK_WHITE, ALIGN_CENTRE};
    headline = lettering_fit(headline, banner.headline, room);
    Fixed widest =
        int_max(width_of(headline, banner.headline),
                int_max(width_of(kicker, banner.kicker), width_of(detail, banner.detail)));
    Fixed width = int_min(widest + 8 * size, banner.field_width);
    Fixed top = banner.at.y - (banner.kicker ? size * 37 / 20 : size * 11 / 10);
    Fixed bottom = banner.at.y + (banner.detail ? size * 21 / 10 : size * 6 / 5);

    Box band = box(banner.at.x - width / 2, top, width, bottom - top);
    scene_rect(scene, band, fading_ends(scene, band, color_clear(KIT_DARK, FIXED_ONE / 4)));
    edge_draw(scene, &banner, vec(banner.at.x, top), fixed_mul(width, open), size);
    edge_draw(scene, &banner, vec(banner.at.x, bottom), fixed_mul(width, open), size);
    headline.spacing += fixed_mul(headline.size / 3, FIXED_ONE - open);
    lettering_title(scene, banner.at, headline, banner.headline);
    if (banner.kicker)
        lettering_draw(scene, vec(banner.at.x, banner.at.y - size * 23 / 20),
                       lettering_fit(kicker, banner.kicker, room), banner.kicker);
    if (banner.detail)
        lettering_draw(scene, vec(banner.at.x, banner.at.y + size * 27 / 20),
                       lettering_fit(detail, banner.detail, room), banner.detail);
}

void banner_draw(Scene *scene, Vec at, Fixed field_width, Color ink, const char *headline,
                 const char *detail) {
    banner_show(scene, (Banner){at, field_width, ink, headline, .detail = detail}, OPENING_TICKS);
}
