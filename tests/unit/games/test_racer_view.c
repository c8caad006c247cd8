/* The 3D picture. */
#include "engine/draw/mesh_faces.h"
#include "games/racer/view.h"
#include "tests/support/racing.h"
#include "tools/dev/monitor.h"

enum { WIDTH = 320, HEIGHT = 180 };

static Monitor *monitor;

__attribute__((constructor)) static void open_the_picture(void) {
    monitor = monitor_open((Resolution){WIDTH, HEIGHT});
}

static Scene *scene_open(void) {
    Scene *scene = monitor_scene(monitor);
    Display display = {monitor->resolution, 0};
    scene_begin(scene, display, (Look){.reduced_effects = true});
    scene_push(scene, box(0, 0, display_size(display).x, display_size(display).y),
               box(0, 0, RACER_WIDTH, RACER_HEIGHT));
    return scene;
}

static void scene_close(Scene *scene) {
    scene_pop(scene);
    assert_false(scene->overflowed);
    monitor_render(monitor);
}

static void render(const Racer *game) {
    Scene *scene = scene_open();
    racer_draw(game, scene);
    scene_close(scene);
}

static uint32_t pixel_at(int32_t x, int32_t y) {
    return monitor->shown[y * WIDTH + x] & 0xffffff;
}

static int32_t pixel_count(void) {
    return monitor->resolution.width * monitor->resolution.height;
}

static int32_t pixels_of(uint32_t rgb) {
    int32_t count = 0;
    for (int32_t i = 0; i < pixel_count(); i++)
        count += (monitor->shown[i] & 0xffffff) == rgb;
    return count;
}

static uint32_t picture_digest(void) {
    uint32_t digest = 0;
    for (int32_t y = HEIGHT / 4; y < HEIGHT; y++) /* Below the map. */
        for (int32_t x = 0; x < WIDTH; x++)
            digest = digest * 31 + pixel_at(x, y);
    return digest;
}

static Racer *practice(TrackId track) {
    return racing_start(racing_setup(RACER_PRACTICE, track, DIFFICULTY_NORMAL));
}

TEST(a_floor_that_passes_behind_the_eye_is_clipped_and_not_dropped_or_flipped) {
    enum { FAR = FIXED(2000), FLOOR = -FIXED(2), RGB = 0x123456 };
    Scene *scene = scene_open();
    View view = racer_view(scene, practice(TRACK_BOWL), (Pose){0}, racer_lens(0, 1));
    view_quad(&view, (Vec3){-FAR, FLOOR, -FAR}, (Vec3){-FAR, FLOOR, FAR}, (Vec3){FAR, FLOOR, FAR},
              (Vec3){FAR, FLOOR, -FAR}, CLOCKWISE, RGB);
    scene_close(scene);
    assert_int_equal(pixel_at(0, HEIGHT - 1), RGB);
    assert_int_equal(pixel_at(WIDTH - 1, HEIGHT - 1), RGB);
    assert_near(pixels_of(RGB), WIDTH * fixed_floor(RACER_HEIGHT - racer_lens(0, 1).horizon) / 3,
                WIDTH);
}

/* The plain lies beneath everything, so it is what a hole in the ground would show. */
static void assert_no_hole(Racer *game, Place place, Angle heading) {
    racing_put(game, place, 0)->pose = racer_track_pose(&game->track, place, heading);
    racer_camera_follow(&game->runs[0].camera, game->runs[0].car.pose, place.along, &game->track,
                        FIXED_ONE);
    render(game);
    assert_int_equal(pixels_of(palette_inks(PALETTE_STANDARD)[INK_BACKGROUND]), 0);
    for (int32_t i = pixel_count() * 2 / 3; i < pixel_count(); i++)
        assert_int_not_equal(monitor->shown[i] & 0xffffff, racer_themes[game->track.id].plain);
}

