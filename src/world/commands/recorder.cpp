#include "recorder.hpp"

#include "command_archives.hpp"

namespace townsfolk {
std::uint64_t Recorder::hash_of_built_in_content() {
    Hasher hasher;
    for (const EmbeddedFile& file : embedded_content()) {
        for (const char letter : file.text) {
            if (letter != '\r') hasher.word(static_cast<std::uint8_t>(letter));
        }
    }
    return hasher.hash();
}

Recorder::Recorder(WorldDefinition& definition) : writer_(recording_kind) {
    std::uint64_t built_in = hash_of_built_in_content();
    Callbacks callbacks = note_answers(definition, answers_);
    writer_(built_in, definition, callbacks);
}

void Recorder::note_creation(Hashes hashes) {
    Entry entry = Entry::hashes;

    writer_(*answers_, entry, hashes);
}

void Recorder::note_command(const Command& command) {
    Entry entry = Entry::command;
    auto number = static_cast<std::uint8_t>(command.index());
    StoredCommand stored{command};
    writer_(entry, *answers_, number, stored);
}

void Recorder::note_tick(Digests digests) {
    Entry entry = Entry::tick;

    writer_(entry, *answers_, digests);
}

void Recorder::note_hashes(Hashes hashes) {
    Entry entry = Entry::hashes;
    writer_(entry, hashes);
}

void Recorder::note_end_of_step() {
    Entry entry = Entry::end_of_step;
    writer_(entry);
}

void Recorder::note_load(std::span<const std::uint8_t> save) {
    Entry entry = Entry::load;
    std::vector<std::uint8_t> bytes(save.begin(), save.end());
    writer_(entry, *answers_, bytes);
}

void Recorder::note_level(Level level) {
    Entry entry = Entry::level;
    writer_(entry, *answers_, level);
}

std::vector<std::uint8_t> Recorder::bytes(Hashes hashes) const {
    SaveWriter writer = writer_;
    std::array entries{Entry::hashes, Entry::end};

    writer(entries[0], hashes, entries[1]);
    return std::move(writer).finish();
}

}  // namespace townsfolk
