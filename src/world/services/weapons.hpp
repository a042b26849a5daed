#pragma once

#include "clock.hpp"
#include "people/bodies.hpp"

namespace townsfolk {

/// Who has a weapon drawn.
class Weapons {
public:
    struct Drawn {
        BodyIndex who;
        PersonId aimed_at;
        Millis since = 0;

        void archive(auto& a) { a(who, aimed_at, since); }
    };

    void draw(const Drawn& weapon) {
        put_away(weapon.who);
        drawn_.push_back(weapon);
    }
    void put_away(BodyIndex who) {
        std::erase_if(drawn_, [&](const Drawn& weapon) { return weapon.who == who; });
    }
    [[nodiscard]] std::span<const Drawn> all() const { return drawn_; }
    /// Null if it has none.
    [[nodiscard]] const Drawn* of(BodyIndex who) const {
        const auto found = std::ranges::find(drawn_, who, &Drawn::who);
        return found == drawn_.end() ? nullptr : &*found;
    }

    void archive(auto& a) { a(drawn_); }

private:
    std::vector<Drawn> drawn_;
};

}  // namespace townsfolk
