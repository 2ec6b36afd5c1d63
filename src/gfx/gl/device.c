// Draws a list with GL: one upload of all its quads, then one instanced call for each batch.
#include "gfx/gl/device.h"

#include <string.h>

enum {
    ATTRIBUTES = 4,
    MESH_ATTRIBUTES = 7,
};

// A window's rows count from the bottom, while targets are kept from the top, as images are.
static bool set_scissor(const cy_gl* gl, const cy_draw_list* list, const cy_draw_layer* layer,
                        uint32_t clip) {
    cy_pixel_box box = cy_list_clip_box(list, layer, clip);
    if (cy_pixel_box_is_empty(box)) {
        return false;
    }
    gl->Scissor(box.left, layer->target ? box.top : list->height - box.bottom, box.right - box.left,
                box.bottom - box.top);
    return true;
}

// Colours are premultiplied. All but the plain modes leave a target's alpha as it is.
static void set_blend(const cy_gl* gl, cy_blend blend) {
    if (blend == CY_BLEND_OPAQUE) {
        gl->Disable(GL_BLEND);
        return;
    }
    gl->Enable(GL_BLEND);
    if (blend == CY_BLEND_ADD) {
        gl->BlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    } else if (blend == CY_BLEND_MULTIPLY) {
        gl->BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    } else if (blend >= CY_BLEND_SCREEN) {
        gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    } else {
        gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}

static cy_frame_uniforms frame_uniforms(const cy_draw_list* list, const cy_draw_layer* layer,
                                        const cy_style* style) {
    const cy_projection* projection = &layer->projections[style->fixed];
    cy_vec2 axis = projection->axis;
    cy_vec2 zoom = layer->zoom;
    float width = (float)(layer->target ? layer->target->width : list->width);
    float height = (float)(layer->target ? layer->target->height : list->height);
    float flip = layer->target ? 1 : -1;
    cy_frame_uniforms frame = {
        .matrix = {axis.x * zoom.x, axis.y * zoom.y, -axis.y * zoom.x, axis.x * zoom.y},
        .center = {projection->center.x, projection->center.y},
        .offset = {(projection->offset.x - layer->origin.x) * zoom.x,
                   (projection->offset.y - layer->origin.y) * zoom.y},
        .to_clip = {2 / width, 2 * flip / height, -1, -flip},
        .snap = style->nearest,
        .blend = (float)(style->blend - CY_BLEND_SCREEN),
        .resolution = {(float)(layer->box.right - layer->box.left),
                       (float)(layer->box.bottom - layer->box.top)},
        .time = list->time,
        .motion = list->motion};
    if (style->texture) {
        frame.texel[0] = 1 / (float)style->texture->width;
        frame.texel[1] = 1 / (float)style->texture->height;
    }
    if (style->uniforms) {
        const cy_uniforms* uniforms = &list->uniforms.items[style->uniforms - 1];
        memcpy(frame.tiling, uniforms->tiling, sizeof frame.tiling);
        memcpy(frame.stored, uniforms->stored, sizeof frame.stored);
    }
    return frame;
}

// The GLs in use have no way to start at an instance, so the attributes are pointed at it.
static void point_at_quad(const cy_gl* gl, uint32_t first, int stride) {
    uintptr_t start = first * sizeof(cy_quad);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, 0, stride, start + offsetof(cy_quad, origin));
    gl->VertexAttribPointer(1, 4, GL_FLOAT, 0, stride, start + offsetof(cy_quad, across));
    gl->VertexAttribPointer(2, 4, GL_UNSIGNED_SHORT, 0, stride, start + offsetof(cy_quad, source));
    gl->VertexAttribIPointer(3, 2, GL_UNSIGNED_INT, stride, start + offsetof(cy_quad, color));
}

static void draw_mesh(const cy_gl* gl, const cy_batch* batch) {
    const int stride = 2 * sizeof(cy_quad);
    uintptr_t start = (batch->first + 1) * sizeof(cy_quad);
    point_at_quad(gl, batch->first, stride);
    gl->VertexAttribPointer(4, 2, GL_FLOAT, 0, stride, start);
    gl->VertexAttribPointer(5, 4, GL_FLOAT, 0, stride, start + sizeof(cy_vec2));
    gl->VertexAttribIPointer(6, 3, GL_UNSIGNED_INT, stride, start + offsetof(cy_mesh_paints, colors));
    for (unsigned attribute = ATTRIBUTES; attribute < MESH_ATTRIBUTES; attribute++) {
        gl->EnableVertexAttribArray(attribute);
        gl->VertexAttribDivisor(attribute, 1);
    }
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 3, (int)batch->count / 2);
    for (unsigned attribute = ATTRIBUTES; attribute < MESH_ATTRIBUTES; attribute++) {
        gl->DisableVertexAttribArray(attribute);
    }
}

