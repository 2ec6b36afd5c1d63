// The keys that edit a line of text. Its letters come as events of their own.
#include "app/input/router.h"

static void use_clipboard(const cy_router* router, uint32_t letter) {
    cy_ui* ui = router->view->ui;
    cy_window* window = router->view->window;
    cy_string text = {cy_app_definition(router->app)->allocator};
    if (letter == 'v' && window->paste) {
        window->paste(window, &text);
        cy_ui_type(ui, text.text ? text.text : "");
    } else if (letter == 'c' || letter == 'x') {
        cy_ui_selection(ui, &text);
        if (text.text && cy_app_copy(router->app, text.text) && letter == 'x') {
            cy_ui_edit(ui, CY_EDIT_DELETE, false);
        }
    } else if (letter == 'a') {
        cy_ui_edit(ui, CY_EDIT_ALL, false);
    }
    cy_string_free(&text);
}

// A shortcut goes by the letter on its key or, in another alphabet, by its place.
static uint32_t letter_of(const cy_router* router, cy_code code) {
    uint32_t printed = router->view->window->key_character(router->view->window, code);
    return printed && printed < 0x80 ? printed | ' '
           : code < CY_KEY_1         ? (uint32_t)('a' + code - CY_KEY_A)
                                     : 0;
}

bool cy_router_edit_text(const cy_router* router, cy_code code) {
    static const cy_code keys[] = {[CY_EDIT_LEFT] = CY_KEY_LEFT,           [CY_EDIT_RIGHT] = CY_KEY_RIGHT,
                                   [CY_EDIT_BACKSPACE] = CY_KEY_BACKSPACE, [CY_EDIT_DELETE] = CY_KEY_DELETE,
                                   [CY_EDIT_HOME] = CY_KEY_HOME,           [CY_EDIT_END] = CY_KEY_END};
    cy_ui* ui = router->view->ui;
    if (!cy_ui_typing_place(ui, NULL) || cy_ui_is_composing(ui)) {
        return cy_ui_is_composing(ui);
    }
    for (size_t key = 0; key < CY_COUNT(keys); key++) {
        if (keys[key] == code) {
            cy_ui_edit(ui, (cy_edit_key)key, router->shifted);
            return true;
        }
    }
    // AltGr is Control and Alt.
    if (router->control_held && !router->alt_held) {
        use_clipboard(router, letter_of(router, code));
    }
    return code < CY_KEY_ENTER || (code >= CY_KEY_SPACE && code < CY_KEY_F1);
}

void cy_router_follow_typing(cy_router* router) {
    cy_window* window = router->view->window;
    cy_rect place = {0}, told = router->typing_place;
    bool is_typing = cy_ui_typing_place(router->view->ui, &place);
    if (window->set_typing && (place.x != told.x || place.y != told.y || place.width != told.width)) {
        router->typing_place = place;
        window->set_typing(window, is_typing ? &place : NULL);
    }
}
