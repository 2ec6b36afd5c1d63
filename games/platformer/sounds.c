#include "sounds.h"

#include "rules/cues.h"

// Times are in seconds and pitches in Hz. A tone is a square wave unless it says otherwise.
#define SLIDE(from, to, length, level) \
    .frequency = (from), .to_frequency = (to), .seconds = (length), .gain = (level)
#define NOTE(start, pitch, length, level) \
    .delay = (start), .frequency = (pitch), .seconds = (length), .gain = (level)
#define NOISE(length, level) \
    .wave = CY_WAVE_NOISE, .fade = CY_FADE_LINEAR, .seconds = (length), .gain = (level)

const cy_audio_def platformer_audio = {
    .master_gain = 0.22f,
    .music_gain = 0.8f,
    .sounds =
        {
            {SOUND_JUMP, {{SLIDE(420, 760, 0.16f, 0.7f)}}},
            {SOUND_COIN, {{NOTE(0, 1047, 0.06f, 0.6f)}, {NOTE(0.05f, 1319, 0.13f, 0.6f)}}},
            {SOUND_STOMP, {{SLIDE(300, 120, 0.1f, 0.6f)}, {NOISE(0.08f, 0.3f)}}},
            {SOUND_BUMP, {{SLIDE(180, 90, 0.08f, 0.5f)}}},
            {SOUND_KICK, {{SLIDE(520, 220, 0.09f, 0.5f)}}},
            {SOUND_SHOT, {{SLIDE(620, 1040, 0.09f, 0.4f)}}},
            {SOUND_BRICK,
             {
                 {NOISE(0.16f, 0.5f)},
                 {SLIDE(240, 90, 0.12f, 0.5f)},
                 {SLIDE(360, 140, 0.08f, 0.3f), .wave = CY_WAVE_TRIANGLE},
             }},
            {SOUND_PIPE,
             {
                 {SLIDE(880, 160, 0.28f, 0.5f), .wave = CY_WAVE_SINE},
                 {SLIDE(440, 110, 0.22f, 0.3f)},
                 {NOISE(0.18f, 0.18f)},
             }},
            {SOUND_POWER_UP,
             {
                 {NOTE(0, 392, 0.08f, 0.6f)},
                 {NOTE(0.055f, 523, 0.08f, 0.6f)},
                 {NOTE(0.11f, 587, 0.08f, 0.6f)},
                 {NOTE(0.165f, 784, 0.08f, 0.6f)},
                 {NOTE(0.22f, 1047, 0.12f, 0.6f)},
             }},
            {SOUND_POWER_LOSS,
             {
                 {SLIDE(520, 370, 0.11f, 0.6f)},
                 {SLIDE(390, 260, 0.12f, 0.6f), .delay = 0.1f},
             }},
            {SOUND_DEATH,
             {
                 {NOTE(0, 440, 0.16f, 0.6f)},
                 {NOTE(0.15f, 311, 0.16f, 0.6f)},
                 {SLIDE(220, 110, 0.34f, 0.6f), .delay = 0.3f},
             }},
            {SOUND_EXTRA_LIFE,
             {
                 {NOTE(0, 659, 0.1f, 0.5f), .wave = CY_WAVE_TRIANGLE},
                 {NOTE(0.075f, 880, 0.1f, 0.5f), .wave = CY_WAVE_TRIANGLE},
                 {NOTE(0.15f, 1109, 0.1f, 0.5f), .wave = CY_WAVE_TRIANGLE},
                 {NOTE(0.225f, 1319, 0.165f, 0.5f), .wave = CY_WAVE_TRIANGLE},
             }},
            {SOUND_CLEAR,
             {
                 {NOTE(0, 523, 0.14f, 0.55f)},
                 {NOTE(0.11f, 659, 0.14f, 0.55f)},
                 {NOTE(0.22f, 784, 0.14f, 0.55f)},
                 {NOTE(0.33f, 1047, 0.24f, 0.55f)},
                 {NOTE(0.55f, 880, 0.14f, 0.55f)},
                 {NOTE(0.66f, 1175, 0.14f, 0.55f)},
                 {NOTE(0.77f, 1319, 0.37f, 0.55f), .vibrato = 0.15f},
             }},
        },
    .tunes =
        {
            {TUNE_GRASSLAND, .path = "tunes/grassland.tune"},
            {TUNE_CAVE, .path = "tunes/cave.tune"},
        },
};
