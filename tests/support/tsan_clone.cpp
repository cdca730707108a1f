// Qt starts a process in the parent's memory, and ThreadSanitizer then takes the parent for the child and stops
// checking it. This gives the child a copy instead, and goes around the sanitizer's own clone.

#ifdef __SANITIZE_THREAD__

#include <sched.h>

#include <cstdarg>

extern "C" int __clone(int (*)(void*), void*, int, void*, ...);

extern "C" __attribute__((visibility("default"))) int clone(int (*run)(void*), void* stack, int flags,
                                                            void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __clone(run, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}

#endif
