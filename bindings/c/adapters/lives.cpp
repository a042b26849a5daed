#include "adapters.hpp"

namespace townsfolk::c {

std::vector<std::string> world_residents(const World& world) {
    return world.lives().residents();
}

Result<PersonRecord> world_record_of(const World& world, std::string_view who) {
    return world.lives().record_of(who);
}

Result<std::vector<TieInfo>> world_ties_of(const World& world, std::string_view who) {
    return world.lives().ties_of(who);
}

Result<std::vector<StayInfo>> world_day_of(const World& world, std::string_view who, double town_time) {
    return world.lives().day_of(who, town_time);
}

Result<StayInfo> world_next_stay(const World& world, std::string_view who) {
    return world.lives().next_stay(who);
}

Result<std::vector<std::string>> world_living_at(const World& world, std::string_view place) {
    return world.lives().living_at(place);
}

Result<std::vector<std::string>> world_working_at(const World& world, std::string_view place) {
    return world.lives().working_at(place);
}

Result<std::vector<Error>> world_doubts_about(const World& world, std::string_view who) {
    return who.empty() ? world.lives().find_doubts() : world.lives().doubts_about(who);
}

std::vector<std::string> lives_residents(const Lives& lives) {
    return lives.view().residents();
}

Result<PersonRecord> lives_record_of(const Lives& lives, std::string_view who) {
    return lives.view().record_of(who);
}

Result<std::vector<TieInfo>> lives_ties_of(const Lives& lives, std::string_view who) {
    return lives.view().ties_of(who);
}

Result<std::vector<StayInfo>> lives_day_of(const Lives& lives, std::string_view who, double town_time) {
    return lives.view().day_of(who, town_time);
}

Result<StayInfo> lives_next_stay(const Lives& lives, std::string_view who) {
    return lives.view().next_stay(who);
}

Result<std::vector<std::string>> lives_living_at(const Lives& lives, std::string_view place) {
    return lives.view().living_at(place);
}

Result<std::vector<std::string>> lives_working_at(const Lives& lives, std::string_view place) {
    return lives.view().working_at(place);
}

Result<std::vector<Error>> lives_doubts_about(const Lives& lives, std::string_view who) {
    return who.empty() ? lives.view().find_doubts() : lives.view().doubts_about(who);
}

}  // namespace townsfolk::c
