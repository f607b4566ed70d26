#include "cli/help.h"

#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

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

static void print_entry(const command_entry *entry)
{
    const char *space = entry->usage[0] != '\0' ? " " : "";
    printf("bonsai %s%s%s\n    %s\n    Example: bonsai %s%s%s\n\n", entry->name, space,
           entry->usage, entry->purpose, entry->name, space, entry->example);
}

/** Prints the commands that start with a word; or all, given NULL. */
static void print_entries(const char *first_word)
{
    for (int i = 0; command_at(i) != NULL; i++) {
        if (first_word == NULL || command_starts_with(command_at(i), first_word)) {
            print_entry(command_at(i));
        }
    }
}

/** The words may name a command, a family such as "lifter", or neither. */
static void print_help(char *const words[])
{
    const command_entry *entry = command_find(words);
    if (entry != NULL) {
        print_entry(entry);
        printf("%s", strncmp(entry->usage, "SPEC", strlen("SPEC")) == 0 ? spec_help : "");
    } else if (words[0] != NULL && command_second_words(words[0]).text[0] != '\0') {
        print_entries(words[0]);
    } else {
        print_entries(NULL);
        printf("%s\n`bonsai COMMAND --help` explains one command, and `bonsai --version` names "
               "the release.\n",
               spec_help);
    }
}

/** What follows "--" belongs to another program. */
static bool has_flag(char *const words[], const char *flag)
{
    for (; *words != NULL && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, flag) == 0) {
            return true;
        }
    }
    return false;
}

bool help_if_asked(char *const words[])
{
    if (words[0] != NULL && strcmp(words[0], "help") == 0) {
        print_help(words + 1);
    } else if (has_flag(words, "--help") || has_flag(words, "-h")) {
        print_help(words);
    } else if (has_flag(words, "--version")) {
        printf("bonsai %s\n", BONSAI_VERSION);
    } else {
        return false;
    }
    return true;
}
