#include "town_thread.hpp"

namespace townsfolk {

TownThread::TownThread(LiveTown town)
    : town_(std::move(town)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void TownThread::post(std::packaged_task<void()> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    wake_.notify_one();
}

void TownThread::run(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    using SteadyClock = std::chrono::steady_clock;
    auto last = SteadyClock::now();
    while (!stop.stop_requested()) {
        const auto now = SteadyClock::now();
        town_.let_pass(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        // Ticks and jobs take turns, so that neither a high speed nor a flood of requests shuts out the
        // other.
        bool is_behind = true;
        while (is_behind && SteadyClock::now() - now < 15ms) is_behind = town_.step_if_due();
        std::unique_lock lock(mutex_);
        if (!is_behind) wake_.wait_for(lock, 4ms, [&] { return !jobs_.empty(); });
        auto jobs = std::exchange(jobs_, {});
        lock.unlock();
        for (auto& job : jobs) job();
    }
}

}  // namespace townsfolk
