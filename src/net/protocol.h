// What a relay and its players say to each other. docs/relay.md has the reasons and the limits.
//
// A message is its kind, and then numbers (LEB128), words (8 bytes, lowest first) and blocks (a length, and
// bytes). All are sent reliably but the pulse, which goes both ways in every step and carries a strand.
//
// A frame is what enters one step; a match's frames count from 1. The relay's strand is the frames, each a
// block of records. A record starts with the number `code * 8 + seat`, where the code is one of
// cy_record_code. A player's strand is notes, each a cy_note_kind and what that says.
#ifndef COYOTE_NET_PROTOCOL_H
#define COYOTE_NET_PROTOCOL_H

#include <coyote/online.h>

#define CY_MILLISECOND INT64_C(1000000)
#define CY_SECOND (1000 * CY_MILLISECOND)

enum {
    CY_PROTOCOL = 1,
    CY_SHARDS = 256,
    CY_MAX_PULSE = 1200,
    CY_MAX_PAPERS = 16 * 1024,
    CY_MAX_RECORD = 1024,
    CY_MAX_SENT_WORLD = 16 << 20,
    CY_PIECE = 16 * 1024,      // of a world
    CY_PIECES_UNDER_WAY = 4,   // so that a world never queues far in front of input
    CY_MOST_SECONDS_AHEAD = 4, // of the relay, that input may be meant for
    CY_MOST_STEPS_A_SECOND = 1000,
};

typedef enum cy_message_kind {
    // From the relay, and the same in every version: the version of the protocol.
    CY_SAY_GREETING = 1,

    // From either.
    CY_SAY_PULSE, // the match, a time stamp in ms, what relay/pulse.c says, and the strand
    CY_SAY_PIECE, // bytes of the world that was announced
    CY_SAY_GOT,   // one of those

    // From a player.
    CY_SAY_HELLO,     // a cy_hello
    CY_SAY_READY,     // 0 or 1
    CY_SAY_WORLD,     // the answer to a want: match, frame, seed, the hash as a word, and the size
    CY_SAY_BAD_WORLD, // what was sent to it did not load, or had another hash
    CY_SAY_BYE,

    // From the relay.
    CY_SAY_REFUSED, // a cy_refusal, and the room's papers if those are the reason
    CY_SAY_WELCOME, // the room's code, and as words the room's serial and the player's token
    CY_SAY_ROSTER,  // seats needed, watchers, and for each seat its cy_seat_bits, ping and name
    CY_SAY_WANT,    // the match and frame of a world to send; the frame 0 asks for the next match's opening
    CY_SAY_BEGIN,   // a cy_begin
    CY_SAY_DESYNC,  // the frame, and whether it is this player's
} cy_message_kind;

typedef enum cy_refusal {
    CY_REFUSED_RULES, // it broke the protocol, or a limit
    CY_REFUSED_PAPERS,
    CY_REFUSED_NO_ROOM,
    CY_REFUSED_ROOM_GONE,
    CY_REFUSED_SEATS_FULL,
    CY_REFUSED_ROOM_FULL,
    CY_REFUSED_RELAY_FULL,
    CY_REFUSED_NO_WORLD,
    CY_REFUSED_SILENCE, // it may come back
    CY_REFUSAL_COUNT,
} cy_refusal;

typedef enum cy_seat_bits {
    CY_SEAT_FILLED = 1,
    CY_SEAT_READY = 2,
    CY_SEAT_YOURS = 4,
} cy_seat_bits;

typedef enum cy_record_code {
    CY_RECORD_EMPTIED,
    CY_RECORD_FILLED,
    CY_RECORD_BYTES, // and above: the code minus 1 is a length, of bytes that only the game reads
} cy_record_code;

typedef enum cy_note_kind {
    CY_NOTE_HASH,        // a word: that of the next confirmed frame
    CY_NOTE_HASHES_FROM, // the frame that it has begun at
    CY_NOTE_RECORD, // plus the player's number at its machine: the frame that it is meant for, and a block
} cy_note_kind;

// A part of a message.
typedef struct cy_span {
    const uint8_t* bytes;
    size_t size;
} cy_span;

typedef struct cy_hello {
    char room[CY_CODE_BYTES], name[CY_NAME_BYTES];
    int shard; // for a new code
    bool joins_only, is_ready;
    int wanted, needed, players, step_rate; // the first three are counts of seats
    cy_span papers;                         // say what game it is; the relay only compares them

    // Of one who comes back.
    uint64_t serial, token;
    unsigned seats;
    uint32_t match;
    int64_t frame;
} cy_hello;

// Where a player's match goes on from.
typedef struct cy_begin {
    uint32_t match, seed;
    unsigned empty_seats; // when it started
    int64_t start;        // the relay's time of frame 0, in ms since the greeting
    bool resumes;         // from the player's own world
    int64_t frame;
    uint64_t offset; // in the strand, of the frame after that one
    uint64_t hash;   // that the others confirmed; not of an opening
    size_t size;     // of the world that follows; 0 for one that is made from the seed
} cy_begin;

// Makes a code as it was typed into one to compare: capitals and digits, without dashes and spaces. False
// unless it has 1 to 40 letters, digits, dashes, underscores and spaces.
bool cy_code_clean(const char* code, char clean[CY_CODE_BYTES]);
int cy_code_shard(const char* clean);

// The characters of the codes that a relay makes. None looks like another.
#define CY_CODE_LETTERS "23456789ABCDEFGHJKMNPQRSTVWXYZ"

// Makes a stranger's text whole UTF-8, with nothing in it that steers a terminal or the text around it.
void cy_text_tame(char* text, size_t capacity);

// How long after its frame 0 a match's frame is due.
static inline int64_t cy_frame_time(int64_t frame, int step_rate) {
    return frame / step_rate * CY_SECOND + frame % step_rate * CY_SECOND / step_rate;
}

#endif
