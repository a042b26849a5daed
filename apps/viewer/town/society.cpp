#include <algorithm>
#include <set>

#include "questions.hpp"

namespace townsfolk {
namespace {

/// Those of the log's reports that are of the same deed by the same person, and came after it.
Json reports_of(const Sources& town, const Json& story) {
    const auto id_in = [](const Json& person) { return person.is_object() ? person.value("id", "") : ""; };
    Json reports = town.observer.log().entries(town.world, {.types = {"report"}}, 1000);
    std::erase_if(reports.get_ref<Json::array_t&>(), [&](const Json& entry) {
        const Json& report = entry["event"];
        const auto is_in_story = [&](const std::string& id) {
            return id.empty() || id == id_in(story["by"]) || id == id_in(story["about"]);
        };
        return entry["townTime"] < story["time"] || report["incident"] != story["what"] ||
               !is_in_story(report.value("about", "")) || !is_in_story(report.value("by", ""));
    });
    return reports;
}

/// Who knows whom, as it is found ring by ring.
class Web {
public:
    explicit Web(const World& world) : world_(world) {}

    Json round(const std::string& middle) {
        people_ = {middle};
        add_links_of(0, 14);
        const std::size_t first_ring = people_.size();
        for (std::size_t from = 1; from < people_.size(); ++from)
            add_links_of(from, from < first_ring ? std::min<std::size_t>(people_.size() + 2, 36) : 0);
        return {{"people", list_of(people_, [&](const std::string& id) { return someone(world_, id); })},
                {"links", links_}};
    }

private:
    /// Those who are not there yet are added while there are fewer than `room`.
    void add_links_of(std::size_t from, std::size_t room) {
        const EntityId identity = world_.identity_of(people_[from]);
        const auto add = [&](const std::string& other, const std::string& tie) {
            const auto to = static_cast<std::size_t>(std::ranges::find(people_, other) - people_.begin());
            if (other.empty() || (to == people_.size() && to >= room)) return;
            if (to == people_.size()) people_.push_back(other);
            const Result<Opinion> opinion = world_.standing().opinion(identity, world_.identity_of(other));
            if (linked_.insert(std::minmax(from, to)).second)
                links_.push_back({{"from", from},
                                  {"to", to},
                                  {"tie", tie},
                                  {"isHostile", opinion && opinion->trust() + opinion->liking() < 0}});
        };
        const Result<std::vector<TieInfo>> ties = world_.lives().ties_of(people_[from]);
        for (const TieInfo& tie : ties ? std::span(*ties) : std::span<const TieInfo>())
            add(tie.other, tie.kind);
        for (const Opinion& opinion : world_.standing().opinions_of(identity))
            add(world_.name_of_identity(opinion.of), {});
    }

    const World& world_;
    std::vector<std::string> people_;
    std::set<std::pair<std::size_t, std::size_t>> linked_;
    Json links_ = Json::array();
};

}  // namespace

Json stories_in(const Sources& town) {
    constexpr std::size_t most_of_a_sort = 10;
    std::vector<SocietySummary::Story> stories = town.world.standing().summary(5000).stories;
    const EntityId player = town.world.identity_of(town.player);
    const std::string called = player == 0 ? "" : town.world.standing().called(player);
    const auto is_players = [&](const SocietySummary::Story& story) {
        return !called.empty() && story.text.find(called) != std::string::npos;
    };
    // The player's, newest first, and then the best known.
    const auto others = std::stable_partition(stories.begin(), stories.end(), is_players);
    std::ranges::sort(stories.begin(), others, std::greater{}, &SocietySummary::Story::number);
    Json list = Json::array();
    for (const auto sort : {std::span(stories.begin(), others), std::span(others, stories.end())}) {
        for (const SocietySummary::Story& story : sort.first(std::min(most_of_a_sort, sort.size()))) {
            list.push_back({{"number", story.number},
                            {"text", story.text},
                            {"knownBy", story.known_by},
                            {"isYours", is_players(story)}});
        }
    }
    return list;
}

Json story_in(const Sources& town, std::uint32_t number) {
    constexpr std::size_t most_listed = 200;
    const World& world = town.world;
    Json best;
    Json hearers = Json::array();
    int known_by = 0;
    for (const EntityId identity : world.standing().people()) {
        if (!world.standing().has_heard(identity, number)) continue;
        ++known_by;
        if (hearers.size() == most_listed) continue;
        const Json stories =
            knowledge_in(world, world.name_of_identity(identity)).value("stories", Json::array());
        const auto own =
            std::ranges::find_if(stories, [&](const Json& one) { return one["number"] == number; });
        if (own == stories.end()) continue;
        hearers.push_back({{"who", someone(world, identity)},
                           {"from", (*own)["from"]},
                           {"retellings", (*own)["retellings"]}});
        // Not everybody knows who did it, and those in it tell it of themselves.
        const auto worth = [&](const Json& story) { return !story["by"].is_null(); };
        if (best.is_null() || (worth(*own) && !worth(best))) best = *own;
    }
    return {{"story", best},
            {"knownBy", known_by},
            {"hearers", hearers},
            {"reports", best.is_null() ? Json::array() : reports_of(town, best)}};
}

Json acquaintances_in(const World& world, const std::string& who) {
    if (world.identity_of(who) != 0) return Web(world).round(who);
    const SocietySummary summary = world.standing().summary(1);
    const std::vector<EntityId> people = world.standing().people();
    if (people.empty()) return {{"people", Json::array()}, {"links", Json::array()}};
    return Web(world).round(
        world.name_of_identity(summary.leaders.empty() ? people.front() : summary.leaders.front().who));
}

}  // namespace townsfolk
