// Finding what each piece touches, or will in this step, and telling those who listen.
#include "sim/rigid/rigids.h"
#include "sim/solid/solids.h"

// The last step's contacts with one second actor. A search goes on from where the one before it ended.
typedef struct recall {
    const cy_rigid_contact *first, *end, *next;
} recall;

static void index_old_contacts(cy_rigids* all, const cy_rigid_contact* old, size_t count) {
    size_t slots = all->world->actors.count, known = all->old_starts.count;
    if (slots > known && cy_rigids_size(all, old_starts, slots)) {
        memset(all->old_starts.items + known, 0, (slots - known) * sizeof *all->old_starts.items);
    }
    for (size_t i = count; i-- > 0;) {
        if (cy_slot_of(old[i].second) < all->old_starts.count && cy_record_of(all->world, old[i].second)) {
            all->old_starts.items[cy_slot_of(old[i].second)] = (uint32_t)i;
        }
    }
}

static recall recall_for(const cy_rigids* all, const cy_rigid_contact* old, size_t count, cy_actor second) {
    size_t first = all->old_starts.items[cy_slot_of(second)], end = first;
    while (end < count && old[end].second == second) {
        end++;
    }
    return end > first ? (recall){old + first, old + end, old + first} : (recall){0};
}

static void warm(recall* old, cy_rigid_contact* contact, const float gaps[2]) {
    for (const cy_rigid_contact* each = old->first; each != old->end; each++) {
        const cy_rigid_contact* was = old->next;
        old->next = was + 1 < old->end ? was + 1 : old->first;
        if (was->first != contact->first || was->cell != contact->cell) {
            continue;
        }
        if (cy_vec_dot(was->normal, contact->normal) > 0.8f &&
            fabsf(was->loads[0]) + fabsf(was->loads[1]) + fabsf(was->loads[2]) < 1e30f) {
            memcpy(contact->loads, was->loads, sizeof contact->loads);
            if (was->points == contact->points) {
                contact->borne[0] = cy_clamp(was->borne[0], 0, was->loads[0]);
                contact->borne[1] = cy_clamp(was->borne[1], 0, was->loads[1]);
            } else {
                contact->loads[0] = contact->loads[1] = 0;
                contact->loads[gaps[1] < gaps[0]] = was->loads[0] + was->loads[1];
            }
        }
        return;
    }
}

// `shift` is how far the second had gone where the points were found.
static void add_contact(cy_rigids* all, recall* old, const cy_piece* a, const cy_piece* b,
                        const cy_manifold* touch, cy_vec2 shift) {
    size_t count = all->contacts.count;
    if (count + 1 >= all->contacts.capacity || count + 1 >= all->encounters.capacity) {
        all->is_crowded = count >= CY_MAX_CANDIDATES;
        if (all->is_crowded || !cy_rigids_size(all, encounters, count + 1) ||
            !cy_rigids_size(all, contacts, count + 1)) {
            all->failed = true;
            return;
        }
    }
    all->contacts.count = all->encounters.count = count + 1;
    cy_encounter* met = &all->encounters.items[count];
    cy_vec2 normal = touch->normal,
            middle = cy_vec_lerp(touch->points[0], touch->points[touch->count - 1], 0.5f);
    float stretch = 1;
    // One who walks stands on a slope without sliding.
    if ((a->stance == CY_STANCE_LOOSE && normal.y > CY_FLOOR_NORMAL) ||
        (b->stance == CY_STANCE_LOOSE && -normal.y > CY_FLOOR_NORMAL)) {
        stretch = 1 / fabsf(normal.y);
        normal = cy_vec(0, copysignf(1, normal.y));
    }
    cy_vec2 from_a = cy_vec_sub(a->shape.center, all->mobiles.items[a->mobile].center);
    cy_vec2 from_b = cy_vec_sub(cy_vec_sub(a->shape.center, all->mobiles.items[b->mobile].center), shift);
    for (int i = 0; i < 2; i++) {
        cy_vec2 point = touch->points[i < touch->count ? i : 0];
        met->arms[i][0] = cy_cross(cy_vec_add(from_a, point), normal);
        met->arms[i][1] = cy_cross(cy_vec_add(from_b, point), normal);
        met->gaps[i] = i < touch->count ? touch->gaps[i] * stretch : 1e20f;
    }
    float gap = cy_min(met->gaps[0], met->gaps[1]);
    if (!a->mobile && gap < -b->core / 4) {
        all->mobiles.items[b->mobile].is_sunk = true;
    }
    met->arms[2][0] = cy_vec_dot(cy_vec_add(from_a, middle), normal);
    met->arms[2][1] = cy_vec_dot(cy_vec_add(from_b, middle), normal) + gap + cy_vec_dot(shift, normal);
    met->mobiles[0] = a->mobile, met->mobiles[1] = b->mobile;
    met->colliders[0] = a->collider, met->colliders[1] = b->collider;
    met->friction = a->friction == b->friction ? a->friction : sqrtf(a->friction * b->friction);
    met->bounce = cy_max(a->bounce, b->bounce);

    cy_rigid_contact* contact = &all->contacts.items[count];
    bool is_level = fabsf(met->gaps[1] - met->gaps[0]) < cy_margin_of(b);
    cy_vec2 point = is_level ? middle : touch->points[met->gaps[1] < met->gaps[0]];
    *contact = (cy_rigid_contact){a->actor,
                                  b->actor,
                                  a->cell,
                                  normal,
                                  cy_vec_add(a->shape.center, point),
                                  gap,
                                  .points = (uint32_t)touch->count};
    warm(old, contact, met->gaps);
}

