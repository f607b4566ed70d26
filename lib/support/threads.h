/** @file
 *  One job on several threads. */
#ifndef BONSAI_SUPPORT_THREADS_H
#define BONSAI_SUPPORT_THREADS_H

/** Calls a function on up to so many threads at once, this one included, and waits for them all.
 *  Each call should take work until none is left: a thread that cannot be started then only leaves
 *  more for the others. */
void bonsai_on_threads(int count, void *(*work)(void *context), void *context);

#endif
