#pragma once

#include "encounters.hpp"
#include "output/event_queue.hpp"

namespace townsfolk {

/// Where a talk has got to. Its people are handles, since any may go.
struct Conversation {
    using Stage = SavedTalkStage;

    std::uint32_t number = 0;
    std::array<PersonId, Encounter::most> people{};
    Index count = 0;
    /// Among those, who speaks next, and to whom.
    Index speaker = 0;
    Index listener = 1;
    Stage stage = Stage::first_topic;
    /// The category that the speaker answers from; none when a topic is over.
    Label answer{};
    bool has_stopped = false;
    Index turns = 0;
    /// When the next turn comes, and when it ends whatever is left to say.
    Millis due = 0;
    Millis until = 0;

    [[nodiscard]] std::span<const PersonId> members() const { return std::span(people).first(count); }

    [[nodiscard]] SavedConversations::Talk saved() const {
        return {number,      {members().begin(), members().end()},
                speaker,     listener,
                stage,       static_cast<Index>(answer),
                has_stopped, turns,
                due,         until};
    }
    /// False if its people are too few or too many.
    bool load(const SavedConversations::Talk& talk) {
        if (talk.people.size() < 2 || talk.people.size() > people.size()) return false;
        *this = {talk.number,
                 {},
                 count_of(talk.people),
                 talk.speaker,
                 talk.listener,
                 talk.stage,
                 Label{talk.answer.number},
                 talk.has_stopped,
                 talk.turns,
                 talk.due,
                 talk.until};
        std::ranges::copy(talk.people, people.begin());
        return true;
    }

    void archive(auto& a) {
        a(number, people, count, speaker, listener, stage, answer, has_stopped, turns, due, until);
        a.require(count <= people.size() && speaker < count && listener < count && stage <= Stage::over &&
                  is_time(due) && is_time(until));
    }
};

}  // namespace townsfolk