static bool is_held_apart(cy_rigids* all, const cy_piece* a, const cy_piece* b) {
    const cy_mobile *first = &all->mobiles.items[a->mobile], *second = &all->mobiles.items[b->mobile];
    if (!second->is_jointed || (a->mobile && !first->is_jointed)) {
        return false;
    }
    uint32_t owner = a->mobile || a->collider == CY_NO_INDEX ? 0 : all->owners.items[a->collider];
    return cy_joints_keep_apart(all,
                                owner ? cy_actor_in_slot(all->world, all->world->rigids->slots[owner - 1])
                                : a->mobile ? first->actor
                                            : a->actor,
                                second->actor);
}

// What only brushes the soles of one who walks, such as the end of a bridge's next plank, is not in the way.
static bool is_underfoot(const cy_piece* a, const cy_piece* b, const cy_manifold* touch) {
    const cy_piece* walker = a->stance == CY_STANCE_LOOSE ? a : b;
    float highest = a->shape.center.y + cy_min(touch->points[0].y, touch->points[touch->count - 1].y);
    return walker->stance == CY_STANCE_LOOSE && fabsf(touch->normal.y) < CY_FLOOR_NORMAL &&
           highest > walker->shape.center.y + walker->shape.half.y - walker->core / 2;
}

static inline void meet(cy_rigids* all, recall* old, const cy_piece* a, const cy_piece* b, bool is_ground) {
    const cy_mobile *first = &all->mobiles.items[a->mobile], *second = &all->mobiles.items[b->mobile];
    if (is_held_apart(all, a, b)) {
        return;
    }
    cy_vec2 way = cy_vec_sub(second->way, first->way);
    float margin = a->stance == CY_STANCE_AWAKE ? cy_min(cy_margin_of(a), cy_margin_of(b)) : cy_margin_of(b);
    cy_manifold touch;
    float time = cy_collide_on_way(&a->shape, &b->shape, way, margin + first->swing + second->swing, &touch);
    if (!touch.count || (all->loose_count && is_underfoot(a, b, &touch))) {
        return;
    }
    if (a->stance == CY_STANCE_ASLEEP) {
        cy_rigids_stir(all, a->actor);
    } else if (!is_ground || cy_ground_admits(all, a, b, way, &touch)) {
        add_contact(all, old, a, b, &touch, cy_vec_scale(way, time));
    }
}

// Lists, for each piece, the earlier ones that it is near, in their order.
static bool pair_pieces(cy_rigids* all) {
    cy_broad* broad = &all->broad;
    size_t count = all->pieces.count;
    if (!cy_broad_reserve(broad, count + 1) || !cy_rigids_size(all, partner_ends, count + 1)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const cy_piece* piece = &all->pieces.items[i];
        const cy_mobile* mobile = &all->mobiles.items[piece->mobile];
        const cy_collider* collider = cy_pool_item(all->world->colliders, piece->collider);
        broad->proxies.items[i] =
            (cy_proxy){cy_piece_bounds(piece, mobile->way, cy_margin_of(piece) + mobile->swing),
                       collider->layer, collider->mask};
        broad->groups.items[i] = piece->stance != CY_STANCE_AWAKE;
    }
    broad->proxies.count = count;
    broad->partners[0] = 3;
    broad->partners[1] = 1;
    if (!cy_broad_find(broad, CY_MAX_CANDIDATES) || !cy_rigids_size(all, partners, broad->candidates.count)) {
        all->is_crowded = broad->candidates.count == CY_MAX_CANDIDATES;
        return false;
    }
    uint32_t *ends = memset(all->partner_ends.items, 0, (count + 1) * sizeof *ends),
             *partners = all->partners.items;
    const cy_candidate *pairs = broad->candidates.items, *end = cy_array_end(&broad->candidates);
    for (const cy_candidate* pair = pairs; pair != end; pair++) {
        ends[(pair->a > pair->b ? pair->a : pair->b) + 1]++;
    }
    for (size_t i = 0; i < count; i++) {
        ends[i + 1] += ends[i];
    }
    for (const cy_candidate* pair = pairs; pair != end; pair++) {
        partners[ends[pair->a > pair->b ? pair->a : pair->b]++] = pair->a < pair->b ? pair->a : pair->b;
    }
    for (size_t i = 0, first = 0; i < count; first = ends[i++]) {
        for (size_t next = first + 1; next < ends[i]; next++) {
            uint32_t partner = partners[next];
            size_t place = next;
            for (; place > first && partners[place - 1] > partner; place--) {
                partners[place] = partners[place - 1];
            }
            partners[place] = partner;
        }
    }
    return true;
}

