#include "view/view.h"

const cy_audio_def brawl_audio = {
    .sounds =
        {
            {"jump", {{CY_WAVE_TRIANGLE, 260, 540, 0.12f, 0.2f}}},
            {"flap", {{CY_WAVE_TRIANGLE, 420, 880, 0.12f, 0.18f}, {CY_WAVE_NOISE, 1800, 0, 0.07f, 0.1f}}},
            {"lift", {{CY_WAVE_PULSE, 196, 294, 0.08f, 0.15f}}},
            {"whoosh", {{CY_WAVE_NOISE, 900, 3800, 0.16f, 0.18f, .attack = 0.08f}}},
            {"whack", {{CY_WAVE_SQUARE, 240, 70, 0.13f, 0.26f}, {CY_WAVE_NOISE, 3600, 800, 0.08f, 0.35f}}},
            {"knock", {{CY_WAVE_TRIANGLE, 190, 120, 0.07f, 0.4f, .attack = 0.002f}}},
            {"smash",
             {{CY_WAVE_NOISE, 2600, 400, 0.24f, 0.3f}, {CY_WAVE_TRIANGLE, 310, 150, 0.06f, 0.3f, 0.05f}}},
            {"boom", {{CY_WAVE_NOISE, 1500, 50, 0.8f, 0.6f}, {CY_WAVE_SINE, 110, 30, 0.55f, 0.7f}}},
            {"splash",
             {{CY_WAVE_NOISE, 5000, 700, 0.55f, 0.3f, .attack = 0.03f},
              {CY_WAVE_SINE, 180, 620, 0.14f, 0.3f}}},
            {"ready",
             {{CY_WAVE_PULSE, 392, 0, 0.2f, 0.18f, 0.1f}, {CY_WAVE_PULSE, 392, 0, 0.2f, 0.18f, 0.7f}}},
            {"go", {{CY_WAVE_PULSE, 784, 0, 0.5f, 0.2f}, {CY_WAVE_TRIANGLE, 196, 0, 0.5f, 0.3f}}},
            {"horn",
             {{CY_WAVE_SAW, 98, 0, 1.2f, 0.2f, .attack = 0.15f},
              {CY_WAVE_SAW, 139, 0, 1.2f, 0.14f, .attack = 0.15f}}},
            {"point", {{CY_WAVE_PULSE, 587, 0, 0.12f, 0.18f}, {CY_WAVE_PULSE, 784, 0, 0.4f, 0.18f, 0.11f}}},
            {"fanfare",
             {{CY_WAVE_SQUARE, 392, 0, 0.16f, 0.14f},
              {CY_WAVE_SQUARE, 587, 0, 0.16f, 0.14f, 0.15f},
              {CY_WAVE_SQUARE, 698, 0, 0.16f, 0.14f, 0.3f},
              {CY_WAVE_SQUARE, 784, 0, 1.1f, 0.14f, 0.45f, .vibrato = 0.3f},
              {CY_WAVE_TRIANGLE, 247, 0, 1.1f, 0.3f, 0.45f}}},
        },
    .tunes = {{"brawl", .path = "brawl.tune"}},
    .music_gain = 0.4f,
};
