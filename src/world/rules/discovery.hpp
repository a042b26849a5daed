#pragma once

#include "crowd/locator.hpp"
#include "rule.hpp"
#include "services/children.hpp"
#include "services/prompts.hpp"
#include "services/troubles.hpp"
#include "services/weapons.hpp"
#include "services/wrongs.hpp"

namespace townsfolk {

/// What nobody saw is found afterwards. A body draws a ring of onlookers, and the news reaches the family.
class DiscoveryRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    DiscoveryRule(const Clock& clock, const People& people, const Bodies& bodies, const Places& places,
                  const Movement& movement, NeedsSystem& needs, StandingSystem& standing,
                  const LivesSystem& lives, Crowd& crowd, const Locator& locator, const Witnesses& witnesses,
                  const Wrongs& wrongs, const Weapons& weapons, Prompts& prompts, IncidentReports& incidents,
                  Troubles& troubles, const Listeners& listeners)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          lives_(lives),
          crowd_(crowd),
          locator_(locator),
          witnesses_(witnesses),
          wrongs_(wrongs),
          weapons_(weapons),
          prompts_(prompts),
          incidents_(incidents),
          troubles_(troubles),
          listeners_(listeners) {
        traces_.reserve(16);
    }

    void on_wrong(const Wrong& wrong) override {
        if (!wrong.deed.is_found || !wrongs_.is_someone(wrong.victim)) return;
        const bool is_dead = needs_.mind(wrong.victim).is_dead;
        if (is_dead)
            std::erase_if(traces_,
                          [&](const Trace& trace) { return trace.corpse == bodies_.id_of(wrong.victim); });
        Trace& trace =
            traces_.emplace_back(Trace{is_dead ? bodies_.id_of(wrong.victim) : PersonId{}, wrong.story.of,
                                       wrong.story.by, no_person, wrong.deed.topic, wrong.story.story,
                                       wrong.site, 0, now() + (is_dead ? missed_after : news_takes)});
        const auto witness = std::ranges::find_if(
            wrong.witnesses, [&](BodyIndex who) { return !needs_.mind(who).is_passive; });
        if (is_dead && witness != wrong.witnesses.end()) note_found(trace, *witness);
        standing_.opinions().keep_in_mind(trace.victim);
        if (trace.doer != no_person) standing_.opinions().keep_in_mind(trace.doer);
        list_corpses();
    }

    void on_activity(const Signal& signal) override {
        const BodyIndex who = signal.who;
        const Deed* const deed = signal.kind == SignalKind::started && needs_.mind(who).is_dead
                                     ? standing_.rules().deed_named("death")
                                     : nullptr;
        if (deed == nullptr || !wrongs_.is_someone(who) ||
            std::ranges::count(traces_, bodies_.id_of(who), &Trace::corpse) > 0)
            return;
        const PersonIndex victim = bodies_[who].person;
        traces_.push_back({bodies_.id_of(who), victim, no_person, no_person, deed->topic,
                           standing_.reputation().new_wrong(*deed, victim, no_person, no_place).story,
                           movement_.site_of(who), 0, now() + missed_after});
        standing_.opinions().keep_in_mind(victim);
        list_corpses();
    }

    void tick() {
        if (traces_.empty()) return;
        const auto slices = static_cast<std::size_t>(clock_.ticks_per_second);
        for (std::size_t index = clock_.ticks % slices; index < traces_.size(); index += slices) {
            Trace& trace = traces_[index];
            const BodyIndex corpse = bodies_.find(trace.corpse);
            if (corpse != no_body && !needs_.mind(corpse).is_dead) {
                // It has been revived.
                trace.corpse = {};
                trace.news_at = 0;
            }
            if (corpse != no_body && needs_.mind(corpse).is_dead) look_round(trace, corpse);
            if (trace.news_at != 0 && trace.news_at <= now()) break_news(trace, true);
        }
        if (clock_.ticks % slices != 0) return;
        std::erase_if(traces_,
                      [&](const Trace& trace) { return trace.news_at == 0 && !bodies_.holds(trace.corpse); });
        list_corpses();
    }
    void on_time_jump() override {
        for (Trace& trace : traces_) {
            if (trace.news_at != 0) break_news(trace, false);
        }
    }
    /// Its ties go with it, so the news cannot wait. A body that nobody has found leaves none.
    void on_removing_body(BodyIndex who) override {
        for (Trace& trace : traces_) {
            if (trace.corpse != bodies_.id_of(who) || trace.news_at == 0) continue;
            if (trace.finder != no_person) break_news(trace, false);
            trace.news_at = 0;
        }
    }
    void on_content() override { list_corpses(); }
    void on_body_removed(BodyIndex /*who*/) override {
        if (!traces_.empty()) list_corpses();
    }

