// Series evaluated in double precision from +, -, * and /, which IEEE 754 fixes exactly, and then
// rounded to a float.
#include <coyote/math.h>

#include <string.h>

#define HALF_PI 1.57079632679489661923
#define LN_2 0.69314718055994530942

// Both are for |x| <= pi/4.
static double sine_series(double x) {
    double s = x * x;
    double tail = 1.0 / 362880 + s * (-1.0 / 39916800);
    return x + x * s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * tail)));
}

static double cosine_series(double x) {
    double s = x * x;
    double tail = 1.0 / 40320 + s * (-1.0 / 3628800 + s * (1.0 / 479001600));
    return 1 + s * (-0.5 + s * (1.0 / 24 + s * (-1.0 / 720 + s * tail)));
}

// The sine of `angle` plus some quarter turns.
static float shifted_sine(float angle, unsigned quarters) {
    // pi/2 in two parts. The first has 33 bits, so its product with up to 2^20 turns is exact.
    const double half_pi_high = 1.57079632673412561417;
    const double half_pi_low = 6.07710050650619224932e-11;
    if (!isfinite(angle)) {
        return NAN;
    }
    double x = (double)angle;
    if (fabs(x) > 1e6) {
        x = fmod(x, 4 * HALF_PI);
    }
    int32_t turns = (int32_t)(x * (1 / HALF_PI) + (x < 0 ? -0.5 : 0.5));
    x = x - turns * half_pi_high - turns * half_pi_low;
    quarters += (unsigned)turns;
    double value = quarters & 1 ? cosine_series(x) : sine_series(x);
    return (float)(quarters & 2 ? -value : value);
}

float cy_sin(float angle) {
    return shifted_sine(angle, 0);
}

float cy_cos(float angle) {
    return shifted_sine(angle, 1);
}

cy_vec2 cy_vec_rotate(cy_vec2 vector, float angle) {
    if (angle == 0) {
        return vector;
    }
    float sine = cy_sin(angle);
    float cosine = cy_cos(angle);
    return cy_vec(vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine);
}

// x + sign x^3/3 + x^5/5 + sign x^7/7 ...: atan for a sign of -1, atanh for 1. For |x| <= 0.42.
static double odd_series(double x, double sign) {
    double sum = 0;
    for (int power = 27; power >= 1; power -= 2) {
        sum = 1.0 / power + sign * x * x * sum;
    }
    return x * sum;
}

float cy_atan2(float y, float x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    double across = fabs((double)x);
    double down = fabs((double)y);
    double ratio = across == down ? (across > 0) : across > down ? down / across : across / down;
    double angle =
        ratio > 0.4142 ? HALF_PI / 2 + odd_series((ratio - 1) / (ratio + 1), -1) : odd_series(ratio, -1);
    if (down > across) {
        angle = HALF_PI - angle;
    }
    if (x < 0) {
        angle = 2 * HALF_PI - angle;
    }
    return (float)(y < 0 ? -angle : angle);
}

static float exponential(double power) {
    if (isnan(power)) {
        return NAN;
    }
    if (power > 88.72284 || power < -104) {
        return power > 0 ? INFINITY : 0;
    }
    int32_t doublings = (int32_t)(power * (1 / LN_2) + (power < 0 ? -0.5 : 0.5));
    double rest = power - doublings * LN_2;
    double sum = 1;
    for (int term = 10; term >= 1; term--) {
        sum = 1 + sum * (rest / term);
    }
    uint64_t bits = (uint64_t)(doublings + 1023) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return (float)(sum * scale);
}

static double logarithm(double value) {
    if (!(value > 0) || isinf(value)) {
        return value == 0 ? -(double)INFINITY : value > 0 ? value : (double)NAN;
    }
    int doublings;
    double fraction = frexp(value, &doublings);
    if (fraction < 0.7071) {
        fraction *= 2;
        doublings--;
    }
    return doublings * LN_2 + 2 * odd_series((fraction - 1) / (fraction + 1), 1);
}

float cy_exp(float power) {
    return exponential((double)power);
}

float cy_ln(float value) {
    return (float)logarithm((double)value);
}

float cy_pow(float base, float power) {
    if (power == 0 || base == 1) {
        return 1;
    }
    if (base < 0 && floorf(power) != power) {
        return NAN;
    }
    float magnitude = exponential((double)power * logarithm(fabs((double)base)));
    return base < 0 && fabsf(fmodf(power, 2)) == 1 ? -magnitude : magnitude;
}

void cy_warn_of_arithmetic_(const char* file, const char* remedy) {
    cy_print(
        NULL, CY_LOG_WARNING,
        "%s was compiled to round floats differently, so this game will diverge from its replays and from "
        "other machines; compile it %s",
        file, remedy);
}
