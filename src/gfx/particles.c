// Particles keep no state. Each is worked out from its burst's seed and age, so there is nothing to update or
// allocate, and they are right after a pause, a rewind or a skipped frame.
#include <coyote/cue.h>
#include <coyote/text.h>
#include <coyote/time.h>

#include "base/hash.h"
#include "gfx/internal.h"

#define DEFAULT_SECONDS 0.5f
#define DEFAULT_SIZE 8.0f
#define NUMBER_OUTLINE 0.09f // of the size

enum {
    MAX_PARTICLES_IN_BURST = 4096
};

enum {
    DRAW_TURN,
    DRAW_SPEED,
    DRAW_SPIN,
    DRAW_KINDS,
};

static const cy_shader star_shader = {
    .name = "star",
    .source = "vec4 shade(vec2 uv) {\n"
              "    vec2 p = abs(uv * 2.0 - 1.0);\n"
              "    float rays = 1.0 - sqrt(p.x) - sqrt(p.y);\n"
              "    float halo = max(1.0 - dot(p, p) * 1.6, 0.0);\n"
              "    return vec4(min(smoothstep(-0.12, 0.1, rays) + 0.3 * halo * halo, 1.0));\n"
              "}\n"};

// From 0 to 1, and the same in every frame.
static float chance(const cy_burst* burst, int index, int kind) {
    uint64_t hash = cy_hash_add(cy_hash_add(CY_HASH_START, burst->seed), (uint64_t)index * DRAW_KINDS + kind);
    return (float)(cy_hash_add(hash, 0) >> 40) / (1 << 24);
}

static float pick(cy_range range, float share) {
    return range.high == 0 ? range.low : cy_lerp(range.low, range.high, share);
}

static int count_of(const cy_particles* def, const cy_burst* burst) {
    if (def->count <= 0 && (def->look == CY_PARTICLE_NUMBER || def->velocities)) {
        return 1;
    }
    return (int)cy_clamp((float)(def->count > 0 ? def->count : burst->value), 1, MAX_PARTICLES_IN_BURST);
}

static cy_vec2 velocity_of(const cy_particles* def, const cy_burst* burst, int index) {
    if (def->velocities) {
        return def->velocities[index];
    }
    float count = (float)count_of(def, burst);
    float share = ((float)index + 0.5f) / count - 0.5f;
    float angle = def->spread > 0 ? share * def->spread : (share + chance(burst, 0, DRAW_TURN)) * CY_TAU;
    return cy_vec_scale(cy_axis_at(def->angle + angle), pick(def->speed, chance(burst, index, DRAW_SPEED)));
}

static float lifetime_of(const cy_particles* def) {
    return def->seconds > 0 ? def->seconds : DEFAULT_SECONDS;
}

static cy_particle particle_at(const cy_world* world, const cy_particles* def, const cy_burst* burst,
                               int index, float seconds) {
    cy_vec2 velocity = cy_vec_add(velocity_of(def, burst, index), def->push);
    if (def->mirrored && burst->value < 0) {
        velocity.x = -velocity.x;
    }
    float coasted = def->drag > 0 ? (1 - cy_exp(-def->drag * seconds)) / def->drag : seconds;
    cy_vec2 position = cy_vec_add(burst->position, cy_vec_scale(velocity, coasted));
    position.y += def->gravity * seconds * seconds / 2;

    float age = seconds / lifetime_of(def);
    cy_color color = cy_or_white(def->color);
    if (def->end_color) {
        color = cy_color_mix(color, def->end_color, age);
    }
    float spin = pick(def->spin, chance(burst, index, DRAW_SPIN));
    return (cy_particle){
        .world = world,
        .position = position,
        .size = (def->size > 0 ? def->size : DEFAULT_SIZE) * cy_max(1 + def->growth * age, 0),
        .rotation = (velocity.x < 0 ? -spin : spin) * seconds,
        .color = cy_color_alpha(color, def->fade > 0 ? (lifetime_of(def) - seconds) / def->fade : 1),
        .age = age,
        .index = index,
        .value = burst->value,
        .z = def->z};
}

static void draw_number(cy_canvas* canvas, const cy_particle* particle) {
    cy_text_def text = {.position = particle->position,
                        .size = particle->size,
                        .color = particle->color,
                        .align = CY_ALIGN_CENTER,
                        .valign = CY_VALIGN_MIDDLE,
                        .weight = 1,
                        .outline = particle->size * NUMBER_OUTLINE,
                        .outline_color =
                            cy_color_alpha(CY_BLACK, (float)(particle->color & 0xff) / 0xff * 0.7f),
                        .rotation = particle->rotation,
                        .z = particle->z};
    cy_draw_text(canvas, &text, "%d", particle->value);
}

