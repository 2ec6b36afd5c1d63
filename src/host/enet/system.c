// What online play needs of the system, beyond ENet.
#define _DEFAULT_SOURCE

#include <string.h>

#include "host/enet/sockets.h"
#include "os/system.h"

#ifdef _WIN32
#include <bcrypt.h>

static bool fill_randomly(void* bytes, size_t size) {
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

const char* cy_socket_failure(void) {
    return WSAGetLastError() == WSAEADDRINUSE ? "the address is in use" : "the system refused it";
}

enet_uint32 cy_network_address(void) {
    char name[256];
    ENetAddress own;
    return gethostname(name, sizeof name) == 0 && enet_address_set_host(&own, name) == 0
               ? own.host
               : htonl(INADDR_LOOPBACK);
}
#else
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>

static bool fill_randomly(void* bytes, size_t size) {
    return getentropy(bytes, size) == 0;
}

const char* cy_socket_failure(void) {
    return strerror(errno);
}

enet_uint32 cy_network_address(void) {
    enet_uint32 found = htonl(INADDR_LOOPBACK);
    struct ifaddrs* first = NULL;
    getifaddrs(&first);
    for (const struct ifaddrs* each = first; each && found == htonl(INADDR_LOOPBACK); each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && each->ifa_flags & IFF_RUNNING &&
            !(each->ifa_flags & IFF_LOOPBACK)) {
            struct sockaddr_in address;
            memcpy(&address, each->ifa_addr, sizeof address);
            found = address.sin_addr.s_addr;
        }
    }
    freeifaddrs(first);
    return found;
}
#endif

void cy_system_random(void* bytes, size_t size) {
    while (!fill_randomly(bytes, size)) { // a code that can be guessed is worse than a late one
        cy_clock_sleep(CY_SECOND);
    }
}
