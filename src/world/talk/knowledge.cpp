#include "knowledge.hpp"

namespace townsfolk {

std::string Knowledge::of(PersonIndex who) {
    lives_.forget_plans();
    const Opinions& opinions = standing_.opinions();
    std::vector<Acquaintance> known;
    opinions.for_each_opinion(who, [&](const Acquaintance& one) { known.push_back(one); });
    const auto add = [&](PersonIndex other) {
        if (other != no_person && other != who && std::ranges::count(known, other, &Acquaintance::who) == 0)
            known.push_back({.who = other});
    };
    if (lives_.census().is_resident(who))
        std::ranges::for_each(lives_.census().household_of(who).members(), add);
    std::vector<RememberedEvent> stories;
    for (const RememberedEvent& event : opinions.memory_of(who).events()) {
        add(event.by);
        add(event.of);
        if (event.story != 0) stories.push_back(event);
    }
    std::ranges::stable_sort(known, std::greater{}, &Acquaintance::weight);
    std::ranges::stable_sort(stories, std::greater{}, [&](const RememberedEvent& event) {
        return standing_.stories().worth_of(event);
    });

    JsonWriter json;
    json.object({}, [&] {
        write_self(json, who);
        json.list("day", [&] { write_day(json, who); });
        json.list("people", [&] {
            for (const Acquaintance& one : known)
                json.object({}, [&] { write_acquaintance(json, who, one); });
        });
        json.list("stories", [&] {
            for (const RememberedEvent& event : stories)
                json.object({}, [&] { write_story(json, who, event); });
        });
    });
    return std::move(json).take();
}

void Knowledge::write_self(JsonWriter& json, PersonIndex who) {
    const Census& census = lives_.census();
    const BodyIndex body = people_[who].body;
    const Record record = census.has(who) ? census[who] : Record{};
    write_name(json, who);
    record.exists() ? json.whole("age", record.age) : json.null("age");
    json.text("sex", !record.exists() ? "" : record.sex == Sex::female ? "female" : "male");
    json.text("job", census.words()[record.job]);
    for (const char* const fact : {"role", "faction", "activity"})
        json.text(fact, body == no_body ? "" : facts_.value(body, no_body, fact).text);
    json.number("fear", body == no_body ? 0 : facts_.value(body, no_body, "fear").number.value_or(0));
    json.number("mood", standing_.people().mood(who));
    json.number("confidence", standing_.people().confidence(who));
    json.whole("time", static_cast<Seconds>(clock_.town_time()));
    write_place(json, "home", census.home_of(who));
    write_place(json, "work", record.work);
    write_place(json, "going", body == no_body ? no_place : facts_.destination_of(body));
    json.object("facts", [&] {
        const auto& all = lives_.town().facts.all();
        if (!all.contains(who)) return;
        for (const auto& [name, value] : all.at(who)) json.text(name, value);
    });
}

void Knowledge::write_day(JsonWriter& json, PersonIndex who) {
    if (standing_.people().life_of(who) == nullptr) return;
    const auto now = static_cast<Seconds>(clock_.town_time());
    const Period day = period_of_day(plan_day_of(now));
    for (const Stay& stay : lives_.agenda_of(who, now)) {
        if (stay.until <= day.from || stay.sets_out >= day.until) continue;
        json.object({}, [&] {
            write_place(json, "place", stay.place);
            json.text("purpose", stay.purpose());
            json.whole("from", std::max(stay.from, day.from));
            json.whole("until", std::min(stay.until, day.until));
            write_person(json, "with", stay.other);
        });
    }
}

void Knowledge::write_acquaintance(JsonWriter& json, PersonIndex who, const Acquaintance& known) {
    const std::span<const Tie> ties = standing_.opinions().ties_of(who);
    const auto tie = std::ranges::find(ties, known.who, &Tie::other);
    write_name(json, known.who);
    json.text("tie", tie == ties.end() ? "" : lives_.census().words()[tie->kind]);
    json.number("trust", known.respect + known.leadership);
    json.number("liking", known.liking());
    json.number("blame", known.blame);
    json.number("dread", known.dread);
    json.number("regard", standing_.opinions().regard(who, known.who));
    json.list("reasons", [&] {
        for (const RememberedEvent& event : standing_.opinions().memory_of(who).events()) {
            if (event.of == known.who || event.by == known.who)
                json.object({}, [&] { write_story(json, who, event); });
        }
    });
    write_search(json, who, known.who);
}

void Knowledge::write_search(JsonWriter& json, PersonIndex who, PersonIndex other) {
    const std::optional<SearchHints::Seen> seen = hints_.last_seen(who, other);
    !seen ? json.null("lastSaw") : json.object("lastSaw", [&] {
        json.whole("time", seen->time);
        write_place(json, "place", seen->place);
        !seen->site ? json.null("at") : json.list("at", [&] {
            json.number({}, seen->site->location().at.x);
            json.number({}, seen->site->location().at.y);
        });
    });
    const std::optional<SearchHints::Guess> guess = hints_.would_look(who, other);
    !guess ? json.null("wouldLook") : json.object("wouldLook", [&] {
        write_place(json, "place", guess->place);
        json.text("purpose", guess->purpose);
        json.flag("isSure", guess->is_sure);
    });
}

void Knowledge::write_story(JsonWriter& json, PersonIndex who, RememberedEvent event) {
    if (event.is(RememberedEvent::to_self)) event.by = std::exchange(event.of, who);
    SlotFiller::Context context = context_of(who);
    context.story = event;
    std::string text;
    // What is only an impression has no words.
    if (!event.is(RememberedEvent::impression)) slots_.append_story(text, context);
    json.whole("number", event.story);
    json.text("text", text);
    json.text("what", standing_.topics()[event.topic]);
    write_person(json, "about", event.of);
    write_person(json, "by", event.by);
    write_place(json, "place", event.where);
    json.whole("time", event.second);
    const bool is_wrong = event.is(RememberedEvent::wrong);
    json.number("gain", is_wrong ? 0 : event.gain);
    json.number("face", is_wrong ? 0 : event.face);
    json.number("gravity", event.gravity());
    json.whole("retellings", event.retellings);
    write_person(json, "from", event.teller);
}

void Knowledge::write_name(JsonWriter& json, PersonIndex who) {
    // Standing still knows the id of someone who is remembered after it has gone.
    json.text("id",
              people_.is_numbered(who) ? people_.name_of(who) : std::string(standing_.people().name_of(who)));
    std::string name;
    slots_.append_name(name, who, true, {}, context_of(who));
    json.text("name", name);
}

void Knowledge::write_person(JsonWriter& json, std::string_view key, PersonIndex who) {
    who == no_person ? json.null(key) : json.object(key, [&] { write_name(json, who); });
}

void Knowledge::write_place(JsonWriter& json, std::string_view key, PlaceIndex place) {
    const PlaceInfo* const info = places_.at(place);
    if (info == nullptr) return json.null(key);
    json.object(key, [&] {
        std::string name;
        slots_.append_place(name, place, {}, context_of(no_person));
        json.text("id", info->id);
        json.text("kind", info->kind);
        json.text("name", name);
    });
}

}  // namespace townsfolk
