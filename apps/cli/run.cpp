#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "desktop.hpp"
#include "files.hpp"
#include "interrupts.hpp"
#include "logs.hpp"
#include "picture.hpp"
#include "summary.hpp"
#include "townsfolk/save_file.hpp"
#include "verbs.hpp"

namespace townsfolk {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Shown only on a terminal, and wiped at the end.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0) static_cast<void>(std::fputs("\r\033[K", stderr));
    }

    void show(double share) {
        const auto percent = static_cast<int>(100 * share);
        if (!is_terminal_ || percent == shown_) return;
        shown_ = percent;
        fmt::print(stderr, "\r[{:<40}] {} %", std::string(static_cast<std::size_t>(percent * 40 / 100), '#'),
                   percent);
    }

private:
    bool is_terminal_ = errors_go_to_terminal();
    int shown_ = -1;
};

std::string explain(const World& world, const std::string& id, EntityId about) {
    const Result<std::string> standing = world.standing().explain(world.identity_of(id), about);
    if (about != 0 && standing) return id + "\n" + *standing;
    const Result<std::string> text = world.explain_by_id(id);
    return text ? *text : id + " has left the world\n";
}

class Run {
public:
    Run(const RunOptions& options, const Scene& scene, Playback& playback, Outputs& outputs)
        : options_(options),
          scene_(scene),
          playback_(playback),
          world_(playback.world()),
          outputs_(outputs),
          trace_(outputs.open(options.trace)),
          events_(outputs.open(options.events)),
          picture_(outputs.open(options.picture)),
          opinions_(outputs.open(options.opinions)),
          residents_(outputs.open(options.residents)),
          save_(outputs.open(options.save)),
          recording_(outputs.open(options.record)) {}

    Result<RunFigures> play() {
        if (!outputs_.status()) return outputs_.status().error();
        const auto ticks =
            static_cast<std::uint64_t>(std::llround(options_.seconds * scene_.world.ticks_per_second));
        const EntityId about = world_.identity_of(options_.about);
        figures_.phases.resize(world_.phase_times().size());
        if (trace_ != nullptr) write_trace_header(*trace_);
        if (options_.trace_every > 0)
            traces_written_ = std::floor(world_.time() / options_.trace_every + 1e-9);
        record();
        ProgressBar bar;
        double body_ticks = 0;
        for (std::uint64_t tick = 0; tick < ticks && !outputs_.has_failed(); ++tick) {
            if (is_interrupted()) return Error{.cause = "interrupted; no file was changed"};
            const Level* const level = &playback_.level();
            if (const Status played = playback_.play_script(); !played) return played.error();
            // The picture is of the last level, and earlier trails would run through its walls.
            if (&playback_.level() != level) trails_ = {};
            step();
            body_ticks += static_cast<double>(world_.bodies().size());
            meter_.watch(world_);
            figures_.tally.watch(world_);
            record();
            bar.show(static_cast<double>(tick) / static_cast<double>(ticks));
        }
        if (picture_ != nullptr) picture_->write(draw_picture(playback_.level(), world_, trails_));
        if (opinions_ != nullptr) write_opinions(*opinions_, world_);
        if (residents_ != nullptr) write_residents(*residents_, world_);
        const auto write = [](OutputFile& file, const std::vector<std::uint8_t>& bytes) {
            file.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        };
        if (save_ != nullptr) write(*save_, playback_.save());
        if (recording_ != nullptr) write(*recording_, world_.recording());
        for (const std::string& id : options_.explain) figures_.explanations[id] = explain(world_, id, about);
        if (const Status written = outputs_.commit(); !written) return written.error();
        figures_.mean_bodies =
            ticks > 0 ? body_ticks / static_cast<double>(ticks) : static_cast<double>(world_.bodies().size());
        figures_.quality = meter_.quality();
        return figures_;
    }

private:
    void step() {
        const auto start = SteadyClock::now();
        world_.step();
        figures_.steps.add(std::chrono::duration<double, std::milli>(SteadyClock::now() - start).count());
        for (std::size_t phase = 0; phase < figures_.phases.size(); ++phase)
            figures_.phases[phase] += world_.phase_times()[phase].seconds;
    }

    void record() {
        const double half_tick = 0.5 / scene_.world.ticks_per_second;
        if (trace_ != nullptr && world_.time() + half_tick > traces_written_ * options_.trace_every) {
            write_trace(*trace_, world_);
            ++traces_written_;
        }
        if (events_ != nullptr) write_events(*events_, world_);
        if (picture_ != nullptr) trails_.watch(world_);
    }

    const RunOptions& options_;
    const Scene& scene_;
    Playback& playback_;
    World& world_;
    Outputs& outputs_;
    OutputFile* trace_;
    OutputFile* events_;
    OutputFile* picture_;
    OutputFile* opinions_;
    OutputFile* residents_;
    OutputFile* save_;
    OutputFile* recording_;
    double traces_written_ = 0;
    QualityMeter meter_;
    Trails trails_;
    RunFigures figures_;
};

Result<Playback> begin(const Scene& scene, const std::string& save, std::vector<Error>& faults) {
    if (save.empty()) return Playback::start(scene, &faults);
    const Result<std::vector<std::uint8_t>> bytes = read_save(save);
    if (!bytes) return faults.emplace_back(bytes.error());
    return Playback::resume(scene, *bytes, save, &faults);
}

}  // namespace

int run(const RunOptions& options) {
    LoadedScene loaded = options.source.load();
    if (!loaded.faults.empty()) return fail(loaded.faults);
    Scene& scene = loaded.scene;
    scene.world.records = !options.record.empty();

    std::vector<Error> faults;
    Result<Playback> playback = begin(scene, options.load, faults);
    if (!playback) return fail(blaming_options(faults, options.source));
    loaded.warnings.insert(loaded.warnings.end(), playback->warnings().begin(), playback->warnings().end());
    if (!options.load.empty()) {
        std::vector<Error> losses = playback->losses();
        for (Error& loss : losses) loss.file = loss.file.empty() ? options.load : loss.file;
        warn_of_all(losses);
    }
    for (const std::string& id : options.explain) {
        const Result<std::string> who = playback->world().explain_by_id(id);
        if (!who)
            return fail({.place = "--explain",
                         .cause = who.error().cause + "; people of a crowd are called #1, #2 and so on"});
    }
    if (!options.about.empty() && playback->world().identity_of(options.about) == 0)
        return fail({.place = "--about", .cause = "nobody is called \"" + options.about + "\""});
    warn(loaded.warnings);

    std::vector<std::filesystem::path> inputs = options.source.files;
    inputs.emplace_back(scene.level_file);
    inputs.insert(inputs.end(), scene.level_parts.begin(), scene.level_parts.end());
    inputs.insert(inputs.end(), scene.content_files.begin(), scene.content_files.end());
    catch_interrupts();
    Outputs outputs(inputs);
    const std::size_t early_warnings = playback->warnings().size();
    const Result<RunFigures> figures = Run(options, scene, *playback, outputs).play();
    warn_of_all(std::span(playback->warnings()).subspan(early_warnings));
    if (!figures) return fail(figures.error());
    const World& world = playback->world();
    return print_result(options.json ? run_as_json(world, *figures)
                                     : scene.how_read + describe_level(playback->level(), world) +
                                           describe_run(world, *figures));
}

}  // namespace townsfolk
