#include "view/view.h"

const cy_audio_def hollow_audio = {
    .sounds =
        {
            {"blip", {{CY_WAVE_TRIANGLE, 520, .seconds = 0.04f, .gain = 0.14f}}},
            {"swing", {{CY_WAVE_NOISE, 5200, 1100, 0.13f, 0.2f, .attack = 0.03f}}},
            {"cut", {{CY_WAVE_NOISE, 2400, 500, 0.18f, 0.3f}}},
            {"hit", {{CY_WAVE_SQUARE, 330, 140, 0.09f, 0.18f}, {CY_WAVE_NOISE, 3000, .seconds = 0.05f}}},
            {"poof", {{CY_WAVE_TRIANGLE, 620, 110, 0.24f, 0.35f}, {CY_WAVE_NOISE, 1400, 300, 0.2f}}},
            {"hurt", {{CY_WAVE_SAW, 410, 120, 0.26f, 0.22f, .vibrato = 1.5f, .vibrato_rate = 30}}},
            {"acorn",
             {{CY_WAVE_TRIANGLE, 1047, .seconds = 0.07f},
              {CY_WAVE_TRIANGLE, 1568, 0, 0.16f, .delay = 0.06f}}},
            {"heal", {{CY_WAVE_SINE, 523, 1047, 0.35f, 0.3f, .vibrato = 0.6f, .vibrato_rate = 14}}},
            {"thud", {{CY_WAVE_SINE, 130, 38, 0.4f, 0.6f}, {CY_WAVE_NOISE, 420, 90, 0.3f, 0.35f}}},
            {"croak", {{CY_WAVE_SAW, 72, 96, 0.6f, 0.3f, .vibrato = 5, .vibrato_rate = 26}}},
            {"fanfare",
             {{CY_WAVE_PULSE, 587, 0, 0.14f, 0.16f},
              {CY_WAVE_PULSE, 740, 0, 0.14f, 0.16f, 0.1f},
              {CY_WAVE_PULSE, 880, 0, 0.14f, 0.16f, 0.2f},
              {CY_WAVE_PULSE, 1175, 0, 0.6f, 0.16f, 0.3f},
              {CY_WAVE_TRIANGLE, 294, 0, 0.6f, 0.3f, 0.3f}}},
        },
    .tunes = {{"village", .path = "tunes/village.tune"},
              {"wood", .path = "tunes/wood.tune"},
              {"cave", .path = "tunes/cave.tune"},
              {"battle", .path = "tunes/battle.tune"}},
    .music_gain = 0.45f,
};
