#include "gltf_document.hpp"

#include <algorithm>

#include "mesh_format.hpp"

namespace townsfolk::mesh {
namespace {

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

std::size_t word_at(std::string_view bytes, std::size_t at) {
    std::size_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[at + byte]);
    return word;
}

Result<GlbChunks> split_glb(std::string_view bytes) {
    if (bytes.size() < 20) return Error{.place = "header", .cause = "the file is cut short"};
    if (word_at(bytes, 4) != 2)
        return Error{.place = "header", .cause = "is not of version 2; export glTF 2.0"};
    const std::size_t length = word_at(bytes, 8);
    if (length > bytes.size()) {
        return Error{.place = "header",
                     .cause = "the file is cut short: it has " + std::to_string(bytes.size()) + " of its " +
                              std::to_string(length) + " bytes"};
    }
    GlbChunks chunks;
    for (std::size_t at = 12; at + 8 <= length; at += 8 + word_at(bytes, at)) {
        if (word_at(bytes, at) > length - at - 8)
            return Error{.place = "byte " + std::to_string(at),
                         .cause = "a chunk runs past the end of the file"};
        const std::string_view chunk = bytes.substr(at + 8, word_at(bytes, at));
        // Some exporters pad it with zeros.
        if (bytes.substr(at + 4, 4) == "JSON") chunks.json = chunk.substr(0, chunk.find('\0'));
        if (bytes.substr(at + 4, 3) == "BIN") chunks.binary = chunk;
    }
    if (chunks.json.empty()) return Error{.place = "header", .cause = "no chunk of JSON follows it"};
    return chunks;
}

void check_required(const JsonValue& extension) {
    const std::string name = extension.text();
    const auto mentions = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    constexpr std::array<std::string_view, 7> only_for_looks{
        "_material", "_texture", "_light", "_technique", "_audio", "_animation", "_xmp"};
    if (name == "KHR_mesh_quantization" || name == "EXT_mesh_gpu_instancing" ||
        std::ranges::any_of(only_for_looks, mentions))
        return;
    extension.fault(
        mentions("_compression")
            ? "meshes that are compressed with " + name +
                  " cannot be read; export the model again with compression off"
            : name + " may change the geometry and cannot be read; export the model again without it");
}

}  // namespace

Result<GltfDocument> open_gltf(std::string_view bytes) {
    const Result<GlbChunks> chunks = is_glb(bytes) ? split_glb(bytes) : GlbChunks{bytes, {}};
    if (!chunks) return chunks.error();
    Result<Json> json = parse_json(chunks->json);
    if (!json) return json.error();
    if (!is_gltf_json(*json)) return Error{.cause = R"(is not glTF, since it has no "asset")"};

    std::vector<Error> faults;
    const JsonValue root(*json, faults);
    const JsonValue asset = *root.find("asset");
    std::string version;
    asset.required("version", version);
    if (!version.starts_with("2.")) asset.fault("is of version " + version + "; export glTF 2.0");
    if (const auto required = root.find("extensionsRequired")) {
        for (const JsonValue& extension : required->items()) check_required(extension);
    }
    if (!faults.empty()) return faults.front();
    return GltfDocument{std::move(*json), chunks->binary};
}

}  // namespace townsfolk::mesh
