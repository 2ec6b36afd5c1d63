// `coyote relay` in a build that lacks its libraries.
#include "tool.h"

cy_result run_relay(const Request* request, cy_error* error) {
    (void)request;
    return cy_fail(error, CY_UNSUPPORTED, "this build has no relay, which needs ENet and libwebsockets");
}
