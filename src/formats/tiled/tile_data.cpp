#include "tile_data.hpp"

#include <absl/strings/escaping.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <nlohmann/json.hpp>

namespace townsfolk::tiled {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Ids = std::vector<std::uint32_t>;

Result<Bytes> from_base64(std::string_view text) {
    std::string bytes;
    if (!absl::Base64Unescape({text.data(), text.size()}, &bytes)) return Error{.cause = "is not base64"};
    return Bytes(bytes.begin(), bytes.end());
}

Result<Bytes> unpacked(Bytes packed, std::string_view compression, std::size_t size) {
    if (compression.empty()) return packed;
    const Error too_much{.cause =
                             "unpacks to more than the " + std::to_string(size / 4) + " tiles of its size"};
    const Error damaged{.cause = "is damaged, or is not packed with " + std::string(compression)};
    // One more, to tell too much from just enough.
    Bytes bytes(size + 1);
    if (compression == "zstd") {
        const std::size_t made = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (ZSTD_isError(made) != 0)
            return ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall ? too_much : damaged;
        bytes.resize(made);
    } else if (compression == "zlib" || compression == "gzip") {
        constexpr int either_header = MAX_WBITS + 32;
        z_stream stream{};
        stream.next_in = packed.data();
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = bytes.data();
        stream.avail_out = static_cast<uInt>(bytes.size());
        const bool is_whole =
            inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        bytes.resize(stream.total_out);
        if (!is_whole && bytes.size() <= size) return damaged;
    } else {
        return Error{.cause = unknown_name("compression", compression,
                                           std::array<std::string_view, 3>{"zlib", "gzip", "zstd"})};
    }
    if (bytes.size() > size) return too_much;
    return bytes;
}

Result<Ids> from_csv(std::string_view text) {
    constexpr std::string_view between = ", \t\r\n";
    Ids ids;
    for (std::size_t at = text.find_first_not_of(between); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(between, at) - at);
        std::int64_t id = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), id);
        // Some exporters write a flipped tile's id with a sign.
        if (error != std::errc() || end != word.data() + word.size() || id < INT32_MIN || id > UINT32_MAX)
            return Error{.cause =
                             "has \"" + std::string(word.substr(0, 20)) + "\" where a tile's id should be"};
        ids.push_back(static_cast<std::uint32_t>(id));
        at = text.find_first_not_of(between, at + word.size());
    }
    return ids;
}

Result<Ids> decode(const Json& data, std::string_view encoding, std::string_view compression,
                   std::size_t count) {
    if (data.is_array()) {
        const std::string list = data.dump(-1, ' ', false, Json::error_handler_t::replace);
        return from_csv(std::string_view(list).substr(1, list.size() - 2));
    }
    if (!data.is_string()) return Error{.cause = "must be a list of tiles, or text"};
    const auto& text = data.get_ref<const std::string&>();
    if (encoding == "csv") return from_csv(text);
    if (encoding != "base64")
        return Error{
            .cause = unknown_name("encoding", encoding, std::array<std::string_view, 2>{"csv", "base64"})};
    Result<Bytes> bytes = from_base64(text);
    if (bytes) bytes = unpacked(std::move(*bytes), compression, 4 * count);
    if (!bytes) return bytes.error();
    if (bytes->size() % 4 != 0) return Error{.cause = "ends in the middle of a tile"};
    Ids ids(bytes->size() / 4);
    for (std::size_t byte = 0; byte < bytes->size(); ++byte)
        ids[byte / 4] |= std::uint32_t{(*bytes)[byte]} << (8 * (byte % 4));
    return ids;
}

}  // namespace

Ids read_tile_data(const JsonValue& data, std::string_view encoding, std::string_view compression,
                   std::size_t count) {
    Result<Ids> ids = decode(data.json(), encoding, compression, count);
    if (ids && ids->size() == count) return std::move(*ids);
    data.fault(ids ? "has " + std::to_string(ids->size()) + " tiles, and its size takes " +
                         std::to_string(count)
                   : ids.error().cause);
    return {};
}

}  // namespace townsfolk::tiled
