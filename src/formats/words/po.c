#include "formats/words/po.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"

enum {
    MOST_FORMS = 8
};

typedef struct reading {
    const char *file, *text, *at;
    cy_phrases* phrases;
    cy_string entry; // its texts, each with its zero
    cy_error error;
} reading;

typedef struct flags {
    bool is_fuzzy, is_plain;
} flags;

static void CY_PRINTF_(3, 4) refuse(reading* from, const char* at, const char* format, ...) {
    int line, column;
    va_list arguments;
    va_start(arguments, format);
    if (!from->error.code) {
        cy_text_position(from->text, (size_t)(at - from->text), &line, &column);
        cy_fail_with(&from->error, CY_WORDS_INVALID, from->file, line, column, format, arguments);
    }
    va_end(arguments);
}

static void skip_space(reading* from) {
    from->at += strspn(from->at, " \t\n");
}

static flags read_comments(reading* from) {
    flags found = {0};
    for (skip_space(from); *from->at == '#'; skip_space(from)) {
        const char* end = from->at + strcspn(from->at, "\n");
        // Flags before an obsolete entry are that one's.
        found = from->at[1] == '~' ? (flags){0} : found;
        for (const char* flag = from->at + 1; from->at[1] == ',' && flag < end;
             flag += strcspn(flag, ",\n")) {
            flag += strspn(flag, ", ");
            found.is_fuzzy |= strncmp(flag, "fuzzy", strlen("fuzzy")) == 0;
            found.is_plain |= strncmp(flag, "no-c-format", strlen("no-c-format")) == 0;
        }
        from->at = end;
    }
    return found;
}

static char read_escape(reading* from) {
    static const char letters[] = "ntr\"\\abfv'?", meanings[] = "\n\t\r\"\\\a\b\f\v'?";
    const char* letter = from->at[1] ? strchr(letters, from->at[1]) : NULL;
    if (!letter) {
        refuse(from, from->at, "this is no escape; write a backslash as \\\\");
        return ' ';
    }
    from->at++;
    return meanings[letter - letters];
}

// Adds the strings after a keyword to the entry, and then `end`. False if the keyword is not next.
static bool read_field(reading* from, const char* keyword, char end) {
    size_t length = strlen(keyword);
    if (from->error.code || strncmp(from->at, keyword, length) != 0 || strchr("_[", from->at[length])) {
        return false;
    }
    from->at += length;
    skip_space(from);
    if (*from->at != '"') {
        refuse(from, from->at, "text in straight double quotes must follow %s", keyword);
    }
    while (*from->at == '"' && !from->error.code) {
        const char* start = from->at;
        for (from->at++; *from->at && !strchr("\"\n", *from->at); from->at++) {
            char byte = *from->at == '\\' ? read_escape(from) : *from->at;
            cy_string_append(&from->entry, &byte, 1);
        }
        if (*from->at != '"') {
            refuse(from, start, "this text has no closing quote");
            break;
        }
        from->at++;
        skip_space(from);
    }
    cy_string_append(&from->entry, &end, 1);
    return true;
}

static void read_header(reading* from, const char* start, const char* header) {
    const char* rule = strstr(header, "Plural-Forms:");
    rule = rule ? strstr(rule, "plural=") : NULL;
    // A template has a word in its place.
    if (!rule || strstr(rule, "EXPRESSION")) {
        return;
    }
    rule += strlen("plural=");
    if (cy_plural_form(rule, 1) < 0) {
        refuse(from, start, "the header's Plural-Forms must have a formula of n, such as plural=(n > 1);");
    }
    cy_free(from->phrases->allocator, from->phrases->plural_rule);
    from->phrases->plural_rule = cy_copy_text(from->phrases->allocator, rule);
    from->entry.failed |= !from->phrases->plural_rule;
}

static void add_as_format(cy_string* entry, size_t start) {
    for (size_t at = start, end = entry->length; at < end && !entry->failed; at++) {
        char byte = entry->text[at];
        cy_string_append(entry, (char[]){byte, byte}, byte == '%' ? 2 : 1);
    }
}

