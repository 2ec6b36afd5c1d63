// A game's papers: lines of a name, a tab and a value, with all that must be equal for two machines to play
// alike.
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "net/seat/driver.h"

enum {
    LONGEST_PART = 100,
    MOST_NAMED = CY_MAX_PAPERS - 1024, // bytes, after which files are only summed up
};

bool cy_param_is_of_match(const cy_param_def* param) {
    return strcmp(param->name, "play") == 0 || strcmp(param->name, CY_EMPTY_SEATS_PARAM) == 0;
}

static uint64_t hash_text(uint64_t hash, const char* text) {
    return cy_hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t hash_layout(uint64_t hash, const cy_layout* layout) {
    hash = cy_hash_add(cy_hash_add(hash, layout->kind), layout->size);
    for (uint32_t i = 0; layout->kind == CY_KIND_STRUCT && i < layout->count; i++) {
        const cy_field* field = &layout->fields[i];
        hash = hash_layout(cy_hash_add(hash_text(hash, field->name), field->count), field->layout);
    }
    return hash;
}

static void add_sum(cy_string* papers, const char* name, uint64_t hash) {
    cy_string_format(papers, "%s\t%08lx\n", name, (unsigned long)(hash >> 32));
}

static void add_definition(cy_string* papers, const cy_world* world) {
    const cy_game* game = cy_world_game(world);
    cy_string_format(papers, "the game\t%.*s\nthe game's version\t%d\nthe engine\t%s, hash %d\n",
                     LONGEST_PART, game->name, game->version, CY_VERSION, CY_HASH_VERSION);
    cy_string_format(papers, "the step rate\t%d\nthe count of players\t%d\n", game->step_rate, game->players);
    uint64_t actions = CY_HASH_START, types = CY_HASH_START;
    for (int i = 0; i < cy_action_count(world); i++) {
        actions = cy_hash_add(hash_text(actions, game->actions[i].name), game->actions[i].kind);
    }
    for (size_t i = 0; cy_world_type(world, i); i++) {
        const cy_layout* layout = cy_world_type(world, i)->layout;
        types = hash_layout(hash_text(types, layout->name), layout);
    }
    add_sum(papers, "the list of actions", actions);
    add_sum(papers, "the list of types", types);
}

void cy_papers_write(const cy_world* world, cy_string* papers) {
    add_definition(papers, world);
    size_t count;
    uint64_t rest = CY_HASH_START;
    const cy_param_def* params = cy_catalog_params(cy_world_catalog(world), &count);
    for (size_t i = 0; i < count; i++) {
        if (!params[i].view_only && !cy_param_is_of_match(&params[i])) {
            const char* value = params[i].is_path ? "a file" : params[i].value;
            cy_string_format(papers, "--%.*s\t%.*s\n", LONGEST_PART, params[i].name, LONGEST_PART, value);
            rest = hash_text(rest, value);
        }
    }
    const cy_noted_file* files = cy_catalog_noted(cy_world_catalog(world), &count);
    for (size_t i = 0; i < count; i++) {
        const char* slash = strrchr(files[i].path, '/');
        char name[LONGEST_PART];
        snprintf(name, sizeof name, "the file %s", slash ? slash + 1 : files[i].path);
        if (papers->length < MOST_NAMED) {
            add_sum(papers, name, files[i].hash);
        }
        rest = cy_hash_add(rest, files[i].hash);
    }
    add_sum(papers, "the set of files", rest);
}

typedef struct entry {
    char name[2 * LONGEST_PART], value[2 * LONGEST_PART];
} entry;

static void take_part(cy_span* papers, char end, char* part, size_t capacity) {
    const uint8_t* found = memchr(papers->bytes, end, papers->size);
    size_t length = found ? (size_t)(found - papers->bytes) : papers->size;
    snprintf(part, capacity, "%.*s", (int)length, (const char*)papers->bytes);
    cy_text_tame(part, capacity);
    *papers = (cy_span){papers->bytes + length + (found != NULL), papers->size - length - (found != NULL)};
}

static entry take_entry(cy_span* papers) {
    entry line;
    take_part(papers, '\t', line.name, sizeof line.name);
    take_part(papers, '\n', line.value, sizeof line.value);
    return line;
}

static bool has_entry(cy_span papers, const char* name) {
    while (papers.size) {
        if (strcmp(take_entry(&papers).name, name) == 0) {
            return true;
        }
    }
    return false;
}

void cy_papers_difference(const cy_string* ours, cy_span theirs, char* text, size_t size) {
    cy_span mine = {(const uint8_t*)ours->text, ours->length};
    snprintf(text, size, "it is of another game");
    while (mine.size && theirs.size) {
        entry here = take_entry(&mine), there = take_entry(&theirs);
        if (strcmp(here.name, there.name) != 0) {
            bool lacks_theirs = !has_entry(mine, there.name);
            snprintf(text, size,
                     lacks_theirs ? "it has %s, and this game has not" : "this game has %s, and it has not",
                     lacks_theirs ? there.name : here.name);
            return;
        }
        if (strcmp(here.value, there.value) != 0) {
            snprintf(text, size, "%s is %s there, and %s here", here.name, there.value, here.value);
            return;
        }
    }
}
