#include "engine/render/render.h"

#include "engine/base/memory.h"
#include "engine/render/damage.h"

enum { SHAPE_WORDS = SCENE_MAX_SHAPES / 64 };

struct Renderer {
    Resolution resolution;
    int32_t band_count;
    int32_t next_band, bands_left;
    int32_t column_shift; /* From x to one of 64 columns. */
    int32_t newest;
    bool complete;
    uint64_t redrawn;
    Outbox outbox;
    Scene scenes[2];
    Damage damage;
    Workspace workspace;
    bool unknown[MAX_BANDS];                 /* The display may show anything there. */
    uint64_t columns[MAX_BANDS];             /* Those that a band's patches touch. */
    uint64_t shapes[MAX_BANDS][SHAPE_WORDS]; /* A bit for each shape that touches one of them. */
    Canvas picture, scratch; /* The picture's pixels are always real, whatever its strips say. */
    _Alignas(64) uint32_t words[];
};

static size_t canvas_words(int32_t width, int32_t rows) {
    return (size_t)whole_strips(width) * (size_t)rows;
}

size_t render_size(Resolution resolution) {
    size_t pixels = canvas_words(resolution.width, resolution.height + BAND_ROWS);
    /* Strips are compared in pairs, which may read one past the last. */
    return sizeof(Renderer) + sizeof(uint32_t) * (pixels + pixels / STRIP_PIXELS + 1);
}

Renderer *render_start(void *memory, Resolution resolution) {
    Renderer *renderer = memory;
    size_t in_picture = canvas_words(resolution.width, resolution.height);
    uint32_t *strips =
        renderer->words + canvas_words(resolution.width, resolution.height + BAND_ROWS);
    renderer->picture = (Canvas){
        renderer->words, strips, whole_strips(resolution.width), {0}, &renderer->workspace};
    renderer->scratch = (Canvas){renderer->words + in_picture,
                                 strips + in_picture / STRIP_PIXELS,
                                 0,
                                 {0},
                                 &renderer->workspace};
    renderer->resolution = resolution;
    renderer->band_count = (resolution.height + BAND_ROWS - 1) / BAND_ROWS;
    while ((whole_strips(resolution.width) - 1) >> renderer->column_shift >= 64)
        renderer->column_shift++;
    render_forget(renderer);
    return renderer;
}

void render_set_presenter(Renderer *renderer, Presenter presenter) {
    renderer->outbox.presenter = presenter;
}

void render_forget(Renderer *renderer) {
    renderer->complete = false;
    memset(renderer->unknown, true, sizeof renderer->unknown);
    damage_add(&renderer->damage,
               pixels_at(0, 0, renderer->resolution.width, renderer->resolution.height));
}

Scene *render_scene(Renderer *renderer) {
    return &renderer->scenes[!renderer->newest];
}

static inline uint64_t columns_of(const Renderer *renderer, PixelBox area) {
    return (~(uint64_t)0 << (area.left >> renderer->column_shift)) &
           (~(uint64_t)0 >> (63 - ((area.right - 1) >> renderer->column_shift)));
}

static void sort_into_bands(Renderer *renderer, const Scene *scene) {
    uint64_t any = 0;
    for (int32_t index = 0; index < renderer->band_count; index++) {
        const Band *band = &renderer->damage.bands[index];
        uint64_t columns = 0;
        for (int32_t i = 0; i < band->count; i++)
            columns |= columns_of(renderer, band->patches[i]);
        renderer->columns[index] = columns;
        any |= columns;
        for (int32_t word = 0; columns && word * 64 < scene->shape_count; word++)
            renderer->shapes[index][word] = 0;
    }
    for (int32_t i = 0; any && i < scene->shape_count; i++) {
        PixelBox bounds = scene->shapes[i].bounds;
        uint64_t columns = columns_of(renderer, bounds);
        for (int32_t index = bounds.top / BAND_ROWS;
             (columns & any) && index * BAND_ROWS < bounds.bottom; index++)
            if (renderer->columns[index] & columns)
                renderer->shapes[index][i / 64] |= (uint64_t)1 << (i % 64);
    }
}

