#pragma once

#include <string>

#include "saved_world.hpp"
#include "services/listener.hpp"
#include "services/systems.hpp"

namespace townsfolk {

/// Something that happens where two systems meet. A rule is given the parts that it uses, and knows no other
/// rule.
///
/// Besides overriding what it needs, it may have a `tick()` for the table in tick.cpp, and a `run(const
/// Command&)` for each of the host's commands that it carries out. If it has state, it hides `system` and
/// `archive`.
class WorldRule : public WorldListener {
public:
    /// Where a replay says that a difference in its state lies.
    static constexpr System system = System::crowd;

    /// For so many bodies, so that a tick does not allocate.
    virtual void reserve(Index /*bodies*/) {}
    /// Its lines of `World::explain`.
    [[nodiscard]] virtual std::string explain(BodyIndex /*who*/) const { return {}; }

    /// To and from the durable records. A load comes after the systems', and is false if it cannot be true.
    virtual void save(SavedWorld& /*saved*/) const {}
    virtual void save_body(BodyIndex /*who*/, SavedCharacter& /*saved*/) const {}
    virtual bool load(const SavedWorld& /*saved*/) { return true; }
    virtual void load_body(BodyIndex /*who*/, const SavedCharacter& /*saved*/) {}
    [[nodiscard]] virtual bool is_valid() const { return true; }

    /// What makes a load exact, beyond the durable records.
    void archive_resume(auto& /*a*/) {}
    /// All of its state, for the hash and to check ranges.
    void archive(auto& /*a*/) {}

protected:
    ~WorldRule() = default;
};

}  // namespace townsfolk
