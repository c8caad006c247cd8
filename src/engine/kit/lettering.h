/* Text and panels that read over any picture, in the collection's manner. */
#pragma once

#include "engine/draw/scene.h"

/* Text with a dark edge beneath it, which fades as the text's colour does. */
void lettering_draw(Scene *scene, Vec at, TextStyle style, const char *text);
/* A headline in the display face, lit from above and with a dark side. The colour is no gradient.
 */
void lettering_title(Scene *scene, Vec at, TextStyle style, const char *text);
/* Returns the style, made smaller if the text would be wider than `width`. */
TextStyle lettering_fit(TextStyle style, const char *text, Fixed width);
/* Breaks text at spaces, and at "\n", into lines of a width. `at` places the first. Returns how
 * many lines it drew. */
int32_t lettering_wrap(Scene *scene, Vec at, TextStyle style, Fixed width, const char *text);
/* A card of dark glass with a rim in some ink, to put text on. */
void panel_draw(Scene *scene, Box area, Fixed radius, Color rim);

/* The dark of those edges and cards. */
#define KIT_DARK RGB(0x070914)
