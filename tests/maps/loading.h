// Loading a map into a world, as a game does. Each load ends the world before it, and checks that it left no
// memory behind.
#ifndef COYOTE_TESTS_MAPS_LOADING_H
#define COYOTE_TESTS_MAPS_LOADING_H

#include <coyote/sim.h>

#include "base/array.h"
#include "support/program.h"

#define TOOL (BIN_DIR "/coyote")
#define FIXTURES SOURCE_DIR "/tests/maps/fixtures/"

// The start of a map of 16-pixel cells, and the entry for a tileset with the eight tiles of blocks.tsx.
#define TMX(columns, rows) "<map width='" #columns "' height='" #rows "' tilewidth='16' tileheight='16'>"
#define BLOCKS "<tileset firstgid='1' source='" FIXTURES "sets/blocks.tsx'/>"

// The map is named "map". NULL if it is refused. `allocator` may be NULL.
const cy_map* try_map(cy_map_def def, const cy_allocator* allocator, cy_error* error);

// These fail the test if the map is refused.
const cy_map* load_map_as(cy_map_def def);
const cy_map* load_map(const char* path);

// The world that holds the latest map.
cy_world* map_world(void);

const cy_map_layer* layer_named(const cy_map* map, const char* name);
const cy_tile* tile_of(const cy_map_layer* layer, cy_cell cell);
const cy_tile* tile_at(const cy_map_layer* layer, int column, int row);

// The path of the image that a tile shows.
const char* image_of(const cy_tile* tile);

// All that the latest map holds, but for the folders of paths. It lasts until the second call after this one.
const char* describe(const cy_map* map);

// The path of a scratch copy of a fixture.
const char* copy_fixture(const char* name, const char* to);

// The text with every `from`, of which there must be one, replaced. It lasts until the second call after
// this.
const char* replaced(const char* text, const char* from, const char* to);

#define assert_refused(path, code, part) check_refused(path, code, part, __FILE__, __LINE__)
#define assert_text_refused(text, code, part) assert_refused(scratch_write("bad.tmx", text), code, part)
void check_refused(const char* path, cy_result code, const char* part, const char* file, int line);

#define assert_vector(actual, expected_x, expected_y) \
    do { \
        assert_near((actual).x, expected_x, 1e-4); \
        assert_near((actual).y, expected_y, 1e-4); \
    } while (0)

#endif
