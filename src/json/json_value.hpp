#pragma once

#include <array>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text.hpp"

namespace townsfolk {

using Json = nlohmann::json;

/// A value in a JSON document that knows its own path. A read that fails adds a fault and gives a
/// default, so one pass finds every fault. Its users need not compile the parser, nor its exceptions.
class JsonValue {
public:
    JsonValue(const Json& json, std::vector<Error>& faults, std::string path = {}, std::string_view file = {})
        : json_(&json), faults_(&faults), path_(std::move(path)), file_(file) {}

    [[nodiscard]] const Json& json() const { return *json_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::size_t fault_count() const { return faults_->size(); }
    [[nodiscard]] bool has_too_many_faults() const;
    void fault(std::string cause) const { fault(Error{.cause = std::move(cause)}); }
    /// Reports a fault that was found in what this value was read into.
    void fault(const Error& inner) const;

    /// A message about this value that is no fault.
    [[nodiscard]] Error remark(std::string cause) const {
        return {std::string(file_), path_, std::move(cause)};
    }

    /// The same value, with another place in messages.
    [[nodiscard]] JsonValue at_place(std::string place) const {
        return {*json_, *faults_, std::move(place), file_};
    }

    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_false() const;
    [[nodiscard]] bool is_true() const;
    [[nodiscard]] std::string text() const;
    /// As compact JSON.
    [[nodiscard]] std::string dump() const;

    /// False if it is no object. Reports each key that is not in `known`.
    bool is_object_of(std::span<const std::string_view> known) const;
    bool is_object_of(std::initializer_list<std::string_view> known) const {
        return is_object_of(std::span(known.begin(), known.size()));
    }

    /// A member that is absent or null gives nothing.
    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
    [[nodiscard]] std::vector<JsonValue> items() const;
    /// The items of a list, or else the value itself.
    [[nodiscard]] std::vector<JsonValue> one_or_more() const {
        return is_list() ? items() : std::vector{*this};
    }
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;

    /// Leaves `into` as it is if the member is absent.
    template <class T>
    void optional(std::string_view key, T& into) const {
        if (const auto member = find(key)) member->read(into);
    }

    template <class T>
    void required(std::string_view key, T& into) const {
        if (!find(key)) fault("\"" + std::string(key) + "\" is missing");
        optional(key, into);
    }

    template <class Points, class Heights>
    void required(std::string_view key, Points& into, Heights& heights) const {
        const auto member = find(key);
        member ? member->read(into, heights) : required(key, into);
    }
    /// `names` is in the order of the enum's values.
    template <class Enum>
    void optional(std::string_view key, Enum& into, std::span<const std::string_view> names) const {
        const auto member = find(key);
        if (const auto index = member ? member->one_of(key, names) : std::nullopt)
            into = static_cast<Enum>(*index);
    }

    [[nodiscard]] std::optional<std::size_t> one_of(std::string_view what,
                                                    std::span<const std::string_view> names) const;

    void read(bool& into) const;
    void read(double& into) const;
    void read(float& into) const;
    void read(int& into) const;
    void read(std::uint64_t& into) const;
    void read(std::string& into) const;
    void read(Point& into) const;
    void read(std::vector<Point>& into) const;
    /// These take a height as a third number. A point without one leaves `height` as it is, and adds 0 to
    /// `heights`.
    void read(Point& into, float& height) const;
    void read(std::vector<Point>& into, std::vector<float>& heights) const;

    template <class T>
    void read(std::optional<T>& into) const {
        read(into.emplace());
    }

    template <class T>
    void read(std::vector<T>& into) const {
        for (const JsonValue& item : items()) item.read(into.emplace_back());
    }

    /// Other types supply `void read_json(const JsonValue&, T&)`.
    template <class T>
    void read(T& into) const {
        read_json(*this, into);
    }

private:
    bool expect(bool is_right, std::string_view wanted) const;
    [[nodiscard]] bool is_short_enough() const;

    const Json* json_;
    std::vector<Error>* faults_;
    std::string path_;
    std::string_view file_;
};

/// Reports a `format` that this version cannot read.
void check_format(const JsonValue& document);

}  // namespace townsfolk
