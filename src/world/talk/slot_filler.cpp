#include "slot_filler.hpp"

#include "text.hpp"

namespace townsfolk {

std::string_view SlotFiller::text_for(std::initializer_list<std::string_view> id, std::string_view form,
                                      std::string_view written, const Context& context) {
    id_.clear();
    for (const std::string_view part : id) id_ += part;
    return social_.content().rules().phrasebook.text(context.language, id_, form, written);
}

std::string_view SlotFiller::word(std::string_view name, std::string_view form, const Context& context) {
    return text_for({"words.", name}, form, social_.content().rules().phrasebook.word(name), context);
}

void SlotFiller::append(std::string& text, std::string_view line, const Context& context) {
    for_each_slot(
        line, [&](std::string_view words) { text += words; },
        [&](std::string_view slot, std::string_view form, std::string_view whole) {
            const std::size_t start = text.size();
            const bool opens_sentence =
                start == 0 || text.ends_with(". ") || text.ends_with("! ") || text.ends_with("? ");
            if (!append_slot(text, slot, form, context)) text += whole;
            if (opens_sentence && start < text.size() && text[start] >= 'a' && text[start] <= 'z')
                text[start] = static_cast<char>(text[start] - 'a' + 'A');
        });
}

bool SlotFiller::append_slot(std::string& text, std::string_view slot, std::string_view form,
                             const Context& context) {
    const PersonIndex speaker = context.speaker;
    const std::optional<RememberedEvent>& story = context.story;
    if (story && slot == "who") {
        story->of == speaker&& speaker != no_person ? void(text += word("me", form, context))
                                                    : append_name(text, story->of, true, form, context);
    } else if (story && slot == "what") {
        append_deed(text, form, context);
    } else if (story && slot == "where") {
        append_place(text, story->where, form, context);
    } else if (slot == "plan") {
        const Index plan = context.plan != no_index ? context.plan : facts_.plan_of(speaker);
        if (plan == no_index) return false;
        append_plan(text, plan, form, context);
    } else if (slot == "work") {
        append_place(text, facts_.work_of(speaker), form, context);
    } else if (slot == "speaker" || slot == "listener") {
        append_name(text, slot == "speaker" ? speaker : bodies_.person_in(context.listener), false, form,
                    context);
    } else if (context.body != no_body && (slot == "partner" || slot == "child")) {
        append_name(text, facts_.kin_of(context.body, slot, context.listener), false, form, context);
    } else if (context.body != no_body && slot == "going") {
        append_place(text, facts_.destination_of(context.body), form, context);
    } else {
        return false;
    }
    return true;
}

void SlotFiller::append_name(std::string& text, PersonIndex who, bool is_whole, std::string_view form,
                             const Context& context) {
    if (who == no_person) return void(text += word("somebody", form, context));
    name_.clear();
    standing_.people().append_called(name_, who);
    for (std::string_view rest = name_; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find(' '));
        text += text_for({"names.", part}, form, part, context);
        rest.remove_prefix(is_whole ? std::min(part.size() + 1, rest.size()) : rest.size());
        if (!rest.empty()) text += ' ';
    }
}

void SlotFiller::append_place(std::string& text, PlaceIndex place, std::string_view form,
                              const Context& context) {
    const PlaceInfo* const info = places_.at(place);
    const std::string_view kind = info == nullptr ? std::string_view() : info->kind;
    const auto& words = standing_.rules().place_words;
    const auto own = words.find(kind);
    const std::string_view general =
        text_for({"places.", kind}, form, own == words.end() ? std::string_view() : own->second, context);
    if (info != nullptr && !info->name.empty()) {
        // A bare name is no form, such as "to the mill". The kind's is better than that.
        const std::string_view named = text_for({"names.", info->name}, form, {}, context);
        text += !named.empty() ? named : form.empty() || general.empty() ? info->name : general;
    } else if (!general.empty() || info == nullptr) {
        text += general;
    } else {
        for_each_slot(
            word("place", form, context), [&](std::string_view part) { text += part; },
            [&](auto...) { append_spaced(text, kind); });
    }
}

void SlotFiller::append_plan(std::string& text, Index topic, std::string_view form, const Context& context) {
    const std::string_view name = standing_.topics()[topic];
    const std::string_view own = text_for({"plans.", name}, form, {}, context);
    own.empty() ? append_spaced(text, name) : void(text += own);
}

bool SlotFiller::append_wording(std::string& text, std::string_view form, const Context& context) {
    const RememberedEvent& story = *context.story;
    const std::string_view topic = standing_.topics()[story.topic];
    const PlanRule* const plan = standing_.content().plan_of(story.topic);
    const std::vector<Wording>& wordings = standing_.rules().wordings;
    const Wording none;
    const Wording& wording = story.topic < wordings.size() ? wordings[story.topic] : none;
    const std::size_t wanted = story.is(RememberedEvent::other_wording) ? 2
                               : story.gain + story.face < 0            ? 1
                                                                        : 0;
    const std::array<std::string_view, 3> texts{wording.good, wording.bad, wording.other};
    const std::size_t which = texts[wanted].empty() ? 0 : wanted;
    constexpr std::array<std::string_view, 3> keys{".text", ".badText", ".otherText"};
    constexpr std::array<std::string_view, 3> stand_ins{"managed", "failed", "visited"};

    std::string_view written = texts[which];
    if (plan != nullptr && std::array{&plan->text, &plan->bad_text, &plan->other_text}[which]->empty())
        written = word(stand_ins[which], form, context);
    // The host's own words are their own id, and are taken to be whole.
    const bool is_hosts = written.empty();
    const std::string_view words =
        is_hosts
            ? text_for({topic}, form, topic, context)
            : text_for({plan != nullptr ? "plans." : "deeds.", topic, keys[which]}, form, written, context);
    bool names_cause = is_hosts;
    for_each_slot(
        words, [&](std::string_view part) { text += part; },
        [&](std::string_view slot, std::string_view own_form, std::string_view whole) {
            names_cause = names_cause || slot == "by";
            slot == "by"     ? append_name(text, story.by, true, own_form, context)
            : slot == "plan" ? append_plan(text, story.topic, own_form, context)
                             : void(text += whole);
        });
    return names_cause;
}

void SlotFiller::append_deed(std::string& text, std::string_view form, const Context& context) {
    const RememberedEvent& story = *context.story;
    const std::size_t start = text.size();
    const bool names_cause = append_wording(text, form, context);
    // The line has its own.
    if (text.size() > start && text.ends_with('.')) text.pop_back();
    if (names_cause || story.by == no_person || story.is(RememberedEvent::wrong)) return;
    const std::string_view joined =
        word(standing_.content().plan_of(story.topic) != nullptr ? "with" : "thanksTo", form, context);
    if (joined.empty()) return;
    text.resize(start);
    for_each_slot(
        joined, [&](std::string_view part) { text += part; },
        [&](std::string_view slot, std::string_view own_form, std::string_view) {
            slot == "by" ? append_name(text, story.by, true, own_form, context)
                         : void(append_wording(text, form, context));
        });
}

}  // namespace townsfolk
