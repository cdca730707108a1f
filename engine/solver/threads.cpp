#include "engine/solver/threads.h"

#include <system_error>
#include <thread>
#include <vector>

namespace sowstone::detail {

void runOnThreads(int threads, const std::function<void(Teammate&)>& work)
{
    std::atomic<bool> dismissed = false;
    std::exception_ptr firstException;
    const auto takePart = [&](bool isCaller) {
        Teammate self(dismissed, isCaller);
        try {
            work(self);
        } catch (...) {
            // A `Dismissal` is never the first.
            if (self.dismissAll()) {
                firstException = std::current_exception();
            }
        }
    };
    std::vector<std::jthread> helpers;
    for (int count = 1; count < threads; ++count) {
        try {
            helpers.emplace_back(takePart, false);
        } catch (const std::system_error&) {
            break; // the system has no more threads to give, and fewer can do the same work
        }
    }
    takePart(true);
    helpers.clear();
    if (firstException) {
        std::rethrow_exception(firstException);
    }
}

} // namespace sowstone::detail
