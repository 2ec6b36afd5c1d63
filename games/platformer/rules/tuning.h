// Every number that decides how Coyote Run plays.
//
// Lengths are world units, speeds are units a second and accelerations units a second squared. A name that
// ends in _STEPS is a time, written in seconds and rounded up to whole steps.
#ifndef PLATFORMER_TUNING_H
#define PLATFORMER_TUNING_H

#include "units.h"

#define BOX(width, height) cy_vec((width)*TILE, (height)*TILE)

// Moving. These start the world's cy_runner_tuning, which can then be changed while the game runs.
#define GRAVITY 2600.0f
#define HELD_GRAVITY 1300.0f
#define JUMP_SPEED 884.0f
#define MAX_FALL_SPEED 1200.0f
#define WALK_SPEED 360.0f
#define RUN_SPEED 560.0f
#define WALK_ACCELERATION 2600.0f
#define RUN_ACCELERATION 3200.0f
#define AIR_ACCELERATION 1600.0f
#define FRICTION 2400.0f
#define COYOTE_SECONDS 0.09f
#define BUFFER_SECONDS 0.11f

// The player
#define SMALL_BOX BOX(0.62f, 0.92f)
#define BIG_BOX BOX(0.68f, 1.5f)
#define CORNER_NUDGE 8.0f
#define CROUCH_TILT 0.5f // a stick that is pushed down is never quite straight
#define REBOUND_SPEED 760.0f
#define DEATH_LEAP_SPEED 760.0f
#define WALK_POSE_SPEED 20.0f
#define WALK_FRAME_RATE 12
#define DUST_STEPS STEPS(0.075)
#define TRAIL_STEPS STEPS(0.05)
#define IMMUNE_STEPS STEPS(1.6)
#define STAR_STEPS STEPS(8)
#define PIT_DEPTH TILE // of the head, below the area
#define LAVA_DEPTH (0.2f * TILE)
#define LAVA_INSET (0.12f * TILE)
#define SPIKE_HEIGHT (0.5f * TILE)

// Stages
#define READY_STEPS STEPS(1.4)
#define READY_AFTER_FLAG_STEPS STEPS(1.6)
#define DYING_STEPS STEPS(1.8)
#define WON_STEPS STEPS(6)
#define CELEBRATION_STEPS STEPS(0.5)
#define TITLE_SWEEP_STEPS STEPS(33.3)
#define CLOCK_STEPS STEPS(300)
#define FIRST_LIVES 3
#define COINS_FOR_A_LIFE 100
#define MAX_LIVES 99
#define MAX_SCORE 999999 // all that the HUD has digits for

// The camera
#define LOOK_AHEAD (1.5f * TILE)
#define LOOK_AHEAD_SPEED (2.5f * TILE)
#define WAKE_MARGIN (2 * TILE) // outside the view

// Pipes
#define SINK_STEPS STEPS(0.55)
#define HALF_IRIS_STEPS STEPS(0.25) // to close, and again to open
#define RISE_STEPS STEPS(0.55)
#define PIPE_LOCK_STEPS STEPS(0.5)
#define SMALL_PIPE_DEPTH (1.8f * TILE)
#define BIG_PIPE_DEPTH (2 * TILE)

// The flag
#define POLE_HEIGHT (9 * TILE)
#define HOIST_STEPS STEPS(0.9)
#define SLIDE_STEPS STEPS(0.9)
#define WALK_OFF_STEPS STEPS(1.7)
#define WALK_OFF_SPEED 150.0f
#define STEP_OFF_SECONDS 0.3f
#define CLING_FRAME_RATE 9

// Platforms
#define PLATFORM_WIDTH (3 * TILE)
#define FERRY_SPEED (2.4f * TILE)
#define FERRY_TRAVEL (5 * TILE)
#define LIFT_SPEED (2.2f * TILE)
#define LIFT_TRAVEL (4 * TILE)

