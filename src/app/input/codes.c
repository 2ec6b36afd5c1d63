#include "app/input/codes.h"

#include <stdio.h>
#include <string.h>

#include "base/phrases.h"
#include "base/text.h"

// From CY_CODE_EITHER on. A trigger has no negative end.
static const char* const names[CY_CODE_COUNT - CY_CODE_EITHER] = {
    "Control",       "Shift",
    "Alt",           "mouse:Left",
    "mouse:Middle",  "mouse:Right",
    "mouse:Back",    "mouse:Forward",
    "mouse:WheelUp", "mouse:WheelDown",
    "pad:A",         "pad:B",
    "pad:X",         "pad:Y",
    "pad:Back",      "pad:Guide",
    "pad:Start",     "pad:L3",
    "pad:R3",        "pad:LB",
    "pad:RB",        "pad:Up",
    "pad:Down",      "pad:Left",
    "pad:Right",     "pad:LeftX-",
    "pad:LeftX+",    "pad:LeftY-",
    "pad:LeftY+",    "pad:RightX-",
    "pad:RightX+",   "pad:RightY-",
    "pad:RightY+",   "",
    "pad:LT",        "",
    "pad:RT",
};

cy_code cy_code_named(const char* name, size_t length) {
    cy_label wanted = {0};
    if (length == 0 || length >= sizeof wanted.text) {
        return 0;
    }
    memcpy(wanted.text, name, length);
    for (int code = CY_CODE_EITHER; code < CY_CODE_COUNT; code++) {
        if (cy_text_equal_folded(names[code - CY_CODE_EITHER], wanted.text)) {
            return (cy_code)code;
        }
    }
    return (cy_code)cy_key_named(name, length);
}

cy_label cy_code_name(cy_code code) {
    cy_label name = {0};
    size_t length = code >= CY_CODE_EITHER ? strlen(names[code - CY_CODE_EITHER]) : 0;
    const char* text = code >= CY_CODE_EITHER ? names[code - CY_CODE_EITHER] : cy_key_name(code, &length);
    memcpy(name.text, text, length);
    return name;
}

static uint32_t capital(uint32_t character) {
    bool is_latin = (character >= 'a' && character <= 'z') || (character >= 0xe0 && character <= 0xfe);
    return is_latin && character != 0xf7 ? character - 0x20 : character;
}

// NULL for one that goes by its name.
static const char* own_label(cy_code code, cy_pad_family family) {
    static const char* const mouse[] = {CY_PHRASE("Mouse Left"),    CY_PHRASE("Mouse Middle"),
                                        CY_PHRASE("Mouse Right"),   CY_PHRASE("Mouse Back"),
                                        CY_PHRASE("Mouse Forward"), CY_PHRASE("Wheel up"),
                                        CY_PHRASE("Wheel down")};
    static const char* const ways[] = {
        CY_PHRASE("D-pad Up"),      CY_PHRASE("D-pad Down"),   CY_PHRASE("D-pad Left"),
        CY_PHRASE("D-pad Right"),   CY_PHRASE("L stick left"), CY_PHRASE("L stick right"),
        CY_PHRASE("L stick up"),    CY_PHRASE("L stick down"), CY_PHRASE("R stick left"),
        CY_PHRASE("R stick right"), CY_PHRASE("R stick up"),   CY_PHRASE("R stick down")};
    // The buttons up to the shoulders, and then the triggers.
    static const char* const marks[][CY_PAD_UP + 2] = {
        [CY_PAD_PLAYSTATION] = {"✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1", "L2",
                                "R2"},
        [CY_PAD_NINTENDO] = {"B", "A", "Y", "X", "−", "Home", "+", "L3", "R3", "L", "R", "ZL", "ZR"}};
    int trigger = code - (CY_CODE_AXIS + 2 * CY_PAD_LEFT_TRIGGER);
    if (code < CY_CODE_PAD) {
        return mouse[code - CY_CODE_MOUSE];
    }
    if (code >= CY_CODE_PAD + CY_PAD_UP && trigger < 0) {
        return ways[code - CY_CODE_PAD - CY_PAD_UP];
    }
    return marks[family][trigger < 0 ? code - CY_CODE_PAD : CY_PAD_UP + trigger / 2];
}

cy_label cy_code_label(cy_code code, uint32_t character, cy_pad_family family) {
    cy_label name = cy_code_name(code);
    cy_label label = {0};
    if (code >= CY_CODE_MOUSE) {
        const char* own = own_label(code, family);
        snprintf(label.text, sizeof label.text, "%s", own ? own : name.text + strlen("pad:"));
    } else if (character && character <= 0x17f && strncmp(name.text, "Numpad", 6) != 0) {
        // The built-in font ends there. Keyboards for other alphabets print the US letters too.
        cy_utf8_encode(capital(character), label.text);
    } else {
        label = name;
    }
    return label;
}

static bool covers(cy_code either, cy_code key) {
    int left = CY_KEY_LEFT_CONTROL + either - CY_CODE_EITHER;
    return either >= CY_CODE_EITHER && either < CY_CODE_MOUSE &&
           (key == left || key == left + CY_EITHER_SIDES_APART);
}

bool cy_codes_overlap(cy_code a, cy_code b) {
    return a && (a == b || covers(a, b) || covers(b, a));
}
