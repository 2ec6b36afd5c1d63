// The software renderer's GLSL compiler, against a GL driver's.
#include <stdio.h>

#include "gfx/stage.h"

enum {
    TOLERANCE = 2,
    MOST_STRAY_PIXELS = 8, // on the edge of a step
};

static cy_bitmap shaded_by(cy_backend_def backend, const char* text, cy_blend blend) {
    close_stage(NULL);
    open_stage(NULL, &(cy_canvas_def){backend});
    load_sheet("pair");
    cy_shader shader = {"trial", text};
    cy_error error = {0};
    cy_shader_prepare(stage.canvas, &shader, &error);
    assert_string_equal(error.message, "");
    cy_canvas* canvas = begin_frame();
    fill_rect((cy_rect){0, 0, SIDE, SIDE}, 0x204060, 0);
    for (int turned = 0; turned < 2; turned++) {
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 0),
                                                .position = {32, 32},
                                                .size = {turned ? 31 : SIDE, turned ? 31 : SIDE},
                                                .rotation = 0.4f * (float)turned,
                                                .blend = blend,
                                                .material = &(cy_material){&shader, {0.3f, 5, 0.7f, 2}}});
    }
    return end_picture(canvas);
}

static void assert_as_gl(const char* before, const char* body) {
    char text[4096];
    snprintf(text, sizeof text,
             "%s\nvec4 shade(vec2 uv) {\nfloat x = uv.x, y = uv.y; int n = int(x * 7.7);\n%s\n}", before,
             body);
    cy_bitmap expected = shaded_by(gl_backend(), text, CY_BLEND_OPAQUE);
    cy_bitmap actual = shaded_by((cy_backend_def){cy_open_software}, text, CY_BLEND_OPAQUE);
    int strays = count_differences(expected, actual, TOLERANCE);
    if (strays > MOST_STRAY_PIXELS || count_pixels(expected, pixel_at(expected, 1, 1), 0) == SIDE * SIDE) {
        fail_msg("%d pixels differ, or the picture is plain, for: %s", strays, text);
    }
}

#define ASSERT_COLOR(expression) assert_as_gl("", "return vec4(" expression ", 1);")

TEST(the_built_in_functions_agree) {
    ASSERT_COLOR("0.5 + 0.5 * vec3(sin(float(n) * 900.0), cos(y * -40.0), tan(x * 1.5 - 0.75))");
    ASSERT_COLOR("asin(x) / 1.6, acos(y * 2.0 - 1.0) / 3.2, 0.5 + atan(y - 0.47, x - 0.53) / 6.3");
    ASSERT_COLOR("sinh(x), cosh(y) - 1.0, 0.5 + 0.5 * tanh(x * 400.0 - 200.0)");
    ASSERT_COLOR("asinh(x), acosh(1.0 + y * 0.5), atanh(x * 0.7) + atan(y) * 0.1");
    ASSERT_COLOR("pow(x, 2.2), exp(-9.0 * y), log(1.0 + x) + 0.01 * log2(y)");
    ASSERT_COLOR("exp2(-x), inversesqrt(1.0 + y), radians(x * 50.0) * degrees(0.01)");
    ASSERT_COLOR(
        "0.5 + 0.1 * vec3(ceil(x * 8.1 - 4.0), trunc(y * 8.1 - 4.0), round(x * 8.1 - 4.0) + sign(y - 0.3))");
    ASSERT_COLOR("mod(uv * 3.3 - 2.0, 0.7), smoothstep(0.2, params[0].z, x) * step(0.4, y)");
    ASSERT_COLOR("mix(vec3(x), vec3(y, 1, 0), greaterThan(uv.xyx, vec3(0.3, 0.5, 0.7)))");
    ASSERT_COLOR(
        "0.5 + 0.5 * reflect(normalize(vec3(uv, -1)), normalize(cross(vec3(uv, 1), vec3(0, 1, 2))))");
    ASSERT_COLOR(
        "abs(refract(normalize(uv), vec2(0, -1), 0.8)), distance(faceforward(uv, uv - 0.4, uv), vec2(0.2))");
    ASSERT_COLOR(
        "any(lessThan(uv, vec2(0.3))), all(not(equal(ivec2(n, 2), ivec2(3)))), isinf(1.0 / floor(x * 2.0))");
    ASSERT_COLOR(
        "x, intBitsToFloat(floatBitsToInt(x) - 0x800000), uintBitsToFloat(floatBitsToUint(y) & 0xffff0000u)");
    ASSERT_COLOR("image(uv * 1.5).rg * x, pixel(uv).r * y");
    assert_as_gl("", "vec2 whole; vec2 part = modf(uv * 5.1 - 2.0, whole); return vec4(0.5 + 0.2 * whole, "
                     "abs(part.x), 1);");
}

TEST(derivatives_and_the_fragments_place_agree) {
    ASSERT_COLOR("0.5 + 10.0 * vec3(dFdx(x * x), dFdy(y * y), fwidth(x + y))");
    ASSERT_COLOR("gl_FragCoord.xy / resolution, position.y / 64.0");
}

