#include "host/sdl/sdl.h"

// SDL's scancodes are USB usages, and its pad buttons and axes are in our order.
_Static_assert((int)SDL_SCANCODE_RALT == CY_KEY_RIGHT_ALT, "keys differ");
_Static_assert((int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT == CY_PAD_RIGHT, "pad buttons differ");
_Static_assert((int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == CY_PAD_RIGHT_TRIGGER, "pad axes differ");

static bool read_window(cy_sdl_window* self, const SDL_WindowEvent* from, cy_host_event* event) {
    if (from->event == SDL_WINDOWEVENT_FOCUS_GAINED || from->event == SDL_WINDOWEVENT_FOCUS_LOST ||
        from->event == SDL_WINDOWEVENT_MINIMIZED) {
        *event = (cy_host_event){CY_HOST_FOCUS, .down = from->event == SDL_WINDOWEVENT_FOCUS_GAINED};
        return true;
    }
    bool is_full_screen = SDL_GetWindowFlags(self->handle) & SDL_WINDOW_FULLSCREEN;
    if (is_full_screen == self->is_full_screen) {
        return false;
    }
    self->is_full_screen = is_full_screen;
    *event = (cy_host_event){CY_HOST_FULL_SCREEN, .down = is_full_screen};
    return true;
}

static bool read_mouse(const SDL_Event* from, cy_host_event* event) {
    if (from->type == SDL_MOUSEMOTION) {
        *event =
            (cy_host_event){CY_HOST_MOUSE_MOVE, .position = {(float)from->motion.x, (float)from->motion.y}};
        return true;
    }
    if (from->type == SDL_MOUSEWHEEL) {
        int x, y;
        SDL_GetMouseState(&x, &y);
        *event =
            (cy_host_event){CY_HOST_WHEEL, .value = -from->wheel.preciseY, .position = {(float)x, (float)y}};
        return true;
    }
    *event = (cy_host_event){CY_HOST_MOUSE_BUTTON, from->button.button - SDL_BUTTON_LEFT,
                             from->type == SDL_MOUSEBUTTONDOWN,
                             .position = {(float)from->button.x, (float)from->button.y}};
    return event->code >= 0 && event->code < CY_MOUSE_BUTTON_COUNT;
}

static bool read_finger(const cy_sdl_window* self, const SDL_TouchFingerEvent* from, cy_host_event* event) {
    int width, height;
    SDL_GetWindowSize(self->handle, &width, &height);
    *event = (cy_host_event){from->type == SDL_FINGERMOTION ? CY_HOST_TOUCH_MOVE : CY_HOST_TOUCH,
                             .down = from->type != SDL_FINGERUP, .device = from->fingerId,
                             .position = {from->x * (float)width, from->y * (float)height}};
    // A laptop's trackpad reports fingers too, at places that are not on the screen.
    return SDL_GetTouchDeviceType(from->touchId) == SDL_TOUCH_DEVICE_DIRECT;
}

static cy_pad_family family_of(int index) {
    SDL_GameControllerType type = SDL_GameControllerTypeForIndex(index);
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return CY_PAD_PLAYSTATION;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? CY_PAD_NINTENDO : CY_PAD_XBOX;
}

static bool read_pad_device(const SDL_ControllerDeviceEvent* from, cy_host_event* event) {
    if (from->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->which));
        *event = (cy_host_event){CY_HOST_PAD, .device = from->which};
        return true;
    }
    *event = (cy_host_event){CY_HOST_PAD, family_of(from->which), .down = true,
                             .device = SDL_JoystickGetDeviceInstanceID(from->which)};
    return SDL_GameControllerOpen(from->which) != NULL;
}

static bool translate(cy_sdl_window* self, const SDL_Event* from, cy_host_event* event) {
    switch (from->type) {
    case SDL_QUIT:
        *event = (cy_host_event){CY_HOST_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        return read_window(self, &from->window, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = (cy_host_event){CY_HOST_KEY, (int)from->key.keysym.scancode, from->type == SDL_KEYDOWN,
                                 from->key.repeat != 0};
        return event->code < CY_KEY_COUNT;
    case SDL_TEXTINPUT:
        *event = (cy_host_event){CY_HOST_TEXT};
        SDL_utf8strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        *event = (cy_host_event){CY_HOST_COMPOSING};
        SDL_utf8strlcpy(event->text, from->type == SDL_TEXTEDITING ? from->edit.text : from->editExt.text,
                        sizeof event->text);
        SDL_free(from->type == SDL_TEXTEDITING ? NULL : from->editExt.text);
        return true;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_mouse(from, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
    case SDL_FINGERMOTION:
        return read_finger(self, &from->tfinger, event);
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        return read_pad_device(&from->cdevice, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event = (cy_host_event){CY_HOST_PAD_BUTTON, from->cbutton.button,
                                 from->type == SDL_CONTROLLERBUTTONDOWN, .device = from->cbutton.which};
        return event->code < CY_PAD_BUTTON_COUNT;
    case SDL_CONTROLLERAXISMOTION:
        *event = (cy_host_event){CY_HOST_PAD_AXIS, from->caxis.axis, .device = from->caxis.which,
                                 .value = cy_max((float)from->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1)};
        return event->code < CY_PAD_AXIS_COUNT;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        cy_sdl_note_sound_device(&self->sound, &from->adevice);
        return false;
    default:
        return false;
    }
}

bool cy_sdl_poll(cy_window* window, cy_host_event* event) {
    cy_sdl_window* self = (cy_sdl_window*)window;
    SDL_Event from;
    while (SDL_PollEvent(&from)) {
        if (translate(self, &from, event)) {
            return true;
        }
    }
    cy_sdl_tend_sound(&self->sound);
    return false;
}

uint32_t cy_sdl_key_character(cy_window* window, int key) {
    (void)window;
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    return code & SDLK_SCANCODE_MASK || code <= ' ' || code == SDLK_DELETE ? 0 : (uint32_t)code;
}
