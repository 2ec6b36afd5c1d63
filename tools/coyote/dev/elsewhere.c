// `coyote dev` and `coyote ship`, where they do not run.
#include "tool.h"

cy_result run_dev(const Request* request, cy_error* error) {
    (void)request;
    return cy_fail(error, CY_UNSUPPORTED,
                   "`coyote dev` runs only on Linux so far. Here, assets still reload while a game runs, and "
                   "--save-world with --load-world carries a world over a rebuild");
}

cy_result run_ship(const Request* request, cy_error* error) {
    (void)request;
    return cy_fail(error, CY_UNSUPPORTED, "`coyote ship` runs only on Linux so far; on Windows, use WSL");
}
