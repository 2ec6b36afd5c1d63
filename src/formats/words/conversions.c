// Comparing printf formats, so that no translation can make printf read what it was not given.
#include <stdlib.h>
#include <string.h>

#include "formats/words/po.h"

enum {
    MOST_ARGUMENTS = 16,
    MOST_DIGITS = 3, // of a width or precision
};

typedef struct signature {
    char types[MOST_ARGUMENTS][4]; // a length, such as "ll", and a kind
    int count, unnumbered, numbered;
} signature;

static bool add_argument(signature* found, int number, const char* length, size_t size, char kind) {
    char type[4] = "";
    memcpy(type, length, size);
    type[size] = kind;
    found->numbered += number > 0;
    number = number > 0 ? number : ++found->unnumbered;
    if (number > MOST_ARGUMENTS ||
        (found->types[number - 1][0] && strcmp(found->types[number - 1], type) != 0)) {
        return false;
    }
    memcpy(found->types[number - 1], type, sizeof type);
    found->count = number > found->count ? number : found->count;
    return true;
}

// A width or precision.
static bool read_size(const char** text, signature* found) {
    size_t digits = strspn(*text, "0123456789");
    bool is_argument = **text == '*';
    *text += is_argument ? 1 : digits;
    return is_argument ? add_argument(found, 0, "", 0, 'd') : digits <= MOST_DIGITS;
}

// From after its %. The flag that is a space is not taken, so that "50% sure" is plain text.
static bool read_conversion(const char** text, signature* found) {
    static const char letters[] = "dicouxXfFeEgGaAsp", kinds[] = "dddddddffffffffsp";
    size_t digits = strspn(*text, "0123456789");
    int number = digits && digits <= 2 && (*text)[digits] == '$' ? (int)strtol(*text, NULL, 10) : 0;
    *text += number ? digits + 1 : 0;
    *text += strspn(*text, "-+#0");
    bool is_good = read_size(text, found);
    if (**text == '.') {
        ++*text;
        is_good = is_good && read_size(text, found);
    }
    size_t size = strspn(*text, "hlLzjt");
    const char* letter = (*text)[size] ? strchr(letters, (*text)[size]) : NULL;
    is_good =
        is_good && letter && size <= 2 && add_argument(found, number, *text, size, kinds[letter - letters]);
    *text += is_good ? size + 1 : 0;
    return is_good;
}

static bool read_signature(const char* text, signature* found) {
    *found = (signature){0};
    while ((text = strchr(text, '%'))) {
        if (*++text == '%') {
            text++;
        } else if (!read_conversion(&text, found)) {
            return false;
        }
    }
    return !found->numbered || !found->unnumbered;
}

bool cy_is_format(const char* text) {
    return strchr(text, '%') && read_signature(text, &(signature){0});
}

bool cy_format_fits(const char* source, const char* translation) {
    signature given, taken;
    return read_signature(source, &given) && read_signature(translation, &taken) &&
           taken.count <= given.count &&
           memcmp(given.types, taken.types, (size_t)taken.count * sizeof taken.types[0]) == 0;
}
