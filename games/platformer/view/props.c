// Draws pipes, platforms, items, torches and the flag.
#include "scene.h"

#define ARROW_DEPTH (1.2f * TILE) // below the mouth of a pipe that leads on
#define ARROW_BOB (0.08f * TILE)
#define ARROW_BOB_RATE 5.0f // radians a second
#define STAR_SWAY 0.15f     // radians
#define STAR_SWAY_RATE 9.0f
#define TORCH_FPS 7
#define FLAG_FPS 6
#define FLAG_GROWTH 0.4f           // at the top of its pole
#define FLAG_LOWEST (1.35f * TILE) // the height of its top edge before it is raised
#define FLAG_HEADROOM (0.2f * TILE)

static void draw_pipe(const Scene* scene, const Pipe* pipe) {
    const Picture* things = scene->art->things;
    int courses = (int)(pipe->box.height / TILE + 0.5f);
    for (int course = 0; course < courses; course++) {
        cy_vec2 corner = cy_vec(pipe->box.x, pipe->box.y + (float)course * TILE);
        draw_picture(scene->canvas, &things[course ? ART_PIPE_BODY : ART_PIPE_MOUTH], corner, AT_TOP_LEFT,
                     Z_PIPES);
    }
    if (pipe->leads_on) {
        float depth = cy_min(ARROW_DEPTH, pipe->box.height / 2 + ARROW_BOB * 2);
        float bob = ARROW_BOB * wave(scene, ARROW_BOB_RATE, 0);
        cy_vec2 middle = cy_vec(pipe->box.x + pipe->box.width / 2, pipe->box.y + depth + bob);
        draw_picture(scene->canvas, &things[ART_PIPE_ARROW], middle, AT_MIDDLE, Z_PIPES);
    }
}

static void draw_platforms(const Scene* scene) {
    for (cy_cursor each = cy_all(scene->world, cy_platform); cy_next(&each);) {
        draw_picture(scene->canvas, &scene->art->things[ART_PLATFORM], drawn_feet(scene, each.actor), AT_TOP,
                     Z_PLATFORMS);
    }
}

// The flower is generated with the other effects.
static void draw_items(const Scene* scene) {
    for (cy_cursor each = cy_all(scene->world, Item); cy_next(&each);) {
        const Item* item = each.data;
        if (item->kind == ITEM_FLOWER) {
            continue;
        }
        const Picture* picture = &scene->art->things[item->kind == ITEM_STAR ? ART_STAR : ART_MUSHROOM];
        cy_sprite_def sprite = picture_sprite(picture, drawn_feet(scene, each.actor), AT_FEET, 1, Z_ITEMS);
        sprite.rotation = item->kind == ITEM_STAR ? STAR_SWAY * wave(scene, STAR_SWAY_RATE, 0) : 0;
        cy_draw_sprite(scene->canvas, &sprite);
    }
}

static void draw_torches(const Scene* scene) {
    for (int i = 0; i < scene->level->torch_count; i++) {
        int frame =
            cy_canvas_reduced_motion(scene->canvas) ? 0 : alternate(scene->seconds + i * 0.37, TORCH_FPS);
        draw_picture(scene->canvas, &scene->art->things[ART_TORCH_1 + frame], scene->level->torches[i],
                     AT_MIDDLE, Z_TORCHES);
    }
}

static void draw_flag(const Scene* scene) {
    const Flag* flag = cy_get(scene->world, scene->area->flag, Flag);
    if (!flag) {
        return;
    }
    const Picture* things = scene->art->things;
    cy_vec2 foot = drawn_feet(scene, scene->area->flag);

    float height = cy_lerp(FLAG_LOWEST, flag->height - FLAG_HEADROOM, flag->raised);
    const Picture* picture = &things[ART_FLAG_1 + alternate(scene->seconds, FLAG_FPS)];
    cy_sprite_def cloth =
        picture_sprite(picture, cy_vec(foot.x, foot.y - height), AT_TOP_LEFT, 1, Z_PLATFORMS);
    cloth.size = cy_vec_scale(cloth.size, 1 + FLAG_GROWTH * flag->raised);
    cy_draw_sprite(scene->canvas, &cloth);

    cy_sprite_def pole = picture_sprite(&things[ART_POLE], foot, AT_FEET, 1, Z_PLATFORMS);
    pole.size.y = flag->height;
    cy_draw_sprite(scene->canvas, &pole);
    draw_picture(scene->canvas, &things[ART_POLE_TOP], cy_vec(foot.x, foot.y - flag->height), AT_MIDDLE,
                 Z_PLATFORMS);
    draw_picture(scene->canvas, &things[ART_POLE_FOOT], foot, AT_FEET, Z_PLATFORMS);
}

void draw_props(const Scene* scene) {
    for (int i = 0; i < scene->level->pipe_count; i++) {
        draw_pipe(scene, &scene->level->pipes[i]);
    }
    draw_flag(scene);
    draw_platforms(scene);
    draw_items(scene);
    draw_torches(scene);
}
