#include <map>

#include "gltf_accessors.hpp"
#include "gltf_buffers.hpp"
#include "json_value.hpp"
#include "lists.hpp"
#include "model.hpp"
#include "transform.hpp"

namespace townsfolk::mesh {
namespace {

/// With every instance counted.
constexpr std::size_t most_nodes = 1'000'000;
/// Accessors may overlap, so a small file can ask for any amount of reading.
constexpr std::size_t most_numbers = 100'000'000;

std::vector<JsonValue> items_of(const JsonValue& object, std::string_view key) {
    const auto list = object.find(key);
    return list ? list->items() : std::vector<JsonValue>{};
}

std::optional<std::size_t> index_in(const JsonValue& value, std::string_view list, std::size_t size) {
    if (value.json().is_number_unsigned() && value.json() < size) return value.json().get<std::size_t>();
    value.fault("is " + value.dump().substr(0, 40) + ", but the file has " + std::to_string(size) + " " +
                std::string(list));
    return std::nullopt;
}

std::vector<double> numbers_of(const JsonValue& node, std::string_view key, std::vector<double> usual) {
    const auto member = node.find(key);
    if (!member) return usual;
    std::vector<double> given;
    member->read(given);
    if (given.size() == usual.size()) return given;
    member->fault("must have " + std::to_string(usual.size()) + " numbers");
    return usual;
}

Transform transform_of(const JsonValue& node) {
    if (!node.find("matrix")) {
        return Transform::of(numbers_of(node, "translation", {0, 0, 0}),
                             numbers_of(node, "rotation", {0, 0, 0, 1}),
                             numbers_of(node, "scale", {1, 1, 1}));
    }
    const std::vector<double> m = numbers_of(node, "matrix", std::vector<double>(16));
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

/// Goes through the scene's nodes. They are read from the JSON, so that a fault in one has a place.
class GltfScene {
public:
    GltfScene(const JsonValue& root, const tinygltf::Model& data, std::vector<Error>& faults, Model& into)
        : root_(root),
          data_(data),
          faults_(faults),
          model_(into),
          nodes_(items_of(root, "nodes")),
          meshes_(items_of(root, "meshes")) {}

    void read() {
        for (const std::size_t node : roots()) pending_.push_back({node, no_index, {}});
        std::ranges::reverse(pending_);
        while (!pending_.empty() && faults_.empty()) {
            const Visit visit = pending_.back();
            pending_.pop_back();
            add_node(visit);
        }
    }

private:
    struct Visit {
        std::size_t node = 0;
        Index parent = no_index;
        Transform outer;
    };

    /// Nodes must make trees: with a cycle there is no end, and with shared children no bound.
    std::vector<std::size_t> roots() {
        std::vector<bool> is_child(nodes_.size());
        Groups trees(count_of(nodes_));
        for (Index parent = 0; parent < nodes_.size(); ++parent) {
            for (const JsonValue& item : items_of(nodes_[parent], "children")) {
                const auto child = index_in(item, "nodes", nodes_.size());
                if (!child) return {};
                const std::string name = item_name("nodes", *child);
                if (is_child[*child]) item.fault(name + " has a parent already; a node can have only one");
                if (!trees.merge(parent, static_cast<Index>(*child)))
                    item.fault(name + " is its own ancestor");
                if (!faults_.empty()) return {};
                is_child[*child] = true;
            }
        }
        std::vector<std::size_t> found;
        const std::vector<JsonValue> scenes = items_of(root_, "scenes");
        if (scenes.empty()) {
            for (std::size_t node = 0; node < nodes_.size(); ++node) {
                if (!is_child[node]) found.push_back(node);
            }
            return found;
        }
        const auto chosen = root_.find("scene");
        const std::size_t scene = chosen ? index_in(*chosen, "scenes", scenes.size()).value_or(0) : 0;
        for (const JsonValue& item : items_of(scenes[scene], "nodes")) {
            const auto node = index_in(item, "nodes", nodes_.size());
            // Some exporters list children here too.
            if (!node || is_child[*node]) continue;
            is_child[*node] = true;
            found.push_back(*node);
        }
        return found;
    }

    void add_node(const Visit& visit) {
        const JsonValue& value = nodes_[visit.node];
        if (!value.is_object()) return value.fault("must be an object");
        const Transform transform = visit.outer * transform_of(value);
        Node node{.place = value.path(), .parent = visit.parent};
        if (const auto name = value.find("name"); name && name->is_text())
            node.name = name->json().get<std::string>().substr(0, 200);
        if (const auto extras = value.find("extras"); extras && extras->is_object())
            node.extras = extras->dump();

        const auto children = items_of(value, "children");
        for (std::size_t child = children.size(); child-- > 0;)
            pending_.push_back(
                {children[child].json().get<std::size_t>(), count_of(model_.nodes), transform});
        const Triangles& shape = shape_of(value);
        for (const Transform& instance : instances_of(value)) {
            if (faults_.empty()) add_instance(value, node, shape, transform * instance);
        }
    }

    void add_instance(const JsonValue& value, Node node, const Triangles& shape, const Transform& transform) {
        if (model_.triangles.size() + shape.size() > most_model_triangles)
            return value.fault(too_many_triangles());
        text_ += node.extras.size();
        if (model_.nodes.size() == most_nodes || text_ > largest_text)
            return value.fault(
                "brings the model to more than 1 million nodes and instances, or 256 MiB of extras");
        node.origin = transform.origin;
        node.y_axis = transform.y;
        node.z_axis = transform.z;
        node.first_triangle = count_of(model_.triangles);
        node.triangle_count = count_of(shape);
        bool is_finite = node.origin.is_finite() && node.y_axis.is_finite() && node.z_axis.is_finite();
        for (const Triangle& triangle : shape) {
            model_.triangles.push_back(transform(triangle));
            is_finite = is_finite && std::ranges::all_of(model_.triangles.back().corners, &Vec3::is_finite);
        }
        if (!is_finite) value.fault("is put further away than a finite number can say");
        model_.nodes.push_back(std::move(node));
    }

    std::vector<Transform> instances_of(const JsonValue& node) {
        const auto extensions = node.find("extensions");
        const auto instancing = extensions ? extensions->find("EXT_mesh_gpu_instancing") : std::nullopt;
        const auto attributes = instancing ? instancing->find("attributes") : std::nullopt;
        if (!attributes) return {Transform{}};
        const auto moves = numbers(attributes->find("TRANSLATION"), 3);
        const auto turns = numbers(attributes->find("ROTATION"), 4);
        const auto scales = numbers(attributes->find("SCALE"), 3);
        const std::size_t count =
            std::max({moves.size() / 3, turns.size() / 4, scales.size() / 3, std::size_t{1}});
        if (count > most_nodes) attributes->fault("there are more than 1 million instances");
        std::vector<Transform> instances;
        for (std::size_t at = 0; at < count && faults_.empty(); ++at) {
            const auto part = [&](std::span<const double> all, std::span<const double> usual) {
                if (all.size() == count * usual.size()) return all.subspan(at * usual.size(), usual.size());
                if (!all.empty()) attributes->fault("differ in their counts");
                return usual;
            };
            instances.push_back(Transform::of(part(moves, {{0, 0, 0}}), part(turns, {{0, 0, 0, 1}}),
                                              part(scales, {{1, 1, 1}})));
        }
        return instances;
    }

    const Triangles& shape_of(const JsonValue& node) {
        static const Triangles none;
        const auto named = node.find("mesh");
        const auto index = named ? index_in(*named, "meshes", meshes_.size()) : std::nullopt;
        if (!index) return none;
        if (node.find("skin")) {
            if (model_.warnings.empty())
                model_.warnings.push_back(
                    node.remark("skinned meshes, such as this, are taken for characters and left out"));
            return none;
        }
        const auto [shape, is_new] = shapes_.try_emplace(*index);
        if (!is_new) return shape->second;
        for (const JsonValue& primitive : items_of(meshes_[*index], "primitives")) {
            if (faults_.empty()) add_primitive(primitive, shape->second);
        }
        return shape->second;
    }

    void add_primitive(const JsonValue& primitive, Triangles& into) {
        int mode = TINYGLTF_MODE_TRIANGLES;
        primitive.optional("mode", mode);
        if (mode < 0 || mode > TINYGLTF_MODE_TRIANGLE_FAN) return primitive.fault("has an unknown mode");
        const auto attributes = primitive.find("attributes");
        const auto position = attributes ? attributes->find("POSITION") : std::nullopt;
        if (mode < TINYGLTF_MODE_TRIANGLES || !position) return;
        model_.is_textured = model_.is_textured || attributes->find("TEXCOORD_0");
        const std::vector<double> positions = numbers(position, 3);
        const std::size_t vertices = positions.size() / 3;
        const auto listed = primitive.find("indices");
        const std::vector<double> indices = numbers(listed, 1);
        if (!faults_.empty()) return;
        for (const double index : indices) {
            if (index < 0 || index >= static_cast<double>(vertices))
                return listed->fault("one is " + to_text(index) + ", but there are " +
                                     std::to_string(vertices) + " vertices");
        }

        const auto corner = [&](std::size_t at) {
            const std::size_t first = 3 * (listed ? static_cast<std::size_t>(indices[at]) : at);
            return Vec3{positions[first], positions[first + 1], positions[first + 2]};
        };
        const std::size_t count = listed ? indices.size() : vertices;
        const std::size_t step = mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
        if (count % step != 0)
            return primitive.fault("has " + std::to_string(count) +
                                   " corners, which is not three to a triangle");
        if (model_.triangles.size() + into.size() + count / step > most_model_triangles)
            return primitive.fault(too_many_triangles());
        for (std::size_t at = 0; at + 2 < count; at += step) {
            Triangle triangle{
                {corner(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at), corner(at + 1), corner(at + 2)}};
            if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && at % 2 == 1)
                std::swap(triangle.corners[1], triangle.corners[2]);
            into.push_back(triangle);
        }
    }

    /// Empty if the accessor is absent or at fault.
    std::vector<double> numbers(const std::optional<JsonValue>& accessor, std::size_t width) {
        const auto index = accessor ? index_in(*accessor, "accessors", data_.accessors.size()) : std::nullopt;
        if (!index) return {};
        Result<std::vector<double>> read = read_accessor(data_, *index, width);
        if (!read) {
            faults_.push_back(read.error());
            return {};
        }
        numbers_ += read->size();
        if (numbers_ > most_numbers) accessor->fault("brings the model to more than 100 million numbers");
        return std::move(*read);
    }

    const JsonValue& root_;
    const tinygltf::Model& data_;
    std::vector<Error>& faults_;
    Model& model_;
    std::vector<JsonValue> nodes_;
    std::vector<JsonValue> meshes_;
    std::map<std::size_t, Triangles> shapes_;
    std::vector<Visit> pending_;
    std::size_t numbers_ = 0;
    std::size_t text_ = 0;
};

}  // namespace

Result<Model> read_gltf(std::string_view bytes, const std::filesystem::path& folder) {
    const Result<GltfDocument> document = open_gltf(bytes);
    if (!document) return document.error();
    Model model;
    const Result<tinygltf::Model> data = load_buffers(*document, folder, model.files);
    if (!data) return data.error();
    std::vector<Error> faults;
    const JsonValue root(document->json, faults);
    root.find("asset")->optional("copyright", model.credit);
    GltfScene(root, *data, faults, model).read();
    if (!faults.empty()) return faults.front();
    return model;
}

}  // namespace townsfolk::mesh
