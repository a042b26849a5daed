#include <fstream>
#include <sstream>

#include "support.hpp"

namespace townsfolk::test {
namespace {

std::string text_in(const std::filesystem::path& file) {
    std::stringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return text;
}

std::vector<std::filesystem::path> pages() {
    std::vector<std::filesystem::path> found{project_file("README.md"), project_file("CONTRIBUTING.md")};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project_file("docs"))) {
        if (entry.path().extension() == ".md") found.push_back(entry.path());
    }
    return found;
}

/// What stands between each `open` and the next `close`.
std::vector<std::string> all_between(const std::string& text, const std::string& open,
                                     const std::string& close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
        const std::size_t start = at + open.size();
        found.push_back(text.substr(start, text.find(close, start) - start));
    }
    return found;
}

TEST(Docs, CodeComesFromTheExamplesWhichAreRun) {
    std::string examples;
    for (const char* const folder : {"examples", "src/world/rules", "bindings/csharp/examples",
                                     "bindings/js/examples", "bindings/godot/demo"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project_file(folder))) {
            if (entry.is_regular_file()) examples += without_spaces(text_in(entry.path()));
        }
    }
    int blocks = 0;
    for (const auto& page : pages()) {
        for (const char* fence : {"```cpp\n", "```json\n", "```c\n", "```cmake\n", "```csharp\n", "```csv\n",
                                  "```gdscript\n", "```ts\n"}) {
            for (const std::string& code : all_between(text_in(page), fence, "```")) {
                EXPECT_NE(examples.find(without_spaces(code)), std::string::npos) << page << ":\n" << code;
                ++blocks;
            }
        }
    }
    EXPECT_GT(blocks, 0);
}

TEST(Docs, EachQuickStartIsPrintedWholeInThirtyLines) {
    for (const auto& [page, file] :
         {std::pair("docs/c.md", "examples/c/quick_start.c"),
          std::pair("docs/cmake.md", "examples/cmake/CMakeLists.txt"),
          std::pair("docs/csharp.md", "bindings/csharp/examples/QuickStart/Program.cs"),
          std::pair("docs/godot.md", "bindings/godot/demo/quick_start.gd"),
          std::pair("docs/javascript.md", "bindings/js/examples/quick-start.ts")}) {
        const std::string code = text_in(project_file(file));
        EXPECT_THAT(std::ranges::count(code, '\n'), testing::AllOf(testing::Gt(5), testing::Le(30))) << file;
        EXPECT_THAT(text_in(project_file(page)), HasSubstr(code)) << page;
    }
}

TEST(Docs, LinksLeadToFiles) {
    for (const auto& page : pages()) {
        for (const std::string& link : all_between(text_in(page), "](", ")")) {
            if (link.starts_with("http") || link.starts_with("#")) continue;
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / link.substr(0, link.find('#'))))
                << page << ": " << link;
        }
    }
}

/// Up to the next heading.
std::string architecture_section(const std::string& heading) {
    return all_between(text_in(project_file("docs/architecture.md")), "# " + heading + "\n", "\n#").at(0);
}

/// With those of its subfolders, unless the page has a row for them.
std::vector<std::filesystem::path> sources_in(const std::filesystem::path& folder) {
    const std::string page = text_in(project_file("docs/architecture.md"));
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(project_file("")).string();
        if (entry.is_regular_file()) found.push_back(entry.path());
        if (entry.is_directory() && name.starts_with("src/") &&
            page.find("\n| `" + name + "`") == std::string::npos)
            std::ranges::copy(sources_in(entry.path()), std::back_inserter(found));
    }
    return found;
}

TEST(Docs, EachFolderIncludesWhatTheArchitectureSays) {
    const auto rows = all_between(architecture_section("Parts"), "\n| `", "\n");
    const auto folder_of = [](const std::string& row) { return project_file(row.substr(0, row.find('`'))); };
    ASSERT_GT(rows.size(), 20U);
    for (const std::string& row : rows) {
        const std::string allowed = " core, " + all_between(row, "| ", "|").at(0);
        std::vector<std::filesystem::path> folders{folder_of(row), project_file("include")};
        for (const std::string& other : rows) {
            if (allowed.find(" " + folder_of(other).filename().string()) != std::string::npos)
                folders.push_back(folder_of(other));
        }
        for (const auto& file : sources_in(folder_of(row))) {
            folders.push_back(file.parent_path());
            for (const std::string& header : all_between(text_in(file), "#include \"", "\"")) {
                EXPECT_TRUE(
                    std::ranges::any_of(folders, [&](const auto& folder) { return exists(folder / header); }))
                    << file << " includes " << header;
            }
        }
    }
}

std::vector<std::string> includes_of(const std::filesystem::path& file) {
    return all_between(text_in(file), "#include \"", "\"");
}

TEST(Docs, EachFolderOfTheWorldIncludesOnlyThoseAboveItOnThePage) {
    const std::filesystem::path world = project_file("src/world");
    const std::vector<std::string> order =
        all_between(architecture_section("Inside the world"), "\n| `", "/`");
    int includes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(world)) {
        const std::filesystem::path folder = entry.path().parent_path();
        if (entry.is_directory() || folder == world) continue;
        const auto own = std::ranges::find(order, folder.filename().string());
        ASSERT_NE(own, order.end()) << folder << " is not on the page";
        for (const std::string& header : includes_of(entry.path())) {
            if (exists(folder / header) || !exists(world / header)) continue;
            const std::string other = std::filesystem::path(header).parent_path().string();
            EXPECT_TRUE(other.empty() ? *own == "saving" : std::find(order.begin(), own, other) != own)
                << entry.path() << " includes " << header;
            ++includes;
        }
    }
    EXPECT_GT(includes, 50);
}

TEST(Docs, NoRuleIncludesAnotherAndEachIsListed) {
    const std::filesystem::path rules = project_file("src/world/rules");
    const std::vector<std::string> listed = includes_of(project_file("src/world/rule_list.hpp"));
    ASSERT_GT(listed.size(), 10U);
    for (const std::filesystem::path& rule : sources_in(rules)) {
        if (rule.filename() == "rule.hpp") continue;
        EXPECT_THAT(listed, testing::Contains("rules/" + rule.filename().string()));
        for (const std::string& header : includes_of(rule))
            EXPECT_TRUE(header == "rule.hpp" || !exists(rules / header)) << rule << " includes " << header;
    }
}

TEST(Docs, ThePageHasThePhasesOfATickInTheirOrder) {
    const std::string section = architecture_section("One tick");
    const World world = world_of({.level = street(20, 3)});
    std::size_t at = section.find("|---");
    for (const PhaseTime& phase : world.phase_times()) {
        at = section.find(" " + std::string(phase.name), at);
        ASSERT_NE(at, std::string::npos) << phase.name;
    }
}

}  // namespace
}  // namespace townsfolk::test
