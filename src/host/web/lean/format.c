#include "host/web/lean/format.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    MOST_DIGITS = 770, // of any double, written out exactly
    MOST_PRECISION = 1000,
    LONGEST_NUMBER = MOST_PRECISION + 320,
    LOWER_CASE = 'a' - 'A',
};

// In the order of `flag_characters`.
enum {
    LEFT = 1,
    PLUS = 2,
    SPACE = 4,
    ALTERNATE = 8,
    ZEROS = 16,
};

static const char flag_characters[] = "-+ #0";

// One conversion: what the format asks for, and then the text that is to be padded.
typedef struct field {
    int flags, width;
    int precision; // below 0 if none is given
    size_t bytes;  // of a whole number's type
    char kind;
    const char* prefix;
    const char* body;
    size_t length;
    char number[LONGEST_NUMBER];
} field;

typedef struct output {
    char* text;
    size_t size, length;
} output;

// A number's exact digits, the lowest first.
typedef struct decimal {
    int count;
    int exponent; // the power of ten of the lowest
    uint8_t digits[MOST_DIGITS];
} decimal;

// Multiplies the digits from `index` up, and adds `carry` to them.
static void multiply_add(decimal* value, int index, unsigned factor, uint64_t carry) {
    for (; index < value->count || carry; index++, carry /= 10) {
        carry += (uint64_t)value->digits[index] * factor;
        value->digits[index] = (uint8_t)(carry % 10);
    }
    value->count = index;
}

// Halving is multiplying by five and moving the point.
static void expand(decimal* value, double number) {
    int power = 0;
    for (; number != floor(number); power--) {
        number *= 2;
    }
    for (; number >= 0x1p63; power++) {
        number /= 2;
    }
    *value = (decimal){.count = 1, .exponent = power < 0 ? power : 0};
    multiply_add(value, 0, 1, (uint64_t)number);
    for (; power != 0; power += power < 0 ? 1 : -1) {
        multiply_add(value, 0, power < 0 ? 5 : 2, 0);
    }
}

static int digit_at(const decimal* value, int power) {
    int index = power - value->exponent;
    return index >= 0 && index < value->count ? value->digits[index] : 0;
}

static int highest_power(const decimal* value) {
    return value->exponent + value->count - 1;
}

// The digits below `power` mean nothing afterwards. A tie goes to the even side.
static void round_at(decimal* value, int power) {
    int beyond = digit_at(value, power) & 1;
    for (int lower = value->exponent; lower < power - 1; lower++) {
        beyond |= digit_at(value, lower);
    }
    if (digit_at(value, power - 1) + (beyond != 0) > 5) {
        multiply_add(value, power - value->exponent, 1, 1);
    }
}

static void add(field* self, int character) {
    bool is_raised = self->kind < 'a' && character >= 'a';
    self->number[self->length++] = (char)(is_raised ? character - LOWER_CASE : character);
}

