/* The `bonsai` command: chooses a command, and turns its outcome into an exit status. */
#include "cli/commands.h"
#include "cli/meter.h"
#include "support/array.h"
#include "support/error.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_DONE, EXIT_NOT_PASSED, EXIT_BAD_INPUT, EXIT_FAILED, EXIT_BY_SIGNAL = 128 };

typedef struct {
    const char *name;
    cli_command *run;
    option_flag options[OPTION_COUNT];
    const char *usage;
    const char *purpose;
    const char *example;
} command;

static const command commands[] = {
    {"solve",
     command_solve,
     {OPTION_ALGO, OPTION_DEPTH, OPTION_TIME, OPTION_NODES, OPTION_THREADS, OPTION_SHARD,
      OPTION_WIDTH, OPTION_LIST, OPTION_JSON},
     "SPEC [--algo A] [--depth D] [--time SECONDS] [--nodes N] [--threads N] [--width N]\n"
     "        [--shard K/N] [--list] [--json]",
     "Counts the solutions of a puzzle, or finds the best; finds the value of a game.",
     "queens:8 --algo pruned"},
    {"draw",
     command_draw,
     {OPTIONS_OF_A_SLIDE, OPTION_ALGO, OPTION_DEPTH, OPTION_NODES, OPTION_AGAINST, OPTION_LEVELS,
      OPTION_SUBTREE, OPTION_WIDTH, OPTION_STEPS, OPTION_FRAMES},
     "SPEC [--algo A] [--depth D] [--nodes N] -o FILE.{svg,pdf,png,dot,html}\n"
     "        [--against A] [--levels N] [--subtree MOVES] [--width N] [--steps] [--frames N]\n"
     "        [--title TEXT] [--no-title] [--crop] [--theme light|dark|print]",
     "Draws the tree of a search as a slide.",
     "queens:4 --algo pruned -o queens.png"},
    {"worksheet",
     command_worksheet,
     {OPTION_OUTPUT, OPTION_ALGO, OPTION_VARIANTS, OPTION_SEED, OPTION_SHAPE, OPTION_TITLE,
      OPTION_THEME},
     "[minimax|alphabeta|expectiminimax|tree:FILE] -o FILE.{pdf,svg,png,dot}\n"
     "        [--variants N] [--seed S] [--shape 3,2,2] [--algo A] [--title TEXT] [--theme T]",
     "Makes game trees to fill in on paper, and their answer key.",
     "alphabeta --variants 4 -o quiz.pdf"},
    {"shrink",
     command_shrink,
     {OPTIONS_OF_A_SLIDE, OPTION_JSON},
     "SPEC [--json] [-o FILE] [--title TEXT] [--no-title] [--crop] [--theme T]",
     "Shows how each idea shrinks the tree.",
     "queens:6 -o ladder.png"},
    {"estimate",
     command_estimate,
     {OPTION_ALGO, OPTION_SEED},
     "SPEC [--algo A] [--seed S]",
     "Guesses the size of a tree by Knuth's random probes.",
     "queens:20"},
    {"play",
     command_play,
     {OPTION_FIRST, OPTION_AGAINST, OPTION_TIME, OPTION_NODES, OPTION_SEED},
     "SPEC [--first me|computer] [--against PLAYER] [--time SECONDS] [--nodes N] [--seed S]",
     "Plays a game against you.",
     "tictactoe --first computer"},
    {"match",
     command_match,
     {OPTIONS_OF_A_SLIDE, OPTION_GAMES, OPTION_SEED, OPTION_THREADS, OPTION_AGAINST, OPTION_CSV},
     "SPEC PLAYER PLAYER... [--games N] [--seed S] [--threads N] [--against PLAYER]\n"
     "        [--csv] [-o FILE] [--title TEXT] [--no-title] [--crop] [--theme T]",
     "Has players meet, such as perfect, random, uct:500 or a C file; see docs/playing.md.",
     "ur simple predict:1-6 --games 200 -o heat.png"},
    {"tune",
     command_tune,
     {OPTION_GAMES, OPTION_SEED},
     "ur[:N] [--games N] [--seed S]",
     "Learns the weights of an evaluation by self-play.",
     "ur"},
    {"lifter run",
     command_lifter_run,
     {OPTION_JSON},
     "MAP ROUTE [--json]",
     "Plays a route in a mine of Lambda Lifter.",
     "examples/mine.map DRRA"},
    {"lifter play",
     command_lifter_play,
     {OPTION_NONE},
     "MAP",
     "Lets you dig by hand, with undo, and prints your route.",
     "examples/mines/order.map"},
    {"lifter replay",
     command_lifter_replay,
     {OPTION_TIME, OPTION_OUTPUT},
     "MAP ROUTE [--time SECONDS] [-o FILE.html]",
     "Shows a route turn by turn, here or as a page. A ROUTE of - is standard input.",
     "examples/mine.map DRRRURDDR -o replay.html"},
    {"lifter gen",
     command_lifter_gen,
     {OPTION_SEED},
     "WIDTHxHEIGHT [flooding] [trampolines] [beards] [horocks] [all] [--seed S]",
     "Prints a random mine.",
     "30x12 beards --seed 7"},
    {"lifter bot",
     command_lifter_bot,
     {OPTION_TIME, OPTION_NODES},
     "[--time SECONDS] [--nodes N] < MAP",
     "Prints the best route that it finds in 10 seconds, or until Ctrl-C.",
     "--time 1 < examples/mine.map"},
    {"lifter bench",
     command_lifter_bench,
     {OPTION_TIME, OPTION_NODES, OPTION_THREADS, OPTION_OUTPUT, OPTION_AGAINST},
     "FOLDER [--time SECONDS] [--nodes N] [--threads N]\n"
     "        [-o RUN.json] [--against RUN.json]",
     "Scores the bot on each map of a folder, and shows which got worse.",
     "examples/mines --nodes 30000"},
    {"lifter share",
     command_lifter_share,
     {OPTIONS_OF_A_SLIDE, OPTION_STORE},
     "MAP ROUTE [--store quadtree|blocks|patches|copy] -o FILE\n"
     "        [--title TEXT] [--no-title] [--crop] [--theme T]",
     "Draws the mine before and after the route's last command, and the memory that they share.",
     "examples/mine.map DR --store blocks -o share.png"},
    {"territory gen",
     command_territory_gen,
     {OPTION_NONE},
     "NUMBER",
     "Prints a case of Territory, as the contest's own generator does.",
     "7"},
    {"territory bot",
     command_territory_bot,
     {OPTION_NONE},
     "[BOT]",
     "Plays one game over the contest's protocol, on standard input and output.",
     "rooms,lure=0"},
    {"territory bots",
     command_territory_bots,
     {OPTION_NONE},
     "",
     "Lists the bots, weakest first, and their settings.",
     ""},
    {"territory referee",
     command_territory_referee,
     {OPTION_TIME, OPTION_OUTPUT, OPTION_JSON},
     "CASE [--time SECONDS] [-o TRANSCRIPT] [--json] -- PROGRAM [ARGUMENT...]",
     "Has any program play a case, given as a number or a file, and prints its score.",
     "7 -o game.txt -- bonsai territory bot"},
    {"territory bench",
     command_territory_bench,
     {OPTION_CASES, OPTION_THREADS, OPTION_SWEEP, OPTION_CSV},
     "BOT [BOT...] [--cases 0-99] [--threads N] [--sweep SETTING=A,B,C] [--csv]",
     "Measures bots on many cases, and compares each with the first.",
     "rooms rooms,lure=0 --cases 0-19"},
    {"territory draw",
     command_territory_draw,
     {OPTIONS_OF_A_SLIDE, OPTION_BOT, OPTION_TURN, OPTION_PET, OPTION_AHEAD},
     "GAME [--bot BOT] [--turn T] [--pet P [--ahead N]] -o FILE\n"
     "        [--title TEXT] [--no-title] [--crop] [--theme T]",
     "Draws the board after a turn, and the chances of where one pet will be.",
     "7 --turn 100 --pet 2 -o board.png"},
    {"territory replay",
     command_territory_replay,
     {OPTION_OUTPUT, OPTION_BOT, OPTION_CASES, OPTION_THREADS},
     "GAME|--cases FIRST-LAST [--bot BOT] [--threads N] -o FILE.html",
     "Makes a page that plays one game, or many side by side.",
     "--cases 0-99 -o games.html"},
    {"check",
     command_check,
     {OPTION_DIR, OPTION_SEED, OPTION_PICTURES, OPTION_JSON},
     "[NAME...] [--dir DIR] [--seed S] [--pictures DIR] [--json]",
     "Grades exercises, and draws their trees.",
     "queens_pruned"},
    {"grade",
     command_grade,
     {OPTION_OUTPUT, OPTION_SEED, OPTION_JOBS, OPTION_SHARD, OPTION_NO_SANDBOX, OPTION_USER,
      OPTION_ASSIGNMENT, OPTION_MOODLE, OPTION_GRADESCOPE},
     "FOLDER_OR_ZIP [NAME...] [--seed S] [--jobs N] -o DIR\n"
     "        [--assignment TEXT] [--moodle WORKSHEET.csv] [--shard K/N]\n"
     "        [--no-sandbox] [--user ACCOUNT] [--gradescope]",
     "Grades a class, from a download of Canvas or Moodle, or a folder for each student.",
     "submissions.zip minimax alphabeta --seed 31 -o marks"},
    {"merge",
     command_merge,
     {OPTION_OUTPUT, OPTION_ASSIGNMENT, OPTION_MOODLE},
     "DIR... [--assignment TEXT] [--moodle WORKSHEET.csv] -o DIR",
     "Joins the shards that `grade --shard` made.",
     "marks -o marks"},
    {"trees",
     command_trees,
     {OPTION_DIR, OPTION_SEED, OPTION_PICTURES},
     "[NAME...] [--dir DIR] [--seed S] [--pictures DIR]",
     "Draws the trees of exercises, right or wrong.",
     "knights_repair"},
    {"watch",
     command_watch,
     {OPTION_DIR, OPTION_SEED, OPTION_PICTURES},
     "[NAME...] [--dir DIR] [--seed S] [--pictures DIR]",
     "Grades each exercise as it is saved, and keeps a page with its tree.",
     "alphabeta"},
    {"progress",
     command_progress,
     {OPTION_DIR, OPTION_PICTURES},
     "[--dir DIR] [--pictures DIR]",
     "Lists what is done, and what is left.",
     "--dir exercises"},
    {"reset",
     command_reset,
     {OPTION_DIR},
     "NAME [--dir DIR]",
     "Brings the starter back, and keeps your work in saved/.",
     "bits_next"},
    {"hint", command_hint, {OPTION_NONE}, "NAME", "Gives one more hint each time.", "bits_next"},
};

