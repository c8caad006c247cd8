/* Warning boards, arrows and the gantries over the checkpoints. Sizes are in centimetres. */
#include "games/racer/world.h"

enum {
    STEEL = 0x8c94b0,
    WHITE = GLOWING | 0xf4f4f0,
    BLACK = GLOWING | 0x181c30,
    RED = GLOWING | 0xf03c48,
    AMBER = GLOWING | 0xffc838,
    GREEN = GLOWING | 0x40e880,
    BLUE = GLOWING | 0x2478e0,
    BEAM_FOOT = 640,
    BEAM_HEIGHT = 170,
    LIGHTS = START_LIGHTS,
};

/* Figures are built of bars, so that they turn and shrink with their board. */
static void draw_figure(const View *view, const ModelSpace *frame, char figure, int32_t left) {
    enum { FOOT = 195, WIDE = 64, TALL = 120, BAR = 20, HALF = (TALL - BAR) / 2 };
    static const struct {
        char figure;
        int16_t y, z, width, height;
    } BARS[] = {{'1', WIDE / 2, 0, BAR, TALL},   {'0', 0, 0, BAR, TALL},
                {'0', WIDE - BAR, 0, BAR, TALL}, {'0', 0, 0, WIDE, BAR},
                {'0', 0, TALL - BAR, WIDE, BAR}, {'5', 0, 0, WIDE, BAR},
                {'5', 0, HALF, WIDE, BAR},       {'5', 0, TALL - BAR, WIDE, BAR},
                {'5', 0, HALF, BAR, HALF},       {'5', WIDE - BAR, BAR, BAR, HALF}};
    for (int i = 0; i < COUNT_OF(BARS); i++)
        if (BARS[i].figure == figure)
            racer_frame_panel(view, frame, (Corner){0, left + BARS[i].y, FOOT + BARS[i].z},
                              BARS[i].width, BARS[i].height, CLOCKWISE, BLACK);
}

static void draw_chevron(const View *view, const ModelSpace *frame, int32_t middle, int32_t sign) {
    enum { MIDDLE_Z = 255, REACH = 65, THICK = 48 };
    int32_t tail = middle - sign * (REACH + THICK) / 2, tip = tail + sign * REACH;
    for (int32_t up = -1; up <= 1; up += 2)
        frame_quad(view, frame, (Corner){0, tail, MIDDLE_Z + up * REACH},
                   (Corner){0, tail + sign * THICK, MIDDLE_Z + up * REACH},
                   (Corner){0, tip + sign * THICK, MIDDLE_Z}, (Corner){0, tip, MIDDLE_Z},
                   (Winding)(sign * up), BLACK);
}

void racer_draw_sign(const View *view, const ModelSpace *frame, PropKind kind) {
    enum { HALF = 150, FOOT = 170, TALL = 170, FIGURE_STEP = 84 };
    bool is_arrow = kind == PROP_ARROW_LEFT || kind == PROP_ARROW_RIGHT;
    racer_frame_panel(view, frame, (Corner){0, -12, 60}, 24, FOOT - 60, EITHER_WAY, STEEL);
    racer_frame_panel(view, frame, (Corner){0, -HALF, FOOT}, 2 * HALF, TALL, COUNTERCLOCKWISE,
                      STEEL);
    racer_frame_panel(view, frame, (Corner){0, -HALF, FOOT}, 2 * HALF, TALL, CLOCKWISE,
                      is_arrow ? AMBER : WHITE);
    if (is_arrow) {
        draw_chevron(view, frame, -HALF * 2 / 5, kind == PROP_ARROW_LEFT ? -1 : 1);
        draw_chevron(view, frame, HALF * 2 / 5, kind == PROP_ARROW_LEFT ? -1 : 1);
        return;
    }
    racer_frame_panel(view, frame, (Corner){0, -HALF, FOOT + TALL}, 2 * HALF, 30, CLOCKWISE, RED);
    int32_t left = kind == PROP_BOARD_100 ? -130 : -74;
    for (const char *figure = kind == PROP_BOARD_100 ? "100" : "50"; *figure; figure++) {
        draw_figure(view, frame, *figure, left);
        left += FIGURE_STEP;
    }
}

