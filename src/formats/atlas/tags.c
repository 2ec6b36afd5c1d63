// Aseprite's tags. Each counts the frames of its own sprite, whatever the export did to them: it may hold
// several sprites, be split by layer or by tag, and leave out empty frames. Only the frames' names tell.
#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "formats/atlas/series.h"

typedef struct tag {
    cy_json place;
    const char* name;
    int from, to;
    int sprite;
} tag;

// Series side by side that have one title.
typedef struct sprite {
    int first_series, end_series;
    int length;
} sprite;

typedef struct sheet {
    cy_atlas* atlas;
    int first_frame, frame_count;
    CY_ARRAY(tag) tags;
    CY_ARRAY(cy_series) series;
    CY_ARRAY(sprite) sprites;
    bool has_own_names, is_split_by_tag;
} sheet;

static cy_clip_direction read_direction(cy_json value) {
    const char* name = cy_json_string_or(value, "forward");
    for (int direction = CY_CLIP_FORWARD; direction <= CY_CLIP_PING_PONG_REVERSE; direction++) {
        if (strcmp(name, cy_atlas_direction_name((cy_clip_direction)direction)) == 0) {
            return (cy_clip_direction)direction;
        }
    }
    cy_json_fail_as(value, CY_SPRITE_CLIP_INVALID,
                    "the direction \"%s\" is not forward, reverse, pingpong or pingpong_reverse", name);
    return CY_CLIP_FORWARD;
}

// Aseprite writes the count as a string.
static int read_passes(cy_json value) {
    if (value.kind != CY_JSON_STRING) {
        return (int)cy_json_int_or(value, 0, INT_MAX, 0);
    }
    const char* text = cy_json_string(value);
    int64_t passes;
    if (!cy_parse_int(text, strlen(text), &passes) || passes < 0 || passes > INT_MAX) {
        cy_json_fail_as(value, CY_SPRITE_CLIP_INVALID, "\"repeat\" must be a count, not \"%s\"", text);
        return 0;
    }
    return (int)passes;
}

static void add_tag(sheet* file, const tag* each, const char* name, int first, int count) {
    cy_clip_def clip = {.name = name ? cy_atlas_distinct_name(file->atlas, name) : NULL};
    if (!clip.name) {
        cy_json_fail_as(each->place, CY_OUT_OF_MEMORY, "no memory for the clip");
        return;
    }
    clip.direction = read_direction(cy_json_get(each->place, "direction"));
    clip.passes = read_passes(cy_json_get(each->place, "repeat"));
    int* indices = cy_atlas_add_clip(file->atlas, each->place, clip, (size_t)count);
    for (int i = 0; indices && i < count; i++) {
        indices[i] = first + i;
    }
}

// Each layer gets a clip "tag (layer)", and the lowest that has frames gets "tag" as well.
static void add_layer(sheet* file, const tag* each, const cy_series* series, int first, int count,
                      bool* is_named) {
    if (count && !*is_named) {
        add_tag(file, each, each->name, first, count);
        *is_named = true;
    }
    if (count && series->layer.length) {
        cy_string name = {.allocator = file->atlas->allocator};
        cy_string_format(&name, "%s (%.*s)", each->name, (int)series->layer.length, series->layer.text);
        add_tag(file, each, cy_atlas_own(file->atlas, name.text), first, count);
    }
}

static bool is_word_letter(char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
}

// Whether `word` is at the start or the end of `text`, and parted from the rest.
static bool has_end_word(cy_span text, cy_span word) {
    if (!word.length || word.length > text.length) {
        return false;
    }
    size_t rest = text.length - word.length;
    return (memcmp(text.text, word.text, word.length) == 0 &&
            (!rest || !is_word_letter(text.text[word.length]))) ||
           (memcmp(text.text + rest, word.text, word.length) == 0 && !is_word_letter(text.text[rest - 1]));
}

static cy_span name_of(const tag* each) {
    return (cy_span){each->name, strlen(each->name)};
}

static cy_span title_of(const sheet* file, int number) {
    cy_span title = file->series.items[file->sprites.items[number].first_series].title;
    while (title.length && !file->has_own_names && !is_word_letter(title.text[title.length - 1])) {
        title.length--;
    }
    return title;
}

