#pragma once

#include "closures.hpp"
#include "commands.hpp"
#include "movement.hpp"
#include "services/place_editor.hpp"

namespace townsfolk {

/// Changes the town in play: its places, and which paths are closed.
class PlaceCommands {
public:
    PlaceCommands(const Surface& surface, const Places& places, PlaceEditor& editor, Closures& closures,
                  Movement& movement, NeedsSystem& needs)
        : surface_(surface),
          places_(places),
          editor_(editor),
          closures_(closures),
          movement_(movement),
          needs_(needs) {}

    Result<Made> run(const Place& place);
    Status run(const RemovePlace& command);
    Status run(const EditPlace& command);
    Status run(const SetClosed& command);

private:
    const Surface& surface_;
    const Places& places_;
    PlaceEditor& editor_;
    Closures& closures_;
    Movement& movement_;
    NeedsSystem& needs_;
};

}  // namespace townsfolk
