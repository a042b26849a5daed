#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

#include "live_town.hpp"

namespace townsfolk {

/// Runs a town in real time. Others hand it jobs, which it does between ticks, so it never waits for them.
class TownThread {
public:
    explicit TownThread(LiveTown town);

    /// Waits for what `job(town)` returns.
    template <class Job>
    auto call(Job job) {
        std::packaged_task<std::invoke_result_t<Job, LiveTown&>()> task([&] { return job(town_); });
        auto result = task.get_future();
        post(std::packaged_task<void()>(std::move(task)));
        return result.get();
    }

private:
    void post(std::packaged_task<void()> job);
    void run(const std::stop_token& stop);

    LiveTown town_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::packaged_task<void()>> jobs_;
    std::jthread thread_;
};

}  // namespace townsfolk
