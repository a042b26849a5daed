#include "logs.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>

#include "json_text.hpp"

namespace townsfolk {
namespace {

/// Quoted where CSV needs it, and marked as text where a spreadsheet would take it for a formula.
std::string csv_field(std::string_view text) {
    const bool is_formula = text.find_first_of("=+-@\t\r") == 0;
    if (!is_formula && text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
    std::string field = is_formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

std::string time_text(double seconds) {
    std::string text = fmt::format("{:.3f}", seconds);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

}  // namespace

void write_trace_header(OutputFile& file) {
    file.write("time,id,role,x,y,layer,activity,vx,vy,facingX,facingY\n");
}

void write_trace(OutputFile& file, const World& world) {
    const std::string time = time_text(world.time());
    fmt::memory_buffer rows;
    for (const Body& body : world.bodies()) {
        fmt::format_to(
            fmt::appender(rows), FMT_COMPILE("{},{},{},{:.3f},{:.3f},{},{},{:.2f},{:.2f},{:.3f},{:.3f}\n"),
            time, csv_field(world.name_of(body.id)), csv_field(world.text_of(body.role)), body.position.x,
            body.position.y, int{body.layer}, csv_field(world.text_of(body.activity)), body.velocity.x,
            body.velocity.y, body.facing.x, body.facing.y);
    }
    file.write({rows.data(), rows.size()});
}

void write_events(OutputFile& file, const World& world) {
    constexpr std::array<std::string_view, 4> walk_types{"arrived", "no_route", "stuck", "left"};
    for (const WalkEvent& event : world.events().walks) {
        file.write(fmt::format("{{\"time\":{},\"type\":\"{}\",\"who\":{}}}\n", time_text(event.time),
                               walk_types[static_cast<std::size_t>(event.kind)],
                               json_string(world.name_of(event.who))));
    }
}

}  // namespace townsfolk
