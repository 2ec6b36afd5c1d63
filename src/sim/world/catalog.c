// The constant data that worlds share.
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "sim/world/parts.h"

typedef struct entry {
    const char* kind;
    const char* name;
    const void* data;
    cy_id id;
} entry;

struct cy_catalog {
    atomic_int users;
    const cy_allocator* allocator;
    cy_files files;
    cy_param_def params[CY_MAX_PARAMS];
    size_t param_count;
    CY_ARRAY(entry) entries;
    uint32_t* buckets; // an entry's index + 1, by id; never more than half full
    size_t bucket_count;
    CY_ARRAY(cy_noted_file) noted;
    bool has_stopped_noting;
    uint64_t fingerprint;
    CY_ARRAY(void*) blocks; // freed with it
    cy_error error;
};

cy_result cy_catalog_fail(cy_catalog* catalog, const cy_error* error) {
    if (!catalog->error.code) {
        catalog->error = *error;
    }
    return error->code;
}

static cy_result fail_for_memory(cy_catalog* catalog) {
    return cy_catalog_fail(catalog, &(cy_error){CY_OUT_OF_MEMORY, "there is no memory for the game's data"});
}

// Frees the block when the catalog goes, or at once if there is no memory to remember it.
static cy_result adopt(cy_catalog* catalog, void* block) {
    if (cy_array_push(catalog->allocator, &catalog->blocks, block)) {
        return CY_OK;
    }
    cy_free(catalog->allocator, block);
    return fail_for_memory(catalog);
}

void* cy_catalog_alloc(cy_catalog* catalog, size_t size) {
    void* memory = cy_alloc(catalog->allocator, size);
    cy_result result = memory ? adopt(catalog, memory) : fail_for_memory(catalog);
    return result ? NULL : memory;
}

