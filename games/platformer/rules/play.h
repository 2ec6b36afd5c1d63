// What the parts of the rules ask of each other, under the name of the file that does it.
#ifndef PLATFORMER_PLAY_H
#define PLATFORMER_PLAY_H

#include "rules.h"
#include "tuning.h"

#define RANDOM_STREAM "rules"

// The player and what they play in, looked up once a step. On the title there is no player.
typedef struct Play {
    cy_world* world;
    const Level* level;
    Session* session;
    Area* area;
    Player* player;
    cy_runner* runner;
    cy_body* body;
    cy_vec2* feet;
    bool falling; // as the player's move ended, so that one landing can stomp two enemies
} Play;

// area.c
extern const cy_scene area_scene;
Play look_up_play(cy_world* world);
void define_tiles(cy_catalog* catalog);
cy_tile_collision collision_of(Tile tile);
void rebuild_area(cy_world* world);
void move_platforms(cy_world* world);
void set_tile(const Play* play, int column, int row, Tile tile);

// bodies.c
cy_actor spawn_body(cy_world* world, cy_vec2 feet, cy_vec2 size, cy_vec2 velocity);
cy_vec2* feet_of(cy_world* world, cy_actor actor);
cy_rect box_of(const cy_world* world, cy_actor actor);
cy_rect player_box(const Play* play);
cy_vec2 middle_of(cy_rect box);
cy_vec2 middle_of_cell(int column, int row);
void pull_down(const cy_world* world, cy_body* body);
void fall_through(cy_world* world, cy_actor actor);                   // under gravity, and stopped by nothing
bool walk(cy_world* world, cy_actor actor, int* facing, float speed); // true if a wall turned it
bool is_at_ledge(const cy_world* world, cy_actor actor, int facing);
bool is_in_pit_or_lava(const Play* play, cy_rect box);

// camera.c
void start_camera(const Play* play);
void follow_player(const Play* play);
void follow_height(const Play* play);
void sweep_camera(const Play* play);
bool is_near_view(cy_rect view, cy_rect box);

// levels.c
bool plays_own_level(const cy_world* world);
bool is_last_area(const cy_world* world);
AreaId first_area(const cy_catalog* catalog);

// stages.c
void set_stage(const Play* play, Stage stage);
void run_stage(cy_world* world);
void go_on_to(const Play* play, AreaId area);
void win(const Play* play, int paid_already);

// player.c
cy_actor spawn_player(cy_world* world, cy_vec2 feet);
void count_down_player(const Play* play);
void move_player(Play* play);
void fit_player(const Play* play);
void pose_player(const Play* play);
void end_effects(const Play* play);              // the star, the blinking and the music, as play ends
void bounce_player(const Play* play, float top); // sets them on top of what they stomped, too

// damage.c
void hurt_player(const Play* play);
void kill_player(const Play* play);
void touch_hazards(const Play* play);

// score.c
void add_score(Session* session, int points);
void add_points(const Play* play, int points, cy_vec2 place);
void add_coin(const Play* play, cy_vec2 place);
void add_stomp(const Play* play, cy_vec2 place);
int pay_time_bonus(const Play* play);
void note_best_score(const Play* play);

// blocks.c
void count_down_bumps(Area* area);
void strike_block(const Play* play, int column, int row);
void collect_coins(const Play* play);

// items.c
void spawn_item(cy_world* world, ItemKind kind, int column, int row); // out of that block
void update_items(const Play* play);

// fireballs.c
void shoot(const Play* play);
void update_fireballs(const Play* play);

// enemies.c
void spawn_enemy(cy_world* world, EnemyKind kind, cy_vec2 feet);
void update_enemies(const Play* play);
void animate_enemies(const Play* play);

// combat.c
void meet_player(const Play* play, cy_actor actor, Enemy* enemy);
void kill_enemies_in(const Play* play, cy_rect box, cy_actor killer);

// boss.c
cy_actor spawn_boss(cy_world* world, cy_vec2 feet);
void update_boss(const Play* play);
void update_shots(const Play* play);
bool burn_boss(const Play* play, cy_rect fireball); // true if it took the hit

// pipes.c
void try_pipe(const Play* play);
void run_warp(const Play* play);
void arrive_by_pipe(const Play* play);

// flag.c
cy_actor spawn_flag(cy_world* world, cy_vec2 foot);
bool is_at_flag(const cy_world* world, cy_vec2 feet);
void try_flag(const Play* play);
void run_clear(const Play* play);

#endif
