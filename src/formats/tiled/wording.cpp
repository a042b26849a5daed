#include "wording.hpp"

#include "text.hpp"

namespace townsfolk::tiled {

bool is_false(std::string_view value) {
    const std::string text = lower_case(trimmed(value));
    return text == "false" || text == "0" || text == "no" || text == "none";
}

}  // namespace townsfolk::tiled
