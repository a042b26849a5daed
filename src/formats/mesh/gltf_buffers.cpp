#include "gltf_buffers.hpp"

#include <cmath>

#include "files.hpp"
#include "json_value.hpp"
#include "model.hpp"

namespace townsfolk::mesh {
namespace {

namespace fs = std::filesystem;

/// Stands in for tinygltf's file system, which would search the working folder and read files of any size.
struct BufferFiles {
    struct Wanted {
        std::string place;
        std::uint64_t length = 0;
        bool is_in_glb = false;
    };

    Result<std::string> read(const Wanted& buffer, const std::string& name) {
        const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(buffer.length, SIZE_MAX));
        if (buffer.is_in_glb) return std::string(binary.substr(0, length));
        std::string plain = name;
        std::ranges::replace(plain, '\\', '/');
        const fs::path file = folder / plain;
        std::error_code ignored;
        if (!fs::is_regular_file(file, ignored)) return Error{.cause = "there is no file " + file.string()};
        if (std::ranges::find(files, file) == files.end()) files.push_back(file);
        return read_start(file, length);
    }

    /// The library asks for the buffers in their order.
    bool read_next(const std::string& name, std::vector<unsigned char>& into) {
        if (next == wanted.size()) return false;
        const Wanted& buffer = wanted[next++];
        const Result<std::string> bytes = read(buffer, name);
        if (!bytes) {
            fault = Error{.place = buffer.place, .cause = bytes.error().message()};
        } else if (bytes->size() < buffer.length) {
            fault = Error{.place = buffer.place,
                          .cause = name + " is cut short: it has " + std::to_string(bytes->size()) +
                                   " of its " + std::to_string(buffer.length) + " bytes"};
        } else {
            into.assign(bytes->begin(), bytes->end());
        }
        return !fault;
    }

    fs::path folder;
    std::string_view binary;
    std::vector<fs::path>& files;
    std::vector<Wanted> wanted{};
    std::size_t next = 0;
    std::optional<Error> fault{};
};

/// The list of buffers to give to the library.
Json list_buffers(const JsonValue& buffers, BufferFiles& source) {
    Json list = Json::array();
    std::uint64_t total = 0;
    for (const JsonValue& buffer : buffers.items()) {
        std::uint64_t length = 0;
        buffer.required("byteLength", length);
        total += std::min(length, largest_model + 1);
        if (total > largest_model) buffer.fault("with those before it, " + too_large(largest_model));
        const auto given = buffer.find("uri");
        std::string uri = given && given->is_text() ? given->json().get<std::string>() : "";
        const bool is_in_glb = uri.empty();
        if (uri.starts_with("data:")) {
            // The library knows only a few media types.
            const std::size_t comma = uri.find(";base64,");
            if (comma == std::string::npos || (uri.size() - comma - 8) * 3 / 4 < length)
                buffer.fault("its data is cut short, or is not base64");
            uri.replace(0, comma, "data:application/octet-stream");
        } else if (uri.find("://") != std::string::npos || uri.starts_with("//") || uri.starts_with("\\\\")) {
            buffer.fault("is at " + uri.substr(0, 200) +
                         ", and nothing is fetched; put it beside the model, or export a GLB");
        } else if (is_in_glb && source.binary.empty()) {
            buffer.fault(R"(has no "uri", and the file holds no binary chunk)");
        } else {
            source.wanted.push_back({buffer.path(), length, is_in_glb});
            // The library would take a plus for a space.
            for (std::size_t at = 0; (at = uri.find('+', at)) != std::string::npos;)
                uri.replace(at, 1, "%2B");
        }
        list.push_back({{"byteLength", length}, {"uri", is_in_glb ? "the binary chunk" : std::move(uri)}});
    }
    return list;
}

/// The library takes a number of the wrong type for one that is absent, and glTF allows 2.0 for 2.
Json with_whole_numbers(const JsonValue& object) {
    constexpr std::array<std::string_view, 7> keys{"buffer",     "bufferView", "byteOffset",   "byteLength",
                                                   "byteStride", "count",      "componentType"};
    Json plain = object.json();
    for (const auto& [key, value] : object.members()) {
        if (key == "sparse" || key == "indices" || key == "values") plain[key] = with_whole_numbers(value);
        if (std::ranges::count(keys, key) == 0) continue;
        const double number = value.is_number() ? value.json().get<double>() : -1;
        if (number >= 0 && number <= static_cast<double>(largest_model) && number == std::floor(number)) {
            plain[key] = static_cast<std::uint64_t>(number);
        } else {
            value.fault("must be a whole number from 0 to " + std::to_string(largest_model));
        }
    }
    return plain;
}

}  // namespace

Result<tinygltf::Model> load_buffers(const GltfDocument& document, const fs::path& folder,
                                     std::vector<fs::path>& files) {
    std::vector<Error> faults;
    const JsonValue root(document.json, faults);
    BufferFiles source{folder, document.binary, files};
    Json part{{"asset", {{"version", "2.0"}}}};
    if (const auto buffers = root.find("buffers")) part["buffers"] = list_buffers(*buffers, source);
    for (const char* const key : {"bufferViews", "accessors"}) {
        const auto list = root.find(key);
        if (!list) continue;
        part[key] = Json::array();
        for (const JsonValue& item : list->items()) part[key].push_back(with_whole_numbers(item));
    }
    if (!faults.empty()) return faults.front();

    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(
        {.FileExists = [](const std::string&, void*) { return true; },
         .ExpandFilePath = [](const std::string& name, void*) { return name; },
         .ReadWholeFile = [](std::vector<unsigned char>* into, std::string*, const std::string& name,
                             void* from) { return static_cast<BufferFiles*>(from)->read_next(name, *into); },
         .WriteWholeFile = nullptr,
         .user_data = &source});
    const std::string text = part.dump(-1, ' ', false, Json::error_handler_t::replace);
    tinygltf::Model model;
    std::string cause;
    std::string ignored;
    if (loader.LoadASCIIFromString(&model, &cause, &ignored, text.data(), static_cast<unsigned>(text.size()),
                                   ""))
        return model;
    if (source.fault) return *source.fault;
    // It stops at the first item that it cannot read.
    for (const auto& [key, read] :
         {std::pair("buffers", model.buffers.size()), std::pair("bufferViews", model.bufferViews.size()),
          std::pair("accessors", model.accessors.size())}) {
        if (read < part[key].size())
            return Error{.place = item_name(key, read),
                         .cause = cause.substr(0, std::min<std::size_t>(cause.find('\n'), 100))};
    }
    return Error{.cause = cause.substr(0, 100)};
}

}  // namespace townsfolk::mesh
