#include "apply.hpp"

#include "state.hpp"

namespace townsfolk {
namespace {

template <class Handler, class Value>
concept Runs = requires(Handler& handler, const Value& value) { handler.run(value); };

Result<Made> as_made(const Status& status) {
    return status ? Result<Made>(Made{}) : status.error();
}

Result<Made> as_made(Result<Made> made) {
    return made;
}

template <class Value, class First, class... Rest>
Result<Made> dispatch(const Value& value, First& first, Rest&... rest) {
    if constexpr (Runs<First, Value>) {
        static_assert(!(Runs<Rest, Value> || ...), "a command has one handler");
        return as_made(first.run(value));
    } else {
        static_assert(sizeof...(Rest) > 0, "nothing carries this command out");
        return dispatch(value, rest...);
    }
}

}  // namespace

Result<Made> apply_command(WorldState& world, const Command& command) {
    if (world.recorder) world.recorder->begin_call();
    const auto run = [&](const auto& value) {
        return std::apply([&](auto&... handler) { return dispatch(value, handler...); },
                          std::tuple_cat(world.commands.all(), world.rules.all()));
    };
    Result<Made> made = Made{};
    world.signals.run([&] { made = std::visit(run, command); });
    if (world.recorder && made) world.recorder->note_command(command);
    return made;
}

}  // namespace townsfolk
