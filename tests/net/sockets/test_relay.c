// `coyote relay` as a web server, and two of them behind the nginx configuration that we ship.
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "net/sockets/relays.h"
#include "net/wire.h"

static const char* fetch(const relay_process* relay, const char* path) {
    char address[256];
    snprintf(address, sizeof address, "http://%s%s", relay->address, path);
    return run_program("curl", "--silent", "--include", "--path-as-is", "--noproxy", "*", address)->output;
}

TEST(it_serves_its_folder_and_nothing_else) {
    require_program("curl");
    scratch_write("secret.txt", "secret");
    scratch_write("site-2/secret.txt", "secret");
    scratch_write("site/.git/config", "secret");
    scratch_write("site/my game/index.html", "the game");
    scratch_write("site/my game/game.wasm", "module");
    assert_int_equal(symlink("../secret.txt", scratch_path("site/out.txt")), 0);
    assert_int_equal(symlink("../site-2", scratch_path("site/beside")), 0);
    assert_int_equal(symlink(".git/config", scratch_path("site/hidden")), 0);
    relay_process relay = start_relay();
    assert_contains(fetch(&relay, "/?room=A"), "<title>Home</title>");
    assert_contains(fetch(&relay, "/my%20game/"), "the game");
    assert_contains(fetch(&relay, "/my%20game/game.wasm"), "content-type: application/wasm");
    assert_contains(fetch(&relay, "/my%20game?room=A%22B"), "location: ./my%20game/?room=A%22B\r\n");
    static const char* const outside[] = {
        "/../secret.txt",     "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/out.txt",
        "/beside/secret.txt", "/.git/config",       "/hidden",          "/nothing"};
    for (size_t i = 0; i < CY_COUNT(outside); i++) {
        const char* answer = fetch(&relay, outside[i]);
        assert_true(strstr(answer, " 404 ") || strstr(answer, " 403 "));
        assert_null(strstr(answer, "secret"));
    }
    const program_result* second = run_program(BIN_DIR "/coyote", "relay", "--listen", relay.address);
    assert_status(second, 1);
    assert_contains(second->errors, "cannot listen on 127.0.0.1:");
    assert_status(run_program(BIN_DIR "/coyote", "relay", "--listen", "127.0.0.1:port"), 2);
    stop_program(relay.id, SIGTERM, 0);
}

