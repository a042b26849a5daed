#include "line_picker.hpp"

namespace townsfolk {

void LinePicker::set_state(Label state, bool is_on) {
    // A world sets every state each time, so the first to come on does not allocate.
    states_.reserve(32);
    if (!is_on) std::erase(states_, state);
    if (is_on && std::ranges::find(states_, state) == states_.end()) states_.push_back(state);
}

bool LinePicker::fits(const Line& line, const SocialPerson& who, SpeakerId to, double news) const {
    if ((line.role != Label{} && line.role != who.role) ||
        (line.faction != Label{} && line.faction != who.faction))
        return false;
    if (line.state != Label{} && std::ranges::find(states_, line.state) == states_.end()) return false;
    const bool is_after = time_of_day_ >= line.from;
    const bool is_before = time_of_day_ < line.to;
    if (!(line.from < line.to ? is_after && is_before : is_after || is_before)) return false;
    const auto suits = [](Line::Opinion wanted, double value) {
        return wanted == Line::Opinion::good ? value > 0 : value < 0;
    };
    if (line.mood != Line::Opinion::any &&
        (hooks_.relationships == nullptr || !suits(line.mood, hooks_.relationships->mood(speaker_of(who)))))
        return false;
    if (line.tells_story && hooks_.relationships != nullptr)
        return line.opinion == Line::Opinion::any ? news != 0 : suits(line.opinion, news);
    if (line.opinion == Line::Opinion::any) return true;
    if (to == no_speaker) return false;
    return suits(line.opinion, hooks_.callbacks.opinion ? hooks_.callbacks.opinion(who.id, public_id_of(to))
                               : hooks_.relationships != nullptr
                                   ? hooks_.relationships->regard(speaker_of(who), to)
                                   : 0);
}

const Line* LinePicker::pick(const SocialPerson& who, SpeakerId to, Label category) {
    const auto lines = content_.rules().lines.find(category);
    if (lines == content_.rules().lines.end()) return nullptr;
    last_lines_.resize(content_.labels().size());
    Label& last = last_lines_[static_cast<Index>(category)];
    const Line* picked = nullptr;
    const Line* repeated = nullptr;
    const bool has_stories =
        hooks_.relationships != nullptr && std::ranges::any_of(lines->second, &Line::tells_story);
    const double news = has_stories ? hooks_.relationships->news_for(speaker_of(who), to) : 0;
    Dice roll = dice_.roll(SocialRoll::line, who.id, static_cast<std::uint64_t>(category));
    for (Index fitting = 0; const Line& line : lines->second) {
        if (!fits(line, who, to, news)) continue;
        if (line.text == last) {
            repeated = &line;
        } else if (roll.below(++fitting) == 0) {
            picked = &line;
        }
    }
    if (picked == nullptr) return repeated;
    last = picked->text;
    return picked;
}

}  // namespace townsfolk
