#include "formats/foreign.h"

#include <string.h>

#include "base/array.h"
#include "formats/sniff.h"

enum {
    SEARCHED_BYTES = 512,
    IN_XML = -1, // the mark is anywhere near the start of an XML file
    IN_TEXT = -2,
};

#define AS_PNG "; save it as a PNG"
#define AT(offset, mark) offset, sizeof(mark) - 1, mark

static const struct {
    int offset;
    size_t length;
    const char *mark, *kind;
} kinds[] = {
    {AT(0, "version https://git-lfs"), "a Git LFS pointer; run \"git lfs pull\" to get the file itself"},
    {AT(8, "WEBP"), "a WebP image" AS_PNG},
    {AT(4, "ftypavif"), "an AVIF image" AS_PNG},
    {AT(4, "ftyphei"), "a HEIF image" AS_PNG},
    {AT(0, "II*\0"), "a TIFF image" AS_PNG},
    {AT(0, "MM\0*"), "a TIFF image" AS_PNG},
    {AT(0, "qoif"), "a QOI image" AS_PNG},
    {AT(0, "DDS "), "a DDS texture" AS_PNG},
    {AT(0, "\xabKTX"), "a KTX texture" AS_PNG},
    {AT(0, "\0\0\1\0"), "a Windows icon" AS_PNG},
    {AT(0, "8BPS"), "a Photoshop document" AS_PNG},
    {AT(0, "gimp xcf"), "a GIMP document" AS_PNG},
    {AT(0, "PDN3"), "a Paint.NET document" AS_PNG},
    {AT(4, "\x11\xaf"), "an FLI animation; open it in Aseprite and save it as .aseprite"},
    {AT(4, "\x12\xaf"), "an FLC animation; open it in Aseprite and save it as .aseprite"},
    {AT(38, "application/x-krita"), "a Krita document" AS_PNG},
    {AT(0, "PK\3\4"), "a zip archive; unpack it or, if an editor saved it, export from there"},
    {AT(IN_XML, "<svg"), "an SVG drawing" AS_PNG},
    {AT(IN_XML, "<plist"), "a Cocos2d property list; export the atlas as JSON"},
    {AT(IN_XML, "<html"), "a web page, as a failed download leaves; fetch the file again"},
    {AT(IN_TEXT, "[gd_"), "a Godot scene or resource"},
    {AT(IN_TEXT, "luaversion = "), "a map that Tiled exported as Lua; use its .tmx file"},
    {AT(IN_TEXT, "\"ogmoVersion\""), "a file from Ogmo Editor; Coyote reads maps from Tiled and LDtk"},
    {AT(IN_TEXT, "\"spine\":"), "a Spine skeleton; export its animations as frames"},
};

const char* cy_foreign_kind(const void* bytes, size_t size) {
    char start[SEARCHED_BYTES + 1] = "";
    size = size < SEARCHED_BYTES ? size : SEARCHED_BYTES;
    if (size) {
        memcpy(start, bytes, size);
    }
    bool is_xml = cy_first_mark(bytes, size) == '<';
    for (size_t i = 0; i < CY_COUNT(kinds); i++) {
        int offset = kinds[i].offset;
        if (offset >= 0 ? (size_t)offset + kinds[i].length <= size &&
                              memcmp(start + offset, kinds[i].mark, kinds[i].length) == 0
                        : is_xml == (offset == IN_XML) && strstr(start, kinds[i].mark)) {
            return kinds[i].kind;
        }
    }
    return NULL;
}

cy_result cy_refuse_foreign(const char* file, const void* bytes, size_t size, cy_error* error) {
    const char* kind = cy_foreign_kind(bytes, size);
    return kind ? cy_fail_at(error, CY_UNSUPPORTED, file, 0, 0, "this is %s", kind) : CY_OK;
}
