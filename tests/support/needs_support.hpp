#pragma once

#include "meddling.hpp"
#include "support.hpp"

namespace townsfolk::test {

inline Content content_of(const std::string& json) {
    Content content;
    EXPECT_TRUE(content.add(json, "test.json"));
    return content;
}

inline Level street_with(std::vector<Place> places, double length = 80) {
    Level level = street(length, 3);
    level.places = std::move(places);
    return level;
}

/// Activities and slots as they come and go. It fails the test if a slot is ever held twice or wrongly freed.
struct Diary {
    struct Entry {
        double time = 0;
        std::string who, activity, place;
        std::optional<Ending> reason;
    };

    std::vector<Entry> entries;
    std::map<std::pair<std::string, std::uint32_t>, std::string> owners;
    std::vector<std::string> takers;
    std::vector<std::string> raised;

    void read(const World& world) {
        for (const ActivityEvent& event : world.events().activities) {
            entries.push_back({event.time, world.name_of(event.who),
                               std::string(world.text_of(event.activity)), world.name_of(event.place),
                               event.has_started ? std::nullopt : std::optional(event.reason)});
        }
        for (const SlotEvent& event : world.events().slots) {
            const std::pair slot(world.name_of(event.place), event.slot);
            const std::string who = world.name_of(event.who);
            ASSERT_NE(slot.first, "");
            ASSERT_NE(who, "");
            ASSERT_EQ(owners[slot], event.is_taken ? "" : who) << slot.first << " at " << event.time;
            owners[slot] = who;
            if (event.is_taken) takers.push_back(who);
            if (!event.is_taken) owners.erase(slot);
        }
        for (const ContentEvent& event : world.events().raised)
            raised.emplace_back(world.text_of(event.name));
    }

    Watched follow(World& world, double seconds) {
        return run_for(world, seconds, [&] { read(world); });
    }

    /// Starts, or with a reason ends.
    [[nodiscard]] int count(std::string_view activity, std::optional<Ending> reason = {}) const {
        return static_cast<int>(std::ranges::count_if(entries, [&](const Entry& entry) {
            return entry.activity == activity && entry.reason == reason;
        }));
    }
};

inline std::string activity_of(const World& world, PersonId who) {
    const Result<Body> body = world.body_of(who);
    return body ? std::string(world.text_of(body->activity)) : "indoors";
}

}  // namespace townsfolk::test
