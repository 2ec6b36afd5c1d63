#include "driving.h"

#include <stdio.h>

#include "os/file.h"
#include "ui/menus.h"

enum {
    SAMPLES_A_FRAME = CY_AUDIO_RATE / 60
};

cy_app* app;

void write_image(cy_color left, cy_color right) {
    uint8_t pixels[16 * 8 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)((i / 4 % 16 < 8 ? left : right) >> (24 - 8 * (i % 4)));
    }
    cy_bytes png;
    assert_ok(cy_png_encode(NULL, &(cy_bitmap){pixels, 16, 8}, &png, NULL));
    assert_ok(cy_file_write(NULL, scratch_path("sheet.png"), png.data, png.size, NULL));
    cy_free(NULL, png.data);
}

void write_atlas(int x) {
    char text[200];
    snprintf(text, sizeof text,
             "<TextureAtlas imagePath='sheet.png'><SubTexture name='tile' x='%d' y='0' width='8' height='8'/>"
             "</TextureAtlas>",
             x);
    scratch_write("sheet.xml", text);
}

void write_assets(void) {
    rig_finish();
    scratch_clear();
    write_image(CY_RGB(0xff0000), CY_RGB(0x00ff00));
    write_atlas(0);
    scratch_write("level.txt", "400\n");
    scratch_write("tint.glsl", "vec4 shade(vec2 uv) { return vec4(1.0, 1.0, 0.0, 1.0); }\n");
    scratch_write("song.tune", "tempo 60\nvoice lead triangle gain 0.5 length 1\n"
                               "lead | A3 - A4 - A5 - E4 - | E5 - C4 - C5 - C6 - |\n");
}

void start_with(const cy_app_def* def, const char* const* arguments) {
    cy_app_def placed = *def;
    placed.assets = def == &workshop_app ? NULL : def->assets;
    app = rig_launch(&placed, &cy_developer_tools, arguments);
    assert_non_null(app);
    rig.size = (cy_window_size){1280, 720, {1280, 720}, 60};
    for (int i = 0; i < 3; i++) {
        rig_load();
    }
    assert_string_equal(app->progress.failure.message, "");
    assert_true(app->view.is_ready);
}

cy_devtools* tools(void) {
    return app->tools.self;
}

int64_t step_now(void) {
    return cy_steps(app->run.world);
}

cy_vec2 ball_position(void) {
    return cy_get(app->run.world, cy_first(app->run.world, Ball), cy_transform)->position;
}

void play_seconds(int seconds) {
    for (int i = 0; i < 4 * seconds; i++) {
        assert_true(rig_frame(CY_NANOSECONDS / 4));
    }
}

void click_at(cy_vec2 position) {
    rig_send((cy_host_event){CY_HOST_MOUSE_BUTTON, CY_MOUSE_LEFT, true, .position = position});
    rig_send((cy_host_event){CY_HOST_MOUSE_BUTTON, CY_MOUSE_LEFT, false, .position = position});
    rig_frames(2);
}

static const cy_widget* find_widget(const char* name) {
    const cy_menu_frame* frame = &app->view.ui->shown;
    for (size_t i = 0; i < frame->widgets.count; i++) {
        const cy_widget* widget = &frame->widgets.items[i];
        if (strcmp(cy_menu_text(frame, widget->name ? widget->name : widget->label), name) == 0) {
            return widget;
        }
    }
    return NULL;
}

void click_slider(const char* name, float part) {
    const cy_widget* widget = find_widget(name);
    assert_non_null(widget);
    cy_rect track = cy_widget_control(&app->view.ui->shown.panels.items[widget->panel], widget);
    click_at(cy_vec(track.x + part * track.width, track.y + track.height / 2));
}

const char* value_shown(const char* label) {
    const cy_widget* widget = find_widget(label);
    return widget ? cy_menu_text(&app->view.ui->shown, widget->value) : NULL;
}

void finish_and_verify(const cy_app_def* def, const char* file) {
    char hash[32];
    snprintf(hash, sizeof hash, "\"%016llx\"", (unsigned long long)cy_world_hash(app->run.world));
    assert_int_equal(rig_finish(), 0);
    cy_app_def placed = *def;
    placed.assets = def == &workshop_app ? NULL : def->assets;
    int status =
        rig_run(&placed, "--headless", "--replay", scratch_path(file), "--state", scratch_path("end.json"));
    assert_string_equal(rig.log, "");
    assert_int_equal(status, 0);
    assert_contains(scratch_read("end.json", NULL), hash);
}

heard listen(int frames) {
    heard sound = {0};
    int rises = 0;
    float before = 0;
    for (int frame = 0; frame < frames; frame++) {
        float samples[2 * SAMPLES_A_FRAME];
        rig_frames(1);
        cy_audio_render(rig.audio, samples, SAMPLES_A_FRAME);
        for (size_t i = 0; i < CY_COUNT(samples); i += 2) {
            sound.peak = cy_max(sound.peak, fabsf(samples[i]));
            rises += 2 * frame >= frames && before <= 0 && samples[i] > 0;
            before = samples[i];
        }
    }
    sound.pitch = (float)rises * 120 / (float)frames;
    return sound;
}
