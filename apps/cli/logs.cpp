#include "logs.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "event_lines.hpp"

namespace townsfolk {

std::string csv_field(std::string_view text) {
    const bool is_formula = text.find_first_of("=+-@\t\r") == 0;
    if (!is_formula && text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
    std::string field = is_formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

void write_opinions(OutputFile& file, const World& world) {
    file.write("who,of,respect,leadership,mentor,lackey\n");
    const StandingView standing = world.standing();
    for (const EntityId who : standing.people()) {
        for (const Opinion& opinion : standing.opinions_of(who)) {
            file.write(fmt::format("{},{},{:.4f},{:.4f},{:.4f},{:.4f}\n",
                                   csv_field(world.name_of_identity(who)),
                                   csv_field(world.name_of_identity(opinion.of)), opinion.respect,
                                   opinion.leadership, opinion.mentor, opinion.lackey));
        }
    }
}

void write_residents(OutputFile& file, const World& world) {
    file.write("id,name,age,sex,household,home,work,job\n");
    for (const std::string& id : world.lives().residents()) {
        const PersonRecord record = *world.lives().record_of(id);
        file.write(fmt::format("{},{},{},{},{},{},{},{}\n", csv_field(id), csv_field(record.name), record.age,
                               record.sex == Sex::female ? "female" : "male", record.household,
                               csv_field(record.home), csv_field(record.work), csv_field(record.job)));
    }
}

void write_trace_header(OutputFile& file) {
    file.write("time,id,role,x,y,layer,activity,vx,vy,facingX,facingY,height\n");
}

void write_trace(OutputFile& file, const World& world) {
    const std::string time = time_text(world.time());
    fmt::memory_buffer rows;
    for (const Body& body : world.bodies()) {
        fmt::format_to(fmt::appender(rows),
                       FMT_COMPILE("{},{},{},{:.3f},{:.3f},{},{},{:.2f},{:.2f},{:.3f},{:.3f},{:.3f}\n"), time,
                       csv_field(world.name_of(body.id)), csv_field(world.text_of(body.role)),
                       body.position.x, body.position.y, int{body.layer},
                       csv_field(world.text_of(body.activity)), body.velocity.x, body.velocity.y,
                       body.facing.x, body.facing.y, body.height);
    }
    file.write({rows.data(), rows.size()});
}

void write_events(OutputFile& file, const World& world) {
    for (const EventLine& line : event_lines(world)) file.write(line.json + '\n');
}

}  // namespace townsfolk
