#include "wording.hpp"

#include "place_names.hpp"

namespace townsfolk {
namespace {

std::string spaced(std::string_view name) {
    std::string text;
    append_spaced(text, name);
    return text;
}

}  // namespace

std::string clock_text(Seconds time) {
    const Seconds minute = (time - day_of(time) * seconds_a_day) / seconds_a_minute;
    const auto two_digits = [](Seconds number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    return two_digits(minute / 60) + ":" + two_digits(minute % 60);
}

std::string_view weekday_name(Seconds day) {
    constexpr std::array<std::string_view, 7> names{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};
    return names[weekday_of(day)];
}

std::string headed_line(std::string_view heading, const std::string& text) {
    constexpr std::size_t width = 13;
    return std::string(heading).append(width - heading.size(), ' ') + text + "\n";
}

std::string LifeWording::called(PersonIndex who) const {
    std::string name;
    return town_.census.append_name(name, who) ? name : town_.environment.id_of(who);
}

std::string LifeWording::called(PlaceIndex place) const {
    if (!town_.places.has(place)) return "a place that is gone";
    if (const std::string& name = town_.places.name_of(place); !name.empty()) return name;
    if (std::string words = id_in_words(town_.places.id_of(place), {}); !words.empty()) return words;
    return kind_in_words(town_.places.kind_of(place)) + vicinity(town_.places.position_of(place));
}

std::string LifeWording::identified(PlaceIndex place) const {
    const std::string& name = town_.places.name_of(place);
    return name.empty() ? "\"" + std::string(town_.places.id_of(place)) + "\"" : name;
}

std::string LifeWording::vicinity(Point at) const {
    const PlaceDirectory& places = town_.places;
    const auto has_name = [&](PlaceIndex place) { return !places.name_of(place).empty(); };
    double least = 200;
    std::string_view name;
    for (const char* const kind :
         {"cafe", "pub", "school", "worship", "shop", "work", "field", "forge", "mill", "well"}) {
        const PlaceIndex place = places.nearest(kind, at, has_name, 12);
        if (place == no_place || distance(places.position_of(place), at) >= least) continue;
        least = distance(places.position_of(place), at);
        name = places.name_of(place);
    }
    return name.empty() ? "" : " near " + std::string(name);
}

std::string LifeWording::introduction() const {
    const Record& record = town_.census[who_];
    const NameTable& words = town_.census.words();
    const bool is_female = record.sex == Sex::female;
    std::string text =
        called(who_) + ", a " +
        (record.age < adult_age ? (is_female ? "girl" : "boy") : (is_female ? "woman" : "man")) + " of " +
        std::to_string(record.age);
    if (record.job != no_index) text += "; " + spaced(words[record.job]);
    if (record.work != no_place)
        text += (record.job != no_index ? " at " : "; works at ") + called(record.work);
    text = headed_line("Who", text);
    if (const PlaceIndex home = town_.census.home_of(who_); home != no_place) {
        const Household& household = town_.census.household_of(who_);
        std::string others;
        for (const PersonIndex member : household.members()) {
            if (member != who_ && town_.census.is_living(member))
                others += (others.empty() ? ", with " : ", ") + called(member);
        }
        if (household.dog_of != no_person) others += others.empty() ? ", with a dog" : " and a dog";
        text += headed_line("Lives", "at " + called(home) + (others.empty() ? ", alone" : others));
    }
    std::string_view heading = "Ties";
    for (const Tie& tie : record.ties) {
        text += headed_line(std::exchange(heading, ""),
                            spaced(words[tie.kind]) + ": " + called(tie.other) + " (" +
                                town_.environment.id_of(tie.other) +
                                (town_.census[tie.other].is_dead ? "), who is dead" : ")"));
    }
    return text;
}

std::string LifeWording::company(const Stay& stay) const {
    std::vector<std::string> names;
    for (const PersonIndex member : stay.party.members()) {
        if (member != who_ && (member != stay.other || stay.why != Stay::Why::escort))
            names.push_back(called(member));
    }
    std::string text;
    for (const std::string& name : names)
        text += (text.empty() ? ", with " : &name == &names.back() ? " and " : ", ") + name;
    const bool is_met = stay.why == Stay::Why::pastime && stay.other != no_person && stay.party.size == 0;
    return is_met ? ", with " + called(stay.other) : text;
}

std::string LifeWording::purpose(const Stay& stay) const {
    if (stay.why == Stay::Why::pastime) return " " + stay.pastime->text;
    if (stay.why == Stay::Why::escort)
        return (stay.manner == Stay::Manner::passing ? " to drop off " : " to fetch ") + called(stay.other);
    const bool has_need = stay.entry != nullptr && !stay.entry->doing.need.empty();
    return has_need ? " (" + spaced(stay.entry->doing.need) + ")" : "";
}

std::string LifeWording::describe(const Stay& stay) const {
    const bool is_home = stay.place == town_.census.home_of(who_);
    if (stay.why == Stay::Why::home) return "at home";
    if (stay.why == Stay::Why::work) {
        const bool is_out = stay.manner == Stay::Manner::outdoors && !stay.job->role.empty();
        return "at " + stay.job->text + " at " + called(stay.place) +
               (is_out ? ", out of doors as a " + spaced(stay.job->role) : "");
    }
    if (is_home && stay.other != no_person)
        return "at home, where " + called(stay.other) + " comes" + purpose(stay);
    const bool is_round = stay.pastime != nullptr && stay.manner == Stay::Manner::passing;
    const bool is_outside =
        stay.manner == Stay::Manner::outdoors && town_.is_door(stay.place) && stay.entry == nullptr;
    return (is_round     ? "past "
            : is_outside ? "outside "
                         : "at ") +
           (is_home ? "home" : called(stay.place)) + purpose(stay) + company(stay);
}

std::string LifeWording::walking_to(const Stay& stay) const {
    const std::string with = company(stay);
    switch (stay.why) {
        case Stay::Why::home:
            return "Walking home" + with + "; " +
                   (stay.is_commute ? std::string(her()) + " day there is done"
                    : stay.way != nullptr
                        ? std::string(town_.census[who_].sex == Sex::female ? "she" : "he") +
                              " has been out " + stay.way->text
                        : "nothing else is due") +
                   ".";
        case Stay::Why::work:
            return "Walking to " + stay.job->text + " at " + called(stay.place) + with + "; " +
                   std::string(her()) +
                   (!stay.is_commute           ? " break ends at "
                    : stay.job->text == "work" ? " shift starts at "
                                               : " day starts at ") +
                   clock_text(stay.begins) + ".";
        case Stay::Why::schedule:
            return "Walking to " + called(stay.place) + with + "; " + std::string(her()) + " schedule has " +
                   (town_.census[who_].sex == Sex::female ? "her" : "him") + " there" +
                   (stay.period().length() >= seconds_a_day ? "" : " from " + clock_text(stay.begins)) + ".";
        default:
            return (stay.pastime != nullptr && stay.manner == Stay::Manner::passing ? "Going round by "
                                                                                    : "Walking to ") +
                   called(stay.place) + purpose(stay) + with +
                   (stay.is_appointment() ? "; due there at " + clock_text(stay.from) : "") + ".";
    }
}

std::string LifeWording::staying(const Agenda& agenda, Index stay, Seconds now) const {
    const Stay& own = agenda[stay];
    const Seconds day_ends = period_of_day(plan_day_of(now)).until;
    const std::string until = clock_text(own.until);
    const std::string text = capitalised(describe(own));
    if (own.why == Stay::Why::schedule)
        return text + "; " + std::string(her()) + " schedule says so" +
               (own.until < day_ends + hours(8) ? ", until " + until : "") + ".";
    if (own.why == Stay::Why::work)
        return text + "; " + std::string(her()) +
               (own.job != nullptr && own.job->text != "work" ? " day started at " : " shift started at ") +
               clock_text(own.begins) + ", and " + (town_.census[who_].sex == Sex::female ? "she" : "he") +
               " next leaves at " + until + ".";
    if (own.why != Stay::Why::home) return text + ", until " + until + ".";
    const std::size_t hour = hour_of_day(now);
    const bool is_asleep =
        (hour >= 23 || hour < 6) && now > own.from + minutes(20) && now + minutes(30) < own.until;
    return (is_asleep ? "Asleep at home" : text) + "; nothing is due " +
           (own.until < day_ends && stay + 1 < agenda.size() ? "until " + until : "before morning") + ".";
}

std::string LifeWording::day(const Agenda& agenda, Seconds day, Index current) const {
    const Period period = period_of_day(day);
    std::string text;
    std::string_view heading = weekday_name(day);
    for (Index nth = 0; nth < count_of(agenda); ++nth) {
        const Stay& stay = agenda[nth];
        if (stay.until <= period.from || stay.sets_out >= period.until) continue;
        std::string line =
            (stay.from < period.from ? "     " : clock_text(stay.from)) +
            (stay.period().length() > 0 ? "-" : " ") +
            (stay.until >= period.until || stay.period().length() == 0 ? "     " : clock_text(stay.until)) +
            "  " + describe(stay);
        if (stay.from < period.from && stay.until >= period.until) line.replace(0, 7, "all day");
        if (stay.why <= Stay::Why::work && stay.party.size > 0 && nth > 0 &&
            agenda[nth - 1].pastime == nullptr)
            line += "; walks there" + company(stay).substr(1);
        text += headed_line(std::exchange(heading, ""), line + (nth == current ? "  <- now" : ""));
    }
    return text;
}

}  // namespace townsfolk
