// `coyote dev`, where it does not run.
#include "tool.h"

cy_result run_dev(const Request* request, cy_error* error) {
    (void)request;
    return cy_fail(error, CY_UNSUPPORTED,
                   "`coyote dev` runs only on Linux so far. Here, assets still reload while a game runs, and "
                   "--save-world with --load-world carries a world over a rebuild");
}
