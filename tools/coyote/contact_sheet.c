// Every frame of a sheet, upright and untrimmed on a chequerboard, in rows that wrap like text.
#include <stdio.h>
#include <string.h>

#include "formats/image/checksum.h"
#include "frames.h"
#include "paint.h"

// In pixels.
enum {
    GAP = 16,
    TITLE_HEIGHT = 48,
    LABEL_HEIGHT = 36,
    SQUARE = 8,
    NARROWEST_SHEET = 720,
    SMALL_FRAME = 96,  // smaller art is enlarged by a whole number
    LARGE_FRAME = 512, // a larger frame is reduced by one
    LARGEST_ZOOM = 8,
    TITLE_SIZE = 18,
    NAME_SIZE = 13,
    NOTE_SIZE = 11,
    LONGEST_NAME = 80, // bytes
};

#define GROUND CY_RGB(0x1c2029)
#define DARK_SQUARE CY_RGB(0x6f7683)
#define LIGHT_SQUARE CY_RGB(0x7d8492)
#define NAME_COLOR CY_RGB(0xf2f4f8)
#define NOTE_COLOR CY_RGB(0x9da7b8)

typedef struct Card {
    int x, y;
    int width, height; // of the picture
    int room;          // the width with the labels
    int reduction;
} Card;

typedef struct Labels {
    char name[LONGEST_NAME + 1];
    char note[96];
} Labels;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static Labels label(const cy_sheet* sheet, int index, int reduction) {
    const cy_sheet_frame* frame = &sheet->frames[index];
    Labels labels;
    snprintf(labels.name, sizeof labels.name, "%s", frame->name ? frame->name : "");
    size_t used = (size_t)snprintf(labels.note, sizeof labels.note, "%d · %d×%d%s", index, frame->full_width,
                                   frame->full_height, frame->turned ? " · turned" : "");
    if (frame->microseconds) {
        used += (size_t)snprintf(labels.note + used, sizeof labels.note - used, " · %d ms",
                                 (int)(frame->microseconds / 1000));
    }
    if (reduction > 1) {
        snprintf(labels.note + used, sizeof labels.note - used, " · at 1:%d", reduction);
    }
    return labels;
}

static int text_width(const char* text, float size) {
    return (int)paint_text(NULL, cy_vec(0, 0), size, 0, text) + 1;
}

static int choose_zoom(const cy_sheet* sheet) {
    int longest = SMALL_FRAME / LARGEST_ZOOM;
    for (int i = 0; i < sheet->frame_count; i++) {
        longest = larger(longest, larger(sheet->frames[i].full_width, sheet->frames[i].full_height));
    }
    return larger(1, SMALL_FRAME / longest);
}

static Card measure_card(const cy_sheet* sheet, int index, int zoom) {
    const cy_sheet_frame* frame = &sheet->frames[index];
    int reduction = (larger(frame->full_width, frame->full_height) + LARGE_FRAME - 1) / LARGE_FRAME;
    Card card = {.reduction = reduction};
    card.width = larger(1, frame->full_width * zoom / reduction);
    card.height = larger(1, frame->full_height * zoom / reduction);
    Labels labels = label(sheet, index, reduction);
    card.room =
        larger(card.width, larger(text_width(labels.name, NAME_SIZE), text_width(labels.note, NOTE_SIZE)));
    return card;
}

// Stands the cards of each row on one line, and returns the height of all rows.
static int arrange(Card* cards, int count, int width) {
    int y = TITLE_HEIGHT;
    for (int first = 0, end = 0; first < count && y <= CY_MAX_IMAGE_SIDE; first = end) {
        int x = GAP;
        int tallest = 0;
        for (; end < count && (end == first || x + cards[end].room + GAP <= width); end++) {
            cards[end].x = x;
            x += cards[end].room + GAP;
            tallest = larger(tallest, cards[end].height);
        }
        for (int i = first; i < end; i++) {
            cards[i].y = y + tallest - cards[i].height;
        }
        y += tallest + LABEL_HEIGHT + GAP;
    }
    return y;
}

