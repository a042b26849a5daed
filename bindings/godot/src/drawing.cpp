#include <cmath>

#include "figures.hpp"
#include "methods.hpp"

// The methods that fill a `MultiMesh`, which GDScript is too slow for.

namespace townsfolk::godot {
namespace {

/// The buffer of a `MultiMesh`. One that is kept is written over, so a script must use it at once.
class MeshBuffer {
public:
    /// For `count`, and for `least` unless that is far too many.
    MeshBuffer& make_room(std::size_t count, std::size_t least) {
        const std::size_t room =
            count <= least ? std::clamp<std::size_t>(least, 1, 4 * count + 1024) : count + count / 8;
        if (std::exchange(room_, room) != room) floats_.resize(room * MeshInstance{}.size());
        return *this;
    }

    [[nodiscard]] MeshInstance* first() const {
        return reinterpret_cast<MeshInstance*>(
            GODOT(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)(floats_.inside(), 0));
    }
    [[nodiscard]] Variant result(std::size_t shown) const {
        Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
        made.set(Variant::of_text("buffer"), floats_);
        made.set(Variant::of_text("instances"), variant_of(room_));
        made.set(Variant::of_text("shown"), variant_of(shown));
        return made;
    }

private:
    std::size_t room_ = 0;
    Variant floats_ = Variant::empty(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY);
};

template <class Item>
bool read_list(Call& call, std::span<const Item>& items) {
    const Item* first = nullptr;
    std::size_t count = 0;
    const bool is_read = call.read(first, count);
    items = {first, count};
    return is_read;
}

bool get_bodies(Call& call, tf_world* world, std::span<const tf_body>& bodies) {
    const tf_body* first = nullptr;
    std::size_t count = 0;
    const bool has_them = call.check(tf_world_bodies(world, &first, &count));
    bodies = {first, count};
    return has_them;
}

void give_crowd_buffer(Call& call) {
    auto* const world = call.self<tf_world>();
    std::uint32_t least = 0;
    std::span<const tf_person> hidden;
    std::span<const tf_body> bodies;
    if (!call.read(least) || !read_list(call, hidden) || !get_bodies(call, world, bodies)) return;
    MeshBuffer buffer;
    MeshInstance* const into = buffer.make_room(bodies.size(), least).first();
    std::size_t shown = 0;
    for (const tf_body& body : bodies) {
        if (body.moved_by != TF_MOVED_BY_LIBRARY || std::ranges::count(hidden, body.id) > 0) continue;
        into[shown++] = mesh_instance(
            {static_cast<float>(body.position.x), body.height, static_cast<float>(-body.position.y)},
            body.facing, 1,
            {static_cast<float>(body.role), static_cast<float>(body.animation),
             std::sqrt(body.velocity.x * body.velocity.x + body.velocity.y * body.velocity.y),
             static_cast<float>(call.instance->looks.of(world, body.id).number % 1024)});
    }
    call.result = buffer.result(shown);
}

struct DrawnFigures : Figures {
    /// One for each character, and then that of the built-in figure.
    std::vector<MeshBuffer> buffers;
};

DrawnFigures& figures_in(const Call& call) {
    if (!call.instance->lent) call.instance->lent = std::make_shared<DrawnFigures>();
    return *static_cast<DrawnFigures*>(call.instance->lent.get());
}

bool read_table(Call& call, std::map<std::string, int, std::less<>>& table) {
    std::span<const char* const> names;
    std::span<const std::uint16_t> numbers;
    if (!read_list(call, names) || !read_list(call, numbers)) return false;
    table.clear();
    for (std::size_t row = 0; row < std::min(names.size(), numbers.size()); ++row)
        table[names[row]] = numbers[row];
    return true;
}

template <class Record>
bool read_records(Call& call, std::vector<Record>& records) {
    constexpr std::size_t each = sizeof(Record) / sizeof(float);
    std::span<const float> floats;
    if (!read_list(call, floats)) return false;
    records.resize(floats.size() / each);
    std::ranges::copy(floats.first(records.size() * each), reinterpret_cast<float*>(records.data()));
    return true;
}

void set_up_figures(Call& call) {
    Figures& figures = figures_in(call);
    if (read_table(call, figures.poses) && read_table(call, figures.chosen_looks) &&
        read_records(call, figures.seats) && read_records(call, figures.characters))
        call.give();
    figures.forget();
}

Variant buffers_of(DrawnFigures& figures, std::span<const MeshInstance> instances,
                   std::span<const std::uint32_t> least) {
    std::vector<std::size_t> counts(figures.characters.size() + 1);
    for (const MeshInstance& instance : instances) ++counts[figures.character_of(instance)];
    Variant all = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    std::vector<MeshInstance*> next;
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        next.push_back(
            figures.buffers[kind].make_room(counts[kind], kind < least.size() ? least[kind] : 0).first());
    for (const MeshInstance& instance : instances) *next[figures.character_of(instance)]++ = instance;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const Variant buffer = figures.buffers[kind].result(counts[kind]);
        all.call("append", &buffer);
    }
    return all;
}

void update_figures(Call& call) {
    const Variant town = call.next();
    Instance* const owner = town.type() == GDEXTENSION_VARIANT_TYPE_OBJECT ? Instance::in(town) : nullptr;
    auto* const world = static_cast<tf_world*>(owner == nullptr ? nullptr : owner->handle);
    Figures::Nearby nearby{call.next().as<std::array<float, 3>>(GDEXTENSION_VARIANT_TYPE_VECTOR3)};
    float seconds = 0;
    std::span<const std::uint32_t> least;
    std::span<const tf_person> hidden;
    std::span<const tf_body> bodies;
    if (!call.read(nearby.range) || !call.read(nearby.most) || !call.read(nearby.has_dogs) ||
        !call.read(seconds) || !read_list(call, least) || !read_list(call, hidden) ||
        !get_bodies(call, world, bodies) || owner == nullptr)
        return;
    DrawnFigures& figures = figures_in(call);
    figures.buffers.resize(figures.characters.size() + 1);
    const auto update = [&](MeshInstance* into) {
        return figures.update(world, owner->looks, bodies, hidden, seconds, nearby, into);
    };
    Variant buffers = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    if (figures.characters.empty()) {
        const MeshBuffer& buffer =
            figures.buffers.front().make_room(bodies.size(), least.empty() ? 0 : least.front());
        const Variant only = buffer.result(update(buffer.first()));
        buffers.call("append", &only);
    } else {
        figures.unsorted.resize(bodies.size());
        buffers =
            buffers_of(figures, std::span(figures.unsorted).first(update(figures.unsorted.data())), least);
    }
    const Variant close = Variant::empty(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY);
    close.resize(figures.close.size() * sizeof(Figures::Close) / sizeof(float));
    if (!figures.close.empty()) {
        std::memcpy(
            GODOT(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)(close.inside(), 0),
            figures.close.data(), std::span(figures.close).size_bytes());
    }
    call.result = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    call.result.set(Variant::of_text("buffers"), buffers);
    call.result.set(Variant::of_text("close"), close);
    call.result.set(Variant::of_text("close_people"),
                    variant_of(figures.close_people.data(), figures.close_people.size()));
}

}  // namespace

