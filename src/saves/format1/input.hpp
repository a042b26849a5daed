#pragma once

#include "format1.hpp"

namespace townsfolk::format1 {

/// Every number has a fixed width, and a list begins with a count of 32 bits. Past the end all reads as zero.
class Input {
public:
    explicit Input(const SaveReader& fields) : reader_(fields) {}

    template <class Number>
    Number get() {
        Number number{};
        reader_(number);
        return number;
    }
    bool flag() { return get<bool>(); }
    std::uint8_t u8() { return get<std::uint8_t>(); }
    std::uint16_t u16() { return get<std::uint16_t>(); }
    std::uint32_t u32() { return get<std::uint32_t>(); }
    std::uint64_t u64() { return get<std::uint64_t>(); }
    std::int32_t i32() { return get<std::int32_t>(); }
    std::int64_t i64() { return get<std::int64_t>(); }
    float f32() { return get<float>(); }
    double f64() { return get<double>(); }

    Vec2 vec2() { return {f32(), f32()}; }
    Point point() { return {f64(), f64()}; }
    Fixed fixed() { return get<Fixed>(); }
    SmallSet set() {
        const std::uint64_t low = u64();
        return SmallSet::of({low, u64(), 0});
    }
    Height height() {
        const std::uint16_t low = u16();
        return Height::of_millimetres(low + 65536 * get<std::int8_t>());
    }
    Site site() {
        const Site read{fixed(), get<std::int8_t>(), height()};
        return require(is_layer(read.layer)) ? read : Site{};
    }
    PersonId person() { return {u32(), u32()}; }
    PlaceId place() { return {u32(), u32()}; }

    std::string text() {
        const std::span<const std::uint8_t> bytes = reader_.take(u32());
        return {bytes.begin(), bytes.end()};
    }

    /// `item()` reads one.
    auto list(std::uint32_t count, const auto& item) {
        std::vector<decltype(item())> items;
        reader_.resize(items, count);
        for (auto& each : items) each = item();
        return items;
    }
    auto list(const auto& item) { return list(u32(), item); }
    std::vector<std::string> texts() {
        return list([&] { return text(); });
    }
    template <class Number>
    std::vector<Number> numbers() {
        return list([&] { return get<Number>(); });
    }

    /// Reads a field of each item of an earlier list, which must be as long.
    void beside(auto& items, const auto& read) {
        require(u32() == items.size());
        for (auto& item : items) read(item);
    }

    void skip(std::uint64_t bytes) { reader_.take(bytes); }
    void skip_list(std::uint64_t bytes_each) { skip(u32() * bytes_each); }
    void skip_each(const auto& skip_one) {
        for (std::uint32_t left = u32(); left > 0 && !has_failed(); --left) skip_one();
    }

    bool require(bool holds) {
        reader_.require(holds);
        return holds;
    }
    [[nodiscard]] bool has_failed() const { return reader_.has_failed(); }
    [[nodiscard]] bool is_whole() const { return reader_.is_whole(); }

private:
    SaveReader reader_;
};

// A world holds these as they stand in the saves of the systems alone.
void read_system(Input& in, SavedNeeds& saved);
void read_system(Input& in, SavedSocial& saved);
void read_system(Input& in, SavedStanding& saved);
void read_system(Input& in, SavedHazards& saved);

/// A count of 32 bits, and standing numbers.
std::vector<Row<Table::person>> read_party(Input& in);

}  // namespace townsfolk::format1
