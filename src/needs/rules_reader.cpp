#include "rules_reader.hpp"

#include "chain_reader.hpp"
#include "content_layers.hpp"
#include "rules.hpp"

namespace townsfolk {
namespace {

using Entry = ContentLayers::Entry;
using Use = ChainReader::Use;

/// Each file's word on a name is laid over the earlier ones', key by key.
class RulesReader {
public:
    RulesReader(const Content& content, Vocabulary& vocabulary, Findings& findings)
        : layers_(content, findings.faults),
          vocabulary_(vocabulary),
          findings_(findings),
          chains_(vocabulary, rules_.chains),
          needs_(layers_.all_entries("needs")),
          items_(layers_.entries("items")),
          states_(layers_.entries("states")),
          roles_(layers_.entries("roles")),
          kinds_(layers_.entries("objects")) {}

    Rules read() && {
        const bool fits = declare(needs_, vocabulary_.needs, chains_.needs) &&
                          declare(items_, vocabulary_.items, chains_.items) &&
                          declare(states_, vocabulary_.states, chains_.states);
        if (!fits) return {};
        for (const Entry& role : roles_) vocabulary_.roles.intern(role.name);
        for (const Entry& kind : kinds_) vocabulary_.kinds.intern(kind.name);
        rules_.needs.resize(vocabulary_.needs.size());
        rules_.items.resize(vocabulary_.items.size());
        rules_.roles.resize(vocabulary_.roles.size());
        rules_.kinds.resize(vocabulary_.kinds.size());

        for (const Entry& state : states_) read_state(state);
        for (const Entry& need : needs_) read_need(need);
        for (const Entry& item : items_) read_item(item);
        for (const Entry& kind : kinds_) read_kind(kind);
        for (const Entry& role : roles_) read_role(role, 0);
        for (const Entry& plan : layers_.entries("plans")) read_plan(plan);
        for (Index chain = 0; chain < vocabulary_.chains.size(); ++chain) {
            if (vocabulary_.is_loose(chain)) chains_.read_loose(std::string(vocabulary_.chains[chain]));
        }
        name_everything();
        warn_of_unmet_needs();
        warn_of_idle_switches();
        return std::move(rules_);
    }

private:
    static bool declare(const std::vector<Entry>& entries, NameTable& numbers, Declared& declared) {
        for (const Entry& entry : entries) {
            declared.names.emplace_back(entry.name);
            if (numbers.intern(entry.name) < SmallSet::capacity) continue;
            entry.values.front().fault("is one " + std::string(declared.what) + " too many; there can be " +
                                       std::to_string(SmallSet::capacity));
            return false;
        }
        return true;
    }

    void read_state(const Entry& entry) {
        rules_.declared_states.set(vocabulary_.states.intern(entry.name));
        std::optional<TimedState> timed;
        for (const JsonValue& value : entry.values) {
            if (!value.is_object_of(state_keys)) continue;
            timed.reset();
            if (!value.find("from") && !value.find("to")) continue;
            const auto time_of = [&](std::string_view key) {
                std::string text = "00:00";
                value.required(key, text);
                const auto time = parse_time_of_day(text);
                if (!time)
                    value.fault(
                        Error{.place = std::string(key), .cause = R"(must be a time of day like "08:30")"});
                return time.value_or(0);
            };
            timed = {vocabulary_.states.intern(entry.name), time_of("from"), time_of("to")};
        }
        if (timed) rules_.timed_states.push_back(*timed);
    }

    Index keep(const std::string& key, const Pairing& pairing) {
        const Index number = vocabulary_.chains.intern(key);
        rules_.pairings.resize(vocabulary_.chains.size());
        rules_.pairings[number] = pairing;
        return number;
    }

    void read_pairing(const JsonValue& value, const std::string& key, Pairing& pairing) {
        const std::string_view name = vocabulary_.needs[pairing.need];
        const Use use = rules_.needs[pairing.need].is_alone ? Use::alone : Use::with_target;
        if (const auto steps = value.find("steps")) pairing.steps = chains_.read(*steps, key, use, name);
        if (const auto steps = value.find("answer"))
            pairing.answer = chains_.read(*steps, key + ".answer", use, name);
        if (const auto uses = value.find("uses")) pairing.channels = read_channels(*uses);
        value.optional("reserves", pairing.reserves);
        read_within(value, "chance", pairing.chance, 0, 1);
        read_within(value, "range", pairing.range, 0, 100);
        read_millis(value, "cooldown", pairing.cooldown);
        read_millis(value, "least", pairing.least);
        read_millis(value, "patience", pairing.patience);
        auto longest = static_cast<float>(pairing.longest_queue);
        read_within(value, "longestQueue", longest, 0, 1000);
        pairing.longest_queue = static_cast<Index>(longest);
    }

