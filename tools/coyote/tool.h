// The `coyote` tool. A subcommand is a row of the table in main.c, and a kind of file one of that in kinds.c.
// Everything here uses the default allocator.
#ifndef COYOTE_TOOL_H
#define COYOTE_TOOL_H

#include "base/json_writer.h"
#include "formats/image/image.h"
#include "formats/json/json.h"
#include "formats/xml/xml.h"

typedef enum Option {
    OPTION_OUTPUT,
    OPTION_JSON,
    OPTION_FRAME,
    OPTION_LEVEL,
    OPTION_PROJECT,
    OPTION_PADDING,
    OPTION_NO_TRIM,
    OPTION_ROTATE,
    OPTION_GAME,
    OPTION_LISTEN,
    OPTION_SERVE,
    OPTION_TEMPLATE,
    OPTION_TARGET,
    OPTION_COUNT,
} Option;

typedef struct Request {
    const char* path;                  // the file or folder that each subcommand takes
    const char* second_path;           // for one that takes two
    char** flags;                      // the words after "--", which end with NULL
    int* status;                       // to end with, if nothing fails; 0 at first
    const char* options[OPTION_COUNT]; // NULL where not given; "" for a switch that is
} Request;

// CY_USAGE ends the tool with status 2, and any other failure with 1.
cy_result run_new(const Request* request, cy_error* error);
cy_result run_inspect(const Request* request, cy_error* error);
cy_result run_diff(const Request* request, cy_error* error);
cy_result run_dev(const Request* request, cy_error* error);
cy_result run_ship(const Request* request, cy_error* error);
cy_result run_relay(const Request* request, cy_error* error);
cy_result run_render(const Request* request, cy_error* error);
cy_result run_pack(const Request* request, cy_error* error);
cy_result run_words(const Request* request, cy_error* error);

// The file of a request.
typedef struct Content {
    const Request* request;
    const char* path;
    cy_bytes bytes;
} Content;

// The top of a text file, by which its kind is told. For other content these are missing values.
typedef struct Outline {
    cy_json json;
    cy_xml xml;
    const char* text; // of any other text file, or NULL
} Outline;

typedef struct Kind {
    const char* name;
    bool (*recognize)(const Content* content, const Outline* outline);

    // Writes members of an open object. Without --json the same is printed for people, with each array of
    // objects as a table.
    cy_result (*inspect)(const Content* content, cy_json_writer* json, cy_error* error);

    // The caller frees the picture, whatever the result. NULL for a kind that cannot be drawn.
    cy_result (*render)(const Content* content, cy_bitmap* picture, cy_error* error);
    unsigned render_options; // 1 << option, for each that `render` reads
} Kind;

extern const Kind image_kind;
extern const Kind atlas_kind;
extern const Kind font_kind;
extern const Kind map_kind;
extern const Kind levels_kind;
extern const Kind replay_kind;
extern const Kind world_kind;

// Reads the request's file and tells its kind. The caller frees `content->bytes.data`, whatever the result.
cy_result open_content(const Request* request, Content* content, const Kind** kind, cy_error* error);

// Decodes an image that the output is made from, and refuses one that the output would overwrite.
cy_result load_image(const Request* request, const cy_sheet_page* page, cy_bitmap* bitmap, cy_error* error);

// Clean, with links left as they are. The caller frees it.
cy_string absolute_path(const char* path);

// Whether two paths lead to one place, links aside.
bool is_same_path(const char* first, const char* second);

// Adds text with its control characters replaced. Names come from files, and must not steer the terminal.
void add_printable(cy_string* out, const char* text);

const char* option_name(Option option);

// Fills `error` and gives CY_OUT_OF_MEMORY.
cy_result out_of_memory(cy_error* error);

#endif
