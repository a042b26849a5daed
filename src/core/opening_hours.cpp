#include "opening_hours.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <string>
#include <utility>

#include "text.hpp"

namespace townsfolk {
namespace {

constexpr int minutes_a_day = 24 * 60;
/// OpenStreetMap itself allows 255.
constexpr std::size_t longest_hours_text = 2000;
constexpr std::array<std::string_view, 14> date_words{"jan", "feb", "mar", "apr", "may", "jun",    "jul",
                                                      "aug", "sep", "oct", "nov", "dec", "easter", "week"};
/// The town has no seasons, so the sun keeps the hours of an equinox.
constexpr std::array<std::pair<std::string_view, int>, 4> sun_times{
    {{"dawn", 5 * 60 + 30}, {"sunrise", 6 * 60}, {"sunset", 18 * 60}, {"dusk", 18 * 60 + 30}}};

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
    /// It says only `unknown`, or only has a comment such as "by appointment".
    bool is_vague = false;
    bool follows_sun = false;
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

    /// Passes over a rule for some dates, up to the comma before the next rule. True if it closes them.
    bool skip_dated() {
        bool closes = false;
        for (bool is_whole = false; !rest_.empty() && !(is_whole && !is_at_time());) {
            const std::string_view part = trimmed(rest_.substr(0, rest_.find(',')));
            take(part);
            take(",");
            closes =
                part.find("off") != std::string_view::npos || part.find("closed") != std::string_view::npos;
            const bool ends_in_time =
                part.size() > 3 && part[part.size() - 3] == ':' && is_digit(part[part.size() - 4]);
            is_whole = closes || ends_in_time || part.ends_with('"') || part.ends_with('+') ||
                       part.ends_with("open") || part.ends_with("sunset") || part.ends_with("dusk");
        }
        return closes;
    }

    std::optional<Rule> read() {
        Rule rule;
        while (!at_end() && read_days(rule)) {
        }
        while (!at_end() && is_at_time()) {
            const auto spell = read_spell();
            if (!spell) return std::nullopt;
            rule.spells.push_back(*spell);
        }
        rule.closed = take("off") || take("closed");
        const bool has_state = rule.closed || take("open");
        const bool is_unknown = !has_state && take("unknown");
        const bool has_comment = take("\"");
        rule.is_vague = (is_unknown || has_comment) && !has_state && rule.spells.empty();
        rule.follows_sun = std::exchange(has_read_sun_, false);
        if (rule.days.none() && !rule.needs_calendar) {
            // A remark on the whole week, which takes nothing from the other rules.
            if (rule.is_vague && !is_unknown) return rule;
            if (rule.spells.empty() && !has_state && !is_unknown) return std::nullopt;
            rule.days.set();
        }
        rule.closed = rule.closed || rule.is_vague;
        if (rule.spells.empty() && !rule.closed) rule.spells.push_back({0, minutes_a_day});
        return rule;
    }

private:
    [[nodiscard]] bool is_at_time() const {
        const auto starts = [&](const auto& sun) { return rest_.starts_with(sun.first); };
        return !rest_.empty() && !is_at_date() &&
               (is_digit(rest_.front()) || rest_.front() == '(' || std::ranges::any_of(sun_times, starts));
    }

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

    /// `sunset`, or `(sunset-01:00)`.
    std::optional<int> read_sun_time() {
        const bool has_offset = take("(");
        const auto sun = std::ranges::find_if(sun_times, [&](const auto& each) { return take(each.first); });
        if (sun == sun_times.end()) return std::nullopt;
        has_read_sun_ = true;
        if (!has_offset) return sun->second;
        const int sign = take("+") ? 1 : take_dash() ? -1 : 0;
        const auto offset = read_clock_time();
        if (sign == 0 || !offset || !take(")")) return std::nullopt;
        return std::clamp(sun->second + sign * *offset, 0, minutes_a_day);
    }

    std::optional<int> read_time() {
        return rest_.empty() || is_digit(rest_.front()) ? read_clock_time() : read_sun_time();
    }

    std::optional<int> read_clock_time() {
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
    bool has_read_sun_ = false;
};

/// A comment that ends a rule leaves one quotation mark.
std::string without_comments(std::string_view text) {
    std::string result;
    bool quoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '"') quoted = !quoted;
        if (quoted) continue;
        const std::string_view after = trimmed(text.substr(index + 1));
        if (text[index] != '"' || after.empty() || after.find_first_of(";,|") == 0) result += text[index];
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

void follow_all_week(const Rule& rule, bool replaces, std::span<std::vector<OpeningHours::Spell>> days) {
    for (std::size_t day = 0; day < days.size(); ++day) {
        if (rule.days[day]) follow(rule, replaces, days[day]);
    }
}

}  // namespace

std::string OpeningHours::unreadable(const std::string& text) {
    if (text.size() > longest_hours_text)
        return "is too long; hours can have " + std::to_string(longest_hours_text) + " characters";
    return "cannot read \"" + text + R"("; write it like "Mo-Fr 08:00-18:00; Sa 10:00-14:00")";
}

std::optional<OpeningHours> OpeningHours::parse(std::string_view text) {
    if (text.size() > longest_hours_text) return std::nullopt;
    OpeningHours hours;
    hours.always_ = trimmed(text).empty();
    bool understood = hours.always_;
    bool lacks_times = false;
    const std::string plain = lower_case(without_comments(text)) + ";";
    for (std::size_t start = 0; start < plain.size();) {
        // A rule after a semicolon replaces what its days had, and one after a comma adds to it. One after
        // `||` is for the times that are left, so it closes nothing.
        const bool is_fallback = start > 0 && plain[start - 1] == '|';
        const std::size_t end = plain.find_first_of(";|", start);
        RuleReader reader(std::string_view(plain).substr(start, end - start));
        start = end + 1;
        for (bool replaces = !is_fallback; !reader.at_end(); replaces = false) {
            if (reader.is_at_date()) {
                lacks_times = !reader.skip_dated() || lacks_times;
                continue;
            }
            const auto rule = reader.read();
            if (!rule) return std::nullopt;
            if (rule->is_vague && rule->days.all()) {
                understood = lacks_times = true;
                continue;
            }
            if (is_fallback && rule->closed) continue;
            understood = understood || rule->days.any();
            if (rule->follows_sun) hours.doubt_ = "the sun is taken to rise at 06:00 and set at 18:00";
            if (rule->is_vague && rule->days.any())
                hours.doubt_ = "a day with only a remark is taken as closed";
            follow_all_week(*rule, replaces, hours.days_);
        }
    }
    if (!understood) return std::nullopt;
    if (lacks_times && !hours.is_ever_open()) {
        hours.always_ = true;
        hours.doubt_ = taken_as_open;
    }
    return hours;
}

bool OpeningHours::is_ever_open() const {
    return always_ || std::ranges::any_of(days_, [](const auto& spells) { return !spells.empty(); });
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