// By a --tagname-format with the title in it. The longest title wins, as "bat king" does over "bat".
static bool assign_by_title(sheet* file) {
    for (tag* each = file->tags.items; each != cy_array_end(&file->tags); each++) {
        size_t longest = 0;
        for (int number = 0; number < (int)file->sprites.count; number++) {
            cy_span title = title_of(file, number);
            if (title.length > longest && title.length < name_of(each).length &&
                has_end_word(name_of(each), title)) {
                longest = title.length;
                each->sprite = number;
            }
        }
        if (!longest) {
            return false;
        }
    }
    return true;
}

// Tags come sprite by sprite, and within one by their first frames. The answer is sure if giving each tag the
// earliest sprite that it could have, and giving each the latest, come to the same.
static bool assign_by_order(sheet* file) {
    tag* tags = file->tags.items;
    int count = (int)file->tags.count;
    int last = (int)file->sprites.count - 1;
    for (int i = 0, number = 0; i < count; i++) {
        number += i > 0 && tags[i].from <= tags[i - 1].from;
        while (number <= last && tags[i].to >= file->sprites.items[number].length) {
            number++;
        }
        tags[i].sprite = number;
    }
    for (int i = count - 1, number = last; i >= 0; i--) {
        number -= i < count - 1 && tags[i + 1].from <= tags[i].from;
        while (number >= 0 && tags[i].to >= file->sprites.items[number].length) {
            number--;
        }
        if (number < 0 || tags[i].sprite != number) {
            return false;
        }
    }
    return true;
}

static void add_from_sprite(sheet* file, const tag* each) {
    const cy_sheet_frame* frames = file->atlas->frames.items;
    sprite owner = file->sprites.items[each->sprite];
    bool is_named = false;
    for (int i = owner.first_series; i < owner.end_series; i++) {
        const cy_series* series = &file->series.items[i];
        int end = series->first + series->count;
        int first = series->first;
        while (first < end && cy_series_place(series, frames, first) < each->from) {
            first++;
        }
        int count = 0;
        while (first + count < end && cy_series_place(series, frames, first + count) <= each->to) {
            count++;
        }
        add_layer(file, each, series, first, count, &is_named);
    }
}

// A tag that the export left out has no series, and so no clip.
static void add_split_tags(sheet* file) {
    for (size_t i = 0; i < file->series.count; i++) {
        const cy_series* series = &file->series.items[i];
        const tag* found = NULL;
        int turn = 0; // among the series of that layer with that tag's name, which sprites may share
        bool is_named = false;
        for (const cy_series* earlier = file->series.items; earlier < series; earlier++) {
            bool has_tag = cy_spans_equal(earlier->tag, series->tag);
            bool has_title = cy_spans_equal(earlier->title, series->title);
            is_named |= has_tag && has_title;
            turn += has_tag && !has_title && cy_spans_equal(earlier->layer, series->layer);
        }
        for (const tag* each = file->tags.items; each != cy_array_end(&file->tags); each++) {
            bool has_title =
                has_end_word(name_of(each), series->title) && has_end_word(name_of(each), series->tag);
            if ((has_title || cy_spans_equal(name_of(each), series->tag)) && (turn-- >= 0 || has_title)) {
                found = each;
            }
        }
        if (found) {
            add_layer(file, found, series, series->first, series->count, &is_named);
        }
    }
}

// With a --filename-format of the user's: the one series that has the tag's name and length, or NULL.
static const cy_series* series_named_for(const sheet* file, const tag* each) {
    const cy_series* found = NULL;
    for (int number = 0; number < (int)file->sprites.count; number++) {
        const cy_series* series = &file->series.items[file->sprites.items[number].first_series];
        cy_span title = title_of(file, number);
        size_t rest = title.length - name_of(each).length;
        if (series->count == each->to - each->from + 1 && has_end_word(title, name_of(each)) &&
            cy_spans_equal((cy_span){title.text + rest, title.length - rest}, name_of(each))) {
            if (found) {
                return NULL;
            }
            found = series;
        }
    }
    return found;
}

