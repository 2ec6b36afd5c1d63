// The GPU's copies of textures, and the framebuffers of those that are drawn into.
#include "gfx/gl/device.h"

void cy_gl_drop_texture(cy_backend* backend, cy_texture* texture) {
    const cy_gl_device* device = (cy_gl_device*)backend;
    cy_gl_texture* kept = texture->kept;
    if (kept && !backend->lost) {
        // GL ignores the name 0.
        cy_gl_of(device)->DeleteFramebuffers(1, &kept->framebuffer);
        cy_gl_of(device)->DeleteTextures(1, &kept->name);
    }
    cy_free(device->allocator, kept);
    texture->kept = NULL;
}

static void create(const cy_gl_device* device, cy_texture* texture) {
    const cy_gl* gl = cy_gl_of(device);
    cy_gl_texture* kept = texture->kept;
    int largest = device->largest_texture;
    if (texture->width > largest || texture->height > largest) {
        kept->refused = true;
        cy_print(device->log, CY_LOG_ERROR,
                 "a picture of %dx%d is left out: this GPU's limit is %d pixels a side", texture->width,
                 texture->height, largest);
        return;
    }
    bool single = texture->channels == 1;
    gl->GenTextures(1, &kept->name);
    gl->BindTexture(GL_TEXTURE_2D, kept->name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, single ? GL_R8 : GL_RGBA8, texture->width, texture->height, 0,
                   single ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels);
    texture->stale_bottom = texture->stale_top;
}

static void upload_stale_rows(const cy_gl* gl, cy_texture* texture) {
    size_t skipped = (size_t)texture->stale_top * (size_t)texture->width * (size_t)texture->channels;
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, texture->stale_top, texture->width,
                      texture->stale_bottom - texture->stale_top, texture->channels == 1 ? GL_RED : GL_RGBA,
                      GL_UNSIGNED_BYTE, texture->pixels + skipped);
    texture->stale_bottom = texture->stale_top;
}

bool cy_gl_bind_texture(cy_gl_device* device, cy_texture* texture, int filter) {
    const cy_gl* gl = cy_gl_of(device);
    if (!texture->kept) {
        texture->kept = cy_alloc(device->allocator, sizeof(cy_gl_texture));
        if (!texture->kept) {
            return false;
        }
        create(device, texture);
    }
    cy_gl_texture* kept = texture->kept;
    if (kept->refused) {
        return false;
    }
    gl->BindTexture(GL_TEXTURE_2D, kept->name);
    if (texture->stale_top < texture->stale_bottom) {
        upload_stale_rows(gl, texture);
    }
    if (kept->filter != filter) {
        kept->filter = filter;
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    }
    return true;
}

bool cy_gl_bind_surface(cy_gl_device* device, cy_texture* target) {
    const cy_gl* gl = cy_gl_of(device);
    cy_texture* surface = !target && device->offscreen ? &device->window : target;
    cy_gl_texture* kept = surface ? surface->kept : NULL;
    if (!surface || (kept && kept->framebuffer)) {
        gl->BindFramebuffer(GL_FRAMEBUFFER, kept ? kept->framebuffer : 0);
        return true;
    }
    if (!cy_gl_bind_texture(device, surface, GL_LINEAR)) {
        return false;
    }
    kept = surface->kept;
    gl->GenFramebuffers(1, &kept->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, kept->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, kept->name, 0);
    return true;
}
