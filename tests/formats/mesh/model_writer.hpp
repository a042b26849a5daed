#pragma once

#include <nlohmann/json.hpp>

#include "support.hpp"
#include "townsfolk/mesh_file.hpp"

namespace townsfolk::test {

/// Writes OBJ with y up, from corners given as east, north and height.
class ObjWriter {
public:
    using Corner = std::array<double, 3>;

    ObjWriter& face(std::vector<Corner> corners) {
        faces.push_back(std::move(corners));
        return *this;
    }

    ObjWriter& floor(Point low, Point high, double height = 0) {
        return face({{low.x, low.y, height},
                     {high.x, low.y, height},
                     {high.x, high.y, height},
                     {low.x, high.y, height}});
    }

    /// Closed, and facing outwards.
    ObjWriter& box(Point low, Point high, double bottom, double top) {
        floor(low, high, top).floor(low, high, bottom);
        std::ranges::reverse(faces.back());
        const Ring ring{low, {high.x, low.y}, high, {low.x, high.y}};
        for (std::size_t index = 0; index < 4; ++index) {
            const auto [a, b] = side_of(ring, index);
            face({{a.x, a.y, bottom}, {b.x, b.y, bottom}, {b.x, b.y, top}, {a.x, a.y, top}});
        }
        return *this;
    }

    [[nodiscard]] std::string text(double units_per_metre = 1, UpAxis up = UpAxis::y) const {
        std::string text;
        for (const std::vector<Corner>& corners : faces) {
            for (const auto& [east, north, height] : corners) {
                text += "v";
                for (const double value :
                     up == UpAxis::y ? Corner{east, height, -north} : Corner{east, north, height})
                    text += " " + std::to_string(value * units_per_metre);
                text += "\n";
            }
            text += "f";
            for (std::size_t back = corners.size(); back > 0; --back) text += " -" + std::to_string(back);
            text += "\n";
        }
        return text;
    }

    std::vector<std::vector<Corner>> faces;
};

/// Starts as a square of 2 m, from (0, 0) to (2, 2) in the level, in mesh 0 of node 0.
class GltfWriter {
public:
    GltfWriter() {
        primitive()["attributes"]["POSITION"] = add<float>({0, 0, 0, 2, 0, 0, 2, 0, -2, 0, 0, -2}, 5126, 3);
        primitive()["indices"] = add<std::uint16_t>({0, 1, 2, 0, 2, 3}, 5123);
    }

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

    /// Gives the index of both the accessor and its view.
    template <class Number>
    std::size_t add(const std::vector<Number>& numbers, int component_type, std::size_t width = 1) {
        const std::size_t length = numbers.size() * sizeof(Number);
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size()},
                                     {"componentType", component_type},
                                     {"count", numbers.size() / width},
                                     {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)}});
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", length}});
        binary.append(reinterpret_cast<const char*>(numbers.data()), length).append(-length % 4, '\0');
        json["buffers"][0]["byteLength"] = binary.size();
        return json["accessors"].size() - 1;
    }

    [[nodiscard]] std::string glb() const {
        const auto word = [](std::size_t value) {
            return std::string{static_cast<char>(value), static_cast<char>(value >> 8U),
                               static_cast<char>(value >> 16U), 0};
        };
        std::string text = json.dump();
        text.append(-text.size() % 4, ' ');
        return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
               word(binary.size()) + std::string("BIN\0", 4) + binary;
    }

    nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}]})");
    std::string binary;
};

inline Result<ImportedMesh> try_model(const std::string& bytes, const MeshOptions& options = {}) {
    return import_mesh(Scratch().write("model", bytes), options);
}

inline ImportedMesh model_from(const std::string& bytes, const MeshOptions& options = {}) {
    Result<ImportedMesh> model = try_model(bytes, options);
    EXPECT_TRUE(model) << model.error().message();
    if (!model) return {};
    EXPECT_THAT(find_faults(model->level), testing::IsEmpty());
    return std::move(*model);
}

inline ImportedMesh navmesh_from(const std::string& bytes) {
    return model_from(bytes, {.is_navmesh = true});
}

/// `place: cause`, or nothing if it is read.
inline std::string model_fault(const std::string& bytes, const MeshOptions& options = {}) {
    const Result<ImportedMesh> model = try_model(bytes, options);
    if (model) return {};
    EXPECT_THAT(model.error().file, testing::EndsWith("model"));
    return model.error().place + ": " + model.error().cause;
}

/// Those of all the ground at a point, from the lowest.
inline std::vector<double> heights_at(const LevelMesh& mesh, Point point) {
    std::vector<double> heights;
    for (std::size_t at = 0; at < mesh.triangles.size(); at += 3) {
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.triangles[at + index % 3]]; };
        const double whole = cross(corner(1).at - corner(0).at, corner(2).at - corner(0).at);
        double height = 0;
        bool is_inside = whole != 0;
        for (std::size_t index = 0; index < 3 && is_inside; ++index) {
            const double share = cross(corner(index + 1).at - point, corner(index + 2).at - point) / whole;
            is_inside = share >= 0;
            height += share * corner(index).height;
        }
        if (is_inside) heights.push_back(height);
    }
    std::ranges::sort(heights);
    heights.erase(
        std::unique(heights.begin(), heights.end(), [](double a, double b) { return b - a < 0.01; }),
        heights.end());
    return heights;
}

inline auto has_floors(const std::vector<double>& heights) {
    return testing::Pointwise(testing::DoubleNear(0.05), heights);
}

}  // namespace townsfolk::test
