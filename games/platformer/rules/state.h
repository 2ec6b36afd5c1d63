// All of Coyote Run's state, and the questions that the view and the autopilot ask of it.
//
// Every actor has a cy_transform at the middle of its feet, and all but the flag and platforms have a cy_body
// whose size is their box. A platform is a cy_platform. Timers and ages count steps.
#ifndef PLATFORMER_STATE_H
#define PLATFORMER_STATE_H

#include "level.h"

CY_ENUM(Stage, STAGE_TITLE, STAGE_READY, STAGE_PLAY, STAGE_WARP, STAGE_DYING, STAGE_CLEAR, STAGE_WON,
        STAGE_GAME_OVER);
CY_ENUM(AreaId, AREA_GRASSLAND, AREA_CAVE, AREA_CASTLE);
CY_ENUM(Form, FORM_SMALL, FORM_BIG, FORM_FIRE);

// The singleton for what carries over from area to area.
CY_STRUCT(Session, (Stage, stage),                                //
          (int, stage_age),                                       //
          (AreaId, area),                                         //
          (Form, form),                                           //
          (int, score), (int, coins), (int, lives), (int, clock), // steps left; see seconds_left
          (int, bonus),        // what the latest flag or victory paid, for the banner
          (int, star_left),    // the player is invincible while it is above 0
          (bool, after_flag)); // this Ready follows the flag

// The singleton that is worth saving: the best score, and where Continue takes up.
CY_STRUCT(Progress, (int, best_score), //
          (bool, can_continue),        // a game that reached a later area has not been won
          (AreaId, area), (int, score), (int, coins), (int, lives));

// The command for a menu's New Game, or with `resume` its Continue. It works in every stage.
CY_STRUCT(StartGame, (bool, resume));

// The command for a menu's Quit to Title.
CY_EMPTY_STRUCT(ShowTitle);

CY_STRUCT(Bump, (int, column), (int, row), (int, left));

enum {
    MAX_BUMPS = 4
};

// The singleton for the area that is loaded.
CY_STRUCT(Area, (cy_actor, tiles), // a hidden cy_tilemap of Tiles at the origin, for the view to draw
          (cy_actor, player),      // none on the title
          (cy_actor, boss),        // none in most areas
          (cy_actor, flag),        // likewise
          (int, age),              // steps of play, or of the title: the clock for enemies' frames
          (int, pipe_lock),        //
          (float, look_ahead),     // of the camera
          (Bump, bumps, MAX_BUMPS));

// The two walking frames, and the two clinging ones, already alternate at their own rates.
CY_ENUM(Pose, POSE_STAND, POSE_WALK_1, POSE_WALK_2, POSE_AIR, POSE_CROUCH, POSE_DEAD, POSE_FRONT,
        POSE_CLING_1, POSE_CLING_2);

CY_STRUCT(PastPose, (cy_vec2, feet), (Pose, pose), (int, facing));

enum {
    TRAIL_LENGTH = 6
};

// The player also has a cy_runner, which says which way they face.
CY_STRUCT(Player, (Pose, pose),             //
          (bool, crouching),                //
          (bool, cramped),                  // big, but in the small box until there is room to stand
          (bool, in_pipe),                  // drawn behind the pipes
          (int, immune_left),               // blinks while above 0
          (int, reload_left),               //
          (int, chain),                     // stomps since landing
          (int, stride),                    // steps spent walking
          (cy_vec2, anchor),                // where a slide through a pipe or down the pole began
          (int, trail_count),               // 0 without a star
          (PastPose, trail, TRAIL_LENGTH)); // newest first, 0.05 s apart

CY_ENUM(EnemyKind, ENEMY_SLIME, ENEMY_SNAIL, ENEMY_SHELL, ENEMY_FLYER, ENEMY_PLANT);
CY_ENUM(EnemyState, ENEMY_ASLEEP, ENEMY_AWAKE, ENEMY_FLAT, ENEMY_FLIPPED);

// A plant slides in and out behind its pipe, at its full size.
CY_STRUCT(Enemy, (EnemyKind, kind), (EnemyState, state), //
          (int, facing),                                 // -1 or 1
          (bool, sliding),                               // a shell that was kicked
          (int, timer),                                  // left of lying flat, or of a kick's grace
          (int, phase),                                  // into a flyer's bob or a plant's cycle
          (float, home_y));                              // the middle of the bob, or the pipe's mouth

enum {
    BOSS_HEALTH = 3
};

CY_STRUCT(Boss, (int, health), // at 0 it has flipped and is falling
          (int, facing),       //
          (bool, awake),       //
          (int, immune_left),  // blinks while above 0
          (bool, guarded),     // stomped, and proof against another until the player has landed
          (int, shot_left),    // until its next shot
          (int, fall_age));    // since its last hit

CY_STRUCT(BossShot, (int, age));
CY_STRUCT(Fireball, (int, age));

CY_ENUM(ItemKind, ITEM_MUSHROOM, ITEM_FLOWER, ITEM_STAR);

CY_STRUCT(Item, (ItemKind, kind), //
          (int, facing),          //
          (int, rise_left),       // a flower is drawn behind its block while this is above 0
          (float, home_y));       // the top of that block

// The actor is at the foot of the pole.
CY_STRUCT(Flag, (float, height), // of the pole
          (float, raised));      // 0 at the foot to 1 at the top, where it is 1.4 times its size

// The level of the loaded area. Never NULL.
const Level* current_level(const cy_world* world);

// TILE_EMPTY outside the area.
Tile tile_at(const cy_world* world, int column, int row);

// How far above its place a struck block is drawn.
float bump_height(const cy_world* world, int column, int row);

// How far the iris is open, from 0 (all black) to 1, which it is outside a warp. `fraction` is of a step.
float iris_opening(const cy_world* world, float fraction);

// The clock as the HUD shows it.
int seconds_left(const Session* session);

// "1-1", "1-2" or "1-3".
const char* area_name(AreaId area);

#endif
