// Dialogue scripts, which must then run, and translations.
#include <coyote/sim.h>

#include "formats/words/po.h"
#include "support.h"

static void load(cy_catalog* catalog) {
    cy_load_dialogue(catalog, "fuzz.yarn");
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_phrases phrases = {0};
    cy_error error = {0};
    fuzz_check_result(cy_po_read("fuzz.po", data, size, &phrases, &error), &error);
    fuzz_require(cy_phrase_for_count(&phrases, "%d day ago", "%d days ago", (int)size) != NULL);
    cy_phrases_free(&phrases);

    static const cy_game game = {.name = "words",
                                 .types = {CY_DIALOGUE_TYPES},
                                 .actions = {{"move", CY_ACTION_AXIS2}, {"talk"}},
                                 .load = load};
    cy_world* world = fuzz_world_of(&game, data, size);
    cy_actor actor = world ? cy_spawn(world) : 0;
    if (actor && !cy_start_dialogue(world, actor, &(cy_dialogue_def){"Burdock"})) {
        cy_speech speech;
        for (int step = 0; step < 40 && cy_dialogue_speech(world, actor, &speech); step++) {
            char filled[40];
            cy_input input = {.values = {{{0, step % 3 * CY_INPUT_UNIT}, {step % 2}}}};
            cy_fill_in_facts(world, speech.text, filled, sizeof filled);
            cy_world_step(world, &input);
        }
    }
    cy_world_destroy(world);
    return 0;
}
