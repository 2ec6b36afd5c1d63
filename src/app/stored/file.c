#include "app/stored/file.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/json_writer.h"
#include "formats/stored.h"

enum {
    STORED_VERSION = 1
};

cy_result cy_stored_read(cy_stored_file* file, const cy_store* store, cy_stored_name name, cy_error* error) {
    *file = (cy_stored_file){store, name, {store->allocator}, .misfits_hash = CY_HASH_START};
    store->host->locate(store->host, name.place, name.file.text, &file->path);
    if (file->path.failed) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, name.file.text, 0, 0, "no memory to read it");
    }
    return store->host->read(store->host, name.place, name.file.text, store->allocator, &file->bytes, error);
}

static cy_result read_document(cy_stored_file* file, cy_error* error) {
    const cy_store* store = file->store;
    const cy_stored_name* name = &file->name;
    file->document = (cy_json_document){store->allocator, file->path.text, CY_STORED_INVALID};
    cy_result result = cy_json_parse(&file->document, file->bytes.data, file->bytes.size, error);
    if (result) {
        return result;
    }
    cy_json root = cy_json_root(&file->document);
    if (!cy_stored_check(root, name->format, STORED_VERSION) && name->place == CY_PLACE_SAVES) {
        cy_json game = cy_json_get(root, "game");
        if (strcmp(cy_json_string(game), store->game->name) != 0) {
            cy_json_fail(game, "this was saved by \"%s\", not by \"%s\"", cy_json_string(game),
                         store->game->name);
        }
    }
    return cy_json_result(&file->document, error);
}

cy_result cy_stored_set_aside(const cy_stored_file* file, cy_error* damage) {
    const cy_store* store = file->store;
    cy_string aside = {store->allocator};
    bool is_gone = !store->host->set_aside(store->host, file->name.place, file->name.file.text, &aside, NULL);
    if (is_gone) {
        cy_print(&store->player, CY_LOG_WARNING, "%s. It was set aside as %s.", damage->message,
                 aside.failed ? "another file" : aside.text);
    }
    cy_string_free(&aside);
    return damage->code = is_gone ? CY_STORED_INVALID : CY_FILE_UNREADABLE;
}

cy_result cy_stored_open(cy_stored_file* file, const cy_store* store, cy_stored_name name, cy_error* error) {
    cy_result result = cy_stored_read(file, store, name, error);
    result = result ? result : read_document(file, error);
    return result == CY_SYNTAX || result == CY_STORED_INVALID ? cy_stored_set_aside(file, error) : result;
}

bool cy_stored_fitted(cy_stored_file* file, cy_json value) {
    if (!file->document.error.code) {
        return true;
    }
    size_t length;
    const char* text = cy_json_raw(value, &length);
    file->misfits_hash = cy_hash_bytes(file->misfits_hash, text, length);
    file->misfit = file->misfit.code ? file->misfit : file->document.error;
    file->document.error = (cy_error){0};
    return false;
}

typedef struct long_name {
    char text[2 * sizeof(cy_label)];
} long_name;

static long_name copy_name(const cy_stored_file* file, const char* ending) {
    long_name name;
    snprintf(name.text, sizeof name.text, "%s%s", file->name.file.text, ending);
    return name;
}

cy_result cy_stored_copy(const cy_stored_file* file, const char* ending, cy_error* error) {
    const cy_string text = {.text = (char*)file->bytes.data, .length = file->bytes.size};
    return cy_host_write(file->store->host, file->name.place, copy_name(file, ending).text, &text, error);
}

// The copy is named after the values, so that the next start finds it and makes no other.
static void keep_misfits(const cy_stored_file* file) {
    const cy_store* store = file->store;
    char ending[16];
    snprintf(ending, sizeof ending, ".old-%08x", (unsigned)(uint32_t)file->misfits_hash);
    long_name name = copy_name(file, ending);
    cy_bytes copy = {0};
    if (store->host->read(store->host, file->name.place, name.text, store->allocator, &copy, NULL)) {
        bool is_kept = !cy_stored_copy(file, ending, NULL);
        cy_print(&store->player, CY_LOG_WARNING, "%s. The rest was loaded%s%s.", file->misfit.message,
                 is_kept ? ", and the file as it was is kept as " : "", is_kept ? name.text : "");
    }
    cy_free(store->allocator, copy.data);
}

void cy_stored_close(cy_stored_file* file) {
    if (file->misfit.code) {
        keep_misfits(file);
    }
    cy_json_free(&file->document);
    cy_free(file->store->allocator, file->bytes.data);
    cy_string_free(&file->path);
}

void cy_stored_begin(cy_json_writer* json, const char* format) {
    cy_write_object(json, NULL);
    cy_write_string(json, "format", format);
    cy_write_int(json, "version", STORED_VERSION);
}

cy_result cy_host_write(cy_host* host, cy_place place, const char* name, const cy_string* text,
                        cy_error* error) {
    if (text->failed) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, name, 0, 0, "no memory to write it");
    }
    cy_output* file;
    cy_result result = host->create(host, place, name, &file, error);
    if (result) {
        return result;
    }
    file->write(file, text->text, text->length);
    return file->close(file, true, error);
}

void cy_store_lock(const cy_store* store, cy_place place, bool locked) {
    if (store->host->lock) {
        store->host->lock(store->host, place, locked);
    }
}
