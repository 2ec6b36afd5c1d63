#include "view.h"

// Times are in seconds and pitches in Hz.
#define BELL(start, pitch, length, level) \
    { .wave = CY_WAVE_SINE, .delay = (start), .frequency = (pitch), .seconds = (length), .gain = (level) }

const cy_audio_def garden_audio = {
    .master_gain = 0.6f,
    .music_gain = 0.35f,
    .sounds =
        {
            {"hop", {{CY_WAVE_SINE, 330, 680, .seconds = 0.18f, .gain = 0.4f, .delay = 0.06f}}},
            {"bloom", {BELL(0, 523.25f, 0.7f, 0.35f), BELL(0.09f, 1046.5f, 0.6f, 0.15f)}},
            {"fanfare",
             {BELL(0.4f, 784, 0.4f, 0.3f), BELL(0.55f, 1046.5f, 0.4f, 0.3f), BELL(0.7f, 1318.5f, 0.4f, 0.3f),
              BELL(0.85f, 1568, 1.2f, 0.25f)}},
        },
    .tunes = {{.name = "meadow", .path = "meadow.tune"}, {.name = "pond", .path = "pond.tune"}},
};