void cy_rigids_find_contacts(cy_rigids* all) {
    bool holds = cy_buffer_holds(all->world, all->memory->contacts, &cy_layout_of_cy_rigid_contact);
    const cy_rigid_contact* old = cy_buffer_items(all->world, all->memory->contacts);
    size_t old_count = holds ? cy_buffer_count(all->world, all->memory->contacts) : 0;
    all->contacts.count = all->encounters.count = 0;
    index_old_contacts(all, old, old_count);
    all->failed = all->failed || !pair_pieces(all);
    for (uint32_t index = 0, next = 0; index < all->pieces.count && !all->failed; index++) {
        const cy_piece* piece = &all->pieces.items[index];
        recall own = recall_for(all, old, old_count, piece->actor);
        for (; next < all->partner_ends.items[index]; next++) {
            const cy_piece* partner = &all->pieces.items[all->partners.items[next]];
            if (partner->mobile != piece->mobile) {
                meet(all, &own, partner, piece, false);
            }
        }
        cy_piece layer;
        cy_manifold way_out;
        if (all->terrain.count && piece->stance == CY_STANCE_AWAKE &&
            cy_ground_way_out(all, piece, &layer, &way_out)) {
            add_contact(all, &own, &layer, piece, &way_out, cy_vec(0, 0));
            all->mobiles.items[piece->mobile].is_buried = true;
            continue;
        }
        cy_ground_look(all, piece, all->broad.proxies.items[index].bounds);
        for (const cy_piece* ground = all->near.items; ground != cy_array_end(&all->near); ground++) {
            if (piece->stance != CY_STANCE_DRIVEN || ground->stance == CY_STANCE_ASLEEP) {
                meet(all, &own, ground, piece, true);
            }
        }
    }
}

static bool listens(const cy_world* world, cy_actor actor) {
    for (uint32_t i = 0; i < world->contact_listeners.count; i++) {
        if (cy_pool_find(&world->pools[world->contact_listeners.numbers[i]], cy_slot_of(actor))) {
            return true;
        }
    }
    return false;
}

// A loose solid's touches are told when it settles.
static uint32_t told_collider(const cy_rigids* all, cy_actor actor) {
    const cy_collider* collider = cy_enabled_item(all->world, all->world->colliders, actor);
    return collider && (collider->fixed || cy_rigid_of(all->world, cy_slot_of(actor)))
               ? cy_pool_index(all->world->colliders, cy_slot_of(actor))
               : CY_NO_INDEX;
}

static void list_touches(cy_rigids* all, cy_buffer buffer) {
    cy_world* world = all->world;
    cy_collision* collision = world->collision;
    const cy_rigid_contact* contacts = cy_buffer_items(world, buffer);
    size_t count =
        cy_buffer_holds(world, buffer, &cy_layout_of_cy_rigid_contact) ? cy_buffer_count(world, buffer) : 0;
    for (size_t i = 0; i < count && !all->failed; i++) {
        cy_rigid_contact contact = contacts[i];
        // The cells of one layer are one touch.
        for (; i + 1 < count && contacts[i + 1].first == contact.first &&
               contacts[i + 1].second == contact.second;
             i++) {
            float impulse = contact.impulse + contacts[i + 1].impulse;
            contact = contacts[i + 1].impulse > contact.impulse / 2 ? contacts[i + 1] : contact;
            contact.impulse = impulse;
        }
        if (!(contact.impulse > 0 || contact.gap <= 0) ||
            !(listens(world, contact.first) || listens(world, contact.second))) {
            continue;
        }
        uint32_t second = told_collider(all, contact.second),
                 first = contact.cell ? second : told_collider(all, contact.first);
        if (first == CY_NO_INDEX || second == CY_NO_INDEX ||
            (contact.cell && (!((const cy_collider*)cy_pool_item(world->colliders, second))->hears_tiles ||
                              cy_enabled_item(world, world->colliders, contact.first)))) {
            continue;
        }
        cy_touch touch = cy_touch_of(contact.first, contact.second, first, second);
        touch.normal =
            touch.actors[0] == contact.first ? contact.normal : cy_vec_sub(cy_vec(0, 0), contact.normal);
        touch.depth = cy_max(-contact.gap, 0);
        touch.blow = (uint32_t)collision->blows.count + 1;
        all->failed =
            !cy_array_push(world->allocator, &collision->blows, (cy_blow){contact.point, contact.impulse}) ||
            !cy_array_push(world->allocator, &collision->rigid_touches, touch);
    }
}

void cy_rigids_list_touches(cy_rigids* all) {
    if (all->world->contact_listeners.count) {
        list_touches(all, all->memory->contacts);
        list_touches(all, all->memory->resting);
    }
}
