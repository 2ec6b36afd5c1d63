// Colouring constraints so that none of a batch share a body, and carrying their values to the solver and
// back.
#include "sim/rigid/rigids.h"

enum {
    COLOURS = 64, // and one more, whose constraints each get a batch
    JOINT_KINDS = CY_DRAG + 1,
};

// Stiffness, as a share of the rate of sub-steps, and damping.
#define CONTACT_HERTZ 0.15f
#define CONTACT_DAMPING 5.0f
#define JOINT_HERTZ 0.25f
#define JOINT_DAMPING 2.0f

// This share of a load is borne after about so long. Any faster, and a tall stack sways.
#define BORNE_SHARE 0.9f
#define SECONDS_TO_BEAR 2.0f

cy_softness cy_softness_of(float hertz, float damping, float seconds) {
    float turn = CY_TAU * hertz * seconds, drag = 2 * damping + turn;
    return (cy_softness){turn / drag / seconds, turn * drag / (1 + turn * drag), 1 / (1 + turn * drag)};
}

// What holds a body to the ground takes the last colours, and so has the last word.
static uint32_t colour_of(cy_mobile* mobiles, const uint32_t ends[2]) {
    cy_mobile *a = &mobiles[ends[0]], *b = &mobiles[ends[1]];
    uint64_t open = ~(a->colours | b->colours);
    if (!open) {
        return COLOURS;
    }
    int colour = a->give > 0 && b->give > 0 ? cy_lowest_bit(open) : cy_highest_bit(open);
    a->colours |= (uint64_t)(a->give > 0) << colour;
    b->colours |= (uint64_t)(b->give > 0) << colour;
    return (uint32_t)colour;
}

// Turns the size of each group into its first place, and gives the number of batches.
static size_t lay_out(uint32_t* groups, int count, int crowded_from) {
    uint32_t place = 0;
    for (int i = 0; i < count; i++) {
        uint32_t size =
            i < crowded_from ? (groups[i] + CY_BATCH - 1) / CY_BATCH * CY_BATCH : groups[i] * CY_BATCH;
        groups[i] = place;
        place += size;
    }
    return place / CY_BATCH;
}

static uint32_t take_place(uint32_t* groups, uint32_t group, uint32_t crowded_from) {
    uint32_t place = groups[group];
    groups[group] += group < crowded_from ? 1 : CY_BATCH;
    return place;
}

static inline void set_ends(const cy_mobile* mobiles, const uint32_t ends[2], cy_batch_ends* batch,
                            uint32_t lane) {
    for (int side = 0; side < 2; side++) {
        const cy_mobile* mobile = &mobiles[ends[side]];
        batch->read[side][lane] = (int32_t)ends[side];
        batch->write[side][lane] = mobile->give > 0 ? (int32_t)ends[side] : CY_SPARE_BODY;
        batch->give[side][lane] = mobile->give;
        batch->turn_give[side][lane] = mobile->turn_give;
    }
}

static void empty_batch(void* batch, size_t size) {
    cy_batch_ends* ends = memset(batch, 0, size);
    for (int lane = 0; lane < CY_BATCH; lane++) {
        ends->write[0][lane] = ends->write[1][lane] = CY_SPARE_BODY;
    }
}

static float parting_speed(const cy_rigids* all, const cy_encounter* met, cy_vec2 normal, int point) {
    cy_screw a = all->velocities.items[met->mobiles[0]], b = all->velocities.items[met->mobiles[1]];
    return (b.x - a.x) * normal.x + (b.y - a.y) * normal.y + b.turn * met->arms[point][1] -
           a.turn * met->arms[point][0];
}

// The speed at which a point will meet the other, with what gravity adds across the gap.
static float approach_speed(const cy_rigids* all, const cy_encounter* met, cy_vec2 normal, int point) {
    float speed = parting_speed(all, met, normal, point), fall = 0;
    for (int side = 0; side < 2; side++) {
        const cy_mobile* mobile = &all->mobiles.items[met->mobiles[side]];
        fall += mobile->stance == CY_STANCE_AWAKE ? mobile->rigid->gravity_scale * (side ? -1.0f : 1) : 0;
    }
    float gained =
        2 * fall * cy_vec_dot(all->physics.gravity, normal) * cy_min(met->gaps[point], -speed * all->seconds);
    return speed < 0 ? -sqrtf(cy_max(speed * speed + gained, 0)) : speed;
}

