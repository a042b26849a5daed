#include <expat.h>

#include <cstdlib>
#include <memory>

#include "map_data.hpp"

namespace townsfolk {

std::set<std::pair<char, OsmId>> find_deleted(std::string_view xml) {
    std::set<std::pair<char, OsmId>> deleted;
    if (xml.find("delete") == std::string_view::npos) return deleted;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              &XML_ParserFree);
    XML_SetUserData(parser.get(), &deleted);
    XML_SetStartElementHandler(parser.get(),
                               [](void* found, const XML_Char* element, const XML_Char** attributes) {
                                   bool is_deleted = false;
                                   OsmId id = 0;
                                   for (; attributes[0] != nullptr; attributes += 2) {
                                       const std::string_view key = attributes[0];
                                       if (key == "action")
                                           is_deleted = std::string_view(attributes[1]) == "delete";
                                       if (key == "id") id = std::strtoll(attributes[1], nullptr, 10);
                                   }
                                   if (is_deleted)
                                       static_cast<decltype(&deleted)>(found)->emplace(element[0], id);
                               });
    // Faults in the XML are libosmium's to report.
    constexpr std::size_t block = 1 << 20;
    for (std::size_t at = 0; at < xml.size(); at += block) {
        const std::string_view part = xml.substr(at, block);
        if (XML_Parse(parser.get(), part.data(), static_cast<int>(part.size()), 0) != XML_STATUS_OK) break;
    }
    return deleted;
}

}  // namespace townsfolk
