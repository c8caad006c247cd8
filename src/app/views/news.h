/* A medal or a mark with two lines beside it: something just won, or something to aim for. */
#pragma once

#include "app/widgets.h"

enum { NEWS_HEIGHT = FIXED(58) };

typedef struct News {
    Metal metal;   /* METAL_NONE shows a target. */
    int32_t count; /* Of medals, where there are several. */
    Color ink;
    char caption[40], words[96];
} News;

void news_draw(const News *news, Scene *scene, Box place);
/* The same on a plate of its own, which fills a box of that width. */
Fixed news_toast_width(const News *news);
void news_draw_toast(const News *news, int32_t age, Scene *scene, Box plate);