TEST(no_stretch_of_any_track_shows_a_hole_in_the_sky_or_the_road) {
    for (TrackId id = 0; id < TRIAL_TRACKS; id++) {
        Racer *game = practice(id);
        for (int32_t slice = 0; slice < game->track.slice_count; slice += 19)
            assert_no_hole(game, (Place){slice * SLICE_LENGTH, 0}, (Angle)(slice * DEGREES(13)));
    }
}

TEST(the_far_corner_of_the_longest_track_draws_as_well_as_the_start) {
    Racer *game = practice(TRACK_PASS);
    for (Fixed along = 0; along < game->track.length; along += FIXED(130)) {
        racing_put(game, (Place){along, 0}, 0);
        render(game);
        assert_between(pixels_of(racer_themes[TRACK_PASS].tarmac) * 100 / (WIDTH * HEIGHT), 12, 45);
    }
}

static bool car_shows(Fixed from, Fixed at) {
    Racer *game = racing_start(racing_setup(RACER_TRIAL, TRACK_HILLS, DIFFICULTY_NORMAL));
    racing_put(game, (Place){from, 0}, 0);
    game->runs[0].traffic[0].place = (Place){at, 0};
    game->traffic_count = 1;
    render(game);
    uint32_t with_car = picture_digest();
    game->traffic_count = 0;
    render(game);
    return picture_digest() != with_car;
}

TEST(a_hill_hides_a_car_behind_it) {
    enum { CREST = 255 * SLICE_LENGTH };
    assert_true(car_shows(CREST - FIXED(60), CREST - FIXED(10)));
    assert_false(car_shows(CREST - FIXED(60), CREST + FIXED(25)));
}

TEST(the_camera_follows_the_pitch_and_half_of_the_bank) {
    Racer *game = practice(TRACK_BOWL);
    racing_put(game, (Place){FIXED(320), 0}, 0);
    assert_near(game->runs[0].camera.pose.roll, -DEGREES(10), DEGREES(1) / 4);
    game = practice(TRACK_HILLS);
    racing_put(game, (Place){FIXED(980), 0}, 0);
    assert_near(game->runs[0].camera.pose.pitch, DEGREES(7), DEGREES(1) / 2);
}

static bool has_prop(const Racer *game, PropKind kind, Fixed along) {
    Vec3 road = racer_track_point(&game->track, (Place){along, 0});
    for (const Prop *prop = game->land.props; prop < game->land.props + game->land.prop_count;
         prop++)
        if (prop->kind == kind && vec_within(vec3_flat(vec3_sub(prop->at, road)), FIXED(16)))
            return true;
    return false;
}

TEST(boards_stand_100_and_50_metres_before_a_hairpin) {
    enum { HAIRPIN = 204 * SLICE_LENGTH };
    Racer *game = practice(TRACK_PASS);
    assert_true(has_prop(game, PROP_BOARD_100, HAIRPIN - FIXED(100)));
    assert_true(has_prop(game, PROP_BOARD_50, HAIRPIN - FIXED(50)));
    assert_true(has_prop(game, PROP_ARROW_LEFT, HAIRPIN + FIXED(48)));
}

TEST(every_track_has_room_for_all_of_its_scenery) {
    for (TrackId id = 0; id < TRIAL_TRACKS; id++)
        assert_between(practice(id)->land.prop_count, 100, MAX_PROPS - 1);
}

TEST(the_star_cups_tracks_have_room_for_their_scenery_and_show_no_hole) {
    for (int32_t race = OPEN_RACES; race < RACES; race++) {
        Racer *game = racing_start_race(race, DIFFICULTY_NORMAL);
        assert_between(game->land.prop_count, 100, MAX_PROPS - 1);
        match_set_bot(&played, 0, BOT_HARD, 1);
        while (!game->cup.drivers[0].laps_done) {
            play_idle(40);
            render(game);
            for (int32_t i = pixel_count() * 2 / 3; i < pixel_count(); i++)
                assert_int_not_equal(monitor->shown[i] & 0xffffff,
                                     racer_themes[game->track.id].plain);
        }
    }
}

