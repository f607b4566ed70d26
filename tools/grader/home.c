#include "grader/home.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *search_path_for(const char *program_name)
{
    const char *folders = getenv("PATH");
    while (folders != NULL && *folders != '\0') {
        int length = (int)strcspn(folders, ":");
        bonsai_path candidate = bonsai_path_of("%.*s/%s", length, folders, program_name);
        if (access(candidate.text, X_OK) == 0) {
            return realpath(candidate.text, NULL);
        }
        folders += length + (folders[length] == ':' ? 1 : 0);
    }
    return NULL;
}

static bool go_up(bonsai_path *path)
{
    char *slash = strrchr(path->text, '/');
    if (slash != NULL) {
        *slash = '\0';
    }
    return slash != NULL;
}

bool home_find(const char *program_name, home_folders *home, bonsai_error *error)
{
    char *program =
        strchr(program_name, '/') ? realpath(program_name, NULL) : search_path_for(program_name);
    home->programs = bonsai_path_of("%s", program != NULL ? program : "");
    free(program);
    go_up(&home->programs);

    home->root = home->programs;
    while (go_up(&home->root)) {
        if (access(bonsai_path_of("%s/lib/include/bonsai", home->root.text).text, F_OK) == 0) {
            return true;
        }
    }
    return bonsai_fail(error, "cannot find the course; run the build/bonsai that `make` built");
}

const char *home_shorten(const char *path)
{
    bonsai_path here;
    if (getcwd(here.text, sizeof here.text) == NULL) {
        return path;
    }
    size_t length = strlen(here.text);
    return strncmp(path, here.text, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}