// Blocks and items
#define BUMP_HEIGHT 12.0f
#define BUMP_STEPS STEPS(0.14)
#define COIN_BOX BOX(0.84f, 0.84f)
#define ITEM_BOX BOX(0.8f, 0.8f)
#define MUSHROOM_SPEED 152.0f
#define MUSHROOM_LEAP_SPEED 260.0f
#define FLOWER_RISE_STEPS STEPS(0.55)
#define STAR_SPEED 133.0f
#define STAR_LEAP_SPEED 420.0f
#define STAR_REBOUND_SPEED 560.0f

// Fireballs
#define FIREBALL_BOX BOX(0.4f, 0.4f)
#define MAX_FIREBALLS 2
#define RELOAD_STEPS STEPS(0.28)
#define FIREBALL_STEPS STEPS(2.4)
#define FIREBALL_SPEED 600.0f
#define FIREBALL_DOWN_SPEED 140.0f
#define FIREBALL_REBOUND_SPEED 360.0f
#define FIREBALL_START 0.35f // of the way down the player's body

// Enemies
#define SLIME_BOX BOX(0.82f, 0.58f)
#define SNAIL_BOX BOX(0.82f, 0.66f)
#define SHELL_BOX BOX(0.82f, 0.5f)
#define FLYER_BOX BOX(0.74f, 0.5f)
#define PLANT_BOX BOX(0.55f, 1.4f)
#define STOMP_DEPTH (0.5f * TILE)
#define FLAT_STEPS STEPS(0.35)
#define FLIP_LEAP_SPEED 480.0f
#define CRAWL_SPEED 95.0f
#define LEDGE_PROBE 2.0f
#define SHELL_SPEED 620.0f
#define KICK_GRACE_STEPS STEPS(0.3)
#define FLYER_SPEED 70.0f
#define FLYER_BOB (1.3f * TILE)
#define FLYER_BOB_RATE 2.2f // radians a second
#define PLANT_CYCLE_STEPS STEPS(3.4)
#define PLANT_REST_SECONDS 1.02f // hidden, and again out
#define PLANT_SLIDE_SECONDS 0.68f
#define PLANT_TRAVEL (1.45f * TILE)
#define PLANT_SHY_DISTANCE (1.6f * TILE)

// The boss. Its speed and its time between shots change by the same amount with each hit.
#define BOSS_BOX BOX(2.8f, 2.35f)
#define BOSS_SPEED 112.0f
#define BOSS_SPEED_GAIN 44.8f
#define BOSS_FIRST_SHOT_STEPS STEPS(1.8)
#define BOSS_SHOT_STEPS STEPS(2.6)
#define BOSS_SHOT_GAIN_STEPS STEPS(0.55)
#define BOSS_STOMP_PART 0.6f // of its height
#define BOSS_HOP_SPEED 340.0f
#define BOSS_IMMUNE_STEPS STEPS(1)
#define BOSS_LEAP_SPEED 420.0f
#define BOSS_FALL_STEPS STEPS(1.3)
#define SHOT_BOX BOX(0.5f, 0.5f)
#define MAX_SHOTS 4
#define SHOT_GRAVITY_PART 0.7f
#define SHOT_FLIGHT_SECONDS 1.25f
#define SHOT_SCATTER (0.75f * TILE)

enum {
    COIN_POINTS = 200,
    BRICK_POINTS = 50,
    KILL_POINTS = 200,
    SHELL_POINTS = 100,
    POWER_UP_POINTS = 1000,
    BOSS_HIT_POINTS = 1000,
    SECOND_POINTS = 50,
    VICTORY_POINTS = 5000,
};

// For each stomp without landing. The last also earns a life.
#define CHAIN_POINTS 100, 200, 400, 800, 1000, 2000, 4000, 8000

// How many sparks make a ring.
enum {
    SPARKS = 8,
    BRICK_SPARKS = 5,
    VICTORY_SPARKS = 16,
    CELEBRATION_SPARKS = 10,
};

#endif
