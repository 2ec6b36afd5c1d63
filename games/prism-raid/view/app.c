// Joins the rules, the view and the sounds.
#include "sounds.h"
#include "view.h"

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    draw_sky(canvas);
    if (is_in_menu(world)) {
        draw_title(canvas);
    } else {
        draw_units(canvas, world, fraction);
        draw_alerts(canvas, world);
    }
    draw_hud(canvas, world);
}

static bool can_pause(const cy_world* world) {
    return !is_in_menu(world) && cy_singleton(world, Raid)->status == RAID_PLAYING;
}

const cy_app_def raid_app = {
    .game = &raid_game,
    .title = "Prism Raid",
    .background = FIELD_COLOR,
    .border = BORDER_COLOR,
    .room_above = HUD_HEIGHT,
    .room_below = TOOLBAR_HEIGHT,
    .audio = &raid_audio,
    .particles = {&hit_sparks, &kill_flash, &kill_shards, &hurt_flash, &hurt_sparks, &score_popup},
    .seed = RAID_SEED,
    .kept = {&Record_type},
    .draw = draw,
    .ui = describe_menus,
    .can_pause = can_pause,
};
