// Compiled for each lean module. CY_WITHOUT is what its game leaves out, such as `.images = true,`.
#include "base/lean.h"

const cy_parts cy_left_out = {CY_WITHOUT};
