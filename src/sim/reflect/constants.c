// The names and values of an enum's constants.
#include <string.h>

#include "sim/access.h"

// A constant is noted as it was written, such as "BLUE = 2".
const char* cy_constant_name(const cy_layout* layout, int index, char name[CY_CONSTANT_BYTES]) {
    const char* written = layout->names[index];
    size_t length = strcspn(written, " =");
    length = length < CY_CONSTANT_BYTES ? length : CY_CONSTANT_BYTES - 1;
    name[length] = 0;
    return memcpy(name, written, length);
}

int cy_constant_value(const cy_layout* layout, int index) {
    return layout->value_of ? layout->value_of(layout, (uint32_t)index) : index;
}

int cy_constant_named(const cy_layout* layout, const char* name) {
    char own[CY_CONSTANT_BYTES];
    for (int index = 0; index < (int)layout->count; index++) {
        if (strcmp(cy_constant_name(layout, index, own), name) == 0) {
            return index;
        }
    }
    return -1;
}

int cy_constant_with_value(const cy_layout* layout, int64_t value) {
    for (int index = 0; index < (int)layout->count; index++) {
        if (cy_constant_value(layout, index) == value) {
            return index;
        }
    }
    return -1;
}

bool cy_constants_make(const cy_layout* layout, int64_t value) {
    bool has_values = false;
    uint64_t covered = 0;
    for (int index = 0; index < (int)layout->count; index++) {
        uint64_t bits = (uint64_t)cy_constant_value(layout, index);
        covered |= bits & ~(uint64_t)value ? 0 : bits;
        has_values |= strchr(layout->names[index], '=') != NULL;
    }
    return has_values ? covered == (uint64_t)value : value >= 0 && value < layout->count;
}
