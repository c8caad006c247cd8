/* What the screens show, and where. */
#include <string.h>

#include "app/field.h"
#include "tests/support/app.h"

TEST(no_two_games_share_a_colour_in_either_palette) {
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++)
        for (int32_t one = 0; one < games_count(); one++)
            for (int32_t other = 0; other < one; other++)
                assert_int_not_equal(palette_inks(palette)[games_at(one)->ink],
                                     palette_inks(palette)[games_at(other)->ink]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_games_share_a_colour_in_either_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
