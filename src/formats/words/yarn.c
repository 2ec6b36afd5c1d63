// Yarn Spinner's scripts, with whole numbers and no functions, made into lists of orders.
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/table.h"
#include "base/text.h"
#include "sim/access.h"
#include "sim/sprites/sheet.h"
#include "sim/story/script.h"

enum {
    TAB_WIDTH = 8
};

// The catalog owns the script, which is cut up in place.
typedef struct reading {
    cy_catalog* catalog;
    const cy_allocator* allocator;
    const char* file;
    char* rest;
    char* line; // without its indent or comment; NULL at the end
    int number, indent, depth;
    CY_ARRAY(cy_order) orders;
    CY_ARRAY(const cy_script_node*) nodes;
    cy_error error;
} reading;

static void CY_PRINTF_(2, 3) refuse(reading* from, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!from->error.code) {
        cy_fail_with(&from->error, CY_WORDS_INVALID, from->file, from->number, from->indent + 1, format,
                     arguments);
    }
    va_end(arguments);
    from->line = from->rest = NULL;
}

static bool had_memory(reading* from, bool enough) {
    if (!enough && !from->error.code) {
        cy_fail_at(&from->error, CY_OUT_OF_MEMORY, from->file, 0, 0, "no memory for the script");
        from->line = from->rest = NULL;
    }
    return enough;
}

static char* trimmed(char* text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length && strchr(" \t", text[length - 1]);) {
        text[--length] = 0;
    }
    return text;
}

// Ends the text at the first mark that is not escaped or inside a tag of rich text, and gives what follows
// it, or NULL.
static char* cut_at(char* text, const char* mark) {
    for (bool is_tag = false; *text; text += 1 + (text[0] == '\\' && text[1])) {
        is_tag = *text == '[' ? strchr(text, ']') != NULL : is_tag && *text != ']';
        if (!is_tag && strncmp(text, mark, strlen(mark)) == 0) {
            *text = 0;
            return text + strlen(mark);
        }
    }
    return NULL;
}

static void advance(reading* from) {
    for (from->line = NULL; from->rest && !from->line;) {
        char* line = from->rest;
        size_t length = strcspn(line, "\n");
        from->rest = line[length] ? line + length + 1 : NULL;
        line[length] = 0;
        from->number++;
        for (from->indent = 0; (*line == ' ' || *line == '\t') && length <= CY_MAX_LINE_BYTES; line++) {
            from->indent += *line == ' ' ? 1 : TAB_WIDTH;
        }
        if (length > CY_MAX_LINE_BYTES) {
            refuse(from, "this line is past the limit of %d bytes", CY_MAX_LINE_BYTES);
            return;
        }
        cut_at(line, "//");
        from->line = *trimmed(line) ? line : NULL;
    }
}

static int add(reading* from, cy_order order) {
    order.line = from->number;
    order.name = order.name ? order.name : "";
    order.text = order.text ? order.text : "";
    return had_memory(from, cy_array_push(from->allocator, &from->orders, order))
               ? (int)from->orders.count - 1
               : 0;
}

// Points a chain of orders, linked by their targets and ended by -1, at the next one to be added.
static void land(reading* from, int chain) {
    while (chain >= 0 && !from->error.code) {
        int next = from->orders.items[chain].target;
        from->orders.items[chain].target = (int)from->orders.count;
        chain = next;
    }
}

static const char* check_formula(reading* from, const char* text, char end) {
    cy_formula formula = cy_fact_formula(NULL, text);
    cy_formula_value(&formula);
    if (formula.fault || *formula.text != end) {
        refuse(from, "at \"%.20s\": %s", formula.text,
               formula.fault ? formula.fault
               : end         ? "a } must be here"
                             : "an operator such as == or && must be here");
    }
    return text;
}