TEST(whole_numbers_agree) {
    ASSERT_COLOR("vec3(n % 3, (n - 4) / 2 + 2, abs(3 - n) + min(n, 1) + clamp(n, 2, 3)) / 8.0");
    assert_as_gl(
        "uint mixed(uint v) { v ^= v >> 16; v *= 0x7feb352du; v ^= v << 7u; return ~v; }",
        "uint h = mixed(uint(n) + 9u * uint(y * 7.7));"
        "return vec4(float(h) / 4294967296.0, h / 0x20000000u > 3u, float((-n >> 1 & 3 | 4) ^ 1) / 8.0, 1);");
}

TEST(matrices_agree) {
    assert_as_gl(
        "", "mat3 m = mat3(2, x, 0, y, 3, 1, 0, x, 1); m[2].y += 0.5; m *= 0.5;"
            "return vec4(abs(inverse(m) * vec3(0.3) - vec3(uv, 0.1) * transpose(m) * determinant(m)), 1);");
    assert_as_gl("", "mat4 m = mat4(outerProduct(vec3(uv, 1), vec3(0.2, y, x))) + mat4(1.5); m[3].x = x;"
                     "return vec4((inverse(m) * vec4(uv, 1, 1)).rgb * determinant(m) * 0.1, 1);");
    assert_as_gl("", "mat2x3 m = mat2x3(x, y, 0.1, 0.2, x, 0.3); mat2 s = inverse(mat2(2, x, y, 3));"
                     "return vec4(matrixCompMult(m, m) * s * vec2(3, 2), 1);");
}

TEST(branches_and_calls_agree) {
    assert_as_gl("float g; float side(float v) { g += v; if (v < 0.3) return 0.1; if (v > 0.8) { return 0.9; "
                 "} else g *= 0.5; return v; }",
                 "g = 0.0; bool b = x > 0.5 && side(y) > 0.4 || side(x) < 0.2;"
                 "float c = y < 0.5 ? side(x) : 0.2; return vec4(b ^^ n == 2, c, g, 1);");
    assert_as_gl(
        "void swap(inout float a, inout float b, out float sum); float f(float v) { return v; } float f(vec2 "
        "v) { return v.y; }"
        "void swap(inout float a, inout float b, out float sum) { float t = a; a = b; b = t; sum = a + b; }",
        "vec3 c = vec3(x, f(uv) * f(0.5), 0); if (n > 3) swap(c.x, c.y, c.z); c.zx *= 0.8; return vec4(c, "
        "1);");
    assert_as_gl("",
                 "float v = 0.0; switch (n) { case 1: v += 0.2; case 2: v += 0.3; break; default: v = 0.9;"
                 "case 5: if (y > 0.5) break; v -= 0.1; } return vec4(v, y, 0, 1);");
    assert_as_gl("", "if (length(uv - 0.5) > 0.4) discard; return vec4(uv, 0, 1);");
}

TEST(loops_agree) {
    assert_as_gl(
        "", "float sum = 0.0; for (int i = 0; i < 100; i++) { if (i % 3 == 1) continue; sum += x * 0.01; }"
            "int k = 0; while (k < n) k += 2; do { k++; } while (float(k) < y * 9.0);"
            "return vec4(sum, float(k) / 10.0, 0, 1);");
    assert_as_gl("float escape(vec2 c) { vec2 z = c; for (int i = 0; i < 12; ++i) {"
                 "z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c; if (dot(z, z) > 4.0) return float(i) "
                 "/ 12.0; } return 1.0; }",
                 "return vec4(escape(uv * 3.0 - vec2(2, 1.5)), 0, 0, 1);");
    assert_as_gl("", "float a = x, b = y, sum = 0.0; for (int i = 0; i < n; i++) { for (int j = i; ; j++) {"
                     "if (j >= int(params[0].y)) break; if (i > 0) sum += 0.03; }"
                     "float t = a; a = b; b = t; } return vec4(a, b, sum, 1);");
}

TEST(arrays_and_structs_agree) {
    assert_as_gl("const int N = 2 * 2; const vec3 tones[N] = vec3[](vec3(1, 0, 0), vec3(0, 1, 0), vec3(0.5), "
                 "vec3(0, 0, 1));",
                 "float w[N]; for (int i = 0; i < w.length(); i++) w[i] = y; w[n % N] = 0.2;"
                 "vec3 c = tones[n / 2] * w[1]; c[n % 3] += 0.3; return vec4(c, 1);");
    assert_as_gl(
        "struct Lamp { vec2 at; float power[2]; }; struct Room { Lamp lamps[2]; int lit; };"
        "Lamp lamp(float p) { return Lamp(vec2(p), float[2](p, 1.0 - p)); }",
        "Room room = Room(Lamp[2](lamp(0.2), lamp(y)), n & 1); room.lamps[room.lit].power[n / 4] *= 0.5;"
        "Lamp one = room.lamps[1]; return vec4(one.power[0], one.power[1], one == lamp(y), 1);");
}

