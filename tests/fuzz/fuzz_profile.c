/* Any bytes as the saved records: the app must start, show and play from them, and save again. */
#include <stdlib.h>
#include <string.h>

#include "app/save/save_data.h"
#include "engine/draw/shapes.h"
#include "games/list.h"
#include "tools/dev/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static Rig rig;
static Scene scene;
static SaveData save_data;

static void look(void) {
    rig_step(&rig, 1);
    app_draw(rig.app, &scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static char chars[64 * 1024];
    if (size == 0 || size > SAVE_MAX_BYTES)
        return 0;
    memcpy(rig.save, bytes, size);
    rig.save_size = size;
    rig_start(&rig, (Resolution){640, 480}, games_at(bytes[size - 1] % games_count())->id);
    rig_plug_gamepad(&rig, 0, 0x045e028e);
    look();
    rig_tap(&rig, KEY_RIGHT);
    rig_tap(&rig, KEY_ENTER);
    look();
    rig_tap(&rig, KEY_ESCAPE);
    Text scores = TEXT_IN(chars);
    app_list_scores(rig.app, &scores);
    save_data_load(&save_data, rig.save, rig.save_size);
    if (rig.save_count > 0 && (size_t)save_data.size != rig.save_size)
        abort();
    rig_stop(&rig);
    return 0;
}