static void add_by_place(sheet* file, const tag* each) {
    const cy_series* series = file->has_own_names ? NULL : series_named_for(file, each);
    if (series) {
        add_tag(file, each, each->name, series->first, series->count);
    } else if (each->to >= file->frame_count) {
        cy_json_fail_as(each->place, CY_SPRITE_FRAME_BOUNDS,
                        "tag \"%s\" runs from frame %d to %d, but the file has %d; were some left out?",
                        each->name, each->from, each->to, file->frame_count);
    } else {
        add_tag(file, each, each->name, file->first_frame + each->from, each->to - each->from + 1);
    }
}

static void add_tags(sheet* file, cy_json tags) {
    if (file->is_split_by_tag) {
        add_split_tags(file);
        return;
    }
    bool is_sole = file->sprites.count == 1;
    bool has_sprites = is_sole ? file->has_own_names : assign_by_title(file) || assign_by_order(file);
    if (!has_sprites && file->has_own_names) {
        cy_json_fail_as(tags, CY_SPRITE_CLIP_INVALID,
                        "the file has several sprites, and does not say which has each tag; export it with "
                        "--tagname-format '{title}/{tag}'");
    }
    for (const tag* each = file->tags.items; each != cy_array_end(&file->tags); each++) {
        if (cy_json_result(tags.document, NULL)) {
            return;
        }
        // A sole series with no gap that ends early has lost frames that no name tells of.
        bool is_whole = file->series.count == 1 && file->series.items[0].length == file->frame_count;
        if (has_sprites && !is_whole && (file->has_own_names || !series_named_for(file, each))) {
            add_from_sprite(file, each);
        } else {
            add_by_place(file, each);
        }
    }
}

static bool find_sprites(sheet* file) {
    const cy_allocator* allocator = file->atlas->allocator;
    int end = file->first_frame + file->frame_count;
    file->has_own_names = true;
    for (int first = file->first_frame; first < end;) {
        cy_series series = cy_series_at(file->atlas->frames.items, first, end);
        int number = (int)file->series.count;
        bool is_new = !number || !cy_spans_equal(series.title, file->series.items[number - 1].title);
        if (!cy_array_push(allocator, &file->series, series) ||
            (is_new && !cy_array_push(allocator, &file->sprites, (sprite){number}))) {
            return false;
        }
        sprite* owner = &file->sprites.items[file->sprites.count - 1];
        owner->end_series = number + 1;
        owner->length = series.length > owner->length ? series.length : owner->length;
        file->has_own_names &= series.has_own_names;
        file->is_split_by_tag |= series.tag.length > 0;
        first += series.count;
    }
    return true;
}

static bool list_tags(sheet* file, cy_json tags) {
    CY_JSON_EACH(place, tags) {
        tag each = {place, cy_json_string(cy_json_get(place, "name"))};
        each.from = (int)cy_json_int(cy_json_get(place, "from"), INT_MIN, INT_MAX - 1);
        each.to = (int)cy_json_int(cy_json_get(place, "to"), INT_MIN, INT_MAX - 1);
        if (each.from > each.to) {
            cy_json_fail_as(place, CY_SPRITE_CLIP_INVALID, "tag \"%s\" ends before it starts", each.name);
        } else if (each.from < 0) {
            cy_json_fail_as(place, CY_SPRITE_FRAME_BOUNDS, "tag \"%s\" starts before frame 0", each.name);
        }
        if (!cy_array_push(file->atlas->allocator, &file->tags, each)) {
            return false;
        }
    }
    return true;
}

void cy_atlas_read_tags(cy_atlas* atlas, cy_json tags, int first_frame, int frame_count) {
    sheet file = {atlas, first_frame, frame_count};
    if (!list_tags(&file, tags) || !find_sprites(&file)) {
        cy_json_fail_as(tags, CY_OUT_OF_MEMORY, "no memory for the tags");
    } else if (file.tags.count > CY_MAX_SHEET_CLIPS ||
               (file.has_own_names && file.tags.count && file.series.count > CY_MAX_SHEET_CLIPS)) {
        cy_json_fail_as(tags, CY_LIMIT_EXCEEDED, "an atlas has at most %d clips", CY_MAX_SHEET_CLIPS);
    } else if (file.tags.count && !cy_json_result(tags.document, NULL)) {
        add_tags(&file, tags);
    }
    cy_array_free(atlas->allocator, &file.tags);
    cy_array_free(atlas->allocator, &file.series);
    cy_array_free(atlas->allocator, &file.sprites);
}
