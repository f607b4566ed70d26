#include "runner/journal.h"

#include <stdio.h>
#include <string.h>

bonsai_instance bonsai_instance_of(const char *text)
{
    bonsai_instance instance = {.spec = text};
    int length = (int)strcspn(text, "=:");
    if (text[length] == '=') {
        snprintf(instance.question, sizeof instance.question, "%.*s", length, text);
        instance.spec = text + length + 1;
    }
    return instance;
}
