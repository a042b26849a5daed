#include "opening_hours.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <string>

#include "text.hpp"

namespace townsfolk {
namespace {

constexpr int minutes_a_day = 24 * 60;
constexpr std::array<std::string_view, 7> day_names{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};
constexpr std::array<std::string_view, 13> date_words{"jan", "feb", "mar", "apr", "may", "jun",   "jul",
                                                      "aug", "sep", "oct", "nov", "dec", "easter"};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

struct Rule {
    std::bitset<7> days;
    bool for_holidays = false;
    std::vector<OpeningHours::Spell> spells;
    bool closed = false;
};

/// Reads the rules between two semicolons.
class RuleReader {
public:
    explicit RuleReader(std::string_view text) : rest_(text) {}

    bool at_end() {
        while (take(",") || take(":")) {
        }
        return rest_.empty();
    }

    std::optional<Rule> read() {
        Rule rule;
        while (!at_end() && read_days(rule)) {
        }
        while (!at_end() && is_digit(rest_.front())) {
            const auto spell = read_spell();
            if (!spell) return std::nullopt;
            rule.spells.push_back(*spell);
        }
        rule.closed = take("off") || take("closed");
        if (rule.days.none() && !rule.for_holidays) {
            if (rule.spells.empty() && !rule.closed) return std::nullopt;
            rule.days.set();
        }
        if (rule.spells.empty() && !rule.closed) rule.spells.push_back({0, minutes_a_day});
        return rule;
    }

private:
    bool take(std::string_view word) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(word)) return false;
        rest_ = trimmed(rest_.substr(word.size()));
        return true;
    }

    bool take_dash() { return take("-") || take("\u2013") || take("\u2014"); }

    std::optional<std::size_t> read_day() {
        const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_letter));
        for (std::size_t day = 0; day < day_names.size(); ++day) {
            if (word.size() >= 2 && day_names[day].starts_with(word) && take(word)) return day;
        }
        return std::nullopt;
    }

    bool read_days(Rule& rule) {
        if (take("ph") || take("sh")) return rule.for_holidays = true;
        const auto first = read_day();
        if (!first) return false;
        const std::size_t last = take_dash() ? read_day().value_or(*first) : *first;
        for (std::size_t day = *first; day != last; day = (day + 1) % 7) rule.days.set(day);
        rule.days.set(last);
        return true;
    }

    std::optional<int> read_time() {
        std::string time(rest_.substr(0, rest_.find_first_not_of("0123456789:.")));
        take(time);
        std::ranges::replace(time, '.', ':');
        return parse_clock_time(time.find(':') == std::string::npos ? time + ":00" : time);
    }

    std::optional<OpeningHours::Spell> read_spell() {
        if (take("24/7")) return {{0, minutes_a_day}};
        const auto from = read_time();
        if (!from || *from > minutes_a_day) return std::nullopt;
        if (take("+")) return {{*from, minutes_a_day}};
        const auto to = take_dash() ? read_time() : std::nullopt;
        if (!to) return std::nullopt;
        take("+");
        return {{*from, *to > *from ? *to : *to + minutes_a_day}};
    }

    std::string_view rest_;
};

std::string without_comments(std::string_view text) {
    std::string result;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"') quoted = !quoted;
        if (letter != '"' && !quoted) result += letter == '|' ? ';' : letter;
    }
    return result;
}

}  // namespace

std::optional<OpeningHours> OpeningHours::parse(std::string_view text) {
    OpeningHours hours;
    hours.always_ = trimmed(text).empty();
    bool understood = hours.always_;
    const std::string plain = lower_case(without_comments(text)) + ";";
    for (std::size_t start = 0; start < plain.size(); start = plain.find(';', start) + 1) {
        const auto part = trimmed(std::string_view(plain).substr(start, plain.find(';', start) - start));
        if (std::ranges::any_of(date_words, [&](std::string_view word) { return part.starts_with(word); }))
            continue;
        // A rule after a semicolon replaces what its days had; one after a comma adds to it.
        bool replaces = true;
        for (RuleReader reader(part); !reader.at_end(); replaces = false) {
            const auto rule = reader.read();
            if (!rule) return std::nullopt;
            // "12:00-13:00 off" would need spells to be split.
            if (rule->closed && !rule->spells.empty()) return std::nullopt;
            understood = understood || rule->days.any();
            for (std::size_t day = 0; day < 7; ++day) {
                auto& spells = hours.days_[day];
                if (!rule->days[day]) continue;
                if (replaces || rule->closed) spells.clear();
                spells.insert(spells.end(), rule->spells.begin(), rule->spells.end());
            }
        }
    }
    if (!understood) return std::nullopt;
    return hours;
}

bool OpeningHours::is_open(double seconds) const {
    const auto minutes = static_cast<std::uint64_t>(seconds / 60);
    const auto day = static_cast<std::size_t>(minutes / minutes_a_day % 7);
    const auto covers = [&](std::size_t of_day, int minute) {
        return std::ranges::any_of(days_[of_day],
                                   [&](Spell spell) { return minute >= spell.from && minute < spell.to; });
    };
    const auto minute = static_cast<int>(minutes % minutes_a_day);
    return always_ || covers(day, minute) || covers((day + 6) % 7, minute + minutes_a_day);
}

}  // namespace townsfolk
