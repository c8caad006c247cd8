/* Text. Each glyph is rasterised once for each size and each quarter of a pixel along its line. */
#include "engine/draw/font.h"
#include "engine/render/raster.h"

enum {
    LARGEST_KEPT_CAPITAL = 96 * SUBPIXEL,
    /* Below this, stems are about a pixel wide, and look pale unless their edges are raised. */
    SMALL_CAPITAL = 13 * SUBPIXEL,
    PHASE = SUBPIXEL / 4,
};

/* Coverage, from a corner that counts from the pixel of the glyph's origin. */
typedef struct Bitmap {
    PixelBox box;
    uint8_t covers[];
} Bitmap;

/* Moves the top of the small letters to a whole pixel, as the capitals' top already is. */
static Outline hinted(const Letters *letters, int32_t capital, OutlineNode *nodes) {
    Outline outline = glyph_outline(letters->face, letters->glyph);
    int32_t was = letters->face->x_height, pixels = capital / SUBPIXEL;
    int32_t wanted = (was * pixels + FONT_CAPITAL * 5 / 8) / FONT_CAPITAL * FONT_CAPITAL / pixels;
    for (int32_t i = 0; i < outline.count; i++) {
        OutlineNode node = outline.nodes[i];
        int32_t height = -(node.y & -2);
        if (height > 0 && height <= was)
            height = height * wanted / was;
        else if (height > was && height < FONT_CAPITAL)
            height = wanted + (height - was) * (FONT_CAPITAL - wanted) / (FONT_CAPITAL - was);
        nodes[i] = (OutlineNode){node.x, (int16_t)((-height & -2) | (node.y & 1))};
    }
    return (Outline){nodes, outline.count};
}

/* The matrix's origin lies within the first pixel. */
static __attribute__((noinline)) const Bitmap *bitmap_make(Workspace *workspace, uint64_t key,
                                                           const Letters *letters, Matrix matrix,
                                                           int32_t capital) {
    OutlineNode nodes[LONGEST_GLYPH_NODES];
    Outline outline = hinted(letters, capital, nodes);
    Point low, high;
    matrix_box(&matrix, letters->glyph->bounds, &low, &high);
    PixelBox box =
        pixels_at((low.x >> 8) - 1, (low.y >> 8) - 1, (high.x >> 8) + 2, (high.y >> 8) + 2);
    Bitmap *bitmap = cache_add(&workspace->glyphs, key, sizeof *bitmap + (size_t)pixels_count(box));
    bitmap->box = box;
    matrix.origin.x -= box.left * SUBPIXEL;
    matrix.origin.y -= box.top * SUBPIXEL;
    int32_t width = box.right - box.left, height = box.bottom - box.top;
    uint32_t boost = capital < SMALL_CAPITAL ? 160 : 64;
    uint8_t *out = bitmap->covers;
    for (int32_t top = 0; top < height; top += BAND_ROWS) {
        PixelBox area = pixels_at(0, top, width, int_min(top + BAND_ROWS, height));
        Canvas canvas = canvas_over(workspace->groups[0], area, 0);
        raster_outline(&canvas, outline, &matrix, area, UINT8_MAX, OPAQUE);
        for (int32_t y = area.top; y < area.bottom; y++) {
            PixelRow row = canvas_row(&canvas, y);
            row_realise(row, 0, width);
            for (const uint32_t *cover = row.pixels; cover < row.pixels + width; cover++)
                *out++ = (uint8_t)(*cover + (*cover * (UINT8_MAX - *cover) * boost >> 16));
        }
    }
    return bitmap;
}

static void bitmap_draw(const Canvas *canvas, const Bitmap *bitmap, Point at, PixelBox clip,
                        const Shape *shape) {
    PixelBox box = bitmap->box;
    PixelBox area =
        pixels_within(clip, at.x + box.left, at.y + box.top, at.x + box.right, at.y + box.bottom);
    uint32_t pixel = shape->pixel & PIXEL_RGB, opacity = (uint32_t)shape_opacity(shape);
    int32_t left = area.left - canvas->area.left, count = area.right - area.left;
    for (int32_t y = area.top; y < area.bottom && count > 0; y++) {
        PixelRow row = canvas_row(canvas, y);
        const uint8_t *covers = &bitmap->covers[(y - at.y - box.top) * (box.right - box.left) +
                                                area.left - at.x - box.left];
        uint32_t *out = row.pixels + left;
        row_realise(row, left, left + count);
        for (int32_t x = 0; x < count; x++)
            if (covers[x])
                out[x] = pixel_blend(out[x], pixel, (covers[x] + (covers[x] >> 7U)) * opacity >> 8);
    }
}

void raster_text(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Point *layout = &scene->points[shape->first_point];
    int32_t capital = layout[TEXT_HEIGHTS].y, face = layout[TEXT_MANNER].y;
    uint64_t style =
        digest_point(digest_point((uint64_t)face + 1, layout[TEXT_HEIGHTS]), layout[TEXT_ALONG]);
    Letters letters = letters_of((FaceName)face, &scene->chars[shape->first_char]);
    while (letters_next(&letters)) {
        Matrix matrix = letters_matrix(&letters, layout);
        Point low, high;
        matrix_box(&matrix, letters.glyph->bounds, &low, &high);
        PixelBox reach = pixels_around(area, low, high, SUBPIXEL);
        if (pixels_empty(reach) || letters.glyph->node_count == 0)
            continue;
        if (capital > LARGEST_KEPT_CAPITAL) {
            raster_outline(canvas, glyph_outline(letters.face, letters.glyph), &matrix, reach,
                           shape->pixel & PIXEL_RGB, shape_opacity(shape));
            continue;
        }
        Point at = {(matrix.origin.x + PHASE / 2) & -PHASE, (matrix.origin.y + PHASE / 2) & -PHASE};
        matrix.origin = (Point){at.x & (SUBPIXEL - 1), at.y & (SUBPIXEL - 1)};
        uint64_t key = digest_add(style, letters.glyph->first_node,
                                  (uint32_t)(matrix.origin.x | matrix.origin.y));
        const Bitmap *bitmap = cache_find(&canvas->workspace->glyphs, key);
        if (!bitmap)
            bitmap = bitmap_make(canvas->workspace, key, &letters, matrix, capital);
        bitmap_draw(canvas, bitmap, (Point){at.x >> 8, at.y >> 8}, reach, shape);
    }
}
