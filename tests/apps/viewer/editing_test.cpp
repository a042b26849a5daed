#include "file_kinds.hpp"
#include "live_town.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

using testing::ElementsAre;
using testing::Not;

LiveTown edited_town(const SceneSource& source) {
    return *LiveTown::start(source.load());
}

Json answer_of(LiveTown& town, const Json& request) {
    const Result<Json> answer = town.ask(request);
    EXPECT_TRUE(answer) << request << ": " << answer.error().message();
    return answer ? *answer : Json();
}

Playback run_download(LiveTown& town, const Scratch& scratch) {
    const std::string text = answer_of(town, {{"ask", "download"}, {"what", "scene"}})["text"];
    const LoadedScene loaded = SceneSource{.files = {scratch.write("edited.json", text)}}.load();
    EXPECT_TRUE(loaded.faults.empty()) << loaded.faults.front().message();
    Playback playback = *Playback::start(loaded.scene);
    EXPECT_TRUE(playback.step());
    return playback;
}

std::string first_place_of(const World& world, std::string_view kind) {
    return std::ranges::find(world.places(), kind, &PlaceInfo::kind)->id;
}

TEST(ViewerEdits, AnUneditedSceneIsDownloadedAsTheSameWorld) {
    const Scratch scratch;
    for (const char* const file :
         {"examples/village/village.json", "examples/scenes/inn.json", "examples/scenes/camp.json",
          "examples/scenes/vending.json", "examples/yard/yard.json"}) {
        LiveTown town = edited_town({.files = {project_file(file)}, .seed = 7});
        Playback again = run_download(town, scratch);
        answer_of(town, {{"ask", "step"}});
        ASSERT_EQ(again.world().bodies().size(), town.world().bodies().size()) << file;
        EXPECT_EQ(again.world().zones().size(), town.world().zones().size()) << file;
        for (const Body& body : town.world().bodies()) {
            const Result<Body> other =
                again.world().body_of(again.world().find_person(town.world().name_of(body.id)));
            EXPECT_TRUE(other && distance(other->position, body.position) < 0.05) << file;
        }
    }
}

TEST(ViewerEdits, MadeUpResidentsAreTheSamePeopleInTheDownload) {
    const Scratch scratch;
    for (const std::uint64_t seed : {1U, 2U}) {
        LiveTown town = edited_town({.people = 100, .seed = seed});
        const std::string pub = first_place_of(town.world(), "pub");
        const std::string name = town.world().lives().record_of("#40")->name;
        answer_of(town, {{"ask", "edit"}, {"what", "remove"}, {"id", first_place_of(town.world(), "home")}});
        answer_of(town, {{"ask", "edit"},
                         {"what", "schedule"},
                         {"id", "#40"},
                         {"json", Json{{{"hours", "20:00-21:00"}, {"at", pub}}}.dump()}});
        const Playback again = run_download(town, scratch);
        const World& world = again.world();
        EXPECT_EQ(world.places().size(), town.world().places().size());
        EXPECT_EQ(world.lives().record_of("#40")->name, name);
        EXPECT_THAT(*world.explain_by_id("#40"), HasSubstr("20:00-21:00"));
        EXPECT_THAT(*world.explain_by_id("#60"), Not(HasSubstr("20:00-21:00")));
    }
}

TEST(ViewerEdits, UndoGivesAHomeAndAWorkplaceTheirPeopleBack) {
    LiveTown town = edited_town({.people = 300});
    const auto lives = [&] { return town.world().lives(); };
    const std::size_t residents = lives().residents().size();
    for (const char* const kind : {"home", "work"}) {
        const std::string id = first_place_of(town.world(), kind);
        const auto people = [&] { return std::pair(*lives().living_at(id), *lives().working_at(id)); };
        const auto before = people();
        ASSERT_GT(before.first.size() + before.second.size(), 0);
        answer_of(town, {{"ask", "edit"}, {"what", "remove"}, {"id", id}});
        EXPECT_FALSE(town.world().find_place(id));
        answer_of(town, {{"ask", "undo"}});
        EXPECT_THAT(people().first, testing::UnorderedElementsAreArray(before.first));
        EXPECT_THAT(people().second, testing::UnorderedElementsAreArray(before.second));
        EXPECT_EQ(lives().residents().size(), residents);
    }
    EXPECT_FALSE(town.ask({{"ask", "undo"}}));
}

