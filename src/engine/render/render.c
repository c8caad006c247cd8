#include "engine/render/render.h"

#include "engine/memory.h"
#include "engine/render/damage.h"

enum { SHAPE_WORDS = SCENE_MAX_SHAPES / 64 };

struct Renderer {
    Resolution resolution;
    int32_t band_count;
    int32_t next_band, bands_left;
    int32_t column_shift; /* From x to one of 64 columns. */
    int32_t newest;
    uint64_t redrawn;
    Outbox outbox;
    Scene scenes[2];
    Damage damage;
    Workspace workspace;
    bool unknown[MAX_BANDS];                 /* The display may show anything there. */
    uint64_t columns[MAX_BANDS];             /* Those that a band's patches touch. */
    uint64_t shapes[MAX_BANDS][SHAPE_WORDS]; /* A bit for each shape that touches one of them. */
    _Alignas(64) uint32_t pixels[];          /* The picture, then one band of scratch rows. */
};

size_t render_size(Resolution resolution) {
    return sizeof(Renderer) +
           sizeof(uint32_t) * (size_t)resolution.width * (size_t)(resolution.height + BAND_ROWS);
}

Renderer *render_start(void *memory, Resolution resolution) {
    Renderer *renderer = memory;
    renderer->resolution = resolution;
    renderer->band_count = (resolution.height + BAND_ROWS - 1) / BAND_ROWS;
    while ((resolution.width - 1) >> renderer->column_shift >= 64)
        renderer->column_shift++;
    render_forget(renderer);
    return renderer;
}

void render_set_presenter(Renderer *renderer, Presenter presenter) {
    renderer->outbox.presenter = presenter;
}

void render_forget(Renderer *renderer) {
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
    damage_compare(&renderer->damage, before, after);
    sort_into_bands(renderer, after);
    if (renderer->bands_left == 0)
        renderer->next_band = 0;
    renderer->bands_left = renderer->band_count;
}

static inline void rect_draw(const Canvas *canvas, PixelBox area, uint32_t pixel, int32_t opacity) {
    uint32_t *row = canvas_at(canvas, area.left, area.top);
    for (int32_t y = area.top; y < area.bottom; y++, row += canvas->stride)
        pixels_paint(row, area.right - area.left, pixel, opacity);
}

static void canvas_draw(const Canvas *canvas, const Scene *scene, const uint64_t *chosen) {
    bool cleared = false;
    for (int32_t word = 0; word * 64 < scene->shape_count; word++) {
        for (uint64_t bits = chosen[word]; bits; bits &= bits - 1) {
            const Shape *shape = &scene->shapes[word * 64 + __builtin_ctzll(bits)];
            PixelBox bounds = shape->bounds;
            if (!pixels_overlap(bounds, canvas->area))
                continue;
            PixelBox area =
                pixels_within(canvas->area, bounds.left, bounds.top, bounds.right, bounds.bottom);
            if (!cleared && !(shape->kind == SHAPE_RECT && shape_opacity(shape) == OPAQUE &&
                              pixels_count(area) == pixels_count(canvas->area)))
                rect_draw(canvas, canvas->area, scene->inks[INK_BACKGROUND], OPAQUE);
            cleared = true;
            if (shape->kind == SHAPE_RECT)
                rect_draw(canvas, area, shape->pixel & PIXEL_RGB, shape_opacity(shape));
            else if (shape->kind == SHAPE_FACET)
                raster_facet(canvas, scene, shape, area);
            else if (shape->kind == SHAPE_ROUND)
                raster_round(canvas, scene, shape, area);
            else if (shape->kind == SHAPE_STROKE || shape->kind == SHAPE_TEXT)
                raster_stroke(canvas, scene, shape, area);
            else
                raster_polygon(canvas, scene, shape, area);
        }
    }
    if (!cleared)
        rect_draw(canvas, canvas->area, scene->inks[INK_BACKGROUND], OPAQUE);
}