// Takes out the escapes that only a script needs, and checks what is in braces.
static const char* plain_text(reading* from, char* text) {
    char* out = text = trimmed(text);
    for (const char* at = text; *at; *out++ = *at++) {
        if (*at == '{') {
            check_formula(from, at + 1, '}');
        } else if (*at == '\\' && at[1]) {
            *out = *at++;
            out += !strchr("#/<>:", *at);
        }
    }
    *out = 0;
    return text;
}

// What follows a word at the start of a text, or NULL.
static char* after_word(char* text, const char* word) {
    text += strspn(text, " \t");
    return cy_name_length(text) == strlen(word) && strncmp(text, word, strlen(word)) == 0
               ? text + strlen(word)
               : NULL;
}

static char* command_at(char* text, const char* word) {
    return text && strncmp(text, "<<", 2) == 0 ? after_word(text + 2, word) : NULL;
}

static char* up_to_end(reading* from, char* command) {
    const char* after = cut_at(command, ">>");
    if (!after || *after) {
        refuse(from, "a command must end with >>, and nothing may follow it on its line");
    }
    return trimmed(command);
}

static cy_order read_words(reading* from, char* line, cy_order_kind kind) {
    cy_order order = {kind, .target = -1};
    for (char *tags = cut_at(line, " #"), *next; tags; tags = next) {
        next = cut_at(tags, " #");
        order.portrait = strncmp(tags, "portrait:", strlen("portrait:")) == 0 ? trimmed(strchr(tags, ':') + 1)
                                                                              : order.portrait;
    }
    char* condition = cut_at(trimmed(line), "<<");
    if (condition && (kind != CY_ORDER_OFFER || !after_word(condition, "if"))) {
        refuse(from, "a command needs a line of its own, but for an <<if>> after a choice");
    } else if (condition) {
        order.formula = check_formula(from, up_to_end(from, after_word(condition, "if")), 0);
    }
    char* said = kind == CY_ORDER_SAY ? cut_at(line, ": ") : NULL;
    order.name = said ? plain_text(from, line) : "";
    order.text = plain_text(from, said ? said : line);
    order.portrait = order.portrait ? order.portrait : order.name;
    return order;
}

static void read_setting(reading* from, char* text, bool declares) {
    size_t length = cy_name_length(text);
    char* value = text + length + strspn(text + length, " \t");
    char change = (char)(value[0] && strchr("+-*/%", value[0]) && value[1] == '=' ? *value++ : 0);
    value = *value == '=' ? value + 1 : after_word(value, "to");
    if (*text != '$' || length < 2 || length > CY_FACT_BYTES || !value) {
        refuse(from, "write it as <<set $name to 1>>, with a name of at most %d bytes", CY_FACT_BYTES - 1);
        return;
    }
    text[length] = 0;
    value = trimmed(value);
    cy_order order = {CY_ORDER_SET, .name = text + 1, .text = value + (*value == '"')};
    if (declares) {
        if (!after_word(value, "0") && !after_word(value, "false") && strncmp(value, "\"\"", 2) != 0) {
            refuse(from, "every fact starts as 0, false or \"\"; use <<set>> for another value");
        }
        return;
    }
    if (*value == '"') {
        const char* after = cut_at(value + 1, "\"");
        if (change || !after || *after || strlen(order.text) >= CY_FACT_BYTES) {
            refuse(from, "a text must be in quotes, alone, and of at most %d bytes", CY_FACT_BYTES - 1);
        }
    } else {
        order.formula = check_formula(from, value, 0);
    }
    size_t size = strlen(text) + strlen(value) + sizeof "+()";
    char* joined = change ? cy_catalog_alloc(from->catalog, size) : NULL;
    if (change && had_memory(from, joined != NULL)) {
        snprintf(joined, size, "%s%c(%s)", text, change, value);
        order.formula = joined;
    }
    add(from, order);
}

