#pragma once

#include <array>
#include <string>

#include "clock.hpp"
#include "townsfolk/events.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

template <class A, class Named>
void archive_of(A& a, Handle<Named>& handle) {
    a(handle.index, handle.generation);
}

/// Collects events until a step hands them to the host, so that those of calls between steps are not lost.
class EventQueue {
public:
    explicit EventQueue(const Clock& clock) : clock_(clock) {
        for (Events* events : {&pending_, &delivered_})
            for_each_array(*events, [](auto& array) { array.reserve(usual_most); });
        lines_.reserve(usual_most);
        for (std::vector<std::string>& texts : texts_) {
            texts.resize(usual_most / 4);
            for (std::string& text : texts) text.reserve(long_line);
        }
    }

    void reserve_walks(std::size_t people) {
        pending_.walks.reserve(people);
        delivered_.walks.reserve(people);
    }

    /// What all events have, for one that is then put in `pending`.
    Event next(PersonId who) { return {clock_.elapsed(), count_++, who}; }
    void add_walk(PersonId who, WalkEvent::Kind kind, PlaceId place = {}) {
        pending_.walks.push_back({next(who), kind, place});
    }
    Events& pending() { return pending_; }
    [[nodiscard]] const Events& pending() const { return pending_; }

    /// An empty string for a line that is made up on the spot. Its letters stay where they are, unless it is
    /// changed, for as long as the events that are pending.
    std::string& new_text() {
        if (texts_used_ == texts_[0].size()) texts_[0].emplace_back().reserve(long_line);
        std::string& text = texts_[0][texts_used_++];
        text.clear();
        return text;
    }

    /// `speech.text` is empty unless slots were filled. Otherwise the line as `written` is looked up when it
    /// is delivered, since a reload may come between.
    void add_speech(const SpeechEvent& speech, Name written, Name id) {
        pending_.speech.push_back(speech);
        lines_.push_back({written, id});
    }

    Events& deliver(const Vocabulary& vocabulary) {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            SpeechEvent& speech = pending_.speech[index];
            if (speech.text.empty()) speech.text = vocabulary.text_of(lines_[index].written);
            speech.line_id = vocabulary.text_of(lines_[index].id);
        }
        lines_.clear();
        texts_[0].swap(texts_[1]);
        texts_used_ = 0;
        std::swap(pending_, delivered_);
        for_each_array(pending_, [](auto& array) { array.clear(); });
        count_ = 0;
        return delivered_;
    }
    [[nodiscard]] const Events& delivered() const { return delivered_; }

    template <class A>
    void archive(A& a) {
        a(count_);
        std::size_t events = 0;
        for_each_array(pending_, [&](auto& array) {
            a.size(array);
            events += array.size();
            for (auto& event : array) {
                a(event.time, event.order, event.who);
                a.require(event.order < count_);
                if constexpr (requires { event.with; }) a(event.activity, event.place, event.with);
                archive_rest(a, event);
            }
        });
        a.require(events == count_);
    }

private:
    struct LineNames {
        Name written{}, id{};
    };

    static constexpr std::size_t usual_most = 256;
    static constexpr std::size_t long_line = 240;

    static void for_each_array(Events& events, const auto& visit) {
        visit(events.walks);
        visit(events.destinations);
        visit(events.activities);
        visit(events.slots);
        visit(events.items);
        visit(events.speech);
        visit(events.raised);
        visit(events.host_steps);
        visit(events.knock_downs);
        visit(events.reports);
        visit(events.damage);
        visit(events.artefacts);
        visit(events.expired_zones);
        visit(events.standing);
        visit(events.links);
        visit(events.bumps);
    }

    static void archive_rest(auto& a, WalkEvent& event) {
        a(event.kind, event.place);
        a.require(event.kind <= WalkEvent::Kind::silenced);
    }
    static void archive_rest(auto& a, ActivityEvent& event) { a(event.has_started, event.reason); }
    static void archive_rest(auto& a, SlotEvent& event) { a(event.is_taken, event.slot); }
    static void archive_rest(auto& a, ItemEvent& event) { a(event.item, event.is_gained); }
    template <class A>
    void archive_rest(A& a, SpeechEvent& event) {
        std::string filled(event.text);
        lines_.resize(pending_.speech.size());
        LineNames& line = lines_[static_cast<std::size_t>(&event - pending_.speech.data())];
        a(event.to, line.written, line.id, event.category, event.duration, event.conversation, filled);
        a.require(event.duration >= 0 && event.duration <= 1e9);
        if (A::loads && !filled.empty()) event.text = new_text().append(filled);
    }
    static void archive_rest(auto& a, StandingEvent& event) {
        a(event.kind, event.other, event.what, event.amount, event.witnesses, event.plan, event.refusal);
        a.require(event.kind <= StandingKind::comforted && event.refusal <= Refusal::declined);
    }
    static void archive_rest(auto& a, ContentEvent& event) { a(event.name, event.ticket); }
    static void archive_rest(auto& a, KnockDownEvent& event) { a(event.speed); }
    static void archive_rest(auto& a, ReportEvent& event) {
        a(event.incident, event.location.at, event.location.layer, event.location.height, event.about,
          event.by, event.witness, event.deed);
        a.require(event.incident <= Incident::deed);
    }
    /// The rest are raised only within a step, so none is ever waiting when the state is read.
    static void archive_rest(auto& /*a*/, Event& /*event*/) {}

    const Clock& clock_;
    Events pending_;
    Events delivered_;
    /// Of the pending speech.
    std::vector<LineNames> lines_;
    std::uint32_t count_ = 0;
    /// Of the pending events, and of the delivered.
    std::array<std::vector<std::string>, 2> texts_;
    std::size_t texts_used_ = 0;
};

}  // namespace townsfolk
