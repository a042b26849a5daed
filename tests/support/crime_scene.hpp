#pragma once

#include <nlohmann/json.hpp>

#include "transcript.hpp"

namespace townsfolk::test {

/// Listed people, who are named by their ids, and all that befalls them.
struct CrimeScene {
    struct Report {
        double time = 0;
        std::string what, about, by, witness;
    };

    explicit CrimeScene(World made) : world(std::move(made)) {}

    PersonId add(const std::string& name, const std::string& role, Point at, float confidence = 0.5F) {
        return *world.add_person(
            {.name = name, .role = role, .at = at, .personality = {.confidence = confidence}});
    }
    [[nodiscard]] PersonId id(std::string_view name) const { return *world.find_person(name); }
    [[nodiscard]] Point at(std::string_view name) const { return position_of(world, id(name)); }
    [[nodiscard]] Opinion opinion(std::string_view who, std::string_view of) const {
        return *world.standing().opinion(world.identity_of(who), world.identity_of(of));
    }
    [[nodiscard]] double regard(std::string_view who, std::string_view of) const {
        return opinion(who, of).trust() + opinion(who, of).liking();
    }
    /// The sentences of all the stories that it knows.
    [[nodiscard]] std::string stories(std::string_view who) const {
        std::string all;
        const nlohmann::json known = nlohmann::json::parse(*world.knowledge_of(who));
        for (const nlohmann::json& story : known["stories"]) all += story["text"].get<std::string>() + "\n";
        return all;
    }

    void run(double seconds, const std::function<void()>& after_each_tick = {}) {
        for (const double end = world.time() + seconds; world.time() < end;) {
            world.step();
            diary.read(world);
            said.read(world);
            for (const ReportEvent& event : world.events().reports) {
                reports.push_back(
                    {event.time,
                     event.incident == Incident::deed ? std::string(world.text_of(event.deed)) : "incident",
                     world.name_of(event.about), world.name_of(event.by), world.name_of(event.witness)});
            }
            std::ranges::copy(world.events().standing, std::back_inserter(standing));
            if (after_each_tick) after_each_tick();
        }
    }
    [[nodiscard]] std::ptrdiff_t count(StandingKind kind) const {
        return std::ranges::count(standing, kind, &StandingEvent::kind);
    }
    [[nodiscard]] bool did(std::string_view who, std::string_view activity) const {
        return std::ranges::any_of(diary.entries, [&](const Diary::Entry& entry) {
            return entry.who == who && entry.activity == activity;
        });
    }

    World world;
    Diary diary;
    Transcript said;
    std::vector<Report> reports;
    std::vector<StandingEvent> standing;
};

}  // namespace townsfolk::test