static int free_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_true(probe >= 0 && bind(probe, (struct sockaddr*)&address, size) == 0 &&
                getsockname(probe, (struct sockaddr*)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

// Only its addresses change, and where it keeps its files and which user it is.
#define NGINX SOURCE_DIR "/build/nginx" // see scripts/unpack-nginx

static pid_t start_nginx(const char* address, const relay_process* relays) {
    char edits[1024];
    snprintf(edits, sizeof edits,
             "s/listen 443/listen %s/; s/127.0.0.1:7001 /%s /; s/127.0.0.1:7002 /%s /; s/^pid/master_process "
             "off; pid/;"
             "s/^http {/& client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path "
             "t; scgi_temp_path t;/;"
             "s,/usr/lib/nginx," NGINX "&,;"
             "s/^worker_processes auto/worker_processes 1/",
             address, relays[0].address, relays[1].address);
    scratch_write("nginx.conf", run_program("sed", edits, SOURCE_DIR "/examples/nginx/nginx.conf")->output);
    scratch_write("shard.js", scratch_read(SOURCE_DIR "/examples/nginx/shard.js", NULL));
    assert_status(run_program("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                              "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=relay", "-addext",
                              "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem"),
                  0);
    pid_t nginx =
        program_start((const char* const[]){(NGINX "/usr/sbin/nginx"), "-e", "stderr", "-p", scratch_path(""),
                                            "-c", "nginx.conf", "-g", "daemon off;", NULL},
                      NULL);
    await_text("nginx.pid", "");
    return nginx;
}

// Says hello over a WebSocket with TLS, as a page does, but only to join. Gives the reason for the refusal,
// which is its papers if this relay has the room.
static int knock(const char* address, const char* room) {
    char clean[CY_CODE_BYTES];
    cy_hello hello = {.joins_only = true, .needed = 1, .players = 1, .step_rate = 1};
    snprintf(hello.room, sizeof hello.room, "%s", room);
    assert_true(cy_code_clean(room, clean));
    cy_string message = {0};
    cy_put_hello(&message, &hello);
    FILE* file = fopen(scratch_path("frame"), "wb");
    fwrite((const uint8_t[]){0x82, (uint8_t)(0x80 | message.length), 0, 0, 0, 0}, 1, 6, file);
    fwrite(message.text, 1, message.length, file);
    fclose(file);
    cy_string_free(&message);
    char request[512];
    snprintf(request, sizeof request,
             "GET /relay?shard=%d HTTP/1.1\r\nHost: relay\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Key: Y295b3RlIHJlbGF5IGtleQ==\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Protocol: coyote\r\n\r\n",
             cy_code_shard(clean));
    scratch_write("request", request);
    scratch_write("answer", "");
    run_program(
        "sh", "-c",
        "(cat request; until grep -aq 101 answer; do sleep 0.02; done; cat frame) | "
        "openssl s_client -quiet -verify_return_error -CAfile certificate.pem -connect \"$0\" >>answer",
        address);
    size_t size;
    const char* answer = scratch_read("answer", &size);
    const uint8_t* frames = (const uint8_t*)strstr(answer, "\r\n\r\n") + 4;
    const uint8_t* refusal = frames + 4 + (frames[5] == 126 ? 4 : 2); // after the greeting
    assert_true(refusal + 2 <= (const uint8_t*)answer + size && refusal[0] == CY_SAY_REFUSED);
    return refusal[1];
}

TEST(behind_nginx_desktops_and_browsers_of_one_room_meet_at_one_of_two_relays) {
    if (access((NGINX "/usr/sbin/nginx"), X_OK) != 0) {
        skip();
    }
    require_program("openssl");
    scratch_clear();
    relay_process relays[] = {start_relay(), start_relay()};
    char address[64];
    snprintf(address, sizeof address, "127.0.0.1:%d", free_port());
    pid_t nginx = start_nginx(address, relays);

    int rooms_at[2] = {0};
    for (int i = 0; i < 6; i++) {
        char name[16], log[32], room[64];
        snprintf(name, sizeof name, "room%d", i);
        snprintf(log, sizeof log, "%s.log", name);
        pid_t host = i ? start_player(name, "--online", address, "--room", name, "--steps", "9")
                       : start_player(name, "--online", address, "--steps", "9");
        snprintf(room, sizeof room, "%s", await_text(log, "room "));
        room[strlen(room) - 1] = 0;
        assert_int_equal(knock(address, room), CY_REFUSED_PAPERS);
        const program_result* direct = run_program(BIN_DIR "/example-character", "--headless", "--steps", "1",
                                                   "--online", relays[0].address, "--room", room);
        rooms_at[direct->status == 0]++; // another game is refused only where the room is
        stop_program(host, SIGTERM, 128 + SIGTERM);
    }
    assert_true(rooms_at[0] > 0 && rooms_at[1] > 0);
    assert_int_equal(knock(address, "nowhere"), CY_REFUSED_NO_ROOM);

    write_scripts();
    pid_t first = start_player("first", "--online", address, "--room", "den", "--steps", "120");
    await_text("first.log", "room ");
    assert_status(
        program_wait(start_player("second", "--online", address, "--room", "den", "--steps", "120")), 0);
    assert_status(program_wait(first), 0);
    assert_same_hash("first", "second");
    assert_both_scored("first");
    stop_program(nginx, SIGTERM, 0);
    stop_program(relays[0].id, SIGTERM, 0);
    stop_program(relays[1].id, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(it_serves_its_folder_and_nothing_else),
          cmocka_unit_test(behind_nginx_desktops_and_browsers_of_one_room_meet_at_one_of_two_relays))
