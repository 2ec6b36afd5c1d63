// Levels as text files: a theme, and then the grid, with any comments above and below.
#include <string.h>

#include "level.h"

static const char theme_key[] = "theme:";

typedef struct Line {
    const char* text; // NULL past the last
    size_t length;    // without the blanks at its end
    int number;
} Line;

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

static bool is_comment(Line line) {
    return line.text[0] == ';';
}

// In either case. `word` is in lower case.
static bool starts_with(const char* text, const char* word) {
    for (; *word; text++, word++) {
        if (*word != (*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text)) {
            return false;
        }
    }
    return true;
}

static Line line_at(const char* text, int number) {
    size_t length = strcspn(text, "\n");
    while (length > 0 && is_blank(text[length - 1])) {
        length--;
    }
    return (Line){text, length, number};
}

static Line next_line(Line line) {
    const char* end = strchr(line.text, '\n');
    return end ? line_at(end + 1, line.number + 1) : (Line){.number = line.number};
}

static cy_result read_theme(Line line, LevelPlan* plan, cy_error* error) {
    static const char* const names[] = {"grassland", "cave", "castle"};
    size_t start = strlen(theme_key);
    while (start < line.length && is_blank(line.text[start])) {
        start++;
    }
    size_t length = line.length - start;
    for (Theme theme = THEME_GRASSLAND; theme <= THEME_CASTLE; theme++) {
        if (length == strlen(names[theme]) && starts_with(line.text + start, names[theme])) {
            plan->theme = theme;
            return CY_OK;
        }
    }
    return cy_fail_at(error, CY_MAP_INVALID, plan->file, line.number, (int)start + 1,
                      "unknown theme \"%.*s\"; the themes are grassland, cave and castle", (int)length,
                      line.text + start);
}

// Moves `line` on to the grid's first row.
static cy_result read_heading(Line* line, LevelPlan* plan, cy_error* error) {
    for (; line->text; *line = next_line(*line)) {
        if (starts_with(line->text, theme_key)) {
            if (read_theme(*line, plan, error)) {
                return CY_MAP_INVALID;
            }
        } else if (line->length > 0 && !is_comment(*line)) {
            break;
        }
    }
    return CY_OK;
}

// The text is valid UTF-8, because the catalog has decoded it.
static unsigned character_at(const char* text) {
    const unsigned char* bytes = (const unsigned char*)text;
    int extra = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    unsigned character = extra ? bytes[0] & (0x3fu >> extra) : bytes[0];
    for (int i = 1; i <= extra; i++) {
        character = character << 6 | (bytes[i] & 0x3fu);
    }
    return character;
}

// Refuses what cannot be shown as one symbol. The plan's reader checks the rest.
static cy_result check_row(Line line, const LevelPlan* plan, cy_error* error) {
    for (size_t i = 0; i < line.length; i++) {
        unsigned character = character_at(line.text + i);
        if (character == '\t') {
            return cy_fail_at(error, CY_MAP_INVALID, plan->file, line.number, (int)i + 1,
                              "a tab could be any number of tiles; use spaces or dots");
        }
        if (character < ' ' || character > '~') {
            return cy_fail_at(error, CY_MAP_INVALID, plan->file, line.number, (int)i + 1,
                              "unknown symbol U+%04X", character);
        }
    }
    return CY_OK;
}

static cy_result measure_grid(Line first, LevelPlan* plan, cy_error* error) {
    plan->first_line = first.text ? first.number : 1;
    int comment = 0; // the line of the latest
    for (Line line = first; line.text; line = next_line(line)) {
        comment = is_comment(line) ? line.number : comment;
        if (line.length == 0 || is_comment(line)) {
            continue;
        }
        if (comment) {
            return cy_fail_at(error, CY_MAP_INVALID, plan->file, comment, 1,
                              "a comment must be above or below the grid");
        }
        if (check_row(line, plan, error)) {
            return CY_MAP_INVALID;
        }
        plan->rows = line.number - first.number + 1;
        if ((int)line.length > plan->columns) {
            plan->columns = (int)line.length;
        }
        if (check_plan_size(plan, line.number, error)) {
            return error->code;
        }
    }
    return CY_OK;
}

static cy_result read_plan(cy_catalog* catalog, const char* text, LevelPlan* plan, cy_error* error) {
    Line line = line_at(text, 1);
    if (read_heading(&line, plan, error) || measure_grid(line, plan, error)) {
        return error->code;
    }
    size_t width = (size_t)plan->columns;
    char* symbols = cy_catalog_alloc(catalog, width * (size_t)plan->rows + 1);
    if (!symbols) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, plan->file, 0, 0, "no memory for the level");
    }
    memset(symbols, '.', width * (size_t)plan->rows);
    for (int row = 0; row < plan->rows && line.text; row++) {
        memcpy(symbols + width * (size_t)row, line.text, line.length);
        line = next_line(line);
    }
    plan->symbols = symbols;
    return CY_OK;
}

const Level* level_from_text_file(cy_catalog* catalog, const char* path) {
    const char* text = cy_catalog_read(catalog, path);
    if (!text) {
        return NULL;
    }
    LevelPlan plan = {.file = path};
    cy_error error;
    if (read_plan(catalog, text, &plan, &error)) {
        cy_catalog_fail(catalog, &error);
        return NULL;
    }
    return level_from_plan(catalog, &plan);
}
