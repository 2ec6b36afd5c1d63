#ifndef COYOTE_BENCH_NET_LOAD_H
#define COYOTE_BENCH_NET_LOAD_H

#include "bench.h"

// Starts `coyote relay` on loopback, and has that many rooms of four play through it by ENet.
void bench_relay_load(bench* run, int rooms);

#endif
