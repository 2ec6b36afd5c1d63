#include "gfx/internal.h"

cy_texture* cy_texture_create_blank(cy_canvas* canvas, int width, int height) {
    if (width < 1 || height < 1 || width > CY_MAX_IMAGE_SIDE || height > CY_MAX_IMAGE_SIDE) {
        return NULL;
    }
    cy_texture* texture = cy_alloc(canvas->def.allocator, sizeof *texture);
    if (texture) {
        *texture = (cy_texture){.width = width, .height = height, .channels = 4, .next = canvas->textures};
        canvas->textures = texture;
    }
    return texture;
}

cy_texture* cy_texture_create(cy_canvas* canvas, int width, int height, int channels) {
    cy_texture* texture = cy_texture_create_blank(canvas, width, height);
    if (!texture) {
        return NULL;
    }
    texture->channels = channels;
    texture->pixels =
        cy_alloc(canvas->def.allocator, (size_t)width * (size_t)height * (size_t)channels + CY_TEXTURE_SLACK);
    if (!texture->pixels) {
        cy_texture_release(canvas, texture);
        return NULL;
    }
    return texture;
}

void cy_texture_touch(cy_texture* texture, int top, int bottom) {
    bool fresh = texture->stale_top >= texture->stale_bottom;
    if (fresh || top < texture->stale_top) {
        texture->stale_top = top;
    }
    if (fresh || bottom > texture->stale_bottom) {
        texture->stale_bottom = bottom;
    }
}

void cy_texture_premultiply(cy_texture* texture) {
    uint8_t* end = texture->pixels + (size_t)texture->width * (size_t)texture->height * 4;
    for (uint8_t* pixel = texture->pixels; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] != 0xff; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
    cy_texture_touch(texture, 0, texture->height);
}

void cy_texture_release(cy_canvas* canvas, cy_texture* texture) {
    if (texture) {
        texture->released = true;
        canvas->has_released_textures = true;
    }
}

void cy_textures_collect(cy_canvas* canvas) {
    if (!canvas->has_released_textures) {
        return;
    }
    canvas->has_released_textures = false;
    for (cy_texture** link = &canvas->textures; *link;) {
        cy_texture* texture = *link;
        if (!texture->released) {
            link = &texture->next;
            continue;
        }
        *link = texture->next;
        if (canvas->backend) {
            canvas->backend->drop_texture(canvas->backend, texture);
        }
        cy_free(canvas->def.allocator, texture->pixels);
        cy_free(canvas->def.allocator, texture);
    }
}
