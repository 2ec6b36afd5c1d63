// From a graph to instructions: leaves out what is not needed, works out each value no more often than it
// changes, and gives registers to the values.
#include "gfx/software/shading/graph.h"

typedef struct plan {
    cy_operation operation;
    int uses;
    int place;       // among the instructions
    int last_use;    // likewise
    uint32_t offset; // of its register
    int next_ending; // the next node whose register is free from the same place on, or 0
    int ending;      // by place, not by node: the first such node
    cy_node at_place;
    uint8_t rate;
} plan;

typedef struct scheduler {
    plan* plans;
    int count;
    int instruction_count;
    uint32_t scratch_size;
    int free_registers[2]; // of one group and of a strip: the node that last had one, or 0
} scheduler;

static bool has_strip(const plan* each) {
    return each->rate & CY_RATE_COLUMN;
}

static void find_rates(scheduler* self, bool is_upright) {
    for (plan* each = self->plans; each < self->plans + self->count; each++) {
        const cy_operation* operation = &each->operation;
        if (operation->op == CY_OP_PLANE) {
            each->rate = !is_upright ? CY_RATE_PIXEL : operation->bits % 2 ? CY_RATE_ROW : CY_RATE_COLUMN;
        } else if (operation->op >= CY_OP_CARRY) {
            each->rate = CY_RATE_PIXEL;
        }
        for (int i = 0; i < 3; i++) {
            each->rate |= self->plans[operation->from[i]].rate;
        }
    }
}

static void count_uses(scheduler* self) {
    for (plan* each = self->plans + self->count - 1; each > self->plans; each--) {
        each->uses += each->operation.op >= CY_OP_LOOP;
        for (int i = 0; i < 3 && each->uses; i++) {
            self->plans[each->operation.from[i]].uses++;
        }
    }
}

// Joins a sum with a product that nothing else uses.
static void fuse(scheduler* self, plan* sum) {
    bool adds = sum->operation.op == CY_OP_ADD;
    for (int side = 1; side >= !adds; side--) {
        plan* product = &self->plans[sum->operation.from[side]];
        if (product->operation.op == CY_OP_MULTIPLY && product->uses == 1 && product->rate == sum->rate) {
            const cy_node* factors = product->operation.from;
            sum->operation = (cy_operation){adds ? CY_OP_MULTIPLY_ADD : CY_OP_MULTIPLY_SUBTRACT,
                                            {factors[0], factors[1], sum->operation.from[!side]}};
            product->uses = 0;
            return;
        }
    }
}

static void put_in_order(scheduler* self, cy_schedule* schedule) {
    for (int rate = 0; rate < CY_RATES; rate++) {
        for (int node = 0; node < self->count; node++) {
            if (self->plans[node].uses && self->plans[node].rate == rate) {
                self->plans[node].place = self->plans[node].last_use = self->instruction_count;
                self->plans[self->instruction_count++].at_place = (cy_node)node;
            }
        }
        schedule->starts[rate + 1] = (uint32_t)self->instruction_count;
    }
}

static plan* plan_at(const scheduler* self, int place) {
    return &self->plans[self->plans[place].at_place];
}

static void extend(plan* value, int place) {
    value->last_use = place > value->last_use ? place : value->last_use;
}

// A value must last while anything that runs more often may still read it.
static void find_last_uses(scheduler* self) {
    for (int place = 0; place < self->instruction_count; place++) {
        const plan* user = plan_at(self, place);
        for (int i = 0; i < 3; i++) {
            plan* value = &self->plans[user->operation.from[i]];
            extend(value, value->rate == user->rate ? place : self->instruction_count);
        }
        int start = user->operation.op == CY_OP_REPEAT ? self->plans[user->operation.bits].place : place;
        for (int inside = start + 1; inside < place; inside++) {
            for (int i = 0; i < 3; i++) {
                plan* value = &self->plans[plan_at(self, inside)->operation.from[i]];
                extend(value, value->place < start ? place : 0);
            }
        }
    }
}