std::vector<Method> drawing_methods() {
    const auto any = [](const char* name) { return Shape{name, GDEXTENSION_VARIANT_TYPE_NIL, ""}; };
    const Shape dictionary{"out", GDEXTENSION_VARIANT_TYPE_DICTIONARY, ""};
    return {{"TfWorld",
             "crowd_buffer",
             false,
             {{"least", GDEXTENSION_VARIANT_TYPE_INT, ""}, any("hidden")},
             dictionary,
             give_crowd_buffer,
             "Gives the `buffer` of a MultiMesh with at least `least` `instances`, and how many of them are "
             "`shown`. Those whom you move, and those in `hidden`, are left out."},
            {figures_class,
             "set_up",
             false,
             {any("animations"), any("poses"), any("people"), any("looks"), any("seats"), any("strides")},
             {"", GDEXTENSION_VARIANT_TYPE_INT, ""},
             set_up_figures,
             "Sets the pose of each animation, the looks that are chosen, and the seats."},
            {figures_class,
             "update",
             false,
             {any("town"), any("centre"), any("range"), any("most"), any("has_dogs"), any("seconds"),
              any("least"), any("hidden")},
             dictionary,
             update_figures,
             "Lets time pass, and gives a MultiMesh's buffer and those who are close."}};
}

}  // namespace townsfolk::godot
