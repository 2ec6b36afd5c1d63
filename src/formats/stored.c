#include "formats/stored.h"

#include <string.h>

#include "sim/access.h"

cy_result cy_stored_check(cy_json root, const char* format, int newest) {
    bool is_marked = root.kind == CY_JSON_OBJECT && cy_json_get(root, "format").kind == CY_JSON_STRING;
    if (!is_marked || strcmp(cy_json_string(cy_json_get(root, "format")), format) != 0) {
        return cy_json_fail(root, "this is not a %s file", format);
    }
    cy_json version = cy_json_get(root, "version");
    int number = (int)cy_json_int(version, 1, INT32_MAX);
    if (number > newest) {
        return cy_json_fail_as(version, CY_UNSUPPORTED,
                               "version %d needs a newer program; this one reads up to %d", number, newest);
    }
    return cy_json_result(root.document, NULL);
}

static void store_integer(void* value, uint32_t size, uint64_t number) {
    uint8_t one = (uint8_t)number;
    uint16_t two = (uint16_t)number;
    uint32_t four = (uint32_t)number;
    memcpy(value,
           size == 1   ? (void*)&one
           : size == 2 ? (void*)&two
           : size == 4 ? (void*)&four
                       : &number,
           size);
}

// Digit by digit, because the largest do not fit the reader's signed integers.
static uint64_t read_unsigned(cy_json json, uint32_t size) {
    uint64_t largest = UINT64_MAX >> (64 - 8 * size);
    size_t length;
    const char* text = cy_json_raw(json, &length);
    uint64_t number = 0;
    for (size_t i = 0; json.kind == CY_JSON_NUMBER && i < length; i++) {
        unsigned digit = (unsigned)(text[i] - '0');
        if (digit > 9 || number > (largest - digit) / 10) {
            break;
        }
        number = number * 10 + digit;
        if (i + 1 == length) {
            return number;
        }
    }
    return (uint64_t)cy_json_int(json, 0, largest > INT64_MAX ? INT64_MAX : (int64_t)largest);
}

static uint64_t read_signed(cy_json json, uint32_t size) {
    int64_t largest = INT64_MAX >> (64 - 8 * size);
    return (uint64_t)cy_json_int(json, -largest - 1, largest);
}

static void read_float(cy_json json, uint32_t size, void* value) {
    const char* word = json.kind == CY_JSON_STRING ? cy_json_string(json) : "";
    double number = !strcmp(word, "nan")    ? NAN
                    : !strcmp(word, "inf")  ? INFINITY
                    : !strcmp(word, "-inf") ? -INFINITY
                                            : cy_json_number(json);
    float single = (float)number;
    memcpy(value, size == sizeof single ? (void*)&single : &number, size);
}

// Either may be NULL.
typedef struct destination {
    const cy_world* world;
    const cy_game* renamer;
} destination;

static void read_value(cy_json json, destination to, const cy_layout* layout, void* value);

static bool has_member(const void* object, const char* name) {
    return cy_json_get(*(const cy_json*)object, name).kind != CY_JSON_MISSING;
}

cy_json cy_saved_member(cy_json object, const cy_game* game, const char* owner, const char* name) {
    cy_json found = cy_json_get(object, name);
    if (!game || !game->renames[0].from || object.kind != CY_JSON_OBJECT) {
        return found;
    }
    CY_JSON_EACH(member, object) {
        if (strcmp(cy_present_name(game, owner, member.key, has_member, &object), name) == 0) {
            return member;
        }
    }
    found.kind = CY_JSON_MISSING;
    return found;
}

static void read_enum(cy_json json, destination to, const cy_layout* layout, void* value) {
    if (json.kind == CY_JSON_NUMBER) {
        int64_t number = cy_json_int(json, INT32_MIN, UINT32_MAX);
        if (to.world || cy_constants_make(layout, number)) {
            store_integer(value, layout->size, (uint64_t)number);
        }
        return;
    }
    int index = cy_constant_named(layout, cy_json_string(json));
    if (index < 0 && to.renamer) {
        index = cy_constant_named(
            layout, cy_present_name(to.renamer, layout->name, cy_json_string(json), NULL, NULL));
    }
    if (index >= 0) {
        store_integer(value, layout->size, (uint64_t)cy_constant_value(layout, index));
    }
}

