#include "chain_reader.hpp"

#include "archive.hpp"
#include "json_document.hpp"

namespace townsfolk {
namespace {

bool can_last(Act act) {
    return act == Act::wander || act == Act::play || act == Act::wait || act == Act::go_inside ||
           act == Act::flee;
}

bool surely_takes_time(const Step& step) {
    if (step.chance < 1 || !step.condition.is_empty() || step.hours != Hours::any) return false;
    return can_last(step.act) || step.act == Act::go_to || step.act == Act::say || step.act == Act::host ||
           step.act == Act::leave;
}

Channels channels_of(Act act) {
    if (act == Act::go_to || act == Act::wander || act == Act::go_inside || act == Act::leave ||
        act == Act::flee)
        return channel::legs;
    return act == Act::play   ? channel::hands
           : act == Act::say  ? channel::voice
           : act == Act::face ? channel::gaze
                              : 0;
}

/// Points each `repeat` at its label, and refuses loops that could go round without time passing.
void close_loops(const std::vector<JsonValue>& values, std::vector<Step>& steps) {
    std::vector<std::string> labels(values.size());
    Index counted_until = 0;
    for (Index index = 0; index < count_of(values); ++index) {
        values[index].optional("label", labels[index]);
        Step& step = steps[index];
        if (step.act != Act::repeat) continue;
        if (const auto from = values[index].find("from")) {
            std::vector<std::string_view> known(labels.begin(), labels.begin() + index);
            step.subject = static_cast<Index>(std::ranges::find(known, from->text()) - known.begin());
            std::erase(known, "");
            if (step.subject == index || from->text().empty()) {
                from->fault(unknown_name("label of an earlier step", from->text(), known));
                continue;
            }
        }
        if (std::none_of(steps.begin() + step.subject, steps.begin() + index, surely_takes_time)) {
            values[index].fault(
                R"(loops without taking time; put a "wait" with no chance or condition in the loop)");
        }
        if (step.amount == 0) continue;
        if (step.subject < counted_until)
            values[index].fault(R"(is a loop with "times" that holds another; give "times" to only one)");
        counted_until = index + 1;
    }
}

}  // namespace

std::vector<std::string_view> keys_of(Act act) {
    std::vector<std::string_view> keys{"do",    "chance", "when",  "unless", "has",
                                       "lacks", "place",  "label", "as"};
    const auto add = [&](std::initializer_list<std::string_view> more) { keys.insert(keys.end(), more); };
    switch (act) {
        case Act::go_to: add({"to", "distance", "radius", "speed", "for"}); break;
        case Act::mark: add({"name", "distance"}); break;
        case Act::face: add({"away"}); break;
        case Act::flee:
        case Act::wander: add({"for", "speed"}); break;
        case Act::play: add({"animation", "for"}); break;
        case Act::wait: add({"for"}); break;
        case Act::say: add({"text", "category", "lines"}); break;
        case Act::go_inside: add({"for", "keepsSlot", "endsOuting"}); break;
        case Act::event: add({"name"}); break;
        case Act::take: add({"item", "keep"}); break;
        case Act::give: add({"item"}); break;
        case Act::add_need: add({"need", "urgency"}); break;
        case Act::remove_need:
        case Act::add_offer:
        case Act::remove_offer: add({"need"}); break;
        case Act::set_state: add({"state", "value"}); break;
        case Act::call: add({"need", "count", "for"}); break;
        case Act::host: add({"name", "for"}); break;
        case Act::repeat: add({"from", "times"}); break;
        case Act::leave:
        case Act::follow: break;
    }
    return keys;
}

Channels read_channels(const JsonValue& list) {
    constexpr std::array<std::string_view, 4> names{"legs", "hands", "voice", "gaze"};
    unsigned channels = 0;
    for (const JsonValue& item : list.one_or_more())
        channels |= 1U << item.one_of("channel", names).value_or(0);
    return static_cast<Channels>(channels);
}

std::optional<Index> Declared::find(std::string_view name, const JsonValue& place) const {
    if (std::ranges::find(names, name) != names.end()) return numbers->find(name);
    const std::string hint =
        nearest_name(name, names) ? "" : "; or declare it under \"" + std::string(what) + "s\"";
    place.fault(unknown_name(what, name, names) + hint);
    return std::nullopt;
}

std::optional<Index> Declared::read(const JsonValue& value) const {
    const std::size_t faults = value.fault_count();
    const std::string name = value.text();
    return value.fault_count() == faults ? find(name, value) : std::nullopt;
}

SmallSet Declared::read_set(const JsonValue& value) const {
    SmallSet set;
    for (const JsonValue& item : value.one_or_more()) {
        if (const auto number = read(item)) set.set(*number);
    }
    return set;
}

ChainReader::ChainReader(Vocabulary& vocabulary, std::vector<Chain>& chains)
    : needs{"need", &vocabulary.needs},
      items{"item", &vocabulary.items},
      states{"state", &vocabulary.states},
      vocabulary_(vocabulary),
      chains_(chains) {
    // Signals may point at the steps of those that are there already.
    if (!chains.empty()) return;
    for (const std::string_view name : chains::names) chain_at(std::string(name));
    const Name walk = vocabulary.word("walk");
    const Step stand{.act = Act::wait, .shown = vocabulary.word("stand")};
    const Step to_goal{.act = Act::go_to, .aim = Aim::goal, .shown = walk};
    chains[chains::rest] = {{{.act = Act::go_to, .aim = Aim::post, .shown = walk}, stand}, channel::legs, 1};
    chains[chains::errand] = {{to_goal}, channel::legs, 1};
    chains[chains::last_errand] = {{to_goal, {.act = Act::leave}}, channel::legs, 1};
    chains[chains::follow] = {
        {{.act = Act::follow, .shown = vocabulary.word("accompany")}}, channel::legs, 1};
    chains[chains::held] = {{stand}, channel::all, 1};
    chains[chains::occupy] = {
        {{.act = Act::go_to, .shown = walk}, {.act = Act::face}, stand}, channel::legs, 1};
    chains[chains::go_in] = {
        {to_goal, {.act = Act::go_inside, .shown = stand.shown, .ends_outing = true}}, channel::legs, 1};
    chains[chains::board] = {{to_goal, {.act = Act::leave, .flag = true}}, channel::legs, 1};
    const Name dead = vocabulary.word("dead");
    chains[chains::dead] = {{{.act = Act::play, .name = dead, .shown = dead}}, channel::all, 1};
    read_plan({}, "work", std::string(chains::names[chains::plan]), {});
}

Index ChainReader::read_plan(const std::optional<JsonValue>& steps, std::string animation,
                             const std::string& key, std::string_view activity) {
    if (steps) {
        read(*steps, key, Use::alone, activity);
    } else {
        Hasher hasher;
        hasher(animation);
        const Name name = vocabulary_.word(animation);
        chain_at(key) = {
            {{.act = Act::play, .name = name, .shown = name}}, channel::hands, hasher.hash() | 1U};
    }
    Chain& chain = chain_at(key);
    const Step stand{.act = Act::wait, .shown = vocabulary_.word("stand")};
    for (Step& step : chain.steps) step.subject += step.act == Act::repeat ? 2 : 0;
    chain.steps.insert(chain.steps.begin(),
                       {{.act = Act::go_to, .aim = Aim::goal, .shown = vocabulary_.word("walk")}, stand});
    chain.steps.push_back(stand);
    chain.channels |= channel::legs;
    return vocabulary_.chains.intern(key);
}

Chain& ChainReader::chain_at(const std::string& key) {
    const Index number = vocabulary_.chains.intern(key);
    chains_.resize(vocabulary_.chains.size());
    return chains_[number];
}

void ChainReader::read_condition(const JsonValue& value, Condition& condition) const {
    if (const auto names = value.find("when")) condition.when = states.read_set(*names);
    if (const auto names = value.find("unless")) condition.unless = states.read_set(*names);
    if (const auto names = value.find("has")) condition.has = items.read_set(*names);
    if (const auto names = value.find("lacks")) condition.lacks = items.read_set(*names);
}

void ChainReader::read_mark(const JsonValue& value, Step& step) {
    std::vector<std::string> names(1);
    if (const auto given = value.find("name"); given && given->is_list()) {
        names.clear();
        given->read(names);
    } else {
        value.required("name", names.front());
    }
    const auto number_of = [&](const std::string& name) {
        const auto number = static_cast<Index>(std::ranges::find(marks_, name) - marks_.begin());
        if (number == marks_.size()) marks_.push_back(name);
        return number;
    };
    for (const std::string& name : names) step.subject = number_of(name);
    step.flag = names.size() != 1;
    if (step.flag && (names.size() != most_marks || names != marks_))
        value.fault("needs one name, or three for the corners of a round");
    if (marks_.size() > most_marks)
        value.fault("is one mark too many; a chain can have " + std::to_string(most_marks));
}

void ChainReader::read_go_to(const JsonValue& value, Step& step, Use use) {
    std::vector<std::string_view> aims{"target", "post",     "somewhere", "start", "beside",
                                       "door",   "pavement", "heading",   "safety"};
    aims.insert(aims.end(), marks_.begin(), marks_.end());
    const std::size_t faults = value.fault_count();
    auto aim = static_cast<Index>(value.find("distance") ? Aim::somewhere : Aim::target);
    value.optional("to", aim, aims);
    step.aim = static_cast<Aim>(std::min(aim, static_cast<Index>(Aim::mark)));
    step.subject = aim - static_cast<Index>(step.aim);
    step.radius = 20;
    read_within(value, "radius", step.radius, 0, max_coordinate);
    const bool needs_target = step.aim == Aim::target || step.aim == Aim::beside || step.aim == Aim::door;
    if (needs_target && (use == Use::alone || use == Use::routine) && value.fault_count() == faults) {
        value.fault(R"(has no object or person to go to here; give it "to": "post" or "somewhere")");
    }
}

void ChainReader::read_details(const JsonValue& value, Step& step) {
    const auto required = [&](std::string_view key) {
        if (!value.find(key)) value.fault("\"" + std::string(key) + "\" is missing");
        return value.find(key);
    };
    const auto subject = [&](std::string_view key, const Declared& declared) {
        if (const auto name = required(key)) step.subject = declared.read(*name).value_or(0);
    };
    switch (step.act) {
        case Act::play:
        case Act::event:
        case Act::host:
            if (const auto name = required(step.act == Act::play ? "animation" : "name"))
                step.name = vocabulary_.word(name->text());
            break;
        case Act::say:
            if (const auto category = value.find("category")) step.name = vocabulary_.word(category->text());
            if (const auto category = value.find("lines")) step.lines_of = vocabulary_.word(category->text());
            if (const auto text = value.find("lines") ? value.find("text") : required("text")) {
                for (const JsonValue& line : text->one_or_more())
                    step.lines.push_back(vocabulary_.word(line.text()));
                if (step.lines.empty()) text->fault("needs at least one line");
            }
            break;
        case Act::take:
        case Act::give: subject("item", items); break;
        case Act::set_state: subject("state", states); break;
        case Act::add_need:
        case Act::remove_need:
        case Act::add_offer:
        case Act::remove_offer:
        case Act::call: subject("need", needs); break;
        default: break;
    }
    step.flag = step.act == Act::set_state;
    for (const std::string_view key : {"keep", "keepsSlot", "value", "away"}) value.optional(key, step.flag);
    value.optional("endsOuting", step.ends_outing);
    value.optional("place", step.hours, std::array<std::string_view, 2>{"open", "closed"});
    step.metres = {20, 100};
    if (const auto metres = value.find("distance")) step.metres = range_in(*metres, amount_in);
    step.amount = step.act == Act::call ? 1 : step.act == Act::flee ? 3.5F : 0;
    if (step.act == Act::flee && step.seconds.high == 0) step.seconds = {3, 3};
    if (step.act == Act::flee && step.seconds.high > 25) value.fault("can last 25 s at most");
    read_within(value, "speed", step.amount, 0.1, 8);
    read_within(value, "urgency", step.amount, 0, 1);
    read_within(value, "count", step.amount, 1, 16);
    read_within(value, "times", step.amount, 1, 10'000);
}

void ChainReader::read_step(const JsonValue& value, Step& step, Use use) {
    const auto named = value.is_text() ? value : value.find("do");
    if (!named) return value.fault(R"(must be like {"do": "wait", "for": 5})");
    const auto act = named->one_of("step", act_names);
    if (!act) return;
    step.act = static_cast<Act>(*act);
    if (!value.is_text()) value.is_object_of(keys_of(step.act));
    read_within(value, "chance", step.chance, 0, 1);
    read_condition(value, step.condition);
    if (const auto time = value.find("for")) {
        const std::size_t faults = value.fault_count();
        step.seconds = range_in(*time, seconds_in);
        if (step.seconds.high == 0 && value.fault_count() == faults)
            time->fault("must be above 0; leave it out for no end");
    }
    if (step.act == Act::go_to) read_go_to(value, step, use);
    read_details(value, step);
    if (step.act == Act::mark) read_mark(value, step);

    const std::string_view usual = step.act == Act::go_to    ? "walk"
                                   : step.act == Act::wander ? "wander"
                                                             : "stand";
    const auto shown = value.find("as");
    step.shown = shown                   ? vocabulary_.word(shown->text())
                 : step.act == Act::play ? step.name
                                         : vocabulary_.word(usual);
}

Index ChainReader::read_loose(const std::string& json) {
    const auto read_text = [&](const std::string& text) {
        return read_document(
            text, [&](const JsonValue& steps) { read(steps, json, Use::routine_with_target, "schedule"); });
    };
    Status status = read_text(json);
    if (status && chain_at(json).steps.front().act != Act::go_to)
        status = read_text(R"([{"do":"go_to","to":"beside"},"face",)" + json.substr(1));
    if (!status) chain_at(json) = {};
    return vocabulary_.chains.intern(json);
}

Index ChainReader::read(const JsonValue& steps, const std::string& key, Use use, std::string_view activity) {
    const std::size_t faults = steps.fault_count();
    const std::vector<JsonValue> values = steps.items();
    marks_.clear();
    Chain chain;
    for (const JsonValue& value : values) {
        Step& step = chain.steps.emplace_back(Step{.name = vocabulary_.word(activity)});
        read_step(value, step, use);
        chain.channels |= channels_of(step.act);
    }
    if (steps.fault_count() == faults) {
        close_loops(values, chain.steps);
        if (values.empty() || values.size() > 10'000) {
            steps.fault("must have from 1 to 10000 steps");
        } else if (use >= Use::routine && std::ranges::none_of(chain.steps, surely_takes_time)) {
            steps.fault(
                R"(loops without taking time: a routine starts again when it ends, so give it a "wait")");
        }
    }
    std::string written = steps.dump();
    Hasher hasher;
    hasher(written);
    chain.fingerprint = hasher.hash() | 1U;
    chain_at(key) = std::move(chain);
    return vocabulary_.chains.intern(key);
}

}  // namespace townsfolk
