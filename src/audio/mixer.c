#include "audio/mixer.h"

#include <coyote/math.h>

#include "audio/score.h"
#include "base/array.h"

#define LIMITER_KNEE 0.7f // quieter sound passes untouched
#define LIMITER_CEILING 0.98f
#define LIMITER_RECOVERY (1 - 1 / (0.25f * CY_AUDIO_RATE)) // the peak is forgotten over 0.25 s

static uint32_t part_of(uint32_t slot, uint32_t tone) {
    return CY_PART_MUSIC + 1 + slot * CY_MAX_TONES + tone;
}

static cy_voice* claim_voice(cy_mixer* mixer, uint32_t part) {
    cy_voice* voice = cy_make_room(mixer->voices, part);
    if (voice) {
        cy_bus bus = part == CY_PART_MUSIC ? CY_BUS_MUSIC : CY_BUS_EFFECTS;
        *voice = (cy_voice){.bus = bus, .part = part, .serial = ++mixer->serial};
    }
    return voice;
}

static void start_tone(cy_mixer* mixer, uint32_t part, const cy_tone* tone, int64_t skip) {
    cy_voice* voice = claim_voice(mixer, part);
    if (voice) {
        cy_voice_start_tone(voice, tone, skip);
    }
}

static bool is_recording(const cy_sound_clip* clip) {
    return clip && clip->kind == CY_CLIP_RECORDING;
}

// The voices that play it fade out from their last sample, and read it no more.
static void take_away(cy_mixer* mixer, const cy_sound_clip* clip) {
    for (cy_voice* voice = mixer->voices; voice < mixer->voices + CY_COUNT(mixer->voices); voice++) {
        if (voice->recorded && voice->playback.clip == clip) {
            voice->playback.clip = NULL;
            cy_voice_stop(voice);
        }
    }
}

static void start_recording(cy_mixer* mixer, uint32_t part, const cy_audio_message* message) {
    cy_sound_clip* clip = mixer->clips[message->slot];
    if (clip->read_frame) {
        take_away(mixer, clip);
    }
    cy_voice* voice = claim_voice(mixer, part);
    if (voice) {
        cy_voice_start_recording(voice, clip, message, part == CY_PART_MUSIC && !message->once);
    }
}

static void stop_bus(cy_mixer* mixer, cy_bus bus) {
    for (size_t i = 0; i < CY_COUNT(mixer->voices); i++) {
        if (mixer->voices[i].bus == bus) {
            cy_voice_stop(&mixer->voices[i]);
        }
    }
    if (bus == CY_BUS_MUSIC) {
        mixer->sequencer.score = NULL;
    }
}

static void play_effect(cy_mixer* mixer, const cy_audio_message* message) {
    const cy_sound_clip* clip = mixer->clips[message->slot];
    if (is_recording(clip)) {
        start_recording(mixer, part_of(message->slot, 0), message);
        return;
    }
    for (uint32_t i = 0; clip && i < clip->count; i++) {
        cy_tone tone = clip->tones[i];
        tone.gain *= message->gain;
        tone.frequency *= message->pitch;
        tone.to_frequency *= message->pitch;
        tone.pan += message->pan;
        start_tone(mixer, part_of(message->slot, i), &tone, 0);
    }
}

static void take_back(cy_mixer* mixer, uint32_t slot) {
    for (uint32_t tone = 0; tone < CY_MAX_TONES; tone++) {
        cy_voice* latest = NULL;
        for (cy_voice* voice = mixer->voices; voice < mixer->voices + CY_COUNT(mixer->voices); voice++) {
            bool is_later = !latest || voice->serial > latest->serial;
            latest = voice->active && voice->part == part_of(slot, tone) && is_later ? voice : latest;
        }
        if (latest) {
            cy_voice_stop(latest);
        }
    }
}

// Plays the next step. When joining in, the notes that are held through it come in partway.
static void play_step(cy_mixer* mixer, bool joining) {
    cy_sequencer* sequencer = &mixer->sequencer;
    const cy_sound_clip* score = sequencer->score;
    int64_t step = sequencer->next_step++;
    if (sequencer->once && step >= score->count) {
        sequencer->score = NULL;
        return;
    }
    for (uint32_t lane = 0; lane < score->width; lane++) {
        int64_t onset = joining ? cy_score_onset(score, lane, step) : step;
        cy_tone tone;
        if (cy_score_note(score, lane, onset, &tone)) {
            tone.gain *= sequencer->gain;
            start_tone(mixer, CY_PART_MUSIC, &tone, sequencer->frame - cy_score_frame(score, onset));
        }
    }
}

static void play_music(cy_mixer* mixer, const cy_audio_message* message) {
    stop_bus(mixer, CY_BUS_MUSIC);
    const cy_sound_clip* clip = mixer->clips[message->slot];
    if (is_recording(clip)) {
        start_recording(mixer, CY_PART_MUSIC, message);
    } else if (clip) {
        mixer->sequencer = (cy_sequencer){
            .score = clip,
            .frame = message->frame,
            .next_step = cy_score_step(clip, message->frame),
            .gain = message->gain,
            .once = message->once,
        };
        play_step(mixer, true);
    }
}

