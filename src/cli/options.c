#include "cli/options.h"

#include <string.h>

#include "base/number.h"
#include "base/path.h"

#define MOST_STEPS INT64_C(999999999999)
#define ADDRESS_MARK "-?" // in place of the dashes: it comes from a page's address

static const cy_flag_def engine_flags[CY_OPTION_OWN] = {
    {"play", CY_FLAG_SWITCH, NULL, "Skip the title"},
    {"headless", CY_FLAG_SWITCH, NULL, "Run with no window, sound device or waiting"},
    {"steps", CY_FLAG_TEXT, "N", "Stop after N steps"},
    {"seed", CY_FLAG_TEXT, "N", "The world's seed"},
    {"autopilot", CY_FLAG_SWITCH, NULL, "Let the game play itself"},
    {"input", CY_FLAG_PATH, "FILE", "Play lines of STEP ACTION VALUE [VALUE]"},
    {"replay", CY_FLAG_PATH, "FILE", "Play and verify a replay"},
    {"load-world", CY_FLAG_PATH, "FILE", "Start from a saved world"},
    {"check-rollback", CY_FLAG_SWITCH, NULL, "Run steps twice, and fail on any difference"},
    {"record", CY_FLAG_PATH, "FILE", "Write a replay"},
    {"save-world", CY_FLAG_PATH, "FILE", "Write the last world, to load on any machine"},
    {"state", CY_FLAG_PATH, "FILE", "Write the last state as JSON; - is standard output"},
    {"trace", CY_FLAG_PATH, "FILE", "Write a line of JSON after each step"},
    {"screenshot", CY_FLAG_PATH, "FILE", "Write the last frame as PNG"},
    {"wav", CY_FLAG_PATH, "FILE", "Write the sound"},
    {"video", CY_FLAG_PATH, "FILE", "Render a video or GIF through ffmpeg, with no window"},
    {"from", CY_FLAG_TEXT, "N", "Start --record, --wav and --video after N steps"},
    {"size", CY_FLAG_TEXT, "WxH", "The picture's size in pixels"},
    {"renderer", CY_FLAG_TEXT, "NAME", "What draws: auto, gl or software"},
    {"crt", CY_FLAG_NUMBER, "0..1", "The strength of the CRT effect", 0, 1},
    {"language", CY_FLAG_TEXT, "CODE", "The language, such as fr"},
    {"storage", CY_FLAG_TEXT, "DIR", "Keep settings and saved games there, also when headless"},
    {"online", CY_FLAG_TEXT, "HOST:PORT", "Play through that relay, or by a link"},
    {"room", CY_FLAG_TEXT, "CODE", "Play in that room, which is made if it is new"},
    {"seats", CY_FLAG_TEXT, "N", "Start a new room when N seats are filled"},
    {"local", CY_FLAG_TEXT, "N", "Take N seats, for players at this machine"},
    {"name", CY_FLAG_TEXT, "NAME", "What the other players see"},
    {"watch", CY_FLAG_SWITCH, NULL, "Take no seat"},
    {"host", CY_FLAG_SWITCH, NULL, "Be the relay of a home network, on the address of --online if given"},
    {"net-delay", CY_FLAG_NUMBER, "MS", "Add that round trip", 0, 2000},
    {"net-loss", CY_FLAG_NUMBER, "PERCENT", "Lose that many of the messages", 0, 90},
    {"help", CY_FLAG_SWITCH, NULL, "Show this list"},
    {"version", CY_FLAG_SWITCH, NULL, "Show the version"},
};

