/* The drawing half of picture.py: draws a converted picture and times it.
 * Usage: show_picture LIBRARY.so NAME WIDTH HEIGHT fit|cover 0xRRGGBB OUTPUT.png */
#include <dlfcn.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tools/dev/monitor.h"

enum { LIBRARY = 1, NAME, WIDTH, HEIGHT, MANNER, BACKGROUND, OUTPUT, WORDS };

static void show(Monitor *monitor, const Picture *picture, bool cover, Color background) {
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution}, (Look){0});
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen, background);
    (cover ? scene_picture_cover : scene_picture_fit)(scene, picture, screen, UNTINTED);
    scene_pop(scene);
    monitor_render(monitor);
}

int main(int count, char **words) {
    if (count != WORDS)
        errx(EXIT_FAILURE, "run this through tools/dev/picture.py");
    void *library = dlopen(words[LIBRARY], RTLD_NOW);
    const Picture *picture = library ? dlsym(library, words[NAME]) : NULL;
    if (!picture)
        errx(EXIT_FAILURE, "%s", dlerror());
    Monitor *monitor = monitor_open((Resolution){atoi(words[WIDTH]), atoi(words[HEIGHT])});
    clock_t began = clock();
    show(monitor, picture, strcmp(words[MANNER], "cover") == 0,
         RGB((Color)strtoul(words[BACKGROUND], NULL, 16) & PIXEL_RGB));
    printf("%s: %d shapes, %.1f ms\n", words[OUTPUT], picture->end - picture->first,
           1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);
    monitor_save(monitor, words[OUTPUT]);
    monitor_close(monitor);
    return EXIT_SUCCESS;
}
