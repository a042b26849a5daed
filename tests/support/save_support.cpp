#include "save_support.hpp"

namespace townsfolk::test {

Bytes with_sections_edited(const Bytes& save, const std::function<void(SaveFile::Section&, Bytes&)>& edit) {
    const std::string kind = SaveReader::kind_of(save);
    SaveWriter out(kind);
    for (const SaveFile file = *SaveFile::open(save, kind); SaveFile::Section section : file.sections()) {
        Bytes content(section.content.rest().begin(), section.content.rest().end());
        edit(section, content);
        if (section.name.empty()) continue;
        FieldWriter{out}("name", section.name)("isDurable", section.is_durable);
        out.varint(section.version);
        out.with_length([&] { out.words(std::span(content)); });
    }
    return std::move(out).finish();
}

Bytes without_resume(const Bytes& save) {
    return with_sections_edited(
        save, [](SaveFile::Section& section, Bytes&) { section.version += section.is_durable ? 0 : 1; });
}

std::string warnings_of(const World& world) {
    std::string text;
    for (const Error& warning : world.warnings()) text += warning.message() + "\n";
    return text;
}

std::string differences(const nlohmann::json& expected, const nlohmann::json& found,
                        const std::string& path) {
    if (expected.is_number_float() && found.is_number() &&
        std::abs(expected.get<double>() - found.get<double>()) < 1e-3)
        return {};
    if (!expected.is_structured() || expected.type() != found.type() ||
        (expected.is_array() && expected.size() != found.size()))
        return expected == found ? ""
                                 : path + ": " + expected.dump().substr(0, 200) + " is " +
                                       found.dump().substr(0, 200) + "\n";
    std::string text;
    for (std::size_t item = 0; expected.is_array() && item < expected.size(); ++item)
        text += differences(expected[item], found[item], path + "/" + std::to_string(item));
    if (expected.is_array()) return text;
    nlohmann::json both = expected;
    both.update(found);
    for (const auto& member : both.items()) {
        const std::string& key = member.key();
        text += differences(expected.value(key, nlohmann::json()), found.value(key, nlohmann::json()),
                            (path + "/").append(key));
    }
    return text;
}

Level edited_at_random(Level level, Dice& dice) {
    const auto any_of = [&](auto& items) { return items.begin() + dice.below(count_of(items)); };
    const auto way = [&](double most) { return Point{dice.between(-most, most), dice.between(-most, most)}; };
    const auto shift = [](std::vector<Point>& points, Point by) {
        for (Point& point : points) point = point + by;
    };
    for (Index edits = 3 + dice.below(6); edits > 0; --edits) {
        const Point somewhere = any_of(level.places)->at;
        const Point by = way(dice.chance(0.3) ? 0.02 : 8);
        const Point size{dice.between(4, 25), dice.between(4, 25)};
        const Index edit = dice.below(12);
        if (edit == 0 && level.roads.size() > 2) level.roads.erase(any_of(level.roads));
        if (edit == 1 && !level.roads.empty()) shift(any_of(level.roads)->points, by);
        if (edit == 2 && level.paths.size() > 1) level.paths.erase(any_of(level.paths));
        if (edit == 3) shift(any_of(level.paths)->points, by);
        if (edit == 4) level.paths.push_back({.points = {somewhere, somewhere + way(60)}});
        if (edit == 5 && !level.areas.empty()) level.areas.erase(any_of(level.areas));
        if (edit == 6) level.areas.push_back({.outline = rectangle(somewhere - size, somewhere + size)});
        if (edit == 7)
            level.buildings.push_back({.outline = rectangle(somewhere - size * 0.5, somewhere + size * 0.5)});
        if (edit == 8) level.buildings.erase(any_of(level.buildings));
        if (edit == 9) shift(any_of(level.buildings)->outline, by);
        if (edit == 10) level.places.erase(any_of(level.places));
        if (edit == 11) {
            Place& place = *any_of(level.places);
            place.at = place.at + by * 4.0;
            level.places.push_back({.kind = "home", .at = somewhere + by});
        }
    }
    return level;
}

Level shuffled(Level level, Dice& dice) {
    const auto shuffle = [&](auto& items) {
        for (Index left = count_of(items); left > 1; --left)
            std::swap(items[left - 1], items[dice.below(left)]);
    };
    shuffle(level.roads);
    shuffle(level.paths);
    shuffle(level.areas);
    shuffle(level.buildings);
    shuffle(level.places);
    shuffle(level.terrains);
    return level;
}

double longest_hold_up(World& world, double seconds) {
    // A whole metre, so that shuffling to and fro counts too.
    StuckTimer stuck(1);
    double longest = 0;
    for (const double end = world.time() + seconds; world.time() < end;) {
        for (int tick = 0; tick < 15; ++tick) world.step();
        stuck.start_sample(world.time());
        for (const Body& body : world.bodies()) {
            if (world.intent_of(body.id).route_direction != Vec2{} && world.leader_of(body.id) == PersonId{})
                longest = std::max(longest, stuck.add(body.id, body.position, true));
        }
    }
    return longest;
}

std::vector<std::string> names_off_ground(const World& world) {
    std::vector<std::string> names;
    for (const Body& body : world.bodies()) {
        const std::string_view role = world.text_of(body.role);
        if (!body.is_in_flight && role != "player" && role != "dummy" &&
            !world.is_on_ground({body.position, body.layer}))
            names.push_back(world.name_of(body.id));
    }
    return names;
}

}  // namespace townsfolk::test