// NULL for one that this game does not have.
static const cy_flag_def* flag_at(const cy_app_def* def, int index) {
    if (index >= CY_OPTION_OWN) {
        return def->flags[index - CY_OPTION_OWN].name ? &def->flags[index - CY_OPTION_OWN] : NULL;
    }
    for (int own = 0; index >= CY_OPTION_ONLINE && index <= CY_OPTION_NET_LOSS && own < CY_MAX_FLAGS; own++) {
        if (def->flags[own].name && strcmp(def->flags[own].name, engine_flags[index].name) == 0) {
            return NULL;
        }
    }
    bool is_absent = (index == CY_OPTION_CRT && !(def->crt > 0)) ||
                     (index == CY_OPTION_LANGUAGE && !def->languages[0].code);
    return is_absent ? NULL : &engine_flags[index];
}

static int find_flag(const cy_app_def* def, const char* name, size_t length) {
    for (int index = 0; index < CY_OPTION_COUNT; index++) {
        const cy_flag_def* flag = flag_at(def, index);
        if (flag && strlen(flag->name) == length && memcmp(flag->name, name, length) == 0) {
            return index;
        }
    }
    return -1;
}

static const char* value_name(const cy_flag_def* flag) {
    return flag->kind == CY_FLAG_SWITCH ? "" : flag->value ? flag->value : "VALUE";
}

static cy_result check_number(const cy_flag_def* flag, const char* value, cy_error* error) {
    double number = 0;
    bool is_bounded = flag->min < flag->max;
    if (cy_parse_number(value, strlen(value), &number) &&
        (!is_bounded || (number >= flag->min && number <= flag->max))) {
        return CY_OK;
    }
    char low[CY_NUMBER_TEXT_BYTES], high[CY_NUMBER_TEXT_BYTES];
    if (!is_bounded) {
        return cy_fail(error, CY_USAGE, "--%s needs a number, not \"%s\"", flag->name, value);
    }
    return cy_fail(error, CY_USAGE, "--%s needs a number from %s to %s, not \"%s\"", flag->name,
                   cy_format_double(flag->min, low), cy_format_double(flag->max, high), value);
}

// Other sites add words of their own to a link, such as `utm_source`, `from` and `state`.
static bool suits_address(int index) {
    bool is_for_files = index >= CY_OPTION_RECORD && index <= CY_OPTION_FROM;
    return index >= 0 && !is_for_files && index != CY_OPTION_HELP && index != CY_OPTION_VERSION;
}

// `next` is the word after this one, or NULL; it is set to NULL if the flag takes it.
static cy_result read_flag(cy_options* options, const cy_app_def* def, const char* word, const char** next,
                           cy_error* error) {
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    size_t length = strcspn(word, "=");
    bool is_from_address = strncmp(word, ADDRESS_MARK, 2) == 0;
    int index = is_from_address || strncmp(word, "--", 2) == 0 ? find_flag(def, word + 2, length - 2) : -1;
    if (is_from_address && !suits_address(index)) {
        cy_print(def->log, CY_LOG_INFO, "\"%.*s\" in the address is no flag of this game", (int)length - 2,
                 word + 2);
        return CY_OK;
    }
    if (word[0] != '-') {
        return cy_fail(error, CY_USAGE, "\"%s\" needs a flag before it; --help lists them", word);
    }
    if (index < 0) {
        return cy_fail(error, CY_USAGE, "unknown flag \"%s\"; --help lists them", word);
    }
    const cy_flag_def* flag = flag_at(def, index);
    const char* value = word[length] ? word + length + 1 : NULL;
    if (flag->kind == CY_FLAG_SWITCH) {
        if (value && !is_from_address) {
            return cy_fail(error, CY_USAGE, "--%s takes no value", flag->name);
        }
        value = "1";
    } else if (!value && !is_from_address && *next && strncmp(*next, "--", 2) != 0) {
        value = *next;
        *next = NULL;
    }
    if (!value || !*value) {
        return cy_fail(error, CY_USAGE, "--%s needs a value: --%s %s", flag->name, flag->name,
                       value_name(flag));
    }
    if (flag->kind == CY_FLAG_NUMBER && check_number(flag, value, error)) {
        return CY_USAGE;
    }
    cy_free(def->allocator, options->given[index]);
    options->given[index] = cy_copy_text(def->allocator, value);
    return options->given[index] ? CY_OK : cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the flags");
}

