// The world's calls that save it, or put another state in its place.
#include "loading.hpp"

namespace townsfolk {

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher(*state_);
    return hasher.hash();
}

std::vector<std::uint8_t> World::save(std::span<const std::uint8_t> host_data) const {
    return save_world(*state_, host_data);
}

std::span<const std::uint8_t> World::loaded_host_data() const {
    return state_->host_data;
}

Status World::load(std::span<const std::uint8_t> bytes) {
    if (state_->recorder) state_->recorder->begin_call();
    Result<std::unique_ptr<WorldState>> loaded = load_world(bytes, state_->level, *state_);
    if (!loaded) return loaded.error();
    (*loaded)->recorder = std::move(state_->recorder);
    (*loaded)->social.content().set_language(state_->social.content().language());
    state_ = std::move(*loaded);
    if (state_->recorder) state_->recorder->note_load(bytes);
    return {};
}

Status World::replace_level(const Level& level) {
    if (state_->recorder) state_->recorder->begin_call();
    const auto built = BuiltLevel::build(level, state_->commands.content.in_force());
    if (!built) return built.error();
    Result<std::unique_ptr<WorldState>> loaded = load_world(save(state_->host_data), *built, *state_);
    if (!loaded) return loaded.error();
    WorldState& next = **loaded;
    next.recorder = std::move(state_->recorder);
    next.social.content().set_language(state_->social.content().language());
    next.ticks_owed = state_->ticks_owed;
    next.publisher.set_ticks_behind(state_->publisher.ticks_behind());
    state_ = std::move(*loaded);
    if (state_->recorder) state_->recorder->note_level(level);
    return {};
}

}  // namespace townsfolk
