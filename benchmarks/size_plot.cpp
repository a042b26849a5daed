#include "size_plot.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <cmath>

namespace townsfolk {

void write_size_plot(std::span<const SizeCost> points, const std::string& file) {
    const auto x_of = [](double bodies) { return 80 + 160 * std::log10(bodies / 100); };
    const auto y_of = [](double milliseconds) { return 310 - 70 * std::log10(milliseconds / 0.01); };
    auto svg = fmt::output_file(file);
    svg.print(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13">)"
        "\n"
        R"(<rect width="640" height="360" fill="white"/>)"
        "\n"
        R"(<text x="80" y="18">A tick with all five systems, on one thread</text>)"
        "\n");
    for (const int bodies : {100, 1000, 10'000, 100'000}) {
        svg.print(
            R"(<path d="M{0:.0f} 30V310" stroke="#ddd"/><text x="{0:.0f}" y="330" text-anchor="middle">{1} bodies</text>)"
            "\n",
            x_of(bodies), bodies);
    }
    for (const double milliseconds : {0.01, 0.1, 1.0, 10.0, 100.0}) {
        svg.print(
            R"(<path d="M80 {0:.0f}H580" stroke="#ddd"/><text x="72" y="{0:.0f}" dy="4" text-anchor="end">{1} ms</text>)"
            "\n",
            y_of(milliseconds), milliseconds);
    }
    std::string line;
    for (const SizeCost& point : points) {
        const double x = x_of(point.bodies);
        const double y = y_of(point.bodies * point.nanoseconds_each / 1e6);
        line += fmt::format("{:.1f},{:.1f} ", x, y);
        svg.print(
            R"(<circle cx="{0:.1f}" cy="{1:.1f}" r="4" fill="#1f6fb5"/><text x="{0:.1f}" y="{1:.1f}" dx="-4" dy="-10" text-anchor="end">{2:.0f} ns each</text>)"
            "\n",
            x, y, point.nanoseconds_each);
    }
    svg.print(R"(<polyline points="{}" fill="none" stroke="#1f6fb5" stroke-width="2"/>)"
              "\n</svg>\n",
              line);
}

}  // namespace townsfolk
