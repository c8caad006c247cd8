/* Takes a frame from its scene to the outbox, band by band. */
#include "engine/base/memory.h"
#include "engine/render/compare.h"
#include "engine/render/renderer.h"

enum {
    /* A front that takes all of every frame must not hold the backdrop up for ever. */
    MOST_FRAMES_WAITED = 3,
    /* Beneath a larger overlay, something has nearly always moved. */
    MOST_PIXELS_WORTH_A_LOOK = 64 * BAND_ROWS,
};

static size_t canvas_words(int32_t width, int32_t rows) {
    return (size_t)whole_strips(width) * (size_t)rows;
}

size_t render_size(Resolution resolution) {
    size_t pixels = canvas_words(resolution.width, resolution.height + BAND_ROWS);
    /* Strips are compared in pairs, which may read one past the last. */
    size_t strips = canvas_words(resolution.width, BAND_ROWS) / STRIP_PIXELS + 1;
    return sizeof(Renderer) + sizeof(uint32_t) * (workspace_words(resolution.width) + pixels +
                                                  shown_words(resolution) + strips);
}

size_t render_layer_size(Resolution resolution) {
    return layer_size(resolution);
}

Renderer *render_start(void *memory, Resolution resolution) {
    Renderer *renderer = memset(memory, 0, sizeof *renderer);
    size_t in_picture = canvas_words(resolution.width, resolution.height);
    uint32_t *pixels = renderer->words + workspace_words(resolution.width);
    /* A rectangle may take in rows that are not drawn yet. */
    memset(pixels, 0, sizeof *pixels * in_picture);
    workspace_start(&renderer->workspace, renderer->words, resolution.width);
    uint32_t *notes = pixels + canvas_words(resolution.width, resolution.height + BAND_ROWS);
    shown_start(&renderer->shown, notes,
                (Canvas){pixels, NULL, whole_strips(resolution.width), {0}, &renderer->workspace},
                resolution);
    renderer->scratch = (Canvas){
        pixels + in_picture, notes + shown_words(resolution), 0, {0}, &renderer->workspace};
    renderer->damage.stamps = renderer->layer.damage.stamps = &renderer->workspace.stamps;
    renderer->resolution = resolution;
    renderer->band_count = bands_in(resolution);
    while ((whole_strips(resolution.width) - 1) >> renderer->column_shift >= 64)
        renderer->column_shift++;
    render_forget(renderer);
    return renderer;
}

void render_set_layer(Renderer *renderer, void *memory) {
    layer_start(&renderer->layer, memory, renderer->resolution);
    renderer->shown.picture.kept = renderer->scratch.kept = memory;
    render_forget(renderer);
}

void render_set_presenter(Renderer *renderer, Presenter presenter) {
    renderer->outbox.presenter = presenter;
}

void render_forget(Renderer *renderer) {
    renderer->complete = false;
    memset(renderer->unknown, true, sizeof renderer->unknown);
    PixelBox all = pixels_at(0, 0, renderer->resolution.width, renderer->resolution.height);
    damage_add(&renderer->damage, all);
    if (layer_exists(&renderer->layer))
        damage_add(&renderer->layer.damage, all);
}

Scene *render_scene(Renderer *renderer) {
    return &renderer->scenes[!renderer->newest];
}

static inline uint64_t columns_of(const Renderer *renderer, PixelBox area) {
    return (~(uint64_t)0 << (area.left >> renderer->column_shift)) &
           (~(uint64_t)0 >> (63 - ((area.right - 1) >> renderer->column_shift)));
}

static inline uint64_t band_columns(const Renderer *renderer, const Band *band) {
    uint64_t columns = 0;
    for (int32_t i = 0; i < band->count; i++)
        columns |= columns_of(renderer, strips_around(band->patches[i]));
    return columns;
}

