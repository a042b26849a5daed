#pragma once

#include "fields.hpp"
#include "saving.hpp"

// How durable fields become bytes, which docs/save-format.md describes. It is the format, so it stays.

namespace townsfolk {

template <class T>
concept ByteList = std::is_same_v<T, std::string> || std::is_same_v<T, std::vector<std::uint8_t>>;

/// Small numbers take one byte, and so does a type's largest, which stands for none or never.
template <std::integral T>
constexpr std::uint64_t encode_integer(T value) {
    using Bits = std::make_unsigned_t<T>;
    const auto bits = static_cast<Bits>(value);
    if constexpr (std::is_unsigned_v<T>) return static_cast<Bits>(bits + 1U);
    return static_cast<Bits>((value < 0 ? ~(bits << 1U) : bits << 1U) + 2U);
}

template <std::integral T>
constexpr T decode_integer(std::uint64_t code) {
    if constexpr (std::is_unsigned_v<T>) return static_cast<T>(code - 1);
    const auto bits = static_cast<std::make_unsigned_t<T>>(code - 2);
    return static_cast<T>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
}

/// It keeps its own place in `out`, which is to be left alone for as long as it lives.
class FieldWriter {
public:
    explicit FieldWriter(SaveWriter& out) : out_(out) { take_room(0); }
    FieldWriter(const FieldWriter&) = delete;
    FieldWriter& operator=(const FieldWriter&) = delete;
    ~FieldWriter() { out_.write_up_to(next_); }

    FieldWriter& operator()(std::string_view /*name*/, auto& field) {
        write(field);
        return *this;
    }
    static void require(bool /*holds*/) {}

private:
    void take_room(std::size_t least) {
        const std::span<std::uint8_t> room = out_.room(least);
        next_ = room.data();
        end_ = next_ + room.size();
    }

    void make_room(std::size_t least) {
        if (static_cast<std::size_t>(end_ - next_) >= least) return;
        out_.write_up_to(next_);
        take_room(least);
    }

    void copy(const void* bytes, std::size_t count) {
        make_room(count);
        std::memcpy(next_, bytes, count);
        next_ += count;
    }

    void varint(std::uint64_t bits) {
        make_room(SaveWriter::longest_varint);
        next_ = SaveWriter::put_varint(next_, bits);
    }

    /// In one piece, a writer of its own stays in registers. Otherwise each byte might overwrite it.
    TOWNSFOLK_INLINE_CALLEES static void write_record(SaveWriter& out, auto& record) {
        FieldWriter(out).write(record);
    }

    template <class T>
        requires std::is_arithmetic_v<T>
    void write(T value) {
        if constexpr (std::is_integral_v<T> && sizeof(T) > 1) {
            varint(encode_integer(value));
        } else {
            copy(&value, sizeof value);
        }
    }

    template <class T>
        requires std::is_enum_v<T>
    void write(T value) {
        write(static_cast<std::underlying_type_t<T>>(value));
    }

    template <Table Of, bool MayBeNone>
    void write(Row<Of, MayBeNone>& row) {
        write(row.number);
    }

    template <Table Of>
    void write(RowSet<Of>& set) {
        const SmallSet::Words words = set.rows.words();
        std::size_t count = words.size();
        while (count > 0 && words[count - 1] == 0) --count;
        varint(count);
        for (const std::uint64_t word : std::span(words).first(count)) varint(word);
    }

    template <class T>
    void write(Vector2<T>& vector) {
        copy(&vector, sizeof vector);
    }

    void write(Site& site) {
        write(site.at);
        write(site.layer);
        write(site.height.millimetres());
    }

    template <class T>
    void write(std::optional<T>& optional) {
        write(optional.has_value());
        if (optional) write(*optional);
    }

    template <class T, std::size_t Size>
    void write(std::array<T, Size>& items) {
        for (T& item : items) write(item);
    }

    template <class Record>
    void write(LongList<Record>& list) {
        varint(list.size());
        out_.write_up_to(next_);
        list.for_each([&](Record& record) { write_record(out_, record); });
        take_room(0);
    }

    template <class T>
        requires std::is_class_v<T>
    void write(T& field) {
        if constexpr (ByteList<T>) {
            varint(field.size());
            if (!field.empty()) copy(field.data(), field.size());
        } else if constexpr (requires { field.begin(); }) {
            varint(field.size());
            for (auto& item : field) write(item);
        } else {
            list_fields(*this, field);
        }
    }

    SaveWriter& out_;
    std::uint8_t* next_ = nullptr;
    std::uint8_t* end_ = nullptr;
};

class FieldReader {
public:
    explicit FieldReader(SaveReader& in) : in_(in) {}

    FieldReader& operator()(std::string_view /*name*/, auto& field) {
        read(field);
        return *this;
    }
    /// Values are judged afterwards, whichever format they came from.
    static void require(bool /*holds*/) {}

private:
    template <class T>
        requires std::is_arithmetic_v<T>
    void read(T& value) {
        if constexpr (std::is_integral_v<T> && sizeof(T) > 1) {
            value = decode_integer<T>(in_.varint());
        } else {
            in_(value);
        }
    }

    template <class T>
        requires std::is_enum_v<T>
    void read(T& value) {
        std::underlying_type_t<T> number = 0;
        read(number);
        value = static_cast<T>(number);
    }

    template <Table Of, bool MayBeNone>
    void read(Row<Of, MayBeNone>& row) {
        read(row.number);
    }

    template <Table Of>
    void read(RowSet<Of>& set) {
        const std::uint64_t count = in_.varint();
        SmallSet::Words words{};
        in_.require(count <= words.size());
        for (std::size_t word = 0; word < count && word < words.size(); ++word) words[word] = in_.varint();
        set.rows = SmallSet::of(words);
    }

    template <class T>
    void read(Vector2<T>& vector) {
        in_(vector);
    }

    void read(Site& site) {
        in_(site.at, site.layer);
        site.height = Height::of_millimetres(decode_integer<std::int32_t>(in_.varint()));
    }

    template <class T>
    void read(std::optional<T>& optional) {
        bool has_value = false;
        read(has_value);
        optional = has_value ? std::optional(T{}) : std::nullopt;
        if (optional) read(*optional);
    }

    template <class T, std::size_t Size>
    void read(std::array<T, Size>& items) {
        for (T& item : items) read(item);
    }

    template <class Record>
    TOWNSFOLK_INLINE_CALLEES void read(LongList<Record>& list) {
        read(list.records);
    }

    template <class T>
        requires std::is_class_v<T>
    void read(T& field) {
        if constexpr (ByteList<T>) {
            const std::span<const std::uint8_t> bytes = in_.take(in_.varint());
            field.assign(bytes.begin(), bytes.end());
        } else if constexpr (requires { field.begin(); }) {
            in_.resize(field, in_.varint());
            for (auto& item : field) read(item);
        } else {
            list_fields(*this, field);
        }
    }

    SaveReader& in_;
};

}  // namespace townsfolk
