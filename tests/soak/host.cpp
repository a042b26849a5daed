#include "host.hpp"

#include "clock.hpp"

namespace townsfolk::soak {
namespace {

constexpr double closure_radius = 8;

Content edited_content() {
    Content content;
    content.add(
        R"({"needs": {"sit": {"steps": ["go_to", "face", {"do": "play", "animation": "sit", "for": [30, 80]}]},
                              "use_atm": {"steps": ["go_to", {"do": "play", "animation": "use_atm", "for": 20}]}}})");
    return content;
}

Level edited(Level level) {
    std::size_t count = 0;
    std::erase_if(level.places,
                  [&](const Place& place) { return place.kind == "bench" && ++count % 3 == 0; });
    for (Place& place : level.places) {
        if (++count % 20 == 0) place.at.x += 1;
    }
    std::erase_if(level.paths, [&](const Path&) { return ++count % 100 == 0; });
    return level;
}

}  // namespace

Host::Host(Playback& playback)
    : playback_(playback), world_(playback.world()), other_level_(edited(playback.level())) {
    for (const PlaceInfo& place : world_.places()) {
        if (!place.slots.empty() && place.slots.front().layer == 0) spots_.push_back(place.slots.front().at);
    }
}

Point Host::somewhere(Dice& dice) const {
    return spots_[dice.below(count_of(spots_))];
}

Status Host::act() {
    const auto hour = static_cast<int>(time_of_day(world_.town_time()) / 3600);
    Dice dice(1, Purpose::spawn, static_cast<Index>(hour));
    if (std::exchange(hour_, hour) != hour) return on_the_hour(hour, dice);
    // By now the street has filled round the player.
    if (++seconds_into_hour_ == 5 && !visitors_.empty()) meddle(hour, visitors_.front());
    for (Visitor& visitor : visitors_) {
        const Point stride = at_most(visitor.goal - visitor.at, 1.4);
        visitor.at = visitor.at + stride;
        if (Status moved = world_.move_player(visitor.who, visitor.at, to_vec(stride)); !moved) return moved;
    }
    return {};
}

void Host::meddle(int hour, Visitor& visitor) {
    double nearest = 100;
    for (const Body& body : world_.bodies()) {
        const double away = distance(body.position, visitor.at);
        if (away >= nearest || !world_.lives().record_of(world_.name_of(body.id))) continue;
        nearest = away;
        met_ = body.id;
    }
    if (met_ == PersonId{}) return;
    visitor.at = world_.body_of(met_)->position + Point{1, 0};
    world_.move_player(visitor.who, visitor.at, {-1, 0});
    if (hour == 9 || hour == 19) world_.start_dialogue(met_, visitor.who);
    if (hour == 11) world_.report_deed("theft", met_, visitor.who);
    if (hour == 12) world_.report_deed("gift", met_, visitor.who);
    if (hour == 14) world_.draw_weapon(visitor.who, met_);
    if (hour != 16) return;
    dead_.insert(world_.name_of(met_));
    world_.set_dead_by(met_, visitor.who);
}

void Host::block_streets(int hour, Dice& dice) {
    const std::string id = "crate " + std::to_string(hour % 8);
    if (hour % 3 == 0) {
        world_.remove_obstacle(id);
        return;
    }
    world_.set_obstacle(
        {.id = id, .at = somewhere(dice) + Point{2, 2}, .radius = 1.2, .blocks_sight = hour % 2 == 0});
}

Status Host::on_the_hour(int hour, Dice& dice) {
    seconds_into_hour_ = 0;
    const PersonId met = std::exchange(met_, {});
    world_.end_dialogue(met);
    if (hour == 17) world_.remove_person(met);
    if (hour == 15) world_.put_weapon_away(visitors_.front().who);
    block_streets(hour, dice);
    // With nobody there, at four in the morning, everybody outdoors has a body.
    const auto wanted = static_cast<std::size_t>(hour == 4 ? 0 : 1 + hour % 3);
    for (; visitors_.size() > wanted; visitors_.pop_back()) world_.remove_person(visitors_.back().who);
    while (visitors_.size() < wanted)
        visitors_.push_back({world_.add_player({.at = somewhere(dice)}), {}, {}});
    for (Visitor& visitor : visitors_) {
        visitor.at = somewhere(dice);
        visitor.goal = somewhere(dice);
        world_.move_player(visitor.who, visitor.at, {1, 0});
    }
    world_.set_state("rain", hour == 15);
    if (closed_) world_.set_closed(*std::exchange(closed_, std::nullopt), closure_radius, false);
    if (visitors_.empty()) return {};
    const Location here{visitors_.front().at};
    if (hour % 2 == 0 && world_.set_closed(here, closure_radius, true)) closed_ = here;
    if (hour % 5 == 0) world_.report_shot(here, {here.at + Point{12, 5}});
    if (hour % 6 == 1) return world_.reload(hour % 12 == 1 ? edited_content() : Content{});
    if (hour == 3 || hour == 21) return playback_.edit_level(std::exchange(other_level_, playback_.level()));
    if (hour % 8 != 2) return {};
    return playback_.load(playback_.save());
}

}  // namespace townsfolk::soak