static void sort_into_bands(Renderer *renderer, const Scene *scene) {
    uint64_t any = 0;
    Layer *layer = &renderer->layer;
    layer->bands_waiting = 0;
    for (int32_t index = 0; index < renderer->band_count; index++) {
        uint64_t columns = band_columns(renderer, &layer->damage.bands[index]);
        layer->bands_waiting += columns != 0;
        columns |= band_columns(renderer, &renderer->damage.bands[index]);
        columns |= -(uint64_t)renderer->unswept[index];
        renderer->columns[index] = columns;
        any |= columns;
        for (int32_t word = 0; columns && word * 64 < scene->shape_count; word++)
            renderer->shapes[index][word] = 0;
    }
    for (int32_t i = 0; any && i < scene->shape_count; i++) {
        PixelBox bounds = scene->shapes[i].bounds;
        uint64_t columns = bounds.right ? columns_of(renderer, bounds) : 0;
        for (int32_t index = bounds.top / BAND_ROWS;
             (columns & any) && index * BAND_ROWS < bounds.bottom; index++)
            if (renderer->columns[index] & columns)
                renderer->shapes[index][i / 64] |= (uint64_t)1 << (i % 64);
    }
}

static void meshes_mark(Renderer *renderer, const Scene *scene) {
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++)
        for (int32_t index = shape->bounds.top / BAND_ROWS;
             shape->kind == SHAPE_MESH && index * BAND_ROWS < shape->bounds.bottom; index++)
            renderer->unswept[index] = true;
}

void render_submit(Renderer *renderer) {
    cache_begin_frame(&renderer->workspace.stamps);
    sprites_measure(&renderer->workspace, render_scene(renderer));
    const Scene *before = &renderer->scenes[renderer->newest], *after = render_scene(renderer);
    renderer->newest = !renderer->newest;
    if (before->inks[INK_BACKGROUND] != after->inks[INK_BACKGROUND])
        render_forget(renderer);
    Layer *layer = &renderer->layer;
    if (layer->bands_waiting == 0)
        layer->next_band = renderer->frames_waited = 0;
    renderer->frames_waited++;
    damage_compare(layer_exists(layer) ? &layer->damage : &renderer->damage,
                   (ShapeList){before, before->kept, before->kept_count},
                   (ShapeList){after, after->kept, after->kept_count}, false);
    damage_compare(&renderer->damage, (ShapeList){before, before->shapes, before->shape_count},
                   (ShapeList){after, after->shapes, after->shape_count}, renderer->complete);
    renderer->complete = false;
    if (before->mesh_digest != after->mesh_digest)
        meshes_mark(renderer, after);
    sort_into_bands(renderer, after);
    if (renderer->bands_left == 0)
        renderer->next_band = 0;
    renderer->bands_left = renderer->band_count;
}

/* With nothing to compare it with, a band is drawn straight into the picture and sent whole. */
static void band_draw_afresh(Renderer *renderer, int32_t index) {
    Layer *layer = &renderer->layer;
    PixelBox area = strips_around(renderer->damage.bands[index].patches[0]);
    if (layer->damage.bands[index].count > 0) {
        layer_redraw(layer, &renderer->scenes[renderer->newest], renderer->scratch, area);
        layer->damage.bands[index].count = 0;
        layer->bands_waiting--;
    }
    shown_keep_strips(&renderer->shown, index);
    Canvas canvas = shown_canvas(&renderer->shown, area);
    patch_draw(renderer, &canvas);
    row_realise(canvas_row(&canvas, area.top), 0, pixels_count(area));
    renderer->redrawn += (uint64_t)pixels_count(area);
    area.right = (int16_t)renderer->resolution.width;
    outbox_add(&renderer->outbox, area);
}

static void damage_redraw(Renderer *renderer, PixelBox patch) {
    shown_forget_runs(&renderer->shown, patch);
    patch_redraw(renderer, patch);
}

static void piece_redraw(Renderer *renderer, Piece piece, bool by_runs) {
    const Scene *scene = &renderer->scenes[renderer->newest];
    if (by_runs && piece.bare) {
        renderer->redrawn += (uint64_t)pixels_count(piece.area);
        mesh_post(&renderer->shown, scene, piece.mesh, piece.area, &renderer->outbox);
    } else if (!by_runs || pixels_count(piece.area) > MOST_PIXELS_WORTH_A_LOOK ||
               mesh_changed_beneath(&renderer->shown, scene, piece.mesh, piece.area)) {
        patch_redraw(renderer, piece.area);
    }
}

