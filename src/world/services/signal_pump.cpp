#include "signal_pump.hpp"

namespace townsfolk {

void SignalPump::carry_out() {
    for (bool has_more = true; has_more; has_more = flush_standing()) {
        while (const auto signal = needs_.next_signal()) {
            reporter_.report(*signal);
            if (!needs_.mind(signal->who).is_present) continue;
            listeners_.notify(&WorldListener::on_activity, *signal);
            publisher_.refresh(signal->who);
        }
    }
}

bool SignalPump::flush_standing() {
    std::vector<StandingSignal>& signals = standing_.signals();
    if (signals.empty()) return false;
    // Hearing one can add another.
    for (std::size_t next = 0; next < signals.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const StandingSignal signal = signals[next];
        reporter_.report(signal);
        listeners_.notify(&WorldListener::on_standing, signal);
    }
    signals.clear();
    return true;
}

}  // namespace townsfolk