static void batch_contacts(cy_rigids* all, float seconds) {
    uint32_t groups[COLOURS + 1] = {0};
    cy_encounter *first = all->encounters.items, *end = cy_array_end(&all->encounters);
    for (cy_encounter* met = first; met != end; met++) {
        groups[met->place = colour_of(all->mobiles.items, met->mobiles)]++;
    }
    size_t count = lay_out(groups, COLOURS + 1, COLOURS);
    if (!cy_rigids_size(all, contact_batches, count)) {
        return;
    }
    // Only a colour's last batch has lanes to spare.
    for (uint32_t colour = 1; colour <= COLOURS; colour++) {
        if (groups[colour] > groups[colour - 1]) {
            empty_batch(&all->contact_batches.items[groups[colour] / CY_BATCH - 1], sizeof(cy_contact_batch));
        }
    }
    for (size_t i = groups[COLOURS] / CY_BATCH; i < count; i++) {
        empty_batch(&all->contact_batches.items[i], sizeof(cy_contact_batch));
    }
    const cy_rigid_contact* contact = all->contacts.items;
    for (cy_encounter* met = first; met != end; met++, contact++) {
        met->place = take_place(groups, met->place, COLOURS);
        cy_contact_batch* batch = &all->contact_batches.items[met->place / CY_BATCH];
        uint32_t lane = met->place % CY_BATCH;
        set_ends(all->mobiles.items, met->mobiles, &batch->ends, lane);
        batch->normal_x[lane] = contact->normal.x;
        batch->normal_y[lane] = contact->normal.y;
        batch->friction[lane] = met->friction;
        batch->start_gaps[0][lane] = met->gaps[0];
        batch->start_gaps[1][lane] = met->gaps[1];
        batch->borne[0][lane] = contact->borne[0] * seconds;
        batch->borne[1][lane] = contact->borne[1] * seconds;
        for (int row = 0; row < 3; row++) {
            batch->arms[row][0][lane] = met->arms[row][0];
            batch->arms[row][1][lane] = met->arms[row][1];
            batch->impulses[row][lane] = contact->loads[row] * seconds;
        }
        for (int point = 0; met->bounce > 0 && point < 2; point++) {
            met->approach[point] = approach_speed(all, met, contact->normal, point);
        }
    }
}

static void batch_joints(cy_rigids* all) {
    uint32_t groups[(COLOURS + 1) * JOINT_KINDS] = {0};
    cy_tie *first = all->ties.items, *end = first + all->ties.count;
    for (cy_tie* tie = first; tie < end; tie++) {
        groups[tie->place = colour_of(all->mobiles.items, tie->mobiles) * JOINT_KINDS + tie->joint->kind]++;
    }
    size_t count = lay_out(groups, (int)CY_COUNT(groups), COLOURS * JOINT_KINDS);
    if (!cy_rigids_size(all, joint_batches, count)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        empty_batch(&all->joint_batches.items[i], sizeof(cy_joint_batch));
    }
    for (cy_tie* tie = first; tie < end; tie++) {
        tie->place = take_place(groups, tie->place, COLOURS * JOINT_KINDS);
        cy_joint_batch* batch = &all->joint_batches.items[tie->place / CY_BATCH];
        set_ends(all->mobiles.items, tie->mobiles, &batch->ends, tie->place % CY_BATCH);
        cy_joint_load(all, tie, batch, (int)(tie->place % CY_BATCH));
    }
    for (size_t i = 0; count && i < all->mobiles.count; i++) {
        all->mobiles.items[i].colours = 0;
    }
}

// Gives the impulse. Two points take turns until they agree.
static float bounce(cy_rigids* all, const cy_encounter* met, const cy_rigid_contact* contact,
                    const cy_contact_batch* batch, uint32_t lane) {
    float given[2] = {0};
    for (uint32_t turn = 0; turn < (contact->points > 1 ? 12u : 1u); turn++) {
        int point = (int)(turn % 2);
        if (!(met->approach[point] < -all->physics.bounce_speed &&
              batch->gaps[point][lane] < -met->approach[point] * all->seconds / 8)) {
            continue;
        }
        float wanted = -batch->masses[point][lane] *
                       (parting_speed(all, met, contact->normal, point) + met->bounce * met->approach[point]);
        float impulse = cy_max(wanted, -given[point]);
        given[point] += impulse;
        for (int side = 0; side < 2; side++) {
            const cy_mobile* mobile = &all->mobiles.items[met->mobiles[side]];
            cy_screw* velocity = &all->velocities.items[met->mobiles[side]];
            float own = side ? impulse : -impulse;
            velocity->x += own * mobile->give * contact->normal.x;
            velocity->y += own * mobile->give * contact->normal.y;
            velocity->turn += own * mobile->turn_give * met->arms[point][side];
        }
    }
    return given[0] + given[1];
}

