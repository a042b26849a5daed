#pragma once

#include <array>
#include <span>

#include "chunks.hpp"
#include "indexes.hpp"

namespace townsfolk {

/// Some bodies of one chunk. Sorting them into lists first gives each kind a loop whose branches can be
/// predicted, and whose memory can be asked for ahead.
class BodyList {  // NOLINT(*-member-init): only what is written is read
public:
    /// Room for a whole vector beyond the last.
    static constexpr Index capacity = chunk_size + 16;

    static BodyList whole(Index chunk) {
        BodyList list;
        for (Index place = 0; place < chunk_size; ++place) list.rows_[place] = chunk * chunk_size + place;
        list.count_ = chunk_size;
        return list;
    }

    /// It takes no branch.
    TOWNSFOLK_INLINE void add_if(BodyIndex who, bool is_wanted) {
        rows_[count_] = who;
        count_ += static_cast<std::size_t>(is_wanted);
    }
    void add(BodyIndex who) { add_if(who, true); }

    [[nodiscard]] Index size() const { return static_cast<Index>(count_); }
    BodyIndex operator[](Index place) const { return BodyIndex{rows_[place]}; }
    [[nodiscard]] const Index* rows() const { return rows_.data(); }
    void for_each(const auto& visit) const {
        for (Index place = 0; place < size(); ++place) visit((*this)[place]);
    }

private:
    std::array<Index, capacity> rows_;
    std::size_t count_ = 0;
};

}  // namespace townsfolk
