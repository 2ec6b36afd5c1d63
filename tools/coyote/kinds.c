// Telling what a file is by its content, whatever its name.
#include "base/text.h"
#include "formats/foreign.h"
#include "formats/sniff.h"
#include "os/file.h"
#include "tool.h"

// The first that recognizes a file gets it.
static const Kind* const kinds[] = {
    &font_kind, &atlas_kind, &image_kind, &map_kind, &levels_kind, &replay_kind, &world_kind,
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
    if (cy_refuse_foreign(content->path, bytes->data, bytes->size, error)) {
        return CY_UNSUPPORTED;
    }
    // An Aseprite file starts with its length, which may look like anything.
    uint8_t mark =
        cy_image_format_of(bytes->data, bytes->size) ? '?' : cy_first_mark(bytes->data, bytes->size);
    cy_bytes text = {0};
    // A comment at the start is left to the JSON reader, which names it.
    if (mark == '{' || mark == '/') {
        result = cy_json_parse(&json, bytes->data, bytes->size, error);
        outline.json = result ? outline.json : cy_json_root(&json);
    } else if (mark == '<') {
        result = cy_xml_parse(&xml, bytes->data, bytes->size, error);
        outline.xml = result ? outline.xml : cy_xml_root(&xml);
    } else if (!cy_text_decode(NULL, content->path, bytes->data, bytes->size, &text, NULL)) {
        outline.text = (const char*)text.data;
    }
    *kind = result ? NULL : recognize(content, &outline);
    cy_free(NULL, text.data);
    cy_json_free(&json);
    cy_xml_free(&xml);
    if (result || *kind) {
        return result;
    }
    if (!mark) {
        return cy_fail_at(error, CY_UNSUPPORTED, content->path, 0, 0, "the file is empty");
    }
    return cy_fail_at(error, CY_UNSUPPORTED, content->path, 0, 0,
                      "this is not an image, an atlas, a font, a map, a replay or a world");
}

cy_result open_content(const Request* request, Content* content, const Kind** kind, cy_error* error) {
    *content = (Content){request, request->path};
    cy_result result = cy_file_read(NULL, request->path, &content->bytes, error);
    return result ? result : tell_kind(content, kind, error);
}
