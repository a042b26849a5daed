#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "desktop.hpp"
#include "text.hpp"
#include "verbs.hpp"

namespace townsfolk {
namespace {

constexpr int wrong_call = 2;

/// An option whose text `parse` turns into a number, or refuses.
template <class Target, class Parse>
CLI::Option* add_parsed(CLI::App& verb, const std::string& name, Target& into, Parse parse,
                        const std::string& form, const std::string& help) {
    const auto read = [=, &into](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(name, "\"" + text + "\" is not of the form " + form);
        into = value.value_or(0);
    };
    return verb.add_option_function<std::string>(name, read, help)->type_name(form);
}

std::optional<std::uint64_t> parse_seed(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

void add_tiled_options(CLI::App& verb, SceneSource& source) {
    verb.add_option("--metres-per-tile", source.metres_per_tile, "For a Tiled map (default 1)")
        ->check(CLI::Range(0.1, 100.0).description(""));
    verb.add_option("--blocked-by", source.blocked_by,
                    "For a Tiled map: layer:NAME, uncovered:NAME, class:NAME, property:NAME, shapes, empty "
                    "or nothing (default: guessed)")
        ->type_name("RULE,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    verb.add_option_function<std::vector<std::pair<double, double>>>(
            "--walk-from",
            [&](const std::vector<std::pair<double, double>>& points) {
                for (const auto& [x, y] : points) source.walk_from.push_back({x, y});
            },
            "For a Tiled map: a point, in metres, in the part to keep (default: guessed)")
        ->type_name("X,Y")
        ->delimiter(',')
        ->allow_extra_args(false);
    verb.add_option("--levels", source.levels, "For a Tiled world or an LDtk project: the levels to read")
        ->type_name("NAME,...")
        ->delimiter(',')
        ->allow_extra_args(false);
}

void add_mesh_options(CLI::App& verb, MeshSettings& mesh) {
    CLI::Option* const navmesh = verb.add_flag_callback(
        "--navmesh", [&] { mesh.is_navmesh = true; },
        "The OBJ or glTF is a navmesh already (default: guessed)");
    verb.add_flag_callback(
            "--bake", [&] { mesh.is_navmesh = false; }, "The OBJ or glTF is geometry to bake")
        ->excludes(navmesh);
    verb.add_option_function<std::string>(
            "--up", [&](const std::string& axis) { mesh.up = axis == "z" ? UpAxis::z : UpAxis::y; },
            "The up axis of the OBJ or glTF (default: guessed)")
        ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case).description(""))
        ->type_name("y|z");
    const auto add = [&](const char* name, std::optional<double>& into, double low, double high,
                         const char* help) {
        verb.add_option(name, into, help)->check(CLI::Range(low, high).description(""));
    };
    add("--scale", mesh.scale, 0.0001, 10'000, "Metres to a unit of the OBJ or glTF (default: guessed)");
    add("--agent-radius", mesh.agent_radius, 0, 5,
        "For baking, or what a navmesh is shrunk by (default 0.25 m)");
    add("--agent-height", mesh.agent_height, 0.5, 10, "For baking: the headroom (default 1.8 m)");
    add("--agent-step", mesh.agent_step, 0.05, 2, "For baking: the highest step (default 0.4 m)");
    add("--agent-slope", mesh.agent_slope, 1, 70, "For baking: the steepest slope (default 45 degrees)");
}

void add_units(CLI::App& verb, SceneSource& source) {
    verb.add_option("--units-per-metre", source.units_per_metre,
                    "For zone lists and social settings in pixels")
        ->check(CLI::Range(1e-6, 1e6).description(""));
}

void add_keep(CLI::App& verb, SceneSource& source) {
    verb.add_option_function<std::string>(
            "--keep",
            [&](const std::string& side) { source.keep = side == "left" ? Side::left : Side::right; },
            "The side that people and traffic keep to (default: the level's)")
        ->check(CLI::IsMember({"left", "right"}));
}

void add_source(CLI::App& verb, SceneSource& source) {
    verb.add_option(
            "files", source.files,
            "A scene, a level, a map (OpenStreetMap, Tiled, LDtk, OBJ or glTF) or content; no level runs "
            "the built-in town")
        ->type_name("FILE");
    verb.add_option("--people", source.people,
                    "How many are out at the busiest hour (default: what suits the level)")
        ->check(CLI::Range(0, 2'000'000'000).description(""));
    add_parsed(verb, "--seed", source.seed, parse_seed, "N", "The same seed gives the same run");
    add_parsed(verb, "--start", source.start, parse_time_of_week, "[Mo..Su] HH:MM",
               R"(The weekday and time, such as "Sa 09:00" (default Mo 12:00))");
    verb.add_option("--threads", source.threads, "Threads to use; the result is the same")
        ->check(CLI::Range(1, 256));
    verb.add_option("--language", source.language, "The language of all speech (default en)")
        ->type_name("CODE");
    add_units(verb, source);
    add_keep(verb, source);
    add_tiled_options(verb, source);
    add_mesh_options(verb, source.mesh);
}

CLI::App* add_view(CLI::App& app, ViewOptions& options) {
    CLI::App& verb = *app.add_subcommand("view", "Watch the town in a browser, and ask it why");
    add_source(verb, options.source);
    verb.add_option("--port", options.port, "On 127.0.0.1; 0 is any free one (default: the first from 8420)")
        ->check(CLI::Range(0, 65535).description(""));
    verb.add_flag("--no-open", options.stays_closed, "Only print the address");
    return &verb;
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
    CLI::App& verb = *app.add_subcommand("run", "Simulate and print a summary");
    add_source(verb, options.source);
    add_parsed(verb, "--for", options.seconds, parse_duration, "90s|10m|2h|30d",
               "How long to simulate (default 10m)");
    verb.add_option("--trace", options.trace, "Write every body's position")->type_name("FILE.csv");
    add_parsed(verb, "--trace-every", options.trace_every, parse_duration, "0.1s",
               "The time between samples of the trace (default 1s)");
    verb.add_option("--events", options.events, "Write what happens")->type_name("FILE.jsonl");
    verb.add_option("--picture", options.picture, "Draw the level with people's trails")
        ->type_name("FILE.svg");
    verb.add_option("--save", options.save, "Save the world at the end")->type_name("FILE");
    verb.add_option("--load", options.load, "Go on from a save, in the level and content that are named")
        ->type_name("FILE");
    verb.add_option("--record", options.record, "Write all that it takes to replay the run")
        ->type_name("FILE");
    verb.add_option("--explain", options.explain, "Tell at the end what a person is doing, and why")
        ->type_name("ID")
        ->allow_extra_args(false);
    verb.add_option("--about", options.about,
                    "With --explain: tell only why it thinks what it does of this person")
        ->type_name("ID")
        ->needs("--explain");
    verb.add_option("--opinions", options.opinions, "Write who thinks what of whom at the end")
        ->type_name("FILE.csv");
    verb.add_option("--residents", options.residents, "Write who lives and works where at the end")
        ->type_name("FILE.csv");
    verb.add_flag("--json", options.json, "Print the summary as JSON");
    return &verb;
}

CLI::App* add_inspect(CLI::App& app, InspectOptions& options) {
    CLI::App& verb =
        *app.add_subcommand("inspect", "Print a save's sections, their sizes and what they hold, as JSON");
    verb.add_option("save", options.save, "Of a world, or of a system alone")->required()->type_name("FILE");
    CLI::Option* const section = verb.add_option("--section", options.sections, "Print what only these hold")
                                     ->type_name("NAME,...")
                                     ->delimiter(',')
                                     ->allow_extra_args(false);
    verb.add_flag("--sizes", options.sizes_only, "Print only the sections and their sizes")
        ->excludes(section);
    return &verb;
}

int run_command_line(int argc, char** argv) {
    CLI::App app("Townsfolk simulates the people nobody plays.", "townsfolk");
    // On Windows, a path that begins with a slash would pass for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", TOWNSFOLK_VERSION);
    app.require_subcommand(1);

    RunOptions run_options;
    const CLI::App* const run_verb = add_run(app, run_options);

    ViewOptions view_options;
    const CLI::App* const view_verb = add_view(app, view_options);

    ImportOptions import_options;
    CLI::App* const import_verb =
        app.add_subcommand("import", "Write the level that a map gives, with its pavements laid");
    import_verb
        ->add_option("map", import_options.source.files,
                     "An OpenStreetMap file, a Tiled map, an LDtk project, OBJ, glTF, or a level with roads")
        ->expected(1)
        ->allow_extra_args(false)
        ->required()
        ->type_name("FILE");
    import_verb->add_option("-o,--output", import_options.output, "The level to write")
        ->required()
        ->type_name("LEVEL.json");
    import_verb->add_option("--picture", import_options.picture, "Draw the level")->type_name("FILE.svg");
    add_keep(*import_verb, import_options.source);
    add_tiled_options(*import_verb, import_options.source);
    add_mesh_options(*import_verb, import_options.source.mesh);

    std::filesystem::path recording;
    CLI::App* const replay_verb =
        app.add_subcommand("replay", "Run a recording again, and say where it differs");
    replay_verb->add_option("recording", recording, "From --record, or from a game")
        ->required()
        ->type_name("FILE");

    InspectOptions inspect_options;
    const CLI::App* const inspect_verb = add_inspect(app, inspect_options);

    SceneSource with_lines;
    std::string sheet;
    CLI::App& lines_verb =
        *app.add_subcommand("lines", "Write every text to one sheet, for translators and voice actors");
    lines_verb.add_option("files", with_lines.files, "A scene or content; with none, the built-in content")
        ->type_name("FILE");
    lines_verb.add_option("-o,--output", sheet, "The sheet (default: standard output)")
        ->type_name("FILE.csv");

    SceneSource to_check;
    CLI::App& check_verb = *app.add_subcommand("check", "Report every fault in files, and what is suspect");
    check_verb.add_option("files", to_check.files, "Scenes, levels, maps or content")
        ->required()
        ->type_name("FILE");
    add_units(check_verb, to_check);
    add_tiled_options(check_verb, to_check);
    add_mesh_options(check_verb, to_check.mesh);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && error.get_exit_code() != 0) std::cerr << app.help();
        return app.exit(error) == 0 ? 0 : wrong_call;
    }
    if (run_verb->parsed()) return run(run_options);
    if (view_verb->parsed()) return view(view_options);
    if (inspect_verb->parsed()) return inspect(inspect_options);
    if (lines_verb.parsed()) return write_lines(with_lines, sheet);
    if (replay_verb->parsed()) return replay(recording);
    return import_verb->parsed() ? import_map(import_options) : check(to_check);
}

}  // namespace
}  // namespace townsfolk

int main(int argc, char** argv) {
    townsfolk::use_utf8_in_terminal();
    try {
        return townsfolk::run_command_line(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory for this; try a smaller level or fewer people\n";
        return 1;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
