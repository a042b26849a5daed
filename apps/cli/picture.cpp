#include "picture.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "geometry.hpp"
#include "map_shapes.hpp"

namespace townsfolk {
namespace {

constexpr double page_size = 1600;
constexpr std::array<std::string_view, 20> palette{"#d1495b", "#00798c", "#e08e0b", "#6a4c93", "#2e933c",
                                                   "#c94bb5", "#3a6ee8", "#8a5a2b", "#0fa3b1", "#7a8a00",
                                                   "#ff5c1a", "#1d3557", "#a4133c", "#5c677d", "#f2c200",
                                                   "#00c27a", "#ff8fab", "#4a2500", "#9d8df1", "#111111"};

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return escaped;
}

Box frame_of(const Level& level) {
    std::vector<Point> points;
    double widest = 0;
    for (const Path& path : level.paths) {
        points.insert(points.end(), path.points.begin(), path.points.end());
        widest = std::max(widest, path.width);
    }
    for (const Area& area : level.areas)
        points.insert(points.end(), area.outline.begin(), area.outline.end());
    for (const std::uint32_t index : level.mesh.triangles) points.push_back(level.mesh.vertices[index].at);
    Box box = bounds_of(points);
    const double margin = widest / 2 + 1 + 0.02 * length(box.size());
    return {box.low - Point{margin, margin}, box.high + Point{margin, margin}};
}

class Painter {
public:
    Painter(const Level& level, const World& world)
        : level_(level),
          world_(world),
          frame_(frame_of(level)),
          pixel_(std::max(frame_.size().x, frame_.size().y) / page_size) {}

