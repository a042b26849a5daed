#pragma once

#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "rule.hpp"
#include "services/attention.hpp"
#include "services/roles.hpp"
#include "talk/halts.hpp"
#include "wording.hpp"

namespace townsfolk {

/// Holds people for the game's own dialogue with a player.
class DialogueRule final : public WorldRule {
public:
    static constexpr System system = System::social;

    DialogueRule(People& people, const Bodies& bodies, const Players& players, const Locomotion& locomotion,
                 NeedsSystem& needs, Attention& attention, Halts& halts, EventQueue& events)
        : people_(people),
          bodies_(bodies),
          players_(players),
          locomotion_(locomotion),
          needs_(needs),
          attention_(attention),
          halts_(halts),
          events_(events) {}

    Status run(const SetDialogue& command) {
        const BodyIndex who = bodies_.find(command.who);
        if (who == no_body) return stale_handle();
        if (!command.player) {
            end(who, false);
            return {};
        }
        const BodyIndex player = bodies_.find(*command.player);
        if (player == no_body || players_.find(player) == nullptr)
            return Error{.place = "player", .cause = "is no player"};
        const Mind& mind = needs_.mind(who);
        const char* const hindrance = mind.is_passive            ? "is moved by the host"
                                      : !is_alive_outdoors(mind) ? "is dead or indoors"
                                      : is_in_danger(who)        ? "is in danger"
                                                                 : nullptr;
        if (hindrance != nullptr) return Error{.cause = "\"" + bodies_.name_of(who) + "\" " + hindrance};
        std::erase_if(held_, [&](const Held& one) { return one.who == who; });
        const Actor& actor = needs_.actors()[who];
        if (!halts_.is_seated(who) && !actor.is_held && actor.runs[0].tier >= Tier::duty &&
            !halts_.is_halted(who, dialogue_))
            needs_.actors().end(who, 0, Ending::interrupted);
        if (bodies_.is_of_crowd(who)) people_[bodies_[who].person].is_dealt_with = true;
        keep(held_.emplace_back(Held{who, player, no_body}));
        return {};
    }

    void tick() {
        for (std::size_t index = held_.size(); index-- > 0;) {
            const BodyIndex who = held_[index].who;
            const Actor& actor = needs_.actors()[who];
            const bool is_sent_off =
                actor.runs[0].tier == Tier::host && !actor.is_held && !halts_.is_seated(who);
            is_sent_off || is_in_danger(who) || !is_alive_outdoors(needs_.mind(who)) ? end(who, true)
                                                                                     : keep(held_[index]);
        }
    }

    void on_content() override {
        dialogue_ = needs_.word("dialogue");
        waiting_ = needs_.word("wait_for_companion");
        ended_ = needs_.word("dialogue_ended");
        for (const Held& one : held_)
            attention_.attend(one.who, Attention::Kind::dialogue, bodies_.id_of(one.player));
    }
    void on_removing_body(BodyIndex who) override { forget(who); }
    void on_body_removed(BodyIndex who) override { forget(who); }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        const auto one = std::ranges::find(held_, who, &Held::who);
        return one == held_.end() ? ""
                                  : headed_line("Talks", "The game holds it in dialogue with " +
                                                             bodies_.name_of(one->player) + ".");
    }
    void save(SavedWorld& saved) const override {
        for (const Held& one : held_)
            saved.dialogues.push_back({Index{one.who}, Index{one.player}, Index{one.leader}});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedDialogue& one : saved.dialogues)
            held_.push_back({BodyIndex{one.who}, BodyIndex{one.player}, BodyIndex{one.leader}});
        return true;
    }
    [[nodiscard]] bool is_valid() const override {
        const auto is_there = [&](BodyIndex who) { return who < bodies_.size() && bodies_.is_present(who); };
        return std::ranges::all_of(held_, [&](const Held& one) {
            return is_there(one.who) && is_there(one.player) &&
                   (one.leader == no_body || is_there(one.leader));
        });
    }
    void archive(auto& a) { a(held_); }

private:
    struct Held {
        BodyIndex who, player;
        /// The companion who waits for it. The rest of a company wait for that one.
        BodyIndex leader;

        void archive(auto& a) { a(who, player, leader); }
    };

    [[nodiscard]] bool is_in_danger(BodyIndex who) const {
        const Tier tier = needs_.actors()[who].runs[0].tier;
        return tier == Tier::danger || tier == Tier::knocked_down;
    }

    void keep(Held& one) {
        constexpr float above_all_duties = 100;
        attention_.attend(one.who, Attention::Kind::dialogue, bodies_.id_of(one.player));
        halts_.is_seated(one.who) ? needs_.actors().prolong(one.who, 2000)
                                  : void(halts_.halt(one.who, dialogue_, Tier::duty, above_all_duties));
        halts_.turn_to(one.who, players_.exact_site(one.player));
        const BodyIndex leader = locomotion_.leader_of(one.who);
        if (leader == one.who || needs_.mind(leader).is_passive) return;
        if (halts_.is_seated(leader)) return needs_.actors().prolong(leader, 2000);
        if (halts_.halt(leader, waiting_, Tier::duty, 1)) one.leader = leader;
    }

    /// `is_broken` if it was not the host that ended it.
    void end(BodyIndex who, bool is_broken) {
        const auto found = std::ranges::find(held_, who, &Held::who);
        if (found == held_.end()) return;
        const Held one = *found;
        held_.erase(found);
        attention_.release(who, Attention::Kind::dialogue);
        if (bodies_.is_present(who)) halts_.let_go(who, dialogue_);
        if (one.leader != no_body && bodies_.is_present(one.leader)) halts_.let_go(one.leader, waiting_);
        if (is_broken)
            events_.pending().raised.push_back(
                {{events_.next(bodies_.id_of(who)), dialogue_, {}, bodies_.id_of(one.player)}, ended_});
    }

    void forget(BodyIndex gone) {
        for (std::size_t index = held_.size(); index-- > 0;) {
            if (held_[index].leader == gone) held_[index].leader = no_body;
            if (held_[index].who == gone || held_[index].player == gone) end(held_[index].who, true);
        }
    }

    People& people_;
    const Bodies& bodies_;
    const Players& players_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    Attention& attention_;
    Halts& halts_;
    EventQueue& events_;
    Name dialogue_{}, waiting_{}, ended_{};
    std::vector<Held> held_;
};

}  // namespace townsfolk
