#pragma once

#include "circle_grid.hpp"
#include "rule.hpp"
#include "services/voices.hpp"

namespace townsfolk {

/// Shows the social system who is where, twice a second, so that they greet, remark and gather.
class StreetTalkRule final : public WorldRule {
public:
    StreetTalkRule(const Clock& clock, const Ground& ground, const Bodies& bodies, const Movement& movement,
                   const NeedsSystem& needs, const StreetRules& street, SocialSystem& social,
                   const SocialProfiles& profiles, Voices& voices, EventQueue& events)
        : clock_(clock),
          ground_(ground),
          bodies_(bodies),
          movement_(movement),
          needs_(needs),
          street_(street),
          social_(social),
          profiles_(profiles),
          voices_(voices),
          events_(events) {}

    /// Returns how many were listened to.
    std::size_t tick() {
        // The quickest rhythm is the half second between greetings. The tick after it is one of the lighter
        // ones.
        if (!clock_.has_just_passed(500, 1000 / clock_.ticks_per_second + 1)) return 0;
        list_talkers();
        const NameTable& states = needs_.vocabulary().states;
        for (Index state = 0; state < states.size(); ++state)
            social_.lines().set_state(social_.label(states[state]), needs_.actors().states().has(state));
        social_.lines().set_time_of_day(time_of_day(clock_.town_time()));
        social_.listen(talkers_);
        for (const Utterance& speech : social_.barks().speech()) voices_.report(speech);
        for (const EntityId who : social_.limits().silenced())
            events_.add_walk(bodies_.id_of(body_in(who)), WalkEvent::Kind::silenced);
        return talkers_.size();
    }

    void on_content() override {
        social_.gatherings().set_radius(5);
        terrain_labels_.clear();
        terrains_.clear();
        for (const Terrain& terrain : ground_.terrains) {
            terrains_.add(count_of(terrain_labels_), terrain.at, terrain.radius);
            terrain_labels_.push_back(social_.label(terrain.id));
        }
        terrains_.finish();
        open_air_ = social_.label("the open air");
        for (BodyIndex who{0}; who < bodies_.size(); ++who) refresh(who);
    }
    void on_body_added(BodyIndex who) override { refresh(who); }
    void on_activity(const Signal& signal) override { refresh(signal.who); }

    void reserve(Index bodies) override {
        talkers_.reserve(bodies);
        is_sociable_.reserve(bodies);
        is_listed_.reserve(bodies);
    }

private:
    void refresh(BodyIndex who) {
        const Mind& mind = needs_.mind(who);
        is_sociable_.resize(bodies_.size());
        is_sociable_[who] =
            mind.is_passive || mind.is_dead || social_.content().can_gather_in(profiles_.of(who).state) ? 1
                                                                                                        : 0;
    }

    /// Only those matter who might greet, be greeted, gather, fall silent or remark on a terrain.
    void list_talkers() {
        const auto reach =
            static_cast<float>(std::min(social_.content().greeting_distance(), max_coordinate));
        is_listed_.reserve(is_sociable_.capacity());
        is_listed_ = is_sociable_;
        for (BodyIndex who{0}, end{social_.is_remark_due() ? count_of(is_listed_) : 0}; who < end; ++who) {
            if (profiles_.has_activity_state(who) ||
                terrains_.may_hold(to_point(movement_.motions()[who].position)))
                is_listed_[who] = 1;
        }
        for (BodyIndex who{0}; who < count_of(is_sociable_); ++who) {
            if (is_sociable_[who] == 0 || !needs_.mind(who).is_passive) continue;
            movement_.for_each_near(movement_.site_of(who), reach,
                                    [&](BodyIndex other) { is_listed_[other] = 1; });
        }
        talkers_.clear();
        for (BodyIndex who{0}; who < count_of(is_listed_); ++who) {
            if (is_listed_[who] == 0 || movement_.motions()[who].moved == Moved::absent ||
                !street_role(street_, needs_, who).speaks)
                continue;
            SocialPerson& person = talkers_.emplace_back(profiles_.of(who));
            person.terrain = terrain_of(who, person.at);
        }
    }

    [[nodiscard]] Label terrain_of(BodyIndex who, Point at) const {
        const bool sits = profiles_.has_activity_state(who) && needs_.actors()[who].runs[0].slot != no_index;
        Label found = sits ? open_air_ : Label{};
        // Where terrains overlap, the smallest counts.
        double least = 1e30;
        terrains_.for_each_at(at, [&](Index index) {
            const Terrain& terrain = ground_.terrains[index];
            const Point way = at - terrain.at;
            if (terrain.radius >= least || dot(way, way) > square(terrain.radius)) return;
            least = terrain.radius;
            found = terrain_labels_[index];
        });
        return found;
    }

    const Clock& clock_;
    const Ground& ground_;
    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    SocialSystem& social_;
    const SocialProfiles& profiles_;
    Voices& voices_;
    EventQueue& events_;
    CircleGrid terrains_;
    std::vector<Label> terrain_labels_;
    /// For those who gather where the level has no terrain.
    Label open_air_{};
    /// By body: whether the social system is to hear of it even when no target is near and no remark is due.
    std::vector<std::uint8_t> is_sociable_;
    std::vector<std::uint8_t> is_listed_;
    std::vector<SocialPerson> talkers_;
};

}  // namespace townsfolk