static const char spec_help[] =
    "A SPEC names a problem:\n"
    "  bits:3  permutations:4  knapsack:12  knapsack:10,5/10,4/40,6/30  holes:5\n"
    "  queens:8, and likewise rooks, bishops, knights, kings and amazons\n"
    "  knights:5,3x4 for 5 of them on 3 rows and 4 columns\n"
    "  nim:1,3,5  tictactoe  connect4:4453  ur:7  token:6  random:3,4\n"
    "  tree:FILE  'tree:[[3,12],[2,4]]'\n"
    "  maze:9  maze:S.#/..#/#.E  mine:20,examples/mine.map for the most points in 20 turns\n"
    "  FILE.c:ARGUMENTS for a problem of your own\n"
    "`bonsai shrink SPEC` shows its main algorithms, and docs/command.md has the rest.\n";

/** Tells whether a word is a command's name, or the first of its two. */
static bool starts_with_word(const command *entry, const char *word)
{
    size_t length = strcspn(entry->name, " ");
    return strlen(word) == length && strncmp(entry->name, word, length) == 0;
}

/** Finds the command that the arguments start with, or gives NULL. */
static const command *find_command(int argc, char *const argv[])
{
    for (int i = 0; i < BONSAI_LENGTH(commands) && argc > 1; i++) {
        const char *space = strchr(commands[i].name, ' ');
        if (starts_with_word(&commands[i], argv[1]) &&
            (space == NULL || (argc > 2 && strcmp(space + 1, argv[2]) == 0))) {
            return &commands[i];
        }
    }
    return NULL;
}

