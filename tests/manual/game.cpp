// A game in C++20, which uses each macro that has a C++ form. The hero walks into a coin and scores.
#include <coyote/coyote.h>

CY_ENUM(Metal, COPPER, GOLD);
CY_STRUCT(Coin, (Metal, metal), (cy_buffer, marks));
CY_STRUCT(Score, (int, points));
CY_STRUCT(Scored, (int, points));
CY_EMPTY_STRUCT(Restart);

namespace {

void touch(cy_world* world, cy_actor self, void* data, const cy_contact*) {
    cy_emit(world, Scored, .points = static_cast<Coin*>(data)->metal == GOLD ? 50 : 1);
    cy_destroy(world, self);
}

void hear(cy_world* world, const cy_event* event) {
    if (const Scored* scored = cy_event_as(event, Scored)) {
        cy_singleton(world, Score)->points += scored->points;
    }
}

void start(cy_world* world) {
    const cy_character_def hero = {.position = {100, 180}};
    cy_spawn_character(world, &hero);
    cy_actor actor = cy_spawn_at(world, cy_vec(300, 180));
    cy_add(world, actor, cy_collider, .radius = 8);
    cy_add(world, actor, cy_renderable, .shape = CY_CIRCLE, .size = {16, 16});
    Coin* coin = cy_add(world, actor, Coin, .metal = GOLD);
    cy_buffer_resize(world, &coin->marks, int, 3)[2] = 7;
    cy_subscribe(world, Scored, 0);
}

void draw(cy_canvas* canvas, const cy_world* world, float) {
    const Score* score = cy_singleton(world, Score);
    const cy_text_def text = {.position = {8, 8}};
    cy_draw_text(canvas, &text, "%d", score->points);
}

void describe_menus(cy_app* app, cy_ui* ui) {
    if (cy_count(cy_app_world(app), Coin) == 0 && cy_ui_button(ui, "Again")) {
        cy_post(cy_app_world(app), Restart, 0);
    }
}

} // namespace

CY_COMPONENT(Coin, .contact = touch);
CY_SINGLETON(Score);
CY_EVENT(Scored);
CY_COMMAND(
    Restart, .apply = [](cy_world* world, const void*) { cy_scene_change(world, "field"); });

int main(int argc, char** argv) {
    static const cy_scene field = {.name = "field", .start = start, .event = hear};
    static const cy_game game = {
        .name = "coin", .types = {&Coin_type, &Score_type, &Scored_type, &Restart_type}, .scenes = {&field}};
    static const cy_app_def app = {.game = &game, .draw = draw, .ui = describe_menus};
    return cy_run(&app, argc, argv);
}
