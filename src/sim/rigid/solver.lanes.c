#include "sim/rigid/solver.h"

#include "base/lanes.h"

#define GET(field) cy_floats_load(&batch->field[lane])
#define SET(field, value) cy_floats_store(&batch->field[lane], value)
#define EACH_LANE(batch, first, count) \
    for ((batch) = (first); (count) && (batch) < (first) + (count); (batch)++) \
        for (int lane = 0; lane < CY_BATCH; lane += CY_LANES)

// Both bodies of each lane: x, y and turn.
typedef struct ends {
    cy_floats a[4], b[4];
} ends;

CY_LANES_INLINE ends read_ends(const cy_screw* screws, const cy_batch_ends* batch, int lane) {
    ends both;
    cy_floats_gather_fours(screws, &batch->read[0][lane], both.a);
    cy_floats_gather_fours(screws, &batch->read[1][lane], both.b);
    return both;
}

CY_LANES_INLINE void write_ends(cy_screw* screws, const cy_batch_ends* batch, int lane, const ends* both) {
    cy_floats_scatter_fours(screws, &batch->write[0][lane], both->a);
    cy_floats_scatter_fours(screws, &batch->write[1][lane], both->b);
}

// One direction in which two bodies are held.
typedef struct row {
    cy_floats x, y, arm_a, arm_b;
} row;

CY_LANES_INLINE cy_floats along_row(row way, const ends* both) {
    return (both->b[0] - both->a[0]) * way.x + (both->b[1] - both->a[1]) * way.y +
           (both->b[2] * way.arm_b - both->a[2] * way.arm_a);
}

CY_LANES_INLINE void push(const cy_batch_ends* batch, int lane, ends* both, row impulse) {
    both->a[0] -= GET(give[0]) * impulse.x;
    both->a[1] -= GET(give[0]) * impulse.y;
    both->a[2] -= GET(turn_give[0]) * impulse.arm_a;
    both->b[0] += GET(give[1]) * impulse.x;
    both->b[1] += GET(give[1]) * impulse.y;
    both->b[2] += GET(turn_give[1]) * impulse.arm_b;
}

CY_LANES_INLINE void push_along(const cy_batch_ends* batch, int lane, ends* both, row way,
                                cy_floats impulse) {
    push(batch, lane, both,
         (row){way.x * impulse, way.y * impulse, way.arm_a * impulse, way.arm_b * impulse});
}

CY_LANES_INLINE cy_floats inverse_or_zero(cy_floats value) {
    return cy_floats_select(cy_floats_less(cy_floats_of(1e-30f), value),
                            1 / cy_floats_max(value, cy_floats_of(1e-30f)), cy_floats_of(0));
}

CY_LANES_INLINE cy_floats mass_of(const cy_batch_ends* batch, int lane, row way) {
    return inverse_or_zero((GET(give[0]) + GET(give[1])) * (way.x * way.x + way.y * way.y) +
                           GET(turn_give[0]) * way.arm_a * way.arm_a +
                           GET(turn_give[1]) * way.arm_b * way.arm_b);
}

// The new impulse of a row that only pushes. Across a gap, it lets the bodies close just that.
CY_LANES_INLINE cy_floats held_apart(const cy_solve* solve, const cy_softness* soft, cy_floats gap,
                                     cy_floats speed, cy_floats mass, cy_floats before, cy_floats borne) {
    cy_floats zero = cy_floats_of(0), allowed = cy_floats_max(gap, zero) * (1 / solve->seconds);
    if (!soft) {
        return cy_floats_max(before - mass * (speed + allowed), zero);
    }
    cy_words is_open = cy_floats_less(zero, gap);
    cy_floats bias = cy_floats_max(gap * soft->rate, cy_floats_of(-solve->parting_speed));
    cy_floats change = cy_floats_select(is_open, mass * (speed + allowed),
                                        mass * soft->scale * (speed + bias) + soft->leak * (before - borne));
    return cy_floats_max(before - change, zero);
}

CY_LANES_INLINE row contact_row(const cy_contact_batch* batch, int lane, int which) {
    return which < 2 ? (row){GET(normal_x), GET(normal_y), GET(arms[which][0]), GET(arms[which][1])}
                     : (row){-GET(normal_y), GET(normal_x), GET(arms[2][0]), GET(arms[2][1])};
}

static void weigh_contacts(const cy_solve* solve) {
    cy_contact_batch* batch;
    EACH_LANE(batch, solve->contacts, solve->contact_count) {
        for (int which = 0; which < 3; which++) {
            SET(masses[which], mass_of(&batch->ends, lane, contact_row(batch, lane, which)));
        }
        SET(gaps[0], GET(start_gaps[0]));
        SET(gaps[1], GET(start_gaps[1]));
        SET(total, cy_floats_of(0));
    }
}

