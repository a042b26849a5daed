#include "plot.hpp"

#include <fmt/format.h>

namespace townsfolk {
namespace {

constexpr double chart_width = 330;
constexpr Point plot_size{255, 210};
constexpr Point plot_corner{58, 245};
constexpr const char* measured_colour = "#222";
constexpr const char* path_colour = "#d1495b";
constexpr const char* open_colour = "#0a7fa8";

std::string text(Point at, std::string_view words, std::string_view style = "") {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, style, words);
}

std::string line(Point from, Point to, std::string_view colour, double width) {
    return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='{}' stroke-width='{}'/>\n", from.x,
                       from.y, to.x, to.y, colour, width);
}

std::string dot_at(Point at, std::string_view colour) {
    return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3' fill='{}' fill-opacity='0.6'/>\n", at.x, at.y,
                       colour);
}

std::string draw(const Chart& chart, double left) {
    const auto at = [&](double x, double y) {
        return Point{left + plot_corner.x + x / chart.largest.x * plot_size.x,
                     plot_corner.y - y / chart.largest.y * plot_size.y};
    };
    const double middle = at(chart.largest.x / 2, 0).x;
    std::string svg =
        text({middle, 20}, chart.title, "font-weight='bold'") + text({middle, 280}, chart.x_label);
    svg += text({-140, left + 20}, chart.y_label, "transform='rotate(-90)'");
    for (int tick = 0; tick * chart.tick.x <= chart.largest.x; ++tick) {
        const double x = tick * chart.tick.x;
        svg += line(at(x, 0), at(x, chart.largest.y), "#e4e4e4", 1) +
               text(at(x, 0) + Point{0, 16}, fmt::format("{:g}", x));
    }
    for (int tick = 0; tick * chart.tick.y <= chart.largest.y; ++tick) {
        const double y = tick * chart.tick.y;
        svg += line(at(0, y), at(chart.largest.x, y), "#e4e4e4", 1) +
               text(at(0, y) + Point{-16, 4}, fmt::format("{:g}", y));
    }
    for (const auto& [point, tolerance] : chart.measured) {
        const Point centre = at(point.x, point.y);
        svg += line(at(point.x, point.y - tolerance), at(point.x, point.y + tolerance), "#ccc", 10);
        svg += line(centre - Point{7, 0}, centre + Point{7, 0}, measured_colour, 2);
    }
    for (const Point point : chart.on_paths) svg += dot_at(at(point.x, point.y), path_colour);
    for (const Point point : chart.on_open_ground) svg += dot_at(at(point.x, point.y), open_colour);
    return svg;
}

}  // namespace

std::string plot(const std::vector<Chart>& charts) {
    std::string svg = fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} 320' font-family='sans-serif' "
        "font-size='12' text-anchor='middle'>\n<rect width='100%' height='100%' fill='white'/>\n",
        chart_width * static_cast<double>(charts.size()));
    double left = 0;
    for (const Chart& chart : charts) {
        svg += draw(chart, left);
        left += chart_width;
    }
    constexpr const char* key = "text-anchor='start'";
    svg += line({58, 304}, {72, 304}, measured_colour, 2) +
           text({78, 308}, "measured, with the range accepted", key);
    svg += dot_at({330, 304}, path_colour) + text({340, 308}, "simulated on paths", key);
    svg += dot_at({490, 304}, open_colour) + text({500, 308}, "simulated on open ground", key);
    return svg + "</svg>\n";
}

}  // namespace townsfolk
