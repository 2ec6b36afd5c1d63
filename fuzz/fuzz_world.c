// Portable worlds. What loads must step, draw, and save to a file that loads again with the same hash.
//
// An input that starts as a world does is taken as one, with its checksum mended. Any other is a list of
// edits to a world that uses all of the engine, since chance would never get through the description of its
// types.
#include <string.h>

#include <coyote/draw.h>

#include "gfx/canvas.h"
#include "sim/portable/format.h"
#include "support.h"

enum {
    EDIT_BYTES = 4,
    STEPS = 4,
};

CY_ENUM(Mood, CALM, ANGRY);
CY_STRUCT(Note, (Mood, mood), (double, weight), (char, text, 6));
CY_STRUCT(Diary, (cy_buffer, notes), (float, glow), (cy_color, ink), (cy_vec2, marks, 2));
CY_STRUCT(Knock, (int, times));

static void touch(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    (void)data;
    cy_emit(world, Knock, 1);
    if (cy_steps(world) % STEPS == 0) {
        cy_destroy(world, cy_actor_id(self) % 2 ? self : contact->other);
    }
}

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)event;
    cy_tween_start(world, &(cy_tween_def){self, &Diary_type, "marks[1].x", .seconds = 0.02});
    cy_buffer_resize(world, &((Diary*)data)->notes, Note, 2);
}

CY_COMPONENT(Diary, .needs = {&cy_transform_type}, .contact = touch, .event = hear);
CY_EVENT(Knock);

static void load(cy_catalog* catalog) {
    static const uint8_t pixels[4 * 2 * 4] = {255, 0, 0, 255};
    static const cy_cell cells[] = {1, 0, 3, 1};
    cy_define_sheet(catalog,
                    &(cy_sheet_def){"art", .pixels = pixels, .width = 4, .height = 2, .grid = {2, 2}});
    cy_define_clip(catalog, &(cy_clip_def){"art", "walk"});
    const cy_frame frame = {cy_id_of("art"), 0};
    const cy_tile tiles[] = {{0},
                             {.frame = frame, .collision = CY_TILE_SOLID},
                             {.frame = frame, .collision = CY_TILE_ONE_WAY, .path_cost = 4},
                             {.frame = frame, .collision = CY_TILE_SLOPE, .right = 1}};
    cy_define_tileset(catalog, "all", tiles, 4);
    cy_define_grid(catalog, "far", cells, 2, 2);
}

static cy_actor spawn_solid(cy_world* world, float x, float y) {
    cy_actor actor = cy_spawn_at(world, cy_vec(x, y));
    cy_add(world, actor, cy_collider, .radius = x > 20 ? 6 : 0, .size = {9, 9}, .solid = true,
           .hears_tiles = true);
    cy_buffer_resize(world, &cy_add(world, actor, Diary, 0)->notes, Note, 1);
    return actor;
}

static void start(cy_world* world) {
    static const cy_cell cells[] = {0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 1, 1, 1, 1};
    cy_actor layer = cy_spawn_tilemap(world, &(cy_tilemap_def){"all", .cells = cells, .columns = 4, .rows = 4,
                                                               .solid = true, .walled = true});
    cy_spawn_tilemap(world, &(cy_tilemap_def){"all", "far", .layout.repeat_x = true});
    cy_actor hero = spawn_solid(world, 20, 47), crate = spawn_solid(world, 28, 42), gone = cy_spawn(world);
    cy_add(world, hero, cy_body, .size = {8, 8});
    cy_add(world, hero, cy_runner, 0);
    cy_add(world, hero, cy_renderable, 0);
    cy_animate(world, hero, "art", "walk");
    cy_add(world, layer, cy_flow_field, .goals = {hero}, .size = {8, 8});
    cy_add(world, spawn_solid(world, 40, 8), cy_chaser, layer, 40);
    cy_add(world, spawn_solid(world, 0, 0), cy_parent, crate, {4, -9});
    cy_add(world, cy_spawn_at(world, cy_vec(30, 30)), cy_platform, 20, .to = {40, 20}, .speed = 30);
    cy_get(world, cy_spawn_character(world, &(cy_character_def){{30, 30}}), cy_collider)->swept = true;
    cy_destroy(world, gone);
    cy_singleton(world, cy_camera)->target = hero;
    cy_tween_start(world, &(cy_tween_def){hero, &Diary_type, "marks[1]", .to_vec2 = {1, 1}, .seconds = 1});
    cy_tween_start(
        world, &(cy_tween_def){crate, &Diary_type, "ink", .to_color = CY_WHITE, .seconds = 0.05, .tag = 1});
    cy_timer_start(world, &(cy_timer_def){{hero, &Diary_type}, 0.03, .repeat = true});
    cy_subscribe(world, Knock, .actor = crate);
    cy_random(world, "dice");
    cy_play_burst(world, "puff", cy_vec(9, 9), 3);
    cy_play_music(world, "theme");
}

