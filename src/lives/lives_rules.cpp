#include "lives_rules.hpp"

#include <numeric>

#include "archive.hpp"
#include "content_layers.hpp"

namespace townsfolk {
namespace {

/// Each file's word on a name is laid over the earlier ones', key by key.
class LivesReader {
public:
    LivesReader(const Content& content, const ScheduleChecks& checks, std::vector<Error>& faults)
        : layers_(content, faults), checks_(checks) {}

    LivesRules read() && {
        read_section("objects", [&](const std::string& name, const JsonValue& value) {
            value.optional("door", rules_.is_door[name]);
        });
        read_section("roles", [&](const std::string& name, const JsonValue& value) {
            read_schedule_of(value, rules_.roles[name]);
        });
        read_section("households", [&](const std::string& name, const JsonValue& value) {
            if (!value.is_object_of(household_keys)) return;
            read_within(value, "weight", rules_.households[name].weight, 0, 1e6);
            read_schedule_of(value, rules_.households[name].schedule);
        });
        read_ties();
        read_list("jobs", rules_.jobs, &LivesReader::read_job);
        read_list("pastimes", rules_.pastimes, &LivesReader::read_pastime);
        Hasher hasher;
        for (const JsonValue& file : layers_.files()) {
            for (const std::string_view key :
                 {"lives", "jobs", "pastimes", "households", "roles", "objects", "crowd"}) {
                std::string written = file.find(key) ? file.find(key)->dump() : "";
                if (!written.empty()) hasher(written);
            }
            if (const auto settings = file.find("lives")) read_settings(*settings);
            if (const auto names = file.find("names"); names && names->is_object()) read_names(*names);
        }
        rules_.fingerprint = hasher.hash();
        return std::move(rules_);
    }

private:
    void read_section(std::string_view section, const auto& read_value) {
        for (const ContentLayers::Entry& entry : layers_.entries(section)) {
            for (const JsonValue& value : entry.values) read_value(entry.name, value);
        }
    }

    template <class Rule>
    void read_list(std::string_view section, std::vector<Rule>& rules,
                   void (LivesReader::*read_rule)(const JsonValue&, Rule&)) {
        read_section(section, [&](const std::string& name, const JsonValue& value) {
            if (rules.empty() || rules.back().name != name) {
                rules.emplace_back().name = name;
                if (value.is_object() && !value.find("at") && !value.find("loop"))
                    value.fault(R"("at" is missing)");
            }
            (this->*read_rule)(value, rules.back());
        });
    }

    void read_schedule_of(const JsonValue& value, Schedule& into) const {
        if (const auto list = value.find("schedule"))
            into = list->is_false() ? Schedule{} : read_schedule(*list, checks_);
    }