// Without alpha, which a window may lack.
static void copy_backdrop(cy_gl_device* device, const cy_draw_list* list, const cy_draw_layer* layer) {
    const cy_gl* gl = cy_gl_of(device);
    if (!device->backdrop) {
        gl->GenTextures(1, &device->backdrop);
    }
    gl->ActiveTexture(GL_TEXTURE0 + 1);
    gl->BindTexture(GL_TEXTURE_2D, device->backdrop);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->CopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, layer->target ? layer->target->width : list->width,
                       layer->target ? layer->target->height : list->height, 0);
    gl->ActiveTexture(GL_TEXTURE0);
}

static bool draw_batch(cy_gl_device* device, const cy_draw_list* list, const cy_draw_layer* layer,
                       const cy_batch* batch) {
    const cy_gl* gl = cy_gl_of(device);
    const cy_style* style = batch->style;
    cy_texture* texture = style->texture;
    // A target has nothing to show before it is drawn into, and cannot be read while it is.
    if (texture && (texture == layer->target || (!texture->pixels && !texture->kept) ||
                    !cy_gl_bind_texture(device, texture, style->nearest ? GL_NEAREST : GL_LINEAR))) {
        return false;
    }
    const cy_program* program = cy_program_for(device, style);
    if (!program || !set_scissor(gl, list, layer, style->clip)) {
        return false;
    }
    gl->UseProgram(program->name);
    cy_frame_uniforms frame = frame_uniforms(list, layer, style);
    gl->Uniform4fv(program->frame_location, sizeof frame / sizeof frame.matrix, (const float*)&frame);
    if (style->uniforms && program->params_location >= 0) {
        gl->Uniform4fv(program->params_location, 4, list->uniforms.items[style->uniforms - 1].params);
    }
    set_blend(gl, style->blend);
    if (style->blend >= CY_BLEND_SCREEN) {
        copy_backdrop(device, list, layer);
        gl->Uniform1i(gl->GetUniformLocation(program->name, "cy_backdrop"), 1);
    }
    if (style->is_mesh) {
        draw_mesh(gl, batch);
    } else {
        point_at_quad(gl, batch->first, sizeof(cy_quad));
        gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (int)batch->count);
    }
    return true;
}

