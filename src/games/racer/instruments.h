/* The panels over a view. They are solid, so that the scenery behind them is not drawn, and they
 * grow on a small picture, so that they can still be read. */
#pragma once

#include "games/racer/racer.h"

typedef enum Anchor { TOP_LEFT, TOP_MIDDLE, TOP_RIGHT, BOTTOM_RIGHT } Anchor;

enum { SMALL_TEXT = FIXED(11), PANEL_PADDING = FIXED(11) };

enum { PLATE_RGB = 0x121226, MAP_RIM_RGB = 0xd8c070, MAP_RIM = FIXED(2) };

#define PLATE_FILL RGB(PLATE_RGB)

static inline TextStyle plain_text(Fixed size, Color ink, Align align) {
    return (TextStyle){size, ink, align, .bold = true};
}
static inline TextStyle heavy_text(Fixed size, Color ink, Align align) {
    return (TextStyle){size, ink, align, .heavy = true};
}

/* Tells whether the picture is so small that only the main instruments fit. */
bool racer_is_cramped(const Scene *scene);
/* A rounded plate with a rim, like the console's own. */
void racer_plate_draw(Scene *scene, Box plate, Color ink);
/* Returns how much the panels grow. */
Fixed racer_panel_scale(const Scene *scene);
/* Draws a panel in a view's frame. Until scene_pop, (0, 0) is the panel's corner. */
void racer_panel_open(Scene *scene, Box frame, Anchor anchor, Vec size);
/* A card at the top, clear of the road. The detail may be NULL. */
void racer_announce(Scene *scene, Box frame, Color ink, const char *headline, const char *detail);

/* Returns the best medal whose time is not yet past, or else bronze. */
Medal racer_medal_in_reach(int32_t gold_ticks, int32_t ticks);
Color racer_medal_ink(Medal medal);
/* A line with a medal and its time, which is dim once `ticks` is past that. */
void racer_draw_medal(Scene *scene, Box line, int32_t gold_ticks, Medal medal, int32_t ticks);
void racer_draw_time(Scene *scene, Vec at, TextStyle style, int32_t ticks);
void racer_draw_speedometer(Scene *scene, Box frame, Fixed speed, Fixed fastest);

/* Draws the course in an area, and returns the box that it takes. */
Box racer_map_draw(Scene *scene, Box area, const Track *track);
/* The same in a panel, which is open until scene_pop. */
Box racer_map_open(Scene *scene, Box frame, const Track *track);
Vec racer_map_point(Box map, const Track *track, Vec3 at);
void racer_map_car(Scene *scene, Box map, const Track *track, Fixed along, Color ink);
void racer_map_seat(Scene *scene, Box map, const Track *track, Fixed along, int32_t seat);

/* cup_gauges.c and draw_cup_*.c */
Color racer_driver_ink(const Cup *cup, int32_t driver);
void racer_draw_cup_instruments(const Racer *game, Scene *scene);
/* What one player's corner panels leave free. A cramped picture has no map on the right. */
Box racer_between_panels(const Scene *scene);
/* The part of the field that three players leave free. */
Box racer_spare_quarter(void);
/* Returns the plate of the map that two or four players share, or an empty box if none shows. */
Box racer_cup_shared_map(const Cup *cup, const Scene *scene);
/* For a split screen: what stands still in its bars, to be drawn first, and then all the rest. */
void racer_draw_cup_plates(const Cup *cup, Scene *scene);
void racer_draw_cup_bars(const Racer *game, Scene *scene);
void racer_draw_cup_card(const Racer *game, Scene *scene);
void racer_draw_cup_results(const Racer *game, Scene *scene);
