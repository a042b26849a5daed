#include "walking.hpp"

namespace townsfolk::format1 {
namespace {

constexpr std::uint8_t leg_on_link = 1;
constexpr std::uint8_t leg_dash = 7;
constexpr std::uint8_t leg_returning = 8;

void skip_neighbours(Input& in) {
    in.skip(3 * 4);
    for (int array = 0; array < 11; ++array) in.skip_list(4);
    in.skip_list(1);
    in.skip_list(4);
}

void skip_search(Input& in) {
    constexpr std::uint8_t searching = 1;
    in.skip_list(4);
    in.skip(3 * 4);
    if (in.u8() != searching) return;
    in.skip(2 * 20 + 8 + 8 + 4);
    in.skip_list(13);
    in.skip(32 + 4);
    in.skip_list(21);
    in.skip_list(8);
    in.skip(1);
}

void read_navigator(Input& in, std::vector<SavedBody>& bodies, float cycle_seconds, Numbered& numbered) {
    in.beside(bodies, [&](SavedBody& body) {
        const Fixed aim = in.fixed();
        const Index link = in.u32();
        in.skip(8);
        body.speed = in.f32();
        const float speed_now = in.f32();
        const std::uint8_t leg = in.u8();
        in.skip(1);
        const float seconds_left = static_cast<float>(in.u8()) * cycle_seconds;
        in.skip(1);
        if (leg == leg_on_link && body.is_present) numbered.walkers.push_back({link / 2, body.site});
        if (leg == leg_dash) body.dash = {offset({}, aim) * speed_now, seconds_left};
        body.is_in_flight = body.is_in_flight || leg == leg_returning;
    });
    in.beside(bodies, [&](SavedBody& body) {
        in.skip(20);  // the route
        body.goal.at = in.fixed();
        in.skip(5 * 4 + 1);
        body.goal.layer = in.get<std::int8_t>();
        body.tolerance = static_cast<float>(in.u8()) / 10;
        in.skip(8);
    });
    in.beside(bodies, [&](SavedBody& body) {
        body.turns_to = in.vec2();
        in.skip(9);
        body.is_pinned = in.u8() == 0;
        in.skip(2);
    });
    in.skip_list(4);
    numbered.is_closed = in.numbers<std::uint8_t>();
    in.skip_list(1);
    in.skip(8);
    numbered.lights = in.numbers<Numbered::Light>();
    in.skip_list(8);
    skip_search(in);
    in.skip(4);
    in.skip_list(5);  // reports
    // The dangers that each keeps out of, which it knows of too.
    in.skip_each([&] {
        in.skip_list(13);
        in.skip(4);
    });
    const std::vector<Height> heights = in.list([&] { return in.height(); });
    for (std::size_t who = 0; who < std::min(heights.size(), bodies.size()); ++who)
        bodies[who].goal.height = heights[who];
    in.skip_list(7);
    in.skip_list(4);
}

void read_hosted(Input& in, std::vector<SavedBody>& bodies) {
    const Index count = in.u32();
    for (Index who = 0; who < count && in.require(who < bodies.size()); ++who) {
        const Fixed at = in.fixed();
        const Vec2 velocity = in.vec2();
        in.skip(4);
        const auto layer = in.get<std::int8_t>();
        SavedBody& body = bodies[who];
        body.moved_by = static_cast<MovedBy>(in.u8());
        in.skip(2);
        if (body.moved_by == MovedBy::library) continue;
        body.site = {at, layer};
        body.velocity = velocity;
    }
    in.skip_list(36);
    const std::vector<Height> heights = in.list([&] { return in.height(); });
    for (std::size_t who = 0; who < std::min(heights.size(), bodies.size()); ++who)
        bodies[who].site.height = heights[who];
}

void read_legs(Input& in, std::vector<SavedBody>& bodies) {
    constexpr std::array orders{SavedOrder::stand,  SavedOrder::go,     SavedOrder::follow,
                                SavedOrder::wander, SavedOrder::wander, SavedOrder::wander};
    std::vector<Index> leader_of;
    std::vector<Index> next_of;
    in.beside(bodies, [&](SavedBody& body) {
        body.pace = in.f32();
        leader_of.push_back(in.u32());
        next_of.push_back(in.u32());
        if (const std::uint8_t mode = in.u8(); in.require(mode < orders.size())) body.order = orders[mode];
    });
    std::vector<Index> on_leads = in.numbers<Index>();
    std::ranges::sort(on_leads);
    std::size_t following = 0;
    for (Index leader = 0; leader < count_of(bodies); ++leader) {
        for (Index who = leader_of[leader] == no_index ? next_of[leader] : no_index;
             who != no_index && in.require(who < bodies.size() && ++following < bodies.size());
             who = next_of[who])
            bodies[leader].followers.push_back({who, std::ranges::binary_search(on_leads, who)});
    }
}

}  // namespace

Numbered read_walking(Input& in, SavedWorld& saved) {
    const int rate = saved.settings.clock.ticks_per_second;
    const double detail = saved.settings.detail;
    Numbered numbered;
    if (!in.require(is_within(rate, 10, 240) && is_within(detail, 0.5, 1))) return numbered;
    const int cycle = std::max(1, static_cast<int>(rate / (10 * detail) + 0.45));
    std::vector<SavedBody>& bodies = saved.bodies.records;
    for (const SavedCharacter& character : saved.characters.records)
        bodies.emplace_back().is_present = character.is_present;
    in.beside(bodies, [&](SavedBody& body) {
        body.site.at = in.fixed();
        body.velocity = in.vec2();
        body.facing = in.vec2();
        in.skip(2 + 2 + 8 + 4);
        body.site.layer = in.get<std::int8_t>();
        in.skip(2);
        body.is_in_flight = in.flag();
        in.require(is_velocity(body.velocity));
    });
    skip_neighbours(in);
    read_navigator(in, bodies, static_cast<float>(cycle) / static_cast<float>(rate), numbered);
    const int tick_in_cycle = in.i32();
    if (!in.require(tick_in_cycle >= 0 && tick_in_cycle < cycle) || in.has_failed()) return numbered;
    // Positions were those at the end of the steering cycle.
    const float to_come = static_cast<float>((cycle - tick_in_cycle) % cycle) / static_cast<float>(rate);
    for (SavedBody& body : bodies) body.site = moved(body.site, body.velocity * -to_come);
    read_hosted(in, bodies);
    read_legs(in, bodies);
    in.skip_list(36);  // vehicles, which the host reports in every frame
    return numbered;
}

}  // namespace townsfolk::format1
