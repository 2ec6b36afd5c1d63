// The host of a build without SDL, which runs headless only.
#include "host/headless/headless.h"

static cy_result refuse_window(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error) {
    (void)host;
    (void)def;
    *window = NULL;
    return cy_fail(error, CY_DEVICE_FAILED,
                   "this program was built without SDL, so it has no window and no GL");
}

cy_host* cy_host_create(const cy_host_def* def) {
    cy_host* host = cy_headless_create(def);
    if (host) {
        host->open_window = refuse_window;
    }
    return host;
}
