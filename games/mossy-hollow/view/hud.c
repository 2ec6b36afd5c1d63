#include <math.h>

#include "view/view.h"

static cy_text_def words_at(float x, float y, cy_align align) {
    return (cy_text_def){{floorf(x), floorf(y)}, .color = CREAM,     .align = align, .outline = 1,
                         .outline_color = INK,   .font = &lettering, .rich = true};
}

const char* objective(const cy_world* world) {
    static const char* const objectives[] = {
        "Talk to Burdock, by the lantern", "Find Thistle, by the blue house",
        "Find three glowcaps in the wood", "Hold out until dawn!",
        "Talk to Burdock, by the lantern", "Win back the ember from the cave",
        "Bring the ember to Burdock",      "",
    };
    int quest = cy_fact(world, "quest");
    bool has_all = quest == QUEST_GLOWCAPS && cy_fact(world, "glowcaps") >= 3;
    return has_all ? "Bring the glowcaps to Burdock" : objectives[(unsigned)quest % (QUEST_DONE + 1)];
}

static void draw_bar(cy_canvas* canvas, float share, cy_color color) {
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {109, 158, 102, 6}, .color = INK, .sharp = true});
    cy_draw_shape(
        canvas,
        &(cy_shape_def){.rect = {110, 159, ceilf(100 * share) + 0.01f, 4}, .color = color, .sharp = true});
}

static void draw_hero(cy_canvas* canvas, const cy_world* world, cy_actor actor, cy_rect part) {
    const Hero* hero = cy_get(world, actor, Hero);
    for (int heart = 0; 2 * heart < full_health(world); heart++) {
        int left = hero->health - 2 * heart;
        cy_frame frame = cy_frame_named(world, "icons", left > 1 ? "heart" : left == 1 ? "half" : "empty");
        cy_draw_sprite(canvas, &(cy_sprite_def){frame, {floorf(part.x) + 9.5f + 10 * (float)heart, 9.5f}});
    }
    const cy_map* level = cy_level_of(world, actor);
    if (hero->arriving && level) {
        cy_color veil = 0x1d1a2b00 | (cy_color)cy_max((float)(hero->arriving - ARRIVAL_STEPS + 17) * 15, 0);
        cy_text_def banner = words_at(part.x + part.width / 2, 28, CY_ALIGN_CENTER);
        cy_draw_shape(canvas, &(cy_shape_def){.rect = part, .color = veil, .z = -1});
        cy_draw_text(canvas, &banner, "[color=#f7d668]%s",
                     cy_translate(cy_app_of(canvas), cy_property_text(level->properties, "title", "")));
    }
    cy_actor talker = talker_near(world, actor);
    if (talker && hero->health > 0 && !cy_get(world, actor, cy_dialogue) && outcome_of(world) == CY_PLAYING) {
        cy_text_def prompt = words_at(part.x + part.width / 2, 144, CY_ALIGN_CENTER);
        const cy_renderable* look = cy_get(world, talker, cy_renderable);
        const char* verb = look->frame.sheet == cy_id_of("folk") ? "Talk"
                           : cy_get(world, talker, Chest)        ? "Open"
                                                                 : "Look";
        cy_draw_text(canvas, &prompt, "[color=#f7d668][key=talk:%d][/color]  %s", hero->player,
                     cy_translate(cy_app_of(canvas), verb));
    }
    cy_draw_dialogue(canvas, world, actor,
                     &(cy_dialogue_box){part, .font = &lettering, .text = CREAM, .accent = GOLD,
                                        .frame = cy_frame_named(world, "icons", "panel"),
                                        .portraits = "portraits", .z = 2});
}

void draw_hud(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    const cy_app* app = cy_app_of(canvas);
    cy_actor heroes[HEROES];
    int count = heroes_here(app, heroes), quest = cy_fact(world, "quest");
    cy_use_space(canvas, CY_SPACE_VIEW);
    if (!count) {
        cy_text_def title = words_at(96, 8, CY_ALIGN_CENTER);
        title.size = 24;
        title.color = GOLD;
        title.outline = 2;
        cy_draw_text(canvas, &title, "[wave]Mossy Hollow");
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_hero(canvas, world, heroes[i], cy_split_view(canvas, i, count));
    }
    cy_text_def purse = words_at(4, 15, CY_ALIGN_LEFT), below = words_at(160, 165, CY_ALIGN_CENTER);
    cy_draw_text(canvas, &purse, "[icon=icons:berry]%d  [icon=icons:acorn]%d", cy_fact(world, "berries"),
                 cy_fact(world, "acorns"));
    if (quest == QUEST_MEET_ELDER && !cy_seat_filled(world, 1) && !cy_app_online(app) &&
        cy_app_device(app, 0) == CY_DEVICE_KEYS) {
        cy_text_def hint = words_at(160, 2, CY_ALIGN_CENTER);
        cy_draw_text(canvas, &hint, "A friend can join: press [key=sword:1]");
    }
    const Toad* toad = cy_get(world, cy_first(world, Toad), Toad);
    if (toad && toad->mood) {
        draw_bar(canvas, (float)toad->health / TOAD_HEALTH, CY_RGB(0xe86ab0));
        cy_draw_text(canvas, &below, "Gloomtoad");
    } else if (!cy_count(world, cy_dialogue)) {
        cy_draw_text(canvas, &below, quest == QUEST_GLOWCAPS ? "%s  [icon=icons:glowcap]%d" : "%s",
                     cy_translate(app, objective(world)), cy_fact(world, "glowcaps"));
    }
    if (quest == QUEST_NIGHT) {
        draw_bar(canvas, (float)cy_singleton(world, Story)->night / NIGHT_STEPS, GOLD);
    }
}
