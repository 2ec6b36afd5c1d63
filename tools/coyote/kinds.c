// Telling what a file is by its content, whatever its name.
#include "formats/sniff.h"
#include "os/file.h"
#include "tool.h"

// The first that recognizes a file gets it.
static const Kind* const kinds[] = {
    &image_kind, &atlas_kind, &map_kind, &replay_kind, &world_kind,
};

static const Kind* recognize(const Content* content, const Outline* outline) {
    for (size_t i = 0; i < CY_COUNT(kinds); i++) {
        if (kinds[i]->recognize(content, outline)) {
            return kinds[i];
        }
    }
    return NULL;
}

static cy_result tell_kind(const Content* content, const Kind** kind, cy_error* error) {
    cy_json_document json = {.file = content->path};
    cy_xml_document xml = {.file = content->path};
    Outline outline = {.json.document = &json, .xml.document = &xml};
    cy_result result = CY_OK;
    const cy_bytes* bytes = &content->bytes;
    uint8_t mark = cy_first_mark(bytes->data, bytes->size);
    // A comment at the start is left to the JSON reader, which names it.
    if (mark == '{' || mark == '/') {
        result = cy_json_parse(&json, bytes->data, bytes->size, error);
        outline.json = result ? outline.json : cy_json_root(&json);
    } else if (mark == '<') {
        result = cy_xml_parse(&xml, bytes->data, bytes->size, error);
        outline.xml = result ? outline.xml : cy_xml_root(&xml);
    }
    *kind = result ? NULL : recognize(content, &outline);
    cy_json_free(&json);
    cy_xml_free(&xml);
    if (result || *kind) {
        return result;
    }
    if (!mark) {
        return cy_fail_at(error, CY_UNSUPPORTED, content->path, 0, 0, "the file is empty");
    }
    return cy_fail_at(error, CY_UNSUPPORTED, content->path, 0, 0,
                      "this is not a PNG, a JPEG, a world, an atlas, a map or a replay%s",
                      mark == '{' || mark == '<' ? "" : "; the last three start with { or <");
}

cy_result open_content(const Request* request, Content* content, const Kind** kind, cy_error* error) {
    *content = (Content){request, request->path};
    cy_result result = cy_file_read(NULL, request->path, &content->bytes, error);
    return result ? result : tell_kind(content, kind, error);
}