char* cy_catalog_copy_text(cy_catalog* catalog, const char* text) {
    size_t size = strlen(text) + 1;
    char* copy = cy_catalog_alloc(catalog, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

// Any kind will do for NULL.
static const entry* find_entry(const cy_catalog* catalog, const char* kind, cy_id id) {
    size_t mask = catalog->bucket_count - 1;
    for (size_t place = id & mask; catalog->buckets && catalog->buckets[place]; place = (place + 1) & mask) {
        const entry* found = &catalog->entries.items[catalog->buckets[place] - 1];
        if (found->id == id && (!kind || strcmp(found->kind, kind) == 0)) {
            return found;
        }
    }
    return NULL;
}

static void file_entry(cy_catalog* catalog, size_t index) {
    size_t mask = catalog->bucket_count - 1;
    size_t place = catalog->entries.items[index].id & mask;
    while (catalog->buckets[place]) {
        place = (place + 1) & mask;
    }
    catalog->buckets[place] = (uint32_t)index + 1;
}

static bool make_room_for_entry(cy_catalog* catalog) {
    if (catalog->entries.count * 2 >= catalog->bucket_count) {
        size_t count = catalog->bucket_count ? catalog->bucket_count * 2 : 32;
        uint32_t* buckets = cy_alloc(catalog->allocator, count * sizeof *buckets);
        if (!buckets) {
            return false;
        }
        cy_free(catalog->allocator, catalog->buckets);
        catalog->buckets = buckets;
        catalog->bucket_count = count;
        for (size_t i = 0; i < catalog->entries.count; i++) {
            file_entry(catalog, i);
        }
    }
    return cy_array_reserve(catalog->allocator, &catalog->entries, catalog->entries.count + 1);
}

cy_result cy_catalog_put(cy_catalog* catalog, const char* kind, const char* name, const void* data) {
    cy_error error;
    cy_id id = cy_id_of(name);
    if (!id || !kind) {
        cy_fail(&error, CY_INVALID_DEFINITION, "a %s needs a name", kind ? kind : "definition's kind");
        return cy_catalog_fail(catalog, &error);
    }
    const entry* rival = find_entry(catalog, kind, id);
    if (rival) {
        cy_fail(&error, CY_INVALID_DEFINITION, "the %s \"%s\" has the id of \"%s\", which is defined already",
                kind, name, rival->name);
        return cy_catalog_fail(catalog, &error);
    }
    entry added = {cy_catalog_copy_text(catalog, kind), cy_catalog_copy_text(catalog, name), data, id};
    if (!added.kind || !added.name || !make_room_for_entry(catalog)) {
        return fail_for_memory(catalog);
    }
    catalog->entries.items[catalog->entries.count] = added;
    file_entry(catalog, catalog->entries.count++);
    return CY_OK;
}

const void* cy_catalog_find(const cy_catalog* catalog, const char* kind, cy_id id) {
    const entry* found = kind ? find_entry(catalog, kind, id) : NULL;
    return found ? found->data : NULL;
}

const char* cy_catalog_name(const cy_catalog* catalog, cy_id id) {
    const entry* found = find_entry(catalog, NULL, id);
    return found ? found->name : NULL;
}

bool cy_catalog_entry(const cy_catalog* catalog, const char* kind, size_t index, const char** name,
                      const void** data) {
    for (size_t i = 0; i < catalog->entries.count; i++) {
        const entry* each = &catalog->entries.items[i];
        if (strcmp(each->kind, kind) == 0 && index-- == 0) {
            *name = each->name;
            *data = each->data;
            return true;
        }
    }
    return false;
}

static cy_result read_no_file(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                              cy_error* error) {
    (void)user;
    (void)allocator;
    (void)bytes;
    return cy_fail_at(error, CY_FILE_MISSING, path, 0, 0, "the world was given no files to read");
}

cy_files cy_catalog_plain_files(const cy_catalog* catalog) {
    return catalog->files.read ? catalog->files : (cy_files){read_no_file, NULL};
}

cy_result cy_catalog_note(cy_catalog* catalog, const char* path, uint64_t hash, cy_error* error) {
    bool is_settled = catalog->has_stopped_noting;
    for (size_t i = 0; i < catalog->noted.count && !is_settled; i++) {
        is_settled = strcmp(catalog->noted.items[i].path, path) == 0;
    }
    if (is_settled) {
        return CY_OK;
    }
    cy_noted_file file = {cy_catalog_copy_text(catalog, path), hash};
    if (!file.path || !cy_array_push(catalog->allocator, &catalog->noted, file)) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "there is no memory to read it");
    }
    return CY_OK;
}

cy_result cy_catalog_note_text(cy_catalog* catalog, const char* path, cy_bytes* bytes, cy_error* error) {
    cy_bytes text = {0};
    cy_result result = cy_text_decode(catalog->allocator, path, bytes->data, bytes->size, &text, error);
    result = result
                 ? result
                 : cy_catalog_note(catalog, path, cy_hash_bytes(CY_HASH_START, text.data, text.size), error);
    cy_free(catalog->allocator, bytes->data);
    if (result) {
        cy_free(catalog->allocator, text.data);
    }
    *bytes = result ? (cy_bytes){0} : text;
    return result;
}

static cy_result read_noted(void* user, const char* path, const cy_allocator* allocator, cy_bytes* text,
                            cy_error* error) {
    cy_files files = cy_catalog_plain_files(user);
    cy_result result = files.read(files.user, path, allocator, text, error);
    return result ? result : cy_catalog_note_text(user, path, text, error);
}

void cy_catalog_stop_noting(cy_catalog* catalog) {
    catalog->has_stopped_noting = true;
}

cy_files cy_catalog_noted_files(cy_catalog* catalog) {
    return (cy_files){read_noted, catalog};
}

const char* cy_catalog_read(cy_catalog* catalog, const char* path) {
    cy_error error = {CY_FILE_UNREADABLE, "a file cannot be read"};
    cy_bytes text = {0};
    if (read_noted(catalog, path ? path : "", catalog->allocator, &text, &error)) {
        cy_catalog_fail(catalog, &error);
        return NULL;
    }
    return adopt(catalog, text.data) ? NULL : (const char*)text.data;
}