TEST(ViewerEdits, LastThroughALoadAndANewPackAndAFaultyOneChangesNothing) {
    LiveTown town = edited_town({.people = 50});
    answer_of(town, {{"ask", "step"}});
    const Point at = town.world().places().front().at;
    Json add{{"ask", "edit"}, {"what", "add"}, {"kind", "bench"}, {"at", {at.x + 3, at.y}}};
    const std::uint64_t hash = town.world().hash();
    for (const Json& fault : {Json{{"hours", "whenever"}}, Json{{"at", {9000, 0}}}, Json{{"kind", ""}}}) {
        Json faulty = add;
        faulty.update(fault);
        EXPECT_FALSE(town.ask(faulty)) << fault;
        EXPECT_EQ(town.world().hash(), hash) << fault;
    }
    answer_of(town, add);
    ASSERT_TRUE(town.load(town.save()));
    EXPECT_TRUE(town.world().find_place("new-bench-1"));
    answer_of(town, {{"ask", "pack"}, {"name", "village"}});
    EXPECT_TRUE(town.world().find_place("new-bench-1"));
    answer_of(town, {{"ask", "undo"}});
    EXPECT_FALSE(town.world().find_place("new-bench-1"));
}

TEST(ViewerEdits, AScheduleKeepsItsPlaceAndItsPersonAndOutlastsAnEarlierSave) {
    LiveTown town = edited_town({.people = 100});
    const std::vector<std::uint8_t> earlier = town.save();
    const std::string pub = first_place_of(town.world(), "pub");
    const auto has_entry = [&] {
        return town.world().explain_by_id("#40")->find("20:07-21:07") != std::string::npos;
    };
    answer_of(town, {{"ask", "edit"},
                     {"what", "schedule"},
                     {"id", "#40"},
                     {"json", Json{{{"hours", "20:07-21:07"}, {"at", pub}}}.dump()}});
    EXPECT_THAT(town.ask({{"ask", "edit"}, {"what", "remove"}, {"id", pub}}).error().cause,
                HasSubstr("goes there"));
    ASSERT_TRUE(town.load(earlier));
    EXPECT_TRUE(has_entry());
    answer_of(town, {{"ask", "pack"}, {"name", "village"}});
    EXPECT_FALSE(has_entry());
}

TEST(DroppedFiles, OnlyThoseThatNoOtherBringsInAreNamed) {
    const Scratch scratch;
    const auto content = scratch.write("more.json", R"({"needs": {}})");
    const auto own = scratch.write("own.json", R"({"roles": {}})");
    const auto level = scratch.write("level.json", R"({"paths": []})");
    const auto tileset = scratch.write("set.json", R"({"type": "tileset"})");
    const auto scene =
        scratch.write("scene.json", R"({"level": "maps/level.json", "content": "../own.json"})");
    const auto save = scratch.write("any.bytes", "TOWNSFOLK");
    const SortedFiles all =
        sort_files(std::array{content, own, level, tileset, scene, save, scratch.write("art.PNG", "x")});
    EXPECT_THAT(all.named, ElementsAre(content, scene));
    EXPECT_THAT(all.saves, ElementsAre(save));
    EXPECT_TRUE(all.has_town);
    EXPECT_FALSE(sort_files(std::array{content, own, save}).has_town);
    EXPECT_THAT(sort_files(std::array{tileset}).named, ElementsAre(tileset));
}

TEST(TileArt, ATileIsCutFromItsSheetAndLaidAsItIsFlipped) {
    const Scratch scratch;
    const auto art_of_map = [&](const std::string& image, const std::string& visible) {
        const auto map = scratch.write(
            "map.tmx", R"(<map orientation="orthogonal" width="2" height="2" tilewidth="10" tileheight="10">
            <tileset firstgid="1" tilewidth="10" tileheight="10" margin="1" spacing="2"><image source=")" +
                           image + R"(" width="24"/></tileset>
            <layer name="ground" visible=")" +
                           visible + R"("><data encoding="csv">1,4,2147483649,1</data></layer></map>)");
        return SceneSource{.files = {map}, .blocked_by = {"nothing"}, .wants_art = true}.load();
    };
    scratch.write("sheet.png", "\x89PNG and so on");
    scratch.write("secret.txt", "no picture");
    const TileArt art = art_of_map("sheet.png", "1").scene.scenery->art;
    ASSERT_EQ(art.stamps.size(), 4);
    EXPECT_EQ(art.looks.size(), 3);
    EXPECT_EQ(art.looks[art.stamps[1].look].corner, (Point{13, 13}));
    EXPECT_EQ(art.stamps[1].at, (Point{1, 0}));
    EXPECT_EQ(art.looks[art.stamps[2].look].across, (Point{-0.1, 0}));
    EXPECT_EQ(art.stamps[2].at, (Point{1, -1}));
    EXPECT_TRUE(art_of_map("sheet.png", "0").scene.scenery->art.stamps.empty());
    for (const char* const other : {"secret.txt", "missing.png"}) {
        const LoadedScene loaded = art_of_map(other, "1");
        EXPECT_TRUE(loaded.faults.empty() && loaded.scene.scenery->art.images.empty());
        EXPECT_THAT(loaded.warnings.back().message(), HasSubstr(std::string(other) + " is not drawn"));
    }
}

}  // namespace
}  // namespace townsfolk::test
