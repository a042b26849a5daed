#include "saving.hpp"

#include "state.hpp"

namespace townsfolk {
namespace {

constexpr std::string_view save_kind = "WRLD";

/// Routes and lanes are stored by the numbers of links, so they hold only on the same ground.
std::uint64_t fingerprint_of(const Ground& ground) {
    Hasher hasher;
    for (Graph::Link link : ground.graph.links) hasher(link.start, link.to, link.width, link.layer);
    for (Polygons::Side side : ground.surface.buildings().sides()) hasher(side.line.from, side.layer);
    for (OpenGround::Rim rim : ground.surface.open().rims()) hasher(rim.line.from, rim.layer);
    return hasher.hash();
}

}  // namespace

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher(state_->seed, state_->clock, *state_);
    return hasher.hash();
}

std::vector<std::uint8_t> World::save(std::span<const std::uint8_t> host_data) const {
    SaveWriter writer(save_kind);
    std::uint64_t ground = fingerprint_of(state_->ground);
    std::vector<std::uint8_t> of_host(host_data.begin(), host_data.end());
    writer(ground, state_->seed, state_->clock, *state_, of_host);
    return std::move(writer).finish();
}

std::span<const std::uint8_t> World::loaded_host_data() const {
    return state_->host_data;
}

Status World::load(std::span<const std::uint8_t> bytes) {
    Result<SaveReader> reader = SaveReader::open(bytes, save_kind);
    if (!reader) return reader.error();
    std::uint64_t ground = 0;
    std::uint64_t seed = 0;
    Clock clock;
    (*reader)(ground, seed, clock);
    if (ground != fingerprint_of(state_->ground))
        return Error{.cause = "was saved in another level; load it with the same paths, areas and buildings"};
    if (clock.ticks_per_second < 10 || clock.ticks_per_second > 240)
        return Error{.cause = "has a tick rate that no world can have"};

    const WorldDefinition of_host{.seed = seed,
                                  .parallel_for = state_->parallel_for,
                                  .units_per_metre = state_->social.units_per_metre(),
                                  .social = state_->social.callbacks(),
                                  .hazards = state_->hazards.callbacks(),
                                  .sight = state_->sight};
    if (state_->recorder) state_->recorder->begin_call();
    auto state = std::make_unique<WorldState>(state_->shared_ground, of_host, clock);
    (*reader)(*state, state->host_data);
    state->has_begun = true;
    if (Status whole = reader->finish(); !whole) return whole;
    if (Status set = state->run(state_->content); !set) return set;
    state->perform();
    state->needs.keep_steps_of(state_->needs);
    state->reserve(count_of(state->movement.motions()) + 16);
    state->recorder = std::move(state_->recorder);
    if (state->recorder) state->recorder->note_load(bytes);
    state_ = std::move(state);
    return {};
}

}  // namespace townsfolk
