// Loops that use every core when that pays.
#pragma once

#include <tbb/parallel_for.h>

namespace wild {

/// Starting threads takes about a millisecond, so fewer than `enough` jobs are done in turn.
template <class Job>
void for_each_job(std::size_t count, std::size_t enough, const Job& job) {
    if (count >= enough)
        tbb::parallel_for(std::size_t{0}, count, job);
    else
        for (std::size_t i = 0; i < count; ++i)
            job(i);
}

/// As many typical meshes as take a millisecond to read or write.
inline constexpr std::size_t many_meshes = 64;

} // namespace wild
