#include "view.h"

void load_garden(cy_catalog* catalog) {
    cy_load_atlas(catalog, "sprig", "sprig.xml");
    cy_load_atlas(catalog, "plants", "plants.xml");
    cy_load_atlas(catalog, "pondlife", "pondlife.xml");
    garden_define_sheets(catalog);
}
