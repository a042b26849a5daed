#pragma once

#include "names.hpp"
#include "townsfolk/activity.hpp"

namespace townsfolk {

/// Every name that a system has met, in content or from the host.
struct Vocabulary {
    Vocabulary() { words.intern(""); }

    /// Whatever is shown to the host as a `Name`.
    NameTable words;
    NameTable needs, items, states, roles, kinds;
    /// By their place in the content, such as `needs.sit`.
    NameTable chains;

    static constexpr Index most_words = 65'535;

    Name word(std::string_view text) { return static_cast<Name>(words.intern(text)); }
    [[nodiscard]] std::string_view text_of(Name name) const { return words[static_cast<Index>(name)]; }

    /// Whether it is one of `ChainReader::read_loose`. It takes `no_index` too.
    [[nodiscard]] bool is_loose(Index chain) const { return chains[chain].starts_with('['); }

    /// From a copy that has been added to. Views of the names that were here stay good.
    void take_new_names(const Vocabulary& copy) {
        for (const auto table :
             {&Vocabulary::words, &Vocabulary::needs, &Vocabulary::items, &Vocabulary::states,
              &Vocabulary::roles, &Vocabulary::kinds, &Vocabulary::chains}) {
            while ((this->*table).size() < (copy.*table).size())
                (this->*table).intern((copy.*table)[(this->*table).size()]);
        }
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(words, needs, items, states, roles, kinds, chains);
    }
};

}  // namespace townsfolk
