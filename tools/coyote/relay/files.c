// `--serve`: the plain files in and below one folder. Hidden ones, and links that lead out of it, are not
// found.
#define _DEFAULT_SOURCE

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/path.h"
#include "server.h"

#define HEADERS "cache-control: no-cache\r\nx-content-type-options: nosniff\r\n"

static const char* type_of(const char* path) {
    static const char* const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".css", "text/css"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".webp", "image/webp"},
        {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < CY_COUNT(types); i++) {
        if (cy_path_has_extension(path, types[i][0])) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

// Gives the kind of what is there, as in `st_mode`, or 0.
static mode_t find(const char* folder, const char* asked, char found[PATH_MAX]) {
    char path[PATH_MAX];
    struct stat about;
    const char* rest = asked[strlen(asked) - 1] == '/' ? "index.html" : "";
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    bool is_inside = !strstr(asked, "/.") &&
                     snprintf(path, sizeof path, "%s%s%s", folder, asked, rest) < PATH_MAX &&
                     realpath(path, found) && strncmp(found, folder, length) == 0 && found[length] == '/' &&
                     !strstr(found + length, "/.");
    return is_inside && stat(found, &about) == 0 ? about.st_mode & S_IFMT : 0;
}

static void add_escaped(cy_string* text, const char* part, const char* kept) {
    for (; *part; part++) {
        bool is_plain = (*part >= '0' && *part <= '9') || ((*part | ' ') >= 'a' && (*part | ' ') <= 'z');
        cy_string_format(text, is_plain || strchr(kept, *part) ? "%c" : "%%%02X", (uint8_t)*part);
    }
}

// A folder's page needs the slash, to find the files beside it.
static int add_slash(struct lws* socket, const char* asked) {
    cy_string place = {0};
    cy_string_add(&place, "./");
    add_escaped(&place, strrchr(asked, '/') + 1, "-._");
    cy_string_add(&place, "/");
    char argument[512];
    for (int i = 0; lws_hdr_copy_fragment(socket, argument, sizeof argument, WSI_TOKEN_HTTP_URI_ARGS, i) > 0;
         i++) {
        cy_string_add(&place, i ? "&" : "?");
        add_escaped(&place, argument, "-._=");
    }
    uint8_t head[LWS_PRE + 4096], *next = head + LWS_PRE;
    int result = place.failed ? -1
                              : lws_http_redirect(socket, HTTP_STATUS_FOUND, (const uint8_t*)place.text,
                                                  (int)place.length, &next, head + sizeof head);
    cy_string_free(&place);
    return result < 0 ? -1 : lws_http_transaction_completed(socket);
}

static int answer(struct lws* socket, const char* asked) {
    const char* folder = server_of(socket)->folder;
    if (!lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) &&
        !lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI)) {
        lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return -1;
    }
    char found[PATH_MAX];
    mode_t kind = folder && asked[0] == '/' ? find(folder, asked, found) : 0;
    if (kind == S_IFDIR && asked[strlen(asked) - 1] != '/') {
        return add_slash(socket, asked);
    }
    if (kind != S_IFREG) {
        return lws_return_http_status(socket, HTTP_STATUS_NOT_FOUND, NULL)
                   ? -1
                   : lws_http_transaction_completed(socket);
    }
    int result = lws_serve_http_file(socket, found, type_of(found), HEADERS, sizeof HEADERS - 1);
    return result < 0 || (result > 0 && lws_http_transaction_completed(socket)) ? -1 : 0;
}

int serve_file(struct lws* socket, enum lws_callback_reasons reason, void* user, void* in, size_t size) {
    return reason == LWS_CALLBACK_HTTP ? answer(socket, in)
                                       : lws_callback_http_dummy(socket, reason, user, in, size);
}
