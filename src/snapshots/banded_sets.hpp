#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "maths.hpp"

namespace townsfolk {

/// Finds the points near another in the order of their numbers, which a grid would not keep.
/// For each axis and band it holds one bit a point: whether the point lies before that band.
class BandedSets {
public:
    void fill(std::span<const Vec2> points) {
        words_ = (points.size() + 63) / 64;
        across_.fill(points, &Vec2::x, words_);
        along_.fill(points, &Vec2::y, words_);
    }

    /// `points` are those that it was filled with.
    void find(std::span<const Vec2> points, Vec2 centre, float reach, std::vector<Index>& found) const {
        const std::array sets{
            across_.before(centre.x - reach, 0, words_), across_.before(centre.x + reach, 1, words_),
            along_.before(centre.y - reach, 0, words_), along_.before(centre.y + reach, 1, words_)};
        found.clear();
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t inside = ~sets[0][word] & sets[1][word] & ~sets[2][word] & sets[3][word];
            for (; inside != 0; inside &= inside - 1)
                found.push_back(static_cast<Index>(64 * word) + static_cast<Index>(std::countr_zero(inside)));
        }
        Index kept = 0;
        for (const Index index : found) {
            found[kept] = index;
            kept += dot(points[index] - centre, points[index] - centre) <= square(reach) ? 1U : 0U;
        }
        found.resize(kept);
    }

private:
    class Axis {
    public:
        void fill(std::span<const Vec2> points, float Vec2::* axis, std::size_t words) {
            float high = low_ = points.empty() ? 0 : points.front().*axis;
            for (const Vec2& point : points) {
                low_ = std::min(low_, point.*axis);
                high = std::max(high, point.*axis);
            }
            per_metre_ = bands / (high - low_ + 1);
            bits_.assign((bands + 1) * words, 0);
            for (std::size_t index = 0; index < points.size(); ++index)
                bits_[(band_of(points[index].*axis) + 1) * words + index / 64] |= std::uint64_t{1}
                                                                                  << (index % 64);
            for (std::size_t word = words; word < bits_.size(); ++word) bits_[word] |= bits_[word - words];
        }

        /// The points before the band that is `later` bands after the one of `metres`.
        [[nodiscard]] const std::uint64_t* before(float metres, std::size_t later, std::size_t words) const {
            return bits_.data() + (band_of(metres) + later) * words;
        }

    private:
        static constexpr std::size_t bands = 64;

        [[nodiscard]] std::size_t band_of(float metres) const {
            return static_cast<Index>(std::clamp((metres - low_) * per_metre_, 0.0F, bands - 1.0F));
        }

        float low_ = 0;
        float per_metre_ = 1;
        std::vector<std::uint64_t> bits_;
    };

    std::size_t words_ = 0;
    Axis across_, along_;
};

}  // namespace townsfolk