static void warm_contacts(const cy_solve* solve) {
    cy_contact_batch* batch;
    EACH_LANE(batch, solve->contacts, solve->contact_count) {
        ends both = read_ends(solve->velocities, &batch->ends, lane);
        cy_floats first = GET(impulses[0]), second = GET(impulses[1]), rub = GET(impulses[2]);
        push(&batch->ends, lane, &both,
             (row){GET(normal_x) * (first + second) - GET(normal_y) * rub,
                   GET(normal_y) * (first + second) + GET(normal_x) * rub,
                   GET(arms[0][0]) * first + GET(arms[1][0]) * second + GET(arms[2][0]) * rub,
                   GET(arms[0][1]) * first + GET(arms[1][1]) * second + GET(arms[2][1]) * rub});
        write_ends(solve->velocities, &batch->ends, lane, &both);
    }
}

CY_LANES_INLINE cy_floats solve_point(const cy_solve* solve, const cy_softness* soft, cy_contact_batch* batch,
                                      int lane, int point, ends* both) {
    row way = contact_row(batch, lane, point);
    cy_floats before = GET(impulses[point]);
    cy_floats now = held_apart(solve, soft, GET(gaps[point]), along_row(way, both), GET(masses[point]),
                               before, GET(borne[point]));
    SET(impulses[point], now);
    push_along(&batch->ends, lane, both, way, now - before);
    return now;
}

CY_LANES_INLINE void solve_contacts(const cy_solve* solve, const cy_softness* soft) {
    cy_contact_batch* batch;
    EACH_LANE(batch, solve->contacts, solve->contact_count) {
        if (!soft) {
            ends moves = read_ends(solve->moves, &batch->ends, lane);
            SET(gaps[0], GET(start_gaps[0]) + along_row(contact_row(batch, lane, 0), &moves));
            SET(gaps[1], GET(start_gaps[1]) + along_row(contact_row(batch, lane, 1), &moves));
        }
        ends both = read_ends(solve->velocities, &batch->ends, lane);
        cy_floats pressed = solve_point(solve, soft, batch, lane, 0, &both);
        pressed += solve_point(solve, soft, batch, lane, 1, &both);
        row way = contact_row(batch, lane, 2);
        cy_floats before = GET(impulses[2]), most = GET(friction) * pressed;
        cy_floats now = cy_floats_clamp(before - GET(masses[2]) * along_row(way, &both), -most, most);
        SET(impulses[2], now);
        push_along(&batch->ends, lane, &both, way, now - before);
        if (!soft) {
            SET(total, GET(total) + pressed);
        }
        write_ends(solve->velocities, &batch->ends, lane, &both);
    }
}

static bool is_pinned(const cy_joint_batch* batch) {
    return batch->kind == CY_HINGE || batch->kind == CY_WELD || batch->kind == CY_DRAG;
}

// A body turns by at most a quarter in a step, where these series are good to a thousandth.
CY_LANES_INLINE void turn_pair(cy_batched from[2], cy_floats angle, int lane, cy_batched to[2]) {
    cy_floats square = angle * angle, x = cy_floats_load(&from[0][lane]), y = cy_floats_load(&from[1][lane]);
    cy_floats cosine = 1 + square * (-0.5f + square * (1.0f / 24 - square * (1.0f / 720)));
    cy_floats sine = angle * (1 + square * (-1.0f / 6 + square * (1.0f / 120 - square * (1.0f / 5040))));
    cy_floats_store(&to[0][lane], x * cosine - y * sine);
    cy_floats_store(&to[1][lane], x * sine + y * cosine);
}

static void place_joints(const cy_solve* solve) {
    cy_joint_batch* batch;
    EACH_LANE(batch, solve->joints, solve->joint_count) {
        ends moves = read_ends(solve->moves, &batch->ends, lane);
        turn_pair(batch->start_levers[0], moves.a[2], lane, batch->levers[0]);
        turn_pair(batch->start_levers[1], moves.b[2], lane, batch->levers[1]);
        cy_floats x = GET(start_gap[0]) + (moves.b[0] - moves.a[0]) + (GET(levers[1][0]) - GET(levers[0][0]));
        cy_floats y = GET(start_gap[1]) + (moves.b[1] - moves.a[1]) + (GET(levers[1][1]) - GET(levers[0][1]));
        SET(gap[0], x);
        SET(gap[1], y);
        SET(angle, GET(start_angle) + (moves.b[2] - moves.a[2]));
        if (is_pinned(batch)) {
            SET(value, GET(angle));
        } else if (batch->kind == CY_DISTANCE) {
            SET(value, cy_floats_sqrt(x * x + y * y));
            SET(axis[0], x * inverse_or_zero(GET(value)));
            SET(axis[1], y * inverse_or_zero(GET(value)));
        } else {
            turn_pair(batch->start_axis, moves.a[2], lane, batch->axis);
            SET(value, x * GET(axis[0]) + y * GET(axis[1]));
        }
    }
}

