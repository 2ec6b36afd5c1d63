#include "net/seat/sounds.h"

#include <stdlib.h>

// In tenths of a second.
enum {
    FARTHEST_MOVE = 3, // of a sound that is still the same one
    LONGEST_DOUBT = 1, // after which it is stopped
    LATEST_NEWS = 6,   // a sound that is older would only confuse
};

static int64_t frames_in(const cy_sound_ledger* ledger, int tenths) {
    return (ledger->step_rate * tenths + 9) / 10;
}

void cy_sounds_doubt(cy_sound_ledger* ledger, int64_t frame, int64_t shown) {
    for (cy_heard* heard = ledger->heard; heard < ledger->heard + ledger->count; heard++) {
        heard->doubted = heard->frame >= frame && !heard->doubted ? shown : heard->doubted;
    }
}

static cy_heard* nearest_doubted(cy_sound_ledger* ledger, cy_id sound, int64_t frame) {
    cy_heard* nearest = NULL;
    int64_t least = frames_in(ledger, FARTHEST_MOVE) + 1;
    for (cy_heard* heard = ledger->heard; heard < ledger->heard + ledger->count; heard++) {
        if (heard->doubted && heard->sound == sound && llabs(heard->frame - frame) < least) {
            least = llabs(heard->frame - frame);
            nearest = heard;
        }
    }
    return nearest;
}

void cy_sounds_hear(cy_sound_ledger* ledger, const cy_world* world, int64_t frame, int64_t shown) {
    size_t count;
    const cy_cue* cues = cy_world_cues(world, &count);
    for (size_t i = 0; i < count && ledger->def->sound; i++) {
        cy_heard* known = nearest_doubted(ledger, cues[i].sound, frame);
        if (known) {
            known->frame = frame;
            known->doubted = 0;
        } else if (ledger->count < CY_MAX_HEARD && shown - frame <= frames_in(ledger, LATEST_NEWS)) {
            ledger->heard[ledger->count++] = (cy_heard){cues[i].sound, frame};
            ledger->def->sound(ledger->def->user, &cues[i], true);
        }
    }
}

void cy_sounds_settle(cy_sound_ledger* ledger, int64_t confirmed, int64_t shown) {
    int kept = 0;
    for (int i = 0; i < ledger->count; i++) {
        cy_heard heard = ledger->heard[i];
        bool is_past = heard.frame + (heard.doubted ? frames_in(ledger, FARTHEST_MOVE) : 0) <= confirmed;
        if (heard.doubted && !heard.is_stopped &&
            (is_past || shown - heard.doubted >= frames_in(ledger, LONGEST_DOUBT))) {
            heard.is_stopped = true;
            ledger->def->sound(ledger->def->user, &(cy_cue){heard.sound}, false);
        }
        ledger->heard[kept] = heard;
        kept += !is_past;
    }
    ledger->count = kept;
}
