#include "mesh_format.hpp"

#include <algorithm>

#include "files.hpp"
#include "json_text.hpp"

namespace townsfolk::mesh {

bool is_obj(std::string_view start) {
    constexpr std::array<std::string_view, 9> statements{"v", "vt", "vn",     "f",     "o",
                                                         "g", "s",  "mtllib", "usemtl"};
    const std::string text = to_utf8(start.substr(0, 4096));
    bool has_comment = false;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string::npos;
         at = text.find_first_of("\r\n", at)) {
        if (text[at] != '#')
            return std::ranges::count(statements, text.substr(at, text.find_first_of(" \t\r\n", at) - at)) >
                   0;
        has_comment = true;
    }
    // A licence can be longer than what is looked at.
    return has_comment;
}

bool is_gltf_json(const Json& document) {
    return document.contains("asset") && document["asset"].is_object();
}

}  // namespace townsfolk::mesh