static cy_result read_count(const cy_options* options, cy_option option, int64_t most, int64_t* count,
                            cy_error* error) {
    const char* text = options->given[option];
    if (text && (!cy_parse_int(text, strlen(text), count) || *count < 0 || *count > most)) {
        return cy_fail(error, CY_USAGE, "--%s needs a whole number from 0 to %lld, not \"%s\"",
                       engine_flags[option].name, (long long)most, text);
    }
    return CY_OK;
}

static bool read_side(const char* text, size_t length, int* side) {
    int64_t number = 0;
    bool is_good = cy_parse_int(text, length, &number) && number >= 1 && number <= CY_MAX_IMAGE_SIDE;
    *side = is_good ? (int)number : 0;
    return is_good;
}

static cy_result read_size(cy_options* options, cy_error* error) {
    const char* text = options->given[CY_OPTION_SIZE];
    if (!text) {
        return CY_OK;
    }
    size_t cross = strcspn(text, "xX");
    if (text[cross] && read_side(text, cross, &options->width) &&
        read_side(text + cross + 1, strlen(text + cross + 1), &options->height)) {
        return CY_OK;
    }
    return cy_fail(error, CY_USAGE, "--size needs two sides from 1 to %d, such as 1280x720, not \"%s\"",
                   CY_MAX_IMAGE_SIDE, text);
}

static cy_result read_renderer(cy_options* options, cy_error* error) {
    static const char* const names[] = {"auto", "gl", "software"};
    const char* text = options->given[CY_OPTION_RENDERER];
    for (size_t i = 0; text && i < CY_COUNT(names); i++) {
        if (strcmp(text, names[i]) == 0) {
            options->renderer = (cy_renderer)i;
            return CY_OK;
        }
    }
    return text ? cy_fail(error, CY_USAGE, "--renderer needs auto, gl or software, not \"%s\"", text) : CY_OK;
}

static cy_result read_values(cy_options* options, cy_error* error) {
    char* const* given = options->given;
    options->headless = given[CY_OPTION_HEADLESS] || given[CY_OPTION_VIDEO];
    options->play =
        options->headless || given[CY_OPTION_PLAY] || given[CY_OPTION_AUTOPILOT] || given[CY_OPTION_INPUT];
    double crt = 0;
    if (given[CY_OPTION_CRT] && cy_parse_number(given[CY_OPTION_CRT], strlen(given[CY_OPTION_CRT]), &crt)) {
        options->crt = (float)crt;
    }
    bool is_bad = read_count(options, CY_OPTION_STEPS, MOST_STEPS, &options->steps, error) ||
                  read_count(options, CY_OPTION_SEED, UINT32_MAX, &options->seed, error) ||
                  read_count(options, CY_OPTION_FROM, MOST_STEPS, &options->from, error) ||
                  read_size(options, error) || read_renderer(options, error);
    return is_bad ? CY_USAGE : CY_OK;
}

bool cy_options_name_one_file(const cy_options* options, const cy_app_def* def, cy_host* host, int a, int b) {
    if (!options->given[a] || !options->given[b]) {
        return false;
    }
    cy_string first = {.allocator = def->allocator}, second = {.allocator = def->allocator};
    host->locate(host, CY_PLACE_USER, options->given[a], &first);
    host->locate(host, CY_PLACE_USER, options->given[b], &second);
    bool is_same = false;
    if (!first.failed && !second.failed) {
        cy_path_clean(first.text);
        cy_path_clean(second.text);
        is_same = strcmp(first.text, second.text) == 0;
    }
    cy_string_free(&first);
    cy_string_free(&second);
    return is_same;
}

