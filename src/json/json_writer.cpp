#include "json_writer.hpp"

#include "json_text.hpp"

namespace townsfolk {

std::string& JsonWriter::start(std::string_view key) {
    if (!json_.empty() && json_.back() != '{' && json_.back() != '[') json_ += ',';
    return key.empty() ? json_ : json_ += json_string(key) + ':';
}

void JsonWriter::text(std::string_view key, std::string_view value) {
    start(key) += json_string(value);
}

}  // namespace townsfolk