static void give_register(scheduler* self, int node) {
    plan* value = &self->plans[node];
    int* spare = &self->free_registers[has_strip(value)];
    if (*spare) {
        value->offset = self->plans[*spare].offset;
        *spare = self->plans[*spare].next_ending;
    } else {
        value->offset = self->scratch_size;
        self->scratch_size += has_strip(value) ? CY_STRIP_GROUPS * CY_GROUP_SIZE : CY_GROUP_SIZE;
    }
    if (value->last_use < self->instruction_count && node != CY_NODE_ZERO) {
        value->next_ending = self->plans[value->last_use].ending;
        self->plans[value->last_use].ending = node;
    }
}

static void free_registers(scheduler* self, int place) {
    for (int node = self->plans[place].ending; node;) {
        plan* value = &self->plans[node];
        int next = value->next_ending;
        value->next_ending = self->free_registers[has_strip(value)];
        self->free_registers[has_strip(value)] = node;
        node = next;
    }
}

// A result may take the register of an operand that is read for the last time.
static cy_instruction make_instruction(scheduler* self, int place) {
    const plan* each = plan_at(self, place);
    const cy_operation* operation = &each->operation;
    free_registers(self, place);
    if (operation->op < CY_OP_LOOP) {
        give_register(self, self->plans[place].at_place);
    }
    cy_instruction made = {(uint8_t)operation->op, .to = each->offset, .bits = operation->bits};
    for (int i = 0; i < 3; i++) {
        made.from[i] = self->plans[operation->from[i]].offset;
        made.steps[i] = has_strip(&self->plans[operation->from[i]]) ? CY_GROUP_SIZE : 0;
    }
    made.to = operation->op == CY_OP_RENEW ? made.from[0] : made.to;
    made.bits = operation->op == CY_OP_REPEAT ? (uint32_t)(place - self->plans[made.bits].place) : made.bits;
    return made;
}

bool cy_graph_schedule(const cy_graph* graph, const cy_node outputs[CY_OUTPUTS], bool is_upright,
                       const cy_allocator* allocator, cy_schedule* schedule, size_t* scratch_bytes) {
    scheduler self = {cy_alloc(allocator, (size_t)graph->count * sizeof(plan)), graph->count};
    if (!self.plans) {
        return false;
    }
    for (int node = 0; node < graph->count; node++) {
        self.plans[node].operation = graph->operations[node];
    }
    for (int i = 0; i < CY_OUTPUTS; i++) {
        self.plans[outputs[i]].uses++;
    }
    find_rates(&self, is_upright);
    count_uses(&self);
    for (plan* each = self.plans; each < self.plans + self.count; each++) {
        if (each->uses && (each->operation.op == CY_OP_ADD || each->operation.op == CY_OP_SUBTRACT)) {
            fuse(&self, each);
        }
    }
    put_in_order(&self, schedule);
    find_last_uses(&self);
    for (int i = 0; i < CY_OUTPUTS; i++) {
        extend(&self.plans[outputs[i]], self.instruction_count);
    }
    schedule->instructions = cy_alloc(allocator, (size_t)self.instruction_count * sizeof(cy_instruction));
    for (int place = 0; schedule->instructions && place < self.instruction_count; place++) {
        schedule->instructions[place] = make_instruction(&self, place);
    }
    for (int i = 0; i < CY_OUTPUTS; i++) {
        schedule->outputs[i] = self.plans[outputs[i]].offset;
        schedule->output_steps[i] = has_strip(&self.plans[outputs[i]]) ? CY_GROUP_SIZE : 0;
    }
    size_t bytes = self.scratch_size * sizeof(float);
    *scratch_bytes = bytes > *scratch_bytes ? bytes : *scratch_bytes;
    cy_free(allocator, self.plans);
    return schedule->instructions != NULL;
}
