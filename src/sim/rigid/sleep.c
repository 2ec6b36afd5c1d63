// Islands of bodies that sleep and wake together.
#include "sim/rigid/rigids.h"

#define SECONDS_TO_SLEEP 0.5f

// A buffer of a damaged world may hold anything, and then counts as empty.
#define COUNT(all, field, Type) \
    (cy_buffer_holds((all)->world, (all)->memory->field, &cy_layout_of_##Type) \
         ? cy_buffer_count((all)->world, (all)->memory->field) \
         : 0)

static cy_tally* leader_of(const cy_rigids* all, cy_actor island) {
    uint32_t index = cy_record_of(all->world, island) ? cy_pool_index(all->world->rigids, cy_slot_of(island))
                                                      : CY_NO_INDEX;
    return index != CY_NO_INDEX && all->tallies.items[index].stance == CY_STANCE_ASLEEP &&
                   cy_rigid_at(all, index)->island == island
               ? &all->tallies.items[index]
               : NULL;
}

static cy_actor island_of(const cy_rigids* all, cy_actor actor) {
    uint32_t owner = cy_record_of(all->world, actor) ? cy_rigid_of(all->world, cy_slot_of(actor)) : 0;
    return owner && all->tallies.items[owner - 1].stance == CY_STANCE_ASLEEP
               ? cy_rigid_at(all, owner - 1)->island
               : 0;
}

static void stir_island(cy_rigids* all, cy_actor island) {
    cy_tally* leader = leader_of(all, island);
    if (leader) {
        leader->wakes = true;
    }
    all->has_stirred |= island != 0;
}

void cy_rigids_stir(cy_rigids* all, cy_actor actor) {
    stir_island(all, island_of(all, actor));
}

void cy_rigids_check_sleepers(cy_rigids* all) {
    cy_actor island = 0;
    cy_tally* leader = NULL;
    size_t sleepers = 0;
    for (uint32_t index = 0; index < all->tallies.count; index++) {
        cy_rigid* rigid = cy_rigid_at(all, index);
        if (all->tallies.items[index].stance != CY_STANCE_ASLEEP) {
            all->has_stirred |= rigid->island != 0;
            rigid->island = 0;
            continue;
        }
        sleepers++;
        if (rigid->island != island) {
            leader = leader_of(all, island = rigid->island);
        }
        if (leader && rigid->seal == (uint32_t)all->tallies.items[index].hash) {
            leader->sleepers++;
        } else {
            stir_island(all, island);
        }
    }
    for (uint32_t index = 0; sleepers && index < all->tallies.count; index++) {
        cy_tally* tally = &all->tallies.items[index];
        if (tally->sleepers && tally->sleepers != cy_rigid_at(all, index)->island_size) {
            all->has_stirred = tally->wakes = true;
        }
    }
    // One that slept alone may be gone, and have left its contacts.
    all->has_stirred |= sleepers != all->memory->sleepers;
    const cy_rigid_footing* footings = cy_buffer_items(all->world, all->memory->footings);
    uint32_t seal = 0;
    for (size_t i = 0, count = COUNT(all, footings, cy_rigid_footing); i < count; i++) {
        if (!i || footings[i].ground != footings[i - 1].ground || footings[i].cell != footings[i - 1].cell) {
            seal = cy_ground_seal(all, footings[i].ground, footings[i].cell);
        }
        if (seal != footings[i].seal) {
            stir_island(all, footings[i].island);
        }
    }
    if (sleepers) {
        cy_joints_stir(all);
    }
}

static void* resize(cy_rigids* all, cy_buffer* buffer, const cy_layout* layout, size_t count) {
    void* items = cy_buffer_resize_as(all->world, buffer, layout, count);
    all->failed |= !items;
    return items;
}

// Contacts of those that are awake again become the last step's, so that a stack wakes with its weight in
// place.
static void hand_back_contacts(cy_rigids* all) {
    size_t awake = COUNT(all, contacts, cy_rigid_contact), count = COUNT(all, resting, cy_rigid_contact),
           kept = 0;
    cy_rigid_contact* resting = cy_buffer_items(all->world, all->memory->resting);
    cy_rigid_contact* contacts =
        resize(all, &all->memory->contacts, &cy_layout_of_cy_rigid_contact, awake + count);
    for (size_t i = 0; contacts && i < count; i++) {
        bool sleeps = island_of(all, resting[i].second) || island_of(all, resting[i].first);
        *(sleeps ? &resting[kept++] : &contacts[awake++]) = resting[i];
    }
    if (contacts) {
        resize(all, &all->memory->contacts, &cy_layout_of_cy_rigid_contact, awake);
        resize(all, &all->memory->resting, &cy_layout_of_cy_rigid_contact, kept);
    }
}

void cy_rigids_wake(cy_rigids* all) {
    all->has_stirred = false;
    all->memory->sleepers = 0;
    // Leaders are older than the rest of their islands, but go last, since those ask them.
    for (int is_leaders = 0; is_leaders < 2; is_leaders++) {
        for (uint32_t index = 0; index < all->tallies.count; index++) {
            cy_tally* tally = &all->tallies.items[index];
            cy_rigid* rigid = cy_rigid_at(all, index);
            const cy_tally* leader = tally->stance == CY_STANCE_ASLEEP ? leader_of(all, rigid->island) : NULL;
            if (tally->stance == CY_STANCE_ASLEEP && (!leader || leader->wakes) &&
                (leader == tally) == is_leaders) {
                tally->stance = CY_STANCE_AWAKE;
                rigid->island = rigid->island_size = rigid->seal = 0;
                rigid->rest = 0;
            }
            all->memory->sleepers += is_leaders && tally->stance == CY_STANCE_ASLEEP;
        }
    }
    cy_rigid_footing* footings = cy_buffer_items(all->world, all->memory->footings);
    size_t kept = 0;
    for (size_t i = 0, count = COUNT(all, footings, cy_rigid_footing); i < count; i++) {
        footings[kept] = footings[i];
        kept += leader_of(all, footings[i].island) != NULL;
    }
    resize(all, &all->memory->footings, &cy_layout_of_cy_rigid_footing, kept);
    hand_back_contacts(all);
    cy_joints_stir(all);
}

static uint32_t group_of(cy_mobile* mobiles, uint32_t index) {
    while (mobiles[index].group != index) {
        index = mobiles[index].group = mobiles[mobiles[index].group].group;
    }
    return index;
}

// Anything that moves and is no rigid body keeps those that it touches awake.
static void join(cy_mobile* mobiles, const uint32_t ends[2]) {
    if (ends[0] && ends[1]) {
        uint32_t a = group_of(mobiles, ends[0]), b = group_of(mobiles, ends[1]);
        mobiles[a > b ? a : b].group = a < b ? a : b;
    }
}

// Gives how many fell asleep.
static uint32_t choose_sleepers(cy_rigids* all) {
    cy_mobile* mobiles = all->mobiles.items;
    for (size_t i = 0; i < all->encounters.count; i++) {
        join(mobiles, all->encounters.items[i].mobiles);
    }
    for (size_t i = 0; i < all->ties.count; i++) {
        const cy_joint* joint = all->ties.items[i].joint;
        join(mobiles, all->ties.items[i].mobiles);
        mobiles[all->ties.items[i].mobiles[1]].is_restless |= joint->strength > 0 && joint->speed != 0;
    }
    for (uint32_t i = 0; i < all->mobiles.count; i++) {
        mobiles[group_of(mobiles, i)].is_restless |= mobiles[i].is_restless ||
                                                     mobiles[i].stance != CY_STANCE_AWAKE ||
                                                     !(mobiles[i].rigid->rest >= SECONDS_TO_SLEEP);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->mobiles.count; i++) {
        const cy_mobile* leader = &mobiles[group_of(mobiles, i)];
        if (!leader->is_restless) {
            cy_rigid* rigid = mobiles[i].rigid;
            rigid->island = leader->actor;
            rigid->island_size = 0;
            rigid->velocity = cy_vec(0, 0);
            rigid->spin = 0;
            leader->rigid->island_size++;
            count++;
        }
    }
    return count;
}

static void put_contacts_to_rest(cy_rigids* all) {
    size_t resting_count = COUNT(all, resting, cy_rigid_contact),
           footing_count = COUNT(all, footings, cy_rigid_footing), kept = 0;
    cy_rigid_contact* resting = resize(all, &all->memory->resting, &cy_layout_of_cy_rigid_contact,
                                       resting_count + all->contacts.count);
    cy_rigid_footing* footings = resize(all, &all->memory->footings, &cy_layout_of_cy_rigid_footing,
                                        footing_count + all->contacts.count);
    if (!resting || !footings) {
        return;
    }
    for (size_t i = 0; i < all->contacts.count; i++) {
        cy_rigid_contact contact = all->contacts.items[i];
        const uint32_t* ends = all->encounters.items[i].mobiles;
        const cy_rigid* rigid = all->mobiles.items[ends[1]].rigid;
        *(rigid && rigid->island ? &resting[resting_count++] : &all->contacts.items[kept++]) = contact;
        if (rigid && rigid->island && ends[0] == CY_GROUND_BODY) {
            footings[footing_count++] = (cy_rigid_footing){rigid->island, contact.first, contact.cell,
                                                           cy_ground_seal(all, contact.first, contact.cell)};
        }
    }
    all->contacts.count = kept;
    resize(all, &all->memory->resting, &cy_layout_of_cy_rigid_contact, resting_count);
    resize(all, &all->memory->footings, &cy_layout_of_cy_rigid_footing, footing_count);
}

void cy_rigids_lull(cy_rigids* all) {
    bool is_any_drowsy = false;
    for (const cy_mobile* mobile = all->mobiles.items; mobile != cy_array_end(&all->mobiles); mobile++) {
        if (mobile->stance == CY_STANCE_AWAKE) {
            cy_rigid* rigid = mobile->rigid;
            bool is_still =
                !rigid->sleepless && cy_vec_length(rigid->velocity) + fabsf(rigid->spin) * mobile->radius <
                                         all->physics.sleep_speed;
            rigid->rest = is_still ? cy_min(rigid->rest + all->seconds, SECONDS_TO_SLEEP) : 0;
            is_any_drowsy |= rigid->rest >= SECONDS_TO_SLEEP;
        }
    }
    uint32_t count = is_any_drowsy ? choose_sleepers(all) : 0;
    if (!count) {
        return;
    }
    all->memory->sleepers += count;
    cy_rigids_tally(all);
    for (uint32_t index = 0; index < all->tallies.count; index++) {
        if (all->tallies.items[index].stance == CY_STANCE_ASLEEP) {
            cy_rigid_at(all, index)->seal = (uint32_t)all->tallies.items[index].hash;
        }
    }
    cy_joints_seal(all);
    put_contacts_to_rest(all);
}
