// A line on the terminal that says what is being worked on, once the work has taken a second.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace wild::cli {

class Progress {
public:
    explicit Progress(std::string program);

    void show(std::string stage);
    /// Erases the line.
    void stop() { thread_ = {}; }

private:
    void run(const std::stop_token& stop);

    std::string program_;
    std::string stage_;
    std::mutex mutex_;
    std::jthread thread_;
};

} // namespace wild::cli