static void read_command(reading* from, char* text) {
    char *set = after_word(text, "set"), *declared = after_word(text, "declare"),
         *jump = after_word(text, "jump");
    if (set || declared) {
        read_setting(from, trimmed(set ? set : declared), !set);
    } else if (jump || after_word(text, "stop")) {
        add(from, (cy_order){jump ? CY_ORDER_JUMP : CY_ORDER_STOP, .name = jump ? trimmed(jump) : NULL});
    } else if (after_word(text, "once") || after_word(text, "detour") || after_word(text, "return") ||
               after_word(text, "enum")) {
        refuse(from, "Coyote does not run Yarn Spinner 3's <<%.*s>>; use a fact and <<jump>>",
               (int)cy_name_length(text), text);
    } else {
        char* argument = cut_at(text, " ");
        cy_order cue = {CY_ORDER_CUE, .name = text, .text = argument ? plain_text(from, argument) : ""};
        if (!*text || strlen(text) >= CY_FACT_BYTES || strlen(cue.text) >= CY_FACT_BYTES) {
            refuse(from, "a command needs a name, and that and the rest of it can have %d bytes each",
                   CY_FACT_BYTES - 1);
        }
        add(from, cue);
    }
}

static void read_block(reading* from, int least_indent);

static void read_branches(reading* from, int least_indent) {
    int ends = -1, first_line = from->number;
    bool has_else = false;
    for (char* test = command_at(from->line, "if"); test && !has_else;) {
        has_else = command_at(from->line, "else") != NULL;
        test = up_to_end(from, test);
        if (has_else && *test) {
            refuse(from, "nothing may follow else; write <<elseif>> as one word");
        }
        int skip =
            has_else
                ? -1
                : add(from, (cy_order){CY_ORDER_GO, .formula = check_formula(from, test, 0), .target = -1});
        advance(from);
        read_block(from, least_indent);
        test = command_at(from->line, "elseif");
        test = test ? test : command_at(from->line, "else");
        ends = test ? add(from, (cy_order){CY_ORDER_GO, .target = ends}) : ends;
        land(from, skip);
    }
    if (!command_at(from->line, "endif")) {
        refuse(from, "the <<if>> on line %d needs its <<endif>> here", first_line);
    }
    land(from, ends);
    advance(from);
}

static bool is_choice(const reading* from) {
    return from->line && strncmp(from->line, "->", 2) == 0;
}

static void read_choices(reading* from) {
    int ends = -1, offer = -1;
    for (int indent = from->indent, count = 1; is_choice(from) && from->indent == indent; count++) {
        if (count > CY_MAX_CHOICES) {
            refuse(from, "there can be at most %d choices side by side", CY_MAX_CHOICES);
            return;
        }
        offer = add(from, read_words(from, from->line + 2, CY_ORDER_OFFER));
        advance(from);
        read_block(from, indent + 1);
        ends = add(from, (cy_order){CY_ORDER_GO, .target = ends});
        land(from, offer);
    }
    land(from, ends);
    if (!from->error.code) {
        from->orders.items[offer].is_last = true;
    }
}

static bool ends_block(const reading* from, int least_indent) {
    return !from->line || from->indent < least_indent || strcmp(from->line, "===") == 0 ||
           command_at(from->line, "else") || command_at(from->line, "elseif") ||
           command_at(from->line, "endif");
}

static void read_block(reading* from, int least_indent) {
    if (++from->depth > CY_MAX_NESTING) {
        refuse(from, "this is nested more than %d deep", CY_MAX_NESTING);
    }
    while (from->line && !ends_block(from, least_indent)) {
        if (is_choice(from)) {
            read_choices(from);
        } else if (command_at(from->line, "if")) {
            read_branches(from, least_indent);
        } else if (strncmp(from->line, "<<", 2) == 0) {
            read_command(from, up_to_end(from, from->line + 2));
            advance(from);
        } else if (strcmp(from->line, "---") == 0 || strncmp(from->line, "=>", 2) == 0) {
            refuse(from, "%s",
                   from->line[0] == '-' ? "the node before this one needs its ==="
                                        : "Coyote does not run Yarn Spinner 3's => groups");
        } else {
            add(from, read_words(from, from->line, CY_ORDER_SAY));
            advance(from);
        }
    }
    from->depth--;
}

