// The loading thread, with no window or GL driver beside it, so that ThreadSanitizer sees only our code.
#include "host/host.h"
#include "support/check.h"

enum {
    FETCHES = 300,
    SWATCH_GREEN = 200, // of its first pixel
};

static cy_host* start_fetching(cy_fetch* fetches) {
    cy_host* host = cy_host_create(&(cy_host_def){"probe", SOURCE_DIR "/tests/web/probe/assets"});
    assert_non_null(host);
    for (int i = 0; i < FETCHES; i++) {
        fetches[i].path = i % 10 == 1 ? "missing.png" : "swatch.png";
        host->fetch(host, &fetches[i]);
    }
    return host;
}

static void free_fetches(cy_fetch* fetches) {
    for (int i = 0; i < FETCHES; i++) {
        cy_free(NULL, fetches[i].bitmap.pixels);
    }
    free(fetches);
}

TEST(each_fetch_comes_back_once_while_others_are_cancelled) {
    cy_fetch* fetches = calloc(FETCHES, sizeof *fetches);
    assert_non_null(fetches);
    cy_host* host = start_fetching(fetches);
    for (int i = 0; i < FETCHES; i += 3) {
        fetches[i].cancelled = true;
    }
    int count = 0;
    for (const cy_fetch* done; (done = host->fetched(host, true)); count++) {
        if (done->cancelled) {
            continue;
        }
        bool is_missing = (done - fetches) % 10 == 1;
        assert_result(done->error.code, is_missing ? CY_FILE_MISSING : CY_OK);
        assert_true(is_missing || done->bitmap.pixels[1] == SWATCH_GREEN);
    }
    assert_int_equal(count, FETCHES);
    host->destroy(host);
    free_fetches(fetches);
}

TEST(a_host_can_end_in_mid_load) {
    cy_fetch* fetches = calloc(FETCHES, sizeof *fetches);
    assert_non_null(fetches);
    cy_host* host = start_fetching(fetches);
    assert_non_null(host->fetched(host, true));
    host->destroy(host);
    free_fetches(fetches);
}

RUN_TESTS(cmocka_unit_test(each_fetch_comes_back_once_while_others_are_cancelled),
          cmocka_unit_test(a_host_can_end_in_mid_load))