uint64_t cy_read_hexadecimal(cy_json json, const char* prefix, size_t digits) {
    static const char alphabet[] = "0123456789abcdef0123456789ABCDEF";
    const char* text = cy_json_string(json);
    size_t start = strlen(prefix);
    if (strncmp(text, prefix, start) != 0 || strspn(text + start, alphabet) != digits ||
        text[start + digits]) {
        cy_json_fail(json, "expected %s%s%d hexadecimal digits", prefix, start ? " and " : "", (int)digits);
        return 0;
    }
    uint64_t number = 0;
    for (const char* digit = text + start; *digit; digit++) {
        number = number << 4 | (uint64_t)((strchr(alphabet, *digit) - alphabet) % 16);
    }
    return number;
}

// Text that has become too long for its field is cut between characters.
static void read_text(cy_json json, uint32_t capacity, bool may_fill, char* value) {
    const char* text = cy_json_string(json);
    size_t length = strlen(text);
    if (length >= (size_t)capacity + may_fill) {
        for (length = capacity - 1; length > 0 && (text[length] & 0xc0) == 0x80;) {
            length--;
        }
    }
    memset(value, 0, capacity);
    for (size_t i = 0; i < length; i++) {
        value[i] = text[i];
    }
}

static void read_field(cy_json json, destination to, const cy_field* field, uint8_t* value) {
    if (field->count == 0) {
        read_value(json, to, field->layout, value);
    } else if (field->layout->kind == CY_KIND_CHAR) {
        read_text(json, field->count, to.world != NULL, (char*)value);
    } else {
        cy_json item = cy_json_first(cy_json_array(json));
        for (size_t i = 0; item.kind && i < field->count; i++, item = cy_json_next(item)) {
            read_value(item, to, field->layout, value + i * field->layout->size);
        }
    }
}

static void read_struct(cy_json json, destination to, const cy_layout* layout, uint8_t* value) {
    cy_json object = cy_json_object(json);
    for (uint32_t i = 0; i < layout->count; i++) {
        cy_json member = cy_saved_member(object, to.renamer, layout->name, layout->fields[i].name);
        if (member.kind) {
            read_field(member, to, &layout->fields[i], value + layout->fields[i].offset);
        }
    }
}

static void read_value(cy_json json, destination to, const cy_layout* layout, void* value) {
    switch (layout->kind) {
    case CY_KIND_BOOL:
        *(bool*)value = cy_json_bool(json);
        break;
    case CY_KIND_CHAR:
        if (json.kind == CY_JSON_STRING) {
            read_text(json, 1, true, value);
        } else {
            store_integer(value, 1, (uint64_t)cy_json_int(json, INT8_MIN, UINT8_MAX));
        }
        break;
    case CY_KIND_INT:
        store_integer(value, layout->size, read_signed(json, layout->size));
        break;
    case CY_KIND_UINT:
    case CY_KIND_ID:
        store_integer(value, layout->size, read_unsigned(json, layout->size));
        break;
    case CY_KIND_FLOAT:
        read_float(json, layout->size, value);
        break;
    case CY_KIND_ENUM:
        read_enum(json, to, layout, value);
        break;
    case CY_KIND_COLOR:
        store_integer(value, layout->size, cy_read_hexadecimal(json, "#", 8));
        break;
    case CY_KIND_ACTOR:
        store_integer(value, layout->size, to.world ? cy_actor_with_id(to.world, read_unsigned(json, 8)) : 0);
        break;
    case CY_KIND_STRUCT:
        read_struct(json, to, layout, value);
        break;
    case CY_KIND_BUFFER:
        break;
    }
}

void cy_read_value(cy_json json, const cy_world* world, const cy_layout* layout, void* value) {
    read_value(json, (destination){world}, layout, value);
}

void cy_read_saved(cy_json json, const cy_game* game, const cy_layout* layout, void* value) {
    read_value(json, (destination){.renamer = game}, layout, value);
}

static bool members_equal(cy_json a, cy_json b) {
    if (cy_json_count(a) != cy_json_count(b)) {
        return false;
    }
    cy_json other = cy_json_first(b);
    CY_JSON_EACH(member, a) {
        if (!cy_json_equal(member, a.kind == CY_JSON_OBJECT ? cy_json_get(b, member.key) : other)) {
            return false;
        }
        other = cy_json_next(other);
    }
    return true;
}

bool cy_json_equal(cy_json a, cy_json b) {
    if (a.kind != b.kind) {
        return false;
    }
    switch (a.kind) {
    case CY_JSON_BOOL:
        return cy_json_bool(a) == cy_json_bool(b);
    case CY_JSON_NUMBER:
        return cy_json_number(a) == cy_json_number(b);
    case CY_JSON_STRING:
        return strcmp(cy_json_string(a), cy_json_string(b)) == 0;
    case CY_JSON_ARRAY:
    case CY_JSON_OBJECT:
        return members_equal(a, b);
    default:
        return true;
    }
}
