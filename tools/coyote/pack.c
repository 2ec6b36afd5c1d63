// Packs a folder's PNGs into one image and a Starling XML file. The same folder gives the same bytes.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "frames.h"
#include "os/file.h"
#include "pack_layout.h"

enum {
    DEFAULT_PADDING = 2,
    LARGEST_PADDING = 256,
    DEEPEST_FOLDER = 32, // which ends a loop of links
};

typedef struct Piece {
    char* path;
    cy_sheet_frame frame;
    uint8_t* pixels; // of the trimmed part; NULL if an earlier piece has the same
    uint64_t hash;
    size_t original; // the first piece with these pixels
} Piece;

typedef struct Packing {
    const Request* request;
    int padding;
    cy_string image_path, atlas_path;
    CY_ARRAY(Piece) pieces;
    int64_t area;
    cy_bitmap sheet;
} Packing;

static cy_result read_options(Packing* packing, cy_error* error) {
    const char* text = packing->request->options[OPTION_PADDING];
    int64_t padding = DEFAULT_PADDING;
    if (text && !(cy_parse_int(text, strlen(text), &padding) && padding >= 0 && padding <= LARGEST_PADDING)) {
        return cy_fail(error, CY_USAGE, "--padding takes a whole number from 0 to %d", LARGEST_PADDING);
    }
    packing->padding = (int)padding;
    const char* output = packing->request->options[OPTION_OUTPUT];
    if (!cy_path_name(output)[0]) {
        return cy_fail(error, CY_USAGE, "-o needs the name for the two files, not only their folder");
    }
    bool has_ending = cy_path_has_extension(output, ".png") || cy_path_has_extension(output, ".xml");
    int length = has_ending ? (int)(cy_path_extension(output) - output) : (int)strlen(output);
    cy_string_format(&packing->image_path, "%.*s.png", length, output);
    cy_string_format(&packing->atlas_path, "%.*s.xml", length, output);
    return packing->image_path.failed || packing->atlas_path.failed ? out_of_memory(error) : CY_OK;
}

static cy_result add_piece(Packing* packing, const char* path, cy_error* error) {
    if (is_same_path(path, packing->image_path.text)) {
        bool packed_before = cy_file_inspect(packing->atlas_path.text).kind;
        return packed_before ? CY_OK
                             : cy_fail(error, CY_USAGE, "-o would overwrite %s, an image to pack", path);
    }
    const char* name = path + strlen(packing->request->path) + 1;
    for (const char *at = name, *end = name + strlen(name); at < end;) {
        uint32_t character = cy_utf8_next(&at, end);
        if (character < ' ' || character == CY_REPLACEMENT_CHARACTER) {
            return cy_fail_at(error, CY_ATLAS_INVALID, path, 0, 0, "a frame's name must be printable UTF-8");
        }
    }
    char* copy = cy_copy_text(NULL, path);
    if (!copy || !cy_array_push(NULL, &packing->pieces, (Piece){copy, {.name = copy + (name - path)}})) {
        cy_free(NULL, copy);
        return out_of_memory(error);
    }
    return CY_OK;
}

// Hidden files are left out, among them the "._name.png" that macOS leaves in archives.
static cy_result find_pieces(Packing* packing, const char* folder, int depth, cy_error* error) {
    if (depth > DEEPEST_FOLDER) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, folder, 0, 0, "folders go more than %d deep",
                          DEEPEST_FOLDER);
    }
    cy_names names = {0};
    cy_string path = {0};
    cy_result result = cy_folder_list(NULL, folder, &names, error);
    for (size_t i = 0; !result && i < names.count; i++) {
        if (names.items[i][0] == '.') {
            continue;
        }
        cy_string_clear(&path);
        cy_string_format(&path, "%s/%s", folder, names.items[i]);
        if (path.failed) {
            result = out_of_memory(error);
        } else if (cy_file_inspect(path.text).kind == CY_FILE_FOLDER) {
            result = find_pieces(packing, path.text, depth + 1, error);
        } else if (cy_path_has_extension(path.text, ".png")) {
            result = add_piece(packing, path.text, error);
        }
    }
    cy_string_free(&path);
    cy_names_free(NULL, &names);
    return result;
}