typedef uint64_t __attribute__((aligned(4))) Pair;

static inline bool eight_equal(const uint32_t *a, const uint32_t *b) {
    const Pair *x = (const Pair *)a, *y = (const Pair *)b;
    return ((x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2]) | (x[3] ^ y[3])) == 0;
}

/* Returns the first x from `from` on where two rows differ, or their width. */
static inline int64_t next_change(const uint32_t *fresh, const uint32_t *shown, int64_t from, int64_t width) {
    while (from <= width - 8 && eight_equal(fresh + from, shown + from))
        from += 8;
    while (from < width && fresh[from] == shown[from])
        from++;
    return from;
}

/* Copies the changed pixels that begin at `from`, and returns where they end. */
static inline int64_t take_change(const uint32_t *fresh, uint32_t *shown, int64_t from, int64_t width) {
    for (; from <= width - 4 && fresh[from + 3] != shown[from + 3]; from += 4) {
        ((Pair *)(shown + from))[0] = ((const Pair *)(fresh + from))[0];
        ((Pair *)(shown + from))[1] = ((const Pair *)(fresh + from))[1];
    }
    for (; from < width && fresh[from] != shown[from]; from++)
        shown[from] = fresh[from];
    return from;
}

/* Brings the picture up to date with a redrawn patch, and posts what changed. */
static void patch_post(Renderer *renderer, const Canvas *patch) {
    PixelBox area = patch->area, changed = {INT16_MAX, INT16_MAX, 0, 0};
    int32_t width = area.right - area.left, spare = renderer->outbox.presenter.spare_pixels;
    /* A small patch would end as one rectangle anyway. In a larger one, a gap in a row is worth
     * bridging if it would be so in a whole band. */
    bool as_one = pixels_count(area) <= spare;
    int32_t bridge = as_one ? width : spare / BAND_ROWS + 2;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint32_t *fresh = canvas_at(patch, area.left, y);
        uint32_t *shown = &renderer->pixels[y * renderer->resolution.width + area.left];
        for (int64_t x = next_change(fresh, shown, 0, width); x < width;) {
            int64_t start = x, end = x;
            while (x < width && x - end <= bridge) {
                end = take_change(fresh, shown, x, width);
                x = next_change(fresh, shown, end, width);
            }
            PixelBox span = pixels_at(area.left + (int32_t)start, y, area.left + (int32_t)end, y + 1);
            if (as_one)
                changed = pixels_union(changed, span);
            else
                outbox_add(&renderer->outbox, span);
        }
    }
    if (!pixels_empty(changed))
        outbox_add(&renderer->outbox, changed);
}

static void band_redraw(Renderer *renderer, int32_t index) {
    Band *band = &renderer->damage.bands[index];
    int32_t width = renderer->resolution.width;
    bool unknown = renderer->unknown[index];
    for (int32_t i = 0; i < band->count; i++) {
        PixelBox area = band->patches[i];
        Canvas canvas = {&renderer->pixels[renderer->resolution.height * width],
                         area.right - area.left, area, &renderer->workspace};
        if (unknown) /* The patch is the whole band, and there is nothing to compare it with. */
            canvas.pixels = &renderer->pixels[area.top * width];
        canvas_draw(&canvas, &renderer->scenes[renderer->newest], renderer->shapes[index]);
        if (unknown)
            outbox_add(&renderer->outbox, area);
        else
            patch_post(renderer, &canvas);
        renderer->redrawn += (uint64_t)pixels_count(area);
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
    return false;
}

int32_t render_unsent(const Renderer *renderer) {
    return outbox_waiting_pixels(&renderer->outbox);
}

void render_flush(Renderer *renderer) {
    outbox_send_all(&renderer->outbox);
}

const uint32_t *render_pixels(const Renderer *renderer) {
    return renderer->pixels;
}

uint64_t render_redrawn(const Renderer *renderer) {
    return renderer->redrawn;
}
