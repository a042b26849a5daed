#pragma once

#include <filesystem>

#include "json_text.hpp"

namespace townsfolk::tiled {

/// A map, tileset or template in the form of Tiled's JSON, whichever form the file has.
Result<Json> read_document(const std::filesystem::path& file);

/// Whether a file's first bytes are XML of Tiled's; and whether a document is Tiled's or LDtk's.
bool is_tiled_xml(std::string_view start);
bool is_tiled_json(const Json& document);
bool is_world(const Json& document);
bool is_ldtk(const Json& document);

}  // namespace townsfolk::tiled
