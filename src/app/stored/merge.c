#include "app/stored/merge.h"

#include <math.h>
#include <string.h>

#include "formats/stored.h"

#define DISPLACED "displaced"

typedef struct merging {
    cy_merge_rule rule;
    cy_json_writer json;
    cy_string path; // of the value at hand, such as "singletons.Best.times.2"
    struct {
        cy_string paths; // each with its zero
        CY_ARRAY(cy_json) values;
    } displaced;
    cy_string* contested;
} merging;

static void copy(cy_json_writer* json, const char* key, cy_json value) {
    if (value.kind) {
        size_t length;
        const char* text = cy_json_raw(value, &length);
        cy_write_raw(json, key, text, length);
    }
}

// Large numbers go by their text, since two of 64 bits may be the same double.
static bool is_same(cy_json a, cy_json b) {
    if (a.kind != CY_JSON_NUMBER || b.kind != CY_JSON_NUMBER || fabs(cy_json_number(a)) < 0x1p53) {
        return cy_json_equal(a, b);
    }
    size_t length, other_length;
    const char *text = cy_json_raw(a, &length), *other = cy_json_raw(b, &other_length);
    return length == other_length && memcmp(text, other, length) == 0;
}

static cy_json member_of(cy_json object, const char* key) {
    return object.kind == CY_JSON_OBJECT ? cy_json_get(object, key) : (cy_json){0};
}

static bool has_gone_farther(cy_json base, cy_json mine, cy_json theirs) {
    if (base.kind != CY_JSON_NUMBER || mine.kind != CY_JSON_NUMBER || theirs.kind != CY_JSON_NUMBER) {
        return false;
    }
    double from = cy_json_number(base), to = cy_json_number(mine);
    return to > from ? cy_json_number(theirs) > to : cy_json_number(theirs) < to;
}

static cy_json settle_conflict(merging* self, cy_json base, cy_json mine, cy_json theirs) {
    bool theirs_wins = self->rule == CY_MERGE_FARTHEST && has_gone_farther(base, mine, theirs);
    if (mine.kind && !self->contested->length) {
        cy_string_append(self->contested, self->path.text, self->path.length);
    }
    cy_string_append(&self->displaced.paths, self->path.text, self->path.length);
    cy_string_append(&self->displaced.paths, "", 1);
    self->path.failed |=
        !cy_array_push(self->path.allocator, &self->displaced.values, theirs_wins ? mine : theirs);
    return theirs_wins ? theirs : mine;
}

// It is missing where one side has removed it, such as a binding that is the default again.
static cy_json choose(merging* self, cy_json base, cy_json mine, cy_json theirs) {
    if (self->rule == CY_MERGE_REPLACE) {
        return mine.kind ? mine : theirs;
    }
    if (is_same(base, mine)) {
        return theirs;
    }
    bool is_contested = theirs.kind && !is_same(base, theirs) && !is_same(mine, theirs);
    return is_contested ? settle_conflict(self, base, mine, theirs) : mine;
}

static void merge_value(merging* self, const char* key, cy_json base, cy_json mine, cy_json theirs);

static void merge_part(merging* self, const char* key, int index, const cy_json sides[3]) {
    size_t length = self->path.length;
    if (key) {
        cy_string_format(&self->path, "%s%s", length ? "." : "", key);
    } else {
        cy_string_format(&self->path, ".%d", index);
    }
    merge_value(self, key, sides[0], sides[1], sides[2]);
    self->path.length = length;
}

static void merge_members(merging* self, cy_json base, cy_json mine, cy_json theirs) {
    bool is_root = self->json.depth == 1;
    CY_JSON_EACH(member, mine) {
        const char* key = member.key;
        if (is_root && strcmp(key, "game_version") == 0) {
            copy(&self->json, key, member);
        } else {
            merge_part(self, key, 0, (cy_json[]){member_of(base, key), member, member_of(theirs, key)});
        }
    }
    CY_JSON_EACH(member, theirs) {
        const char* key = member.key;
        if (!member_of(mine, key).kind && !(is_root && strcmp(key, DISPLACED) == 0)) {
            merge_part(self, key, 0, (cy_json[]){member_of(base, key), {0}, member});
        }
    }
}

