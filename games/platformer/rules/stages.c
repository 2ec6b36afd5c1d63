// The stages of a game, from the title to its end, and the order of a step of play.
#include "play.h"

static Session fresh_session(const cy_world* world, Stage stage) {
    AreaId area = stage == STAGE_TITLE ? AREA_GRASSLAND : first_area(cy_world_catalog(world));
    return (Session){.stage = stage, .area = area, .lives = FIRST_LIVES, .clock = CLOCK_STEPS};
}

static void start_session(cy_world* world, cy_actor self, void* data) {
    (void)self;
    *(Session*)data =
        fresh_session(world, cy_param(cy_world_catalog(world), "play") ? STAGE_PLAY : STAGE_TITLE);
    *cy_singleton(world, cy_runner_tuning) = (cy_runner_tuning){
        .gravity = GRAVITY,
        .held_gravity = HELD_GRAVITY,
        .jump_speed = JUMP_SPEED,
        .max_fall_speed = MAX_FALL_SPEED,
        .walk_speed = WALK_SPEED,
        .run_speed = RUN_SPEED,
        .walk_acceleration = WALK_ACCELERATION,
        .run_acceleration = RUN_ACCELERATION,
        .air_acceleration = AIR_ACCELERATION,
        .friction = FRICTION,
        .coyote_seconds = COYOTE_SECONDS,
        .buffer_seconds = BUFFER_SECONDS,
    };
}

CY_SINGLETON(Session, .start = start_session);
CY_SINGLETON(Progress);

void set_stage(const Play* play, Stage stage) {
    play->session->stage = stage;
    play->session->stage_age = 0;
}

static void begin(cy_world* world, Session session) {
    Play play = look_up_play(world);
    note_best_score(&play);
    *play.session = session;
    cy_scene_change(world, area_scene.name);
}

// Progress comes from a file, which may hold anything.
static bool can_resume(const cy_world* world, const Progress* progress) {
    return progress->can_continue && !plays_own_level(world) && (unsigned)progress->area <= AREA_CASTLE &&
           progress->score >= 0 && progress->score <= MAX_SCORE && progress->lives > 0 &&
           progress->lives <= MAX_LIVES && progress->coins >= 0 && progress->coins < COINS_FOR_A_LIFE;
}

static void start_game(cy_world* world, const void* data) {
    const StartGame* command = data;
    const Progress* progress = cy_singleton(world, Progress);
    Session session = fresh_session(world, STAGE_READY);
    if (command->resume && can_resume(world, progress)) {
        session.area = progress->area;
        session.score = progress->score;
        session.coins = progress->coins;
        session.lives = progress->lives;
    }
    cy_play_sound(world, SOUND_COIN);
    begin(world, session);
}

static void show_title(cy_world* world, const void* data) {
    (void)data;
    begin(world, fresh_session(world, STAGE_TITLE));
}

CY_COMMAND(StartGame, .apply = start_game);
CY_COMMAND(ShowTitle, .apply = show_title);

void go_on_to(const Play* play, AreaId area) {
    Session* session = play->session;
    session->area = area;
    note_best_score(play);
    Progress* progress = cy_singleton(play->world, Progress);
    *progress = (Progress){progress->best_score, true, area, session->score, session->coins, session->lives};
    cy_scene_change(play->world, area_scene.name);
}

// `paid_already` is the time bonus of a flag that has just been reached, or else -1.
void win(const Play* play, int paid_already) {
    int time_bonus = paid_already >= 0 ? paid_already : pay_time_bonus(play);
    add_score(play->session, VICTORY_POINTS);
    play->session->bonus = time_bonus + VICTORY_POINTS;
    note_best_score(play);
    if (!plays_own_level(play->world)) {
        cy_singleton(play->world, Progress)->can_continue = false;
    }
    end_effects(play);
    set_stage(play, STAGE_WON);
    cy_play_sound(play->world, SOUND_CLEAR);
    cy_play_burst(play->world, BURST_GOLD_SPARKS, middle_of(player_box(play)), VICTORY_SPARKS);
}

