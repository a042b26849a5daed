#pragma once

#include "names.hpp"
#include "townsfolk/social.hpp"

namespace townsfolk {

class Labels : public NameTable {
public:
    Labels() { intern(""); }
    Label of(std::string_view text) { return static_cast<Label>(intern(text)); }
    [[nodiscard]] std::string_view text_of(Label label) const { return (*this)[static_cast<Index>(label)]; }
};

}  // namespace townsfolk