cy_result cy_options_check_outputs(const cy_options* options, const cy_app_def* def, cy_host* host,
                                   cy_error* error) {
    for (int output = CY_OPTION_RECORD; output <= CY_OPTION_VIDEO; output++) {
        for (int other = 0; other < CY_OPTION_COUNT && options->given[output]; other++) {
            if (options->given[other] && other != output && flag_at(def, other)->kind == CY_FLAG_PATH &&
                (other != CY_OPTION_REPLAY || output != CY_OPTION_RECORD) &&
                (other != CY_OPTION_LOAD_WORLD || output != CY_OPTION_SAVE_WORLD) &&
                cy_options_name_one_file(options, def, host, other, output)) {
                return cy_fail(error, CY_USAGE, "--%s and --%s both name \"%s\"", engine_flags[output].name,
                               flag_at(def, other)->name, options->given[output]);
            }
        }
    }
    return CY_OK;
}

static cy_result check_together(const cy_options* options, const cy_app_def* def, cy_error* error) {
    const cy_game* game = def->game;
    char* const* given = options->given;
    if (given[CY_OPTION_AUTOPILOT] && !game->autopilot.decide) {
        return cy_fail(error, CY_USAGE, "--autopilot: this game has none");
    }
    if (given[CY_OPTION_REPLAY] && (given[CY_OPTION_AUTOPILOT] || given[CY_OPTION_INPUT])) {
        return cy_fail(error, CY_USAGE, "--replay plays what was recorded, so --%s cannot go with it",
                       given[CY_OPTION_INPUT] ? "input" : "autopilot");
    }
    if (options->headless && options->steps < 0 && !given[CY_OPTION_REPLAY] && !game->outcome) {
        return cy_fail(error, CY_USAGE, "this game has no end, so a run without a window needs --steps");
    }
    if (given[CY_OPTION_FROM] && !given[CY_OPTION_RECORD] && !given[CY_OPTION_WAV] &&
        !given[CY_OPTION_VIDEO]) {
        return cy_fail(error, CY_USAGE, "--from needs --record, --wav or --video");
    }
    return CY_OK;
}

cy_result cy_options_read(cy_options* options, const cy_app_def* def, int argc, char** argv,
                          cy_error* error) {
    *options = (cy_options){.steps = -1, .seed = -1, .renderer = def->renderer};
    for (int index = CY_OPTION_OWN; index < CY_OPTION_COUNT; index++) {
        const cy_flag_def* flag = flag_at(def, index);
        if (flag && find_flag(def, flag->name, strlen(flag->name)) != index) {
            return cy_fail(error, CY_INVALID_DEFINITION, "there is a flag --%s already", flag->name);
        }
    }
    for (int i = 1; i < argc; i++) {
        const char* next = i + 1 < argc ? argv[i + 1] : NULL;
        cy_result result = read_flag(options, def, argv[i], &next, error);
        if (result) {
            return result;
        }
        i += !next;
    }
    if (options->given[CY_OPTION_HELP] || options->given[CY_OPTION_VERSION]) {
        return CY_OK;
    }
    bool is_bad = read_values(options, error) || cy_options_read_online(options, def->game, error);
    return is_bad ? CY_USAGE : check_together(options, def, error);
}

void cy_options_free(cy_options* options, const cy_allocator* allocator) {
    for (int index = 0; index < CY_OPTION_COUNT; index++) {
        cy_free(allocator, options->given[index]);
    }
}

void cy_options_help(const cy_app_def* def, cy_string* text) {
    enum {
        FLAG_COLUMNS = 17
    };
    cy_string_format(text, "Usage: %s [FLAGS]\n\n", def->game->name);
    for (int index = 0; index < CY_OPTION_COUNT; index++) {
        const cy_flag_def* flag = flag_at(def, index);
        if (flag) {
            int room = FLAG_COLUMNS - (int)strlen(flag->name);
            cy_string_format(text, "  --%s %-*s %s\n", flag->name, room > 0 ? room : 0, value_name(flag),
                             flag->help ? flag->help : "");
        }
    }
}