static void draw_card(const cy_bitmap* picture, const cy_bitmap* page, const cy_sheet_frame* frame,
                      const Card* card, int zoom) {
    for (int y = 0; y < card->height; y++) {
        int v = y * card->reduction / zoom - frame->trim_y;
        for (int x = 0; x < card->width; x++) {
            int u = x * card->reduction / zoom - frame->trim_x;
            paint_pixel(picture, card->x + x, card->y + y,
                        (x / SQUARE + y / SQUARE) % 2 ? DARK_SQUARE : LIGHT_SQUARE);
            if (u >= 0 && v >= 0 && u < frame->width && v < frame->height) {
                paint_pixel(picture, card->x + x, card->y + y,
                            cy_big_endian32(frame_pixel(page, frame, u, v)));
            }
        }
    }
}

static void draw_labels(const cy_bitmap* picture, const Card* card, const Labels* labels) {
    cy_vec2 pen = {(float)card->x, (float)(card->y + card->height + NAME_SIZE + 3)};
    paint_text(picture, pen, NAME_SIZE, NAME_COLOR, labels->name);
    pen.y += NOTE_SIZE + 4;
    paint_text(picture, pen, NOTE_SIZE, NOTE_COLOR, labels->note);
}

// Measures the cards, and returns a width that makes the sheet about 3 by 2. 0 if no image could hold them.
static int measure_cards(const cy_sheet* sheet, int zoom, const char* title, Card* cards) {
    double area = 0;
    int widest = text_width(title, TITLE_SIZE);
    for (int i = 0; i < sheet->frame_count; i++) {
        cards[i] = measure_card(sheet, i, zoom);
        area += (cards[i].room + GAP) * (cards[i].height + LABEL_HEIGHT + GAP);
        widest = larger(widest, cards[i].room);
        if (area > (double)CY_MAX_IMAGE_SIDE * CY_MAX_IMAGE_SIDE) {
            return 0;
        }
    }
    int width = larger(larger(NARROWEST_SHEET, widest + 2 * GAP), (int)sqrt(area * 1.75));
    return width < CY_MAX_IMAGE_SIDE ? width : CY_MAX_IMAGE_SIDE;
}

static cy_result make_ground(const cy_sheet* sheet, int width, Card* cards, cy_bitmap* picture,
                             cy_error* error) {
    int height = width ? arrange(cards, sheet->frame_count, width) : 0;
    if (!height || height > CY_MAX_IMAGE_SIDE) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, sheet->name, 0, 0,
                          "%d frames do not fit on one contact sheet; draw them with --frame",
                          sheet->frame_count);
    }
    cy_result result = cy_bitmap_create(NULL, sheet->name, width, height, picture, error);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < width; x++) {
            paint_pixel(picture, x, y, GROUND);
        }
    }
    return result;
}

cy_result draw_contact_sheet(const cy_sheet* sheet, const cy_bitmap* pages, const char* title,
                             cy_bitmap* picture, cy_error* error) {
    Card* cards = cy_alloc(NULL, (size_t)sheet->frame_count * sizeof *cards);
    if (!cards) {
        return out_of_memory(error);
    }
    int zoom = choose_zoom(sheet);
    cy_result result = make_ground(sheet, measure_cards(sheet, zoom, title, cards), cards, picture, error);
    if (!result) {
        paint_text(picture, cy_vec(GAP, GAP + TITLE_SIZE - 4), TITLE_SIZE, NAME_COLOR, title);
    }
    for (int i = 0; !result && i < sheet->frame_count; i++) {
        Labels labels = label(sheet, i, cards[i].reduction);
        draw_card(picture, &pages[sheet->frames[i].page], &sheet->frames[i], &cards[i], zoom);
        draw_labels(picture, &cards[i], &labels);
    }
    cy_free(NULL, cards);
    return result;
}