static void update(cy_world* world) {
    cy_actor nearest;
    cy_random_int(world, "dice", 0, 6);
    cy_query_nearest(world, cy_vec(9, 9), 99, 0, &nearest, 1);
    cy_query_cast(world, &(cy_cast_def){{0, 0}, {60, 60}, .size = {2, 2}, .tiles = true});
    cy_find_route(world, &(cy_route_def){{8, 8}, {56, 24}, .smooth = true}, NULL, 0);
    cy_tilemap_paint(world, cy_first(world, cy_tilemap), 1, 1, cy_steps(world) % 2);
}

static const cy_scene scene = {.name = "fuzz", .start = start, .update = update};

static const cy_game game = {
    .name = "fuzz",
    .size = {64, 64},
    .types = {CY_RUNNER_TYPES, CY_PATH_TYPES, &Diary_type, &Knock_type},
    .scenes = {&scene},
    .actions = {{"move", CY_ACTION_AXIS}, {"jump"}, {"run"}},
    .load = load,
};

static const cy_world_def def = {.game = &game, .log = &fuzz_log};

static cy_bytes sound_world(void) {
    static cy_bytes bytes;
    if (!bytes.data) {
        cy_world* world = cy_world_create(&def, NULL);
        cy_world_step(world, NULL);
        cy_post(world, cy_runner_tuning, .gravity = 300);
        fuzz_require(!cy_world_save(world, &bytes, NULL));
        cy_world_destroy(world);
    }
    return bytes;
}

// An edit is its kind, a place, and a value. Most go to the values, which are the smaller part.
static void edit(cy_bytes file, const uint8_t* words) {
    static const uint32_t odd_words[] = {
        0,          1,          0x7fffffff, 0x80000000, 0xffffffff, 0x01000000, 0x7f800000, 0xff800000,
        0x7fc00000, 0x7f7fffff, 0xff7fffff, 0x4f000000, 0xcf000000, 0x0da24260, 0x47c35000, 0x5368d4a5};
    uint32_t first = 0;
    memcpy(&first, file.data + CY_WORLD_VALUES_AT, sizeof first);
    first = words[0] >= 192 ? CY_WORLD_HEADER_BYTES : first;
    uint8_t* place = file.data + first + (words[1] | words[2] << 8) % (file.size - first - sizeof(uint32_t));
    if (words[0] % 3 == 0) {
        *place = words[3];
    } else if (words[0] % 3 == 1) {
        *place ^= (uint8_t)(1 << words[3] % 8);
    } else {
        memcpy(place, &odd_words[words[3] % CY_COUNT(odd_words)], sizeof(uint32_t));
    }
}

static void draw(const cy_world* world) {
    static const cy_particles puff = {.name = "puff"};
    static const cy_particles* const particles[] = {&puff};
    cy_canvas* canvas = cy_canvas_create(
        &(cy_canvas_def){{cy_open_software}, .log = &fuzz_log, .particles = particles, .particle_count = 1},
        NULL);
    cy_canvas_begin(canvas, &(cy_frame_setup){32, 32, .world = world, .fraction = 0.5f});
    cy_canvas_draw_world(canvas);
    cy_canvas_end(canvas);
    cy_canvas_destroy(canvas);
}

static void play(cy_world* world) {
    draw(world);
    for (int step = 0; step < STEPS; step++) {
        cy_world_step(world, NULL);
    }
    draw(world);
    cy_bytes bytes;
    fuzz_require(!cy_world_save(world, &bytes, NULL));
    cy_error error = {0};
    cy_world* again = cy_world_load(&def, "again", bytes, &error);
    // One that was at the very limit of a count has gone past it.
    fuzz_require(again ? cy_world_hash(again) == cy_world_hash(world)
                       : strstr(error.message, "out of range") != NULL);
    cy_world_destroy(again);
    cy_free(NULL, bytes.data);
    cy_scene_change(world, "fuzz");
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_bytes input = {(uint8_t*)data, size}, file = {0};
    bool is_whole = cy_is_world_file(input) && size >= CY_WORLD_HEADER_BYTES;
    cy_bytes source = is_whole ? input : sound_world();
    fuzz_require(!fuzz_copy(source.data, source.size, "input", NULL, &file, NULL));
    for (size_t at = 0; !is_whole && at + EDIT_BYTES <= size; at += EDIT_BYTES) {
        edit(file, data + at);
    }
    cy_world_seal(file.data, file.size);

    cy_error error = {0};
    cy_world* world = cy_world_load(&def, "input", file, &error);
    fuzz_require(world || (size > 0 && error.code && error.message[0]));
    if (world) {
        play(world);
    }
    cy_world_destroy(world);

    cy_world_read_cover("input", file, &(cy_world_cover){0}, NULL);
    world = cy_world_open("input", file, NULL, &fuzz_log, NULL);
    cy_free(NULL, world ? cy_world_dump(world) : NULL);
    cy_world_destroy(world);
    cy_free(NULL, file.data);
    return 0;
}
