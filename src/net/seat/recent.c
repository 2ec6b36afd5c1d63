// The latest confirmed states. A desync is told some steps after it happened, and running those steps again
// might not go wrong in the same way.
#include <string.h>

#include "net/seat/driver.h"

enum {
    MOST_BYTES = 64 << 20
};

bool cy_recent_add(cy_online* online) {
    cy_recent* recent = &online->recent;
    cy_snapshot** snapshots = recent->snapshots;
    int64_t wanted = online->play.confirmed - online->play.agreed;
    int64_t fitting =
        recent->count ? MOST_BYTES / (int64_t)cy_snapshot_size(snapshots[recent->count - 1]) : 1;
    while (recent->count &&
           (recent->count >= wanted || recent->count >= fitting || recent->count == CY_MAX_RECENT)) {
        cy_snapshot* oldest = snapshots[0];
        memmove(snapshots, snapshots + 1, (size_t)--recent->count * sizeof(cy_snapshot*));
        snapshots[recent->count] = oldest;
    }
    cy_snapshot** newest = &snapshots[recent->count];
    bool is_taken = *newest ? !cy_snapshot_take(*newest, online->run->world)
                            : (*newest = cy_snapshot_create(online->run->world)) != NULL;
    recent->count += is_taken;
    return is_taken;
}

cy_world* cy_recent_world(const cy_online* online, int64_t* frame) {
    const cy_recent* recent = &online->recent;
    int64_t newest = online->play.confirmed, oldest = newest - recent->count + 1;
    *frame = *frame < oldest ? oldest : *frame > newest ? newest : *frame;
    cy_world* world = recent->count ? cy_world_clone(online->run->world, NULL) : NULL;
    if (world && cy_world_restore(world, recent->snapshots[*frame - oldest])) {
        cy_world_destroy(world);
        return NULL;
    }
    return world;
}

void cy_recent_free(cy_recent* recent) {
    for (int i = 0; i < CY_MAX_RECENT; i++) {
        cy_snapshot_destroy(recent->snapshots[i]);
    }
}
