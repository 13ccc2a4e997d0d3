// Rewrites the progress line from a thread of its own, so that the work need not stop to update it.
#include "common/progress.hpp"

#include "common/terminal.hpp"

#include <fmt/core.h>

#include <condition_variable>

namespace wild::cli {
namespace {

/// Moves a terminal's cursor to the start of its line, and erases that line.
constexpr std::string_view erase_line = "\r\033[K";

/// A longer stage is cut, since a line that wrapped could not be erased.
constexpr int max_stage_length = 60;

} // namespace

ProgressLine::ProgressLine(std::string tool_name) : tool_name_(std::move(tool_name)) {
    if (is_terminal(stderr))
        thread_ = std::jthread([this](const std::stop_token& stop) { update_until_stopped(stop); });
}

void ProgressLine::set_stage(std::string stage) {
    const std::lock_guard lock(mutex_);
    stage_ = std::move(stage);
}

void ProgressLine::stop() {
    if (!thread_.joinable())
        return;
    thread_.request_stop();
    thread_.join();
}

void ProgressLine::update_until_stopped(const std::stop_token& stop) {
    const auto is_stopped = [&stop] { return stop.stop_requested(); };
    std::condition_variable_any timer;
    std::unique_lock lock(mutex_);
    int seconds = 0;
    while (true) {
        // This releases the mutex while it sleeps, and wakes at once on a request to stop.
        timer.wait_for(lock, stop, std::chrono::seconds(1), is_stopped);
        if (is_stopped())
            break;
        ++seconds;
        fmt::print(stderr, "{}{}: {:.{}}, {} s", erase_line, tool_name_, stage_, max_stage_length, seconds);
    }
    if (seconds != 0)
        fmt::print(stderr, "{}", erase_line);
}

} // namespace wild::cli
