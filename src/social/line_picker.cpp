#include "line_picker.hpp"

namespace townsfolk {

void LinePicker::set_state(Label state, bool is_on) {
    // A world sets every state each time, so the first to come on does not allocate.
    states_.reserve(32);
    if (!is_on) std::erase(states_, state);
    if (is_on && std::ranges::find(states_, state) == states_.end()) states_.push_back(state);
}

FactValue LinePicker::fact(const Query& query, Label name) {
    if (const auto known = std::ranges::find(facts_, name, &std::pair<Label, FactValue>::first);
        known != facts_.end())
        return known->second;
    const Labels& labels = content_.labels();
    const std::string_view text = labels.text_of(name);
    FactValue value;
    if (text == "role" || text == "faction" || text == "state") {
        value.text = labels.text_of(text == "role"      ? query.who.role
                                    : text == "faction" ? query.who.faction
                                                        : query.who.state);
    } else if (text == "hour") {
        value.number = std::floor(time_of_day_ / 3600);
    } else if (text == "listener") {
        value = FactValue::of(query.to != no_speaker);
    } else if (std::ranges::count(states_, name) > 0) {
        value = FactValue::of(true);
    } else if (hooks_.relationships != nullptr) {
        value = hooks_.relationships->fact(speaker_of(query.who), query.to, text);
    }
    // No number at all, so that someone of no stated age is neither young nor old.
    if (!value.number && bare_fact(text) == "age") value.text = "unknown";
    if (facts_.size() < facts_.capacity()) facts_.emplace_back(name, value);
    return value;
}

bool LinePicker::holds(const Query& query, const LineSet& set, const LineSet::Group& group) {
    for (const Index number : group.conditions) {
        if (verdicts_[number] / 2 != picks_) {
            const FactCondition& condition = set.conditions()[number];
            verdicts_[number] =
                2 * picks_ + (condition.holds(fact(query, condition.fact), content_.labels()) ? 1 : 0);
        }
        if (verdicts_[number] % 2 == 0) return false;
    }
    const Line::Needs& needs = set.lines[group.lines.front()].needs;
    const bool is_after = time_of_day_ >= needs.from;
    const bool is_before = time_of_day_ < needs.to;
    if (!(needs.from < needs.to ? is_after && is_before : is_after || is_before)) return false;

    const auto suits = [](Line::Opinion wanted, double value) {
        return wanted == Line::Opinion::good ? value > 0 : value < 0;
    };
    const Relationships* const world = hooks_.relationships;
    const SpeakerId who = speaker_of(query.who);
    if (needs.mood != Line::Opinion::any && (world == nullptr || !suits(needs.mood, world->mood(who))))
        return false;
    if (needs.tells_story && world != nullptr)
        return needs.opinion == Line::Opinion::any ? query.news != 0 : suits(needs.opinion, query.news);
    if (needs.opinion == Line::Opinion::any) return true;
    if (query.to == no_speaker) return false;
    return suits(needs.opinion, hooks_.callbacks.opinion
                                    ? hooks_.callbacks.opinion(query.who.id, public_id_of(query.to))
                                : world != nullptr ? world->regard(who, query.to)
                                                   : 0);
}

void LinePicker::list_under(const LineSet& set, Label fact, const FactValue& value) {
    if (!value.is_true()) return;
    for (const std::string_view text : {value.text, std::string_view("true")}) {
        const std::optional<Index> label = content_.labels().find(text);
        if (label) std::ranges::copy(set.listed_under(fact, Label{*label}), std::back_inserter(candidates_));
    }
}

/// Far fewer are set than lines may ask about.
void LinePicker::list_by_set_facts(const Query& query, const LineSet& set) {
    for (const Label state : states_) list_under(set, state, FactValue::of(true));
    if (hooks_.relationships == nullptr) return;
    for (const Facts::Values* const facts :
         hooks_.relationships->set_facts(speaker_of(query.who), query.to)) {
        if (facts == nullptr) continue;
        for (const auto& [name, value] : *facts) {
            for (const std::string_view prefix : {std::string_view(), listener_prefix, speaker_prefix}) {
                if (const auto label = content_.labels().find(name_.assign(prefix).append(name)))
                    list_under(set, Label{*label}, {value});
            }
        }
    }
}

void LinePicker::list_candidates(const Query& query, const LineSet& set) {
    facts_.clear();
    ++picks_;
    verdicts_.resize(std::max(verdicts_.size(), set.conditions().size()));
    candidates_.assign(set.unlisted().begin(), set.unlisted().end());
    for (const Label name : set.facts()) list_under(set, name, fact(query, name));
    if (set.has_many_facts()) list_by_set_facts(query, set);
    std::ranges::sort(candidates_);
    candidates_.erase(std::ranges::unique(candidates_).begin(), candidates_.end());
}

bool LinePicker::is_ready(const Query& query, const Line& line) const {
    const double now = dice_.clock.now;
    if (query.hearing == Hearing::heard_fresh && !line.is_later_turn &&
        heard_until_[static_cast<Index>(line.heard_as())] > now)
        return false;
    if (line.rest == 0) return true;
    const auto said = std::ranges::lower_bound(said_, line.rests_as(), {}, &Said::id);
    return said == said_.end() || said->id != line.rests_as() || now >= said->at + line.rest;
}

void LinePicker::note_said(const Line& line, Hearing hearing) {
    const double now = dice_.clock.now;
    // A whole exchange is remembered for longer than a line.
    const double lasts = content_.rules().freshness * (line.exchange != Label{} ? 2 : 1);
    if (hearing != Hearing::unheard) heard_until_[static_cast<Index>(line.heard_as())] = now + lasts;
    if (line.rest == 0) return;
    auto said = std::ranges::lower_bound(said_, line.rests_as(), {}, &Said::id);
    if (said == said_.end() || said->id != line.rests_as()) said = said_.insert(said, {line.rests_as()});
    said->at = now;
}

const Line* LinePicker::pick(const SocialPerson& who, SpeakerId to, Label category, Hearing hearing) {
    // Of a larger group, one is drawn to stand for all.
    constexpr Index most_weighed = 16;
    const auto found = content_.rules().lines.find(category);
    if (found == content_.rules().lines.end()) return nullptr;
    const LineSet& set = found->second;
    last_lines_.resize(content_.labels().size());
    if (hearing != Hearing::unheard) heard_until_.resize(last_lines_.size());
    Label& last = last_lines_[static_cast<Index>(category)];
    const Query query{who, to, hearing,
                      hooks_.relationships != nullptr && set.tells_stories()
                          ? hooks_.relationships->news_for(speaker_of(who), to)
                          : 0};
    list_candidates(query, set);

    const Line* picked = nullptr;
    const Line* repeated = nullptr;
    Dice roll = dice_.roll(SocialRoll::line, who.id, static_cast<std::uint64_t>(category));
    Index fitting = 0;
    int rank = 0;
    for (const Index candidate : candidates_) {
        const LineSet::Group& group = set.groups()[candidate];
        if (picked != nullptr && group.rank < rank) break;
        if (!holds(query, set, group)) continue;
        rank = group.rank;
        const Index count = count_of(group.lines);
        const Index weight = count > most_weighed ? count : 1;
        const Index first = weight > 1 ? roll.below(count) : 0;
        for (Index step = 0; step < count; ++step) {
            const Line& line = set.lines[group.lines[(first + step) % count]];
            if (!is_ready(query, line)) continue;
            if (line.text == last) {
                repeated = &line;
                continue;
            }
            fitting += weight;
            if (roll.below(fitting) < weight) picked = &line;
            if (weight > 1) break;
        }
    }
    if (picked == nullptr) picked = repeated;
    if (picked == nullptr) return nullptr;
    last = picked->text;
    note_said(*picked, hearing);
    return picked;
}

}  // namespace townsfolk