CY_LANES_INLINE row turning_row(void) {
    return (row){cy_floats_of(0), cy_floats_of(0), cy_floats_of(1), cy_floats_of(1)};
}

CY_LANES_INLINE row pin_row(const cy_joint_batch* batch, int lane, cy_floats x, cy_floats y) {
    return (row){x, y, GET(levers[0][0]) * y - GET(levers[0][1]) * x,
                 GET(levers[1][0]) * y - GET(levers[1][1]) * x};
}

// The axis turns with the first body, so the second's anchor is where both act.
CY_LANES_INLINE row axis_row(const cy_joint_batch* batch, int lane, cy_floats x, cy_floats y) {
    row way = pin_row(batch, lane, x, y);
    way.arm_a += GET(gap[0]) * y - GET(gap[1]) * x;
    return way;
}

CY_LANES_INLINE row free_row(const cy_joint_batch* batch, int lane) {
    return is_pinned(batch) ? turning_row() : axis_row(batch, lane, GET(axis[0]), GET(axis[1]));
}

static bool has_free_rows(const cy_joint_batch* batch) {
    return batch->kind != CY_DRAG && (batch->has_spring || batch->has_motor || batch->has_limits);
}

static void warm_joints(const cy_solve* solve) {
    cy_joint_batch* batch;
    EACH_LANE(batch, solve->joints, solve->joint_count) {
        ends both = read_ends(solve->velocities, &batch->ends, lane);
        if (is_pinned(batch)) {
            push(&batch->ends, lane, &both,
                 pin_row(batch, lane, GET(impulses[CY_LOAD_X]), GET(impulses[CY_LOAD_Y])));
        } else if (batch->kind != CY_DISTANCE) {
            push_along(&batch->ends, lane, &both, axis_row(batch, lane, -GET(axis[1]), GET(axis[0])),
                       GET(impulses[CY_LOAD_X]));
            push_along(&batch->ends, lane, &both, turning_row(), GET(impulses[CY_LOAD_Y]));
        }
        if (has_free_rows(batch)) {
            push_along(&batch->ends, lane, &both, free_row(batch, lane),
                       GET(impulses[CY_LOAD_SPRING]) + GET(impulses[CY_LOAD_LOW]) -
                           GET(impulses[CY_LOAD_HIGH]));
            push_along(&batch->ends, lane, &both,
                       batch->kind == CY_WHEEL ? turning_row() : free_row(batch, lane),
                       GET(impulses[CY_LOAD_MOTOR]));
        }
        write_ends(solve->velocities, &batch->ends, lane, &both);
    }
}

typedef struct softness {
    cy_floats rate, scale, leak;
} softness;

CY_LANES_INLINE void settle_load(cy_joint_batch* batch, int lane, ends* both, row way, int load,
                                 cy_floats now) {
    push_along(&batch->ends, lane, both, way, now - GET(impulses[load]));
    SET(impulses[load], now);
}

CY_LANES_INLINE void hold(cy_joint_batch* batch, int lane, ends* both, row way, int load, cy_floats error,
                          softness soft) {
    cy_floats change =
        mass_of(&batch->ends, lane, way) * soft.scale * (along_row(way, both) + soft.rate * error);
    settle_load(batch, lane, both, way, load, GET(impulses[load]) * (1 - soft.leak) - change);
}

// Both directions of a pin at once.
CY_LANES_INLINE void hold_pin(cy_joint_batch* batch, int lane, ends* both, softness soft) {
    cy_floats ax = GET(levers[0][0]), ay = GET(levers[0][1]), bx = GET(levers[1][0]), by = GET(levers[1][1]);
    cy_floats give = GET(ends.give[0]) + GET(ends.give[1]), turn_a = GET(ends.turn_give[0]),
              turn_b = GET(ends.turn_give[1]);
    cy_floats xx = give + turn_a * ay * ay + turn_b * by * by,
              yy = give + turn_a * ax * ax + turn_b * bx * bx;
    cy_floats xy = turn_a * ax * ay + turn_b * bx * by,
              scale = inverse_or_zero(xx * yy - xy * xy) * soft.scale;
    cy_floats speed_x =
        (both->b[0] - both->b[2] * by) - (both->a[0] - both->a[2] * ay) + soft.rate * GET(gap[0]);
    cy_floats speed_y =
        (both->b[1] + both->b[2] * bx) - (both->a[1] + both->a[2] * ax) + soft.rate * GET(gap[1]);
    cy_floats x = GET(impulses[CY_LOAD_X]) * (1 - soft.leak) - scale * (yy * speed_x + xy * speed_y);
    cy_floats y = GET(impulses[CY_LOAD_Y]) * (1 - soft.leak) - scale * (xy * speed_x + xx * speed_y);
    if (batch->kind == CY_DRAG) {
        cy_floats share =
            cy_floats_min(GET(most) * inverse_or_zero(cy_floats_sqrt(x * x + y * y)), cy_floats_of(1));
        x *= share, y *= share;
    }
    push(&batch->ends, lane, both,
         pin_row(batch, lane, x - GET(impulses[CY_LOAD_X]), y - GET(impulses[CY_LOAD_Y])));
    SET(impulses[CY_LOAD_X], x);
    SET(impulses[CY_LOAD_Y], y);
}