    std::string paint(const Trails& trails) {
        const double width = std::max(700.0, frame_.size().x / pixel_);
        const double height = frame_.size().y / pixel_;
        put("<g transform=\"scale({:.6g})\" fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" "
            "stroke-linejoin=\"round\">\n",
            1 / pixel_);
        std::set<int> layers{0};
        const auto add_layers = [&](const auto& items) {
            for (const auto& item : items) layers.insert(item.layer);
        };
        add_layers(level_.roads);
        add_layers(level_.paths);
        add_layers(level_.areas);
        add_layers(level_.buildings);
        for (const int layer : layers) paint_layer(layer);
        paint_barriers();
        paint_hazards();
        paint_people(trails);
        paint_places();
        put("</g>\n");
        const double footer = paint_footer(width, height);
        return fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 "
            "{0:.0f} {1:.0f}\">\n"
            "<rect width=\"100%\" height=\"100%\" fill=\"#e9e5dc\"/>\n{2}</svg>\n",
            width, height + footer, svg_);
    }

private:
    template <class... Values>
    void put(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(svg_), format, std::forward<Values>(values)...);
    }

    /// In metres from the top left corner, which keeps the numbers small.
    [[nodiscard]] Point on_page(Point point) const {
        return {point.x - frame_.low.x, frame_.high.y - point.y};
    }

    [[nodiscard]] std::string outline_of(std::span<const Point> points) const {
        std::string text;
        for (const Point point : points) {
            fmt::format_to(std::back_inserter(text), "{}{:.2f} {:.2f}", text.empty() ? 'M' : ' ',
                           on_page(point).x, on_page(point).y);
        }
        return text;
    }

    void stroke(std::span<const Point> points, std::string_view colour, double width,
                std::string_view more = {}) {
        put("<path d=\"{}\" stroke=\"{}\" stroke-width=\"{:.3g}\"{}/>\n", outline_of(points), colour,
            std::max(width, 0.6 * pixel_), more);
    }

    template <class Shape>
    void fill(const Shape& shape, std::string_view colour, std::string_view edge) {
        std::string outline = outline_of(shape.outline) + "Z";
        for (const Ring& hole : shape.holes) outline += outline_of(hole) + "Z";
        put("<path d=\"{}\" fill=\"{}\" stroke=\"{}\" stroke-width=\"{:.3g}\"/>\n", outline, colour, edge,
            std::min(0.2, pixel_));
    }

    void paint_layer(int layer) {
        put("<g opacity=\"{}\">\n", layer < 0 ? 0.4 : 1);
        if (layer == 0) paint_mesh();
        for (const Road& road : level_.roads) {
            if (road.layer != layer) continue;
            // Square ends, with a narrower round one to fill the bend where two roads join.
            const std::string_view colour = layer > 0 ? "#77808a" : "#9aa0a6";
            stroke(road.points, colour, std::min(road.width, 6.0));
            if (road.width > 6) stroke(road.points, colour, road.width, " stroke-linecap=\"butt\"");
        }
        for (const Area& area : level_.areas) {
            const std::string_view colour = area.kind == AreaKind::park ? "#cfe5b8" : "#fbf3dc";
            if (area.layer == layer) fill(area, colour, colour);
        }
        for (const PathKind kind : {PathKind::crossing, PathKind::pavement, PathKind::steps}) {
            for (const Path& path : level_.paths) {
                if (path.layer != layer || path.kind != kind) continue;
                const std::string_view crossing = path.signals ? "#b9e0f2" : "#f7dd72";
                stroke(path.points,
                       kind == PathKind::crossing ? crossing
                       : kind == PathKind::steps  ? "#f0b9a0"
                                                  : "#ffffff",
                       path.width);
            }
        }
        for (const Building& building : level_.buildings) {
            if (building.layer == layer) fill(building, "#c9bcae", "#a89a8b");
        }
        put("</g>\n");
    }

    /// The higher, the darker. Floors show through the roofs over them.
    void paint_mesh() {
        for (const MeshBand& band : bands_of(level_.mesh)) {
            std::string outline;
            for (const Ring& triangle : band.triangles) outline += outline_of(triangle) + "Z";
            put("<path d=\"{}\" fill-rule=\"nonzero\" fill-opacity=\"0.6\" "
                "fill=\"rgb({:.0f},{:.0f},{:.0f})\"/>\n",
                outline, 255 - 130 * band.shade, 255 - 105 * band.shade, 255 - 70 * band.shade);
        }
    }

    void paint_barriers() {
        for (const OffMeshLink& link : level_.links)
            stroke(std::array{link.from.at, link.to.at}, "#3a6ee8", 0.15, " stroke-dasharray=\"0.4\"");
        for (const Gate& gate : level_.gates) stroke(std::array{gate.from.at, gate.to.at}, "#b8a48c", 0.1);
        for (const Ring& ring : barriers_of(level_, world_))
            put("<path d=\"{}Z\" fill=\"#8a5a2b\" stroke=\"#5c3a18\" stroke-width=\"{:.3g}\"/>\n",
                outline_of(ring), std::max(0.12, pixel_));
    }

    std::string_view colour_of(std::string_view name) {
        return legend_.try_emplace(std::string(name), palette[legend_.size() % palette.size()]).first->second;
    }

    void paint_people(const Trails& trails) {
        put("<g stroke-opacity=\"{}\">\n", trails.all().size() > 50 ? 0.3 : 0.7);
        for (const Trails::Trail& trail : trails.all()) {
            stroke(simplified(trail.points, std::min(0.15, pixel_)), colour_of(world_.text_of(trail.role)),
                   std::max(0.06, 0.5 * pixel_));
        }
        put("</g>\n");
        for (const Body& body : world_.bodies()) {
            put("<circle cx=\"{:.2f}\" cy=\"{:.2f}\" r=\"{:.3g}\" fill=\"{}\"/>\n", on_page(body.position).x,
                on_page(body.position).y, std::max(0.25, 0.7 * pixel_), colour_of(world_.text_of(body.role)));
        }
    }

    void paint_hazards() {
        const auto circle = [&](Point at, double radius, std::string_view name, double opacity) {
            put(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.3g}" fill="{}" fill-opacity="{}"/>)", on_page(at).x,
                on_page(at).y, radius, colour_of(name), opacity);
        };
        for (const Zone& zone : world_.zones()) circle(zone.at, zone.radius, zone.type, 0.25);
        for (const Artefact& artefact : world_.artefacts())
            circle(artefact.at, std::max(0.35, pixel_), artefact.definition, 1);
    }

    void paint_places() {
        const double size = std::max(0.6, std::min(2.2 * pixel_, 3.0));
        for (const PlaceInfo& place : world_.places()) {
            put("<rect x=\"{:.2f}\" y=\"{:.2f}\" width=\"{:.3g}\" height=\"{:.3g}\" "
                "fill=\"{}\"><title>{}</title></rect>\n",
                on_page(place.at).x - size / 2, on_page(place.at).y - size / 2, size, size,
                colour_of(place.kind), xml_text(place.kind + " " + place.id + " " + place.name));
        }
    }

    /// Returns its height.
    double paint_footer(double width, double top) {
        constexpr double line = 22;
        put("<g font-family=\"sans-serif\" font-size=\"14\" fill=\"#222\">\n<rect y=\"{:.0f}\" "
            "width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
            top);
        Point at{12, top + line};
        for (const auto& [name, colour] : legend_) {
            const double room = 34 + 8 * static_cast<double>(name.size());
            if (at.x + room > width) at = {12, at.y + line};
            put("<rect x=\"{:.0f}\" y=\"{:.0f}\" width=\"11\" height=\"11\" fill=\"{}\"/><text x=\"{:.0f}\" "
                "y=\"{:.0f}\">{}</text>\n",
                at.x, at.y - 11, colour, at.x + 16, at.y, xml_text(name));
            at.x += room;
        }
        at.y += line;
        const double metres = std::pow(10, std::floor(std::log10(250 * pixel_)));
        put("<rect x=\"12\" y=\"{:.0f}\" width=\"{:.1f}\" height=\"4\"/><text x=\"{:.0f}\" y=\"{:.0f}\">{} "
            "m</text>\n",
            at.y - 7, metres / pixel_, 20 + metres / pixel_, at.y, metres);
        put("<text x=\"{:.0f}\" y=\"{:.0f}\" text-anchor=\"end\">{}</text>\n</g>\n", width - 12, at.y,
            xml_text(level_.credit));
        return at.y + 12 - top;
    }

    const Level& level_;
    const World& world_;
    Box frame_;
    /// Metres to a pixel.
    double pixel_;
    std::map<std::string, std::string_view> legend_;
    std::string svg_;
};

}  // namespace

std::string draw_picture(const Level& level, const World& world, const Trails& trails) {
    return Painter(*lay_pavements(level), world).paint(trails);
}

}  // namespace townsfolk
