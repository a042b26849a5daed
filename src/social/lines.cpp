#include "lines.hpp"

#include <algorithm>
#include <set>

namespace townsfolk {
namespace {

/// It must name the very text that the fact has, or `true`.
bool can_list_under(const FactCondition& condition, const Labels& labels) {
    return condition.test == FactCondition::Test::is && !condition.is_negated &&
           std::ranges::count(number_facts, bare_fact(labels.text_of(condition.fact)), &NumberFact::name) ==
               0 &&
           std::ranges::none_of(condition.values, [&](Label value) {
               return labels.text_of(value) == "false" || labels.text_of(value) == "0";
           });
}

}  // namespace

int Line::Needs::rank() const {
    // Whether news is good or bad says nothing of the moment.
    return static_cast<int>(std::ranges::count(conditions, true, &FactCondition::counts)) +
           (from != to ? 1 : 0) + (opinion != Opinion::any && !tells_story ? 1 : 0) +
           (mood != Opinion::any ? 1 : 0);
}

void LineSet::number_conditions() {
    conditions_.clear();
    std::map<FactCondition, Index> numbers;
    for (Group& group : groups_) {
        for (const FactCondition& condition : lines[group.lines.front()].needs.conditions) {
            const auto [entry, is_new] = numbers.try_emplace(condition, count_of(conditions_));
            if (is_new) conditions_.push_back(condition);
            group.conditions.push_back(entry->second);
        }
    }
}

void LineSet::index(const Labels& labels) {
    constexpr std::size_t most_asked = 8;
    groups_.clear();
    unlisted_.clear();
    listed_.clear();
    facts_.clear();
    tells_stories_ = false;
    indexed_ = lines.size();
    std::map<Line::Needs, std::size_t> group_of;
    for (Index number = 0; number < count_of(lines); ++number) {
        const auto [entry, is_new] = group_of.try_emplace(lines[number].needs, groups_.size());
        if (is_new) groups_.push_back({lines[number].needs.rank()});
        groups_[entry->second].lines.push_back(number);
        tells_stories_ = tells_stories_ || lines[number].needs.tells_story;
    }
    std::ranges::stable_sort(groups_, std::greater{}, &Group::rank);
    number_conditions();

    const auto conditions_of = [&](const Group& group) {
        return std::span(lines[group.lines.front()].needs.conditions);
    };
    std::map<std::pair<Label, Label>, Index> uses;
    for (const Group& group : groups_) {
        for (const FactCondition& condition : conditions_of(group)) {
            if (can_list_under(condition, labels)) ++uses[{condition.fact, condition.values.front()}];
        }
    }
    std::set<Label> facts;
    for (Index number = 0; number < count_of(groups_); ++number) {
        const FactCondition* rarest = nullptr;
        const auto uses_of = [&](const FactCondition& one) { return uses[{one.fact, one.values.front()}]; };
        for (const FactCondition& condition : conditions_of(groups_[number])) {
            if (can_list_under(condition, labels) &&
                (rarest == nullptr || uses_of(condition) < uses_of(*rarest)))
                rarest = &condition;
        }
        if (rarest == nullptr) {
            unlisted_.push_back(number);
            continue;
        }
        facts.insert(rarest->fact);
        for (const Label value : rarest->values) listed_[{rarest->fact, value}].push_back(number);
    }
    const auto is_set = [&](Label fact) { return !is_built_in_fact(labels.text_of(fact)); };
    has_many_facts_ = static_cast<std::size_t>(std::ranges::count_if(facts, is_set)) > most_asked;
    std::ranges::copy_if(facts, std::back_inserter(facts_),
                         [&](Label fact) { return !has_many_facts_ || !is_set(fact); });
}

std::span<const Index> LineSet::listed_under(Label fact, Label value) const {
    const auto found = listed_.find({fact, value});
    return found == listed_.end() ? std::span<const Index>() : found->second;
}

}  // namespace townsfolk
