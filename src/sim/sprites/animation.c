// Playing clips. Time is kept in integers, so a step of any length costs the same and nothing drifts.
#include "sim/access.h"
#include "sim/sprites/sheet.h"

#define FASTEST_SPEED 100.0f

static const cy_clip* find_clip(const cy_world* world, cy_id sheet, cy_id clip) {
    const cy_sheet* found = cy_sheet_find(cy_world_catalog(world), sheet);
    return found ? cy_sheet_clip(found, clip) : NULL;
}

static void show(cy_world* world, cy_actor actor, const cy_animation* animation, const cy_clip* clip) {
    cy_get(world, actor, cy_renderable)->frame =
        (cy_frame){animation->sheet, clip->steps[animation->position].frame};
}

static void rewind_to(cy_animation* animation, cy_id sheet, const cy_clip* clip, cy_playback state) {
    *animation = (cy_animation){.sheet = sheet, .clip = clip->id, .state = state, .speed = animation->speed};
}

// The clip's units that pass in this step. Whole seconds go first, so that no product overflows.
static int64_t elapse(const cy_world* world, cy_animation* animation, const cy_clip* clip) {
    int64_t ticks = cy_step_ticks(world);
    if (animation->speed != 1) {
        ticks = (int64_t)((double)ticks * cy_clamp(animation->speed, 0, FASTEST_SPEED) + 0.5);
    }
    int64_t second = CY_TICKS_PER_STEP * cy_world_game(world)->step_rate;
    int64_t carry = animation->carry >= 0 && animation->carry < second ? animation->carry : 0;
    int64_t part = ticks % second * clip->units_per_second + carry;
    animation->carry = part % second;
    return ticks / second * clip->units_per_second + part / second;
}

