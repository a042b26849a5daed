#include "clock_commands.hpp"

#include "checks.hpp"

namespace townsfolk {

Status ClockCommands::run(const Skip& command) {
    if (Status valid = check_range("hours", command.hours, 0, 24 * 366); !valid) return valid;
    if (clock_.town_time() + 3600 * command.hours > last_town_time)
        return Error{.place = "hours", .cause = "takes the town clock beyond its 126 years"};
    if (command.hours > 0) signals_.run([&] { listeners_.notify(&WorldListener::on_time_jump); });
    if (command.hours > 0 && !command.goes_on) listeners_.notify(&WorldListener::on_skip);
    clock_.start_time += 3600 * command.hours;
    signals_.run([&] { stages_.finish_by(clock_.town_time()); });
    casting_.set_skipping(true);
    signals_.run([&] {
        standing_.advance(clock_.town_time());
        casting_.set_skipping(false);
    });
    signals_.run([&] { needs_.advance(clock_.millis(), clock_.town_time()); });
    if (!command.goes_on) fill_crowd();
    return {};
}

void ClockCommands::fill_crowd() {
    signals_.run([&] { crowd_.fill(); });
    // So the host's next orders have no queue to wait in.
    movement_.navigator().search_all_routes({});
}

}  // namespace townsfolk
