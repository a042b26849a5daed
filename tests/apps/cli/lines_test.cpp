#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli.hpp"
#include "csv.hpp"

namespace townsfolk::test {
namespace {

std::string talk_case(const std::string& name) {
    return "'" + project_file("tests/cases/talk/" + name).string() + "'";
}

std::vector<nlohmann::json> speech_in(const std::string& events) {
    std::vector<nlohmann::json> speech;
    std::istringstream lines(events);
    for (std::string line; std::getline(lines, line);) {
        if (nlohmann::json event = nlohmann::json::parse(line); event["type"] == "speech")
            speech.push_back(std::move(event));
    }
    return speech;
}

std::string as_sheet(const std::vector<CsvRow>& rows, char separator, const char* line_end) {
    std::string sheet;
    for (const CsvRow& row : rows) {
        for (const std::string& field : row) {
            sheet += '"';
            for (const char letter : field) sheet.append(letter == '"' ? 2 : 1, letter);
            sheet.append(1, '"').append(&field == &row.back() ? line_end : std::string(1, separator));
        }
    }
    return sheet;
}

TEST_F(Cli, TheSheetOfLinesComesBackFromASpreadsheetAsATranslation) {
    scratch.write("scene.json", R"({"level": {"areas": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]]}]},
    "content": [{"greetings": {"neutral": [{"id": "hi", "text": "=Hello, \"you\"; hello"}]}}],
    "people": [{"id": "me", "role": "player", "at": [4, 4]}, {"id": "ada", "role": "idler", "at": [6, 4]}]})");
    ASSERT_EQ(call("lines scene.json -o lines.csv"), 0) << err;
    EXPECT_THAT(scratch.read("lines.csv"), HasSubstr(R"(hi,greeting_neutral,"'=Hello, ""you""; hello")"));
    std::vector<CsvRow> rows = parse_csv(scratch.read("lines.csv").substr(3), ',').rows;
    std::erase_if(rows, [](const CsvRow& row) { return row.size() < 3; });
    for (CsvRow& row : rows)
        row.push_back(row[0] == "id" ? "text:eo" : row[0] == "hi" ? "'=Saluton, \"vi\"; ĉu?" : row[2]);
    for (const auto& [separator, line_end] :
         {std::pair(',', "\n"), std::pair(';', "\r\n"), std::pair('\t', "\r")}) {
        scratch.write("eo.csv", as_sheet(rows, separator, line_end));
        ASSERT_EQ(call("check scene.json eo.csv"), 0) << err;
        EXPECT_THAT(out, testing::Not(HasSubstr("warning:")));
        ASSERT_EQ(call("run scene.json eo.csv --language eo --for 5s --events e"), 0) << err;
        EXPECT_EQ(speech_in(scratch.read("e")).at(0)["text"], "=Saluton, \"vi\"; ĉu?");
        ASSERT_EQ(call("run scene.json eo.csv --for 5s --events e"), 0) << err;
        EXPECT_EQ(speech_in(scratch.read("e")).at(0)["text"], "=Hello, \"you\"; hello");
    }
    std::erase_if(rows, [](const CsvRow& row) { return row[0] == "hi"; });
    scratch.write("eo.csv", as_sheet(rows, ',', "\n"));
    ASSERT_EQ(call("check scene.json eo.csv"), 0);
    EXPECT_THAT(out, testing::AllOf(HasSubstr("eo.csv"), HasSubstr("not translated"), HasSubstr("\"hi\"")));
    EXPECT_EQ(call("run scene.json --language eo"), 1);
    EXPECT_THAT(err, HasSubstr("unknown language \"eo\""));
}

TEST_F(Cli, TheVillagesGermanIsWhole) {
    scratch.write(
        "village.json",
        R"({"content": [{"packs": ["core", "village"]}], "level": {"areas": [{"outline": [[0, 0], [9, 0], [9, 9]]}]}})");
    ASSERT_EQ(call("check village.json '" + project_file("content/village/de.csv").string() + "'"), 0);
    EXPECT_THAT(out, testing::Not(HasSubstr("warning:")));
}

TEST_F(Cli, CheckFindsTheSameSlipsInASheetAsInJson) {
    scratch.write("slips.csv",
                  "category,text,role,if\ngreting_neutral,Hallo,,\ngreeting_friendly,Hallo,smiht,\ngreeting_"
                  "neutral,{name}!,,\n"
                  "greeting_neutral,Nass,,rian\ngreeting_neutral,Nie,,age<5; age>9\n");
    for (const std::string& file : {talk_case("silent-typos.json"), std::string("slips.csv")}) {
        ASSERT_EQ(call("check " + file), 0);
        for (const char* const slip :
             {R"(unknown category "greting_neutral")", R"(unknown role "smiht")", R"(unknown slot "name")"})
            EXPECT_THAT(out, HasSubstr(slip));
    }
    EXPECT_THAT(out, HasSubstr(R"(slips.csv: row 5: unknown fact "rian"; did you mean "rain"?)"));
    EXPECT_THAT(out, HasSubstr("row 6: can never be said"));
}

TEST_F(Cli, CheckFindsWhatCanNeverHoldAndWhatASheetWouldLose) {
    const auto warnings_for = [&](const std::string& sheet) {
        scratch.write("sheet.csv", sheet);
        EXPECT_EQ(call("check sheet.csv"), 0) << err;
        return out;
    };
    for (const char* const slip :
         {"rain=yes", "hour=9-12", "hour>25", "mood=good", "activity=sitt", "plan=nosuch", "speaker.hour=3"})
        EXPECT_THAT(warnings_for(std::string("category,text,if\nchat,Hi,") + slip),
                    HasSubstr("warning: sheet.csv: row 2"))
            << slip;
    for (const char* const sound :
         {"rain=TRUE", "hour=9|10", "age=70", "mood<-0.5", "activity=sit", "plan=busk", "listener.age>3"})
        EXPECT_THAT(warnings_for(std::string("category,text,if\nchat,Hi,") + sound), HasSubstr("0 warnings"))
            << sound;
    EXPECT_THAT(warnings_for("category,text\nchat,O {listener"), HasSubstr("not closed"));
    EXPECT_THAT(warnings_for("category,text,iff\nchat,Wet,rain"), HasSubstr(R"(did you mean "if"?)"));
    EXPECT_THAT(warnings_for("id,text,fr\nerrand.1,Hi,Salut"), HasSubstr("adds nothing"));
    EXPECT_THAT(
        warnings_for("id,text:fr\nerrand.1,{who} {going.att}"),
        testing::AllOf(HasSubstr("{who} is not in the written"), HasSubstr("the form in {going.att}")));
}

TEST_F(Cli, AFileThatIsNotUnicodeGetsAWarningWithItsFirstSuchLine) {
    for (const auto& [file, place] : {std::pair("windows-1251.csv", ": line 2: is not UTF-8"),
                                      std::pair("stray-byte.csv", ": line 3: is not UTF-8")}) {
        ASSERT_EQ(call("check " + talk_case(file)), 0);
        EXPECT_THAT(out, HasSubstr(std::string(file) + place));
    }
    ASSERT_EQ(call("check " + talk_case("default-gossip.csv")), 0);
    EXPECT_THAT(out, testing::Not(HasSubstr("warning:")));
}

TEST_F(Cli, DefaultGossipInASheetReplacesTheBuiltIn) {
    for (const char* const seed : {"1", "2"}) {
        ASSERT_EQ(call("run " + talk_case("default-gossip.json") + " --events e --seed " + seed), 0) << err;
        std::set<std::string> gossip;
        for (const nlohmann::json& line : speech_in(scratch.read("e"))) {
            if (line["category"] == "remark_gossip") gossip.insert(line["text"].get<std::string>());
        }
        EXPECT_THAT(gossip, testing::ElementsAre("Es heißt so.", "Man munkelt."));
    }
}

TEST_F(Cli, TheHostsOwnWordsGetNoEnglishAndAreNotToldToThoseWhoSawIt) {
    nlohmann::json scene =
        nlohmann::json::parse(std::ifstream(project_file("tests/cases/talk/thanks-to.json")));
    scratch.write("seen.json", scene.dump());
    ASSERT_EQ(call("run seen.json --events e"), 0) << err;
    EXPECT_THAT(speech_in(scratch.read("e")), testing::IsEmpty());
    scene["people"][3]["at"] = {29, 19};
    scene["script"].push_back({{"time", 5}, {"do", "move"}, {"who", "b"}, {"to", {12, 10}}});
    scratch.write("unseen.json", scene.dump());
    ASSERT_EQ(call("run unseen.json --events e"), 0) << err;
    const std::vector<nlohmann::json> speech = speech_in(scratch.read("e"));
    ASSERT_EQ(speech.size(), 1);
    EXPECT_EQ(speech[0]["text"], "Hör mal: Kunz bekam ein Fass.");
}

TEST_F(Cli, ExplainShowsWhatPickedAColdGreeting) {
    ASSERT_EQ(call("run " + talk_case("cold-unexplained.json") + " --for 5s --explain w"), 0) << err;
    EXPECT_THAT(
        out, testing::AllOf(HasSubstr("Robin with greeting_cold"), HasSubstr("victim was stabbed by Robin")));
}

TEST_F(Cli, AScriptHoldsSomeoneInDialogue) {
    scratch.write("scene.json", R"({"level": {"areas": [{"outline": [[0, 0], [30, 0], [30, 9], [0, 9]]}]},
    "people": [{"id": "me", "role": "player", "at": [4, 2]}, {"id": "ada", "role": "walker", "at": [4, 4], "goal": [28, 4]}],
    "script": [{"time": 0, "do": "talk", "who": "ada", "with": "me", "for": 60}]})");
    for (const auto& [time, arrives] : {std::pair("70s", false), std::pair("100s", true)}) {
        ASSERT_EQ(call(std::string("run scene.json --events e --for ") + time), 0) << err;
        EXPECT_EQ(scratch.read("e").find("arrived") != std::string::npos, arrives);
    }
}

}  // namespace
}  // namespace townsfolk::test
