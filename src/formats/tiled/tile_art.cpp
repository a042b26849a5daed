#include "tile_art.hpp"

#include <cmath>

#include "files.hpp"
#include "placing.hpp"

namespace townsfolk::tiled {
namespace {

constexpr std::size_t most_stamps = 300'000;
constexpr std::uintmax_t most_image_bytes = 50'000'000;

/// Those that every browser can show.
bool is_image(std::string_view bytes) {
    return std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "BM"},
                               [&](const char* mark) { return bytes.starts_with(mark); });
}

class ArtReader {
public:
    ArtReader(const std::filesystem::path& file, std::vector<Error>& warnings)
        : file_(file), warnings_(warnings) {}

    TileArt read(const Map& map, double metres_per_tile) {
        art_.pixels_a_metre = 1 / (map.grid.ground_of({1, 0}).x * metres_per_tile);
        for (const Layer& layer : map.layers) {
            if (layer.opacity > 0) add_layer(layer, Placing(map, layer, metres_per_tile));
        }
        if (art_.stamps.size() <= most_stamps) return std::move(art_);
        warnings_.push_back({file_.string(), {}, "its pictures are not drawn, as it has over 300,000 tiles"});
        return {};
    }

private:
    void add_layer(const Layer& layer, const Placing& placing) {
        if (const auto image = image_named(layer.image, layer.file)) {
            const Point at = placing.metres_of({});
            add({*image,
                 {},
                 {},
                 placing.metres_of({1, 0}) - at,
                 placing.metres_of({0, 1}) - at,
                 layer.opacity},
                at);
        }
        for_each_tile(layer, [&](std::uint32_t id, int column, int row) {
            const Cell cell = layer.cell_of(id);
            add_tile(cell, placing.picture_of(cell, column, row), layer.opacity);
        });
        for (const Object& object : layer.objects) {
            if (object.shape == Object::Shape::tile && object.is_visible)
                add_tile(object.cell, placing.picture_of(object), layer.opacity);
        }
    }

    void add_tile(const Cell& cell, const std::array<Point, 3>& corners, double opacity) {
        const Tileset& tileset = *cell.tileset;
        const bool has_own = cell.tile != nullptr && !cell.tile->image.empty();
        const Point size = has_own ? cell.tile->size : tileset.tile_size;
        const auto image = image_named(has_own ? cell.tile->image : tileset.image, tileset.file);
        if (!image || size.x <= 0 || size.y <= 0) return;
        const Point step = size + Point{tileset.spacing, tileset.spacing};
        const double columns =
            std::max(1.0, std::floor((tileset.image_width - tileset.margin + tileset.spacing) / step.x));
        const Point corner = has_own ? cell.tile->corner
                                     : Point{tileset.margin + std::fmod(cell.number, columns) * step.x,
                                             tileset.margin + std::floor(cell.number / columns) * step.y};
        add({*image, corner, size, (corners[1] - corners[0]) * (1 / size.x),
             (corners[2] - corners[0]) * (1 / size.y), opacity},
            corners[0]);
    }

    void add(const TileArt::Look& look, Point at) {
        if (art_.stamps.size() > most_stamps) return;
        // Rounded, or the same tile would differ from one cell to the next.
        const auto rough = [](double value) { return std::round(value * 1e6); };
        const std::array key{static_cast<double>(look.image),
                             look.corner.x,
                             look.corner.y,
                             look.size.x,
                             look.size.y,
                             rough(look.across.x),
                             rough(look.across.y),
                             rough(look.down.x),
                             rough(look.down.y),
                             look.opacity};
        const auto [known, is_new] = looks_.try_emplace(key, art_.looks.size());
        if (is_new) art_.looks.push_back(look);
        art_.stamps.push_back({known->second, at});
    }

    std::optional<std::size_t> image_named(const std::string& name, const std::filesystem::path& from) {
        if (name.empty()) return {};
        const auto [entry, is_new] = images_.try_emplace({&from, name});
        if (!is_new) return entry->second;
        const std::filesystem::path file = file_named(name, from);
        // The maps of a world each bring their own copy of a tileset.
        const auto [same, is_first] = files_.try_emplace(file, &entry->second);
        if (!is_first) return entry->second = *same->second;
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(file, missing);
        const bool fits = !missing && image_bytes_ + size <= most_image_bytes;
        Result<std::string> bytes = fits ? read_bytes(file) : Error{};
        if (!bytes || !is_image(*bytes)) {
            warnings_.push_back({from.string(),
                                 {},
                                 "the image " + name + " is not drawn, as it " +
                                     (missing ? "is missing"
                                      : fits  ? "is no PNG, JPEG, GIF, WebP or BMP"
                                              : "brings them to more than 50 MB")});
            return {};
        }
        image_bytes_ += size;
        art_.images.push_back(std::move(*bytes));
        return entry->second = art_.images.size() - 1;
    }

    const std::filesystem::path& file_;
    std::vector<Error>& warnings_;
    TileArt art_;
    std::map<std::array<double, 10>, std::size_t> looks_;
    std::map<std::pair<const std::filesystem::path*, std::string>, std::optional<std::size_t>> images_;
    std::map<std::filesystem::path, const std::optional<std::size_t>*> files_;
    std::uintmax_t image_bytes_ = 0;
};

}  // namespace

TileArt read_art(const std::filesystem::path& file, std::span<const std::string> levels,
                 double metres_per_tile, std::vector<Error>& warnings) {
    const Result<Map> map = read_map(file, levels);
    return map ? ArtReader(file, warnings).read(*map, metres_per_tile) : TileArt{};
}

}  // namespace townsfolk::tiled
