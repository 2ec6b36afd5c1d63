// How sound follows a world, and how it gets to the mixer.
#include <pthread.h>

#include <coyote/sim.h>

#include "audio/audio.h"
#include "base/meter.h"
#include "listen.h"

enum {
    STEP = RATE / 120, // in frames
    BEEP_STEP = 600,
    SILENCE_STEP = 720,
};

// Each note lasts half a second, an octave above the last.
static const cy_audio_def sounds = {
    .sounds = {{"beep", {{CY_WAVE_SINE, 1000, .seconds = 0.1f, .release = 0.01f}}},
               {"tick", {{CY_WAVE_SINE, 3000, .seconds = 0.1f, .pan = 1}}}},
    .tunes = {{"song", "beat 1\n voice a sine release 0.01 pan -1\n a A3 A4 A5 A6"},
              {"file", .path = "a.tune"}},
};

static void start(cy_world* world) {
    cy_play_music(world, "song");
}

static void update(cy_world* world) {
    if (cy_steps(world) == BEEP_STEP) {
        cy_play_sound(world, "beep");
    }
    if (cy_steps(world) == SILENCE_STEP) {
        cy_play_music(world, NULL);
    }
}

static const cy_scene scene = {.name = "scene", .start = start, .update = update};
static const cy_game game = {.name = "game", .step_rate = 120, .scenes = {&scene}};

typedef struct rig {
    cy_meter meter;
    cy_world* world;
    cy_audio* audio;
    cy_stereo sound[RATE]; // of the latest run
} rig;

static rig* open_rig(void) {
    rig* test = cy_alloc(NULL, sizeof *test);
    assert_non_null(test);
    cy_meter_init(&test->meter, NULL);
    test->world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    assert_ok(cy_audio_create(&sounds, &test->meter.allocator, &test->audio, NULL));
    return test;
}

static void close_rig(rig* test) {
    cy_audio_destroy(test->audio);
    assert_int_equal(test->meter.live_bytes, 0);
    cy_world_destroy(test->world);
    cy_free(NULL, test);
}

static void run(rig* test, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(test->world, NULL));
        cy_audio_step(test->audio, test->world);
        cy_audio_render(test->audio, (float*)(test->sound + i % 120 * STEP), STEP);
    }
}

static double next_pitch(rig* test) {
    run(test, 12);
    return pitch_of(test->sound + STEP, 11 * (size_t)STEP);
}

TEST(cues_and_music_start_on_their_step_and_allocate_nothing) {
    rig* test = open_rig();
    size_t allocations = test->meter.allocations;
    run(test, 1);
    assert_true(test->sound[0].left == 0 && test->sound[1].left > 0);
    run(test, BEEP_STEP - 3);
    run(test, 2);
    assert_true(test->sound[STEP].right == 0 && test->sound[STEP + 1].right > 0);
    run(test, SILENCE_STEP - BEEP_STEP + 1);
    run(test, 120);
    assert_true(peak_of(test->sound, RATE) == 0);
    assert_int_equal(test->meter.allocations, allocations);
    close_rig(test);
}

TEST(a_pause_ramps_out_and_the_music_resumes_where_the_world_is) {
    rig* test = open_rig();
    run(test, 70);
    cy_audio_halt(test->audio);
    cy_audio_render(test->audio, (float*)test->sound, RATE);
    assert_int_equal(length_of(test->sound, RATE), CY_AUDIO_RAMP_FRAMES - 1);
    cy_audio_play(test->audio, &(cy_cue){cy_id_of("beep"), .pitch = 2, .gain = 0.5f});
    cy_audio_halt(test->audio);
    cy_audio_render(test->audio, (float*)test->sound, RATE);
    assert_near(amplitude_at(test->sound + 480, RATE / 20, 2000), 0.125, 1e-3);
    assert_near(next_pitch(test), 440, 0.1);
    close_rig(test);
}

TEST(a_restore_moves_the_music_but_late_steps_do_not) {
    rig* test = open_rig();
    run(test, 70);
    cy_snapshot* snapshot = cy_snapshot_create(test->world);
    cy_audio_render(test->audio, (float*)test->sound, RATE);
    assert_near(next_pitch(test), 1760, 0.1);
    assert_ok(cy_world_restore(test->world, snapshot));
    assert_near(next_pitch(test), 440, 0.1);
    cy_snapshot_destroy(snapshot);
    close_rig(test);
}

TEST(volumes_scale_their_bus_and_a_missing_name_is_silent) {
    rig* test = open_rig();
    cy_audio_set_volume(test->audio, CY_BUS_MUSIC, 0.5f);
    run(test, 12);
    assert_near(peak_of(test->sound, 12 * (size_t)STEP), 0.125, 1e-3);
    cy_audio_set_volume(test->audio, CY_BUS_MASTER, NAN);
    cy_audio_play(test->audio, &(cy_cue){cy_id_of("beep"), NAN, INFINITY, NAN});
    cy_audio_play(test->audio, &(cy_cue){cy_id_of("bleep")});
    cy_audio_play(test->audio, &(cy_cue){cy_id_of("bleep")});
    run(test, 12);
    assert_true(peak_of(test->sound + STEP, 11 * (size_t)STEP) == 0);
    close_rig(test);
}