    void read_settings(const JsonValue& value) {
        if (!value.is_object_of(lives_keys)) return;
        const auto read_unless_off = [&](std::string_view key, float& into, double most) {
            const auto given = value.find(key);
            given && given->is_false() ? void(into = 0) : read_within(value, key, into, 0, most);
        };
        read_unless_off("inWork", rules_.in_work, 1);
        read_unless_off("dogs", rules_.dogs, 1);
        read_unless_off("friends", rules_.friends, 8);
        read_unless_off("rivals", rules_.rivals, 4);
        read_within(value, "commute", rules_.commute, 10, 10'000);
        read_within(value, "mindedUntil", rules_.minded_until, 0, 17);
        const auto sizes = value.find("householdSizes");
        if (!sizes) return;
        std::vector<double>& weights = rules_.household_sizes = {};
        for (const JsonValue& weight : sizes->items()) weights.push_back(amount_in(weight));
        if (weights.size() > largest_household || !(std::accumulate(weights.begin(), weights.end(), 0.0) > 0))
            sizes->fault("must be from 1 to 8 weights, for households of one, two and so on, and not all 0");
    }

    /// `given` and `family` count unless the same file has the finer lists.
    void read_names(const JsonValue& value) {
        const auto read_either = [&](std::string_view key, std::string_view other,
                                     std::vector<std::string>& into) {
            const auto list = value.find(key) ? value.find(key) : value.find(other);
            if (!list) return;
            into.clear();
            if (!list->is_false()) list->read(into);
        };
        read_either("female", "given", rules_.female_names);
        read_either("male", "given", rules_.male_names);
        read_either("surnames", "family", rules_.surnames);
    }

    void read_ties() {
        read_section("ties", [&](const std::string& name, const JsonValue& /*value*/) {
            rules_.ties[name].inverse = name;
        });
        const std::vector<std::string_view> names = names_in(rules_.ties);
        read_section("ties", [&](const std::string& name, const JsonValue& value) {
            if (!value.is_object_of(tie_keys)) return;
            TieKind& kind = rules_.ties[name];
            read_name(value, "inverse", "tie", names, kind.inverse);
            read_within(value, "respect", kind.opinion.respect, -100, 100);
            read_within(value, "leadership", kind.opinion.leadership, -100, 100);
            read_within(value, "mentor", kind.opinion.mentor, -100, 100);
            read_within(value, "lackey", kind.opinion.lackey, -100, 100);
        });
    }

    static void read_name(const JsonValue& value, std::string_view key, std::string_view what,
                          std::span<const std::string_view> names, std::string& into) {
        const auto member = value.find(key);
        if (const auto found = member ? member->one_of(what, names) : std::nullopt) into = names[*found];
    }

    void read_kinds(const JsonValue& value, std::vector<std::string>& into) const {
        const auto kinds = value.find("at");
        if (!kinds) return;
        into.clear();
        const std::vector<std::string_view> names = names_in(rules_.is_door);
        for (const JsonValue& kind : kinds->one_or_more()) {
            if (const auto found = kind.one_of("kind", names)) into.emplace_back(names[*found]);
        }
    }

    static void read_range(const JsonValue& value, std::string_view key, double (*read)(const JsonValue&),
                           double most, Range& into) {
        const auto range = value.find(key);
        if (!range) return;
        into = range_in(*range, read);
        if (into.high > most) range->fault("must be at most " + to_text(most));
    }

    static Shift read_shift(const JsonValue& value) {
        Shift shift;
        if (value.is_text()) {
            shift.hours = read_hours(value);
        } else if (value.is_object_of(shift_keys)) {
            const auto given = value.find("hours");
            given ? static_cast<void>(shift.hours = read_hours(*given))
                  : value.fault(R"("hours" is missing)");
            read_within(value, "weight", shift.weight, 0, 1e6);
            value.optional("follows", shift.follows,
                           std::array<std::string_view, 4>{"nothing", "opening", "closing", "within"});
            value.optional("forParents", shift.is_for_parents);
        }
        return shift;
    }

    void read_job(const JsonValue& value, Job& job) {
        constexpr std::size_t most_shifts = 100;
        if (!value.is_object_of(job_keys)) return;
        job.source = value.remark({});
        read_kinds(value, job.kinds);
        read_range(value, "ages", amount_in, 120, job.ages);
        read_within(value, "weight", job.weight, 0, 1e6);
        auto posts = static_cast<float>(job.per_place);
        read_within(value, "perPlace", posts, 0, 100);
        job.per_place = static_cast<int>(posts);
        read_within(value, "areaEach", job.area_each, 0, 1e6);
        value.optional("nearest", job.is_at_nearest);
        read_name(value, "role", "role", names_in(rules_.roles), job.role);
        if (value.find("role") && job.outdoors == 0) job.outdoors = 1;
        read_within(value, "outdoors", job.outdoors, 0, 1);
        value.optional("text", job.text);
        Range spread{0, static_cast<double>(job.spread)};
        read_range(value, "spread", seconds_in, hours(3), spread);
        job.spread = static_cast<Seconds>(spread.high);
        read_schedule_of(value, job.schedule);
        const auto shifts = value.find("shifts");
        if (!shifts) return;
        job.shifts.clear();
        for (const JsonValue& shift : shifts->one_or_more()) job.shifts.push_back(read_shift(shift));
        if (job.shifts.size() > most_shifts)
            shifts->fault("can be " + std::to_string(most_shifts) + " at most");
    }

    void read_pastime(const JsonValue& value, Pastime& pastime) {
        if (!value.is_object_of(pastime_keys)) return;
        if (pastime.text.empty()) {
            append_spaced(pastime.text = "for ", pastime.name);
            pastime.hours = OpeningHours::parse("08:00-21:00").value_or(OpeningHours{});
        }
        read_kinds(value, pastime.kinds);
        read_range(value, "loop", amount_in, 20'000, pastime.loop);
        if (const auto given = value.find("hours")) pastime.hours = read_hours(*given);
        read_range(value, "for", seconds_in, hours(16), pastime.seconds);
        for (float& chance : pastime.chances) read_within(value, "chance", chance, 0, 1);
        read_within(value, "weekend", pastime.chances[1], 0, 1);
        read_range(value, "ages", amount_in, 120, pastime.ages);
        value.optional(
            "with", pastime.with,
            std::array<std::string_view, 5>{"nobody", "partner", "household", "friend", "colleague"});
        read_within(value, "together", pastime.together, 0, 1);
        read_within(value, "habit", pastime.habit, 0, 1);
        read_within(value, "few", pastime.few, 0, 1);
        read_within(value, "distance", pastime.distance, 10, 10'000);
        read_within(value, "visitors", pastime.visitors, 0, 1e6);
        value.optional("fromWork", pastime.is_from_work);
        value.optional("dog", pastime.is_with_dog);
        read_name(value, "role", "role", names_in(rules_.roles), pastime.role);
        read_name(value, "onTheWay", "role", names_in(rules_.roles), pastime.role_on_the_way);
        if (const auto doing = value.find("do")) pastime.doing = read_doing(*doing, checks_);
        read_circumstances(value, checks_, pastime.circumstances);
        value.optional("text", pastime.text);
    }

    ContentLayers layers_;
    const ScheduleChecks& checks_;
    LivesRules rules_;
};

}  // namespace

LivesRules read_lives_rules(const Content& content, const ScheduleChecks& checks,
                            std::vector<Error>& faults) {
    return LivesReader(content, checks, faults).read();
}

}  // namespace townsfolk