// What a loose solid's body pushes sideways, or is hit by, changes its speed.
static void jolt(const cy_rigids* all, const cy_encounter* met, const cy_rigid_contact* contact) {
    for (int side = 0; side < 2; side++) {
        const cy_mobile* own = &all->mobiles.items[met->mobiles[side]];
        cy_body* body = own->stance == CY_STANCE_LOOSE &&
                                all->mobiles.items[met->mobiles[!side]].stance == CY_STANCE_AWAKE
                            ? cy_enabled_item(all->world, all->world->bodies, own->actor)
                            : NULL;
        if (body) {
            body->velocity.x += (side ? contact->impulse : -contact->impulse) * contact->normal.x * own->give;
        }
    }
}

static void store_contacts(cy_rigids* all, float seconds) {
    cy_rigid_contact* contact = all->contacts.items;
    float bearing = cy_min(all->seconds / SECONDS_TO_BEAR, 1);
    for (const cy_encounter* met = all->encounters.items; met != cy_array_end(&all->encounters);
         met++, contact++) {
        const cy_contact_batch* batch = &all->contact_batches.items[met->place / CY_BATCH];
        uint32_t lane = met->place % CY_BATCH;
        for (int row = 0; row < 3; row++) {
            contact->loads[row] = cy_finite_or_zero(batch->impulses[row][lane] * (1 / seconds));
        }
        for (int point = 0; point < 2; point++) {
            contact->borne[point] =
                cy_lerp(contact->borne[point], BORNE_SHARE * contact->loads[point], bearing);
        }
        contact->impulse = cy_finite_or_zero(batch->total[lane]);
        contact->gap = cy_finite_or_zero(cy_min(batch->gaps[0][lane], batch->gaps[1][lane]));
        if (met->bounce > 0 && contact->impulse > 0) {
            float impulse = bounce(all, met, contact, batch, lane);
            contact->impulse += impulse;
            if (impulse > 0) {
                memset(contact->loads, 0, sizeof contact->loads);
            }
        }
        if (all->loose_count) {
            jolt(all, met, contact);
        }
    }
}

void cy_rigids_solve(cy_rigids* all) {
    size_t count = all->mobiles.count, even = count + count % 2;
    float seconds = all->seconds / (float)all->physics.substeps;
    // Slowing the game's time makes nothing stiffer.
    float rate = cy_min(1 / seconds, (float)(all->world->game.step_rate * all->physics.substeps));
    all->firmness = cy_softness_of(JOINT_HERTZ * rate, JOINT_DAMPING, seconds);
    batch_joints(all);
    batch_contacts(all, seconds);
    if (all->failed || !cy_rigids_size(all, velocities, even) || !cy_rigids_size(all, moves, even) ||
        !cy_rigids_size(all, gains, even) || !cy_rigids_size(all, keeps, even)) {
        return;
    }
    memset(all->moves.items, 0, even * sizeof(cy_screw));
    all->velocities.items[count] = (cy_screw){0};
    for (size_t i = 0; i < even; i++) {
        const cy_rigid* rigid =
            i < count && all->mobiles.items[i].stance == CY_STANCE_AWAKE ? all->mobiles.items[i].rigid : NULL;
        cy_vec2 gain = cy_vec_scale(all->physics.gravity, rigid ? rigid->gravity_scale * seconds : 0);
        float keep = rigid && rigid->damping > 0 ? 1 / (1 + seconds * rigid->damping) : 1;
        all->gains.items[i] = (cy_screw){gain.x, gain.y};
        all->keeps.items[i] = (cy_screw){
            keep, keep, rigid && rigid->spin_damping > 0 ? 1 / (1 + seconds * rigid->spin_damping) : 1};
    }
    cy_solve solve = {all->velocities.items,
                      all->moves.items,
                      all->gains.items,
                      all->keeps.items,
                      even,
                      all->contact_batches.items,
                      all->contact_batches.count,
                      all->joint_batches.items,
                      all->joint_batches.count,
                      all->physics.substeps,
                      seconds,
                      cy_softness_of(CONTACT_HERTZ * rate, CONTACT_DAMPING, seconds),
                      all->firmness,
                      all->physics.parting_speed};
    CY_LANES_PICK(all->world->collision->broad.lanes, cy_solve_step)(&solve);
    store_contacts(all, seconds);
    cy_joints_store(all);
}
