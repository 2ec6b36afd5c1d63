// A crowd of circles, whose lean module has none of the engine's optional parts. The end of its address, such
// as "#solids", has it use one.
#include <emscripten/emscripten.h>
#include <stdio.h>
#include <string.h>

#include <coyote/coyote.h>

enum {
    CROWD = 200
};

CY_STRUCT(Tally, (int, touches), (cy_buffer, spare));
CY_SINGLETON(Tally);

static char wish[32];

static bool wants(const char* name) {
    return strcmp(wish, name) == 0;
}

static void count(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)self;
    (void)data;
    cy_singleton(world, Tally)->touches += contact->state == CY_ENTER;
}

CY_STRUCT(Member, (int, number));
CY_COMPONENT(Member, .contact = count);

static void load(cy_catalog* catalog) {
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "swatch", .image = "swatch.png"});
}

static cy_actor spawn_member(cy_world* world, int number) {
    cy_actor actor = cy_spawn_at(world, cy_vec(cy_random(world, "x") * 640, cy_random(world, "y") * 360));
    cy_add(world, actor, cy_motion, .direction = cy_vec_rotate(cy_vec(1, 0), (float)number), .speed = 30);
    cy_add(world, actor, cy_collider, .radius = 6);
    cy_add(world, actor, cy_renderable, .shape = CY_CIRCLE, .size = {12, 12});
    cy_add(world, actor, Member, number);
    return actor;
}

static void start(cy_world* world) {
    cy_actor last = 0;
    for (int number = 0; number < CROWD; number++) {
        last = spawn_member(world, number);
    }
    cy_collider* collider = cy_get(world, last, cy_collider);
    collider->solid = wants("solids");
    collider->swept = wants("sweeps");
    if (wants("boxes")) {
        *collider = (cy_collider){.size = {9, 9}, .layer = 1, .mask = 1};
    } else if (wants("buffers")) {
        cy_buffer_resize(world, &cy_singleton(world, Tally)->spare, cy_vec2, 3);
    } else if (wants("images")) {
        cy_get(world, last, cy_renderable)->frame = cy_frame_at(world, "swatch", 0);
    } else if (wants("parents")) {
        cy_add(world, cy_spawn_at(world, cy_vec(0, 0)), cy_parent, .actor = last);
    } else if (wants("tweens")) {
        cy_tween_start(world, &(cy_tween_def){last, &cy_transform_type, "rotation", 1, .seconds = 1});
    }
}

static void summary(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "touches", cy_singleton(world, Tally)->touches);
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)world;
    (void)fraction;
    const cy_text_def text = {.position = {20, 20}};
    static const cy_target target = {8, 8};
    if (wants("printf")) {
        cy_draw_text(canvas, &text, "%a", 0.5);
    } else if (wants("images:sprite")) {
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = cy_frame_at(world, "swatch", 0)});
    } else if (wants("images:target")) {
        cy_begin_target(canvas, &target);
        cy_end_target(canvas);
    }
}

static const cy_scene scene = {.name = "crowd", .start = start};

int main(int argc, char** argv) {
    snprintf(wish, sizeof wish, "%s",
             emscripten_run_script_string("globalThis.location?.hash.slice(1) ?? ''"));
    static cy_game game = {.name = "bare",
                           .types = {&Tally_type, &Member_type},
                           .scenes = {&scene},
                           .load = load,
                           .summary = summary};
    static cy_audio_def audio;
    if (wants("tunes")) {
        audio.tunes[0] = (cy_tune_def){"ticks", .path = "ticks.tune"};
    } else if (wants("recordings")) {
        audio.sounds[0] = (cy_sound_def){"beep", .path = "beep.wav", .format = &cy_wav};
    } else if (wants("checks")) {
        game.actions[0] = (cy_action){"jump", .bind = "NoSuchKey"};
    }
    cy_print(NULL, CY_LOG_INFO, "%s %05.1f %g %#x", "formats", 2.25, 1e-7, 255u);
    return cy_run(&(cy_app_def){.game = &game, .audio = &audio, .draw = draw}, argc, argv);
}
