#include "engine/render/outbox.h"

static void parcel_send(Outbox *outbox, int32_t index) {
    outbox->presenter.send(outbox->presenter.context, outbox->parcels[index].area);
    outbox->parcels[index] = outbox->parcels[--outbox->count];
}

static void send_highest(Outbox *outbox) {
    int32_t highest = 0;
    for (int32_t i = 1; i < outbox->count; i++)
        if (outbox->parcels[i].area.bottom < outbox->parcels[highest].area.bottom)
            highest = i;
    parcel_send(outbox, highest);
}

void outbox_add(Outbox *outbox, PixelBox area) {
    int32_t spare = outbox->presenter.spare_pixels, changed = pixels_count(area);
    int32_t left = area.left - outbox_reach(outbox), right = area.right + outbox_reach(outbox);
    for (Parcel *parcel = outbox->parcels + outbox->count; parcel > outbox->parcels;) {
        parcel--;
        if (parcel->area.right < left || parcel->area.left > right)
            continue;
        PixelBox joined = pixels_union(parcel->area, area);
        if (pixels_count(joined) - parcel->changed - changed <= spare) {
            *parcel = (Parcel){joined, parcel->changed + changed};
            return;
        }
    }
    if (outbox->count == OUTBOX_MAX_PARCELS)
        send_highest(outbox);
    outbox->parcels[outbox->count++] = (Parcel){area, changed};
}

void outbox_send_above(Outbox *outbox, int32_t row) {
    for (int32_t i = outbox->count - 1; i >= 0; i--) {
        const Parcel *parcel = &outbox->parcels[i];
        int32_t reaching = (parcel->area.right - parcel->area.left) * (row - parcel->area.top);
        if (reaching - parcel->changed > outbox->presenter.spare_pixels)
            parcel_send(outbox, i);
    }
}

void outbox_send_all(Outbox *outbox) {
    while (outbox->count > 0)
        parcel_send(outbox, outbox->count - 1);
}

int32_t outbox_waiting_pixels(const Outbox *outbox) {
    int32_t pixels = 0;
    for (int32_t i = 0; i < outbox->count; i++)
        pixels += pixels_count(outbox->parcels[i].area);
    return pixels;
}
