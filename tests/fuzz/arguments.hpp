#pragma once

#include <array>
#include <climits>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "targets.hpp"
#include "townsfolk/townsfolk.h"

namespace townsfolk::fuzz {

template <class T>
concept Opaque = std::is_class_v<T> && !requires { sizeof(T); };

/// Makes a value of any type of the C API out of the input. Small bytes give ordinary values.
class Arguments {
public:
    explicit Arguments(Input input) : rest_(input) {}

    [[nodiscard]] bool is_spent() const { return rest_.empty(); }
    std::uint8_t byte() { return rest_.empty() ? 0 : std::exchange(rest_, rest_.subspan(1)).front(); }

    template <class T>
    T make() {
        // A count follows its list.
        const std::optional<std::size_t> count = std::exchange(count_, std::nullopt);
        if constexpr (std::is_same_v<T, std::uint64_t>) {
            return count ? *count : ids[(ids.size() - 1) - byte() % ids.size()];
        } else if constexpr (std::is_same_v<T, bool>) {
            return byte() % 2 == 1;
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(pick(std::array{0, 1, 2, 3},
                                       std::array{4, -1, 12, 15, 30, 201, 1'000'001, INT_MAX, INT_MIN}));
        } else if constexpr (std::is_floating_point_v<T>) {
            return static_cast<T>(pick(std::array{1.0, 0.5, 0.0, 0.1, 2.0, 5.0, 10.0, 40.0, 60.0},
                                       std::array{-1.0, 1e-30, 250.0, 700.0, 1e4, 1e5, -1e5, 1e9, 1e12, 1e38,
                                                  double{NAN}, HUGE_VAL}));
        } else if constexpr (std::is_same_v<T, const char*>) {
            return text();
        } else if constexpr (std::is_pointer_v<T>) {
            return pointer<std::remove_pointer_t<T>>();
        } else {
            T value = filled<T>();
            if constexpr (requires { value.size; }) value.size = byte() == 255 ? 4 : sizeof value;
            return value;
        }
    }

    template <class Handle>
    std::vector<Handle*>& handles() {
        return std::get<std::vector<Handle*>>(handles_);
    }

    /// What calls have given back, for later ones to use.
    std::vector<std::uint64_t> ids{0, ~std::uint64_t{0}, 4, 3, 2, 1};
    Bytes saved;

private:
    /// Stands for any one field of a struct.
    struct Field {
        template <class T>
        operator T() const {
            return from->make<T>();
        }
        Arguments* from;
    };

    template <class T>
    T filled(std::same_as<Field> auto... fields) {
        if constexpr (requires { T{fields..., Field{}}; }) {
            return filled<T>(fields..., Field{this});
        } else {
            return T{fields...};
        }
    }

    template <class T, std::size_t Usual, std::size_t Odd>
    T pick(const std::array<T, Usual>& usual, const std::array<T, Odd>& odd) {
        const unsigned choice = byte();
        return choice < 232 ? usual[choice % Usual] : odd[choice % Odd];
    }

    template <class T>
    T* pointer() {
        using Item = std::remove_const_t<T>;
        if constexpr (std::is_void_v<T> || std::is_function_v<T>) {
            return nullptr;
        } else if constexpr (Opaque<Item>) {
            const std::vector<Item*>& known = handles<Item>();
            const unsigned choice = byte();
            return choice == 255 ? nullptr
                                 : known[(known.size() - 1) - (choice < 200 ? 0 : choice % known.size())];
        } else if constexpr (std::is_same_v<T, const std::uint8_t>) {
            count_ = saved.size();
            return saved.data();
        } else {
            const unsigned choice = std::is_const_v<T> ? byte() : 1;
            const std::size_t count = choice % 8 < 5 ? choice % 8 : 0;
            const auto items =
                std::make_shared<std::vector<std::conditional_t<std::is_same_v<Item, bool>, char, Item>>>(
                    std::max<std::size_t>(count, 1));
            kept_.push_back(items);
            if constexpr (std::is_const_v<T>) {
                for (Item& item : *items) item = make<Item>();
            }
            count_ = count;
            return choice == 255 ? nullptr : reinterpret_cast<T*>(items->data());
        }
    }

    const char* text();

    Input rest_;
    std::optional<std::size_t> count_;
    std::vector<std::shared_ptr<void>> kept_;
    std::tuple<std::vector<tf_content*>, std::vector<tf_level*>, std::vector<tf_world*>,
               std::vector<tf_needs*>, std::vector<tf_social*>, std::vector<tf_standing*>,
               std::vector<tf_hazards*>, std::vector<tf_lives*>, std::vector<tf_snapshot_server*>,
               std::vector<tf_twins*>>
        handles_;
};

inline const char* Arguments::text() {
    static constexpr std::array words{
        "",
        "ada",
        "bo",
        "#1",
        "#2",
        "civilian",
        "player",
        "idler",
        "dummy",
        "dog_walker",
        "queuer",
        "shopkeeper",
        "bench",
        "atm",
        "shop",
        "bus_stop",
        "campfire",
        "sit",
        "use_atm",
        "toilet",
        "greet",
        "help",
        "injury",
        "rain",
        "camp",
        "fire",
        "gift",
        "humiliate",
        "busk",
        "Mo-Fr 08:00-18:00",
        "\xff{who}",
        R"({"needs": {"sit": {"steps": ["go_to", {"do": "host", "name": "ada"}]}, "use_atm": false}})",
        R"({"roles": {"civilian": {"routine": ["wait"]}}, "artefacts": [{"id": "bo", "zoneTypes": ["fire"]}]})"};
    const unsigned choice = byte();
    return choice == 255 ? nullptr : words[choice % words.size()];
}

}  // namespace townsfolk::fuzz