// The entry has its source, a plural's second source, and then its forms.
static void add_phrase(reading* from, const char* start, cy_phrase head) {
    cy_string* entry = &from->entry;
    size_t first = strlen(entry->text) + 1, second = head.is_plural ? strlen(entry->text + first) + 1 : 0;
    const char *model = entry->text + (head.is_plural ? first : 0), *form = entry->text + first + second;
    for (int i = 0; i < head.form_count; i++, form += strlen(form) + 1) {
        if (!*form) {
            return;
        }
        if (head.is_format && !cy_format_fits(model, form)) {
            refuse(from, start,
                   "\"%s\" must have the same %%d, %%s and so on as \"%s\", and write a plain %% as %%%%",
                   form, model);
        }
    }
    uint64_t key = cy_phrase_key(entry->text);
    if (cy_table_find(&from->phrases->by_source, key)) {
        refuse(from, start, "\"%s\" is translated twice", entry->text);
    }
    if (!head.is_format) {
        add_as_format(entry, first);
    }
    cy_phrase* phrase =
        from->error.code || entry->failed ? NULL : cy_alloc(entry->allocator, sizeof head + entry->length);
    if (!phrase || !cy_table_put(entry->allocator, &from->phrases->by_source, key, phrase)) {
        cy_free(entry->allocator, phrase);
        entry->failed = true;
        return;
    }
    *phrase = head;
    memcpy(phrase->texts, entry->text, first);
    memcpy(phrase->texts + first, entry->text + first + second, entry->length - first - second);
    memcpy(phrase->texts + entry->length - second, entry->text + first, second);
}

static int read_forms(reading* from, bool is_plural) {
    char keyword[] = "msgstr[0]";
    int count = 0;
    for (; is_plural && count < MOST_FORMS && read_field(from, keyword, 0); count++) {
        keyword[strlen("msgstr[")]++;
    }
    count = is_plural ? count : read_field(from, "msgstr", 0);
    if (!count) {
        refuse(from, from->at, "%s must be here", is_plural ? keyword : "msgstr");
    }
    return count;
}

static void read_entry(reading* from, flags marks) {
    const char* start = from->at;
    cy_string_clear(&from->entry);
    read_field(from, "msgctxt", '\4');
    if (!read_field(from, "msgid", 0)) {
        refuse(from, from->at, "msgid must be here");
    }
    cy_phrase head = {.is_plural = read_field(from, "msgid_plural", 0)};
    head.form_count = read_forms(from, head.is_plural);
    if (from->error.code || from->entry.failed) {
        return;
    }
    const char* source = from->entry.text;
    head.is_format = head.is_plural || (!marks.is_plain && cy_is_format(source));
    if (!*source) {
        read_header(from, start, source + 1);
    } else if (!marks.is_fuzzy) {
        add_phrase(from, start, head);
    }
}

cy_result cy_po_read(const char* file, const void* bytes, size_t size, cy_phrases* phrases, cy_error* error) {
    if (size >= 4 &&
        (memcmp(bytes, "\xde\x12\x04\x95", 4) == 0 || memcmp(bytes, "\x95\x04\x12\xde", 4) == 0)) {
        return cy_fail_at(error, CY_UNSUPPORTED, file, 0, 0,
                          "this is a compiled .mo file; name the .po file that it was made from");
    }
    cy_bytes text = {0};
    cy_result result = cy_text_decode(phrases->allocator, file, bytes, size, &text, error);
    if (result) {
        return result;
    }
    reading from = {file, (char*)text.data, (char*)text.data, phrases, {phrases->allocator}};
    for (flags marks = read_comments(&from); *from.at && !from.error.code && !from.entry.failed;
         marks = read_comments(&from)) {
        read_entry(&from, marks);
    }
    if (from.entry.failed && !from.error.code) {
        cy_fail_at(&from.error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory for the translations");
    }
    cy_string_free(&from.entry);
    cy_free(phrases->allocator, text.data);
    return from.error.code ? cy_fail(error, from.error.code, "%s", from.error.message) : CY_OK;
}
