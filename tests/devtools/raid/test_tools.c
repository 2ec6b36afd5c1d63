// The tools on Prism Raid.
#include "driving.h"
#include "view/view.h"

TEST(no_step_of_ten_minutes_of_prism_raid_is_more_than_a_second_from_a_snapshot) {
    check_ten_minutes_of(&raid_app);
}

RUN_TESTS(cmocka_unit_test(no_step_of_ten_minutes_of_prism_raid_is_more_than_a_second_from_a_snapshot))
