// Two players on one machine race for a coin. The first has WASD and the second the arrows; the first gamepad
// to be plugged in goes to the first player, and the next to the second.
#include <coyote/coyote.h>

CY_STRUCT(Scores, (int, points, 2));
CY_STRUCT(Coin, (bool, unused));

static const cy_color colors[] = {CY_RGB(0xf4a259), CY_RGB(0x5bc0eb)};

static void collect(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)data;
    if (contact->state == CY_EXIT) {
        return;
    }
    cy_singleton(world, Scores)->points[cy_get(world, contact->other, cy_action_movement)->player]++;
    float x = cy_random_range(world, "coin", 40, 600);
    float y = cy_random_range(world, "coin", 80, 320);
    cy_teleport(world, self, cy_vec(x, y));
}

CY_SINGLETON(Scores, .initial = NULL);
CY_COMPONENT(Coin, .contact = collect);

static void start(cy_world* world) {
    for (int player = 0; player < 2; player++) {
        cy_vec2 position = {player ? 520 : 120, 200};
        cy_spawn_character(
            world, &(cy_character_def){position, .tint = colors[player], .player = player, .solid = true});
    }
    cy_actor coin = cy_spawn_at(world, cy_vec(320, 200));
    cy_add(world, coin, cy_renderable, .shape = CY_CIRCLE, .size = {18, 18}, .tint = CY_RGB(0xffe066));
    cy_add(world, coin, cy_collider, .radius = 9);
    cy_add(world, coin, Coin, 0);
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_use_space(canvas, CY_SPACE_VIEW);
    for (int player = 0; player < 2; player++) {
        cy_text_def text = {{player ? 520 : 120, 12}, 18, colors[player], CY_ALIGN_CENTER};
        cy_draw_text(canvas, &text, "%d\n%s", cy_singleton(world, Scores)->points[player],
                     cy_app_action_label(cy_app_of(canvas), player, "move").text);
    }
}

static const cy_scene field = {.name = "field", .start = start};
static const cy_game game = {
    .name = "two-players",
    .players = 2,
    .types = {&Scores_type, &Coin_type},
    .scenes = {&field},
    .actions = {{.name = "move",
                 .kind = CY_ACTION_AXIS2,
                 .bind = "WASD, pad:LeftStick, pad:Dpad; Arrows",
                 .label = "Move"}},
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
