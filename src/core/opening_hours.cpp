#include "opening_hours.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <string>

#include "text.hpp"

namespace townsfolk {
namespace {

constexpr int minutes_a_day = 24 * 60;
/// OpenStreetMap itself allows 255.
constexpr std::size_t longest_hours_text = 2000;
constexpr std::array<std::string_view, 14> date_words{"jan", "feb", "mar", "apr", "may", "jun",    "jul",
                                                      "aug", "sep", "oct", "nov", "dec", "easter", "week"};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

struct Rule {
    std::bitset<7> days;
    /// It names holidays, or days such as the first Saturday of the month.
    bool needs_calendar = false;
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

    [[nodiscard]] bool is_at_date() const {
        const bool is_year =
            rest_.starts_with("20") && std::ranges::find_if_not(rest_, is_digit) - rest_.begin() == 4;
        return is_year || std::ranges::any_of(date_words,
                                              [&](std::string_view word) { return rest_.starts_with(word); });
    }

    std::optional<Rule> read() {
        Rule rule;
        while (!at_end() && read_days(rule)) {
        }
        while (!at_end() && is_digit(rest_.front()) && !is_at_date()) {
            const auto spell = read_spell();
            if (!spell) return std::nullopt;
            rule.spells.push_back(*spell);
        }
        rule.closed = take("off") || take("closed");
        const bool has_state = rule.closed || take("open") || take("unknown");
        if (rule.days.none() && !rule.needs_calendar) {
            if (rule.spells.empty() && !has_state) return std::nullopt;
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
        const auto day = parse_weekday(word);
        return day && take(word) ? day : std::nullopt;
    }

    bool read_days(Rule& rule) {
        if (take("ph") || take("sh")) {
            // With no comma between, the days that follow are meant only when they are holidays.
            for (Rule within; read_weekdays(within);) take(",");
            return rule.needs_calendar = true;
        }
        return read_weekdays(rule);
    }

    bool read_weekdays(Rule& rule) {
        const auto first = read_day();
        if (!first) return false;
        if (const std::size_t end = rest_.starts_with('[') ? rest_.find(']') : 0;
            end > 0 && end < rest_.size()) {
            rest_.remove_prefix(end + 1);
            return rule.needs_calendar = true;
        }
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
        if (letter != '"' && !quoted) result += letter;
    }
    return result;
}

void take_out(OpeningHours::Spell closed, std::vector<OpeningHours::Spell>& spells) {
    std::vector<OpeningHours::Spell> left;
    for (const auto [from, to] : spells) {
        if (from < closed.from) left.push_back({from, std::min(to, closed.from)});
        if (to > closed.to) left.push_back({std::max(from, closed.to), to});
    }
    spells = std::move(left);
}

void follow(const Rule& rule, bool replaces, std::vector<OpeningHours::Spell>& of_day) {
    if (rule.closed ? rule.spells.empty() : replaces) of_day.clear();
    for (const OpeningHours::Spell spell : rule.spells) {
        if (rule.closed) {
            take_out(spell, of_day);
        } else {
            of_day.push_back(spell);
        }
    }
}

}  // namespace

std::optional<OpeningHours> OpeningHours::parse(std::string_view text) {
    if (text.size() > longest_hours_text) return std::nullopt;
    OpeningHours hours;
    hours.always_ = trimmed(text).empty();
    bool understood = hours.always_;
    const std::string plain = lower_case(without_comments(text)) + ";";
    for (std::size_t start = 0; start < plain.size();) {
        // A rule after a semicolon replaces what its days had, and one after a comma adds to it. One after
        // `||` is for the times that are left, so it closes nothing.
        const bool is_fallback = start > 0 && plain[start - 1] == '|';
        const std::size_t end = plain.find_first_of(";|", start);
        RuleReader reader(std::string_view(plain).substr(start, end - start));
        start = end + 1;
        for (bool replaces = !is_fallback; !reader.at_end() && !reader.is_at_date(); replaces = false) {
            const auto rule = reader.read();
            if (!rule) return std::nullopt;
            if (is_fallback && rule->closed) continue;
            understood = understood || rule->days.any();
            for (std::size_t day = 0; day < 7; ++day) {
                if (rule->days[day]) follow(*rule, replaces, hours.days_[day]);
            }
        }
    }
    if (!understood) return std::nullopt;
    return hours;
}

Seconds OpeningHours::open_until(Seconds time, Seconds limit) const {
    for (Seconds before = time - 1; before < time && time < limit;) {
        before = time;
        for_each_spell({before, limit}, [&](Period spell) {
            if (spell.from <= time) time = std::max(time, spell.until);
        });
    }
    return time;
}

bool OpeningHours::is_open(double seconds) const {
    constexpr double minutes_a_week = 7 * minutes_a_day;
    if (always_ || !std::isfinite(seconds)) return always_;
    const double in_week = std::fmod(std::floor(seconds / 60), minutes_a_week);
    const auto minutes = static_cast<int>(in_week < 0 ? in_week + minutes_a_week : in_week);
    const auto day = static_cast<std::size_t>(minutes / minutes_a_day);
    const auto covers = [&](std::size_t of_day, int minute) {
        return std::ranges::any_of(days_[of_day],
                                   [&](Spell spell) { return minute >= spell.from && minute < spell.to; });
    };
    const int minute = minutes % minutes_a_day;
    return covers(day, minute) || covers((day + 6) % 7, minute + minutes_a_day);
}

}  // namespace townsfolk