static bool is_playing(const Play* play) {
    return play->session->stage == STAGE_PLAY;
}

static void count_down(const Play* play) {
    play->area->age++;
    play->area->pipe_lock -= play->area->pipe_lock > 0;
    count_down_bumps(play->area);
    count_down_player(play);
    if (--play->session->clock <= 0) {
        kill_player(play);
    }
}

static void move_everything(Play* play) {
    move_platforms(play->world);
    shoot(play);
    move_player(play);
}

// Whatever ends play also ends the step, which is how a death outranks a flag.
static void run_play(Play* play) {
    static void (*const meetings[])(const Play* play) = {
        touch_hazards, try_pipe,         update_enemies, update_boss, update_shots,
        update_items,  update_fireballs, collect_coins,  try_flag,    pose_player,
    };
    count_down(play);
    if (is_playing(play)) {
        move_everything(play);
    }
    for (size_t i = 0; i < sizeof meetings / sizeof *meetings && is_playing(play); i++) {
        meetings[i](play);
    }
    follow_player(play);
}

static bool wants_to_start(const cy_world* world) {
    return cy_pressed(world, 0, "start") || cy_pressed(world, 0, "jump");
}

static void run_title(const Play* play) {
    play->area->age++;
    move_platforms(play->world);
    animate_enemies(play);
    sweep_camera(play);
    if (wants_to_start(play->world)) {
        start_game(play->world, &(StartGame){0});
    }
}

static void run_ready(const Play* play) {
    if (play->session->stage_age >= (play->session->after_flag ? READY_AFTER_FLAG_STEPS : READY_STEPS)) {
        play->session->after_flag = false;
        set_stage(play, STAGE_PLAY);
    }
}

static void run_dying(const Play* play) {
    Session* session = play->session;
    fall_through(play->world, play->area->player);
    if (session->stage_age < DYING_STEPS && !cy_pressed(play->world, 0, "start")) {
        return;
    }
    note_best_score(play);
    session->form = FORM_SMALL;
    if (--session->lives <= 0) {
        set_stage(play, STAGE_GAME_OVER);
        return;
    }
    session->clock = CLOCK_STEPS;
    set_stage(play, STAGE_READY);
    cy_scene_change(play->world, area_scene.name);
}

static void run_won(const Play* play) {
    if (play->session->stage_age >= WON_STEPS) {
        show_title(play->world, NULL);
    } else if (play->session->stage_age % CELEBRATION_STEPS == 0) {
        cy_rect view = cy_camera_view(play->world);
        float across = cy_random_range(play->world, RANDOM_STREAM, 0.15f, 0.85f);
        float down = cy_random_range(play->world, RANDOM_STREAM, 0.15f, 0.4f);
        cy_vec2 place = {view.x + across * view.width, view.y + down * view.height};
        cy_play_burst(play->world, BURST_GOLD_SPARKS, place, CELEBRATION_SPARKS);
    }
}

void run_stage(cy_world* world) {
    Play play = look_up_play(world);
    play.session->stage_age++;
    if (!play.player && play.session->stage != STAGE_TITLE) {
        return; // there was no memory for one
    }
    switch (play.session->stage) {
    case STAGE_TITLE:
        run_title(&play);
        break;
    case STAGE_READY:
        run_ready(&play);
        break;
    case STAGE_PLAY:
        run_play(&play);
        break;
    case STAGE_WARP:
        run_warp(&play);
        break;
    case STAGE_DYING:
        run_dying(&play);
        break;
    case STAGE_CLEAR:
        run_clear(&play);
        break;
    case STAGE_WON:
        run_won(&play);
        break;
    case STAGE_GAME_OVER:
        if (wants_to_start(world)) {
            show_title(world, NULL);
        }
        break;
    }
    play = look_up_play(world);
    follow_height(&play);
}