// The first step that ends after `time`, which is within the cycle.
static int position_at(const cy_clip* clip, int64_t time) {
    int low = 0;
    int high = clip->step_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (clip->steps[middle].end > time) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static void update(cy_world* world, cy_actor self, void* data) {
    cy_animation* animation = data;
    const cy_clip* clip =
        animation->state == CY_CLIP_PLAYING ? find_clip(world, animation->sheet, animation->clip) : NULL;
    if (!clip) {
        return;
    }
    // An inspector, or a clip that was edited and loaded again, can leave any time here.
    int64_t cycle = clip->steps[clip->step_count - 1].end;
    int64_t span = clip->length ? clip->length : cycle;
    int64_t time = animation->time < 0 ? 0 : animation->time;
    time = (time < span ? time : span) + elapse(world, animation, clip);

    bool finished = clip->length && time >= span;
    animation->time = finished ? span : time % span;
    animation->position = position_at(clip, (finished ? span - 1 : animation->time) % cycle);
    show(world, self, animation, clip);
    if (finished) {
        animation->state = CY_CLIP_FINISHED;
        animation->carry = 0;
        cy_send(world, self, cy_clip_finished, animation->sheet, clip->id);
    }
}

static void start(cy_world* world, cy_actor self, void* data) {
    cy_animation* animation = data;
    animation->speed = animation->speed == 0 ? 1 : animation->speed;
    cy_id sheet = animation->sheet ? animation->sheet : cy_get(world, self, cy_renderable)->frame.sheet;
    const cy_clip* clip = find_clip(world, sheet, animation->clip);
    if (!clip) {
        animation->state = CY_CLIP_STOPPED;
        cy_refuse(world, CY_SPRITE_CLIP_INVALID,
                  "actor %llu was given an animation of an unknown sheet or clip",
                  (unsigned long long)cy_actor_id(self));
        return;
    }
    rewind_to(animation, sheet, clip, animation->state);
    if (animation->state == CY_CLIP_PLAYING) {
        show(world, self, animation, clip);
    }
}

CY_COMPONENT(cy_animation, .phase = CY_PHASE_LATE, .needs = {&cy_renderable_type}, .start = start,
             .update = update);
CY_EVENT(cy_clip_finished);

static cy_result refuse_missing(const cy_world* world, cy_actor actor, const char* type) {
    bool alive = cy_is_alive(world, actor);
    return cy_refuse(world, alive ? CY_COMPONENT_MISSING : CY_ACTOR_GONE,
                     "cannot animate actor %llu: it %s%s", (unsigned long long)cy_actor_id(actor),
                     alive ? "has no " : "is gone", alive ? type : "");
}

static cy_result refuse_clip(const cy_world* world, cy_id sheet, const char* clip) {
    const cy_sheet* found = cy_sheet_find(cy_world_catalog(world), sheet);
    if (!found) {
        return cy_refuse(world, CY_SPRITE_CLIP_INVALID, "the animation names no sheet that is defined");
    }
    return cy_refuse(world, CY_SPRITE_CLIP_INVALID, "sheet \"%s\" has no clip%s%s%s", found->name,
                     clip ? " \"" : "", clip ? clip : "", clip ? "\"" : "");
}

static bool is_under_way(const cy_animation* animation, cy_id sheet, const cy_clip* clip) {
    return animation->sheet == sheet && animation->clip == clip->id &&
           (animation->state == CY_CLIP_PLAYING || animation->state == CY_CLIP_PAUSED);
}

static cy_result begin(cy_world* world, cy_actor actor, const char* name, cy_playback state, bool again) {
    cy_animation* animation = cy_get(world, actor, cy_animation);
    if (!animation) {
        return refuse_missing(world, actor, "cy_animation");
    }
    const cy_clip* clip = find_clip(world, animation->sheet, name ? cy_id_of(name) : animation->clip);
    if (!clip || (name && !name[0])) {
        return refuse_clip(world, animation->sheet, name);
    }
    if (again || !is_under_way(animation, animation->sheet, clip)) {
        rewind_to(animation, animation->sheet, clip, state);
        show(world, actor, animation, clip);
    }
    return CY_OK;
}

cy_result cy_animate(cy_world* world, cy_actor actor, const char* sheet, const char* clip) {
    cy_id sheet_id = cy_id_of(sheet);
    const cy_sheet* found_sheet = cy_sheet_find(cy_world_catalog(world), sheet_id);
    if (!found_sheet) {
        return cy_refuse(world, CY_SPRITE_CLIP_INVALID, "there is no sheet \"%s\"", sheet ? sheet : "");
    }
    const cy_clip* found = cy_sheet_clip(found_sheet, cy_id_of(clip));
    if (!found || (clip && !clip[0])) {
        return refuse_clip(world, sheet_id, clip);
    }
    cy_animation* animation = cy_get(world, actor, cy_animation);
    if (animation) {
        if (!is_under_way(animation, sheet_id, found)) {
            rewind_to(animation, sheet_id, found, CY_CLIP_PLAYING);
            show(world, actor, animation, found);
        }
        return CY_OK;
    }
    if (!cy_get(world, actor, cy_renderable)) {
        return refuse_missing(world, actor, "cy_renderable");
    }
    bool added = cy_add(world, actor, cy_animation, .sheet = sheet_id, .clip = found->id);
    return added ? CY_OK : cy_world_error(world)->code;
}

cy_result cy_animation_play(cy_world* world, cy_actor actor, const char* clip) {
    return begin(world, actor, clip, CY_CLIP_PLAYING, false);
}

cy_result cy_animation_restart(cy_world* world, cy_actor actor, const char* clip) {
    return begin(world, actor, clip, CY_CLIP_PLAYING, true);
}

cy_result cy_animation_stop(cy_world* world, cy_actor actor) {
    return begin(world, actor, NULL, CY_CLIP_STOPPED, true);
}

static cy_result change_state(cy_world* world, cy_actor actor, cy_playback from, cy_playback to) {
    cy_animation* animation = cy_get(world, actor, cy_animation);
    if (!animation) {
        return refuse_missing(world, actor, "cy_animation");
    }
    if (animation->state == from) {
        animation->state = to;
    }
    return CY_OK;
}

cy_result cy_animation_pause(cy_world* world, cy_actor actor) {
    return change_state(world, actor, CY_CLIP_PLAYING, CY_CLIP_PAUSED);
}

cy_result cy_animation_resume(cy_world* world, cy_actor actor) {
    return change_state(world, actor, CY_CLIP_PAUSED, CY_CLIP_PLAYING);
}