static int compare_pieces(const void* left, const void* right) {
    return cy_compare_names(((const Piece*)left)->frame.name, ((const Piece*)right)->frame.name);
}

// An image with nothing to see keeps one pixel.
static void trim(const cy_bitmap* image, cy_sheet_frame* frame) {
    int left = image->width;
    int right = -1;
    int top = -1;
    int bottom = -1;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (cy_bitmap_at(image, x, y)[3]) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = top < 0 ? y : top;
                bottom = y;
            }
        }
    }
    frame->trim_x = top < 0 ? 0 : left;
    frame->trim_y = top < 0 ? 0 : top;
    frame->width = top < 0 ? 1 : right - left + 1;
    frame->height = bottom - top + 1;
}

static size_t find_original(const Packing* packing, const Piece* piece, size_t size) {
    const Piece* other = packing->pieces.items;
    while (other != piece &&
           !(other->pixels && other->hash == piece->hash && other->frame.width == piece->frame.width &&
             other->frame.height == piece->frame.height && memcmp(other->pixels, piece->pixels, size) == 0)) {
        other++;
    }
    return (size_t)(other - packing->pieces.items);
}

// Keeps the trimmed part, unless an earlier piece has the same pixels.
static cy_result keep_pixels(Packing* packing, Piece* piece, const cy_bitmap* image, cy_error* error) {
    const cy_sheet_frame* frame = &piece->frame;
    size_t row = (size_t)frame->width * 4;
    size_t size = row * (size_t)frame->height;
    piece->pixels = cy_alloc(NULL, size);
    if (!piece->pixels) {
        return out_of_memory(error);
    }
    for (int v = 0; v < frame->height; v++) {
        memcpy(piece->pixels + row * (size_t)v, cy_bitmap_at(image, frame->trim_x, frame->trim_y + v), row);
    }
    piece->hash = cy_hash_bytes(CY_HASH_START, piece->pixels, size);
    piece->original = find_original(packing, piece, size);
    if (&packing->pieces.items[piece->original] != piece) {
        cy_free(NULL, piece->pixels);
        piece->pixels = NULL;
        return CY_OK;
    }
    packing->area += (int64_t)frame->width * frame->height;
    if (packing->area > (int64_t)CY_MAX_IMAGE_SIDE * CY_MAX_IMAGE_SIDE) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, piece->path, 0, 0,
                          "with this one, the images cover more than %d pixels a side", CY_MAX_IMAGE_SIDE);
    }
    return CY_OK;
}

static cy_result read_piece(Packing* packing, Piece* piece, cy_error* error) {
    cy_bitmap image;
    cy_result result = load_image(packing->request, &(cy_sheet_page){.path = piece->path}, &image, error);
    if (result) {
        return result;
    }
    cy_sheet_frame* frame = &piece->frame;
    frame->width = frame->full_width = image.width;
    frame->height = frame->full_height = image.height;
    if (!packing->request->options[OPTION_NO_TRIM]) {
        trim(&image, frame);
    }
    frame->turned = packing->request->options[OPTION_ROTATE] && frame->height > frame->width;
    result = keep_pixels(packing, piece, &image, error);
    cy_free(NULL, image.pixels);
    return result;
}

static cy_result read_pieces(Packing* packing, cy_error* error) {
    if (!packing->pieces.count) {
        return cy_fail_at(error, CY_FILE_MISSING, packing->request->path, 0, 0,
                          "the folder has no PNG files");
    }
    qsort(packing->pieces.items, packing->pieces.count, sizeof(Piece), compare_pieces);
    cy_result result = CY_OK;
    for (size_t i = 0; !result && i < packing->pieces.count; i++) {
        result = read_piece(packing, &packing->pieces.items[i], error);
    }
    return result;
}

static Box box_of(const cy_sheet_frame* frame, size_t owner) {
    return (Box){frame->turned ? frame->height : frame->width, frame->turned ? frame->width : frame->height,
                 frame->x, frame->y, owner};
}

static void paste(const cy_bitmap* sheet, Piece* piece, const Box* box) {
    piece->frame.x = box->x;
    piece->frame.y = box->y;
    const uint8_t* pixel = piece->pixels;
    for (int v = 0; v < piece->frame.height; v++) {
        for (int u = 0; u < piece->frame.width; u++, pixel += 4) {
            memcpy(frame_pixel(sheet, &piece->frame, u, v), pixel, 4);
        }
    }
}

