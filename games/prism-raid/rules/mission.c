// The mission: its clocks, its waves and its verdict.
#include "mission.h"

#include <string.h>

enum {
    WAVE_GAP = RAID_STEP_RATE,
    LANES = 5,
    FIRST_LANE = 48,
    LANE_WIDTH = 66,
};

static const double beat_seconds = 0.7;
static const int wave_sizes[RAID_WAVES] = {6, 8, 10};

static void run_clocks(cy_world* world, cy_actor self, void* data) {
    (void)self;
    Raid* raid = data;
    if (cy_is_running(world, raid->spawner)) {
        raid->elapsed++;
        count_down(&raid->immunity);
        count_down(&raid->gap);
    }
    raid->since_end += raid->status != RAID_PLAYING && raid->since_end < RAID_STEPS;
}

static const Raid fresh_raid = {.hp = PLAYER_HP, .wave = 1};

CY_SINGLETON(Raid, .initial = &fresh_raid, .update = run_clocks);
CY_SINGLETON(Record);

static void start(cy_world* world) {
    Raid* raid = cy_singleton(world, Raid);
    *raid = fresh_raid;
    raid->player = spawn_player(world);
    raid->spawner = cy_timer_start(world, &(cy_timer_def){.seconds = beat_seconds, .repeat = true});
    cy_random_use(world, "enemy", CY_LCG32);
}

static bool wave_is_out(const Raid* raid) {
    return raid->wave_spawned == wave_sizes[raid->wave - 1];
}

static UnitKind next_kind(const Raid* raid) {
    if (raid->wave == 3) {
        return raid->spawned % 3 == 0 ? GUNNER : DRIFTER;
    }
    return raid->wave == 2 && raid->spawned % 2 == 1 ? DRIFTER : SCOUT;
}

static void beat(cy_world* world, int tag) {
    (void)tag;
    Raid* raid = cy_singleton(world, Raid);
    if (raid->gap > 0 || wave_is_out(raid)) {
        return;
    }
    float lane = FIRST_LANE + LANE_WIDTH * floorf(LANES * cy_random(world, "enemy"));
    float phase = CY_TAU * cy_random(world, "enemy");
    spawn_enemy(world, next_kind(raid), lane, phase);
    raid->spawned++;
    raid->wave_spawned++;
}

static void end(cy_world* world, Raid* raid, RaidStatus status) {
    raid->status = status;
    cy_cancel(world, raid->spawner);
    for (cy_cursor each = cy_all(world, Unit); cy_next(&each);) {
        cy_enable(world, each.actor, false);
    }
    Record* record = cy_singleton(world, Record);
    raid->set_record = raid->score > record->best_score && strcmp(cy_scene_name(world), "demo") != 0;
    record->best_score = raid->set_record ? raid->score : record->best_score;
    cy_play_sound(world, status == RAID_WON ? "won" : "lost");
}

static void judge(cy_world* world, Raid* raid) {
    if (raid->hp == 0 || raid->elapsed >= RAID_STEPS) {
        end(world, raid, RAID_LOST);
        return;
    }
    if (!wave_is_out(raid) || cy_count(world, Enemy) > 0) {
        return;
    }
    if (raid->wave == RAID_WAVES) {
        end(world, raid, RAID_WON);
        return;
    }
    raid->wave++;
    raid->wave_spawned = 0;
    raid->gap = WAVE_GAP;
    cy_play_sound(world, "wave");
}

static void update(cy_world* world) {
    Raid* raid = cy_singleton(world, Raid);
    if (raid->status == RAID_PLAYING) {
        judge(world, raid);
    }
    if (cy_pressed(world, 0, "restart")) {
        cy_scene_change(world, cy_scene_name(world));
    }
}

const cy_scene mission_scene = {.name = "mission", .start = start, .update = update, .timer = beat};
const cy_scene demo_scene = {.name = "demo", .start = start, .update = update, .timer = beat};
