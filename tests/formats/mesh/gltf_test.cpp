#include "model_writer.hpp"

namespace townsfolk::test {
namespace {

nlohmann::json parsed(const std::string& text) {
    return nlohmann::json::parse(text);
}

void expect_the_square(const GltfWriter& file) {
    const ImportedMesh model = navmesh_from(file.glb());
    EXPECT_NEAR(model.area, 4, 0.001) << file.json;
    for (const Point point : {Point{1, 0.1}, {1.9, 1}, {1, 1.9}, {0.1, 1}})
        EXPECT_THAT(heights_at(model.level.mesh, point), has_floors({0})) << file.json;
}

TEST(Gltf, ReadsEveryWayOfListingTriangles) {
    GltfWriter file;
    expect_the_square(file);
    file.primitive()["indices"] = file.add<std::uint8_t>({0, 1, 2, 3}, 5121);
    file.primitive()["mode"] = 6;
    expect_the_square(file);
    file.primitive()["indices"] = file.add<std::uint32_t>({0, 1, 3, 2}, 5125);
    file.primitive()["mode"] = 5;
    expect_the_square(file);
    file.primitive().erase("indices");
    file.primitive()["mode"] = 6;
    expect_the_square(file);
    file.primitive()["mode"] = 1;
    EXPECT_THAT(model_fault(file.glb()), HasSubstr("has no faces"));
}

TEST(Gltf, ReadsStridesQuantizedPositionsAndSparseAccessors) {
    GltfWriter file;
    file.json["extensionsRequired"] = {"KHR_mesh_quantization", "KHR_texture_basisu"};
    file.json["nodes"][0]["scale"] = {2, 2, 2};
    file.primitive()["attributes"]["POSITION"] =
        file.add<std::int16_t>({7, 0, 0, 0, 7, 32767, 0, 0, 7, 32767, 0, -32767, 7, 0, 0, -32767}, 5122, 4);
    file.json["accessors"][2].update({{"type", "VEC3"}, {"byteOffset", 2}, {"normalized", true}});
    file.json["bufferViews"][2]["byteStride"] = 8;
    expect_the_square(file);

    GltfWriter sparse;
    sparse.add<std::uint8_t>({1, 2, 3}, 5121);
    sparse.add<float>({2, 0, 0, 2, 0, -2, 0, 0, -2}, 5126, 3);
    sparse.json["accessors"][0].erase("bufferView");
    EXPECT_THAT(model_fault(sparse.glb()), HasSubstr("accessors[0]: has no data"));
    sparse.json["accessors"][0]["sparse"] = parsed(
        R"({"count": 3, "indices": {"bufferView": 2, "componentType": 5121}, "values": {"bufferView": 3}})");
    expect_the_square(sparse);
    sparse.json["accessors"][0]["sparse"]["count"] = 3.0;
    expect_the_square(sparse);
    sparse.json["accessors"][0]["count"] = 3;
    EXPECT_THAT(model_fault(sparse.glb()), HasSubstr("sparse index 3 is out of range"));
}

TEST(Gltf, AppliesNestedMirroredAndInstancedTransforms) {
    GltfWriter file;
    file.json["nodes"] = parsed(R"([
        {"translation": [10, 1, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
        {"mesh": 0, "matrix": [3,0,0,0, 0,1,0,0, 0,0,1,0, 1,2,0,1]},
        {"mesh": 0, "scale": [-1, 1, 1]},
        {"mesh": 0, "translation": [0, 0, 20], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}}},
        {"mesh": 0, "name": "in no scene"}])");
    file.add<float>({0, 5, 0, 0, 8, 0}, 5126, 3);
    file.json["scenes"] = parsed(R"([{"nodes": [4]}, {"nodes": [0, 2, 3]}])");
    file.json["scene"] = 1;
    const LevelMesh mesh = navmesh_from(file.glb()).level.mesh;
    EXPECT_THAT(heights_at(mesh, {8.5, 6.5}), has_floors({3}));
    EXPECT_THAT(heights_at(mesh, {8.5, 0.5}), has_floors({}));
    EXPECT_THAT(heights_at(mesh, {-1, 1}), has_floors({0}));
    EXPECT_THAT(heights_at(mesh, {1, -19}), has_floors({5, 8}));
    EXPECT_THAT(heights_at(mesh, {1, 1}), has_floors({}));
}

TEST(Gltf, ReadsBuffersBesideItAndInItButNoImages) {
    const Scratch folder;
    GltfWriter file;
    file.json["images"] = parsed(R"([{"uri": "missing.png"}, {"bufferView": 0, "mimeType": "image/png"}])");
    const auto read = [&](const std::string& uri) {
        file.json["buffers"][0]["uri"] = uri;
        return import_mesh(folder.write("level.gltf", "\xef\xbb\xbf" + file.json.dump()),
                           {.is_navmesh = true});
    };
    const std::filesystem::path buffer = folder.write("a b+c.bin", file.binary + "more");
    const Result<ImportedMesh> beside = read("a%20b+c.bin");
    ASSERT_TRUE(beside) << beside.error().message();
    EXPECT_THAT(beside->files, testing::ElementsAre(buffer));
    const Result<ImportedMesh> within = read(
        "data:application/"
        "gltf-buffer;base64,"
        "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAAAAAADAAAABAAIAAAACAAMA");
    ASSERT_TRUE(within) << within.error().message();
    EXPECT_EQ(within->area, 4);
    EXPECT_EQ(beside->area, 4);

    folder.write("short.bin", file.binary.substr(0, 20));
    EXPECT_THAT(read("short.bin").error().message(), HasSubstr("buffers[0]: short.bin is cut short"));
    EXPECT_THAT(read("gone.bin").error().message(), HasSubstr("buffers[0]: there is no file"));
    EXPECT_THAT(read("data:application/gltf-buffer;base64,AAAA").error().message(), HasSubstr("cut short"));
    EXPECT_THAT(read("file://" + buffer.string()).error().message(), HasSubstr("nothing is fetched"));
}

TEST(Gltf, FaultsNameTheirPlace) {
    for (const auto& [pointer, value, fault] : std::vector<std::array<std::string, 3>>{
             {"/asset/version", R"("1.0")", "export glTF 2.0"},
             {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "with compression off"},
             {"/extensionsRequired", R"(["EXT_meshopt_compression"])", "with compression off"},
             {"/extensionsRequired", R"(["ACME_bend"])", "extensionsRequired[0]: ACME_bend may change"},
             {"/accessors/0/count", "3", "primitives[0].indices: one is 3, but there are 3 vertices"},
             {"/accessors/0/count", "5", "accessors[0]: runs past the end"},
             {"/accessors/0/byteOffset", "-4", "accessors[0].byteOffset: must be a whole number"},
             {"/accessors/0/type", R"("VEC2")", "accessors[0]: must be of type VEC3"},
             {"/accessors/1/type", R"("WORD")", "accessors[1]: "},
             {"/accessors/1/count", "5", "not three to a triangle"},
             {"/accessors/1/bufferView", "9", "accessors[1]: names a buffer view"},
             {"/bufferViews/1/byteLength", "900", "bufferViews[1]: runs past the end"},
             {"/nodes/0/mesh", "1", "nodes[0].mesh: is 1, but the file has 1 meshes"},
             {"/nodes/0/scale", "[1, 1]", "nodes[0].scale: must have 3 numbers"},
             {"/nodes/0/scale", "[1e300, 1, 1]", "nodes[0]"},
             {"/nodes/0/skin", "0", "only skinned meshes"},
             {"/nodes", R"([{"children": [1]}, {"mesh": 0, "children": [0]}])", "is its own ancestor"},
             {"/nodes", R"([{"children": [1, 1]}, {"mesh": 0}])", "has a parent already"}}) {
        GltfWriter file;
        file.json[nlohmann::json::json_pointer(pointer)] = parsed(value);
        EXPECT_THAT(model_fault(file.glb()), HasSubstr(fault)) << pointer;
    }
    GltfWriter file;
    const std::string whole = file.glb();
    EXPECT_EQ(model_fault(whole), "");
    for (std::size_t length = 4; length < whole.size(); length += 13)
        EXPECT_THAT(model_fault(whole.substr(0, length)), HasSubstr("cut short"));
    file.primitive()["attributes"]["POSITION"] = file.add<float>({0, 0, 0, 0, std::nanf(""), 0}, 5126, 3);
    EXPECT_THAT(model_fault(file.glb()), HasSubstr("accessors[2]: element 1 is not a finite number"));
}

TEST(Gltf, InstancesCountTowardsTheLimitOnTriangles) {
    GltfWriter file;
    file.primitive()["indices"] = file.add(std::vector<std::uint8_t>(30'000), 5121);
    file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        file.add(std::vector<float>(30'000), 5126, 3);
    EXPECT_THAT(model_fault(file.glb()),
                HasSubstr("nodes[0]: brings the model to more than 4 million triangles"));
}

Result<ImportedMesh> with_nodes(const std::string& nodes, const Content& content = {}) {
    GltfWriter file;
    file.json["nodes"] = parsed(nodes);
    file.json["nodes"].push_back({{"mesh", 0}, {"name", "Ground"}});
    return try_model(file.glb(), {.is_navmesh = true, .scale = 2, .content = content});
}

std::vector<std::string> kinds_and_ids(const Result<ImportedMesh>& model) {
    if (!model) return {model.error().message()};
    std::vector<std::string> found;
    for (const Place& place : model->level.places) found.push_back(place.kind + " " + place.id);
    return found;
}

TEST(GltfPlaces, ComeFromNamesWithUniqueIds) {
    const std::string nodes =
        R"([{"name": "bench"}, {"name": "bench"}, {"name": "Bench.001", "children": [3]},
        {"name": "BenchMesh", "mesh": 0}, {"name": "home_2"}, {"name": "shop-bakery"}, {"name": "BusStop 3"},
        {"name": "Workbench"}, {"name": "House_Roof"}, {"name": "sign", "extras": {"townsfolk": false}}, {"name": "Trough.1"}])";
    std::vector<std::string> expected{"bench bench", "bench bench-2",    "bench Bench.001",
                                      "home home_2", "shop shop-bakery", "bus_stop BusStop 3"};
    EXPECT_EQ(kinds_and_ids(with_nodes(nodes)), expected);
    Content content;
    ASSERT_TRUE(content.add(R"({"objects": {"trough": {}}})"));
    expected.emplace_back("trough Trough.1");
    EXPECT_EQ(kinds_and_ids(with_nodes(nodes, content)), expected);
}

TEST(GltfPlaces, TakeTheirExtrasAndTheirWorldTransform) {
    const auto model = with_nodes(
        R"([{"name": "inn", "extras": {"townsfolk": "bench"}, "translation": [1, 0, 0], "children": [1]},
        {"translation": [2, 3, -4], "rotation": [0, 0.70710678, 0, 0.70710678],
         "extras": {"townsfolk": {"kind": "shop", "id": "inn", "hours": "Mo 08:00-09:00", "name": "The Swan"}}},
        {"extras": {"kind": "bench", "in": "inn", "slots": 3, "weight": 20}}, {"extras": {"kind": "enemy"}},
        {"name": "stall", "mesh": 0, "translation": [0, 1, 0]}])");
    ASSERT_THAT(kinds_and_ids(model),
                testing::ElementsAre("bench inn-2", "shop inn", "bench bench", "stall stall"));
    EXPECT_THAT(model->warnings, testing::IsEmpty());
    const std::vector<Place>& places = model->level.places;
    EXPECT_EQ(places[0].facing, -90);
    EXPECT_EQ(places[1].facing, 0);
    EXPECT_EQ(places[1].at, (Point{6, 8}));
    EXPECT_EQ(places[1].height, 6);
    EXPECT_EQ(places[1].name + places[1].hours, "The SwanMo 08:00-09:00");
    EXPECT_EQ(places[2].in, "inn");
    EXPECT_EQ(places[2].slots, 3);
    EXPECT_EQ(places[3].height, 2);
}

TEST(GltfPlaces, SlipsGiveWarningsAndBadValuesFaults) {
    for (const auto& [extras, meant] :
         std::map<std::string, std::string>{{R"({"townfolk": "bench"})", "townsfolk"},
                                            {R"({"kind": "bnech"})", "bench"},
                                            {R"({"knid": "bench"})", "kind"},
                                            {R"({"kind": "shop", "huors": ""})", "hours"},
                                            {R"({"townsfolk": {"kind": "shop", "slot": 1}})", "slots"}}) {
        const auto model = with_nodes(R"([{"extras": )" + extras + "}]");
        ASSERT_TRUE(model);
        ASSERT_EQ(model->warnings.size(), 1U) << extras;
        EXPECT_THAT(model->warnings[0].message(),
                    testing::AllOf(HasSubstr("model: nodes[0].extras"), HasSubstr("mean \"" + meant)));
    }
    EXPECT_EQ(with_nodes(R"([{}, {"name": "shop", "extras": {"hours": "soon"}}])").error().place,
              "nodes[1] (shop).hours");
    EXPECT_EQ(with_nodes(R"([{"name": "shop", "extras": {"slots": "two"}}])").error().place,
              "nodes[0] (shop).extras.slots");
}

}  // namespace
}  // namespace townsfolk::test