static cy_result compose(Packing* packing, cy_error* error) {
    Box* boxes = cy_alloc(NULL, packing->pieces.count * sizeof *boxes);
    if (!boxes) {
        return out_of_memory(error);
    }
    size_t count = 0;
    for (size_t i = 0; i < packing->pieces.count; i++) {
        if (packing->pieces.items[i].pixels) {
            boxes[count++] = box_of(&packing->pieces.items[i].frame, i);
        }
    }
    Box whole;
    cy_result result = lay_out(boxes, count, packing->padding, &whole, error);
    result =
        result ? result : cy_bitmap_create(NULL, NULL, whole.width, whole.height, &packing->sheet, error);
    for (size_t i = 0; !result && i < count; i++) {
        paste(&packing->sheet, &packing->pieces.items[boxes[i].owner], &boxes[i]);
    }
    cy_free(NULL, boxes);
    return result;
}

static void add_escaped(cy_string* xml, const char* text) {
    for (; *text; text++) {
        const char* entity = *text == '&' ? "&amp;" : *text == '<' ? "&lt;" : *text == '"' ? "&quot;" : NULL;
        cy_string_append(xml, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

static void describe(const Packing* packing, cy_string* xml) {
    cy_string_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas imagePath=\"");
    add_escaped(xml, cy_path_name(packing->image_path.text));
    cy_string_format(xml, "\" width=\"%d\" height=\"%d\">\n", packing->sheet.width, packing->sheet.height);
    for (size_t i = 0; i < packing->pieces.count; i++) {
        const cy_sheet_frame* frame = &packing->pieces.items[i].frame;
        Box box = box_of(&packing->pieces.items[packing->pieces.items[i].original].frame, i);
        cy_string_add(xml, "    <SubTexture name=\"");
        add_escaped(xml, frame->name);
        cy_string_format(xml, "\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", box.x, box.y, box.width,
                         box.height);
        if (frame->width != frame->full_width || frame->height != frame->full_height) {
            cy_string_format(xml, " frameX=\"%d\" frameY=\"%d\" frameWidth=\"%d\" frameHeight=\"%d\"",
                             -frame->trim_x, -frame->trim_y, frame->full_width, frame->full_height);
        }
        cy_string_add(xml, frame->turned ? " rotated=\"true\"/>\n" : "/>\n");
    }
    cy_string_add(xml, "</TextureAtlas>\n");
}

// The description's file is opened first, so that one which cannot be written leaves the old image beside it.
static cy_result save(const Packing* packing, cy_error* error) {
    cy_string xml = {0};
    cy_bytes png = {0};
    cy_draft* draft = NULL;
    describe(packing, &xml);
    cy_result result = xml.failed ? out_of_memory(error) : cy_png_encode(NULL, &packing->sheet, &png, error);
    result = result ? result : cy_draft_open(NULL, packing->atlas_path.text, &draft, error);
    result = result ? result : cy_file_write(NULL, packing->image_path.text, png.data, png.size, error);
    if (result) {
        cy_draft_abandon(draft);
    } else {
        cy_draft_add(draft, xml.text, xml.length);
        result = cy_draft_commit(draft, error);
    }
    cy_free(NULL, png.data);
    cy_string_free(&xml);
    return result;
}

cy_result run_pack(const Request* request, cy_error* error) {
    Packing packing = {request};
    cy_result result = read_options(&packing, error);
    result = result ? result : find_pieces(&packing, request->path, 0, error);
    result = result ? result : read_pieces(&packing, error);
    result = result ? result : compose(&packing, error);
    result = result ? result : save(&packing, error);
    for (size_t i = 0; i < packing.pieces.count; i++) {
        cy_free(NULL, packing.pieces.items[i].path);
        cy_free(NULL, packing.pieces.items[i].pixels);
    }
    cy_array_free(NULL, &packing.pieces);
    cy_free(NULL, packing.sheet.pixels);
    cy_string_free(&packing.image_path);
    cy_string_free(&packing.atlas_path);
    return result;
}
