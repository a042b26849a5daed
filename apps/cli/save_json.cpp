#include "save_json.hpp"

#include <fmt/format.h>

namespace townsfolk {

void RecordPrinter::learn_names(const SavedNeeds& needs) {
    names_of_table(Table::word) = needs.names.words;
    names_of_table(Table::need) = needs.names.needs;
    names_of_table(Table::item) = needs.names.items;
    names_of_table(Table::state) = needs.names.states;
    names_of_table(Table::role) = needs.names.roles;
    names_of_table(Table::kind) = needs.names.kinds;
    names_of_table(Table::chain) = needs.names.chains;
    std::vector<std::string>& objects = names_of_table(Table::object);
    for (const SavedObject& object : needs.objects.records) {
        const std::string kind = !object.is_present        ? "gone"
                                 : object.kind == no_index ? "call"
                                                           : needs.names.kinds[object.kind];
        objects.push_back(fmt::format("({} {})", kind, objects.size()));
    }
}

void RecordPrinter::learn_names(const SavedNeedsAlone& alone) {
    learn_names(alone.needs);
    for (const EntityId id : alone.host.people) names_of_table(Table::body).push_back(std::to_string(id));
    std::vector<std::string>& objects = names_of_table(Table::object);
    for (std::size_t row = 0; row < std::min(objects.size(), alone.host.objects.size()); ++row) {
        if (alone.host.objects[row] != 0) objects[row] = std::to_string(alone.host.objects[row]);
    }
}

void RecordPrinter::learn_names(const SavedStanding& standing) {
    names_of_table(Table::topic) = standing.topics;
    std::vector<std::string>& people = names_of_table(Table::person);
    for (const SavedPerson& person : standing.people.records) {
        people.push_back(!person.profile                ? fmt::format("#{}", people.size() + 1)
                         : person.profile->name.empty() ? std::to_string(person.profile->identity)
                                                        : person.profile->name);
    }
}

void RecordPrinter::learn_names(const SavedLivesAlone& alone) {
    names_of_table(Table::life_word) = alone.lives.words;
    for (const SavedLivesAlone::Place& place : alone.host.places)
        names_of_table(Table::object).push_back(place.place.id);
    std::vector<std::string>& people = names_of_table(Table::person);
    while (people.size() < std::min<std::size_t>(alone.host.numbered, alone.lives.records.size()))
        people.push_back(fmt::format("#{}", people.size() + 1));
    people.insert(people.end(), alone.host.ids.begin(), alone.host.ids.end());
}

void RecordPrinter::learn_names(const SavedWorld& world) {
    names_of_table(Table::life_word) = world.lives.words;
    learn_names(world.needs);
    learn_names(world.social);
    learn_names(world.standing);
    for (const SavedCharacter& character : world.characters.records)
        names_of_table(Table::body).push_back(character.name);
    std::vector<std::string>& objects = names_of_table(Table::object);
    for (const SavedPlace& place : world.places.records) {
        const Index row = place.info.handle.index;
        if (row < objects.size() &&
            world.needs.objects.records[row].generation == place.info.handle.generation)
            objects[row] = place.info.id;
    }
}

std::string RecordPrinter::owner_of(std::string_view section, Index row) const {
    constexpr std::array<std::pair<std::string_view, Table>, 6> tables{{{"bodies", Table::body},
                                                                        {"minds", Table::body},
                                                                        {"objects", Table::object},
                                                                        {"opinions", Table::person},
                                                                        {"whereabouts", Table::person},
                                                                        {"records", Table::person}}};
    for (const auto& [name, table] : tables) {
        const std::vector<std::string>& names = names_[static_cast<std::size_t>(table)];
        if (name == section && row < names.size()) return names[row];
    }
    return {};
}

RecordPrinter::Json RecordPrinter::print(Site& site) {
    const auto millimetres = [](double metres) { return std::round(metres * 1000) / 1000; };
    const Point at = to_point(site.at);
    Json printed{{"at", {millimetres(at.x), millimetres(at.y)}}};
    if (site.layer != 0) printed["layer"] = site.layer;
    if (site.height != Height{}) printed["height"] = millimetres(site.height.metres());
    return printed;
}

double RecordPrinter::shortest(float number) {
    return std::isfinite(number) ? Json::parse(fmt::format("{}", number)).get<double>() : double{number};
}

RecordPrinter::Json RecordPrinter::name_in(Table table, Index row) const {
    const std::vector<std::string>& names = names_[static_cast<std::size_t>(table)];
    return row < names.size() ? Json(names[row]) : Json();
}

}  // namespace townsfolk
