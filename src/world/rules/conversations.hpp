#pragma once

#include "rule.hpp"
#include "services/voices.hpp"
#include "talk/conversation.hpp"
#include "wording.hpp"

namespace townsfolk {

/// People near a player talk with each other, turn by turn. Elsewhere only the news is passed on.
class ConversationRule final : public WorldRule {
public:
    static constexpr System system = System::social;

    ConversationRule(std::uint64_t seed, const Clock& clock, const Bodies& bodies, const Players& players,
                     const Movement& movement, NeedsSystem& needs, SocialSystem& social,
                     const StandingSystem& standing, Voices& voices, Attention& attention, Halts& halts,
                     const LineFacts& facts, const Encounters& encounters)
        : seed_(seed),
          clock_(clock),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          social_(social),
          standing_(standing),
          voices_(voices),
          attention_(attention),
          halts_(halts),
          facts_(facts),
          encounters_(encounters) {
        conversations_.reserve(most_at_once);
    }

    void tick() {
        for (std::size_t index = conversations_.size(); index-- > 0;) {
            if (go_on(conversations_[index])) continue;
            release(conversations_[index]);
            conversations_.erase(conversations_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        if (!clock_.has_just_passed(1000, 300)) return;
        for (const Player& player : players_.all()) {
            // Otherwise all that there is to say is said at once, and silence follows.
            constexpr Millis between_starts = 20'000;
            if (rested_at_[player.who] <= clock_.millis() && start_one_near(player.site()))
                rested_at_[player.who] = clock_.millis() + between_starts;
        }
    }

    void on_line(BodyIndex who, BodyIndex listener, const Line& line, Millis duration) override {
        said_ = {line.answer, duration};
        // A greeting or a remark can ask for an answer too.
        if (voices_.context().conversation != 0 || line.answer == Label{} || listener == no_body ||
            !encounters_.is_at_ease(listener) || attention_.of(listener) != Attention::Kind::none ||
            attention_.of(who) != Attention::Kind::none || conversations_.size() >= most_at_once)
            return;
        Conversation& talk = begin({{listener, who}, 2});
        talk.stage = Conversation::Stage::over;
        talk.answer = line.answer;
        voices_.number_last_line(talk.number);
        talk.due += duration + pause;
    }

    void on_content() override {
        categories_ = {social_.label("chat_hello"), social_.label("chat"), social_.label("chat_with_child"),
                       social_.label("gossip"), social_.label("chat_bye")};
        converse_ = needs_.word("converse");
        gesture_ = needs_.word("talk");

        for (const Conversation& talk : conversations_) show(talk);
    }
    void on_body_reset(BodyIndex who) override {
        rested_at_.reset(who);
        attention_.release(who, Attention::Kind::conversation);
    }
    void reserve(Index bodies) override {
        rested_at_.reserve(bodies);
        attention_.reserve(bodies);
    }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        for (const Conversation& talk : conversations_) {
            if (std::ranges::count(talk.members(), bodies_.id_of(who)) == 0) continue;
            std::string names;
            for (const PersonId other : talk.members()) {
                if (other != bodies_.id_of(who))
                    standing_.people().append_called(names += names.empty() ? "" : ", ",
                                                     bodies_.person_in(bodies_.find(other)));
            }
            return headed_line("Talks", "With " + names +
                                            (talk.has_stopped ? ", whom it knows and has run into."
                                                              : ", who is beside it."));
        }
        return {};
    }
    void save(SavedWorld& saved) const override {
        for (const Conversation& talk : conversations_) saved.conversations.talks.push_back(talk.saved());
        saved.conversations.last_number = count_;
    }
    void save_body(BodyIndex who, SavedCharacter& saved) const override {
        saved.converses_from = rested_at_[who];
    }
    bool load(const SavedWorld& saved) override {
        count_ = saved.conversations.last_number;
        return std::ranges::all_of(saved.conversations.talks, [&](const SavedConversations::Talk& talk) {
            return conversations_.emplace_back().load(talk);
        });
    }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        rested_at_.reset(who) = saved.converses_from;
    }
    void archive(auto& a) { a(conversations_, rested_at_, count_); }

private:
    using Stage = Conversation::Stage;
    static constexpr std::size_t most_at_once = 64;
    static constexpr Millis pause = 300;

    struct Categories {
        Label hello{}, chat{}, with_child{}, news{}, bye{};
    };

    bool start_one_near(Site player) {
        constexpr float well_in_earshot = 11;
        // More would be a babble.
        constexpr int most_near = 2;
        if (std::ranges::count_if(conversations_,
                                  [&](const Conversation& talk) {
                                      return are_within(movement_.site_of(body_in(talk.people[0])), player,
                                                        16);
                                  }) >= most_near ||
            conversations_.size() >= most_at_once)
            return false;
        std::optional<Encounter> best;
        float nearest = well_in_earshot;
        movement_.for_each_near(player, well_in_earshot, [&](BodyIndex who) {
            // Where it will be half-way through.
            const float away =
                distance(moved(movement_.site_of(who), movement_.motions()[who].velocity * 4.0F), player);
            if (away >= nearest) return;
            Dice dice(seed_, Purpose::gossip, who, ~clock_.ticks);
            const auto found =
                encounters_.of(who, dice, [&](BodyIndex one) { return rested_at_[one] <= clock_.millis(); });
            if (found) best = found;
            if (found) nearest = away;
        });
        if (!best) return false;
        Conversation& talk = begin(*best);
        if (best->must_stop) talk.stage = Stage::greeting;
        for (const BodyIndex who : std::span(best->people).first(best->count)) {
            rested_at_[who] =
                clock_.millis() + static_cast<Millis>(social_.content().rules().conversation_rest);
            if (best->must_stop && !halts_.stands(who)) halts_.halt(who, converse_, Tier::wish, 0.8F);
        }
        return true;
    }

