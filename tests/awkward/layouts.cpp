#include "layouts.hpp"

namespace townsfolk::test {
namespace {

Json outline(const Layout& layout, Box box, double low_end = 0, double high_end = 0) {
    return {layout.point(box.low, low_end), layout.point({box.high.x, box.low.y}, high_end),
            layout.point(box.high, high_end), layout.point({box.low.x, box.high.y}, low_end)};
}

void add_room(Layout& layout, Box box, double height = 0, int island = 0) {
    layout.level["areas"].push_back({{"outline", outline(layout, box, height, height)}});
    layout.rooms.push_back({box.grown(-0.5), height, island});
}

void add_path(Layout& layout, std::initializer_list<Location> points, double width,
              const char* kind = "pavement") {
    Json line;
    for (const Location& at : points) line.push_back(layout.point(at.at, at.height));
    layout.level["paths"].push_back({{"points", line}, {"width", width}, {"kind", kind}});
}

void furnish(Layout& layout, Dice& dice) {
    for (const Layout::Room& room : layout.rooms) {
        if (room.island != 0) continue;
        const Box& box = room.box;
        layout.homes.push_back(
            layout.add_place("home", {dice.between(box.low.x, box.high.x), box.high.y + 0.5}, room.height));
        const Point wall{dice.between(box.low.x, box.high.x), box.low.y - 0.4};
        if (dice.chance(0.4))
            layout.add_place(one_of(dice, {"shop", "stall", "bench", "cafe"}), wall, room.height);
    }
}

double narrow_width(Dice& dice) {
    return one_of(dice, {0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.5});
}

/// Two rooms, and one way between them.
void doorway(Layout& layout, Dice& dice) {
    const double width = narrow_width(dice);
    const double length = one_of(dice, {0.3, 1.0, 3.0, 6.0, 14.0});
    const double depth = dice.between(6, 14);
    const double half = dice.between(2.5, 7);
    const double y = dice.between(1.2 - half, half - 1.2);
    const Box left{{-depth, -half}, {0, half}};
    const Box right{{length, -half}, {length + depth, half}};
    const Box gap{{0, y - width / 2}, {length, y + width / 2}};
    layout.throats = {{{length / 2, y}}};
    const Index made_of = dice.below(5);
    if (made_of <= 1) {
        add_room(layout, left);
        add_room(layout, right);
        if (made_of == 0) add_path(layout, {{{-1, y}}, {{length + 1, y}}}, width);
        if (made_of == 1) layout.level["areas"].push_back({{"outline", outline(layout, gap)}});
        return;
    }
    layout.rooms = {{left.grown(-0.5)}, {right.grown(-0.5)}};
    if (made_of == 2) {
        Json& mesh = layout.level["mesh"];
        for (int first = 0; const Box& box : {left, gap, right}) {
            for (Json corner : outline(layout, box)) {
                corner.push_back(0);
                mesh["vertices"].push_back(corner);
            }
            mesh["triangles"].push_back({first, first + 1, first + 2});
            mesh["triangles"].push_back({first, first + 2, first + 3});
            first += 4;
        }
        return;
    }
    layout.level["areas"].push_back({{"outline", outline(layout, {left.low, right.high})}});
    for (const Box& wall :
         {Box{{0, -half - 1}, {length, gap.low.y}}, Box{{0, gap.high.y}, {length, half + 1}}}) {
        if (made_of == 3) layout.level["buildings"].push_back({{"outline", outline(layout, wall)}});
        if (made_of == 4)
            layout.script.push_back({{"time", 0},
                                     {"do", "obstacle"},
                                     {"id", "wall" + std::to_string(layout.script.size())},
                                     {"outline", outline(layout, wall)}});
    }
}

/// The same with two bends in the way.
void dog_leg(Layout& layout, Dice& dice) {
    const double shift = dice.between(2, 5);
    add_room(layout, {{-9, -4}, {0, 4}});
    add_room(layout, {{6, shift - 4}, {15, shift + 4}});
    add_path(layout, {{{-1, 0}}, {{3, 0}}, {{3, shift}}, {{7, shift}}}, narrow_width(dice));
    layout.throats = {{{3, 0}}, {{3, shift / 2}}};
}

void stairs(Layout& layout, Dice& dice) {
    const double rise = dice.between(1.5, 4);
    const double run = rise * dice.between(1.6, 3);
    add_room(layout, {{-9, -4}, {0, 4}});
    add_room(layout, {{run, -4}, {run + 8, 4}}, rise);
    if (dice.chance(0.25)) {
        layout.level["links"].push_back({{"id", "ladder"},
                                         {"from", layout.point({-0.6, 0})},
                                         {"to", layout.point({run + 0.6, 0}, rise)},
                                         {"seconds", 2},
                                         {"capacity", 2}});
        layout.throats = {{{-0.8, 0}}};
        return;
    }
    add_path(layout,
             {{{-1, 0}},
              {{0, 0}},
              {{run, 0}, 0, static_cast<float>(rise)},
              {{run + 1, 0}, 0, static_cast<float>(rise)}},
             narrow_width(dice), "steps");
    layout.throats = {{{run / 2, 0}, 0, static_cast<float>(rise / 2)}};
}

/// A street with an alley that leads only to a door or a cash machine.
void dead_end(Layout& layout, Dice& dice) {
    const double width = one_of(dice, {1.2, 2.0, 3.0});
    const double length = dice.between(3, 10);
    add_path(layout, {{{-22, 0}}, {{0, 0}}, {{22, 0}}}, width);
    add_path(layout, {{{0, 0}}, {{0, length}}}, narrow_width(dice));
    const double half = width / 2 - 0.3;
    layout.rooms = {{{{-21, -half}, {-4, half}}}, {{{4, -half}, {21, half}}}};
    layout.throats = {{{0, length / 2}}, {{0, 0}}};
    dice.chance(0.5) ? layout.homes.push_back(layout.add_place("home", {0, length + 0.3}))
                     : layout.machines.push_back(layout.add_place("atm", {0, length + 0.3}));
}

/// Two quays with water between, and perhaps a plank.
void islands(Layout& layout, Dice& dice) {
    const double water = dice.between(1, 6);
    const bool has_plank = dice.chance(0.5);
    add_room(layout, {{-14, -7}, {0, 7}});
    add_room(layout, {{water, -6}, {water + 9, 6}}, 0, has_plank ? 0 : 1);
    if (has_plank) add_path(layout, {{{-1, 5}}, {{water + 1, 5}}}, narrow_width(dice));
    layout.throats = {{{-0.6, has_plank ? 5.0 : 0.0}}};
    layout.machines.push_back(layout.add_place("atm", {water + 0.3, -4}));
    layout.machines.push_back(layout.add_place("atm", {-13.9, -4}));
}

/// A bend, with something to queue for in it.
void corner(Layout& layout, Dice& dice) {
    const double width = one_of(dice, {1.2, 1.5, 2.0, 3.0});
    const double half = width / 2;
    if (dice.chance(0.5)) {
        add_path(layout, {{{-20, 0}}, {{0, 0}}, {{0, 20}}}, width);
    } else {
        Json ring;
        for (const Point at : {Point{-20, -half}, Point{half, -half}, Point{half, 20}, Point{-half, 20},
                               Point{-half, half}, Point{-20, half}})
            ring.push_back(layout.point(at));
        layout.level["areas"].push_back({{"outline", ring}});
    }
    layout.rooms = {{{{-19, 0.3 - half}, {-3, half - 0.3}}}, {{{0.3 - half, 3}, {half - 0.3, 19}}}};
    layout.throats = {{{0, 0}}};
    const Point at{-dice.between(0, 3), 0.05 - half};
    dice.chance(0.7) ? layout.machines.push_back(layout.add_place("atm", at))
                     : layout.bus_stops.push_back(layout.add_place("bus_stop", at));
}

/// A road that cannot be crossed but at its junction.
void street(Layout& layout, Dice& dice) {
    const double pavement = one_of(dice, {1.2, 1.5, 2.5});
    for (const Segment& line : {Segment{{-35, 0}, {35, 0}}, Segment{{22, 0}, {22, -20}}})
        layout.level["roads"].push_back({{"points", {layout.point(line.from), layout.point(line.to)}},
                                         {"width", 6},
                                         {"pavementWidth", pavement}});
    layout.level["buildings"].push_back({{"outline", outline(layout, {{-35, 3.1 + pavement}, {35, 12}})}});
    layout.rooms = {{{{-33, 3.3}, {-4, 2.7 + pavement}}},
                    {{{4, 3.3}, {33, 2.7 + pavement}}},
                    {{{-33, -2.7 - pavement}, {14, -3.3}}}};
    layout.throats = {{{0, 3 + pavement / 2}}};
    layout.bus_stops.push_back(layout.add_place("bus_stop", {-8, 3.4}));
    layout.machines.push_back(layout.add_place("atm", {6, 3 + pavement}));
    layout.add_place("shop", {-1, 3 + pavement});
}

}  // namespace

Json Layout::point(Point at, double height) const {
    const Point there = origin + rotated(at, direction_at(degrees));
    Json written{std::round(1000 * there.x) / 1000, std::round(1000 * there.y) / 1000};
    if (height != 0) written.push_back(std::round(1000 * height) / 1000);
    return written;
}

std::string Layout::add_place(const std::string& kind, Point at, double height) {
    std::string id = kind + std::to_string(level["places"].size());
    level["places"].push_back({{"id", id}, {"kind", kind}, {"at", point(at, height)}});
    return id;
}

Layout draw_layout(Dice& dice) {
    Layout layout;
    if (dice.chance(0.7)) layout.degrees = dice.between(0, 360);
    if (dice.chance(0.3)) layout.origin = {dice.between(-9000, 9000), dice.between(-9000, 9000)};
    one_of(dice, {doorway, doorway, doorway, dog_leg, stairs, dead_end, islands, corner, street})(layout,
                                                                                                  dice);
    furnish(layout, dice);
    return layout;
}

}  // namespace townsfolk::test
