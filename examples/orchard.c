// The tutorial's game, seen from above, on a Tiled map with an Aseprite character. Pick every apple and keep
// clear of the wasps. Walk with WASD, the arrows or a gamepad.
#include <coyote/coyote.h>

CY_STRUCT(Hero, (float, speed), (cy_vec2, home));
CY_STRUCT(Wasp, (cy_vec2, velocity));
CY_EMPTY_STRUCT(Apple);
CY_STRUCT(Basket, (int, apples), (int, stings));

static void walk(cy_world* world, cy_actor self, void* data) {
    const Hero* hero = data;
    cy_vec2 move = cy_axis2(world, 0, "move");
    cy_get(world, self, cy_body)->velocity = cy_vec_scale(move, hero->speed);
    cy_animate(world, self, "hero", move.x != 0 || move.y != 0 ? "walk" : "idle");
    if (move.x != 0) {
        cy_get(world, self, cy_renderable)->flip_x = move.x < 0;
    }
}

static void patrol(cy_world* world, cy_actor self, void* data) {
    Wasp* wasp = data;
    cy_body* body = cy_get(world, self, cy_body);
    if (body->hit_x.side || body->hit_y.side) {
        wasp->velocity = cy_vec_scale(wasp->velocity, -1);
    }
    body->velocity = wasp->velocity;
    cy_get(world, self, cy_renderable)->flip_x = wasp->velocity.x < 0;
}

static void touch(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    const Hero* hero = data;
    Basket* basket = cy_singleton(world, Basket);
    if (contact->state != CY_ENTER) {
        return;
    }
    if (cy_get(world, contact->other, Apple)) {
        basket->apples++;
        cy_play_sound(world, "pick");
        cy_play_burst(world, "sparkle", cy_position(world, contact->other), 0);
        cy_destroy(world, contact->other);
    } else if (cy_get(world, contact->other, Wasp) && cy_count(world, Apple) > 0) {
        basket->stings++;
        cy_play_sound(world, "sting");
        cy_camera_shake(world, 3, 0.4f);
        cy_teleport(world, self, hero->home);
    }
}

CY_COMPONENT(Hero, .needs = {&cy_body_type, &cy_renderable_type}, .update = walk, .contact = touch);
CY_COMPONENT(Wasp, .needs = {&cy_body_type, &cy_renderable_type}, .update = patrol);
CY_COMPONENT(Apple);
CY_SINGLETON(Basket);

static void make_hero(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_add(world, actor, cy_renderable, .anchor = {0, 0.5f}, .frame = cy_frame_at(world, "hero", 0));
    cy_add(world, actor, cy_body, .size = {8, 5});
    cy_add(world, actor, cy_collider, .radius = 5, .offset = {0, -6});
    cy_add(world, actor, Hero, .speed = 80, .home = object->position);
}

static void make_wasp(cy_world* world, cy_actor actor, const cy_map_object* object) {
    float x = (float)cy_property_number(object->properties, "speed_x", 0);
    float y = (float)cy_property_number(object->properties, "speed_y", 0);
    cy_add(world, actor, cy_body, .size = {12, 4});
    cy_add(world, actor, cy_collider, .radius = 4);
    cy_add(world, actor, Wasp, .velocity = {x, y});
}

static void make_apple(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_add(world, actor, cy_collider, .size = object->size);
    cy_add(world, actor, Apple, 0);
}

static void load(cy_catalog* catalog) {
    cy_load_map(catalog, &(cy_map_def){.name = "orchard", .path = "orchard.tmx"});
    cy_load_atlas(catalog, "hero", "hero.json");
}

static void start(cy_world* world) {
    *cy_singleton(world, Basket) = (Basket){0};
    cy_map_spawn_def map = {.map = "orchard",
                            .spawners = {{"hero", make_hero}, {"wasp", make_wasp}, {"apple", make_apple}}};
    cy_spawn_map(world, &map);

    cy_camera* camera = cy_singleton(world, cy_camera);
    camera->target = cy_first(world, Hero);
    camera->bounds = cy_map_find(cy_world_catalog(world), "orchard")->bounds;
    camera->lag = 0.15f;
    cy_camera_cut(world);
}

static cy_outcome outcome(const cy_world* world) {
    return cy_count(world, Apple) == 0 ? CY_WON : CY_PLAYING;
}

static const cy_scene picking = {.name = "picking", .start = start};
static const cy_game game = {
    .name = "orchard",
    .size = {320, 180},
    .types = {CY_MOVER_TYPES, &Hero_type, &Wasp_type, &Apple_type, &Basket_type},
    .scenes = {&picking},
    .load = load,
    .outcome = outcome,
};

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    int picked = cy_singleton(world, Basket)->apples;
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_draw_text(canvas, &(cy_text_def){.position = {6, 3}, .size = 11, .weight = 1, .outline = 1},
                 "Apples: %d of %d", picked, picked + (int)cy_count(world, Apple));
}

static void show_menu(cy_app* app, cy_ui* ui) {
    cy_world* world = cy_app_world(app);
    if (outcome(world) == CY_PLAYING) {
        return;
    }
    cy_ui_begin(ui, &(cy_panel_def){.title = "A full basket!"});
    cy_ui_value(ui, "Stings", "%d", cy_singleton(world, Basket)->stings);
    if (cy_ui_button(ui, "Play again")) {
        cy_post(world, cy_scene_command, .scene = cy_id_of("picking"));
    }
    cy_ui_end(ui);
}

static const cy_audio_def audio = {
    .sounds = {{"pick", {{CY_WAVE_TRIANGLE, .frequency = 660, .to_frequency = 1320, .seconds = 0.15f}}},
               {"sting", {{CY_WAVE_SAW, .frequency = 320, .to_frequency = 70, .seconds = 0.4f}}}},
};

static const cy_particles sparkle = {
    .name = "sparkle", .count = 8, .speed = {30, 60}, .look = CY_PARTICLE_STAR, .growth = -1, .z = 10};

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &game,
        .title = "Orchard",
        .filter = CY_FILTER_NEAREST,
        .audio = &audio,
        .particles = {&sparkle},
        .draw = draw,
        .ui = show_menu,
    };
    return cy_run(&app, argc, argv);
}
