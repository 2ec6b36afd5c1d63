// `coyote diff`: what differs between two worlds. The second is read into the first one's types, by their
// names.
#include <stdio.h>
#include <string.h>

#include "os/file.h"
#include "sim/portable/format.h"
#include "tool.h"

enum {
    MOST_LINES = 200
};

typedef struct Side {
    const char* path;
    cy_bytes bytes;
    cy_world* world;
} Side;

typedef struct Report {
    int lines;
    const char* other; // the file that lacks what is being told
} Report;

static bool tell(void* user, const char* line) {
    Report* report = user;
    cy_string text = {0};
    add_printable(&text, report->lines++ < MOST_LINES ? line : "and more");
    puts(text.text ? text.text : "?");
    cy_string_free(&text);
    return report->lines <= MOST_LINES;
}

// Loading says "FILE: not carried over: WHAT, which is gone".
static void tell_of_loss(void* user, cy_log_level level, const char* line) {
    Report* report = user;
    const char* mark = strstr(line, CY_LOSS_MARK);
    (void)level;
    if (mark && report->lines <= MOST_LINES) {
        cy_error text;
        cy_fail(&text, CY_DIVERGED, "%.*s has %s in %s", (int)(mark - line), line,
                mark + strlen(CY_LOSS_MARK), report->other);
        tell(report, text.message);
    }
}

static cy_result open_side(Side* side, cy_error* error) {
    if (cy_file_read(NULL, side->path, &side->bytes, error)) {
        return error->code;
    }
    side->world = cy_world_open(side->path, side->bytes, NULL, NULL, error);
    return side->world ? CY_OK : error->code;
}

static cy_world* open_like(const Side* side, const Side* like, Report* report, cy_error* error) {
    report->other = like->path;
    return cy_world_open(side->path, side->bytes, like->world, &(cy_log){tell_of_loss, report}, error);
}

static cy_result compare(const Side* first, const Side* second, Report* report, cy_error* error) {
    const cy_game *expected = cy_world_game(first->world), *actual = cy_world_game(second->world);
    cy_error line;
    if (strcmp(expected->name, actual->name) != 0) {
        cy_fail(&line, CY_DIVERGED, "the game is \"%s\", not \"%s\"", actual->name, expected->name);
        tell(report, line.message);
        return CY_OK;
    }
    if (expected->version != actual->version) {
        cy_fail(&line, CY_DIVERGED, "the game's version is %d, not %d", actual->version, expected->version);
        tell(report, line.message);
    }
    cy_world_destroy(open_like(first, second, report, NULL));
    cy_world* world = open_like(second, first, report, error);
    if (!world) {
        return error->code;
    }
    cy_world_differences(first->world, world, tell, report);
    cy_world_destroy(world);
    if (report->lines == 0 && cy_world_hash(first->world) != cy_world_hash(second->world)) {
        tell(report, "the values are the same, but their types are declared differently");
    }
    return CY_OK;
}

cy_result run_diff(const Request* request, cy_error* error) {
    Side sides[] = {{request->path}, {request->second_path}};
    Report report = {0};
    cy_result result = open_side(&sides[0], error);
    result = result ? result : open_side(&sides[1], error);
    result = result ? result : compare(&sides[0], &sides[1], &report, error);
    for (int i = 0; i < 2; i++) {
        cy_world_destroy(sides[i].world);
        cy_free(NULL, sides[i].bytes.data);
    }
    *request->status = report.lines > 0;
    return result;
}
