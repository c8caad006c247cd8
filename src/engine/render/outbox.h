/* Gathers changed spans into the rectangles that a display takes most cheaply. */
#pragma once

#include "engine/draw/shapes.h"

enum { OUTBOX_MAX_PARCELS = 32 };

/* Where the picture goes. */
typedef struct Presenter {
    void (*send)(void *context, PixelBox area);
    void *context;
    /* How many unchanged pixels are worth sending to save one call. */
    int32_t spare_pixels;
    /* How many pixels of a backdrop to redraw between looks at the clock; 0 for a whole band. */
    int32_t step_pixels;
} Presenter;

typedef struct Parcel {
    PixelBox area;
    int32_t changed; /* How many of its pixels. */
} Parcel;

typedef struct Outbox {
    Presenter presenter;
    int32_t count;
    int32_t latest; /* The parcel that grew last, which the next row is likeliest to join. */
    Parcel parcels[OUTBOX_MAX_PARCELS];
} Outbox;

/* Returns the widest gap in a row that is worth bridging, as it would be in 16 rows. */
static inline int32_t outbox_reach(const Outbox *outbox) {
    return outbox->presenter.spare_pixels >> 4;
}
/* Adds pixels that have changed. Adding from the top down gives the fewest rectangles. */
void outbox_add(Outbox *outbox, PixelBox area);
/* Sends the rectangles that nothing from this row down could join. */
void outbox_send_above(Outbox *outbox, int32_t row);
void outbox_send_all(Outbox *outbox);
int32_t outbox_waiting_pixels(const Outbox *outbox);
