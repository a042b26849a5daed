#include <cstring>
#include <random>

#include "arguments.hpp"

// Any sequence of the C API's calls, with arguments that are made from their types.

namespace townsfolk::fuzz {
namespace {

/// Reads all of a result, so that the sanitizer sees it, and keeps what later calls can use.
template <class T>
void take(Arguments& arguments, const T& value) {
    if constexpr (std::is_same_v<T, const char*>) {
        require(value != nullptr && std::strlen(value) < 1'000'000'000, "a text ends");
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        if (value != 0) arguments.ids.push_back(value);
    } else if constexpr (std::is_pointer_v<T>) {
        arguments.handles<std::remove_pointer_t<T>>().push_back(value);
    } else {
        if constexpr (requires { value.ticket; }) take(arguments, value.ticket);
        if constexpr (requires { value.id; }) take(arguments, value.id);
        if constexpr (requires { value.place; }) take(arguments, value.place);
        if constexpr (requires { value.instance; }) take(arguments, value.instance);
        if constexpr (requires { value.name; }) take(arguments, value.name);
        if constexpr (requires { value.text; }) take(arguments, value.text);
        if constexpr (requires { value.zone; }) take(arguments, value.zone);
        if constexpr (requires { value.position; })
            require(std::isfinite(value.position.x + value.position.y), "a body is somewhere");
    }
}

template <class First, class... Rest>
void take_results(Arguments& arguments, First first, Rest... rest) {
    using Result = std::remove_pointer_t<First>;
    if constexpr (std::is_pointer_v<Result> && !std::is_const_v<Result> && sizeof...(Rest) == 1) {
        const std::span items(*first, *rest...);
        if constexpr (std::is_same_v<Result, const std::uint8_t*>) {
            arguments.saved.assign(items.begin(), items.end());
        } else {
            for (const auto& item : items) take(arguments, item);
        }
    } else if constexpr (sizeof...(Rest) > 0) {
        take_results(arguments, rest...);
    } else if constexpr (std::is_pointer_v<First> && !std::is_const_v<Result> && !Opaque<Result>) {
        take(arguments, *first);
    }
}

tf_hash hash_of(tf_world* world) {
    tf_hash hash = 0;
    tf_world_hash(world, &hash);
    return hash;
}

template <class... Parameters>
void call(tf_status (*function)(Parameters...), Arguments& arguments) {
    // Braces, so that they are made in order.
    const std::tuple<Parameters...> values{arguments.make<Parameters>()...};
    tf_world* const world = arguments.handles<tf_world>().back();
    const tf_hash before = hash_of(world);
    if (std::apply(function, values) == TF_STATUS_OK) {
        std::apply([&](auto... value) { take_results(arguments, value...); }, values);
    } else {
        require(hash_of(world) == before, std::string("a failed call changes nothing: ") + tf_last_error());
    }
}

template <auto Function>
void call_one(Arguments& arguments) {
    call(Function, arguments);
}

// Clang cannot deduce an array of more than 256.
constexpr auto functions = std::to_array<void (*)(Arguments&)>({
#include "c_functions.inc"
});

template <class Handle, class Definition>
Handle* begin_with(Arguments& arguments, tf_status (*create)(const Definition*, Handle**),
                   const Definition& definition) {
    Handle* handle = nullptr;
    require(create(&definition, &handle) == TF_STATUS_OK, tf_last_error());
    return arguments.handles<Handle>().emplace_back(handle);
}

template <class Definition>
Definition usual(tf_status (*fill)(Definition*, size_t)) {
    Definition definition;
    fill(&definition, sizeof definition);
    return definition;
}

/// One of each object, so that calls have something to work on from the first.
void begin(Arguments& arguments, bool has_all_content) {
    static const std::string level_text = [] {
        const Bytes bytes = project_files({"tests/fuzz/seeds/levels/corner.json"}).front();
        return std::string(bytes.begin(), bytes.end());
    }();
    tf_content_create(&arguments.handles<tf_content>().emplace_back());
    tf_content* const content = arguments.handles<tf_content>().back();
    if (!has_all_content) tf_content_add(content, R"({"packs": "core"})", "packs.json");
    const auto with_content = [&](auto definition) {
        definition.content = content;
        return definition;
    };
    tf_level_parse(level_text.c_str(), &arguments.handles<tf_level>().emplace_back());
    tf_world_definition definition = with_content(usual(tf_world_definition_default));
    definition.level = arguments.handles<tf_level>().back();
    definition.people = 8;
    definition.moved_by = arguments.byte() % 3;
    tf_world* const world = begin_with(arguments, tf_world_create, definition);
    tf_needs* const needs =
        begin_with(arguments, tf_needs_create, with_content(usual(tf_needs_definition_default)));
    tf_standing* const standing =
        begin_with(arguments, tf_standing_create, with_content(usual(tf_standing_definition_default)));
    begin_with(arguments, tf_social_create, with_content(usual(tf_social_definition_default)));
    begin_with(arguments, tf_hazards_create, with_content(usual(tf_hazards_definition_default)));
    tf_twins_create(&arguments.handles<tf_twins>().emplace_back());
    tf_snapshot_server_create(&arguments.handles<tf_snapshot_server>().emplace_back());
    tf_snapshot_server_add_client(arguments.handles<tf_snapshot_server>().back(),
                                  &arguments.ids.emplace_back());
    tf_lives_definition village = with_content(usual(tf_lives_definition_default));
    village.level = definition.level;
    village.residents = 8;
    begin_with(arguments, tf_lives_create, village);
    tf_needs_person_definition needy = usual(tf_needs_person_definition_default);
    tf_standing_person_definition someone = usual(tf_standing_person_definition_default);
    for (needy.id = 1; needy.id < 4; ++needy.id) {
        someone.id = needy.id;
        tf_needs_add_person(needs, &needy);
        tf_standing_add_person(standing, &someone);
    }
    const tf_player_definition player = usual(tf_player_definition_default);
    tf_world_add_player(world, &player, &arguments.ids.emplace_back());
    const tf_body* bodies = nullptr;
    size_t count = 0;
    tf_world_bodies(world, &bodies, &count);
    take_results(arguments, &bodies, &count);
}

template <class Handle>
void end_with(Arguments& arguments, tf_status (*save)(Handle*, const uint8_t**, size_t*),
              tf_status (*load)(Handle*, const uint8_t*, size_t), tf_status (*destroy)(Handle*)) {
    for (Handle* const handle : arguments.handles<Handle>()) {
        const uint8_t* bytes = nullptr;
        size_t count = 0;
        if (save(handle, &bytes, &count) == TF_STATUS_OK)
            require(load(handle, bytes, count) == TF_STATUS_OK, "whatever is saved can be loaded");
        destroy(handle);
    }
}

}  // namespace

void make_c_calls(Input input) {
    // A fuzzer finds more in many short runs, and most of a short one goes on reading content.
    Arguments arguments(
        input.first(is_played(input) ? input.size() : std::min<std::size_t>(input.size(), 200)));
    begin(arguments, is_played(input));
    while (!arguments.is_spent()) {
        const unsigned high = arguments.byte();
        const std::size_t choice = (256 * high + arguments.byte()) % (functions.size() * 9 / 8);
        if (choice < functions.size()) {
            functions[choice](arguments);
        } else {
            tf_world_advance(arguments.handles<tf_world>().back(), 0.25);
        }
    }
    end_with(arguments, tf_standing_save, tf_standing_load, tf_standing_destroy);
    end_with(arguments, tf_world_save, tf_world_load, tf_world_destroy);
    end_with(arguments, tf_needs_save, tf_needs_load, tf_needs_destroy);
    end_with(arguments, tf_social_save, tf_social_load, tf_social_destroy);
    end_with(arguments, tf_hazards_save, tf_hazards_load, tf_hazards_destroy);
    end_with(arguments, tf_lives_save, tf_lives_load, tf_lives_destroy);
    for (tf_twins* const twins : arguments.handles<tf_twins>()) tf_twins_destroy(twins);
    for (tf_snapshot_server* const server : arguments.handles<tf_snapshot_server>())
        tf_snapshot_server_destroy(server);
    for (tf_level* const level : arguments.handles<tf_level>()) tf_level_destroy(level);
    for (tf_content* const content : arguments.handles<tf_content>()) tf_content_destroy(content);
}

std::vector<Bytes> call_seeds() {
    std::vector<Bytes> seeds(16, Bytes(1500));
    for (unsigned number = 0; Bytes & seed : seeds) {
        std::mt19937 random(++number);
        for (std::uint8_t& byte : seed) byte = static_cast<std::uint8_t>(random());
    }
    return seeds;
}

}  // namespace townsfolk::fuzz