static uint32_t luma_of(uint32_t rgb) {
    return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10;
}

TEST(every_rival_is_half_as_light_again_as_any_tarmac) {
    for (int32_t i = 0; i < (DRIVERS - 1) * TRACK_COUNT; i++)
        assert_true(2 * luma_of(racer_rivals[i / TRACK_COUNT].paint) >=
                    3 * luma_of(racer_themes[i % TRACK_COUNT].tarmac));
}

TEST(stripes_pass_less_than_three_times_a_second) {
    assert_true(int_max(TOP_SPEED, FASTEST) < 3 * 2 * SPAN_SLICES * SLICE_LENGTH);
}

TEST(a_full_spin_at_any_slice_shows_no_hole) {
    enum { SLICES = 20, HEADINGS = 24 };
    Random rng;
    random_seed(&rng, 1);
    Monitor *usual = monitor;
    monitor = monitor_open((Resolution){WIDTH / 4, HEIGHT / 4});
    for (TrackId id = 0; id < TRIAL_TRACKS; id++) {
        Racer *game = practice(id);
        for (int sample = 0; sample < SLICES; sample++) {
            int32_t slice = random_range(&rng, 0, game->track.slice_count - 1);
            Place place = {slice * SLICE_LENGTH, track_lane(&game->track, sample % LANES)};
            Angle first = (Angle)random_next(&rng);
            game->runs[0].camera.on_bonnet = sample % 2;
            for (int turn = 0; turn < HEADINGS; turn++)
                assert_no_hole(game, place, (Angle)(first + 65536 * turn / HEADINGS));
        }
    }
    monitor_close(monitor);
    monitor = usual;
}

static int32_t faces_drawn(Look look) {
    static Scene scene;
    scene_begin(&scene, (Display){{1920, 1080}, 0}, look);
    match_draw(&played, &scene, box(0, 0, RACER_WIDTH, RACER_HEIGHT));
    assert_false(scene.overflowed);
    int32_t faces = 0;
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        for (const MeshFace *face = mesh_face_at(&scene, shape, 0);
             shape->kind == SHAPE_MESH && face < mesh_face_at(&scene, shape, shape->placed);
             face = mesh_face_after(face))
            faces++;
    return faces;
}

TEST(reduced_effects_draws_less_scenery_and_high_contrast_less_again) {
    racing_put(practice(TRACK_HILLS), (Place){FIXED(300), 0}, 0);
    int32_t reduced = faces_drawn((Look){.reduced_effects = true});
    assert_true(reduced < faces_drawn((Look){0}) * 4 / 5);
    assert_true(faces_drawn((Look){.palette = PALETTE_HIGH_CONTRAST}) < reduced);
}

TEST(no_text_is_under_seven_pixels_high_on_a_picture_a_third_of_the_size) {
    static Scene scene;
    for (int32_t mode = RACER_TRIAL; mode <= RACER_CUP; mode++) {
        racing_start(racing_setup(mode, TRACK_BOWL, DIFFICULTY_NORMAL));
        scene_begin(&scene, (Display){{1280, 600}, 0}, (Look){0});
        scene.sprites_unfold = true;
        match_draw(&played, &scene, box(0, 0, RACER_WIDTH / 3, RACER_HEIGHT / 3));
        int32_t texts = 0;
        for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
            if (shape->kind != SHAPE_TEXT)
                continue;
            assert_true(scene.points[shape->first_point + TEXT_HEIGHTS].y >= 7 * SUBPIXEL);
            texts++;
        }
        assert_true(texts >= 4);
    }
}

TEST(four_views_of_a_whole_cup_fit_a_scene) {
    for (int32_t cups = CUPS_SUN; cups <= CUPS_STAR; cups++) {
        play_with_bots(&racer_game, racing_cup_setup(cups, SEATS, DIFFICULTY_NORMAL), BOT_HARD, 0);
        while (!played.status.over) {
            faces_drawn((Look){0});
            play_idle(211);
        }
    }
}
