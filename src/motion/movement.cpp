#include "movement.hpp"

#include "memory.hpp"

namespace townsfolk {

Movement::Movement(const Ground& ground, std::uint64_t seed, int ticks_per_second)
    : ticks_per_cycle_(std::max(1, (ticks_per_second + 4) / 10)),
      seconds_(static_cast<float>(ticks_per_cycle_) / static_cast<float>(ticks_per_second)),
      navigator_(ground, motions_, neighbours_, seed, seconds_),
      mover_(ground, seconds_) {
    if (ground.keep == Side::left) rule_.side_bias = -rule_.side_bias;
}

void Movement::reserve(Index people) {
    motions_.reserve(people);
    neighbours_.reserve(people);
    navigator_.reserve(people);
}

std::size_t Movement::bytes() const {
    return bytes_of(motions_) + neighbours_.bytes() + navigator_.bytes();
}

void Movement::put(Index who, const Motion& motion, float pace) {
    if (who == motions_.size()) {
        motions_.emplace_back();
        neighbours_.rank.emplace_back();
    }
    motions_[who] = motion;
    neighbours_.rank[who] = no_index;
    navigator_.add(who, pace, motion.moved == Moved::by_host);
}

void Movement::add(Index who, const Spot& spot, Vec2 facing, float pace) {
    put(who, mover_.standing_at(spot, facing), pace);
}

void Movement::add_host_moved(Index who, Location where, Vec2 facing) {
    put(who, {.position = {}, .velocity = {}, .rails = {}, .moved = Moved::by_host}, 0);
    place(who, where, facing, {});
}

void Movement::remove(Index who) {
    navigator_.halt(who);
    motions_[who].moved = Moved::no_body;
}

void Movement::set_indoors(Index who, bool is_indoors) {
    navigator_.halt(who);
    Motion& motion = motions_[who];
    if (!is_indoors) motion.facing = -motion.facing;
    motion.moved = is_indoors ? Moved::no_body : Moved::by_mover;
    motion.velocity = {};
    motion.turn = 0;
    navigator_.face(who, motion.facing);
    neighbours_.rank[who] = no_index;
}

void Movement::place(Index who, Location where, Vec2 facing, Vec2 velocity) {
    Motion& motion = motions_[who];
    motion.position = to_fixed(where.at);
    motion.velocity = velocity;
    motion.facing = unit(facing, motion.facing);
    motion.layer = static_cast<std::int8_t>(where.layer);
    motion.layers = layer_bit(where.layer);
    navigator_.set_host_velocity(who, velocity);
}

void Movement::move_and_decide(const ParallelFor& parallel_for) {
    if (tick_in_cycle_ != 0) return;
    for_each_chunk(parallel_for, count_of(motions_), [&](Index first, Index last) {
        mover_.move(motions_, navigator_.intents(), neighbours_, first, last);
    });
    navigator_.decide(parallel_for);
}

void Movement::steer(const ParallelFor& parallel_for) {
    const auto run = [&](SteeringPass pass) {
        for_each_chunk(parallel_for, neighbours_.count, [&](Index first, Index last) {
            townsfolk::steer(pass, neighbours_, rule_, seconds_, first, last);
        });
    };
    // Each part falls in the tick that holds its place in the cycle, given in sixths.
    const auto is_due = [&](int sixths) { return sixths * ticks_per_cycle_ / 6 == tick_in_cycle_; };
    if (is_due(2)) {
        neighbours_.sort(motions_);
        neighbours_.fill(motions_, navigator_.intents(), rule_.foresight, navigator_.cycle(), parallel_for);
    }
    if (is_due(3)) run(SteeringPass::anticipate);
    if (is_due(4)) run(SteeringPass::keep_apart);
    if (is_due(5)) run(SteeringPass::keep_apart_again);
    tick_in_cycle_ = (tick_in_cycle_ + 1) % ticks_per_cycle_;
}

}  // namespace townsfolk
