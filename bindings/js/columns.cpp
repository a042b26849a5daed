#include <cstdint>
#include <span>

#include "townsfolk/townsfolk.h"

/// Lays bodies out for JavaScript, a field after another and `room` of each, in the order of src/bodies.ts.
/// Doing it there takes three times as long.
TF_API void townsfolk_lay_out_columns(const tf_body* first, std::size_t count, std::size_t room, void* into) {
    auto* const doubles = static_cast<double*>(into);
    auto* const floats = reinterpret_cast<float*>(doubles + 4 * room);
    auto* const names = reinterpret_cast<tf_name*>(floats + 5 * room);
    auto* const bytes = reinterpret_cast<std::uint8_t*>(names + 5 * room);
    for (std::size_t row = 0; const tf_body& body : std::span(first, count)) {
        doubles[row] = static_cast<double>(static_cast<std::int64_t>(body.id));
        doubles[room + row] = body.position.x;
        doubles[2 * room + row] = body.position.y;
        doubles[3 * room + row] = body.gaze_low + 0x1p32 * body.gaze_high;
        floats[row] = body.height;
        floats[room + row] = body.velocity.x;
        floats[2 * room + row] = body.velocity.y;
        floats[3 * room + row] = body.facing.x;
        floats[4 * room + row] = body.facing.y;
        names[row] = body.role;
        names[room + row] = body.activity;
        names[2 * room + row] = body.animation;
        names[3 * room + row] = body.gesture;
        names[4 * room + row] = body.carried;
        bytes[row] = static_cast<std::uint8_t>(body.layer);
        bytes[room + row] = body.gait;
        bytes[2 * room + row] = body.moved_by;
        bytes[3 * room + row] = body.is_in_flight ? 1 : 0;
        ++row;
    }
}
