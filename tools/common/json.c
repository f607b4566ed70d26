#include "common/json.h"

#include "support/error.h"

#include <errno.h>
#include <math.h>
#include <string.h>

json_t *json_of_string(const char *string)
{
    bonsai_text clean = {0};
    bonsai_text_add_clean(&clean, string);
    json_t *value = clean.is_broken ? NULL : json_string(bonsai_text_string(&clean));
    bonsai_text_free(&clean);
    return value;
}

json_t *json_of_text(const bonsai_text *text)
{
    return text->is_broken ? NULL : json_of_string(bonsai_text_string(text));
}

json_t *json_of_value(double value)
{
    return isfinite(value) ? json_real(value + 0.0)
                           : json_null(); /* Adding zero turns -0 into 0. */
}

bool json_print_and_free(json_t *value, bonsai_error *error)
{
    if (value == NULL) {
        return bonsai_out_of_memory(error);
    }
    bool is_printed = json_dumpf(value, stdout, JSON_INDENT(2) | JSON_PRESERVE_ORDER) == 0 &&
                      putchar('\n') != EOF && fflush(stdout) == 0;
    json_decref(value);
    return is_printed || bonsai_fail(error, "cannot print the result: %s", strerror(errno));
}

void json_append_or_drop(json_t **array, json_t *item)
{
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

void json_set_or_drop(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}
