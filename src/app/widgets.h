/* The things that every screen is built from, so that they all look alike. Each draws from plain
 * data, and has a plain form for high contrast.
 *
 * What is large and still goes in the kept layer: the backdrop, panels, covers and logos. A slow
 * display then shows the answer to a key first, and wipes the art in afterwards. Only small things
 * ease, for UI_EASE_TICKS; give them List.age or a count of your own.
 *
 * Icons are the parts of art/icons.svg: app_icons_trophy, app_icons_lock and so on. */
#pragma once

#include "app/ui.h"
#include "art/app.h"
#include "engine/draw/picture.h"

enum { UI_EASE_TICKS = 10 };

/* The first three are in the order of a mode's targets. */
typedef enum Metal { METAL_BRONZE, METAL_SILVER, METAL_GOLD, METAL_NONE } Metal;

/* The app draws this under every page that has no field or backdrop of its own. The sun is too
 * bright to lie behind a page of panels. */
void ui_backdrop(Scene *scene, bool with_sun);
/* The Firmcade logo. `at` is its top left corner. */
void ui_wordmark(Scene *scene, Vec at, Fixed height);
/* A page's name at the top of its content, with the logo opposite. */
void ui_heading(Scene *scene, Box page, const char *title);

/* Dark glass to put text on. It lies in the layer, so never use it over a game. */
void ui_panel(Scene *scene, Box area);
/* An opaque card in front of all that is drawn before it, with a light along its top. */
void ui_card(Scene *scene, Box area, Color ink);
/* A hollow in a panel or a card. */
void ui_well(Scene *scene, Box area);
/* The plate under a button. Text on a chosen one is INK_BACKGROUND. */
void ui_plate(Scene *scene, Box area, bool chosen);
/* A bright frame that closes round a chosen tile or cover. */
void ui_focus(Scene *scene, Box area, int32_t age);

void ui_icon(Scene *scene, const Picture *icon, Vec centre, Fixed size, Color color);
/* METAL_NONE draws the place for one. */
void ui_medal(Scene *scene, Vec centre, Fixed size, Metal metal);
Color ui_metal_ink(Metal metal);
/* A word on a small coloured lozenge, such as NEW. `at` is the middle of its right end. */
void ui_tag(Scene *scene, Vec at, Color ink, const char *word);
/* A bar that is filled by `part` of `whole`. */
void ui_progress(Scene *scene, Box area, int32_t part, int32_t whole, Color ink);
void ui_chevron(Scene *scene, Vec centre, Angle pointing, Fixed size, Color color);
void ui_cursor(Scene *scene, Vec at);
/* Returns a size that swells and settles as something of that age is chosen. */
Fixed ui_pop(const Scene *scene, Fixed size, int32_t age);

/* A key with a Label's text on it. `at` is the middle of its left side. */
void ui_key(Scene *scene, Vec at, const char *label, bool lit);
Fixed ui_key_width(const char *label);
/* A key of any size and colour. INK_LINE gives one that does nothing. */
void ui_key_cap(Scene *scene, Box cap, const char *label, Color ink);
/* The text on a key. A lone punctuation mark is drawn large and heavy, or the key looks blank. */
void ui_key_label(Scene *scene, Box area, TextStyle style, const char *label);
