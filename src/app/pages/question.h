/* The card that pages ask a question on. The first answer is the safe one. */
#pragma once

#include "app/pages/all.h"

enum { ANSWER_NO, ANSWER_YES };

void question_lay_out(const PageView *view, List *list, const char *no, const char *yes);
/* Call it after adding a hint of your own. */
void question_place_hints(const PageView *view, List *list);
/* Returns the answer given in this step, or NO_ROW. Backing out is a no. */
int32_t question_step(PageStep *step);
void question_draw(const PageView *view, Scene *scene, const char *question, const char *detail);
/* The same in front of a game's field, on a card that holds the hints too. */
void question_draw_over_game(const PageView *view, Scene *scene, const char *question,
                             const char *detail);
