// The command line: which subcommand, with which options.
#include <stdio.h>
#include <string.h>

#include "os/system.h"
#include "tool.h"

typedef struct OptionDef {
    const char* name;
    const char* value; // what the help calls it; NULL for a switch
    const char* help;
} OptionDef;

typedef struct Command {
    const char* name;
    const char* operand;
    const char* help;
    unsigned options; // 1 << option, for each that it takes; it needs OPTION_OUTPUT if it takes it
    cy_result (*run)(const Request* request, cy_error* error);
    bool takes_two;   // operands
    bool builds_game; // its folder is this one by default
    bool runs_game;   // flags for the game may follow "--"
} Command;

static const OptionDef options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"-o", "OUT", "where the result goes"},
    [OPTION_JSON] = {"--json", NULL, "print JSON, for scripts"},
    [OPTION_FRAME] = {"--frame", "NAME",
                      "one frame, by name or number from 0, upright and at its untrimmed size"},
    [OPTION_LEVEL] = {"--level", "NAME", "one level of an LDtk project"},
    [OPTION_PROJECT] = {"--project", "FILE", "the Tiled project whose classes a map uses"},
    [OPTION_PADDING] = {"--padding", "N", "pixels between frames; 2 by default"},
    [OPTION_NO_TRIM] = {"--no-trim", NULL, "keep transparent borders"},
    [OPTION_ROTATE] = {"--rotate", NULL, "turn tall frames on their side"},
    [OPTION_GAME] = {"--game", "NAME", "which one, in a project that has several"},
    [OPTION_LISTEN] = {"--listen", "ADDR:PORT", "127.0.0.1:7777 by default; port 0 picks one"},
    [OPTION_SERVE] = {"--serve", "DIR", "also serve the files of that folder, such as a game's page"},
    [OPTION_TEMPLATE] = {"--template", "KIND", "platformer, top-down or online; top-down by default"},
    [OPTION_TARGET] = {"--target", "NAME", "only linux, web or windows"},
};

static const Command commands[] = {
    {"new", "DIR", "Starts a small game, with a CMake file and a test, in a new or empty folder.",
     1 << OPTION_TEMPLATE, run_new},
    {"dev", "[DIR] [-- FLAGS]", "Builds and runs a game, and swaps in its code as it changes. Linux only.",
     1 << OPTION_GAME, run_dev, .builds_game = true, .runs_game = true},
    {"ship", "[DIR]",
     "Makes a game's archives for the web, Linux and Windows, in the folder OUT. Linux only.",
     1 << OPTION_OUTPUT | 1 << OPTION_TARGET | 1 << OPTION_GAME, run_ship, .builds_game = true},
    {"relay", "", "Keeps rooms for online play, of any game.", 1 << OPTION_LISTEN | 1 << OPTION_SERVE,
     run_relay},
    {"inspect", "FILE", "Describes an image, atlas, BMFont, map, replay or saved world.",
     1 << OPTION_JSON | 1 << OPTION_LEVEL | 1 << OPTION_PROJECT, run_inspect},
    {"diff", "A B", "Names what differs in the saved world B from A.", 0, run_diff, .takes_two = true},
    {"render", "FILE", "Draws a map, or an atlas as a labelled contact sheet, into the PNG file OUT.",
     1 << OPTION_OUTPUT | 1 << OPTION_FRAME | 1 << OPTION_LEVEL, run_render},
    {"pack", "DIR", "Packs the PNGs in and below a folder into OUT.png and OUT.xml.",
     1 << OPTION_OUTPUT | 1 << OPTION_PADDING | 1 << OPTION_NO_TRIM | 1 << OPTION_ROTATE, run_pack},
    {"words", "FILE[,FILE]", "Lists what there is to translate in dialogue scripts, in the .pot file OUT.",
     1 << OPTION_OUTPUT, run_words},
};

const char* option_name(Option option) {
    return options[option].name;
}

static bool takes(const Command* command, int option) {
    return command->options >> option & 1;
}

static void print_command(const Command* command) {
    printf("coyote %s %s%s\n    %s\n", command->name, command->operand,
           takes(command, OPTION_OUTPUT) ? " -o OUT" : "", command->help);
    for (int i = OPTION_OUTPUT + 1; i < OPTION_COUNT; i++) {
        if (takes(command, i)) {
            int used = printf("    %s %s", options[i].name, options[i].value ? options[i].value : "");
            printf("%*s%s\n", 24 - used, "", options[i].help);
        }
    }
}