static cy_result read_text(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                           cy_error* error) {
    (void)error;
    assert_string_equal(path, "a.tune");
    *bytes = (cy_bytes){(uint8_t*)cy_copy_text(allocator, user), strlen(user)};
    return CY_OK;
}

static cy_result load(rig* test, const char* text, cy_error* error) {
    return cy_audio_load(test->audio, &(cy_files){read_text, (void*)text}, "a.tune", error);
}

TEST(a_late_tune_joins_in_and_a_bad_edit_keeps_the_last_good_one) {
    rig* test = open_rig();
    cy_play_music(test->world, "file");
    run(test, 61);
    assert_true(peak_of(test->sound, RATE) == 0);
    assert_ok(load(test, "beat 1\n voice a sine\n a A2 A3 A2 A2", NULL));
    assert_near(next_pitch(test), 220, 0.1);
    cy_error error;
    assert_result(load(test, "beat 1\n voice a sine\n a A2 X3", &error), CY_TUNE_INVALID);
    assert_contains(error.message, "a.tune:3:7: ");
    assert_near(next_pitch(test), 220, 0.1);
    assert_ok(load(test, "beat 1\n voice a sine\n a A2 A5 A2 A2", NULL));
    assert_near(next_pitch(test), 880, 0.1);
    assert_result(cy_audio_load(test->audio, NULL, "other.tune", NULL), CY_NOT_FOUND);
    close_rig(test);
}

typedef struct device {
    cy_audio* audio;
    atomic_bool closing;
    atomic_int buffers;
} device;

static void* play(void* user) {
    device* speaker = user;
    while (!speaker->closing) {
        cy_stereo sound[64];
        cy_audio_render(speaker->audio, (float*)sound, 64);
        speaker->buffers++;
    }
    return NULL;
}

TEST(a_tune_can_be_replaced_while_another_thread_plays_it) {
    rig* test = open_rig();
    cy_play_music(test->world, "file");
    device speaker = {.audio = test->audio};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, play, &speaker), 0);
    for (int i = 0; i < 2000 || speaker.buffers < 2000; i++) {
        assert_ok(load(test, "tempo 1000\n voice a saw\n a A2 A3 A2 A2 A2 A3 A2 A2", NULL));
        cy_audio_step(test->audio, test->world);
    }
    speaker.closing = true;
    assert_int_equal(pthread_join(thread, NULL), 0);
    close_rig(test);
}

TEST(a_full_queue_drops_effects_and_only_delays_the_music) {
    rig* test = open_rig();
    for (int i = 0; i < 2000; i++) {
        cy_audio_play(test->audio, &(cy_cue){cy_id_of("beep")});
    }
    run(test, 70);
    assert_near(next_pitch(test), 440, 0.1);
    close_rig(test);
}

typedef struct worklet {
    bool running;
    int counts[CY_AUDIO_BUS + 1];
    int64_t frame;
} worklet;

static bool receive(void* user, const cy_audio_message* message, const cy_sound_clip* clip) {
    worklet* remote = user;
    assert_true((clip != NULL) == (message->kind == CY_AUDIO_LOAD));
    remote->counts[message->kind]++;
    remote->frame = message->frame;
    return true;
}

static bool is_running(void* user) {
    return ((worklet*)user)->running;
}

TEST(a_frame_of_many_steps_with_many_repeats_keeps_its_other_sound) {
    enum {
        STEPS = 30,
        REPEATS = 30
    };
    rig* test = open_rig();
    cy_play_music(test->world, NULL);
    for (int step = 1; step <= STEPS; step++) {
        assert_ok(cy_world_step(test->world, NULL));
        for (int i = 0; i < REPEATS; i++) {
            cy_play_cue(test->world, &(cy_cue){cy_id_of("tick"), .gain = 0.01f});
        }
        cy_play_sound(test->world, step == STEPS ? "beep" : NULL);
        cy_audio_step(test->audio, test->world);
    }
    cy_audio_render(test->audio, (float*)test->sound, RATE / 20);
    assert_near(pitch_of(test->sound, RATE / 20), 1000, 1);
    close_rig(test);
}