TEST(the_preprocessor_agrees) {
    assert_as_gl("precision highp float;\n#define HALF 0.5\n#define SQUARE(v) ((v) * (v))\n#define LEVEL 2\n"
                 "#if defined(HALF) && LEVEL * 2 > 3 /* so */\n#define PICK(a, b) a\n#elif 1\n#define "
                 "PICK(a, b) b\n#else\n#error no\n#endif\n"
                 "#undef LEVEL\n#ifndef LEVEL\nconst mediump float LEVEL = 1e-1;\n#endif",
                 "return vec4(SQUARE(SQUARE(x)), PICK(max(y, HALF), x), LEVEL, 1);");
}

static const char* complaint_about(const char* text) {
    static cy_error error;
    close_stage(NULL);
    open_stage(NULL, &(cy_canvas_def){{cy_open_software}});
    assert_result(cy_shader_prepare(stage.canvas, &(cy_shader){"s", text}, &error), CY_SHADER_INVALID);
    return error.message;
}

#define IN_SHADE(code) "vec4 shade(vec2 uv) {\n" code "\nreturn vec4(1);\n}"

TEST(a_mistake_is_named_with_its_place) {
    const char* const cases[][2] = {
        {IN_SHADE("float a = b;"), "s:2:11: \"b\" is not declared"},
        {IN_SHADE("float a = uv;"), "s:2:7: this needs float, not vec2"},
        {IN_SHADE("uv.z = 1.0;"), "s:2:4: vec2 has no \"z\""},
        {IN_SHADE("time = 1.0;"), "s:2:6: this cannot be assigned to"},
        {IN_SHADE("uv + vec3(1);"), "s:2:4: \"+\" does not work on vec2 and vec3"},
        {IN_SHADE("vec3(uv);"), "s:2:8: vec3 needs 3 numbers, not 2"},
        {IN_SHADE("mix(uv, uv);"), "s:2:1: no \"mix\" takes (vec2, vec2)"},
        {IN_SHADE("texture(uv);"), "s:2:1: there is no function texture(vec2)"},
        {IN_SHADE("if (uv.x) {}"), "s:2:5: this needs bool, not float"},
        {IN_SHADE("uv[2];"), "s:2:3: the index 2 is not from 0 to 1"},
        {IN_SHADE("float a = 1.0"), "s:3:1: expected \";\", not \"return\""},
        {IN_SHADE("shade(uv);"), "s:2:1: \"shade\" calls itself"},
        {IN_SHADE("/* é"), "s:2:1: this comment has no end"},
        {"float unused() {\nreturn nothing; }\n" IN_SHADE(""), "s:2:8: \"nothing\""},
        {"uniform float speed;\n" IN_SHADE(""), "s:1:1: nothing would set or read this"},
        {"#define BAD nope\n" IN_SHADE(" BAD;"), "s:3:2: \"nope\""},
        {"#if 1\n" IN_SHADE(""), "s:1:2: this has no #endif"},
        {"float big[9999];", "s:1:10: the length of this array must be a constant from 1 to 4096"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_contains(complaint_about(cases[i][0]), cases[i][1]);
    }
}

TEST(a_shader_that_would_take_for_ever_is_refused) {
    cy_string text = {0};
    cy_string_add(&text, "float f0(float v) { return sin(v); }\n");
    for (int i = 1; i <= 40; i++) {
        cy_string_format(&text, "float f%d(float v) { return f%d(f%d(v)); }\n", i, i - 1, i - 1);
    }
    cy_string_add(&text, IN_SHADE("uv.x = f40(uv.x);"));
    assert_contains(complaint_about(text.text), "too long");
    cy_string_clear(&text);
    cy_string_add(&text, "float a = ");
    for (int i = 0; i < 10000; i++) {
        cy_string_add(&text, "(-");
    }
    assert_contains(complaint_about(text.text), "nested too deeply");
    cy_string_free(&text);

    cy_bitmap picture =
        shaded_by((cy_backend_def){cy_open_software}, IN_SHADE("while (uv.x > 0.5) uv.y++;"), CY_BLEND_ALPHA);
    assert_pixel(picture, 3, 3, RED, 0);
    assert_int_equal(stage.logged, 1);
    assert_contains(stage.last_line, "trial: its loops went round");
}

RUN_TESTS(STAGE_TEST(the_built_in_functions_agree), STAGE_TEST(derivatives_and_the_fragments_place_agree),
          STAGE_TEST(whole_numbers_agree), STAGE_TEST(matrices_agree), STAGE_TEST(branches_and_calls_agree),
          STAGE_TEST(loops_agree), STAGE_TEST(arrays_and_structs_agree), STAGE_TEST(the_preprocessor_agrees),
          STAGE_TEST(a_mistake_is_named_with_its_place),
          STAGE_TEST(a_shader_that_would_take_for_ever_is_refused))
