#include "model_writer.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

const std::string obj_corners = "v 0 1 0\nv 4 1 0\nv 4 1 -2\nv 0 1 -2\n";

TEST(Obj, HasYUpAndMinusZNorth) {
    const ImportedMesh model = navmesh_from(obj_corners + "f 1 2 3 4\n");
    EXPECT_THAT(heights_at(model.level.mesh, {3, 1}), has_floors({1}));
    EXPECT_THAT(heights_at(model.level.mesh, {3, -1}), has_floors({}));
    EXPECT_DOUBLE_EQ(model.area, 8);
    EXPECT_EQ(model.level.mesh.shrunk_by, 0.25);
    EXPECT_EQ(
        model_from(obj_corners + "f 1 2 3", {.is_navmesh = true, .agent_radius = 0}).level.mesh.shrunk_by, 0);
}

TEST(Obj, IsTheSameHoweverItIsSaved) {
    const std::string plain = obj_corners + "f 1 2 3 4\n";
    const auto with_line_ends = [&](const std::string& end) {
        std::string text;
        for (const char letter : plain) text += letter == '\n' ? end : std::string(1, letter);
        return text;
    };
    std::string utf16 = "\xff\xfe";
    for (const char letter : plain) utf16 += {letter, '\0'};
    const std::string expected = to_json(navmesh_from(plain).level);
    for (const std::string& text :
         {"\xef\xbb\xbf" + plain, utf16, with_line_ends("\r\n"), with_line_ends("\r"),
          with_line_ends(" # note\n\n\t"),
          "# " + std::string(5000, 'x') + "\nmtllib missing.mtl\nusemtl stone\n" + plain,
          obj_corners + "f -4 -3 -2 -1", obj_corners + "f 1/1/1 2//1 \\\n 3/1 4\nl 1 2\n",
          "f 1 2 3 4\n" + obj_corners,
          std::string("v 0 1 0 1 0 0\nv +4 1e0 0\nv 4. 1 -2\nv .0 1 -2\nf 1 2 3 4")})
        EXPECT_EQ(to_json(navmesh_from(text).level), expected) << text;
    EXPECT_NE(to_json(navmesh_from(obj_corners + "f 1 2 3").level), expected);
}

TEST(Obj, AConcaveFaceKeepsItsNotchFromWhicheverCornerItStarts) {
    std::vector<ObjWriter::Corner> corners{{0, 0, 0}, {6, 0, 0}, {6, 6, 0}, {4, 6, 0},
                                           {4, 2, 0}, {2, 2, 0}, {2, 6, 0}, {0, 6, 0}};
    for (std::size_t turn = 0; turn < 2 * corners.size(); ++turn) {
        const ImportedMesh model = navmesh_from(ObjWriter().face(corners).text());
        EXPECT_DOUBLE_EQ(model.area, 28);
        EXPECT_THAT(heights_at(model.level.mesh, {3, 4}), has_floors({}));
        std::ranges::rotate(corners, corners.begin() + 1);
        if (turn == corners.size()) std::ranges::reverse(corners);
    }
}

TEST(Obj, FaultsNameTheirLine) {
    for (const auto& [line, cause] :
         std::map<std::string, std::string>{{"v 1 nan 2", "\"nan\" is not a finite number"},
                                            {"v 1 1e999 2", "is not a finite number"},
                                            {"v 1 2x 2", "\"2x\""},
                                            {"v 1,5 2 2", "decimal points"},
                                            {"v 1 2", "three numbers"},
                                            {"v1 2 3", "no statement"},
                                            {"f 1 2", "three corners"},
                                            {"f 1 2 5", "vertex 5, but there are 4"},
                                            {"f 1 2 0", "count from 1"},
                                            {"f 1 2 99999999999", "not the number of a vertex"},
                                            {"f 1 2 -5", "past the first"}}) {
        EXPECT_THAT(model_fault(obj_corners + line),
                    testing::AllOf(testing::StartsWith("line 5: "), HasSubstr(cause)));
    }
    EXPECT_EQ(model_fault(obj_corners + "f 1 2 3 4"), "");
}

TEST(Obj, WhatCannotBeALevelIsRefused) {
    EXPECT_THAT(model_fault(obj_corners), HasSubstr("nothing to walk on"));
    const std::string wall = ObjWriter().face({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}).text();
    EXPECT_THAT(model_fault(wall), HasSubstr("nothing to walk on"));
    EXPECT_THAT(model_fault(wall, {.is_navmesh = true}), HasSubstr("nothing to walk on"));
    EXPECT_EQ(model_fault(wall, {.up = UpAxis::z}), "");
    EXPECT_THAT(model_fault(ObjWriter().floor({2e5, 0}, {2e5 + 9, 9}).text()), HasSubstr("100 km"));
    EXPECT_THAT(model_fault(ObjWriter().floor({0, 0}, {9000, 9000}).text()), HasSubstr("too large to bake"));
    EXPECT_THAT(model_fault("solid stl"), HasSubstr("is not OBJ, glTF or GLB"));
    EXPECT_EQ(try_model(wall, {.scale = std::nan("")}).error().place, "scale");
}

}  // namespace
}  // namespace townsfolk::test
