#include <stdio.h>

#include "view/view.h"

static void post_new_game(cy_world* world, const char* name) {
    NewGame command = {0};
    snprintf(command.name, sizeof command.name, "%s", name);
    cy_command_post(world, &NewGame_type, &command);
}

static void ask_name(cy_app* app, cy_ui* ui, Menus* menus) {
    cy_ui_begin(ui, &(cy_panel_def){.title = "Who are you?", .width = 320});
    cy_ui_image(ui, cy_frame_at(cy_app_world(app), "hero", 0), 80);
    bool is_named = cy_ui_text(ui, "Name", menus->name, sizeof menus->name);
    if (cy_ui_button(ui, "Begin") || is_named) {
        post_new_game(cy_app_world(app), menus->name);
        menus->is_naming = false;
    }
    menus->is_naming &= !cy_ui_back(ui);
    cy_ui_end(ui);
}

static void show_title(cy_app* app, cy_ui* ui, Menus* menus) {
    cy_ui_begin(ui, &(cy_panel_def){.name = "title", .anchor = {0.85f, 0}, .width = 260});
    menus->is_naming = cy_ui_button(ui, "New game");
    if (cy_ui_button(ui, "Load")) {
        cy_app_show_slots(app, CY_SLOTS_LOAD);
    }
    if (cy_ui_button(ui, "Online")) {
        cy_app_show_online(app, true);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    if (cy_app_can_quit(app) && cy_ui_button(ui, "Quit")) {
        cy_app_quit(app);
    }
    cy_ui_end(ui);
}

// False once it is closed.
static bool show_bag(cy_app* app, cy_ui* ui, Menus* menus) {
    static const struct {
        const char *fact, *icon, *about;
    } goods[] = {
        {"berries", "berry", "Berries. Eat one for two hearts."},
        {"acorns", "acorn", "Acorns. Marl takes them as money."},
        {"sword", "sword", "Thistle's best darning needle."},
        {"glowcaps", "glowcap", "Glowcaps, cool to the touch."},
        {"kite", "kite", "A kite, with Pip's name on it."},
        {"key", "key", "The key to Toad Cave."},
        {"ember", "ember", "The ember of the Great Lantern."},
        {"lucky", "heart", "Pip's lucky pebble."},
    };
    enum {
        SLOTS = sizeof goods / sizeof *goods
    };
    cy_world* world = cy_app_world(app);
    cy_list_item items[SLOTS] = {0};
    for (int i = 0; i < SLOTS; i++) {
        int amount = cy_fact(world, goods[i].fact);
        if (amount > 0) {
            items[i] = (cy_list_item){goods[i].about, cy_frame_named(world, "icons", goods[i].icon),
                                      amount > 1 ? amount : 0};
        }
    }
    cy_ui_begin(ui, &(cy_panel_def){.title = "Bag", .width = 340});
    bool is_eaten =
        cy_ui_list(ui, &(cy_list_def){"goods", items, SLOTS, .columns = 4}, &menus->item) && menus->item == 0;
    cy_ui_label(ui, "%s", items[menus->item].label ? cy_translate(app, items[menus->item].label) : " ");
    bool is_closed = cy_ui_button(ui, "Back") || cy_ui_back(ui);
    cy_ui_end(ui);
    cy_actor heroes[HEROES];
    if (is_eaten && heroes_here(app, heroes)) {
        cy_post(world, EatBerry, cy_get(world, heroes[0], Hero)->player);
    }
    return !is_closed && !is_eaten;
}

static void show_ending(cy_app* app, cy_ui* ui, bool is_won) {
    cy_world* world = cy_app_world(app);
    int seconds = cy_singleton(world, Story)->steps / 60;
    cy_ui_begin(ui, &(cy_panel_def){.title = is_won ? "The lantern shines" : "You faint",
                                    .anchor = {0.9f, 0},
                                    .width = 280});
    if (is_won) {
        cy_ui_label(ui, "Thank you, %s!", cy_fact_text(world, "name"));
        cy_ui_value(ui, "Time", "%d:%02d", seconds / 60, seconds % 60);
        cy_ui_value(ui, "Mites", "%d", cy_singleton(world, Story)->popped);
    }
    if (is_won && cy_ui_button(ui, "New game")) {
        post_new_game(world, cy_fact_text(world, "name"));
    }
    if (!is_won && cy_ui_button(ui, "Wake up at home")) {
        cy_post(world, TryAgain, 0);
    }
    cy_ui_end(ui);
}

void show_menus(cy_app* app, cy_ui* ui) {
    const cy_world* world = cy_app_world(app);
    Menus* menus = cy_app_memory(app);
    cy_ui_theme(ui,
                &(cy_theme){CREAM, GOLD, CY_RGB(0x23303a), .text_size = 20, .corner = -1, .font = &lettering,
                            .frame = cy_frame_named(world, "icons", "panel"), .pixel = 2});
    if (cy_app_is_replaying(app)) { // the engine's pause menu has all that a replay can do
        return;
    }
    if (!cy_singleton(world, Story)->has_begun) {
        (menus->is_naming ? ask_name : show_title)(app, ui, menus);
    } else if (outcome_of(world) != CY_PLAYING) {
        show_ending(app, ui, outcome_of(world) == CY_WON);
    } else if (menus->shows_bag) {
        menus->shows_bag = cy_app_is_paused(app) && show_bag(app, ui, menus) && !cy_app_pressed(app, "bag");
        cy_app_pause(app, menus->shows_bag);
    } else if (cy_app_pressed(app, "bag") && !cy_app_is_paused(app)) {
        menus->shows_bag = true;
        cy_app_pause(app, true);
    }
}
