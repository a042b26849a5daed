#pragma once

#include "output/body_publisher.hpp"

namespace townsfolk {

/// Who is taken up with somebody. The rules that hold them say so again after a load, so it is not saved.
class Attention {
public:
    enum class Kind : std::uint8_t { none, conversation, dialogue };

    explicit Attention(BodyPublisher& publisher) : publisher_(publisher) {}

    void reserve(Index bodies) { kinds_.reserve(bodies); }
    void attend(BodyIndex who, Kind kind, PersonId partner, Name gesture = {}) {
        kinds_.resize(std::max(count_of(kinds_), who + 1));
        kinds_[who] = kind;
        publisher_.show_attention(who, partner, gesture);
    }
    /// Unless something else has taken it up since.
    void release(BodyIndex who, Kind kind) {
        if (of(who) == kind) attend(who, Kind::none, {});
    }
    [[nodiscard]] Kind of(BodyIndex who) const { return who < kinds_.size() ? kinds_[who] : Kind::none; }

private:
    BodyPublisher& publisher_;
    std::vector<Kind> kinds_;
};

}  // namespace townsfolk
