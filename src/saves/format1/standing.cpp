#include "bounded_sum.hpp"
#include "input.hpp"

namespace townsfolk::format1 {
namespace {

struct Memory {
    std::vector<SavedOpinion> opinions;
    std::vector<SavedMemory> events;
    std::vector<SavedFavour> favours;
};

Memory read_memory(Input& in) {
    Memory memory;
    memory.opinions = in.list(
        in.u8(), [&] { return SavedOpinion{in.u32(), in.f32(), in.f32(), in.f32(), in.f32(), in.flag()}; });
    // Its sums had no bound.
    for (SavedOpinion& known : memory.opinions) {
        for (float* const sum : {&known.respect, &known.leadership, &known.mentor, &known.lackey})
            *sum = bounded_sum(0, *sum, 3);
    }
    memory.events = in.list(in.u8(), [&] {
        SavedMemory event;
        event.of = in.u32();
        event.by = in.u32();
        event.gain = in.f32();
        event.face = in.f32();
        event.time = in.u32();
        event.story = in.u32();
        event.where = in.u32();
        event.what = in.u16();
        event.retellings = in.u8();
        event.flags = in.u8();
        return event;
    });
    memory.favours = in.list(in.u8(), [&] { return SavedFavour{in.u32(), in.u16(), in.u16()}; });
    return memory;
}

void read_people(Input& in, std::vector<SavedPerson>& people, Index residents) {
    std::vector<Index> memory_of;
    people = in.list([&] {
        SavedPerson person;
        person.confidence = in.f32();
        person.first_confidence = in.f32();
        person.mood = in.f32();
        person.mood_time = in.u32();
        person.news_until = in.u32();
        memory_of.push_back(in.u32());
        person.temper = static_cast<Temper>(in.u8());
        person.is_present = in.flag();
        person.is_player = in.flag();
        person.makes_plans = in.flag();
        person.is_committed = in.flag();
        person.is_known = in.flag();
        return person;
    });
    if (!in.require(residents <= people.size())) return;
    const auto trait = [&] { return SavedTrait{in.u32(), in.f32()}; };
    const std::span<SavedPerson> others = std::span(people).subspan(residents);
    in.beside(others, [&](SavedPerson& person) {
        person.profile = {in.u64(), in.text(), in.list(trait), in.list(trait)};
    });
    in.skip_list(4);  // free people
    // Only the first, which is empty, is shared.
    std::vector<Memory> memories = in.list([&] { return read_memory(in); });
    for (std::size_t who = 0; who < people.size() && in.require(memory_of[who] < memories.size()); ++who) {
        Memory& memory = memories[memory_of[who]];
        people[who].opinions.swap(memory.opinions);
        people[who].memories.swap(memory.events);
        people[who].favours.swap(memory.favours);
    }
}

Plan read_added_plan(Input& in) {
    return {.name = in.text(),
            .risk = in.f32(),
            .attribute = in.text(),
            .places = in.texts(),
            .least_party = in.i32(),
            .most_party = in.i32(),
            .seconds = in.f64(),
            .reward = in.f32(),
            .target_gain = in.f32(),
            .target_face = in.f32(),
            .effect = {.state = in.text(),
                       .state_value = in.flag(),
                       .place = in.text(),
                       .event = in.text(),
                       .artefact = in.flag()},
            .weight = in.f32(),
            .text = in.text(),
            .bad_text = in.text(),
            .other_text = in.text()};
}

SavedPlan read_undertaking(Input& in) {
    return {.id = PlanId{in.u64()},
            .name = in.u32(),
            .members = read_party(in),
            .invited = read_party(in),
            .target = in.u32(),
            .is_public = in.flag(),
            .host_decides = in.flag(),
            .is_from_host = in.flag(),
            .starts = in.f64(),
            .ends = in.f64(),
            .site = in.site(),
            .where = in.u32(),
            .artefact = in.u64()};
}

SavedNews read_news(Input& in) {
    return {.kind = static_cast<StandingKind>(in.u8()),
            .who = in.u32(),
            .other = in.u32(),
            .what = in.u32(),
            .amount = in.f32(),
            .witnesses = in.i32(),
            .plan = PlanId{in.u64()},
            .refusal = static_cast<Refusal>(in.u8())};
}

}  // namespace

std::vector<Row<Table::person>> read_party(Input& in) {
    return in.list([&] { return Row<Table::person>(in.u32()); });
}

void read_system(Input& in, SavedStanding& saved) {
    SavedStanding::Society& society = saved.society;
    society.seed = in.u64();
    society.now = in.f64();
    society.turns_until = in.u64();
    saved.topics = in.texts();
    society.residents = in.u32();
    read_people(in, saved.people.records, society.residents);
    society.expected_memories = in.u32();
    in.skip_list(4);  // free memories
    society.added_plans = in.list([&] { return read_added_plan(in); });
    saved.plans.records = in.list([&] { return read_undertaking(in); });
    society.next_end = in.f64();
    Index topic = 0;
    society.outcomes = in.list([&] { return SavedStanding::Outcomes{topic++, in.u64(), in.u64()}; });
    society.serial = in.u64();
    society.stories = in.u32();
    // A count of rolls.
    in.skip(8);
    society.news = in.list([&] { return read_news(in); });
}

bool read(const SaveReader& fields, SavedStanding& saved) {
    Input in(fields);
    read_system(in, saved);
    return in.is_whole();
}

}  // namespace townsfolk::format1
