#include "support/threads.h"

#include <pthread.h>

enum { MAX_HELPERS = 255, STACK_BYTES = 8 << 20 };

void bonsai_on_threads(int count, void *(*work)(void *context), void *context)
{
    pthread_t helpers[MAX_HELPERS];
    pthread_attr_t attributes;
    int started = 0;
    if (pthread_attr_init(&attributes) == 0) {
        while (started + 1 < count && started < MAX_HELPERS &&
               pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
               pthread_create(&helpers[started], &attributes, work, context) == 0) {
            started++;
        }
        pthread_attr_destroy(&attributes);
    }
    work(context);
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }
}
