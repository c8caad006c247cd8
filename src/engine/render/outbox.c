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

static inline bool parcel_takes(Parcel *parcel, PixelBox area, int32_t reach, int32_t spare) {
    if (parcel->area.right < area.left - reach || parcel->area.left > area.right + reach)
        return false;
    PixelBox joined = pixels_union(parcel->area, area);
    int32_t changed = parcel->changed + pixels_count(area);
    if (pixels_count(joined) - changed > spare)
        return false;
    *parcel = (Parcel){joined, changed};
    return true;
}

void outbox_add(Outbox *outbox, PixelBox area) {
    int32_t spare = outbox->presenter.spare_pixels, reach = outbox_reach(outbox);
    if (outbox->latest < outbox->count &&
        parcel_takes(&outbox->parcels[outbox->latest], area, reach, spare))
        return;
    for (int32_t index = outbox->count - 1; index >= 0; index--) {
        if (parcel_takes(&outbox->parcels[index], area, reach, spare)) {
            outbox->latest = index;
            return;
        }
    }
    if (outbox->count == OUTBOX_MAX_PARCELS)
        send_highest(outbox);
    outbox->latest = outbox->count++;
    outbox->parcels[outbox->latest] = (Parcel){area, pixels_count(area)};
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
