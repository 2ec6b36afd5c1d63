// A route's points, from the nodes that a search gives.
#include "sim/paths/search.h"

typedef struct plotting {
    cy_vec2* points;
    size_t capacity, count;
    cy_vec2 last;
    double length;
} plotting;

static void plot(plotting* route, cy_vec2 point) {
    cy_point gap = cy_point_add(cy_point_of(point), cy_point_of(route->last), -1);
    if (route->count && cy_point_is_zero(gap)) {
        return;
    }
    route->length += route->count ? sqrt(cy_point_dot(gap, gap)) : 0;
    if (route->count < route->capacity) {
        route->points[route->count] = point;
    }
    route->count++;
    route->last = point;
}

// Whether a traveller that goes straight from one place to another is only ever in nodes of that cost.
static bool is_straight_way(const cy_ground* ground, cy_vec2 from, cy_vec2 to, float cost) {
    const double sliver = 1e-4; // of a cell, for the rounding of places
    const cy_chart* chart = ground->chart;
    cy_point start = cy_ground_spot(ground, from);
    cy_point way = cy_point_add(cy_ground_spot(ground, to), start, -1);
    cy_point reach = {1 - ground->slack.x - sliver, 1 - ground->slack.y - sliver};
    int ahead = way.y < 0 ? -1 : 1;
    int last = (int)floor(ahead * (start.y + way.y) + reach.y);
    for (int row = (int)ceil(ahead * start.y - reach.y); row <= last; row++) {
        int y = ahead * row;
        double enters = way.y != 0 ? (y - ahead * reach.y - start.y) / way.y : 0;
        double leaves = way.y != 0 ? (y + ahead * reach.y - start.y) / way.y : 1;
        double first = start.x + way.x * (enters > 0 ? enters : 0),
               second = start.x + way.x * (leaves < 1 ? leaves : 1);
        for (int x = (int)ceil((way.x < 0 ? second : first) - reach.x);
             x <= (way.x < 0 ? first : second) + reach.x; x++) {
            if (x < 0 || y < 0 || x >= chart->width || y >= chart->height ||
                chart->costs[y * chart->width + x] != cost) {
                return false;
            }
        }
    }
    return true;
}

// A turn is left out if the way from the last point to the one after it is straight.
static void plot_smoothly(plotting* route, const cy_ground* ground, cy_trace trace, cy_vec2 to) {
    for (size_t i = 0; i < trace.count; i++) {
        cy_vec2 next =
            i + 1 < trace.count ? cy_point_rounded(cy_ground_middle(ground, trace.nodes[i + 1])) : to;
        if (!is_straight_way(ground, route->last, next, ground->chart->costs[trace.nodes[i]])) {
            plot(route, cy_point_rounded(cy_ground_middle(ground, trace.nodes[i])));
        }
    }
}

cy_route cy_find_route(const cy_world* world, const cy_route_def* def, cy_vec2* points, size_t capacity) {
    cy_ground ground;
    if (!cy_ground_open(&ground, world, def->layers, def->size, def->four_ways)) {
        return (cy_route){0};
    }
    uint32_t from = cy_ground_node(&ground, def->from), to = cy_ground_node(&ground, def->to);
    cy_trace trace = from && to ? cy_search_between(world, &ground, from, to) : (cy_trace){0};
    if (!trace.count) {
        return (cy_route){0};
    }
    plotting route = {points, points ? capacity : 0};
    plot(&route, def->from);
    if (!def->smooth) {
        for (size_t i = 0; i < trace.count; i++) {
            plot(&route, cy_point_rounded(cy_ground_middle(&ground, trace.nodes[i])));
        }
    } else if (ground.chart->uneven || !is_straight_way(&ground, def->from, def->to, 1)) {
        plot_smoothly(&route, &ground, trace, def->to);
    }
    plot(&route, def->to);
    return (cy_route){true, route.count, (float)route.length, (float)trace.cost};
}
