#include "json_value.hpp"

#include <algorithm>
#include <cmath>

#include "json_text.hpp"
#include "limits.hpp"

namespace townsfolk {
namespace {

bool is_point(const Json& json) {
    return json.is_array() && json.size() == 2 && json[0].is_number() && json[1].is_number();
}

bool is_whole(const Json& json, double low, double high) {
    if (!json.is_number()) return false;
    const auto value = json.get<double>();
    return value == std::floor(value) && value >= low && value <= high;
}

bool has_height(const Json& json) {
    return json.is_array() && json.size() == 3 && json[0].is_number() && json[1].is_number() &&
           json[2].is_number();
}

}  // namespace

void JsonValue::fault(const Error& inner) const {
    const bool needs_dot = !path_.empty() && !inner.place.empty();
    if (!has_too_many_faults())
        faults_->push_back({std::string(file_), path_ + (needs_dot ? "." : "") + inner.place, inner.cause});
}

bool JsonValue::has_too_many_faults() const {
    return faults_->size() >= most_messages;
}

bool JsonValue::is_short_enough() const {
    if (json_->size() > longest_list)
        fault("has " + std::to_string(json_->size()) + " items; there can be " +
              std::to_string(longest_list));
    return json_->size() <= longest_list;
}

bool JsonValue::is_text() const {
    return json_->is_string();
}

bool JsonValue::is_list() const {
    return json_->is_array();
}

bool JsonValue::is_object() const {
    return json_->is_object();
}

bool JsonValue::is_number() const {
    return json_->is_number();
}

bool JsonValue::is_false() const {
    return *json_ == false;
}

bool JsonValue::is_true() const {
    return *json_ == true;
}

std::string JsonValue::text() const {
    std::string text;
    read(text);
    return text;
}

std::string JsonValue::dump() const {
    return json_->dump(-1, ' ', true, Json::error_handler_t::replace);
}

bool JsonValue::expect(bool is_right, std::string_view wanted) const {
    if (is_right) return true;
    constexpr std::size_t longest_quote = 40;
    const std::string text = dump();
    fault("must be " + std::string(wanted) + ", not " + text.substr(0, longest_quote) +
          (text.size() > longest_quote ? "..." : ""));
    return false;
}

bool JsonValue::is_object_of(std::span<const std::string_view> known) const {
    if (!expect(json_->is_object(), "an object")) return false;
    for (const auto& member : json_->items()) {
        if (has_too_many_faults()) break;
        if (member.key() == "$schema" || std::ranges::find(known, member.key()) != known.end()) continue;
        fault(Error{.place = member.key(), .cause = unknown_name("key", member.key(), known)});
    }
    return true;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    const auto member = json_->find(key);
    if (member == json_->end() || member->is_null()) return std::nullopt;
    return JsonValue(*member, *faults_, (path_.empty() ? "" : path_ + ".") + std::string(key), file_);
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> items;
    if (!expect(json_->is_array(), "a list") || !is_short_enough()) return items;
    for (const Json& item : *json_) items.emplace_back(item, *faults_, item_name(path_, items.size()), file_);
    return items;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    std::vector<std::pair<std::string, JsonValue>> members;
    if (!expect(json_->is_object(), "an object") || !is_short_enough()) return members;
    for (const auto& member : json_->items()) {
        members.emplace_back(
            member.key(),
            JsonValue(member.value(), *faults_, (path_.empty() ? "" : path_ + ".") + member.key(), file_));
    }
    return members;
}

std::optional<std::size_t> JsonValue::one_of(std::string_view what,
                                             std::span<const std::string_view> names) const {
    if (!expect(json_->is_string(), "text")) return std::nullopt;
    const auto& text = json_->get_ref<const std::string&>();
    auto found = std::ranges::find(names, text);
    if (found == names.end()) found = std::ranges::find(names, lower_case(trimmed(text)));
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    fault(unknown_name(what, text, names));
    return std::nullopt;
}

void JsonValue::read(bool& into) const {
    if (expect(json_->is_boolean(), "true or false")) into = json_->get<bool>();
}

void JsonValue::read(double& into) const {
    if (expect(json_->is_number(), "a number")) into = json_->get<double>();
}

void JsonValue::read(float& into) const {
    if (expect(json_->is_number(), "a number"))
        into = static_cast<float>(std::clamp(json_->get<double>(), -1e30, 1e30));
}

void JsonValue::read(int& into) const {
    if (expect(is_whole(*json_, -2e9, 2e9), "a whole number below 2 billion")) into = json_->get<int>();
}

void JsonValue::read(std::uint64_t& into) const {
    if (expect(json_->is_number_unsigned() || is_whole(*json_, 0, 1e18), "a whole number, 0 or more"))
        into = json_->get<std::uint64_t>();
}

void JsonValue::read(std::string& into) const {
    if (json_->is_number_integer()) {
        into = json_->dump();
    } else if (expect(json_->is_string(), "text")) {
        into = json_->get<std::string>();
    }
}

void JsonValue::read(Point& into) const {
    if (expect(is_point(*json_), "a point, [x, y]"))
        into = {(*json_)[0].get<double>(), (*json_)[1].get<double>()};
}

void JsonValue::read(std::vector<Point>& into) const {
    // Levels are mostly points, so they get a path of their own only when one is at fault.
    if (json_->is_array() && std::all_of(json_->begin(), json_->end(), is_point)) {
        for (const Json& point : *json_) into.push_back({point[0].get<double>(), point[1].get<double>()});
        return;
    }
    for (const JsonValue& item : items()) item.read(into.emplace_back());
}

void JsonValue::read(Point& into, float& height) const {
    if (!expect(is_point(*json_) || has_height(*json_), "a point, [x, y] or [x, y, height]")) return;
    into = {(*json_)[0].get<double>(), (*json_)[1].get<double>()};
    // Far enough to be refused, and no farther than a float goes.
    if (json_->size() == 3) height = static_cast<float>(std::clamp((*json_)[2].get<double>(), -1e30, 1e30));
}

void JsonValue::read(std::vector<Point>& into, std::vector<float>& heights) const {
    const auto read_from = [&](const JsonValue& item) {
        item.read(into.emplace_back(), heights.emplace_back());
    };
    const auto is_sound = [](const Json& point) { return is_point(point) || has_height(point); };
    if (!json_->is_array() || !std::all_of(json_->begin(), json_->end(), is_sound)) {
        std::ranges::for_each(items(), read_from);
        return;
    }
    for (const Json& point : *json_) read_from({point, *faults_});
}

void check_format(const JsonValue& document) {
    int format = 1;
    document.optional("format", format);
    if (format != 1)
        document.fault(
            Error{.place = "format",
                  .cause = "is " + std::to_string(format) + ", but this version reads only format 1"});
}

}  // namespace townsfolk
