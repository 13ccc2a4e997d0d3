// A loop that runs on every core when there is enough work to pay for the threads.
#pragma once

#include <tbb/parallel_for.h>

namespace wild {

/// Calls `job(i)` for each i from 0 to `count` - 1. The calls run in parallel, in any order, if there are at least
/// `parallel_threshold` of them. Starting the threads takes about a millisecond, so choose a threshold that is at least
/// that much work.
template <class Job>
void for_each_job(std::size_t count, std::size_t parallel_threshold, const Job& job) {
    if (count >= parallel_threshold) {
        tbb::parallel_for(std::size_t{0}, count, job);
        return;
    }
    for (std::size_t i = 0; i < count; ++i)
        job(i);
}

/// The threshold for jobs that each read or write one mesh. This many typical meshes take about a millisecond.
inline constexpr std::size_t mesh_parallel_threshold = 64;

} // namespace wild
