// The checks that go into a recording, and running one again.

#include "recording.hpp"

#include "apply.hpp"
#include "commands/command_archives.hpp"
#include "state.hpp"
#include "tick.hpp"

namespace townsfolk {
namespace {

Recorder::Digests digests_of(WorldState& world) {
    std::array<Hasher, system_names.size()> hashers;
    const auto of = [&](System system) -> Hasher& { return hashers[static_cast<std::size_t>(system)]; };
    Events& events = world.events.pending();
    of(System::crowd).word(world.bodies.count());
    for (const Motion& motion : world.movement.motions())
        of(System::movement).word(std::bit_cast<std::uint64_t>(motion.position));
    for (WalkEvent& event : events.walks) of(System::movement)(event.who, event.kind);
    for (ActivityEvent& event : events.activities)
        of(System::needs)(event.who, event.activity, event.place, event.reason);
    for (SpeechEvent& event : events.speech) of(System::social)(event.who, event.category, event.duration);
    for (StandingEvent& event : events.standing) of(System::standing)(event.who, event.kind, event.amount);
    for (DamageEvent& event : events.damage) of(System::hazards)(event.who, event.damage);
    for (ArtefactEvent& event : events.artefacts) of(System::hazards)(event.artefact.at);
    Recorder::Digests digests{};
    std::ranges::transform(hashers, digests.begin(),
                           [](const Hasher& hasher) { return static_cast<std::uint16_t>(hasher.hash()); });
    return digests;
}

template <std::size_t... Kinds>
Command command_numbered(std::size_t number, std::index_sequence<Kinds...> /*kinds*/) {
    Command command;
    ((number == Kinds ? static_cast<void>(command.emplace<Kinds>()) : void()), ...);
    return command;
}

/// False if the recording has something else.
template <class Checks>
bool agrees(SaveReader& reader, const Checks& found, Replay& replay) {
    Checks recorded{};
    reader(recorded);
    const auto system =
        static_cast<std::size_t>(std::ranges::mismatch(recorded, found).in1 - recorded.begin());
    if (system < system_names.size()) replay.differs_in = system_names[system];
    return replay.differs_in.empty();
}

}  // namespace

Recorder::Hashes hashes_of(WorldState& world) {
    Recorder::Hashes hashes{};
    for (std::size_t system = 0; system < hashes.size(); ++system) {
        Hasher hasher;
        world.archive_system(hasher, static_cast<System>(system));
        hashes[system] = hasher.hash();
    }
    return hashes;
}

void record_tick(WorldState& world) {
    // Hashing the whole state costs many ticks.
    constexpr std::uint64_t ticks_between_hashes = 150;
    world.recorder->note_tick(digests_of(world));
    if (world.clock.ticks % ticks_between_hashes == 0) world.recorder->note_hashes(hashes_of(world));
}

std::vector<std::uint8_t> World::recording() const {
    return state_->recorder ? state_->recorder->bytes(hashes_of(*state_)) : std::vector<std::uint8_t>{};
}

Result<Replay> World::replay(std::span<const std::uint8_t> recording) {
    using Entry = Recorder::Entry;
    Result<SaveReader> opened = SaveReader::open(recording, recording_kind);
    if (!opened) return opened.error();
    SaveReader& reader = *opened;
    const Error malformed{.cause = "does not hold what a recording of its format should"};
    const auto answers = std::make_shared<HostAnswers>();
    std::uint64_t built_in = 0;
    WorldDefinition definition;
    Callbacks callbacks{};
    reader(built_in, definition, callbacks, *answers);
    if (reader.has_failed()) return malformed;
    repeat_answers(definition, callbacks, answers);
    Result<World> world = create(definition);
    if (!world) return Error{.cause = "has a world that cannot be made: " + world.error().message()};

    Replay replay{.has_other_built_in_content = built_in != Recorder::hash_of_built_in_content()};
    bool is_alike = true;
    Entry entry = Entry::end;
    for (reader(entry); is_alike && entry != Entry::end; reader(entry)) {
        if (entry == Entry::command || entry == Entry::tick || entry == Entry::load || entry == Entry::level)
            reader(*answers);
        if (reader.has_failed() || entry > Entry::level) return malformed;
        WorldState& state = *world->state_;
        if (entry == Entry::command) {
            std::uint8_t number = 0;
            reader(number);
            StoredCommand stored{
                command_numbered(number, std::make_index_sequence<std::variant_size_v<Command>>())};
            reader(stored);
            if (reader.has_failed() || number != stored.command.index()) return malformed;
            if (!apply_command(state, stored.command)) replay.differs_in = "commands";
        } else if (entry == Entry::load) {
            std::vector<std::uint8_t> save;
            reader(save);
            if (!world->load(save)) replay.differs_in = "commands";
        } else if (entry == Entry::level) {
            Level level;
            reader(level);
            if (!world->replace_level(level)) replay.differs_in = "commands";
        } else if (entry == Entry::tick) {
            run_tick(state);
            agrees(reader, digests_of(state), replay);
        } else if (entry == Entry::hashes) {
            agrees(reader, hashes_of(state), replay);
        } else {
            end_step(state);
        }
        is_alike = replay.differs_in.empty();
    }
    if (is_alike && !reader.is_whole()) return malformed;
    replay.tick = world->ticks();
    replay.hash = world->hash();
    return replay;
}

}  // namespace townsfolk