/** Lists the second words that may follow a first one. */
static bonsai_words second_words(const char *first)
{
    bonsai_words list = {""};
    for (int i = 0; i < BONSAI_LENGTH(commands); i++) {
        const char *space = strchr(commands[i].name, ' ');
        if (space != NULL && starts_with_word(&commands[i], first)) {
            bonsai_append(list.text, sizeof list.text, "%s%s", list.text[0] ? "," : "", space);
        }
    }
    return list;
}

static void print_help(const command *only, const char *first_word)
{
    bool is_family = only == NULL && second_words(first_word).text[0] != '\0';
    for (int i = 0; i < BONSAI_LENGTH(commands); i++) {
        const command *entry = &commands[i];
        if (is_family ? starts_with_word(entry, first_word) : only == NULL || only == entry) {
            const char *space = entry->usage[0] != '\0' ? " " : "";
            printf("bonsai %s%s%s\n    %s\n    Example: bonsai %s%s%s\n\n", entry->name, space,
                   entry->usage, entry->purpose, entry->name, space, entry->example);
        }
    }
    if (only == NULL ? !is_family : strncmp(only->usage, "SPEC", 4) == 0) {
        printf("%s", spec_help);
    }
}

static bool asks_for_help(int argc, char *const argv[])
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            return true;
        }
    }
    return argc > 1 && strcmp(argv[1], "help") == 0;
}