static void draw_chequers(const View *view, const ModelSpace *frame, int32_t half) {
    enum { TALL = BEAM_HEIGHT / 2 };
    int32_t wide = view->split ? 2 * TALL : TALL;
    for (int32_t i = 0; (i + 1) * wide <= 2 * half; i++)
        racer_frame_panel(view, frame, (Corner){0, i * wide - half, BEAM_FOOT + i % 2 * TALL}, wide,
                          TALL, EITHER_WAY, HARD_EDGED | BLACK);
}

/* One more turns red with each second of the countdown, and all are green for the race. */
static void draw_lights(const View *view, const ModelSpace *frame, int32_t lit) {
    enum { STEP = 130, RADIUS = 46, MIDDLE_Z = BEAM_FOOT - STEP / 2 };
    racer_frame_panel(view, frame, (Corner){0, -STEP * LIGHTS / 2, BEAM_FOOT - STEP}, STEP * LIGHTS,
                      STEP, EITHER_WAY, BLACK);
    for (int32_t light = 0; light < LIGHTS; light++) {
        Corner corners[MAX_FACE_CORNERS];
        for (int32_t i = 0; i < MAX_FACE_CORNERS; i++) {
            Vec rim = vec_polar((Angle)(i * 65536 / MAX_FACE_CORNERS + DEGREES(22)), RADIUS);
            corners[i] = (Corner){0, (light - 1) * STEP + rim.x, MIDDLE_Z - rim.y};
        }
        uint32_t counting = light < lit ? RED : GLOWING | 0x403048;
        racer_frame_face(view, frame, corners, MAX_FACE_CORNERS, CLOCKWISE,
                         lit == GREEN_LIGHT ? GREEN : counting);
    }
}

void racer_draw_gantry(const View *view, int32_t checkpoint, int32_t lights) {
    enum { LEG = 50, DEPTH = 110, TOP = BEAM_FOOT + BEAM_HEIGHT };
    const Track *track = &view->game->track;
    Place place = {track_checkpoint(track, checkpoint), 0};
    Pose pose = racer_track_stance(track, place, 0);
    pose.pitch = 0;
    ModelSpace frame = racer_frame(view, pose, FIXED_ONE);
    int32_t half = fixed_floor(track_barrier(track)) * 100;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        int32_t y = sign * half;
        frame_quad(view, &frame, (Corner){0, y, 0}, (Corner){DEPTH, y, 0}, (Corner){DEPTH, y, TOP},
                   (Corner){0, y, TOP}, (Winding)sign, STEEL);
        racer_frame_panel(view, &frame, (Corner){0, y, 0}, sign * LEG, TOP, EITHER_WAY, 0xe8ecf8);
    }
    frame_quad(view, &frame, (Corner){0, -half, BEAM_FOOT}, (Corner){DEPTH, -half, BEAM_FOOT},
               (Corner){DEPTH, half, BEAM_FOOT}, (Corner){0, half, BEAM_FOOT}, COUNTERCLOCKWISE,
               STEEL);
    racer_frame_panel(view, &frame, (Corner){0, -half, BEAM_FOOT}, 2 * half, BEAM_HEIGHT,
                      EITHER_WAY, checkpoint ? BLUE : WHITE);
    if (checkpoint == 0) {
        draw_chequers(view, &frame, half);
        draw_lights(view, &frame, lights);
    }
    for (int32_t i = 0; i < checkpoint; i++) /* As many bars as its number. */
        racer_frame_panel(view, &frame,
                          (Corner){0, (2 * i - checkpoint) * 110 + 40, BEAM_FOOT + 35}, 140,
                          BEAM_HEIGHT - 70, EITHER_WAY, WHITE);
}
