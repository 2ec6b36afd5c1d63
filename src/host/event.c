#include "host/event.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

// Runs of keys with consecutive codes. Each name is followed by one space.
static const struct {
    int first;
    const char* names;
} key_runs[] = {
    {CY_KEY_A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 "
               "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash "
               "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 "
               "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up "
               "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter "
               "Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 "
               "NumpadDecimal IntlBackslash ContextMenu "},
    {135, "IntlRo KanaMode IntlYen Convert NonConvert "},
    {CY_KEY_LEFT_CONTROL,
     "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight "},
};

static bool is_name(const char* known, size_t length, const char* wanted) {
    char name[32] = {0};
    memcpy(name, known, length);
    return cy_text_equal_folded(name, wanted);
}

static const char* without_prefix(const char* name) {
    static const char* const prefixes[] = {"Key", "Digit", "Arrow"};
    for (size_t i = 0; i < CY_COUNT(prefixes); i++) {
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0) {
            return name + strlen(prefixes[i]);
        }
    }
    return name;
}

int cy_key_named(const char* name, size_t length) {
    char text[32] = {0};
    if (length >= sizeof text) {
        return 0;
    }
    memcpy(text, name, length);
    const char* wanted = without_prefix(text);
    for (size_t run = 0; run < CY_COUNT(key_runs); run++) {
        int key = key_runs[run].first;
        for (const char* known = key_runs[run].names; *known; key++) {
            size_t known_length = strcspn(known, " ");
            if (is_name(known, known_length, wanted)) {
                return key;
            }
            known += known_length + 1;
        }
    }
    return 0;
}

const char* cy_key_name(int key, size_t* length) {
    for (size_t run = 0; run < CY_COUNT(key_runs); run++) {
        const char* name = key_runs[run].names;
        for (int code = key_runs[run].first; *name && code <= key; code++) {
            *length = strcspn(name, " ");
            if (code == key) {
                return name;
            }
            name += *length + 1;
        }
    }
    *length = 0;
    return "";
}