    void read_need(const Entry& entry) {
        constexpr std::array<std::string_view, 4> tiers{"wish", "duty", "danger", "knocked_down"};
        std::vector<std::string_view> keys(need_keys.begin(), need_keys.end());
        keys.insert(keys.end(), pairing_keys.begin(), pairing_keys.end());
        Pairing pairing{.need = vocabulary_.needs.intern(entry.name), .condition = {}};
        Need& need = rules_.needs[pairing.need];
        const std::size_t faults = findings_.faults.size();
        need.exists = !entry.is_off;
        for (const JsonValue& value : entry.values) {
            if (value.is_false() || !value.is_object_of(keys)) continue;
            value.optional("state", need.state);
            value.optional("purpose", need.purpose);
            value.optional("alone", need.is_alone);
            value.optional("idleOnly", need.is_idle_only);
            value.optional("metIndoors", need.is_met_indoors);
            value.optional("despiteFear", need.is_despite_fear);
            if (const auto tier = value.find("tier")) {
                need.tier = std::array{Tier::wish, Tier::duty, Tier::danger,
                                       Tier::knocked_down}[tier->one_of("tier", tiers).value_or(0)];
            }
            if (value.find("on")) value.optional("on", need.shock.emplace(), shock_names);
            if (const auto other = value.find("otherwise"))
                need.otherwise = chains_.needs.read(*other).value_or(no_index);
            bool has_everybody = everybodys_.has(pairing.need);
            value.optional("everybody", has_everybody);
            everybodys_.set(pairing.need, has_everybody);
            double seconds = -1;
            read_seconds(value, "growsIn", seconds);
            if (seconds >= 0)
                need.growth = seconds > 0 ? static_cast<float>(1 / std::max(seconds, 0.001)) : 0;
            read_within(value, "lowest", need.lowest, 0, 1);
            read_within(value, "highest", need.highest, 0, 1);
            read_within(value, "leastBravery", need.least_bravery, 0, 1);
            chains_.read_condition(value, need.condition);
            read_pairing(value, "needs." + entry.name, pairing);
        }
        if (need.exists && pairing.steps == no_index && pairing.answer == no_index &&
            faults == findings_.faults.size()) {
            std::vector<std::string_view> others = chains_.needs.names;
            std::erase(others, entry.name);
            const auto nearest = nearest_name(entry.name, others);
            entry.values.back().fault(
                R"("steps" is missing)" +
                (nearest ? "; or did you mean the need \"" + std::string(*nearest) + "\"?" : ""));
        }
        (need.shock ? rules_.reactions : rules_.existing_needs).set(pairing.need, need.exists);
        need.pairing = keep("needs." + entry.name, pairing);
    }

    /// A list adds its names. An object adds each of its keys, or with `false` takes it away.
    template <class Visit>
    void read_names(const JsonValue& value, SmallSet& set, const Visit& visit_details) {
        if (!value.is_object()) {
            set = set | chains_.needs.read_set(value);
            return;
        }
        for (const auto& [name, member] : value.members()) {
            const auto need = chains_.needs.find(name, member);
            if (!need) continue;
            set.set(*need, !member.is_false());
            if (!member.is_false() && !member.is_true()) visit_details(*need, member);
        }
    }

    void read_traits(const JsonValue& value, const std::string& key, Traits& traits) {
        if (const auto needs = value.find("needs")) {
            read_names(*needs, traits.needs,
                       [](Index, const JsonValue& member) { member.fault("must be true or false"); });
        }
        const auto offers = value.find("offers");
        if (!offers) return;
        read_names(*offers, traits.offers, [&](Index need, const JsonValue& details) {
            if (!details.is_object_of(pairing_keys)) return;
            const Index before = rules_.pairing_for(traits, need);
            Pairing pairing = rules_.pairings[before];
            const std::string own_key = key + ".offers." + std::string(vocabulary_.needs[need]);
            read_pairing(details, own_key, pairing);
            chains_.read_condition(details, pairing.condition);
            std::erase(traits.pairings, before);
            traits.pairings.push_back(keep(own_key, pairing));
        });
    }

    void read_item(const Entry& entry) {
        ItemRule& item = rules_.items[vocabulary_.items.intern(entry.name)];
        item.exists = true;
        for (const JsonValue& value : entry.values) {
            if (!value.is_object_of(item_keys)) continue;
            read_traits(value, "items." + entry.name, item);
            value.optional("leftAtHome", item.is_left_at_home);
        }
    }

    void read_kind(const Entry& entry) {
        KindRule& kind = rules_.kinds[vocabulary_.kinds.intern(entry.name)];
        kind.exists = true;
        for (const JsonValue& value : entry.values) {
            if (!value.is_object_of(kind_keys)) continue;
            read_traits(value, "objects." + entry.name, kind);
            value.optional("slots", kind.slots);
            if (const Status valid = check_range("slots", kind.slots.value_or(1), 0, 1000);
                !valid && value.find("slots"))
                value.fault(valid.error());
        }
    }

    void inherit(RoleRule& role, const JsonValue& like, std::size_t depth) {
        std::vector<std::string_view> names;
        names.reserve(roles_.size());
        for (const Entry& other : roles_) names.emplace_back(other.name);
        const auto parent = like.one_of("role", names);
        if (!parent) return;
        if (depth > roles_.size()) return like.fault("leads round in a circle");
        role = read_role(roles_[*parent], depth + 1);
    }

