#include "verbs.hpp"

#include <fmt/format.h>

#include "files.hpp"
#include "output_file.hpp"
#include "picture.hpp"
#include "summary.hpp"
#include "text.hpp"
#include "townsfolk/level_file.hpp"
#include "townsfolk/save_file.hpp"

namespace townsfolk {
namespace {

void print_some(std::string_view kind, std::span<const Error> messages, std::size_t most) {
    for (const Error& message : messages.first(std::min(most, messages.size())))
        fmt::print(stderr, "{}: {}\n", kind, message.message());
    if (messages.size() > most)
        fmt::print(stderr, "and {} more; `townsfolk check` lists them all\n", messages.size() - most);
}

}  // namespace

int fail(std::span<const Error> errors) {
    print_some("error", errors, 20);
    return 1;
}

std::vector<Error> blaming_options(std::vector<Error> faults, const SceneSource& source) {
    for (Error& fault : faults) {
        if (source.people && (fault.place == "people" || fault.place == "crowd.people"))
            fault.place = "--people";
    }
    return faults;
}

void warn(std::span<const Error> warnings) {
    print_some("warning", warnings, 5);
}

void warn_of_all(std::span<const Error> warnings) {
    print_some("warning", warnings, warnings.size());
}

int print_result(const std::string& text) {
    const bool is_written =
        std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
    return is_written ? 0 : fail({.file = "standard output", .cause = "cannot be written"});
}

int import_map(const ImportOptions& options) {
    LoadedScene loaded = options.source.load();
    if (!loaded.faults.empty()) return fail(loaded.faults);
    Scene& scene = loaded.scene;
    if (scene.scene_file.empty() && !(scene.zones.empty() && scene.people.empty())) {
        loaded.warnings.push_back(
            {.file = scene.level_file,
             .cause = "a level holds no hazards or spawn points, so those are not written"});
    }
    scene.world.people = 0;
    scene.people.clear();
    scene.script.clear();
    const Result<Playback> playback = Playback::start(scene);
    if (!playback) return fail(playback.error());

    std::vector<std::filesystem::path> inputs = scene.level_parts;
    inputs.insert(inputs.end(), {options.source.files.front(), scene.level_file});
    Outputs outputs(inputs);
    OutputFile* const level = outputs.open(options.output);
    OutputFile* const picture = outputs.open(options.picture);
    if (!outputs.status()) return fail(outputs.status().error());
    if (level != nullptr) level->write(to_json(*lay_pavements(scene.world.level)));
    if (picture != nullptr) picture->write(draw_picture(scene.world.level, playback->world(), {}));
    if (const Status written = outputs.commit(); !written) return fail(written.error());
    loaded.warnings.insert(loaded.warnings.end(), playback->warnings().begin(), playback->warnings().end());
    warn(loaded.warnings);
    return print_result(scene.how_read + describe_level(scene.world.level, playback->world()));
}

int replay(const std::filesystem::path& file) {
    const Result<std::vector<std::uint8_t>> bytes = read_save(file);
    const Result<Replay> result = bytes ? World::replay(*bytes) : bytes.error();
    if (!result) return fail(in_file(result.error(), file));
    if (result->has_other_built_in_content)
        warn(std::array{in_file({.cause = "was recorded by a version with other built-in content"}, file)});
    if (result->differs_in.empty())
        return print_result(
            fmt::format("The same through tick {}.\nHash      {:016x}\n", result->tick, result->hash));
    print_result(fmt::format("Differs at tick {}, in {}.\n", result->tick, result->differs_in));
    return 1;
}

int check(const SceneSource& source) {
    // Files that would run together may use each other's names.
    std::vector<SceneSource> runs{source};
    if (source.files.size() > 1 && source.read().has_rivals) {
        runs.assign(source.files.size(), source);
        for (std::size_t run = 0; run < runs.size(); ++run) runs[run].files = {source.files[run]};
    }
    std::string report;
    bool has_faults = false;
    for (const SceneSource& run : runs) {
        LoadedScene loaded = run.read();
        if (loaded.faults.empty()) {
            const Result<Playback> playback = Playback::start(loaded.scene, &loaded.faults);
            if (playback)
                loaded.warnings.insert(loaded.warnings.end(), playback->warnings().begin(),
                                       playback->warnings().end());
        }
        print_some("error", loaded.faults, loaded.faults.size());
        for (const Error& warning : loaded.warnings)
            report += fmt::format("warning: {}\n", warning.message());
        report += loaded.scene.how_read;
        for (const std::filesystem::path& file : run.files)
            report += file.string() + (&file == &run.files.back() ? ": " : ", ");
        report +=
            counted(loaded.faults.size(), "fault") + ", " + counted(loaded.warnings.size(), "warning") + "\n";
        has_faults = has_faults || !loaded.faults.empty();
    }
    return print_result(report) == 0 && !has_faults ? 0 : 1;
}

}  // namespace townsfolk
