#include "site_town.hpp"

#include <chrono>

#include "file_kinds.hpp"
#include "files.hpp"
#include "townsfolk/save_file.hpp"

namespace townsfolk {
namespace {

/// A line each, as the command line prints them.
Error as_one(std::span<const Error> faults) {
    Error all;
    for (const Error& fault : faults.first(std::min<std::size_t>(faults.size(), 20)))
        all.cause += (all.cause.empty() ? "" : "\n") + fault.message();
    return all;
}

}  // namespace

Result<Json> SiteTown::call(const Json& request) {
    std::vector<Error> faults;
    const JsonValue value(request, faults);
    const std::string name = value.is_object() ? Request{value}.text("ask") : "";
    if (name == "drop") return drop({value});
    if (!town_) return Error{.cause = "no town is open"};
    if (name == "run") return run(Request{value}.get<double>("seconds"));
    if (name != "save") return town_->ask(request);
    const Status written = write_save(Request{value}.text("file"), town_->save());
    return written ? Result<Json>(Json::object()) : written.error();
}

/// Content and saves alone are for the town that runs, so one that has none only says so.
Result<Json> SiteTown::drop(const Request& request) {
    const auto names = request.get<std::vector<std::string>>("files");
    SortedFiles sorted = sort_files(std::vector<std::filesystem::path>(names.begin(), names.end()));
    if (!town_ && !sorted.has_town && !names.empty()) return Json{{"isOpen", false}};
    if (sorted.saves.size() > 1)
        return in_file({.cause = "is a second save; drop one at a time"}, sorted.saves[1]);
    if (town_ && !sorted.saves.empty() && !sorted.named.empty())
        return Error{.cause = "drop the content first, and then the save"};
    const Status taken = !town_ ? open(std::move(sorted.named), request.get("people", std::optional<int>()))
                         : sorted.named.empty() ? Status{}
                                                : add_content(sorted.named);
    if (!taken) return taken.error();
    for (const std::filesystem::path& file : sorted.saves) {
        const Result<std::vector<std::uint8_t>> bytes = read_save(file);
        const Status loaded = bytes ? town_->load(*bytes) : bytes.error();
        if (!loaded) return in_file(loaded.error(), file);
    }
    return Json{{"isOpen", true}};
}

Status SiteTown::open(std::vector<std::filesystem::path> files, std::optional<int> people) {
    source_ = {.files = std::move(files), .people = people, .wants_art = true};
    LoadedScene loaded = source_.load();
    if (!loaded.faults.empty()) return as_one(loaded.faults);
    std::vector<Error> faults;
    Result<LiveTown> started = LiveTown::start(std::move(loaded), &faults);
    if (!started) return as_one(faults);
    town_.emplace(std::move(*started));
    return {};
}

Status SiteTown::add_content(std::span<const std::filesystem::path> files) {
    SceneSource source = source_;
    for (const std::filesystem::path& file : files) {
        const auto is_same = [&](const std::filesystem::path& known) {
            return known.filename() == file.filename();
        };
        if (std::ranges::none_of(source.files, is_same) &&
            std::ranges::none_of(town_->scene().content_files, is_same))
            source.files.push_back(file);
    }
    const std::vector<Error> faults = town_->take_up(source.load(), false);
    // Nobody can mend a dropped file in its place, so the fault is told once and not kept.
    town_->forget_faults();
    if (!faults.empty()) return as_one(faults);
    source_ = std::move(source);
    return {};
}

/// Ticks and requests take turns, as in `TownThread`.
Json SiteTown::run(double seconds) {
    const auto start = std::chrono::steady_clock::now();
    town_->let_pass(seconds);
    bool is_behind = true;
    while (is_behind && std::chrono::steady_clock::now() - start < std::chrono::milliseconds(15))
        is_behind = town_->step_if_due();
    return {{"isBehind", is_behind}};
}

}  // namespace townsfolk
