#pragma once

#include "checks.hpp"
#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "parked_vehicles.hpp"
#include "road_traffic.hpp"
#include "rule.hpp"
#include "services/wrongs.hpp"
#include "text.hpp"

namespace townsfolk {

/// People mind the host's vehicles and its signals at crossings, and are knocked down by what hits them.
class TrafficRule final : public WorldRule {
public:
    TrafficRule(const Clock& clock, const Ground& ground, const Bodies& bodies, Movement& movement,
                RoadTraffic& road, ParkedVehicles& parked, NeedsSystem& needs, const StreetRules& street,
                IncidentReports& incidents, Wrongs& wrongs, EventQueue& events)
        : clock_(clock),
          ground_(ground),
          bodies_(bodies),
          movement_(movement),
          road_(road),
          parked_(parked),
          needs_(needs),
          street_(street),
          incidents_(incidents),
          wrongs_(wrongs),
          events_(events) {}

    Status run(const ReportVehicles& command) {
        for (std::size_t index = 0; index < command.vehicles.size(); ++index) {
            const Vehicle& vehicle = command.vehicles[index];
            const Status valid = all_of({check_location("at", {vehicle.at, vehicle.layer}),
                                         check_range("speed", length(vehicle.velocity), 0, 200),
                                         check_range("length", vehicle.length, 0, 500),
                                         check_range("width", vehicle.width, 0, 50)});
            if (!valid)
                return Error{.place = item_name("vehicles", index) + "." + valid.error().place,
                             .cause = valid.error().cause};
        }
        road_.report(command.vehicles);
        return {};
    }

    Status run(const SetDriver& command) {
        if (const auto who = person_with_standing(bodies_, "who", command.who);
            !who && command.who != PersonId{})
            return who.error();
        std::erase_if(drivers_, [&](const Driver& driver) {
            return driver.vehicle == command.vehicle || driver.who == command.who;
        });
        if (command.who != PersonId{}) drivers_.push_back({command.vehicle, command.who});
        return {};
    }

    Status run(const SetSignal& command) {
        if (command.crossing >= ground_.crossings.size())
            return Error{.place = "crossing",
                         .cause = "there is no crossing " + std::to_string(command.crossing)};
        using Light = CrossingSignals::Light;
        const Light light = !command.is_green ? Light::own : *command.is_green ? Light::green : Light::red;
        movement_.navigator().signals().set_light(ground_.crossing_listed_at[command.crossing], light);
        return {};
    }

    /// Once a steering cycle. Returns the number of vehicles.
    std::size_t tick() {
        movement_.navigator().signals().set_time(clock_.elapsed());
        road_.warn_crossings(street_.least_gap);
        road_.for_each_hit([&](BodyIndex who, const Vehicle& vehicle) { knock_down(who, vehicle); });
        parked_.update(road_.vehicles());
        return road_.vehicles().size();
    }

    void on_content() override {
        movement_.navigator().signals().set_timing(street_.signal_period, street_.signal_green);
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            if (needs_.mind(who).is_present && !needs_.mind(who).is_passive)
                movement_.navigator().orders().set_kerbs(who, street_role(street_, needs_, who).kerbs);
        }
    }

    void save(SavedWorld& saved) const override {
        for (const Driver& driver : drivers_) saved.wrongs.drivers.push_back({driver.vehicle, driver.who});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedWrongs::Driver& driver : saved.wrongs.drivers)
            drivers_.push_back({driver.vehicle, driver.who});
        return true;
    }
    void archive(auto& a) { a(drivers_); }

private:
    struct Driver {
        Index vehicle = 0;
        PersonId who;

        void archive(auto& a) { a(vehicle, who); }
    };

    void knock_down(BodyIndex who, const Vehicle& vehicle) {
        const auto driven = std::ranges::find(
            drivers_, static_cast<Index>(&vehicle - road_.vehicles().data()), &Driver::vehicle);
        const BodyIndex driver = driven == drivers_.end() ? no_body : bodies_.find(driven->who);
        if (who == driver) return;
        if (!needs_.reactions().shock(who, Shock::hit, Site::of({vehicle.at, vehicle.layer}))) return;
        const PersonId id = bodies_.id_of(who);
        events_.pending().knock_downs.push_back(
            {events_.next(id), length(vehicle.velocity - movement_.motions()[who].velocity)});
        const bool is_reported =
            incidents_.report({movement_.site_of(who), Incident::knock_down, id, bodies_.id_of(driver)});
        if (driver != no_body)
            wrongs_.commit({"running_down", who, driver, {}, Incident::knock_down, is_reported});
    }

    const Clock& clock_;
    const Ground& ground_;
    const Bodies& bodies_;
    Movement& movement_;
    RoadTraffic& road_;
    ParkedVehicles& parked_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    IncidentReports& incidents_;
    Wrongs& wrongs_;
    EventQueue& events_;
    std::vector<Driver> drivers_;
};

}  // namespace townsfolk
