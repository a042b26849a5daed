#include "street_rules.hpp"

#include "calendar.hpp"
#include "content_layers.hpp"

namespace townsfolk {
namespace {

constexpr double day = 86'400;

/// A number for the whole day, or `{"07:30": number, ...}`.
DayCurve curve_in(const JsonValue& value) {
    if (!value.is_object()) return {{{0, amount_in(value)}}};
    DayCurve curve;
    for (const auto& [text, amount] : value.members()) {
        const auto time = parse_time_of_day(text);
        if (!time) amount.fault(R"(must be a time of day like "08:30")");
        curve.points.emplace_back(time.value_or(0), amount_in(amount));
    }
    std::ranges::sort(curve.points);
    return curve;
}

class StreetReader {
public:
    StreetReader(const Content& content, const Vocabulary& vocabulary, std::vector<Error>& faults)
        : layers_(content, faults),
          vocabulary_(vocabulary),
          roles_(layers_.entries("roles")),
          kinds_(layers_.entries("objects")) {
        for (const auto& role : roles_) role_names_.emplace_back(role.name);
        for (const auto& kind : kinds_) kind_names_.emplace_back(kind.name);
    }

    StreetRules read() && {
        rules_.roles.resize(vocabulary_.roles.size());
        is_read_.resize(rules_.roles.size());
        for (const auto& role : roles_) read_role(role);
        for (const JsonValue& file : layers_.files()) {
            if (const auto street = file.find("street"); street && street->is_object_of(street_keys))
                read_street(*street);
            if (const auto crowd = file.find("crowd"); crowd && crowd->is_object_of(crowd_keys))
                read_crowd(*crowd);
        }
        return std::move(rules_);
    }

private:
    [[nodiscard]] Index role_number(std::string_view name) const {
        return vocabulary_.roles.find(name).value_or(no_index);
    }

    const StreetRole& read_role(const ContentLayers::Entry& entry) {
        const Index number = role_number(entry.name);
        StreetRole& role = rules_.roles[number];
        if (is_read_[number]) return role;
        is_read_[number] = true;
        for (const JsonValue& value : entry.values) {
            const auto like = value.find("like");
            if (const auto parent = like ? like->one_of("role", role_names_) : std::nullopt)
                role = read_role(roles_[*parent]);
        }
        // A new role would otherwise double its model's numbers.
        role.share = {};
        for (const JsonValue& value : entry.values) read_role_keys(value, role);
        return role;
    }

    void read_role_keys(const JsonValue& value, StreetRole& role) {
        if (const auto pace = value.find("pace")) {
            role.pace = range_in(*pace, amount_in);
            if (role.pace->low < 0.1 || role.pace->high > 8)
                pace->fault("must be from 0.1 to 8 metres a second");
        }
        if (const auto places = value.find("place")) {
            role.places.clear();
            for (const JsonValue& kind : places->one_or_more()) {
                if (const auto found = kind.one_of("kind", kind_names_))
                    role.places.emplace_back(kind_names_[*found]);
            }
        }
        const auto name_at = [&](std::string_view key, std::string_view what, const auto& names) {
            const auto member = value.find(key);
            const auto found = member ? member->one_of(what, names) : std::nullopt;
            return found ? std::optional(std::string(names[*found])) : std::nullopt;
        };
        if (const auto kind = name_at("wants", "kind", kind_names_)) role.wants = *kind;
        if (const auto led = name_at("leads", "role", role_names_)) role.leads = role_number(*led);
        // Whoever writes a share or a routine means it to be seen, whatever a pack has said.
        if (const auto share = value.find("share")) role.share = curve_in(*share);
        role.is_for_residents = role.is_for_residents && !value.find("share");
        role.runs_errands = role.runs_errands && !value.find("routine");
        value.optional("residentsOnly", role.is_for_residents);
        value.optional("errands", role.runs_errands);
        read_within(value, "atWeekends", role.at_weekends, 0, 1000);
        value.optional("onePerPlace", role.is_one_per_place);
        value.optional("kerbs", role.kerbs, std::array<std::string_view, 3>{"ignores", "looks", "halts"});
        value.optional("state", role.state);
        value.optional("faction", role.faction);
        value.optional("plans", role.makes_plans);
        value.optional("speaks", role.speaks);
        value.optional("fixed", role.is_fixed);
        value.optional("reports", role.reports);
        value.optional("commutes", role.commutes);
    }