static void add_whole(field* self, uint64_t number, unsigned base, int least_digits) {
    if (number > 0 || least_digits > 0) {
        add_whole(self, number / base, base, least_digits - 1);
        int digit = (int)(number % base);
        add(self, digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
}

static void set_sign(field* self, bool is_negative) {
    self->prefix = is_negative ? "-" : self->flags & PLUS ? "+" : self->flags & SPACE ? " " : "";
}

static void convert_whole(field* self, uint64_t number) {
    char kind = self->kind;
    uint64_t sign_bit = (uint64_t)1 << (self->bytes * 8 - 1);
    if (kind == 'd' || kind == 'i') {
        set_sign(self, number & sign_bit);
        number = number & sign_bit ? 0 - number : number;
    }
    number &= sign_bit * 2 - 1;
    int least_digits = self->precision < 0 ? 1 : self->precision;
    self->flags &= self->precision < 0 ? ~0 : ~ZEROS;
    add_whole(self, number, kind == 'o' ? 8 : (kind | LOWER_CASE) == 'x' ? 16 : 10, least_digits);
    if (self->flags & ALTERNATE && kind == 'o' && (self->length == 0 || self->number[0] != '0')) {
        self->prefix = "0";
    } else if (self->flags & ALTERNATE && (kind | LOWER_CASE) == 'x' && number > 0) {
        self->prefix = kind == 'x' ? "0x" : "0X";
    }
}

static void convert_finite(field* self, double number) {
    int kind = self->kind | LOWER_CASE;
    int places = self->precision < 0 ? 6 : self->precision;
    places -= kind == 'g' && places > 0; // its precision counts the first digit too
    decimal value;
    expand(&value, number);
    round_at(&value, (kind == 'f' ? 0 : highest_power(&value)) - places);
    int highest = highest_power(&value);
    int lowest = (kind == 'f' ? 0 : highest) - places;
    bool is_scientific = kind == 'e' || (kind == 'g' && (highest < -4 || highest > places));
    int unit = is_scientific ? highest : 0;
    while (kind == 'g' && !(self->flags & ALTERNATE) && lowest < unit && digit_at(&value, lowest) == 0) {
        lowest++;
    }
    for (int power = highest > unit ? highest : unit; power >= lowest; power--) {
        add(self, '0' + digit_at(&value, power));
        if (power == unit && (lowest < unit || self->flags & ALTERNATE)) {
            add(self, '.');
        }
    }
    if (is_scientific) {
        add(self, 'e');
        add(self, highest < 0 ? '-' : '+');
        add_whole(self, (uint64_t)(highest < 0 ? -highest : highest), 10, 2);
    }
}

static void convert_real(field* self, double number) {
    set_sign(self, signbit(number));
    if (isfinite(number)) {
        convert_finite(self, fabs(number));
        return;
    }
    self->flags &= ~ZEROS;
    for (const char* name = isnan(number) ? "nan" : "inf"; *name; name++) {
        add(self, *name);
    }
}

static void convert_text(field* self, const char* text) {
    self->body = text ? text : "(null)";
    while (self->length < (size_t)self->precision && self->body[self->length]) {
        self->length++;
    }
}

static bool convert(field* self, va_list* arguments) {
    char kind = self->kind;
    bool is_plain = self->bytes == 0;
    self->bytes = is_plain ? sizeof(int) : self->bytes;
    self->prefix = "";
    self->body = self->number;
    self->length = 0;
    if (kind == 's' && is_plain) {
        convert_text(self, va_arg(*arguments, const char*));
    } else if (kind == '%' || (kind == 'c' && is_plain)) {
        self->number[self->length++] = (char)(kind == '%' ? '%' : va_arg(*arguments, int));
    } else if (!kind || self->precision > MOST_PRECISION || !strchr("diouxXeEfFgG", kind)) {
        return false;
    } else if (strchr("diouxX", kind)) {
        convert_whole(self, self->bytes > sizeof(int) ? va_arg(*arguments, uint64_t)
                                                      : va_arg(*arguments, unsigned));
    } else {
        convert_real(self, va_arg(*arguments, double));
    }
    return true;
}

static bool take(const char** format, char character) {
    bool is_next = **format == character;
    *format += is_next;
    return is_next;
}

static int read_amount(const char** format, va_list* arguments) {
    if (take(format, '*')) {
        return va_arg(*arguments, int);
    }
    int amount = 0;
    while (**format >= '0' && **format <= '9' && amount < INT32_MAX / 10) {
        amount = amount * 10 + (*(*format)++ - '0');
    }
    return amount;
}

// 0 if the format names no size.
static size_t read_size(const char** format) {
    if (take(format, 'h')) {
        return take(format, 'h') ? sizeof(char) : sizeof(short);
    }
    if (take(format, 'l')) {
        return take(format, 'l') ? sizeof(long long) : sizeof(long);
    }
    return take(format, 'j') ? sizeof(intmax_t) : take(format, 'z') || take(format, 't') ? sizeof(size_t) : 0;
}

static void read_field(field* self, const char** format, va_list* arguments) {
    self->flags = 0;
    for (const char* flag; **format && (flag = strchr(flag_characters, **format)); ++*format) {
        self->flags |= 1 << (flag - flag_characters);
    }
    self->width = read_amount(format, arguments);
    if (self->width < 0) {
        self->flags |= LEFT;
        self->width = -self->width;
    }
    self->precision = take(format, '.') ? read_amount(format, arguments) : -1;
    self->bytes = read_size(format);
    self->kind = *(*format)++;
}

// `step` is 0 to repeat one character.
static void put(output* out, const char* text, size_t step, size_t length) {
    for (; length > 0; length--, text += step, out->length++) {
        if (out->length < out->size) {
            out->text[out->length] = *text;
        }
    }
}

static void put_field(output* out, const field* self) {
    size_t length = strlen(self->prefix) + self->length;
    size_t room = (size_t)self->width > length ? (size_t)self->width - length : 0;
    int side = self->flags & (LEFT | ZEROS);
    put(out, " ", 0, side == 0 ? room : 0);
    put(out, self->prefix, 1, strlen(self->prefix));
    put(out, "0", 0, side == ZEROS ? room : 0);
    put(out, self->body, 1, self->length);
    put(out, " ", 0, side & LEFT ? room : 0);
}

int cy_format_plainly(char* text, size_t size, const char* format, va_list arguments) {
    output out = {text, size, 0};
    va_list rest;
    va_copy(rest, arguments);
    bool is_known = true;
    while (is_known && *format) {
        if (!take(&format, '%')) {
            put(&out, format++, 1, 1);
            continue;
        }
        field next;
        read_field(&next, &format, &rest);
        is_known = convert(&next, &rest);
        if (is_known) {
            put_field(&out, &next);
        }
    }
    va_end(rest);
    if (size > 0) {
        text[out.length < size ? out.length : size - 1] = '\0';
    }
    return is_known ? (int)out.length : -1;
}
