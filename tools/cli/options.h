/** @file
 *  The command line, read and checked. */
#ifndef BONSAI_CLI_OPTIONS_H
#define BONSAI_CLI_OPTIONS_H

#include "draw/output/output.h"

typedef enum {
    OPTION_ALGO = 1 << 0,
    OPTION_DEPTH = 1 << 1,
    OPTION_TIME = 1 << 2,
    OPTION_THREADS = 1 << 3,
    OPTION_JSON = 1 << 4,
    OPTION_LIST = 1 << 5,
    OPTION_OUTPUT = 1 << 6,
    OPTION_DIR = 1 << 7,
    OPTION_SEED = 1 << 8,
    OPTION_PICTURES = 1 << 9,
    OPTION_NODES = 1 << 10,
    OPTION_FIRST = 1 << 11,
    OPTION_AGAINST = 1 << 12,
    OPTION_GAMES = 1 << 13,
    OPTION_TITLE = 1 << 14,
    OPTION_NO_TITLE = 1 << 15,
    OPTION_CROP = 1 << 16,
    OPTION_THEME = 1 << 17,
    OPTION_STEPS = 1 << 18,
    OPTION_FRAMES = 1 << 19,
    OPTION_LEVELS = 1 << 20,
    OPTION_SUBTREE = 1 << 21,
    OPTION_VARIANTS = 1 << 22,
    OPTION_SHAPE = 1 << 23,
    OPTION_JOBS = 1 << 24,
    OPTION_SHARD = 1 << 25,
    OPTION_NO_SANDBOX = 1 << 26,
    OPTION_USER = 1 << 27,
    OPTION_ASSIGNMENT = 1 << 28,
    OPTION_MOODLE = 1 << 29,
    OPTION_GRADESCOPE = 1 << 30,
} option_flag;

/** Those of every command that draws a slide. */
enum {
    OPTIONS_OF_A_SLIDE = OPTION_OUTPUT | OPTION_TITLE | OPTION_NO_TITLE | OPTION_CROP | OPTION_THEME
};

enum { MAX_FRAMES = 999, MAX_VARIANTS = 200, MAX_JOBS = 1024 };

enum { NO_DEPTH_LIMIT = -1 };

/** A string that was not given is NULL. */
typedef struct {
    const char *program;
    const char *command;
    char **words; /**< The arguments that are not options. */
    int word_count;

    const char *algo;

    const char *folder;
    const char *pictures;
    const char *against;
    const char *subtree;
    const char *shape;
    const char *user;
    const char *assignment;
    const char *moodle;
    bonsai_picture picture; /**< Its path is that of -o. */
    unsigned given;         /**< The flags of the options that were typed. */
    int levels;
    int jobs; /**< Zero for one on each core. */
    int shard_number;
    int shard_count;
    int variants;
    int depth;
    int threads;
    int games;
    int nodes; /**< Zero for no limit. */
    bool computer_starts;
    double seconds; /**< Zero for no limit. */
    unsigned long long seed;
    bool wants_json;
    bool wants_list;
} cli_options;

/** Reads what follows the command's name, allowing only the flags given. Reorders `argv`. */
bool options_read(int argc, char *argv[], unsigned allowed, cli_options *options,
                  bonsai_error *error);

#endif
