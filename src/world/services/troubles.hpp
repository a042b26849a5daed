#pragma once

#include "clock.hpp"
#include "people/players.hpp"
#include "roles.hpp"
#include "saved_world.hpp"
#include "sight.hpp"
#include "street_rules.hpp"
#include "weapons.hpp"

namespace townsfolk {

/// Where there has lately been violence or a threat of it, and where the dead lie.
class Troubles {
public:
    Troubles(const Clock& clock, const StreetRules& street, const Sight& sight, const Players& players,
             const NeedsSystem& needs, const Weapons& weapons)
        : clock_(clock), street_(street), sight_(sight), players_(players), needs_(needs), weapons_(weapons) {
        scenes_.reserve(most_scenes);
        corpses_.reserve(16);
    }

    struct Scene {
        Site site;
        Millis until = 0;

        void archive(auto& a) { a(site, until); }
    };

    /// One that is near goes on for longer instead.
    void begin(Site site) {
        forget_the_past();
        auto scene =
            std::ranges::find_if(scenes_, [&](const Scene& one) { return are_within(one.site, site, 10); });
        if (scene == scenes_.end())
            scene = scenes_.size() < most_scenes ? scenes_.insert(scene, Scene{})
                                                 : std::ranges::min_element(scenes_, {}, &Scene::until);
        *scene = {site, clock_.millis() + to_millis(street_.recovery)};
    }
    void forget_the_past() {
        std::erase_if(scenes_, [&](const Scene& scene) { return scene.until <= clock_.millis(); });
    }
    void forget_all() { scenes_.clear(); }
    [[nodiscard]] std::span<const Scene> scenes() const { return scenes_; }

    /// Where the dead lie, which whoever knows that says again after a load.
    std::vector<Site>& corpses() { return corpses_; }

    /// Within earshot of violence that is not half a minute old, or close to a drawn weapon.
    [[nodiscard]] bool is_under_fire(Site site) const {
        const Millis fresh_until =
            clock_.millis() + std::max<Millis>(0, to_millis(street_.recovery) - 30'000);
        return shows_weapon(site, 10) || std::ranges::any_of(scenes_, [&](const Scene& scene) {
                   return scene.until > fresh_until &&
                          sight_.are_within(scene.site, site, street_.alarm_radius);
               });
    }

    /// Too near violence, a weapon or a body for small talk.
    [[nodiscard]] bool is_grim(Site site) const {
        return shows_weapon(site, 15) ||
               std::ranges::any_of(
                   scenes_, [&](const Scene& scene) { return sight_.are_within(scene.site, site, 40); }) ||
               std::ranges::any_of(corpses_, [&](Site corpse) {
                   return are_within(corpse, site, 30) && sight_.is_clear_in_level(corpse, site);
               });
    }

    void save(SavedWrongs& saved) const {
        for (const Scene& scene : scenes_) saved.scenes.push_back({scene.site, scene.until});
    }
    void load(const SavedWrongs& saved) {
        for (const SavedWrongs::Scene& scene : saved.scenes) scenes_.push_back({scene.site, scene.until});
    }
    void archive(auto& a) { a(scenes_); }

private:
    static constexpr std::size_t most_scenes = 16;

    [[nodiscard]] bool shows_weapon(Site site, float metres) const {
        return std::ranges::any_of(weapons_.all(), [&](const Weapons::Drawn& weapon) {
            const Site there = players_.exact_site(weapon.who);
            return are_within(there, site, metres) && is_alive_outdoors(needs_.mind(weapon.who)) &&
                   !street_role(street_, needs_, weapon.who).reports && sight_.is_clear_in_level(there, site);
        });
    }

    const Clock& clock_;
    const StreetRules& street_;
    const Sight& sight_;
    const Players& players_;
    const NeedsSystem& needs_;
    const Weapons& weapons_;
    std::vector<Scene> scenes_;
    std::vector<Site> corpses_;
};

}  // namespace townsfolk
