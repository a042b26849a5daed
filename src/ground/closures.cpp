#include "closures.hpp"

namespace townsfolk {

std::vector<Index> Closures::add(const Surface& surface, Location centre, double radius, bool is_closed) {
    std::vector<Index> edges = surface.strips_near(centre.at, radius, centre.layer);
    if (!edges.empty()) circles_.push_back({centre, radius, is_closed, edges});
    return edges;
}

void Closures::prune(const Surface& surface) {
    std::vector<const Circle*> last_word(surface.strips().size());
    for (const Circle& circle : circles_) {
        for (const Index edge : circle.edges) last_word[edge] = &circle;
    }
    std::vector<bool> was_closed(last_word.size());
    std::vector<Circle> kept;
    for (const Circle& circle : circles_) {
        const auto decides = [&](Index edge) {
            return last_word[edge] == &circle && (circle.is_closed || was_closed[edge]);
        };
        if (std::ranges::none_of(circle.edges, decides)) continue;
        for (const Index edge : circle.edges) was_closed[edge] = circle.is_closed;
        kept.push_back(circle);
    }
    circles_ = std::move(kept);
}

}  // namespace townsfolk
