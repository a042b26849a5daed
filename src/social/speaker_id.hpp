#pragma once

#include "townsfolk/social.hpp"

namespace townsfolk {

/// Whatever the owner calls someone in its list of people: in a world, the handle of a body. It is no
/// `EntityId`, so that it cannot be taken for the lasting identity that standing knows.
enum class SpeakerId : std::uint64_t {};
inline constexpr SpeakerId no_speaker{};

inline SpeakerId speaker_of(const SocialPerson& person) {
    return SpeakerId{person.id};
}

/// For events, callbacks and saves.
constexpr EntityId public_id_of(SpeakerId speaker) {
    return static_cast<EntityId>(speaker);
}

}  // namespace townsfolk