void render_submit(Renderer *renderer) {
    const Scene *before = &renderer->scenes[renderer->newest], *after = render_scene(renderer);
    renderer->newest = !renderer->newest;
    if (before->inks[INK_BACKGROUND] != after->inks[INK_BACKGROUND])
        render_forget(renderer);
    damage_compare(&renderer->damage, before, after, renderer->complete);
    renderer->complete = false;
    sort_into_bands(renderer, after);
    if (renderer->bands_left == 0)
        renderer->next_band = 0;
    renderer->bands_left = renderer->band_count;
}

static void rect_draw(const Canvas *canvas, PixelBox area, uint32_t pixel, int32_t opacity) {
    PixelRow row = canvas_row(canvas, area.top);
    for (int32_t y = area.top; y < area.bottom; y++, row = row_below(row, canvas->stride))
        row_paint(row, area.left - canvas->area.left, area.right - canvas->area.left, pixel,
                  opacity);
}

static void canvas_draw(const Canvas *canvas, const Scene *scene, const uint64_t *chosen) {
    pixels_fill(canvas->strips, pixels_count(canvas->area) / STRIP_PIXELS,
                scene->inks[INK_BACKGROUND]);
    for (int32_t word = 0; word * 64 < scene->shape_count; word++) {
        for (uint64_t bits = chosen[word]; bits; bits &= bits - 1) {
            const Shape *shape = &scene->shapes[word * 64 + __builtin_ctzll(bits)];
            PixelBox bounds = shape->bounds;
            if (!pixels_overlap(bounds, canvas->area))
                continue;
            PixelBox area =
                pixels_within(canvas->area, bounds.left, bounds.top, bounds.right, bounds.bottom);
            if (shape->kind == SHAPE_RECT)
                rect_draw(canvas, area, shape->pixel & PIXEL_RGB, shape_opacity(shape));
            else if (shape->kind >= SHAPE_FACET)
                raster_facet(canvas, scene, shape, area);
            else if (shape->kind == SHAPE_ROUND)
                raster_round(canvas, scene, shape, area);
            else if (shape->kind == SHAPE_POLYGON)
                raster_polygon(canvas, scene, shape, area);
            else
                raster_stroke(canvas, scene, shape, area);
        }
    }
}

typedef uint64_t __attribute__((aligned(4))) Pair;

/* Returns the first strip from `strip` on that may differ between two rows, or `end`. */
static inline int64_t next_doubtful(const uint32_t *fresh, const uint32_t *shown, int64_t strip,
                                    int64_t end) {
    const uint64_t real_bits = 0x8000000080000000U;
    for (; strip < end; strip += 2) {
        uint64_t two = *(const Pair *)(fresh + strip);
        uint64_t doubt = (two ^ *(const Pair *)(shown + strip)) | (two & real_bits);
        if (doubt)
            return strip + ((uint32_t)doubt == 0);
    }
    return end;
}

/* Copies a strip, and gives the pixels from the first that it changed to the last. */
static inline bool strip_update(PixelRow fresh, PixelRow shown, int64_t strip, int64_t *first,
                                int64_t *end) {
    shown.strips[strip] = fresh.strips[strip];
    strip_realise(fresh, strip);
    const uint32_t *from = fresh.pixels + strip * STRIP_PIXELS;
    uint32_t *to = shown.pixels + strip * STRIP_PIXELS;
    int64_t low = 0, high = STRIP_PIXELS;
#pragma GCC unroll 8
    for (; low < STRIP_PIXELS; low += 2)
        if (*(const Pair *)(from + low) != *(Pair *)(to + low))
            break;
    if (low == STRIP_PIXELS)
        return false;
    while (*(const Pair *)(from + high - 2) == *(Pair *)(to + high - 2))
        high -= 2;
    *first = strip * STRIP_PIXELS + low + (from[low] == to[low]);
    *end = strip * STRIP_PIXELS + high - (from[high - 1] == to[high - 1]);
    for (; low < high; low += 2)
        *(Pair *)(to + low) = *(const Pair *)(from + low);
    return true;
}

