#pragma once

#include "indexes.hpp"

namespace townsfolk {

/// `other` is the holder's partner, parent, friend or the like. Lives keeps these, and standing reads them.
struct Tie {
    PersonIndex other;
    Index kind = 0;

    template <class A>
    void archive(A& a) {
        a(other, kind);
    }
};

/// What a tie makes its holder think of the other, beyond all that happens between them.
struct TieOpinion {
    float respect = 0, leadership = 0, mentor = 0, lackey = 0;
};

}  // namespace townsfolk