TEST(a_suspended_mixer_gets_no_old_effects_and_rejoins_the_music) {
    rig* test = open_rig();
    worklet remote = {0};
    cy_audio_connect(test->audio, &(cy_audio_remote){receive, is_running, &remote});
    while (cy_steps(test->world) <= BEEP_STEP) {
        remote.running = cy_steps(test->world) == BEEP_STEP;
        assert_ok(cy_world_step(test->world, NULL));
        cy_audio_step(test->audio, test->world);
    }
    const int expected[] = {
        [CY_AUDIO_LOAD] = 3, [CY_AUDIO_MUSIC] = 1, [CY_AUDIO_STOP_ALL] = 1, [CY_AUDIO_BUS] = 3};
    assert_memory_equal(remote.counts, expected, sizeof expected);
    assert_int_equal(remote.frame, BEEP_STEP * STEP);
    close_rig(test);
}

TEST(a_recorded_run_has_its_exact_length_at_any_step_rate) {
    const cy_game uneven = {.name = "game", .step_rate = 144, .scenes = {&scene}};
    rig* test = open_rig();
    cy_world* world = cy_world_create(&(cy_world_def){.game = &uneven}, NULL);
    cy_string wav = {0};
    for (int step = 0; step < 288; step++) {
        assert_ok(cy_world_step(world, NULL));
        assert_ok(cy_audio_record_step(test->audio, world, &wav, NULL));
    }
    assert_ok(cy_audio_record_finish(&wav, NULL));
    cy_sound_clip* clip = NULL;
    assert_ok(
        cy_wav.decode(&(cy_sound_source){NULL, "run.wav", (uint8_t*)wav.text, wav.length}, &clip, NULL));
    assert_true(clip->count == 2 * RATE && clip->width == 2 && clip->rate == RATE);
    for (int i = RATE + 400; i < RATE + 800; i++) {
        assert_near(clip->data[2 * i] / 32768.0, 0.25 * sin(2 * M_PI * 880 * i / RATE), 2e-4);
    }
    cy_free(NULL, clip);
    cy_string_free(&wav);
    cy_world_destroy(world);
    close_rig(test);
}

static void assert_refused(const cy_audio_def* def, cy_result code, const char* cause) {
    cy_meter meter;
    cy_meter_init(&meter, NULL);
    cy_audio* audio;
    cy_error error;
    assert_result(cy_audio_create(def, &meter.allocator, &audio, &error), code);
    assert_contains(error.message, cause);
    assert_null(audio);
    assert_int_equal(meter.live_bytes, 0);
}

#define BEEP .frequency = 440, .seconds = 1

TEST(a_wrong_definition_names_the_sound_and_the_cause) {
    const struct {
        cy_sound_def sound;
        const char* cause;
    } cases[] = {
        {{NULL, {{BEEP}}}, "sound 2, \"\", needs a name"},
        {{"first", {{BEEP}}}, "of an earlier one"},
        {{"a"}, "\"a\" needs either `tones` or a `path`"},
        {{"a", {{BEEP}}, "a.wav", &cy_wav}, "\"a\" needs either `tones` or a `path`"},
        {{"a", .path = "a.wav"}, "needs a `format`"},
        {{"a", {{BEEP}}, .gain = -1}, "`gain`"},
        {{"a", {{BEEP}, {.frequency = 440}}}, "\"a\", tone 2: it needs a length"},
        {{"a", {{.seconds = 1}}}, "needs a `frequency`"},
        {{"a", {{BEEP, .pan = 2}}}, "`pan` is 2, not from -1 to 1"},
        {{"a", {{BEEP, .attack = NAN}}}, "`attack` is nan"},
    };
    cy_audio_def def = {.sounds = {{"first", {{BEEP}}}}, .tunes = {{"song", "tempo x"}}};
    assert_refused(&def, CY_TUNE_INVALID, "song:1:7: ");
    def.tunes[0].text = NULL;
    assert_refused(&def, CY_TUNE_INVALID, "\"song\", needs either `text` or a `path`");
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        def.sounds[1] = cases[i].sound;
        assert_refused(&def, CY_SOUND_INVALID, cases[i].cause);
    }
}

RUN_TESTS(cmocka_unit_test(cues_and_music_start_on_their_step_and_allocate_nothing),
          cmocka_unit_test(a_pause_ramps_out_and_the_music_resumes_where_the_world_is),
          cmocka_unit_test(a_restore_moves_the_music_but_late_steps_do_not),
          cmocka_unit_test(volumes_scale_their_bus_and_a_missing_name_is_silent),
          cmocka_unit_test(a_late_tune_joins_in_and_a_bad_edit_keeps_the_last_good_one),
          cmocka_unit_test(a_tune_can_be_replaced_while_another_thread_plays_it),
          cmocka_unit_test(a_full_queue_drops_effects_and_only_delays_the_music),
          cmocka_unit_test(a_frame_of_many_steps_with_many_repeats_keeps_its_other_sound),
          cmocka_unit_test(a_suspended_mixer_gets_no_old_effects_and_rejoins_the_music),
          cmocka_unit_test(a_recorded_run_has_its_exact_length_at_any_step_rate),
          cmocka_unit_test(a_wrong_definition_names_the_sound_and_the_cause))