const cy_noted_file* cy_catalog_noted(const cy_catalog* catalog, size_t* count) {
    *count = catalog->noted.count;
    return catalog->noted.items;
}

const cy_param_def* cy_catalog_params(const cy_catalog* catalog, size_t* count) {
    *count = catalog->param_count;
    return catalog->params;
}

const char* cy_param(const cy_catalog* catalog, const char* name) {
    for (size_t i = catalog->param_count; i-- > 0;) {
        if (strcmp(catalog->params[i].name, name) == 0) {
            return catalog->params[i].value;
        }
    }
    return NULL;
}

const cy_allocator* cy_catalog_allocator(const cy_catalog* catalog) {
    return catalog->allocator;
}

bool cy_param_counts(const cy_catalog* catalog, const cy_param_def* param) {
    return !param->view_only && cy_param(catalog, param->name) == param->value;
}

// Parameters add up, since their order means nothing.
static uint64_t fingerprint_of(const cy_catalog* catalog) {
    uint64_t hash = 0;
    for (const cy_param_def* param = catalog->params; param < catalog->params + catalog->param_count;
         param++) {
        if (cy_param_counts(catalog, param)) {
            uint64_t name = cy_hash_bytes(CY_HASH_START, param->name, strlen(param->name));
            hash += cy_hash_bytes(name, param->value, param->is_path ? 0 : strlen(param->value));
        }
    }
    return hash;
}

bool cy_catalog_files_differ(const cy_catalog* a, const cy_catalog* b) {
    bool differ = a->noted.count != b->noted.count;
    for (size_t i = 0; a != b && i < a->noted.count && !differ; i++) {
        differ = a->noted.items[i].hash != b->noted.items[i].hash;
    }
    return differ;
}

uint64_t cy_catalog_fingerprint(const cy_catalog* catalog) {
    return catalog->fingerprint;
}

cy_result cy_catalog_create(const cy_world_def* def, cy_catalog** catalog, cy_error* error) {
    cy_catalog* made = cy_alloc(def->allocator, sizeof *made);
    if (!made) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the game's data");
    }
    atomic_init(&made->users, 1);
    made->allocator = def->allocator;
    made->files = def->files;
    for (size_t i = 0; i < CY_MAX_PARAMS; i++) {
        cy_param_def param = def->params[i];
        if (param.name) {
            param.name = cy_catalog_copy_text(made, param.name);
            param.value = cy_catalog_copy_text(made, param.value ? param.value : "");
            made->params[made->param_count++] = param;
        }
    }
    if (!made->error.code && def->game->load) {
        def->game->load(made);
    }
    cy_result result = made->error.code;
    if (result) {
        cy_fail(error, result, "%s", made->error.message);
        cy_catalog_release(made);
        return result;
    }
    made->fingerprint = fingerprint_of(made);
    *catalog = made;
    return CY_OK;
}

cy_result cy_catalog_create_again(const cy_catalog* old, const cy_game* game, cy_catalog** catalog,
                                  cy_error* error) {
    cy_world_def def = {.game = game, .files = old->files, .allocator = old->allocator};
    memcpy(def.params, old->params, sizeof def.params);
    return cy_catalog_create(&def, catalog, error);
}

cy_catalog* cy_catalog_retain(cy_catalog* catalog) {
    atomic_fetch_add(&catalog->users, 1);
    return catalog;
}

void cy_catalog_release(cy_catalog* catalog) {
    if (!catalog || atomic_fetch_sub(&catalog->users, 1) > 1) {
        return;
    }
    const cy_allocator* allocator = catalog->allocator;
    for (size_t i = catalog->blocks.count; i-- > 0;) {
        cy_free(allocator, catalog->blocks.items[i]);
    }
    cy_array_free(allocator, &catalog->blocks);
    cy_array_free(allocator, &catalog->entries);
    cy_array_free(allocator, &catalog->noted);
    cy_free(allocator, catalog->buckets);
    cy_free(allocator, catalog);
}
