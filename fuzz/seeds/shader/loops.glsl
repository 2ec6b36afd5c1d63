#define HALF(v) (v) * 0.5
#if defined(HALF) && 2 > 1
float total;
#endif
void add(inout float sum, const int n) { sum += float(n % 3 << 1); }
vec4 shade(vec2 uv) {
    for (int i = 0; i < int(uv.x * 9.0); i++) { if (i == 2) continue; add(total, i); }
    do { total--; } while (total > 4.0);
    switch (int(total)) { case 1: discard; case 2: break; default: return image(uv); }
    return uv.y > 0.1 ? vec4(HALF(fwidth(uv)), 1, 1) : pixel(uv).bgra;
}