static cy_json next_of(cy_json element) {
    return element.kind ? cy_json_next(element) : element;
}

// An element cannot be left out, as a member can, so one that the file lacks counts as unchanged there.
static void merge_elements(merging* self, cy_json base, cy_json mine, cy_json theirs) {
    base = base.kind == CY_JSON_ARRAY ? cy_json_first(base) : (cy_json){0};
    mine = cy_json_first(mine);
    theirs = cy_json_first(theirs);
    for (int index = 0; mine.kind || theirs.kind; index++) {
        merge_part(self, NULL, index, (cy_json[]){base, mine, theirs.kind ? theirs : mine});
        base = next_of(base);
        mine = next_of(mine);
        theirs = next_of(theirs);
    }
}

static void merge_value(merging* self, const char* key, cy_json base, cy_json mine, cy_json theirs) {
    if (mine.kind != theirs.kind || mine.kind < CY_JSON_ARRAY) {
        copy(&self->json, key, choose(self, base, mine, theirs));
        return;
    }
    (mine.kind == CY_JSON_OBJECT ? cy_write_object : cy_write_array)(&self->json, key);
    (mine.kind == CY_JSON_OBJECT ? merge_members : merge_elements)(self, base, mine, theirs);
    cy_write_end(&self->json);
}

static bool is_displaced_again(const merging* self, const char* path) {
    const cy_string* paths = &self->displaced.paths;
    size_t at = 0;
    while (at < paths->length && strcmp(paths->text + at, path) != 0) {
        at += strlen(paths->text + at) + 1;
    }
    return at < paths->length;
}

// Each value has room for the last that it displaced.
static void write_displaced(merging* self, cy_json earlier) {
    if (earlier.kind != CY_JSON_OBJECT && !self->displaced.values.count) {
        return;
    }
    cy_write_object(&self->json, DISPLACED);
    const char* path = self->displaced.paths.text;
    for (size_t i = 0; i < self->displaced.values.count; i++, path += strlen(path) + 1) {
        copy(&self->json, path, self->displaced.values.items[i]);
    }
    if (earlier.kind == CY_JSON_OBJECT) {
        CY_JSON_EACH(note, earlier) {
            if (!is_displaced_again(self, note.key)) {
                copy(&self->json, note.key, note);
            }
        }
    }
    cy_write_end(&self->json);
}

static void merge_roots(merging* self, cy_json base, cy_json mine, cy_json theirs) {
    cy_write_object(&self->json, NULL);
    merge_members(self, base, mine, theirs.kind ? theirs : mine);
    self->json.out.failed |= self->path.failed || self->displaced.paths.failed;
    if (!self->json.out.failed) {
        write_displaced(self, member_of(theirs, DISPLACED));
    }
    cy_write_end(&self->json);
    cy_string_add(&self->json.out, "\n");
}

static bool parse(cy_json_document* document, const cy_string* text) {
    return !text->failed && !cy_json_parse(document, text->text, text->length, NULL);
}

void cy_merge_write(const cy_merge* merge, cy_string* text, cy_string* contested) {
    const cy_allocator* allocator = text->allocator;
    merging self = {merge->rule, {.out = *text, .broken_depth = 2}, {allocator}, {{allocator}}, contested};
    cy_json_document base = {allocator}, mine = {allocator};
    if (parse(&mine, merge->mine) && (!merge->base || parse(&base, merge->base))) {
        merge_roots(&self, merge->base ? cy_json_root(&base) : (cy_json){0}, cy_json_root(&mine),
                    merge->theirs);
    } else {
        self.json.out.failed = true;
    }
    *text = self.json.out;
    cy_json_free(&base);
    cy_json_free(&mine);
    cy_string_free(&self.path);
    cy_string_free(&self.displaced.paths);
    cy_array_free(allocator, &self.displaced.values);
}