static command_outcome dispatch(int argc, char *argv[], bonsai_error *error)
{
    const command *chosen = find_command(argc, argv);
    if (asks_for_help(argc, argv)) {
        print_help(chosen, argv[1]);
        return COMMAND_DONE;
    }
    cli_options options;
    if (argc < 2) {
        bonsai_refuse(error, "no command given; see `bonsai --help`");
    } else if (chosen == NULL && second_words(argv[1]).text[0] != '\0') {
        bonsai_refuse(error, "%s needs one of%s after it; see `bonsai %s --help`", argv[1],
                      second_words(argv[1]).text, argv[1]);
    } else if (chosen == NULL) {
        bonsai_refuse(error, "unknown command \"%s\"; see `bonsai --help`", argv[1]);
    } else if (options_read(argc, argv, chosen->name, chosen->options, &options, error) &&
               interrupt_catch(error)) {
        return chosen->run(&options, error);
    }
    return COMMAND_FAILED;
}

int main(int argc, char *argv[])
{
    bonsai_error error = {0};
    command_outcome outcome = dispatch(argc, argv, &error);
    if (interrupt_signal() != 0 && outcome != COMMAND_DONE_EVEN_IF_INTERRUPTED) {
        fprintf(stderr, "bonsai: interrupted\n");
        return EXIT_BY_SIGNAL + interrupt_signal();
    }
    if (outcome != COMMAND_FAILED && (fflush(stdout) != 0 || ferror(stdout))) {
        bonsai_fail(&error, "cannot print the result; is the disk full?");
        outcome = COMMAND_FAILED;
    }
    if (outcome == COMMAND_FAILED) {
        fprintf(stderr, "bonsai: %s\n", error.message);
        return error.is_bad_input ? EXIT_BAD_INPUT : EXIT_FAILED;
    }
    return outcome == COMMAND_NOT_PASSED ? EXIT_NOT_PASSED : EXIT_DONE;
}