// Equal texts are told apart by how many came before.
static void give_ids(reading* from, cy_order* orders) {
    cy_table latest = {0};
    for (size_t i = 0; i < from->orders.count && !from->error.code; i++) {
        cy_id id = cy_id_of(orders[i].text) + orders[i].kind;
        const cy_order* twin = cy_table_find(&latest, id);
        orders[i].id = twin ? (cy_id)cy_hash_add(CY_HASH_START, twin->id) : id;
        had_memory(from, cy_table_put(from->allocator, &latest, id, &orders[i]));
    }
    cy_table_free(from->allocator, &latest);
}

static void keep_node(reading* from, const char* title) {
    add(from, (cy_order){CY_ORDER_STOP});
    cy_script_node* node = cy_catalog_alloc(from->catalog, sizeof *node);
    cy_order* orders = cy_catalog_alloc(from->catalog, from->orders.count * sizeof *orders);
    if (from->error.code || !had_memory(from, node && orders) || !node || !orders) {
        return;
    }
    give_ids(from, memcpy(orders, from->orders.items, from->orders.count * sizeof *orders));
    *node = (cy_script_node){title, from->file, orders, (int)from->orders.count};
    had_memory(from, !cy_catalog_put(from->catalog, CY_NODE_KIND, title, node) &&
                         cy_array_push(from->allocator, &from->nodes, node));
}

static void read_node(reading* from) {
    const char* title = "";
    for (; from->line && strcmp(from->line, "---") != 0; advance(from)) {
        char* value = cut_at(from->line, ":");
        if (!value && *from->line != '#') {
            refuse(from, "a node starts with \"title: NAME\", and then a line of ---");
        } else if (value && strcmp(trimmed(from->line), "title") == 0) {
            title = trimmed(value);
        }
    }
    if (!*title || !from->line) {
        refuse(from, "a node starts with \"title: NAME\", and then a line of ---");
    } else if (cy_catalog_find(from->catalog, CY_NODE_KIND, cy_id_of(title))) {
        refuse(from, "two nodes have the title \"%s\"", title);
    }
    from->orders.count = 0;
    advance(from);
    read_block(from, 0);
    if (!from->line || strcmp(from->line, "===") != 0) {
        refuse(from, "%s", from->line ? "this has no <<if>> before it" : "the last node needs its ===");
    }
    keep_node(from, title);
    advance(from);
}

static void check_jumps(reading* from, const cy_script_node* node) {
    for (const cy_order* order = node->orders; order < node->orders + node->order_count; order++) {
        if (order->kind == CY_ORDER_JUMP &&
            !cy_catalog_find(from->catalog, CY_NODE_KIND, cy_id_of(order->name))) {
            from->file = node->file;
            from->number = order->line;
            refuse(from, "no node has the title \"%s\"", order->name);
        }
    }
}

cy_result cy_load_dialogue(cy_catalog* catalog, const char* paths) {
    reading from = {catalog, cy_catalog_allocator(catalog)};
    paths = paths ? paths : "";
    for (cy_list_piece item; !from.error.code && cy_list_next(&paths, &item);) {
        char* path = cy_catalog_alloc(catalog, item.length + 1);
        from.file = path ? memcpy(path, item.text, item.length) : NULL;
        from.rest = path ? (char*)cy_catalog_read(catalog, path) : NULL;
        from.number = 0;
        // The catalog has the cause already.
        from.error.code = from.rest ? CY_OK : CY_FILE_UNREADABLE;
        for (advance(&from); from.line;) {
            read_node(&from);
        }
    }
    from.indent = 0;
    for (size_t i = 0; i < from.nodes.count; i++) {
        check_jumps(&from, from.nodes.items[i]);
    }
    cy_array_free(from.allocator, &from.orders);
    cy_array_free(from.allocator, &from.nodes);
    return from.error.code ? cy_catalog_fail(catalog, &from.error) : CY_OK;
}