static cy_sound_clip* load(cy_mixer* mixer, uint32_t slot, cy_sound_clip* clip) {
    cy_sound_clip* old = mixer->clips[slot];
    mixer->clips[slot] = clip;
    take_away(mixer, old);
    if (mixer->sequencer.score == old) {
        mixer->sequencer.score = NULL;
    }
    return old;
}

static void set_bus(cy_mixer* mixer, cy_bus_gain* bus, float goal) {
    bus->goal = goal;
    bus->gain = mixer->has_rendered ? bus->gain : goal;
    bus->change = fabsf(goal - bus->gain) / CY_AUDIO_RAMP_FRAMES;
}

cy_sound_clip* cy_mixer_receive(cy_mixer* mixer, const cy_audio_message* message, cy_sound_clip* clip) {
    switch (message->kind) {
    case CY_AUDIO_LOAD:
        return load(mixer, message->slot, clip);
    case CY_AUDIO_PLAY:
        play_effect(mixer, message);
        break;
    case CY_AUDIO_MUSIC:
        play_music(mixer, message);
        break;
    case CY_AUDIO_STOP_ALL:
        stop_bus(mixer, CY_BUS_EFFECTS);
        stop_bus(mixer, CY_BUS_MUSIC);
        break;
    case CY_AUDIO_STOP_MUSIC:
        stop_bus(mixer, CY_BUS_MUSIC);
        break;
    case CY_AUDIO_TAKE_BACK:
        take_back(mixer, message->slot);
        break;
    case CY_AUDIO_BUS:
        set_bus(mixer, &mixer->buses[message->slot], message->gain);
        break;
    }
    return NULL;
}

// Starts the notes that are due, and shortens the block so that it ends where the next ones are.
static int advance_sequencer(cy_mixer* mixer, int frames) {
    cy_sequencer* sequencer = &mixer->sequencer;
    if (sequencer->score && cy_score_frame(sequencer->score, sequencer->next_step) == sequencer->frame) {
        play_step(mixer, false);
    }
    if (sequencer->score) {
        int64_t until_step = cy_score_frame(sequencer->score, sequencer->next_step) - sequencer->frame;
        frames = until_step < frames ? (int)until_step : frames;
        sequencer->frame += frames;
    }
    return frames;
}

static float next_gain(cy_bus_gain* bus) {
    bus->gain = cy_approach(bus->gain, bus->goal, bus->change);
    return bus->gain;
}

// The gain that brings the recent peak under the ceiling along a smooth curve. It looks at nothing ahead,
// so it adds no delay, and it can only make a slope gentler, so it adds no click.
static float limit(cy_mixer* mixer, float size) {
    mixer->peak = cy_max(cy_max(size, mixer->peak * LIMITER_RECOVERY), LIMITER_KNEE);
    float excess = mixer->peak - LIMITER_KNEE;
    float room = LIMITER_CEILING - LIMITER_KNEE;
    return excess > 0 ? (LIMITER_KNEE + room * excess / (room + excess)) / mixer->peak : 1;
}

static void render_block(cy_mixer* mixer, float* samples, int frames) {
    cy_stereo mixed[CY_BUS_MASTER][CY_VOICE_BLOCK_FRAMES] = {0};
    for (cy_voice* voice = mixer->voices; voice < mixer->voices + CY_COUNT(mixer->voices); voice++) {
        if (voice->active) {
            cy_voice_render(voice, mixed[voice->bus], frames);
        }
    }
    for (int i = 0; i < frames; i++) {
        float master = next_gain(&mixer->buses[CY_BUS_MASTER]);
        float effects = master * next_gain(&mixer->buses[CY_BUS_EFFECTS]);
        float music = master * next_gain(&mixer->buses[CY_BUS_MUSIC]);
        float left = mixed[CY_BUS_EFFECTS][i].left * effects + mixed[CY_BUS_MUSIC][i].left * music;
        float right = mixed[CY_BUS_EFFECTS][i].right * effects + mixed[CY_BUS_MUSIC][i].right * music;
        float gain = limit(mixer, cy_max(fabsf(left), fabsf(right)));
        *samples++ = left * gain;
        *samples++ = right * gain;
    }
}

void cy_mixer_render(cy_mixer* mixer, float* samples, size_t frames) {
    while (frames > 0) {
        int block = frames < CY_VOICE_BLOCK_FRAMES ? (int)frames : CY_VOICE_BLOCK_FRAMES;
        block = advance_sequencer(mixer, block);
        render_block(mixer, samples, block);
        mixer->has_rendered = true;
        samples += block * CY_AUDIO_CHANNELS;
        frames -= (size_t)block;
    }
}
