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

TEST(the_title_card_offers_shift_and_ctrl_only_where_they_can_be_held) {
    start("pong");
    rig.input.keys.releases_unknown = true;
    wait_steps(1);
    assert_shows("Shift Ctrl");
    rig.input.keys.modifiers_unknown = true;
    wait_steps(1);
    assert_shows("W S");
    assert_hides("Shift");
    assert_hides("HOLD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_games_share_a_colour_in_either_palette),
        cmocka_unit_test(the_title_card_offers_shift_and_ctrl_only_where_they_can_be_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