    const RoleRule& read_role(const Entry& entry, std::size_t depth) {
        RoleRule& role = rules_.roles[vocabulary_.roles.intern(entry.name)];
        if (role.exists) return role;
        std::optional<JsonValue> like;
        for (const JsonValue& value : entry.values) like = value.find("like") ? value.find("like") : like;
        role.needs = everybodys_;
        if (like) inherit(role, *like, depth);
        for (const JsonValue& value : entry.values) role.has_place = role.has_place || value.find("place");
        role.exists = true;
        for (const JsonValue& value : entry.values) {
            if (!value.is_object_of(role_keys)) continue;
            read_traits(value, "roles." + entry.name, role);
            value.optional("restsAtGoal", role.rests_at_goal);
            if (value.find("bravery")) read_within(value, "bravery", role.bravery.emplace(), 0, 1);
            if (const auto steps = value.find("routine"))
                role.routine =
                    chains_.read(*steps, "roles." + entry.name,
                                 role.has_place ? Use::routine_with_target : Use::routine, entry.name);
        }
        return role;
    }

    /// Only what people are seen to do. The standing system reads the rest.
    void read_plan(const Entry& entry) {
        std::optional<JsonValue> steps;
        std::string animation = "work";
        for (const JsonValue& value : entry.values) {
            if (value.find("steps") || value.find("animation")) steps = value.find("steps");
            value.optional("animation", animation);
        }
        chains_.read_plan(steps, animation, "plans." + entry.name, entry.name);
    }

    /// Also what earlier content had, which people may still be or hold.
    void name_everything() {
        for (Index need = 0; need < count_of(rules_.needs); ++need)
            rules_.needs[need].name = vocabulary_.word(vocabulary_.needs[need]);
        for (Index item = 0; item < count_of(rules_.items); ++item)
            rules_.items[item].name = vocabulary_.word(vocabulary_.items[item]);
        for (Index role = 0; role < count_of(rules_.roles); ++role)
            rules_.roles[role].name = vocabulary_.word(vocabulary_.roles[role]);
        rules_.chains.resize(vocabulary_.chains.size());
        rules_.pairings.resize(vocabulary_.chains.size());
        if (vocabulary_.words.size() > Vocabulary::most_words) {
            layers_.files().back().fault("brings the names and lines to more than " +
                                         std::to_string(Vocabulary::most_words));
        }
    }

    void warn_of_unmet_needs() {
        SmallSet offered;
        SmallSet needed;
        const auto add = [&](const auto& all) {
            for (const Traits& traits : all) {
                offered = offered | traits.offers;
                needed = needed | traits.needs;
            }
        };
        add(rules_.roles);
        add(rules_.kinds);
        add(rules_.items);
        for (const Chain& chain : rules_.chains) {
            for (const Step& step : chain.steps) {
                if (step.act == Act::add_offer || step.act == Act::call) offered.set(step.subject);
                if (step.act == Act::add_need) needed.set(step.subject);
            }
        }
        for (const Entry& entry : needs_) {
            const Index need = vocabulary_.needs.intern(entry.name);
            if (!rules_.existing_needs.has(need)) continue;
            const auto warn = [&](const char* cause) {
                // A pack's need is left over when what it goes with is switched off, which is no mistake.
                if (!entry.is_only_in_packs) findings_.warnings.push_back(entry.values.back().remark(cause));
            };
            if (!offered.has(need) && !rules_.needs[need].is_alone)
                warn(R"(nothing offers it; list it under an object's "offers", or make it "alone")");
            if (!needed.has(need))
                warn(R"(no role has it; list it under a role's "needs", or give it to people one by one)");
        }
    }

    void warn_of_idle_switches() {
        for (const std::string_view section : {"needs", "items", "states", "roles", "objects", "deeds",
                                               "plans", "households", "jobs", "pastimes", "ties"}) {
            if (!findings_.faults.empty()) return;
            const std::vector<Entry> entries = layers_.all_entries(section);
            std::vector<std::string_view> known;
            for (const Entry& entry : entries) {
                if (!entry.values.front().is_false()) known.emplace_back(entry.name);
            }
            for (const Entry& entry : entries) {
                if (!entry.is_off || !entry.values.front().is_false() || entry.values.size() > 1) continue;
                findings_.warnings.push_back(entry.values.front().remark(
                    "switches nothing off: " + unknown_name("name", entry.name, known)));
            }
        }
    }

    ContentLayers layers_;
    Vocabulary& vocabulary_;
    Findings& findings_;
    Rules rules_;
    SmallSet everybodys_;
    ChainReader chains_;
    std::vector<Entry> needs_, items_, states_, roles_, kinds_;
};

}  // namespace

Rules read_rules(const Content& content, Vocabulary& vocabulary, Findings& findings) {
    return RulesReader(content, vocabulary, findings).read();
}

}  // namespace townsfolk