    void read_street(const JsonValue& value) {
        read_within(value, "alarmRadius", rules_.alarm_radius, 0, 1000);
        read_within(value, "reportRadius", rules_.report_radius, 0, 1000);
        read_within(value, "lead", rules_.lead, 1.5, 20);
        read_seconds(value, "recovery", rules_.recovery);
        read_seconds(value, "leastGap", rules_.least_gap);
        read_seconds(value, "signalPeriod", rules_.signal_period);
        read_seconds(value, "signalGreen", rules_.signal_green);
        if (rules_.signal_green < 1 || rules_.signal_green > rules_.signal_period)
            value.fault(R"("signalGreen" must be from 1 s to "signalPeriod")");
        if (rules_.least_gap > 60) value.fault(R"("leastGap" must be 60 s at most)");
    }

    void read_crowd(const JsonValue& value) {
        for (const std::string_view key : {"out", "weekend"}) {
            const auto out = value.find(key);
            if (!out) continue;
            rules_.weekend = curve_in(*out);
            if (key == "out") rules_.out = rules_.weekend;
            if (std::ranges::any_of(rules_.weekend.points,
                                    [](const auto& point) { return point.second > 1; }))
                out->fault("must be from 0 to 1, the busiest hour's crowd");
        }
        if (const auto outing = value.find("outing")) rules_.outing_seconds = range_in(*outing, seconds_in);
        read_within(value, "near", rules_.near, 10, max_coordinate);
        read_within(value, "margin", rules_.margin, 5, 1000);
        const auto districts = value.find("districts");
        if (!districts) return;
        for (const auto& [terrain, factors] : districts->members()) {
            if (!factors.is_object_of({"out", "roles"})) continue;
            std::erase_if(rules_.districts,
                          [&, &name = terrain](const District& old) { return old.terrain == name; });
            District& district = rules_.districts.emplace_back();
            district.terrain = terrain;
            if (const auto out = factors.find("out")) district.out = curve_in(*out);
            const auto roles = factors.find("roles");
            if (!roles) continue;
            for (const auto& [role, factor] : roles->members()) {
                if (std::ranges::find(role_names_, role) == role_names_.end())
                    factor.fault(unknown_name("role", role, role_names_));
                district.roles.emplace_back(role_number(role), curve_in(factor));
            }
        }
    }

    ContentLayers layers_;
    const Vocabulary& vocabulary_;
    std::vector<ContentLayers::Entry> roles_, kinds_;
    std::vector<std::string_view> role_names_, kind_names_;
    std::vector<bool> is_read_;
    StreetRules rules_;
};

}  // namespace

double DayCurve::at(double town_time) const {
    if (points.empty()) return 0;
    const double time = time_of_day(town_time);
    const auto next = std::ranges::upper_bound(points, time, {}, &std::pair<double, double>::first);
    const auto before =
        next == points.begin() ? std::pair(points.back().first - day, points.back().second) : *(next - 1);
    const auto after =
        next == points.end() ? std::pair(points.front().first + day, points.front().second) : *next;
    return before.second +
           (after.second - before.second) * (time - before.first) / std::max(1.0, after.first - before.first);
}

double StreetRules::share_out(double town_time) const {
    return (is_weekend(day_of(static_cast<Seconds>(town_time))) ? weekend : out).at(town_time);
}

StreetRules read_street_rules(const Content& content, const Vocabulary& vocabulary,
                              std::vector<Error>& faults) {
    return StreetReader(content, vocabulary, faults).read();
}

}  // namespace townsfolk
