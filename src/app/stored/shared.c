#include "app/stored/shared.h"

#include <string.h>

#define WRITE_NANOSECONDS INT64_C(1000000000) // of rest that each write uses up

enum {
    WRITES_AT_ONCE = 4 // that a long rest pays for
};

static cy_string describe(const cy_shared_file* file) {
    cy_json_writer json = {.out = {file->store->allocator}};
    cy_stored_begin(&json, file->def->name.format);
    file->def->describe(file->owner, &json);
    cy_write_end(&json);
    return json.out;
}

bool cy_shared_load(cy_shared_file* file) {
    if (!file->store) {
        return false;
    }
    cy_stored_file stored;
    cy_error error;
    cy_result result = cy_stored_open(&stored, file->store, file->def->name, &error);
    if (!result) {
        file->def->read(file->owner, &stored);
    } else if (!cy_stored_is_replaceable(result)) {
        cy_print(&file->store->player, CY_LOG_WARNING, "%s. It is left as it is, and not used.",
                 error.message);
    }
    cy_stored_close(&stored);
    cy_string_free(&file->base);
    file->base = describe(file);
    file->has_changed = false;
    file->rested = INT64_MIN;
    return !result;
}

static cy_result merge_into_file(cy_shared_file* file, const cy_string* mine, cy_error* error) {
    const cy_store* store = file->store;
    const cy_stored_name* name = &file->def->name;
    cy_stored_file stored;
    cy_string text = {store->allocator}, contested = {store->allocator};
    cy_result result = cy_stored_open(&stored, store, *name, error);
    if (cy_stored_is_replaceable(result)) {
        cy_json theirs = result ? (cy_json){0} : cy_json_root(&stored.document);
        cy_merge_write(&(cy_merge){file->def->rule, &file->base, mine, theirs}, &text, &contested);
        result = cy_host_write(store->host, name->place, name->file.text, &text, error);
    }
    if (!result && contested.length && !file->was_contested) {
        file->was_contested = true;
        cy_print(
            &store->player, CY_LOG_WARNING,
            "%s: another window or version of the game also changed %s. The value that gave way is noted "
            "there under \"displaced\".",
            stored.path.text, contested.text);
    }
    cy_stored_close(&stored);
    cy_string_free(&text);
    cy_string_free(&contested);
    return result;
}

cy_result cy_shared_store(cy_shared_file* file) {
    if (!file->store || !file->has_changed) {
        return CY_OK;
    }
    cy_string mine = describe(file);
    cy_error error;
    cy_result result = CY_OK;
    if (mine.failed || file->base.failed || strcmp(mine.text, file->base.text) != 0) {
        cy_store_lock(file->store, file->def->name.place, true);
        result = merge_into_file(file, &mine, &error);
        cy_store_lock(file->store, file->def->name.place, false);
    }
    if (result && !file->has_failed) {
        cy_print(&file->store->player, CY_LOG_WARNING, "%s: %s", file->def->failure, error.message);
    }
    file->has_failed = file->has_changed = result != CY_OK;
    cy_string_free(result ? &mine : &file->base);
    file->base = result ? file->base : mine;
    return result;
}

void cy_shared_follow(cy_shared_file* file, int64_t nanoseconds) {
    if (file->has_changed && file->rested <= nanoseconds) {
        int64_t earliest = nanoseconds - (WRITES_AT_ONCE - 1) * WRITE_NANOSECONDS;
        file->rested = (file->rested > earliest ? file->rested : earliest) + WRITE_NANOSECONDS;
        cy_shared_store(file);
    }
}

void cy_shared_free(cy_shared_file* file) {
    cy_string_free(&file->base);
}