CY_LANES_INLINE void solve_free_rows(const cy_solve* solve, const cy_softness* firm, cy_joint_batch* batch,
                                     int lane, ends* both, softness spring) {
    row way = free_row(batch, lane), back = {-way.x, -way.y, -way.arm_a, -way.arm_b};
    if (batch->has_motor) {
        row driven = batch->kind == CY_WHEEL ? turning_row() : way;
        cy_floats now = GET(impulses[CY_LOAD_MOTOR]) -
                        mass_of(&batch->ends, lane, driven) * (along_row(driven, both) - GET(speed));
        settle_load(batch, lane, both, driven, CY_LOAD_MOTOR, cy_floats_clamp(now, -GET(most), GET(most)));
    }
    if (batch->has_spring) {
        hold(batch, lane, both, way, CY_LOAD_SPRING, GET(value) - GET(rest), spring);
    }
    if (batch->has_limits) {
        cy_floats mass = mass_of(&batch->ends, lane, way);
        settle_load(batch, lane, both, way, CY_LOAD_LOW,
                    held_apart(solve, firm, GET(value) - GET(low), along_row(way, both), mass,
                               GET(impulses[CY_LOAD_LOW]), cy_floats_of(0)));
        settle_load(batch, lane, both, back, CY_LOAD_HIGH,
                    held_apart(solve, firm, GET(high) - GET(value), along_row(back, both), mass,
                               GET(impulses[CY_LOAD_HIGH]), cy_floats_of(0)));
    }
}

static void solve_joints(const cy_solve* solve, const cy_softness* firm) {
    cy_softness chosen = firm ? *firm : (cy_softness){0, 1, 0};
    softness locked = {cy_floats_of(chosen.rate), cy_floats_of(chosen.scale), cy_floats_of(chosen.leak)};
    cy_joint_batch* batch;
    EACH_LANE(batch, solve->joints, solve->joint_count) {
        ends both = read_ends(solve->velocities, &batch->ends, lane);
        if (has_free_rows(batch)) {
            solve_free_rows(solve, firm, batch, lane, &both,
                            (softness){GET(rate[!firm]), GET(scale[!firm]), GET(leak[!firm])});
        }
        if (batch->kind == CY_SLIDER) {
            hold(batch, lane, &both, turning_row(), CY_LOAD_Y, GET(angle), locked);
        }
        if (batch->kind == CY_DRAG) {
            hold_pin(batch, lane, &both, (softness){GET(rate[0]), GET(scale[0]), GET(leak[0])});
        } else if (is_pinned(batch)) {
            hold_pin(batch, lane, &both, locked);
        } else if (batch->kind != CY_DISTANCE) {
            row aside = axis_row(batch, lane, -GET(axis[1]), GET(axis[0]));
            hold(batch, lane, &both, aside, CY_LOAD_X, GET(gap[0]) * aside.x + GET(gap[1]) * aside.y, locked);
        }
        write_ends(solve->velocities, &batch->ends, lane, &both);
    }
}

void CY_LANES_NAME(cy_solve_step)(const cy_solve* solve) {
    float *velocities = (float*)solve->velocities, *moves = (float*)solve->moves;
    const float *gains = (const float*)solve->gains, *keeps = (const float*)solve->keeps;
    const cy_solve own = *solve; // which no store can be taken to change
    weigh_contacts(&own);
    place_joints(&own);
    for (int substep = 0; substep < own.substeps; substep++) {
        for (size_t i = 0; i < 4 * own.body_count; i += CY_LANES) {
            cy_floats_store(velocities + i, (cy_floats_load(velocities + i) + cy_floats_load(gains + i)) *
                                                cy_floats_load(keeps + i));
        }
        warm_joints(&own);
        warm_contacts(&own);
        solve_joints(&own, &own.joint);
        solve_contacts(&own, &own.contact);
        for (size_t i = 0; i < 4 * own.body_count; i += CY_LANES) {
            cy_floats_store(moves + i,
                            cy_floats_load(moves + i) + cy_floats_load(velocities + i) * own.seconds);
        }
        place_joints(&own);
        solve_joints(&own, NULL);
        solve_contacts(&own, NULL);
    }
}