static void draw_particle(cy_canvas* canvas, const cy_particles* def, const cy_particle* particle,
                          cy_frame frame) {
    static const cy_material star = {.shader = &star_shader};
    cy_vec2 size = {particle->size, particle->size};
    if (def->draw) {
        def->draw(canvas, particle);
    } else if (frame.sheet) {
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame,
                                                .position = particle->position,
                                                .size = size,
                                                .rotation = particle->rotation,
                                                .tint = particle->color,
                                                .z = def->z,
                                                .blend = def->blend});
    } else if (def->look == CY_PARTICLE_NUMBER) {
        draw_number(canvas, particle);
    } else {
        bool is_star = def->look == CY_PARTICLE_STAR;
        cy_draw_shape(canvas,
                      &(cy_shape_def){.shape = def->look == CY_PARTICLE_DOT ? CY_CIRCLE : CY_RECTANGLE,
                                      .position = particle->position,
                                      .size = size,
                                      .rotation = particle->rotation,
                                      .color = particle->color,
                                      .sharp = is_star,
                                      .z = def->z,
                                      .blend = def->blend,
                                      .material = is_star ? &star : NULL});
    }
}

static cy_frame frame_of(cy_canvas* canvas, const cy_particles* def) {
    if (!def->sheet) {
        return (cy_frame){0};
    }
    const cy_sheet* sheet = cy_sheet_find(canvas->store.catalog, cy_id_of(def->sheet));
    cy_frame frame = def->frame ? cy_frame_find(canvas->store.catalog, def->sheet, def->frame)
                                : (cy_frame){.sheet = sheet ? sheet->id : 0};
    if (!frame.sheet && cy_is_new_mistake(canvas, (uintptr_t)def)) {
        cy_error mistake;
        cy_fail(&mistake, CY_SPRITE_FRAME_BOUNDS, "there is no %s \"%s\" for the particle effect \"%s\"",
                sheet ? "frame" : "sheet", sheet ? def->frame : def->sheet, def->name ? def->name : "");
        cy_report_mistake(canvas, &mistake);
    }
    return frame;
}

// A burst is at its start when the step that made it is shown whole.
static float age_of(const cy_canvas* canvas, const cy_burst* burst) {
    const cy_world* world = canvas->setup.world;
    float steps = (float)(cy_steps(world) - burst->step) - 1 + canvas->setup.fraction;
    return cy_max(steps, 0) / (float)cy_world_game(world)->step_rate;
}

static void draw_effect(cy_canvas* canvas, const cy_particles* def, const cy_burst* bursts, size_t count) {
    cy_id id = cy_id_of(def->name);
    cy_frame frame = frame_of(canvas, def);
    cy_hold_sheet_id(canvas, frame.sheet);
    int showing = 0;
    for (size_t index = 0; index < count; index++) {
        if (bursts[index].effect == id && age_of(canvas, &bursts[index]) < lifetime_of(def)) {
            showing += count_of(def, &bursts[index]);
        }
    }
    int surplus = def->pool > 0 ? showing - def->pool : 0;
    for (const cy_burst* burst = bursts; showing > 0 && burst < bursts + count; burst++) {
        float seconds = age_of(canvas, burst);
        int particles = burst->effect == id && seconds < lifetime_of(def) ? count_of(def, burst) : 0;
        for (int index = 0; index < particles; index++) {
            cy_particle particle = particle_at(canvas->setup.world, def, burst, index, seconds);
            if (surplus-- <= 0 && particle.size > 0) {
                draw_particle(canvas, def, &particle, frame);
            }
        }
    }
}

static bool is_listed(const cy_canvas* canvas, cy_id effect) {
    for (size_t index = 0; index < canvas->def.particle_count && canvas->def.particles[index]; index++) {
        if (cy_id_of(canvas->def.particles[index]->name) == effect) {
            return true;
        }
    }
    return false;
}

void cy_draw_bursts(cy_canvas* canvas) {
    size_t count = 0;
    const cy_burst* bursts = cy_world_bursts(canvas->setup.world, &count);
    for (size_t index = 0; index < canvas->def.particle_count && canvas->def.particles[index]; index++) {
        draw_effect(canvas, canvas->def.particles[index], bursts, count);
    }
    while (count-- > 0 && age_of(canvas, &bursts[count]) < DEFAULT_SECONDS) {
        if (!is_listed(canvas, bursts[count].effect)) {
            cy_report_unknown_effect(canvas, bursts[count].effect);
        }
    }
}
