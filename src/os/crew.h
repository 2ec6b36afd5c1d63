// Threads that sleep until there is a job to share.
#ifndef COYOTE_OS_CREW_H
#define COYOTE_OS_CREW_H

#include <coyote/base.h>

#include "base/parallel.h"

// `threads` counts the caller's, and 0 means one for each processor, up to 8. With no memory, or where there
// are no threads, the crew is smaller, down to the caller alone. One thread at a time may run jobs on it.
cy_parallel cy_crew_start(const cy_allocator* allocator, int threads);

// Ends the threads and leaves all zeros, which it also accepts.
void cy_crew_stop(cy_parallel* parallel);

#endif
