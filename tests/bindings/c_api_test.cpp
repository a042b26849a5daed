#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <array>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "c_support.hpp"

namespace {

TEST(CApi, ALevelCanBeReplaced) {
    tf_world* const world = world_from(small_town());
    const tf_hash before = hash_of(world);
    tf_level* level = nullptr;
    ASSERT_EQ(tf_level_create(&level), TF_STATUS_OK);
    EXPECT_EQ(tf_world_replace_level(world, level), TF_STATUS_REFUSED);
    EXPECT_EQ(hash_of(world), before);
    const std::array<tf_point, 4> square{{{-900, 0}, {-700, 0}, {-700, 200}, {-900, 200}}};
    ASSERT_EQ(tf_level_add_area(level, square.data(), square.size(), 0), TF_STATUS_OK);
    ASSERT_EQ(tf_world_replace_level(world, level), TF_STATUS_OK) << tf_last_error();
    const tf_body* bodies = nullptr;
    std::size_t count = 0;
    ASSERT_EQ(tf_world_bodies(world, &bodies, &count), TF_STATUS_OK);
    EXPECT_GT(count, 500U);
    for (const tf_body& body : std::span(bodies, count)) ASSERT_LT(body.position.x, -700);
    tf_level_destroy(level);
    tf_world_destroy(world);
}

TEST(CApi, ALiftJoinsTwoTilesOfAMeshUntilItIsLocked) {
    tf_world_definition town = small_town();
    town.people = 0;
    ASSERT_EQ(tf_level_create(&town.level), TF_STATUS_OK);
    for (const float up : {0.0F, 4.0F}) {
        const std::array<float, 12> vertices{0, up, 0, 9, up, 0, 9, up, -9, 0, up, -9};
        const std::array<std::uint32_t, 6> triangles{0, 1, 2, 0, 2, 3};
        tf_mesh_definition mesh;
        tf_mesh_definition_default(&mesh, sizeof mesh);
        mesh.vertices = vertices.data();
        mesh.vertices_count = 9;
        mesh.triangles = triangles.data();
        mesh.triangles_count = triangles.size();
        mesh.axes = TF_MESH_AXES_Y_UP;
        EXPECT_EQ(tf_level_add_mesh(town.level, &mesh), TF_STATUS_REFUSED);
        EXPECT_THAT(tf_last_error(), HasSubstr("the index 3, but there are only 3 vertices"));
        mesh.vertices_count = vertices.size();
        ASSERT_EQ(tf_level_add_mesh(town.level, &mesh), TF_STATUS_OK);
    }
    tf_link_definition lift;
    tf_link_definition_default(&lift, sizeof lift);
    lift.id = "lift";
    lift.from = {{5, 5}, 0, 0};
    lift.to = {{5, 5}, 0, 4};
    ASSERT_EQ(tf_level_add_link(town.level, &lift), TF_STATUS_OK);
    tf_world* const world = world_from(town);
    tf_person_definition walker;
    tf_person_definition_default(&walker, sizeof walker);
    walker.role = "walker";
    walker.location = {{2, 2}, 0, 0};
    tf_person who = 0;
    ASSERT_EQ(tf_world_add_person(world, &walker, &who), TF_STATUS_OK) << tf_last_error();
    const auto events_on_way_up = [&] {
        std::vector<tf_event_kind> kinds;
        tf_world_send_to(world, who, {{2, 2}, 0, 4}, 0);
        for (int tick = 0; tick < 900; ++tick) {
            const tf_event* events = nullptr;
            std::size_t count = 0;
            tf_world_step(world);
            tf_world_events(world, &events, &count);
            for (const tf_event& event : std::span(events, count)) kinds.push_back(event.kind);
        }
        return kinds;
    };
    tf_lock_definition lock;
    tf_lock_definition_default(&lock, sizeof lock);
    ASSERT_EQ(tf_world_lock(world, "lift", &lock), TF_STATUS_OK);
    EXPECT_THAT(events_on_way_up(), testing::Contains(TF_EVENT_KIND_NO_ROUTE));
    ASSERT_EQ(tf_world_unlock(world, "lift"), TF_STATUS_OK);
    EXPECT_THAT(events_on_way_up(),
                testing::IsSupersetOf<tf_event_kind>(
                    {TF_EVENT_KIND_LINK_ENTERED, TF_EVENT_KIND_LINK_LEFT, TF_EVENT_KIND_ARRIVED}));
    tf_body body;
    ASSERT_EQ(tf_world_body_of(world, who, &body), TF_STATUS_OK);
    EXPECT_EQ(body.height, 4);
    tf_level_destroy(town.level);
    tf_world_destroy(world);
}

TEST(CApi, AResidentKeepsItsSchedule) {
    tf_world* const world = world_from(small_town());
    tf_person_record neighbour;
    ASSERT_EQ(tf_world_record_of(world, "#1", &neighbour), TF_STATUS_OK);
    const std::string home = neighbour.home;
    tf_resident_definition smith;
    tf_resident_definition_default(&smith, sizeof smith);
    smith.id = "smith";
    smith.home = home.c_str();
    smith.schedule = R"([{"hours": "19:00-21:00", "at": "cafe"}])";
    const char* text = nullptr;
    ASSERT_EQ(tf_world_add_resident(world, &smith, &text), TF_STATUS_OK) << tf_last_error();
    tf_stay next;
    ASSERT_EQ(tf_world_next_stay(world, "smith", &next), TF_STATUS_OK);
    EXPECT_STREQ(next.purpose, "schedule");
    EXPECT_EQ(next.until, 21 * 3600);
    EXPECT_EQ(tf_world_set_tie(world, "smith", "#1", "rivel"), TF_STATUS_REFUSED);
    EXPECT_THAT(tf_last_error(), HasSubstr("rival"));
    tf_person who = 0;
    ASSERT_EQ(tf_world_call_out(world, "smith", &who), TF_STATUS_OK);
    EXPECT_EQ(tf_world_take_over(world, who), TF_STATUS_OK);
    tf_world_destroy(world);
}

TEST(CApi, EachKindOfFaultHasItsStatusAndChangesNothing) {
    tf_world* const world = world_from(small_town());
    const tf_hash before = hash_of(world);
    tf_person_definition person;
    tf_person_definition_default(&person, sizeof person);
    tf_person who = 0;
    EXPECT_EQ(tf_world_step(nullptr), TF_STATUS_NULL_POINTER);
    EXPECT_EQ(tf_world_add_person(world, nullptr, &who), TF_STATUS_NULL_POINTER);
    EXPECT_EQ(tf_world_add_person(world, &person, nullptr), TF_STATUS_NULL_POINTER);
    EXPECT_EQ(tf_world_set_state(world, nullptr, true), TF_STATUS_NULL_POINTER);
    EXPECT_EQ(tf_world_report_bodies(world, nullptr, 3), TF_STATUS_NULL_POINTER);
    person.personality.attributes_count = 1;
    EXPECT_EQ(tf_world_add_person(world, &person, &who), TF_STATUS_NULL_POINTER);
    person.size += 8;
    EXPECT_EQ(tf_world_add_person(world, &person, &who), TF_STATUS_BAD_SIZE);
    EXPECT_EQ(tf_person_definition_default(&person, 4), TF_STATUS_BAD_SIZE);
    EXPECT_EQ(tf_world_answer(world, 0, 17), TF_STATUS_REFUSED);
    EXPECT_EQ(tf_world_take_over(world, 77), TF_STATUS_REFUSED);
    EXPECT_THAT(tf_last_error(), HasSubstr("names nobody"));
    EXPECT_EQ(tf_hazards_remove_zone(reinterpret_cast<tf_hazards*>(world), "z"), TF_STATUS_DESTROYED);

    std::vector<tf_body> bodies(2);
    std::size_t count = 0;
    EXPECT_EQ(tf_world_copy_bodies(world, bodies.data(), bodies.size(), &count), TF_STATUS_SHORT_BUFFER);
    EXPECT_EQ(bodies[0].id, 0U);
    bodies.resize(count);
    EXPECT_EQ(tf_world_copy_bodies(world, bodies.data(), bodies.size(), &count), TF_STATUS_OK);
    EXPECT_NE(bodies.back().id, 0U);
    EXPECT_EQ(hash_of(world), before);

    tf_standing* standing = nullptr;
    tf_feelings feelings{};
    ASSERT_EQ(tf_world_standing(world, &standing), TF_STATUS_OK);
    EXPECT_EQ(tf_standing_feelings_of(standing, 1, &feelings), TF_STATUS_OK);
    EXPECT_EQ(tf_standing_update(standing, 1), TF_STATUS_REFUSED);
    EXPECT_EQ(tf_world_destroy(world), TF_STATUS_OK);
    EXPECT_EQ(tf_world_destroy(world), TF_STATUS_DESTROYED);
    EXPECT_EQ(tf_world_step(world), TF_STATUS_DESTROYED);
    EXPECT_EQ(tf_standing_feelings_of(standing, 1, &feelings), TF_STATUS_DESTROYED);
    EXPECT_EQ(tf_standing_destroy(standing), TF_STATUS_OK);
}

TEST(CApi, AllMemoryComesFromTheHookAndGoesBack) {
    struct Counts {
        int given = 0;
        int taken_back = 0;
    } counts;
    tf_world_destroy(world_from(small_town()));
    const auto allocate = [](void* user, std::size_t bytes) {
        ++static_cast<Counts*>(user)->given;
        return std::malloc(bytes);
    };
    const auto release = [](void* user, void* memory) {
        ++static_cast<Counts*>(user)->taken_back;
        std::free(memory);
    };
    EXPECT_EQ(tf_set_allocator(allocate, nullptr, &counts), TF_STATUS_NULL_POINTER);
    ASSERT_EQ(tf_set_allocator(allocate, release, &counts), TF_STATUS_OK);
    tf_world* const world = world_from(small_town());
    const int for_the_world = counts.given;
    const std::vector<int> of_the_host(1000);
    EXPECT_EQ(counts.given, for_the_world);
    ASSERT_EQ(tf_set_allocator(nullptr, nullptr, nullptr), TF_STATUS_OK);
    tf_world_destroy(world);
    EXPECT_GT(counts.given, 1000);
    EXPECT_EQ(counts.taken_back, counts.given);
}

#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 33
TEST(CApi, NoMemoryGoesPastTheHook) {
    static std::vector<char> arena(200'000'000);
    std::size_t used = 0;
    const auto allocate = [](void* user, std::size_t bytes) -> void* {
        std::size_t& next = *static_cast<std::size_t*>(user);
        return &arena.at(std::exchange(next, next + (bytes + 15) / 16 * 16));
    };
    const auto in_heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    tf_world_destroy(world_from(small_town()));
    const std::size_t before = in_heap();
    ASSERT_EQ(tf_set_allocator(allocate, [](void*, void*) {}, &used), TF_STATUS_OK);
    tf_world* const world = world_from(small_town());
    EXPECT_EQ(in_heap(), before);
    EXPECT_GT(used, 1'000'000U);
    tf_set_allocator(nullptr, nullptr, nullptr);
    tf_world_destroy(world);
}
#endif

TEST(CApi, LentThreadsChangeNothingAndASightTestDoes) {
    const auto hash_after = [](const tf_world_definition& town) {
        tf_world* const world = world_from(town);
        for (int tick = 0; tick < 90; ++tick) tf_world_step(world);
        const tf_hash hash = hash_of(world);
        tf_world_destroy(world);
        return hash;
    };
    int tasks = 0;
    tf_world_definition town = small_town();
    const tf_hash alone = hash_after(town);
    town.user = &tasks;
    town.parallel_for = [](void* user, std::uint32_t count, tf_task run, const void* context) {
        for (; count > 0; ++*static_cast<int*>(user)) run(context, --count);
    };
    EXPECT_EQ(hash_after(town), alone);
    EXPECT_GT(tasks, 100);
    town.sight = [](void*, const tf_location*, const tf_location*) { return false; };
    EXPECT_NE(hash_after(town), alone);
}

TEST(CApi, EventsComeInOrderAndDestinationsApart) {
    tf_world_definition town = small_town();
    town.moved_by = TF_MOVED_BY_HOST_NAVIGATION;
    tf_world* const world = world_from(town);
    std::size_t lines = 0;
    std::size_t orders = 0;
    for (int frame = 0; frame < 40; ++frame) {
        ASSERT_EQ(tf_world_advance(world, 0.25), TF_STATUS_OK);
        const tf_event* first = nullptr;
        std::size_t count = 0;
        ASSERT_EQ(tf_world_events(world, &first, &count), TF_STATUS_OK);
        EXPECT_TRUE(std::ranges::is_sorted(std::span(first, count), {}, &tf_event::time));
        for (const tf_event& event : std::span(first, count)) {
            const char* name = nullptr;
            ASSERT_EQ(tf_world_name_of(world, event.who, &name), TF_STATUS_OK);
            EXPECT_EQ(*event.text != 0, event.kind == TF_EVENT_KIND_SPEECH);
            lines += *event.text != 0 ? 1 : 0;
        }
        const tf_destination* destinations = nullptr;
        ASSERT_EQ(tf_world_destinations(world, &destinations, &count), TF_STATUS_OK);
        orders += count;
    }
    EXPECT_GT(lines, 0U);
    EXPECT_GT(orders, 500U);
    tf_world_destroy(world);
}

TEST(CApi, ASlopeGivesBodiesItsHeight) {
    tf_world_definition town = small_town();
    ASSERT_EQ(tf_level_create(&town.level), TF_STATUS_OK);
    town.people = 0;
    const std::array<tf_point, 4> outline{{{0, 0}, {20, 0}, {20, 10}, {0, 10}}};
    const std::array<float, 4> heights{0, 4, 4, 0};
    ASSERT_EQ(tf_level_add_slope(town.level, outline.data(), 4, heights.data(), 4, 0), TF_STATUS_OK);
    tf_world* const world = world_from(town);
    tf_person_definition idler;
    tf_person_definition_default(&idler, sizeof idler);
    idler.role = "idler";
    idler.location = {{15, 5}, 0, 0};
    tf_person who = 0;
    ASSERT_EQ(tf_world_add_person(world, &idler, &who), TF_STATUS_OK);
    tf_body body{};
    ASSERT_EQ(tf_world_body_of(world, who, &body), TF_STATUS_OK);
    EXPECT_NEAR(body.height, 3, 0.05);
    tf_level_destroy(town.level);
    tf_world_destroy(world);
}

}  // namespace
