#include "verbs.hpp"

#ifdef TOWNSFOLK_HAS_VIEWER

#include "desktop.hpp"
#include "file_watch.hpp"
#include "interrupts.hpp"
#include "server.hpp"
#include "town_thread.hpp"

namespace townsfolk {

int view(const ViewOptions& options) {
    SceneSource source = options.source;
    source.wants_art = true;
    LoadedScene loaded = source.load();
    if (!loaded.faults.empty()) return fail(loaded.faults);
    const std::string how_read = loaded.scene.how_read;
    FileWatch files(source, loaded.scene);
    std::vector<Error> faults;
    Result<LiveTown> started = LiveTown::start(std::move(loaded), &faults);
    if (!started) return fail(blaming_options(faults, options.source));
    warn(started->warnings());

    catch_interrupts();
    TownThread town(std::move(*started));
    ViewerServer server(town);
    const Result<int> port = server.listen(options.port);
    if (!port) return fail(port.error());
    const std::string address = "http://127.0.0.1:" + std::to_string(*port) + "/";
    if (print_result(how_read + "The town is at " + address + " until you press Ctrl+C.\n") != 0) return 1;
    if (!options.stays_closed) open_in_browser(address);

    while (!is_interrupted()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(150));
        std::optional<FileWatch::Edit> edit = files.look();
        if (!edit) continue;
        faults = town.call(
            [&](LiveTown& live) { return live.take_up(std::move(edit->loaded), edit->has_new_level); });
        faults.empty() ? files.accept() : static_cast<void>(fail(faults));
    }
    return 0;
}

}  // namespace townsfolk

#else

int townsfolk::view(const ViewOptions& /*options*/) {
    return fail({.cause = "this build has no viewer, which takes npm and cpp-httplib to build; scripts/view "
                          "sees to both"});
}

#endif