static void clear(const cy_gl* gl, cy_color color) {
    float alpha = (float)(color & 0xff) / 0xff;
    gl->ClearColor((float)(color >> 24) / 0xff * alpha, (float)(color >> 16 & 0xff) / 0xff * alpha,
                   (float)(color >> 8 & 0xff) / 0xff * alpha, alpha);
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

static int draw_layer(cy_gl_device* device, const cy_draw_list* list, const cy_draw_layer* layer) {
    const cy_gl* gl = cy_gl_of(device);
    if ((!layer->cleared && layer->batch_count == 0) || !cy_gl_bind_surface(device, layer->target)) {
        return 0;
    }
    // WebGL refuses to draw into a texture that is still bound for reading.
    gl->BindTexture(GL_TEXTURE_2D, 0);
    int width = layer->target ? layer->target->width : list->width;
    int height = layer->target ? layer->target->height : list->height;
    gl->Viewport(0, 0, width, height);
    if (layer->cleared && set_scissor(gl, list, layer, 0)) {
        clear(gl, layer->clear_color);
    }
    int calls = 0;
    for (uint32_t index = 0; index < layer->batch_count; index++) {
        calls += draw_batch(device, list, layer, &list->batches.items[layer->first_batch + index]);
    }
    return calls;
}

// Buffers take turns, so that the GPU can go on with earlier frames while this one is written. Asking for a
// new one in each frame would do that too, but a driver may then map fresh pages, which costs more than the
// copy.
static void upload_quads(cy_gl_device* device, const cy_draw_list* list) {
    const cy_gl* gl = cy_gl_of(device);
    int turn = device->turn = (device->turn + 1) % CY_GL_BUFFERS;
    size_t size = list->quads.count * sizeof(cy_quad);
    gl->BindVertexArray(device->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, device->buffers[turn]);
    if (size > device->buffer_sizes[turn]) {
        device->buffer_sizes[turn] = size + size / 4;
        gl->BufferData(GL_ARRAY_BUFFER, (ptrdiff_t)device->buffer_sizes[turn], NULL, GL_STREAM_DRAW);
    }
    if (size > 0) {
        gl->BufferSubData(GL_ARRAY_BUFFER, 0, (ptrdiff_t)size, list->sorted);
    }
}

static int draw(cy_backend* backend, const cy_draw_list* list) {
    cy_gl_device* device = (cy_gl_device*)backend;
    const cy_gl* gl = cy_gl_of(device);
    cy_texture* window = &device->window;
    if (window->width != list->width || window->height != list->height) {
        cy_gl_drop_texture(backend, window);
        *window = (cy_texture){.width = list->width, .height = list->height, .channels = 4};
    }
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->Disable(GL_DITHER);
    gl->Enable(GL_SCISSOR_TEST);
    upload_quads(device, list);
    int calls = 0;
    for (size_t index = 0; index < list->order.count; index++) {
        calls += draw_layer(device, list, &list->layers.items[list->order.items[index]]);
    }
    gl->Disable(GL_SCISSOR_TEST);
    return calls;
}

static void read_window(cy_backend* backend, const cy_bitmap* bitmap) {
    cy_gl_device* device = (cy_gl_device*)backend;
    if (device->window.width == 0 || !cy_gl_bind_surface(device, NULL)) {
        return;
    }
    cy_gl_of(device)->ReadPixels(0, 0, bitmap->width, bitmap->height, GL_RGBA, GL_UNSIGNED_BYTE,
                                 bitmap->pixels);
    size_t stride = (size_t)bitmap->width * 4;
    for (int row = 0; row < bitmap->height / 2; row++) {
        uint8_t* upper = bitmap->pixels + (size_t)row * stride;
        uint8_t* lower = bitmap->pixels + (size_t)(bitmap->height - 1 - row) * stride;
        for (size_t byte = 0; byte < stride; byte++) {
            uint8_t kept = upper[byte];
            upper[byte] = lower[byte];
            lower[byte] = kept;
        }
    }
}

static void destroy(cy_backend* backend) {
    cy_gl_device* device = (cy_gl_device*)backend;
    cy_gl_drop_texture(backend, &device->window);
    cy_gl_drop_shader(backend, &device->plain);
    if (!backend->lost) {
        cy_gl_of(device)->DeleteBuffers(CY_GL_BUFFERS, device->buffers);
        cy_gl_of(device)->DeleteTextures(1, &device->backdrop);
        cy_gl_of(device)->DeleteVertexArrays(1, &device->vertex_array);
    }
    cy_free(device->allocator, device);
}

static cy_result start(cy_gl_device* device, const cy_backend_def* def, cy_error* error) {
    const cy_gl* gl = cy_gl_of(device);
    if (cy_gl_load(&device->gl, def->load_gl, error)) {
        return CY_DEVICE_FAILED;
    }
    const char* version = (const char*)gl->GetString(GL_VERSION);
    if (!version) {
        return cy_fail(error, CY_DEVICE_FAILED, "there is no GL context");
    }
    device->embedded = strstr(version, "OpenGL ES") != NULL;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &device->largest_texture);
    gl->GenVertexArrays(1, &device->vertex_array);
    gl->GenBuffers(CY_GL_BUFFERS, device->buffers);
    gl->BindVertexArray(device->vertex_array);
    for (unsigned attribute = 0; attribute < ATTRIBUTES; attribute++) {
        gl->EnableVertexAttribArray(attribute);
        gl->VertexAttribDivisor(attribute, 1);
    }
    return CY_OK;
}

cy_backend* cy_open_gl(const cy_backend_def* def, const cy_allocator* allocator, const cy_log* log,
                       cy_error* error) {
    cy_gl_device* device = cy_alloc(allocator, sizeof *device);
    if (!device) {
        cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the renderer");
        return NULL;
    }
    *device = (cy_gl_device){
        .backend = {draw, read_window, cy_gl_compile, cy_gl_drop_texture, cy_gl_drop_shader, destroy},
        .allocator = allocator,
        .log = log,
        .offscreen = def->offscreen};
    if (start(device, def, error)) {
        cy_free(allocator, device);
        return NULL;
    }
    return &device->backend;
}