/* Redraws a band's damage, and all that it shows of the meshes. */
static void band_sweep(Renderer *renderer, int32_t index) {
    int32_t width = renderer->resolution.width, widest = renderer->workspace.widest;
    int32_t end = int_min((index + 1) * BAND_ROWS, renderer->resolution.height);
    const Band *band = &renderer->damage.bands[index];
    sweep_start(&renderer->sweep, shapes_in_band(renderer, index),
                pixels_at(0, index * BAND_ROWS, width, end));
    for (int32_t i = 0; i < band->count; i++) {
        shown_forget_runs(&renderer->shown, band->patches[i]);
        if (!sweep_covers(&renderer->sweep, band->patches[i]))
            patch_redraw(renderer, band->patches[i]);
    }
    /* A slow display is worth a search for the very pixels that have changed. */
    bool by_runs = outbox_reach(&renderer->outbox) >= STRIP_PIXELS / 2;
    (by_runs ? shown_begin_sweep : shown_keep_strips)(&renderer->shown, index);
    for (int32_t top = index * BAND_ROWS, bottom; top < end; top = bottom) {
        bottom = sweep_row_end(&renderer->sweep, pixels_at(0, top, width, end));
        for (int32_t left = 0; left < width;) {
            int32_t right = int_min((left & -STRIP_PIXELS) + widest, width);
            Piece piece = sweep_piece(&renderer->sweep, pixels_at(left, top, right, bottom));
            if (piece.mesh)
                piece_redraw(renderer, piece, by_runs);
            left = piece.area.right;
        }
    }
    if (by_runs)
        shown_end_sweep(&renderer->shown, index);
}

static void band_redraw(Renderer *renderer, int32_t index) {
    Band *band = &renderer->damage.bands[index];
    const Scene *scene = &renderer->scenes[renderer->newest];
    if (!scene->mesh_digest)
        shown_keep_strips(&renderer->shown, index);
    if (renderer->unknown[index])
        band_draw_afresh(renderer, index);
    else if (renderer->unswept[index])
        band_sweep(renderer, index);
    else
        for (int32_t i = 0; i < band->count; i++)
            damage_redraw(renderer, band->patches[i]);
    renderer->unswept[index] = false;
    band->count = 0;
    renderer->unknown[index] = false;
    outbox_send_above(&renderer->outbox, (index + 1) * BAND_ROWS);
}

/* Brings the next piece of the layer up to date, and shows it. */
static void layer_step(Renderer *renderer) {
    Layer *layer = &renderer->layer;
    while (layer->damage.bands[layer->next_band].count == 0)
        layer->next_band = (layer->next_band + 1) % renderer->band_count;
    int32_t index = layer->next_band, step = renderer->outbox.presenter.step_pixels;
    renderer->frames_waited = 0;
    if (renderer->unknown[index]) {
        band_redraw(renderer, index);
        return;
    }
    Band *band = &layer->damage.bands[index];
    PixelBox patch =
        band_take(band, step ? whole_strips(step / BAND_ROWS + 1) : DISPLAY_MAX_PIXELS);
    layer_redraw(layer, &renderer->scenes[renderer->newest], renderer->scratch, patch);
    shown_forget_layer(&renderer->shown, patch);
    damage_redraw(renderer, patch);
    if (band->count == 0) {
        layer->bands_waiting--;
        outbox_send_above(&renderer->outbox, (index + 1) * BAND_ROWS);
    }
}

bool render_band(Renderer *renderer) {
    bool waiting = renderer->layer.bands_waiting > 0;
    while (renderer->bands_left > 0 && !(waiting && renderer->frames_waited > MOST_FRAMES_WAITED)) {
        int32_t index = renderer->next_band;
        renderer->bands_left--;
        renderer->next_band = index + 1 < renderer->band_count ? index + 1 : 0;
        if (renderer->damage.bands[index].count > 0 || renderer->unswept[index]) {
            band_redraw(renderer, index);
            return true;
        }
    }
    renderer->complete = renderer->bands_left == 0;
    if (waiting)
        layer_step(renderer);
    return waiting;
}

bool render_front_is_complete(const Renderer *renderer) {
    return renderer->complete;
}

int32_t render_unsent(const Renderer *renderer) {
    return outbox_waiting_pixels(&renderer->outbox);
}

void render_flush(Renderer *renderer) {
    outbox_send_all(&renderer->outbox);
}

const uint32_t *render_pixels(const Renderer *renderer) {
    return renderer->shown.picture.pixels;
}

int32_t render_stride(const Renderer *renderer) {
    return (int32_t)renderer->shown.picture.stride;
}

uint64_t render_redrawn(const Renderer *renderer) {
    return renderer->redrawn;
}
