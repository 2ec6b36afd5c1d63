// A kind describes a file once, as JSON. What people see is printed from that, so the two cannot disagree.
#include <stdio.h>
#include <string.h>

#include "tool.h"

enum {
    MAX_COLUMNS = 24,
    INDENT = 2,
};

typedef struct Table {
    const char* keys[MAX_COLUMNS];
    int widths[MAX_COLUMNS];
    int count;
} Table;

static void add_value(cy_string* out, cy_json value) {
    if (value.kind == CY_JSON_STRING) {
        add_printable(out, cy_json_string(value));
    } else if (value.kind == CY_JSON_BOOL) {
        cy_string_add(out, cy_json_bool(value) ? "yes" : "no");
    } else if (value.kind == CY_JSON_NUMBER) {
        size_t length;
        const char* text = cy_json_raw(value, &length);
        cy_string_append(out, text, length);
    } else if (!cy_json_present(value) || !cy_json_first(value).kind) {
        cy_string_add(out, "-");
    } else {
        const char* separator = "";
        CY_JSON_EACH(item, value) {
            cy_string_add(out, separator);
            if (value.kind == CY_JSON_OBJECT) {
                add_printable(out, item.key);
                cy_string_add(out, "=");
            }
            add_value(out, item);
            separator = ", ";
        }
    }
}

static int characters_since(const cy_string* out, size_t start) {
    int count = 0;
    for (size_t i = start; i < out->length; i++) {
        count += (out->text[i] & 0xc0) != 0x80;
    }
    return count;
}

static Table measure_table(cy_json rows) {
    Table table = {0};
    cy_string cell = {0};
    CY_JSON_EACH(row, rows) {
        CY_JSON_EACH(member, row) {
            int column = 0;
            while (column < table.count && strcmp(table.keys[column], member.key) != 0) {
                column++;
            }
            if (column == MAX_COLUMNS) {
                continue;
            }
            if (column == table.count) {
                table.keys[table.count++] = member.key;
                table.widths[column] = (int)strlen(member.key);
            }
            cy_string_clear(&cell);
            add_value(&cell, member);
            int width = characters_since(&cell, 0);
            table.widths[column] = width > table.widths[column] ? width : table.widths[column];
        }
    }
    cy_string_free(&cell);
    return table;
}

// A missing row gives the heading.
static void add_row(cy_string* out, const Table* table, cy_json row, int indent) {
    int gap = indent;
    for (int column = 0; column < table->count; column++) {
        cy_string_format(out, "%*s", gap, "");
        size_t start = out->length;
        if (row.kind) {
            add_value(out, cy_json_get(row, table->keys[column]));
        } else {
            add_printable(out, table->keys[column]);
        }
        gap = table->widths[column] - characters_since(out, start) + INDENT;
    }
    cy_string_add(out, "\n");
}

static void add_members(cy_string* out, cy_json object, int indent) {
    CY_JSON_EACH(member, object) {
        cy_string_format(out, "%*s", indent, "");
        add_printable(out, member.key);
        if (member.kind == CY_JSON_OBJECT && cy_json_first(member).kind) {
            cy_string_add(out, ":\n");
            add_members(out, member, indent + INDENT);
        } else if (member.kind == CY_JSON_ARRAY && cy_json_first(member).kind == CY_JSON_OBJECT) {
            cy_string_format(out, ": %d\n", (int)cy_json_count(member));
            Table table = measure_table(member);
            add_row(out, &table, (cy_json){0}, indent + INDENT);
            CY_JSON_EACH(row, member) {
                add_row(out, &table, row, indent + INDENT);
            }
        } else {
            cy_string_add(out, ": ");
            add_value(out, member);
            cy_string_add(out, "\n");
        }
    }
}

static cy_result print(const cy_string* text, cy_error* error) {
    if (text->failed) {
        return out_of_memory(error);
    }
    fwrite(text->text, 1, text->length, stdout);
    return CY_OK;
}

static cy_result print_for_people(const cy_string* description, cy_error* error) {
    cy_json_document document = {.file = "the description"};
    cy_result result = cy_json_parse(&document, description->text, description->length, error);
    if (result) {
        return result;
    }
    cy_string text = {0};
    add_members(&text, cy_json_root(&document), 0);
    result = print(&text, error);
    cy_string_free(&text);
    cy_json_free(&document);
    return result;
}

static cy_result describe(const Content* content, const Kind* kind, cy_error* error) {
    cy_json_writer json = {.broken_depth = 2};
    cy_write_object(&json, NULL);
    cy_write_string(&json, "file", content->path);
    cy_write_string(&json, "kind", kind->name);
    cy_result result = kind->inspect(content, &json, error);
    if (!result) {
        cy_write_end(&json);
        cy_string_add(&json.out, "\n");
        bool plain = content->request->options[OPTION_JSON] || json.out.failed;
        result = plain ? print(&json.out, error) : print_for_people(&json.out, error);
    }
    cy_string_free(&json.out);
    return result;
}

cy_result run_inspect(const Request* request, cy_error* error) {
    Content content;
    const Kind* kind = NULL;
    cy_result result = open_content(request, &content, &kind, error);
    result = result ? result : describe(&content, kind, error);
    cy_free(NULL, content.bytes.data);
    return result;
}
