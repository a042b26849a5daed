#include "closures.hpp"

namespace townsfolk {

std::vector<Index> Closures::add(const Surface& surface, Location centre, double radius, bool is_closed) {
    std::vector<Index> edges = surface.strips_near(centre.at, radius, floor_of(centre));
    const std::size_t same = std::erase_if(circles_, [&](const Circle& circle) {
        return circle.is_closed && circle.centre.at == centre.at && circle.radius == radius &&
               circle.edges == edges;
    });
    if (!edges.empty() && (is_closed || same == 0)) circles_.push_back({centre, radius, is_closed, edges});
    return edges;
}

std::vector<Index> Closures::restore(const Surface& surface, Circle circle) {
    circle.edges = surface.strips_near(circle.centre.at, circle.radius, floor_of(circle.centre));
    if (!circle.edges.empty()) circles_.push_back(circle);
    return std::move(circle.edges);
}

bool Closures::is_closed(Index edge) const {
    const auto last = std::find_if(circles_.rbegin(), circles_.rend(), [&](const Circle& circle) {
        return std::ranges::binary_search(circle.edges, edge);
    });
    return last != circles_.rend() && last->is_closed;
}

bool Closures::lies_between(Index edge, const Segment& line, double from, double to) const {
    return std::ranges::any_of(circles_, [&](const Circle& circle) {
        const double along = line.nearest_share(circle.centre.at) * line.length();
        return circle.is_closed && along > from && along <= to + 1e-3 &&
               std::ranges::binary_search(circle.edges, edge);
    });
}

void Closures::prune(const Surface& surface) {
    // A closed circle counts until each of its edges has been reopened, and a reopening while it undoes one.
    std::vector<bool> marked(surface.strips().size());
    const auto is_marked = [&](Index edge) -> bool { return marked[edge]; };
    const auto mark = [&](const Circle& circle) {
        for (const Index edge : circle.edges) marked[edge] = true;
    };
    std::vector<Circle> needed;
    std::ranges::reverse(circles_);
    for (Circle& circle : circles_) {
        if (std::ranges::all_of(circle.edges, is_marked)) continue;
        if (!circle.is_closed) mark(circle);
        needed.push_back(std::move(circle));
    }
    circles_.clear();
    marked.assign(marked.size(), false);
    std::ranges::reverse(needed);
    for (Circle& circle : needed) {
        if (circle.is_closed) mark(circle);
        if (std::ranges::any_of(circle.edges, is_marked)) circles_.push_back(std::move(circle));
    }
}

}  // namespace townsfolk
