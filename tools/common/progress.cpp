#include "progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace wild::cli {

Progress::Progress(std::string program) : program_(std::move(program)) {
    if (isatty(STDERR_FILENO) != 0)
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Progress::show(std::string stage) {
    const std::lock_guard lock(mutex_);
    stage_ = std::move(stage);
}

void Progress::run(const std::stop_token& stop) {
    std::condition_variable_any waiting;
    std::unique_lock lock(mutex_);
    int seconds = 0;
    while (!waiting.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); }))
        fmt::print(stderr, "\r\033[K{}: {:.60}, {} s", program_, stage_, ++seconds);
    if (seconds != 0)
        fmt::print(stderr, "\r\033[K");
}

} // namespace wild::cli
