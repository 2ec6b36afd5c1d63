struct Lamp { vec2 at; float power[2]; };
const vec3 tones[] = vec3[](vec3(1), vec3(0.5e-1, 0, 1u));
vec4 shade(vec2 uv) {
    Lamp lamps[2];
    int n = int(uv.x * 4.0) & 1;
    lamps[n] = Lamp(uv, float[2](1.0, time));
    lamps[1].power[n] *= 2.0;
    mat3 m = inverse(mat3(mat2(uv, 1, 2)));
    return vec4(m * tones[n] + smoothstep(0.0, 1.0, uv.xyx), lamps[0] != lamps[1]);
}