    Conversation& begin(const Encounter& encounter) {
        Conversation& talk = conversations_.emplace_back(Conversation{.number = ++count_,
                                                                      .count = encounter.count,
                                                                      .has_stopped = encounter.must_stop,
                                                                      .due = clock_.millis(),
                                                                      .until = clock_.millis() + 90'000});
        for (Index index = 0; index < encounter.count; ++index)
            talk.people[index] = bodies_.id_of(encounter.people[index]);
        show(talk);
        return talk;
    }

    /// The one who spoke last, who is next to listen, has the eyes of the others.
    void show(const Conversation& talk) {
        for (Index index = 0; index < talk.count; ++index) {
            const BodyIndex who = bodies_.find(talk.people[index]);
            const bool speaks = index == talk.listener;
            if (who != no_body && attention_.of(who) != Attention::Kind::dialogue)
                attention_.attend(who, Attention::Kind::conversation,
                                  talk.people[speaks ? talk.speaker : talk.listener],
                                  speaks && talk.turns > 0 ? gesture_ : Name{});
        }
    }

    void release(const Conversation& talk) {
        for (const PersonId member : talk.members()) {
            if (!bodies_.holds(member)) continue;
            attention_.release(body_in(member), Attention::Kind::conversation);
            halts_.let_go(body_in(member), converse_);
        }
    }

    /// False once it is over.
    bool go_on(Conversation& talk) {
        const auto is_with_them = [&](PersonId member) {
            return bodies_.holds(member) && encounters_.is_at_ease(body_in(member)) &&
                   attention_.of(body_in(member)) == Attention::Kind::conversation &&
                   are_within(movement_.site_of(body_in(member)), movement_.site_of(body_in(talk.people[0])),
                              6);
        };
        if (clock_.millis() > talk.until || !std::ranges::all_of(talk.members(), is_with_them)) return false;
        if (clock_.millis() < talk.due) return true;
        if (talk.answer == Label{} && talk.stage == Stage::over) return false;
        if (voices_.can_say(body_in(talk.people[talk.speaker]))) take_turn(talk);
        return true;
    }

    void take_turn(Conversation& talk) {
        constexpr Millis wordless = 2500;
        Dice dice(seed_, Purpose::gossip, talk.number, clock_.ticks);
        if (talk.answer == Label{} && talk.count > 2)
            talk.listener = (talk.speaker + 1 + dice.below(talk.count - 1)) % talk.count;
        const BodyIndex who = body_in(talk.people[talk.speaker]);
        const BodyIndex to = body_in(talk.people[talk.listener]);
        said_ = {{}, wordless};
        const auto say = [&](Label category) {
            return voices_.say(who, to, category, {.conversation = talk.number});
        };
        if (talk.answer != Label{}) {
            say(talk.answer);
        } else {
            const Stage stage = talk.stage;
            const bool is_topic = stage == Stage::first_topic || stage == Stage::second_topic;
            const bool tells_news = stage == Stage::first_topic &&
                                    standing_.stories().story_for(bodies_[who].person, bodies_[to].person) &&
                                    say(categories_.news);
            if (!tells_news)
                say(!is_topic ? (stage == Stage::greeting ? categories_.hello : categories_.bye)
                    : facts_.is_child(who) || facts_.is_child(to) ? categories_.with_child
                                                                  : categories_.chat);
            const bool has_more = stage == Stage::greeting ||
                                  (stage == Stage::first_topic && (tells_news || dice.chance(0.15)));
            talk.stage = has_more                       ? static_cast<Stage>(static_cast<int>(stage) + 1)
                         : is_topic && talk.has_stopped ? Stage::leave_taking
                                                        : Stage::over;
        }
        talk.answer = said_.first;
        talk.due = clock_.millis() + said_.second + pause;
        ++talk.turns;
        std::swap(talk.speaker, talk.listener);
        show(talk);
        for (const PersonId member : talk.members()) {
            needs_.actors().prolong(body_in(member), said_.second + 2 * pause);
            halts_.turn_to(body_in(member), movement_.site_of(body_in(member) == who ? to : who));
        }
    }

    std::uint64_t seed_;
    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    NeedsSystem& needs_;
    SocialSystem& social_;
    const StandingSystem& standing_;
    Voices& voices_;
    Attention& attention_;
    Halts& halts_;
    const LineFacts& facts_;
    const Encounters& encounters_;
    Categories categories_;
    Name converse_{}, gesture_{};
    std::vector<Conversation> conversations_;
    /// When each may next talk; for a player, when a talk may next start near it.
    PerBody<Millis> rested_at_;
    std::uint32_t count_ = 0;
    /// The answer that the last line asks for, and its length. Only within a turn.
    std::pair<Label, Millis> said_{};
};

}  // namespace townsfolk
