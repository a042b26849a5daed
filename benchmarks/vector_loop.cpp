#include "cases.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

/// People who go from corner to corner of a grid, an array for each number.
class Columns {
public:
    explicit Columns(Index people)
        : x_(people), y_(people), step_x_(people), step_y_(people), ticks_left_(people) {}

    void tick() {
        for (std::size_t who = 0; who < x_.size(); ++who) x_[who] += step_x_[who];
        for (std::size_t who = 0; who < y_.size(); ++who) y_[who] += step_y_[who];
        constexpr std::size_t group = 64;
        for (std::size_t first = 0; first < ticks_left_.size(); first += group) {
            const auto some =
                std::span(ticks_left_).subspan(first, std::min(group, ticks_left_.size() - first));
            int least = 1;
            for (int& left : some) least = std::min(least, --left);
            for (std::size_t who = first; least <= 0 && who < first + some.size(); ++who) {
                if (ticks_left_[who] <= 0) turn(who);
            }
        }
    }
    [[nodiscard]] float farthest_east() const { return std::ranges::max(x_); }

private:
    void turn(std::size_t who) {
        const auto step = static_cast<float>(dice_.between(1, 1.7) / 30);
        const float sign = dice_.chance(0.5) ? step : -step;
        const bool is_north_south = dice_.chance(0.5);
        step_x_[who] = is_north_south ? 0 : sign;
        step_y_[who] = is_north_south ? sign : 0;
        ticks_left_[who] = static_cast<int>((dice_.chance(0.5) ? 77.0F : 11.0F) / step);
    }

    std::vector<float> x_, y_, step_x_, step_y_;
    std::vector<int> ticks_left_;
    Dice dice_{1, Purpose::turn, 0};
};

}  // namespace

Measurement measure_vector_loop(int people, double seconds) {
    Columns crowd(static_cast<Index>(people));
    const double taken = seconds_taken([&] {
        for (int tick = 0; tick < 30 * seconds; ++tick) crowd.tick();
    });
    if (crowd.farthest_east() == 0) throw std::runtime_error("the vector loop has moved nobody");
    return {1e9 * taken / (30 * seconds) / people, seconds, {}};
}

}  // namespace townsfolk
