// The sound device. When it is unplugged, the default one takes its place as soon as there is one.
#include "host/sdl/sdl.h"

enum {
    BUFFER_FRAMES = 512,
    FRAMES_IN_A_MILLISECOND = CY_AUDIO_RATE / 1000,
    LONGEST_CATCH_UP = 250, // this and the next two are in milliseconds
    FIRST_RETRY_WAIT = 250,
    LONGEST_RETRY_WAIT = 4000,
};

static void SDLCALL fill_buffer(void* audio, Uint8* stream, int size) {
    cy_audio_render(audio, (float*)(void*)stream, (size_t)size / (CY_AUDIO_CHANNELS * sizeof(float)));
}

static bool open_default_device(cy_sdl_sound* sound) {
    SDL_AudioSpec wanted = {.freq = CY_AUDIO_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = CY_AUDIO_CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = sound->audio};
    sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (sound->device) {
        SDL_PauseAudioDevice(sound->device, 0);
    }
    return sound->device != 0;
}

cy_result cy_sdl_open_sound(cy_window* window, cy_audio* audio, cy_error* error) {
    cy_sdl_sound* sound = &((cy_sdl_window*)window)->sound;
    cy_sdl_close_sound(sound);
    sound->audio = audio;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || !open_default_device(sound)) {
        sound->audio = NULL;
        return cy_fail(error, CY_DEVICE_FAILED, "%s", SDL_GetError());
    }
    return CY_OK;
}

void cy_sdl_close_sound(cy_sdl_sound* sound) {
    if (sound->device) {
        SDL_CloseAudioDevice(sound->device);
        sound->device = 0;
    }
}

static void retry_after(cy_sdl_sound* sound, Uint64 wait) {
    sound->retry_wait = SDL_min(wait, LONGEST_RETRY_WAIT);
    sound->retry_time = SDL_GetTicks64() + sound->retry_wait;
}

void cy_sdl_note_sound_device(cy_sdl_sound* sound, const SDL_AudioDeviceEvent* event) {
    if (event->iscapture) {
        return;
    }
    if (event->type == SDL_AUDIODEVICEADDED) {
        retry_after(sound, FIRST_RETRY_WAIT);
    } else if (sound->device && event->which == sound->device) {
        cy_sdl_close_sound(sound);
        sound->mixed_time = SDL_GetTicks64();
        retry_after(sound, FIRST_RETRY_WAIT);
    }
}

// Mixing on for nobody keeps the music in its place, and keeps old effects from piling up for the next
// device.
static void mix_unheard(cy_sdl_sound* sound, Uint64 now) {
    float samples[FRAMES_IN_A_MILLISECOND * CY_AUDIO_CHANNELS];
    for (Uint64 left = SDL_min(now - sound->mixed_time, LONGEST_CATCH_UP); left > 0; left--) {
        cy_audio_render(sound->audio, samples, FRAMES_IN_A_MILLISECOND);
    }
    sound->mixed_time = now;
}

void cy_sdl_tend_sound(cy_sdl_sound* sound) {
    if (!sound->audio || sound->device) {
        return;
    }
    Uint64 now = SDL_GetTicks64();
    mix_unheard(sound, now);
    if (now >= sound->retry_time && !open_default_device(sound)) {
        retry_after(sound, 2 * sound->retry_wait);
    }
}
