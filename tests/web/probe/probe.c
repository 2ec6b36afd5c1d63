// A game that only notes what reaches it, for the tests of the web host.
#include <string.h>

#include <coyote/binding.h>
#include <coyote/coyote.h>

CY_STRUCT(Notes, (int, presses), (int, releases), (bool, held), (cy_vec2, move), (cy_vec2, aim));
CY_SINGLETON(Notes);

CY_STRUCT(Lifetime, (int, presses));
CY_SINGLETON(Lifetime);

static const cy_audio_def audio = {
    .sounds = {{"beep", {{CY_WAVE_SINE, 1000, .seconds = 3, .release = 0.1f, .pan = 1}}}},
    .tunes = {{"ticks", .path = "ticks.tune"}},
};

static void load(cy_catalog* catalog) {
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "swatch", .image = "swatch.png"});
    const char* path = cy_param(catalog, "read");
    const char* text = path ? cy_catalog_read(catalog, path) : NULL;
    if (text) {
        cy_print(NULL, CY_LOG_INFO, "read %s", text);
    }
}

static void start(cy_world* world) {
    cy_actor swatch = cy_spawn_at(world, cy_vec(80, 80));
    cy_add(world, swatch, cy_renderable, .frame = cy_frame_at(world, "swatch", 0), .size = {80, 80});
    cy_play_music(world, "ticks");
}

static void update(cy_world* world) {
    Notes* notes = cy_singleton(world, Notes);
    notes->held = cy_held(world, 0, "fire");
    notes->releases += cy_released(world, 0, "fire");
    notes->move = cy_axis2(world, 0, "move");
    notes->aim = cy_pointer(world, 0, "aim");
    if (cy_pressed(world, 0, "fire")) {
        notes->presses++;
        cy_singleton(world, Lifetime)->presses++;
        cy_play_sound(world, "beep");
    }
    if (cy_pressed(world, 0, "crash")) {
        __builtin_trap();
    }
}

static void summary(const cy_world* world, cy_json_writer* json) {
    const Notes* notes = cy_singleton(world, Notes);
    cy_write_int(json, "presses", notes->presses);
    cy_write_int(json, "releases", notes->releases);
    cy_write_int(json, "lifetime", cy_singleton(world, Lifetime)->presses);
    cy_write_bool(json, "held", notes->held);
    cy_write_float(json, "x", notes->move.x);
    cy_write_float(json, "y", notes->move.y);
    cy_write_float(json, "aimX", notes->aim.x);
    cy_write_float(json, "aimY", notes->aim.y);
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)world;
    (void)fraction;
    cy_draw_text(canvas, &(cy_text_def){.position = {160, 40}, .size = 40}, "Probe");
}

static void report_label(cy_app* app, cy_ui* ui) {
    (void)ui;
    cy_label* last = cy_app_memory(app);
    cy_label label = cy_app_action_label(app, 0, "move");
    if (strcmp(label.text, last->text) != 0) {
        cy_print(NULL, CY_LOG_INFO, "move with %s", label.text);
        *last = label;
    }
}

static const cy_scene scene = {.name = "stage", .start = start, .update = update};

static const cy_game game = {
    .name = "probe",
    .types = {&Notes_type, &Lifetime_type},
    .scenes = {&scene},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, pad:LeftStick", .touch = "pad"},
                {"fire", .bind = "Space, mouse:Left, pad:X", .touch = "FIRE"},
                {"aim", CY_ACTION_POINTER, "mouse"},
                {"crash", .bind = "C"}},
    .load = load,
    .summary = summary,
};

int main(int argc, char** argv) {
    cy_app_def app = {
        .game = &game,
        .title = "Probe <b>",
        .background = CY_RGB(0x000080),
        .border = CY_RGB(0x400040),
        .audio = &audio,
        .flags = {{"read", CY_FLAG_TEXT, "ASSET", "Read and print an asset"}},
        .kept = {&Lifetime_type},
        .draw = draw,
        .ui = report_label,
        .memory_size = sizeof(cy_label),
    };
    return cy_run(&app, argc, argv);
}