    void save(SavedWorld& saved) const override {
        for (const Trace& one : traces_) {
            saved.wrongs.traces.push_back({one.corpse, Index{one.victim}, Index{one.doer}, Index{one.finder},
                                           one.topic, one.story, one.site, one.found_at, one.news_at});
        }
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedWrongs::Trace& one : saved.wrongs.traces)
            traces_.push_back({one.corpse, PersonIndex{one.victim}, PersonIndex{one.doer},
                               PersonIndex{one.finder}, one.what, one.story, one.site, one.found_at,
                               one.news_at});
        return true;
    }
    void archive(auto& a) { a(traces_); }

private:
    struct Trace {
        /// It names nobody for a loss, or once the body is gone.
        PersonId corpse{};
        PersonIndex victim{}, doer{}, finder{};
        Index topic = 0;
        std::uint32_t story = 0;
        Site site{};
        /// In seconds of the town clock. The second is 0 once the victim or its family has been told.
        std::uint32_t found_at = 0, news_at = 0;

        void archive(auto& a) { a(corpse, victim, doer, finder, topic, story, site, found_at, news_at); }
    };
    static constexpr std::uint32_t news_takes = 3 * 60;
    static constexpr std::uint32_t missed_after = 6 * 3600;
    static constexpr float seen_from = 15;

    [[nodiscard]] std::uint32_t now() const { return static_cast<std::uint32_t>(clock_.town_time()); }

    void list_corpses() {
        troubles_.corpses().clear();
        for (const Trace& trace : traces_) {
            if (bodies_.holds(trace.corpse)) troubles_.corpses().push_back(trace.site);
        }
    }

    void note_found(Trace& trace, BodyIndex by) {
        trace.finder = bodies_[by].person;
        standing_.opinions().keep_in_mind(trace.finder);
        trace.found_at = now();
        if (trace.news_at != 0) trace.news_at = now() + news_takes;
    }

    /// As it is known to one who comes upon it.
    [[nodiscard]] RememberedEvent story_of(const Trace& trace) const {
        const Deed* const deed = standing_.rules().deed_of(trace.topic);
        return {.of = trace.victim,
                .gain = deed == nullptr ? 0 : -deed->gravity,
                .second = now(),
                .story = trace.story,
                .where = places_.landmarks().at(trace.site),
                .topic = static_cast<std::uint16_t>(trace.topic),
                .flags = RememberedEvent::wrong | RememberedEvent::notable};
    }
    /// False if it knew.
    bool learn(PersonIndex who, const RememberedEvent& story) {
        if (!standing_.opinions().memory_of(who).wants(story, now())) return false;
        standing_.opinions().learn(who, story);
        return true;
    }

    void look_round(Trace& trace, BodyIndex corpse) {
        const RememberedEvent story = story_of(trace);
        int onlookers = 0;
        movement_.for_each_near(trace.site, 2 * seen_from, [&](BodyIndex who) {
            onlookers += prompts_.is_doing(who, Shock::body) ? 1 : 0;
        });
        movement_.for_each_near(trace.site, seen_from, [&](BodyIndex who) {
            if (bodies_[who].person == trace.doer || needs_.mind(corpse).is_inside ||
                !witnesses_.sees(who, trace.site, seen_from))
                return;
            const bool is_news = learn(bodies_[who].person, story);
            if (needs_.mind(who).is_passive) return;
            if (trace.finder == no_person || finds_anew(trace, who, is_news)) find(trace, who, story);
            constexpr std::uint32_t draws_eyes_for = 20 * 60;
            if (!grieve(who, corpse) && onlookers < 14 && now() < trace.found_at + draws_eyes_for)
                onlookers += join_ring(who, corpse, trace) ? 1 : 0;
        });
    }

    /// A child goes to no officer, and an officer reports a body of which it has at most heard.
    [[nodiscard]] bool finds_anew(const Trace& trace, BodyIndex who, bool is_news) const {
        if (!incidents_.is_officer(who)) return is_news && Children::is_small(lives_.census(), trace.finder);
        const BodyIndex finder = people_.body_of(trace.finder);
        const RememberedEvent* const story =
            standing_.opinions().memory_of(bodies_[who].person).find_story(trace.story);
        return (finder == no_body || !incidents_.is_officer(finder)) &&
               (is_news || (story != nullptr && story->retellings > 0));
    }

    void find(Trace& trace, BodyIndex who, const RememberedEvent& story) {
        note_found(trace, who);
        const Deed* const deed = standing_.rules().deed_of(trace.topic);
        if (deed == nullptr || deed->gravity < standing_.rules().reported_from) return;
        const bool is_reported =
            incidents_.report({trace.site, Incident::deed, trace.corpse, {}, needs_.word(deed->name)});
        listeners_.notify(&WorldListener::on_wrong_found,
                          Wrong{*deed, story, trace.site, no_body, no_body, std::span(&who, 1),
                                Incident::deed, is_reported});
    }

    /// False for someone who did not love the dead.
    bool grieve(BodyIndex who, BodyIndex corpse) {
        if (standing_.opinions().love_for(bodies_[who].person, bodies_[corpse].person) < 0.5F) return false;
        const Need* const need = prompts_.need_for(who, Shock::bereavement);
        if (need != nullptr && !is_kept_off(who, movement_.site_of(corpse), false))
            prompts_.start(who, *need, movement_.site_of(corpse), corpse);
        return true;
    }

    /// By a drawn weapon, or by someone whom it blames.
    [[nodiscard]] bool is_kept_off(BodyIndex who, Site site, bool by_wrongdoers) const {
        bool is_so = false;
        movement_.for_each_near(site, seen_from, [&](BodyIndex other) {
            is_so = is_so || (are_within(movement_.site_of(other), site, seen_from) &&
                              is_alive_outdoors(needs_.mind(other)) &&
                              (weapons_.of(other) != nullptr ||
                               (by_wrongdoers &&
                                standing_.opinions().blames(bodies_[who].person, bodies_[other].person))));
        });
        return is_so;
    }

    bool join_ring(BodyIndex who, BodyIndex corpse, const Trace& trace) {
        const Need* const need = prompts_.need_for(who, Shock::body);
        // A companion has mourned already.
        if (need == nullptr || has_hosts_errand(needs_.actors()[who]) ||
            prompts_.need_for(who, Shock::death) != prompts_.need_for(who, Shock::death, true) ||
            !prompts_.can_start(who, *need) || !prompts_.rolls(who, *need, trace.story))
            return false;
        if (is_kept_off(who, trace.site, true))
            return !are_within(movement_.site_of(who), trace.site, 0.75F * seen_from) &&
                   prompts_.start(who, *need, movement_.site_of(who), corpse);
        const Walkable& walkable = movement_.walkable();
        const Vec2 out = unit(offset(trace.site.at, movement_.site_of(who).at));
        for (const double degrees : {0, 25, -25, 50, -50, 80, -80, 120, -120}) {
            const Point point = to_point(
                moved(trace.site.at, rotated(out, to_vec(direction_at(degrees))) * prompts_.range_of(*need)));
            const std::optional<Spot> spot = walkable.spot_at(point, trace.site.floor(), {who});
            // A ring must not stop up a lane.
            if (!spot || walkable.footing(point, spot->site().floor(), {who}).depth < 0.6 ||
                !walkable.is_clear(trace.site, spot->site(), {who}) ||
                crowd_.access().is_unsafe(spot->site(), {who}))
                continue;
            bool is_taken = false;
            movement_.for_each_near(trace.site, seen_from, [&](BodyIndex other) {
                is_taken = is_taken || (prompts_.is_doing(other, Shock::body) &&
                                        are_within(needs_.actors()[other].runs[0].goal, spot->site(), 1.1F));
            });
            if (!is_taken) return prompts_.start(who, *need, spot->site(), corpse);
        }
        return false;
    }

    void break_news(Trace& trace, bool may_come) {
        trace.news_at = 0;
        RememberedEvent story = story_of(trace);
        if (trace.corpse == PersonId{}) {
            if (standing_.people().is_present(trace.victim)) learn(trace.victim, story);
            return;
        }
        story.retellings = 1;
        story.teller = trace.finder;
        for (const RememberedEvent& known : trace.finder == no_person
                                                ? std::span<const RememberedEvent>()
                                                : standing_.opinions().memory_of(trace.finder).events()) {
            if (known.story == trace.story) story.by = known.by;
        }
        const Census& census = lives_.census();
        // A copy, since those who are called out may change it.
        const Household household =
            census.is_resident(trace.victim) ? census.household_of(trace.victim) : Household{};
        for (const PersonIndex member : household.members()) tell_family(member, trace, story, may_come);
        for (const Tie& tie : census.ties_of(trace.victim)) {
            const std::string_view kind = census.words()[tie.kind];
            if (kind == "partner" || kind == "parent" || kind == "child" || kind == "sibling")
                tell_family(tie.other, trace, story, may_come);
        }
    }

    void tell_family(PersonIndex who, const Trace& trace, const RememberedEvent& story, bool may_come) {
        constexpr float comes_from = 200;
        if (who == trace.victim || who == trace.doer || lives_.census()[who].is_dead) return;
        learn(who, story);
        const BodyIndex corpse = bodies_.find(trace.corpse);
        if (!may_come || corpse == no_body || trace.finder == no_person) return;
        if (locator_.can_fetch(who, trace.site, comes_from)) crowd_.call_out(who);
        const BodyIndex body = people_[who].body;
        if (body != no_body && witnesses_.is_alert(body) && !needs_.mind(body).is_passive &&
            are_within(movement_.site_of(body), trace.site, comes_from))
            grieve(body, corpse);
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    const LivesSystem& lives_;
    Crowd& crowd_;
    const Locator& locator_;
    const Witnesses& witnesses_;
    const Wrongs& wrongs_;
    const Weapons& weapons_;
    Prompts& prompts_;
    IncidentReports& incidents_;
    Troubles& troubles_;
    const Listeners& listeners_;
    std::vector<Trace> traces_;
};

}  // namespace townsfolk
