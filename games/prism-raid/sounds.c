#include "sounds.h"

// Times are in seconds and pitches in Hz.
#define SLIDE(shape, from, to, length, level) \
    .wave = CY_WAVE_##shape, .frequency = (from), .to_frequency = (to), .seconds = (length), .gain = (level)
#define CHIME(start, pitch, length) \
    .wave = CY_WAVE_TRIANGLE, .delay = (start), .frequency = (pitch), .seconds = (length), .gain = 0.55f

const cy_audio_def raid_audio = {
    .master_gain = 0.35f,
    .sounds =
        {
            // It is heard six times a second, so it is short and soft.
            {"shot", {{SLIDE(PULSE, 1400, 620, 0.07f, 0.14f), .attack = 0.002f}}},
            {"enemy_shot", {{SLIDE(SAW, 340, 190, 0.16f, 0.25f), .vibrato = 1.5f, .vibrato_rate = 40}}},
            {"hit",
             {
                 {SLIDE(TRIANGLE, 900, 700, 0.05f, 0.4f), .attack = 0.002f},
                 {SLIDE(NOISE, 6000, 3000, 0.04f, 0.25f), .attack = 0.002f},
             }},
            // A burst, and then the ring of the shards.
            {"kill",
             {
                 {SLIDE(NOISE, 3500, 250, 0.32f, 0.7f), .attack = 0.003f},
                 {SLIDE(SINE, 190, 50, 0.22f, 0.7f), .attack = 0.003f},
                 {SLIDE(SINE, 1760, 1760, 0.25f, 0.14f), .delay = 0.04f, .pan = -0.4f},
                 {SLIDE(SINE, 2637, 2637, 0.25f, 0.1f), .delay = 0.08f, .pan = 0.4f},
             }},
            {"hurt",
             {
                 {SLIDE(SAW, 260, 65, 0.4f, 0.6f), .vibrato = 2, .vibrato_rate = 24},
                 {SLIDE(NOISE, 1500, 120, 0.45f, 0.8f)},
             }},
            {"wave", {{CHIME(0, 587, 0.2f)}, {CHIME(0.1f, 880, 0.2f)}, {CHIME(0.2f, 1175, 0.45f)}}},
            {"won",
             {
                 {CHIME(0, 587, 0.22f)},
                 {CHIME(0.12f, 740, 0.22f)},
                 {CHIME(0.24f, 880, 0.22f)},
                 {CHIME(0.36f, 1175, 0.3f)},
                 {CHIME(0.6f, 1109, 0.2f)},
                 {CHIME(0.72f, 1480, 1.1f), .vibrato = 0.15f},
                 {CHIME(0.72f, 880, 1.1f), .pan = 0.4f},
                 {CHIME(0.72f, 294, 1.1f), .pan = -0.4f},
             }},
            {"lost",
             {
                 {CHIME(0.15f, 587, 0.35f)},
                 {CHIME(0.4f, 466, 0.35f)},
                 {CHIME(0.65f, 392, 0.35f)},
                 {SLIDE(SAW, 147, 73, 1.2f, 0.45f), .delay = 0.9f},
                 {SLIDE(NOISE, 900, 60, 1.4f, 0.6f)},
             }},
        },
};
