// Saving anywhere: the whole world goes into a slot, so an opened chest stays open with no code to say so.
// Walk into the chests with WASD. K saves quickly and L loads, and Escape has the menus.
#include <coyote/coyote.h>

CY_STRUCT(Chest, (int, gold), (bool, is_open));
CY_STRUCT(Purse, (int, gold));

static void open_chest(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    Chest* chest = data;
    if (contact->state == CY_ENTER && !chest->is_open) {
        chest->is_open = true;
        cy_singleton(world, Purse)->gold += chest->gold;
        cy_tween_start(world, &(cy_tween_def){self, &cy_renderable_type, "tint", .to_color = CY_RGB(0x46506b),
                                              .seconds = 0.5});
    }
}

CY_COMPONENT(Chest, .contact = open_chest);
CY_SINGLETON(Purse);

static void start(cy_world* world) {
    cy_spawn_character(world,
                       &(cy_character_def){.position = {320, 200}, .tint = CY_RGB(0x4cc9f0), .fenced = true});
    for (int i = 0; i < 10; i++) {
        cy_vec2 way = cy_vec_rotate(cy_vec(1, 0), CY_TAU * (float)i / 10);
        cy_actor chest = cy_spawn_at(world, cy_vec(320 + 240 * way.x, 200 + 120 * way.y));
        cy_add(world, chest, cy_renderable, .size = {40, 28}, .corner = 5, .tint = CY_RGB(0xffc93c), .z = -1);
        cy_add(world, chest, cy_collider, .size = {40, 28});
        cy_add(world, chest, Chest, .gold = cy_random_int(world, "loot", 5, 50));
    }
}

static void summarize(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "gold", cy_singleton(world, Purse)->gold);
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_draw_text(canvas, &(cy_text_def){.position = {20, 14}, .size = 24}, "Gold: %d",
                 cy_singleton(world, Purse)->gold);
}

static void quick_slot(cy_app* app, cy_ui* ui) {
    cy_error error = {0};
    if (cy_app_pressed(app, "save") && !cy_app_save(app, "quick", &error)) {
        cy_ui_toast(ui, CY_LOG_INFO, "Saved.");
    }
    if (cy_app_pressed(app, "load") && cy_app_has_save(app, "quick")) {
        cy_app_load(app, "quick", &error);
    }
    if (error.code) {
        cy_ui_toast(ui, CY_LOG_ERROR, "%s", error.message);
    }
}

static const cy_scene vault = {.name = "vault", .start = start};

static const cy_game game = {
    .name = "chests",
    .types = {&Chest_type, &Purse_type},
    .scenes = {&vault},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, Arrows, pad:LeftStick", "Move", .touch = "stick"},
                {"save", .bind = "K, pad:LB", .label = "Quick save", .app_only = true},
                {"load", .bind = "L, pad:RB", .label = "Quick load", .app_only = true}},
    .summary = summarize,
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw, .ui = quick_slot, .save_slots = 3}, argc, argv);
}
