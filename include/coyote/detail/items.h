// A buffer learns the type of its items only when it is resized. So that a saved world's items can follow a
// change to that type, each cy_buffer_resize leaves a note in a section of the program, and each cy_type says
// where the notes are. Nothing here is API.
#ifndef COYOTE_DETAIL_ITEMS_H
#define COYOTE_DETAIL_ITEMS_H

struct cy_layout;

typedef struct cy_item_note_ {
    const struct cy_layout* layout;
    const char* buffer; // as it was written, such as "&bag->items"
} cy_item_note_;

// clang-format off
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses): the linker's
#if !defined(__cplusplus) && defined(__GNUC__) && (defined(__ELF__) || defined(__wasm__))
extern const cy_item_note_* const __start_cy_items[] __attribute__((weak, visibility("hidden")));
extern const cy_item_note_* const __stop_cy_items[] __attribute__((weak, visibility("hidden")));
#define CY_ITEM_SECTION_ "cy_items"
#define CY_ITEM_NOTES_ .item_notes_ = {__start_cy_items, __stop_cy_items},
#elif !defined(__cplusplus) && defined(__MINGW32__)
__attribute__((section(".data$cy_items_a"), selectany)) const cy_item_note_* cy_first_item_note_ = 0;
__attribute__((section(".data$cy_items_z"), selectany)) const cy_item_note_* cy_last_item_note_ = 0;
#define CY_ITEM_SECTION_ ".data$cy_items_m"
#define CY_ITEM_NOTES_ .item_notes_ = {&cy_first_item_note_, &cy_last_item_note_},
#else
#define CY_ITEM_NOTES_
#endif

// Reading the note through `volatile` keeps it in the program for as long as the call is.
#ifdef CY_ITEM_SECTION_
#define CY_NOTED_LAYOUT_(its_layout, text) \
    (__extension__({ \
        static const cy_item_note_ cy_note_ = {its_layout, text}; \
        static const cy_item_note_* volatile cy_noted_ __attribute__((section(CY_ITEM_SECTION_))) = &cy_note_; \
        cy_noted_->layout; \
    }))
#else
#define CY_NOTED_LAYOUT_(its_layout, text) (its_layout)
#endif
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses)
// clang-format on

#endif