static inline void span_post(Renderer *renderer, int64_t left, int64_t right, int32_t y) {
    outbox_add(
        &renderer->outbox,
        pixels_at((int32_t)left, y, int_min((int32_t)right, renderer->resolution.width), y + 1));
}

/* Brings one row of the picture up to date with a redrawn patch, and posts what changed. */
static __attribute__((noinline)) void row_post(Renderer *renderer, const Canvas *patch, int32_t y) {
    int64_t left = patch->area.left, start = 0, end = 0;
    int64_t reach = outbox_reach(&renderer->outbox);
    PixelRow fresh = canvas_row(patch, y), shown = canvas_row(&renderer->picture, y);
    shown = (PixelRow){shown.pixels + left, shown.strips + (left >> STRIP_SHIFT)};
    int64_t strips = patch->stride >> STRIP_SHIFT;
    for (int64_t strip = 0;
         (strip = next_doubtful(fresh.strips, shown.strips, strip, strips)) < strips; strip++) {
        int64_t first = 0, last_end = end;
        if (!strip_update(fresh, shown, strip, &first, &end))
            continue;
        if (last_end && first - last_end <= reach)
            continue;
        if (last_end)
            span_post(renderer, left + start, left + last_end, y);
        start = first;
    }
    if (end)
        span_post(renderer, left + start, left + end, y);
}

/* With nothing to compare it with, a band is drawn straight into the picture and sent whole. */
static void band_draw_afresh(Renderer *renderer, int32_t index) {
    PixelBox area = renderer->damage.bands[index].patches[0];
    PixelRow top = canvas_row(&renderer->picture, area.top);
    Canvas canvas = {top.pixels, top.strips, area.right, area, &renderer->workspace};
    canvas_draw(&canvas, &renderer->scenes[renderer->newest], renderer->shapes[index]);
    row_realise(top, 0, pixels_count(area));
    area.right = (int16_t)renderer->resolution.width;
    outbox_add(&renderer->outbox, area);
}

static void band_redraw(Renderer *renderer, int32_t index) {
    Band *band = &renderer->damage.bands[index];
    Canvas *scratch = &renderer->scratch;
    for (int32_t i = 0; i < band->count; i++) {
        scratch->area = band->patches[i];
        scratch->stride = scratch->area.right - scratch->area.left;
        renderer->redrawn += (uint64_t)pixels_count(scratch->area);
        if (renderer->unknown[index]) {
            band_draw_afresh(renderer, index);
            continue;
        }
        canvas_draw(scratch, &renderer->scenes[renderer->newest], renderer->shapes[index]);
        for (int32_t y = scratch->area.top; y < scratch->area.bottom; y++)
            row_post(renderer, scratch, y);
    }
    band->count = 0;
    renderer->unknown[index] = false;
    outbox_send_above(&renderer->outbox, (index + 1) * BAND_ROWS);
}

bool render_band(Renderer *renderer) {
    while (renderer->bands_left > 0) {
        int32_t index = renderer->next_band;
        renderer->bands_left--;
        renderer->next_band = index + 1 < renderer->band_count ? index + 1 : 0;
        if (renderer->damage.bands[index].count > 0) {
            band_redraw(renderer, index);
            return true;
        }
    }
    renderer->complete = true;
    return false;
}

int32_t render_unsent(const Renderer *renderer) {
    return outbox_waiting_pixels(&renderer->outbox);
}

void render_flush(Renderer *renderer) {
    outbox_send_all(&renderer->outbox);
}

const uint32_t *render_pixels(const Renderer *renderer) {
    return renderer->picture.pixels;
}

int32_t render_stride(const Renderer *renderer) {
    return (int32_t)renderer->picture.stride;
}

uint64_t render_redrawn(const Renderer *renderer) {
    return renderer->redrawn;
}
