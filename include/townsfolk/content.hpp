#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk {

/// What designers write: the built-in content, with files laid over it in order. Cheap to copy.
/// Adding checks only that a file is JSON or a CSV of lines, since it may use names from a later one. What it
/// says is checked by whatever is given the content.
class Content {
public:
    /// Lays a text, which is JSON or a CSV of lines, over the content. `file` and `place` say where it is
    /// from, for messages, and may be empty.
    Status add(std::string_view json, const std::string& file = {}, const std::string& place = {});
    /// Reads a file of JSON or a CSV of lines, and lays it over the content.
    Status add_file(const std::filesystem::path& file);

private:
    friend class ContentLayers;
    struct Layer;

    std::vector<std::shared_ptr<const Layer>> layers_;
};

}  // namespace townsfolk
