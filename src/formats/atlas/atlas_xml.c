// Starling's <SubTexture> elements, which Kenney's packs use too, and TexturePacker's generic <sprite>.
// Both give a turned frame's size as it lies in the image.
#include <string.h>

#include "formats/atlas/atlas.h"

// Far past any image, so that cy_atlas_add_frame gives the reason, and safe to add up.
enum {
    FARTHEST = 1 << 28
};

static int length_of(cy_xml element, const char* attribute) {
    return (int)cy_xml_int(element, attribute, -FARTHEST, FARTHEST);
}

static int length_or_zero(cy_xml element, const char* attribute) {
    return (int)cy_xml_int_or(element, attribute, -FARTHEST, FARTHEST, 0);
}

static cy_sheet_frame read_rectangle(cy_xml element, bool turned, const char* across, const char* down) {
    cy_sheet_frame frame = {.turned = turned};
    frame.x = length_of(element, "x");
    frame.y = length_of(element, "y");
    frame.width = length_of(element, turned ? down : across);
    frame.height = length_of(element, turned ? across : down);
    return frame;
}

static size_t length_without_number(const char* name) {
    size_t length = strlen(name);
    while (length && name[length - 1] >= '0' && name[length - 1] <= '9') {
        length--;
    }
    return length;
}

// Adobe Animate writes a pivot only on the first of "run0000", "run0001" and so on.
static cy_vec2 inherited_anchor(const cy_atlas* atlas, const cy_sheet_frame* frame) {
    if (!atlas->frames.count) {
        return cy_vec(0, 0);
    }
    const cy_sheet_frame* before = &atlas->frames.items[atlas->frames.count - 1];
    size_t length = length_without_number(frame->name);
    bool follows =
        length == length_without_number(before->name) && memcmp(frame->name, before->name, length) == 0;
    return follows ? before->anchor : cy_vec(0, 0);
}

static cy_sheet_frame read_subtexture(const cy_atlas* atlas, cy_xml element) {
    cy_sheet_frame frame =
        read_rectangle(element, cy_xml_bool_or(element, "rotated", false), "width", "height");
    frame.name = cy_xml_string(element, "name");
    frame.trim_x = -length_or_zero(element, "frameX");
    frame.trim_y = -length_or_zero(element, "frameY");
    frame.full_width = length_or_zero(element, "frameWidth");
    frame.full_height = length_or_zero(element, "frameHeight");
    double width = frame.full_width ? frame.full_width : frame.width;
    double height = frame.full_height ? frame.full_height : frame.height;
    bool has_pivot = cy_xml_string_or(element, "pivotX", NULL) || cy_xml_string_or(element, "pivotY", NULL);
    if (has_pivot && width > 0 && height > 0) {
        double x = cy_xml_number_or(element, "pivotX", 0);
        frame.anchor = cy_atlas_anchor(x / width, cy_xml_number_or(element, "pivotY", 0) / height);
    } else {
        frame.anchor = inherited_anchor(atlas, &frame);
    }
    return frame;
}

static cy_sheet_frame read_sprite(cy_xml element) {
    const char* turned = cy_xml_string_or(element, "r", "n");
    if (strcmp(turned, "y") != 0 && strcmp(turned, "n") != 0) {
        cy_xml_fail(element, "r", "\"r\" must be \"y\" or \"n\", not \"%s\"", turned);
    }
    cy_sheet_frame frame = read_rectangle(element, turned[0] == 'y', "w", "h");
    frame.name = cy_xml_string(element, "n");
    frame.trim_x = length_or_zero(element, "oX");
    frame.trim_y = length_or_zero(element, "oY");
    frame.full_width = length_or_zero(element, "oW");
    frame.full_height = length_or_zero(element, "oH");
    double x = cy_xml_number_or(element, "pX", 0.5);
    frame.anchor = cy_atlas_anchor(x, cy_xml_number_or(element, "pY", 0.5));
    return frame;
}

static void read_frames(cy_atlas* atlas, cy_xml root) {
    cy_error fault;
    CY_XML_EACH(element, root, NULL) {
        bool starling = strcmp(element.name, "SubTexture") == 0;
        if (!starling && strcmp(element.name, "sprite") != 0) {
            continue;
        }
        atlas->format = starling ? "Starling XML" : "TexturePacker XML";
        cy_sheet_frame frame = starling ? read_subtexture(atlas, element) : read_sprite(element);
        if (cy_atlas_add_frame(atlas, frame, &fault)) {
            cy_xml_fail_as(element, NULL, fault.code, "%s", fault.message);
        }
        if (cy_xml_result(root.document, NULL)) {
            return;
        }
    }
    if (cy_atlas_finish_frames(atlas, &fault)) {
        cy_xml_fail_as(root, NULL, fault.code, "%s", fault.message);
    }
}

cy_result cy_atlas_read_xml(cy_atlas* atlas, const void* bytes, size_t size, cy_error* error) {
    const char* path = atlas->sheet.name;
    atlas->xml = (cy_xml_document){.allocator = atlas->allocator, .file = path, .invalid = CY_ATLAS_INVALID};
    cy_result result = cy_xml_parse(&atlas->xml, bytes, size, error);
    if (result) {
        return result;
    }
    cy_xml root = cy_xml_root(&atlas->xml);
    cy_error fault;
    if (strcmp(root.name, "TextureAtlas") != 0) {
        cy_xml_fail(root, NULL, "an atlas starts with <TextureAtlas>, not <%s>", root.name);
    } else if (cy_atlas_add_page(atlas, path, cy_xml_string_or(root, "imagePath", NULL), true, &fault)) {
        cy_xml_fail_as(root, "imagePath", fault.code, "%s", fault.message);
    } else {
        read_frames(atlas, root);
    }
    return cy_xml_result(&atlas->xml, error);
}
