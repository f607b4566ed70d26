#include "testing.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/** Only a test that hangs should ever meet this limit, however busy the machine. */
enum { TIMEOUT_SECONDS = 600 };

typedef struct {
    const char *name;
    test_adder *add_tests;
} named_suite;

static const named_suite library_suites[] = {
    {"support", add_support_tests},
    {"walk", add_walk_tests},
    {"tree", add_tree_tests},
    {"rules", add_rules_tests},
    {"search", add_search_tests},
    {"count", add_count_tests},
    {"fast", add_fast_tests},
    {"game", add_game_tests},
    {"game_search", add_game_search_tests},
    {"tree_file", add_tree_file_tests},
    {"published", add_published_tests},
    {"ur", add_ur_tests},
    {"match", add_match_tests},
    {"lifter", add_lifter_tests},
    {"path", add_path_tests},
    {"lifter_generate", add_lifter_generate_tests},
    {"lifter_bot", add_lifter_bot_tests},
    {"lifter_view", add_lifter_view_tests},
    {"territory_view", add_territory_view_tests},
    {"sharing", add_sharing_tests},
    {"territory", add_territory_tests},
    {"territory_bots", add_territory_bots_tests},
    {"referee", add_referee_tests},
    {"ladder", add_ladder_tests},
    {"draw", add_draw_tests},
    {"command", add_command_tests},
    {"picture", add_picture_tests},
    {"worksheet", add_worksheet_tests},
    {"play", add_play_tests},
    {"refusal", add_refusal_tests},
    {0},
};

/** These share the grader's cache and its kept programs, so they must run one after another. */
static const named_suite grading_suites[] = {
    {"course", add_course_tests},     {"grader", add_grader_tests},
    {"class", add_class_tests},       {"download", add_download_tests},
    {"sandbox", add_sandbox_tests},   {"handout", add_handout_tests},
    {"checkout", add_checkout_tests}, {0},
};

/** Runs two lists, of which the second may be NULL. Tells whether some tests ran, and all passed.
 */
static bool run(const named_suite *first, const named_suite *second)
{
    SRunner *runner = srunner_create(NULL);
    for (const named_suite *next = first; next != NULL;) {
        TCase *tests = tcase_create(next->name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        next->add_tests(tests);
        Suite *suite = suite_create(next->name);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
        if ((++next)->name == NULL) {
            next = second;
            second = NULL;
        }
    }
    srunner_run_all(runner, CK_ENV);
    bool has_passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return has_passed;
}

static bool run_side_by_side(void)
{
    pid_t child = fork();
    if (child < 0) {
        return run(library_suites, grading_suites);
    }
    bool has_passed = run(child == 0 ? library_suites : grading_suites, NULL);
    int status = 0;
    return (child == 0 || (waitpid(child, &status, 0) == child && status == 0)) && has_passed;
}

int main(void)
{
    bool is_selection = getenv("CK_RUN_SUITE") != NULL || getenv("CK_RUN_CASE") != NULL;
    bool has_passed = is_selection ? run(library_suites, grading_suites) : run_side_by_side();
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
