#pragma once

#include "closures.hpp"
#include "commands.hpp"
#include "movement.hpp"
#include "services/place_editor.hpp"

namespace townsfolk {

/// Changes the town in play: its places, and which paths are closed.
class PlaceCommands {
public:
    PlaceCommands(Walkable& walkable, const Places& places, PlaceEditor& editor, Movement& movement,
                  NeedsSystem& needs)
        : walkable_(walkable),
          places_(places),
          editor_(editor),

          movement_(movement),
          needs_(needs) {}

    Result<Made> run(const Place& place);
    Status run(const RemovePlace& command);
    Status run(const EditPlace& command);
    Status run(const SetClosed& command);

private:
    Walkable& walkable_;
    const Places& places_;
    PlaceEditor& editor_;

    Movement& movement_;
    NeedsSystem& needs_;
};

}  // namespace townsfolk
