// Loop points, as games and tools put them in a Vorbis comment: LOOPSTART with LOOPLENGTH or LOOPEND.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "audio/ogg_pages.h"
#include "base/number.h"
#include "base/text.h"

// Frames, or a time such as 1:02.5 or 62.5. Below 0 for anything else.
static double read_frames(const char* text, uint32_t rate) {
    double total = 0, part = 0;
    bool is_time = strpbrk(text, ":.") != NULL;
    for (size_t length; *text; text += length + (text[length] == ':')) {
        length = strcspn(text, ":");
        if (!cy_parse_number(text, length, &part) || part < 0) {
            return -1;
        }
        total = total * 60 + part;
    }
    return is_time ? floor(total * rate + 0.5) : total;
}

void cy_ogg_note_comment(cy_ogg_layout* layout, const char* comment, size_t length) {
    static const char* const names[CY_LOOP_POINTS] = {"LOOPSTART", "LOOPLENGTH", "LOOPEND"};
    char plain[2 * sizeof layout->loop[0]] = "";
    size_t kept = 0;
    for (size_t i = 0; i < length && kept + 1 < sizeof plain; i++) {
        if (!strchr("_- \t\r\n", comment[i]) || (comment[i] == '-' && strchr(plain, '='))) {
            plain[kept++] = comment[i];
        }
    }
    char* value = strchr(plain, '=');
    if (!value) {
        return;
    }
    *value++ = 0;
    for (int point = 0; point < CY_LOOP_POINTS; point++) {
        if (cy_text_equal_folded(plain, names[point])) {
            snprintf(layout->loop[point], sizeof layout->loop[point], "%s", value);
        }
    }
}

cy_result cy_ogg_set_loop(const cy_sound_source* source, const cy_ogg_layout* layout, cy_sound_clip* clip,
                          cy_error* error) {
    double start = read_frames(layout->loop[CY_LOOP_START], clip->rate);
    double length = read_frames(layout->loop[CY_LOOP_LENGTH], clip->rate);
    double end = read_frames(layout->loop[CY_LOOP_END], clip->rate);
    if (start < 0 || length < 0 || end < 0) {
        return cy_fail_at(
            error, CY_SOUND_INVALID, source->file, 0, 0,
            "its LOOPSTART, LOOPLENGTH and LOOPEND must be counts of samples, or times such as 1:02.5");
    }
    end = fmin(length > 0 ? start + length : end > 0 ? end : clip->count, clip->count);
    if (start >= end) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "its LOOPSTART, %s, is not before the loop's end at sample %lu",
                          layout->loop[CY_LOOP_START], (unsigned long)end);
    }
    clip->loop_start = (uint32_t)start;
    clip->loop_end = (uint32_t)end;
    return CY_OK;
}
