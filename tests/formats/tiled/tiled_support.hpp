#pragma once

#include "support.hpp"
#include "townsfolk/tiled.hpp"

namespace townsfolk::test {

/// Tile 2 collides, 3 says that it does not, and 4 has a shape in its top left: 8 pixels wide and 4 deep.
inline const std::string tileset = R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
    <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="2"><properties><property name="collides" type="bool" value="false"/></properties></tile>
    <tile id="3"><objectgroup><object x="0" y="0" width="8" height="4"/></objectgroup></tile>
    <tile id="4" type="bench"/></tileset>)";

/// 8 by 8, with `others` in the cells that `tiles` does not give by column and row.
inline std::string layer(const std::string& name, const std::map<std::pair<int, int>, std::uint32_t>& tiles,
                         std::uint32_t others = 0, const std::string& attributes = "") {
    std::string data;
    for (int cell = 0; cell < 64; ++cell) {
        const auto tile = tiles.find({cell % 8, cell / 8});
        data += (cell == 0 ? "" : ",") + std::to_string(tile == tiles.end() ? others : tile->second);
    }
    return "<layer name='" + name + "' width='8' height='8' " + attributes + "><data encoding='csv'>" + data +
           "</data></layer>";
}

inline std::string objects(const std::string& name, const std::string& list) {
    return "<objectgroup name='" + name + "'>" + list + "</objectgroup>";
}

inline std::string map_with(const std::string& content,
                            const std::string& kind = "orientation='orthogonal' tilewidth='16'") {
    return "<map " + kind + " tileheight='16' width='8' height='8'>" + tileset + content + "</map>";
}

class Tiled : public testing::Test {
protected:
    TiledMap read(const std::string& text, const TiledOptions& options = {}) {
        const Result<TiledMap> map = import_tiled(scratch.write("map.tmx", text), options);
        EXPECT_TRUE(map) << map.error().message();
        if (!map) return {};
        world.emplace(world_of({.level = map->level}));
        return *map;
    }

    std::string fault_of(const std::string& text, const TiledOptions& options = {}) {
        const Result<TiledMap> map = import_tiled(scratch.write("map.tmx", text), options);
        return map ? "" : map.error().message();
    }

    /// In tiles from the top left.
    [[nodiscard]] bool is_open(double right, double down) const {
        return world && world->is_on_ground({{right, -down}});
    }

    Scratch scratch;
    std::optional<World> world;
};

}  // namespace townsfolk::test
