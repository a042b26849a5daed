#pragma once

#include "rule.hpp"
#include "services/attention.hpp"
#include "services/voices.hpp"
#include "services/wrongs.hpp"
#include "talk/halts.hpp"

namespace townsfolk {

/// Those who stand in a player's way step aside, and those whom it walks into say so.
class BumpRule final : public WorldRule {
public:
    static constexpr System system = System::social;

    BumpRule(const Clock& clock, const Bodies& bodies, const Players& players, Movement& movement,
             const NeedsSystem& needs, SocialSystem& social, const Sight& sight, const Attention& attention,
             const Halts& halts, Voices& voices, Wrongs& wrongs, EventQueue& events)
        : clock_(clock),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          social_(social),
          sight_(sight),
          attention_(attention),
          halts_(halts),
          voices_(voices),
          wrongs_(wrongs),
          events_(events) {}

    /// Once a steering cycle.
    void tick() {
        for (const Player& player : players_.all()) {
            const Vec2 velocity = movement_.motions()[player.who].velocity;
            if (length(velocity) > 0.5F && !needs_.mind(player.who).is_dead) push_through(player, velocity);
        }
    }

    void on_content() override { bumped_ = social_.label("bumped"); }
    void on_body_reset(BodyIndex who) override { minds_from_.reset(who); }
    void reserve(Index bodies) override { minds_from_.reserve(bodies); }
    void load_body(BodyIndex who, const SavedCharacter& /*saved*/) override { minds_from_.reset(who); }
    [[nodiscard]] bool is_valid() const override { return minds_from_.size() >= bodies_.size(); }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(minds_from_); }

private:
    void push_through(const Player& player, Vec2 velocity) {
        constexpr float touching = 0.5F;
        constexpr float shoving_speed = 2.5F;
        std::array<BodyIndex, 4> hit{};
        std::size_t count = 0;
        bool is_in_way = false;
        movement_.for_each_near(player.site(), 1.2F, [&](BodyIndex who) {
            const Site there = movement_.site_of(who);
            const Vec2 to = offset(player.site().at, there.at);
            if (needs_.mind(who).is_passive || !is_alive_outdoors(needs_.mind(who)) ||
                dot(to, velocity) <= 0 || !sight_.are_within(player.site(), there, 1.1F))
                return;
            is_in_way =
                is_in_way || (std::abs(cross(unit(velocity), to)) < touching && !halts_.is_seated(who) &&
                              attention_.of(who) != Attention::Kind::dialogue);
            const bool closes = dot(velocity - movement_.motions()[who].velocity, unit(to)) > 0.2F;
            if (length(to) < touching && closes && minds_from_[who] <= clock_.millis() && count < hit.size())
                hit[count++] = who;
        });
        if (is_in_way) movement_.navigator().making_way().ask(player.who, unit(velocity));
        for (const BodyIndex who : std::span(hit).first(count)) {
            minds_from_[who] = clock_.millis() + 5000;
            events_.pending().bumps.push_back({events_.next(bodies_.id_of(who)), bodies_.id_of(player.who)});
            if (length(velocity) >= shoving_speed && wrongs_.is_someone(who))
                wrongs_.commit({"shoving", who, player.who});
            voices_.cut_short(who);
            voices_.say(who, player.who, bumped_);
        }
    }

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    Movement& movement_;
    const NeedsSystem& needs_;
    SocialSystem& social_;
    const Sight& sight_;
    const Attention& attention_;
    const Halts& halts_;
    Voices& voices_;
    Wrongs& wrongs_;
    EventQueue& events_;
    Label bumped_{};
    /// Until then, more contact is the same bump.
    PerBody<Millis> minds_from_;
};

}  // namespace townsfolk