static void print_help(void) {
    for (size_t i = 0; i < CY_COUNT(commands); i++) {
        print_command(&commands[i]);
        printf("\n");
    }
    printf("coyote --help, coyote --version\n\n"
           "The exit status is 0, or 1 for a bad file or a difference, or 2 for bad usage.\n");
}

// Takes "--name value" or "--name=value", and moves `*arguments` to the last word used.
static cy_result parse_option(const Command* command, char*** arguments, Request* request, cy_error* error) {
    const char* word = **arguments;
    size_t length = strcspn(word, "=");
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (!takes(command, i) || strlen(options[i].name) != length ||
            memcmp(options[i].name, word, length) != 0) {
            continue;
        }
        if (!options[i].value) {
            request->options[i] = "";
            return word[length] ? cy_fail(error, CY_USAGE, "%s takes no value", options[i].name) : CY_OK;
        }
        const char* value = word[length] ? word + length + 1 : *++*arguments;
        request->options[i] = value;
        return value && value[0] ? CY_OK
                                 : cy_fail(error, CY_USAGE, "%s needs %s", options[i].name, options[i].value);
    }
    return cy_fail(error, CY_USAGE, "%s has no option %s", command->name, word);
}

static bool asks_for_help(const char* word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static cy_result take_operand(const Command* command, const char* word, Request* request, cy_error* error) {
    if (!command->operand[0]) {
        return cy_fail(error, CY_USAGE, "%s takes only options, and \"%s\" is none", command->name, word);
    }
    if (!request->path || (command->takes_two && !request->second_path)) {
        *(request->path ? &request->second_path : &request->path) = word;
        return CY_OK;
    }
    if (command->takes_two) {
        return cy_fail(error, CY_USAGE, "%s takes two files, and \"%s\" is a third", command->name, word);
    }
    return cy_fail(error, CY_USAGE, "%s takes one %s, and \"%s\" is a second", command->name,
                   command->builds_game ? "DIR" : command->operand, word);
}

static cy_result run_command(const Command* command, char** arguments, int* status, cy_error* error) {
    Request request = {.status = status};
    for (; *arguments && !(command->runs_game && strcmp(*arguments, "--") == 0); arguments++) {
        if (asks_for_help(*arguments)) {
            print_command(command);
            return CY_OK;
        }
        if (**arguments == '-' ? parse_option(command, &arguments, &request, error)
                               : take_operand(command, *arguments, &request, error)) {
            return CY_USAGE;
        }
    }
    request.flags = arguments + (*arguments != NULL);
    request.path = request.path || !command->builds_game ? request.path : ".";
    if (command->takes_two && !request.second_path) {
        return cy_fail(error, CY_USAGE, "%s needs two files", command->name);
    }
    if (command->operand[0] && (!request.path || !request.path[0])) {
        return cy_fail(error, CY_USAGE, "%s needs a %s", command->name, command->operand);
    }
    if (takes(command, OPTION_OUTPUT) && !request.options[OPTION_OUTPUT]) {
        return cy_fail(error, CY_USAGE, "%s needs -o OUT", command->name);
    }
    return command->run(&request, error);
}

static cy_result run(char** arguments, int* status, cy_error* error) {
    const char* name = arguments[0];
    if (!name) {
        return cy_fail(error, CY_USAGE, "name a command");
    }
    if (asks_for_help(name) || strcmp(name, "help") == 0) {
        print_help();
        return CY_OK;
    }
    if (strcmp(name, "--version") == 0) {
        printf("coyote %s\n", CY_VERSION);
        return CY_OK;
    }
    for (size_t i = 0; i < CY_COUNT(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return run_command(&commands[i], arguments + 1, status, error);
        }
    }
    return cy_fail(error, CY_USAGE, "there is no command \"%s\"", name);
}

int main(int argc, char** argv) {
    void* converted = cy_utf8_arguments(NULL, &argc, &argv);
    cy_error error;
    int status = 0;
    cy_result result = run(argc ? argv + 1 : argv, &status, &error);
    cy_free(NULL, converted);
    if (!result && (fflush(stdout) != 0 || ferror(stdout))) {
        result = cy_fail(&error, CY_FILE_UNWRITABLE, "standard output cannot be written");
    }
    if (result == CY_USAGE) {
        fprintf(stderr, "coyote: %s; see coyote --help\n", error.message);
        return 2;
    }
    if (result) {
        fprintf(stderr, "coyote: %s [%s]\n", error.message, cy_result_name(result));
    }
    return result ? 1 : status;
}
