// Shows on the terminal what a tool is working on, once the work has taken a second.
#pragma once

#include <mutex>
#include <string>
#include <thread>

namespace wild::cli {

/// A line on standard error, such as "wildc: baking, 3 s", which a thread rewrites once a second. It does nothing
/// unless standard error is a terminal. Destroying it erases the line.
class ProgressLine {
public:
    explicit ProgressLine(std::string tool_name);

    /// Sets the text that the next update shows. Any thread may call this.
    void set_stage(std::string stage);

    /// Ends the updates and erases the line, so that other messages can be printed.
    void stop();

private:
    void update_until_stopped(const std::stop_token& stop);

    std::string tool_name_;
    std::mutex mutex_; ///< Guards `stage_`.
    std::string stage_;
    std::jthread thread_; ///< It comes last so that it is joined before the members that it reads are destroyed.
};

} // namespace wild::cli
