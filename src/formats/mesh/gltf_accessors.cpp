#include "gltf_accessors.hpp"

#include <cstring>
#include <limits>

#include "model.hpp"
#include "text.hpp"

namespace townsfolk::mesh {
namespace {

/// Elements in a buffer view.
struct Run {
    int view = -1;
    std::size_t offset = 0;
    int component_type = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    bool is_normalized = false;
};

template <class Stored>
Result<std::vector<double>> read_as(const tinygltf::Model& data, const Run& run) {
    if (static_cast<std::size_t>(run.view) >= data.bufferViews.size())
        return Error{.cause = "names a buffer view that the file does not have"};
    const tinygltf::BufferView& view = data.bufferViews[run.view];
    const std::string view_name = item_name("bufferViews", run.view);
    if (static_cast<std::size_t>(view.buffer) >= data.buffers.size())
        return Error{.place = view_name, .cause = "names a buffer that the file does not have"};
    const std::vector<unsigned char>& bytes = data.buffers[view.buffer].data;
    if (view.byteOffset + view.byteLength > bytes.size())
        return Error{.place = view_name, .cause = "runs past the end of its buffer"};
    const std::size_t element = sizeof(Stored) * run.width;
    const std::size_t stride = view.byteStride == 0 ? element : view.byteStride;
    if (stride < element)
        return Error{.cause = "has elements that are longer than the stride of " + view_name};
    if (run.count > 0 && run.offset + (run.count - 1) * std::uint64_t{stride} + element > view.byteLength)
        return Error{.cause = "runs past the end of " + view_name};

    std::vector<double> numbers(run.count * run.width);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        Stored stored{};
        std::memcpy(
            &stored,
            &bytes[view.byteOffset + run.offset + at / run.width * stride + at % run.width * sizeof stored],
            sizeof stored);
        numbers[at] = stored;
        if (!std::isfinite(numbers[at]))
            return Error{.cause = "element " + std::to_string(at / run.width) + " is not a finite number"};
        if (run.is_normalized && std::is_integral_v<Stored>)
            numbers[at] = std::max(numbers[at] / std::numeric_limits<Stored>::max(), -1.0);
    }
    return numbers;
}

Result<std::vector<double>> read_run(const tinygltf::Model& data, const Run& run) {
    switch (run.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return read_as<std::int8_t>(data, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_as<std::uint8_t>(data, run);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return read_as<std::int16_t>(data, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_as<std::uint16_t>(data, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_as<std::uint32_t>(data, run);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_as<float>(data, run);
        default: return Error{.cause = "has the unknown componentType " + std::to_string(run.component_type)};
    }
}

Result<std::vector<double>> read_whole(const tinygltf::Model& data, const tinygltf::Accessor& accessor,
                                       std::size_t width) {
    if (tinygltf::GetNumComponentsInType(accessor.type) != static_cast<int>(width))
        return Error{.cause = "must be of type " + (width == 1 ? "SCALAR" : "VEC" + std::to_string(width))};
    if (accessor.count > 3 * most_model_triangles) return Error{.cause = too_many_triangles()};
    const auto& sparse = accessor.sparse;
    if (accessor.bufferView < 0 && !sparse.isSparse)
        return Error{.cause =
                         "has no data; if the model is compressed, export it again with compression off"};
    Run run{accessor.bufferView, accessor.byteOffset, accessor.componentType, accessor.count, width,
            accessor.normalized};
    Result<std::vector<double>> numbers =
        run.view < 0 ? std::vector<double>(run.count * width) : read_run(data, run);
    if (!numbers || !sparse.isSparse) return numbers;

    run.view = sparse.values.bufferView;
    run.offset = sparse.values.byteOffset;
    run.count = sparse.count;
    if (run.count > accessor.count) return Error{.cause = "has more sparse elements than elements"};
    const Result<std::vector<double>> values = read_run(data, run);
    const Result<std::vector<double>> indices =
        read_run(data, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                        sparse.indices.componentType, run.count});
    if (!values || !indices) return values ? indices.error() : values.error();
    for (std::size_t at = 0; at < run.count; ++at) {
        const double index = (*indices)[at];
        if (index < 0 || index >= static_cast<double>(accessor.count))
            return Error{.cause = "its sparse index " + to_text(index) + " is out of range"};
        std::copy_n(&(*values)[at * width], width, &(*numbers)[static_cast<std::size_t>(index) * width]);
    }
    return numbers;
}

}  // namespace

Result<std::vector<double>> read_accessor(const tinygltf::Model& data, std::size_t index, std::size_t width) {
    Result<std::vector<double>> numbers = read_whole(data, data.accessors[index], width);
    if (numbers || !numbers.error().place.empty()) return numbers;
    return Error{.place = item_name("accessors", index), .cause = numbers.error().cause};
}

}  // namespace townsfolk::mesh
