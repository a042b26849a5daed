#include "loading.hpp"

#include "durable.hpp"
#include "format1_level.hpp"
#include "format1_residents.hpp"
#include "load_check.hpp"
#include "losses.hpp"
#include "records.hpp"
#include "refitting.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr std::string_view resume_section = "world";
constexpr std::string_view walking_section = "walking";

/// Routes and lanes go by the numbers of links, so they hold only on the same ground.
std::uint64_t walking_key(const Ground& ground) {
    return library_digest() ^ ground.fingerprint;
}

Status check_level_suits(const SavedWorld& saved, const Ground& ground) {
    if (saved.crowd.size.people > 0 && ground.patches.empty())
        return Error{.place = "people", .cause = "a crowd needs places to appear at, and the level has none"};
    Status suits = check_mover(ground, saved.settings.moved_by);
    for (std::size_t who = 0; suits && who < saved.bodies.size(); ++who) {
        const SavedBody& body = saved.bodies.records[who];
        if (body.is_present && !saved.needs.minds.records[who].is_passive)
            suits = check_mover(ground, body.moved_by);
    }
    return suits;
}

/// One load. It first makes the world as it was saved, and then fits that to the level by ordinary edits.
class WorldLoader {
public:
    WorldLoader(const SaveFile& file, SavedWorld saved, std::vector<Error> losses, const WorldState& host)
        : file_(file), saved_(std::move(saved)), losses_(std::move(losses)), host_(host) {}

    Result<std::unique_ptr<WorldState>> load(const std::shared_ptr<const BuiltLevel>& level) && {
        SavedSettings& settings = saved_.settings;
        if (!are_aligned(saved_) || !RangeCheck::passes(settings.clock) ||
            !is_within(settings.detail, least_detail, 1))
            return SaveReader::malformed();
        if (const Status suits = check_level_suits(saved_, level->ground); !suits) return suits.error();
        const bool is_other_ground = settings.ground != level->ground.fingerprint;
        if (const auto way = is_other_ground ? follow_origin(saved_, *level) : std::nullopt) {
            losses_.push_back(
                {.place = "origin",
                 .cause = "the map has moved by " + to_text(*way) + ", and all that was saved with it"});
        }
        const Landing landing = is_other_ground ? land_bodies(saved_, level->ground) : Landing{};
        const PlacePatch patch(saved_, *level);
        const bool has_moved_out = leave_missing_places(saved_) || file_.format() == 1;

        world_ = std::make_unique<WorldState>(level, definition(), settings.clock);
        const bool resumes =
            !is_other_ground && file_.can_resume(walking_section, walking_key(level->ground));
        if (!read(resumes) || !is_safe_to_run(*world_)) return SaveReader::malformed();
        if (const Status set = world_->commands.content.run(host_.commands.content.in_force()); !set)
            return set.error();
        world_->needs.keep_steps_of(host_.needs);
        if (level != host_.level) world_->place_editor.check_kinds();

        const std::size_t earlier_warnings = world_->warnings.all().size();
        const Moves moves = fit(patch, is_other_ground, has_moved_out, resumes);
        for (Error& loss : describe_losses(saved_, patch, moves, landing)) losses_.push_back(std::move(loss));
        world_->warnings.insert(earlier_warnings, losses_);
        if (is_other_ground) warn_of_crowd();
        world_->reserve(world_->bodies.size() + 16);
        if (!resumes) world_->movement.prepare_first_move(world_->settings.parallel_for);
        return std::move(world_);
    }

private:
    using Moves = std::map<Index, LivesSystem::Moves>;

    [[nodiscard]] WorldDefinition definition() const {
        return {.seed = saved_.settings.seed,
                .route_budget = saved_.settings.route_budget,
                .detail = saved_.settings.detail,
                .parallel_for = host_.settings.parallel_for,
                .units_per_metre = host_.social.content().units_per_metre(),
                .social = host_.social.callbacks(),
                .hazards = host_.hazards.callbacks(),
                .sight = host_.sight.host_test(),
                .moved_by = saved_.settings.moved_by};
    }

    bool read(bool resumes) {
        WorldState& world = *world_;
        world.reserve(count_of(saved_.characters) + 16);
        if (!load_records(world, saved_)) return false;
        if (!file_.can_resume(resume_section, library_digest())) load_requests(world, saved_.requests);
        if (!file_.resume(resume_section, library_digest(), [&](auto& a) { world.archive_resume(a); }))
            return false;
        if (!resumes) return load_bodies(world, saved_);
        return file_.resume(walking_section, walking_key(world.ground),
                            [&](auto& a) { world.archive_walking(a); });
    }

    /// Returns who has had to move from each place.
    Moves fit(const PlacePatch& patch, bool is_other_ground, bool has_moved_out, bool has_resumed) {
        WorldState& world = *world_;
        const bool is_edited = is_other_ground || !patch.is_empty();
        std::vector<Ticket> lost;
        Moves moves;
        world.signals.run([&] {
            refit_street(world, saved_.street, has_resumed);
            if (!has_resumed) lost = reissue_orders(world, saved_);
            if (is_edited) apply_place_patch(world, patch, is_other_ground);
            world.places.finish_load(patch.removed_by_host());
            for (const std::string& id : world.locks.drop_strays())
                world.warnings.add(
                    {.place = "locks", .cause = "\"" + id + "\", which the game had locked, is gone"});
            world.listeners.notify(&WorldListener::on_places_changed);
            if (is_other_ground) refit_other_objects(world);
            if (file_.format() == 1) give_lives_to_format1(world);
            if (is_edited || has_moved_out)
                moves = world.lives.rehouse([&](PlaceIndex place) { return given_up_at(patch, place); });
            for (const Index place : patch.added) world.lives.employment().staff(PlaceIndex{place});
            if (file_.format() == 1) world.crowd.begin_days();
        });
        world.signals.run([&] {
            world.crowd.refit(is_edited || has_moved_out);
            if (is_edited || !lost.empty()) refit_goals(world, patch, lost);
        });
        return moves;
    }

    /// Where a place was that is gone, or is no longer a door of the same sort.
    [[nodiscard]] std::optional<Point> given_up_at(const PlacePatch& patch, PlaceIndex place) const {
        // The number of one that the host had removed may have gone to a place of the host's own.
        if (place >= patch.before.size() || !patch.before[place] || patch.was_removed[place])
            return std::nullopt;
        const PlaceInfo& before = *patch.before[place];
        const PlaceInfo* const now = world_->places.at(place);
        if (now == nullptr) return before.at;
        // Maps are now read with more kinds of door, which is no reason to turn a released save's people out.
        const bool is_same_sort = file_.format() == 1 || (before.kind == "home") == (now->kind == "home");
        const bool will_do =
            Doors::is_door(*now) ? is_same_sort : now->kind == before.kind && !Doors::is_door(before);
        return will_do ? std::nullopt : std::optional(before.at);
    }

    void warn_of_crowd() {
        const int room = world_->crowd.quotas().most_out();
        if (const int people = world_->crowd.size().people; room < people) {
            world_->warnings.add({.place = "people",
                                  .cause = "the level has room for " + std::to_string(room) +
                                           " of the crowd's " + std::to_string(people) +
                                           ", so the rest stay indoors"});
        }
        const Census& census = world_->lives.census();
        const auto is_parted = [&](PersonIndex who) {
            return census[who].work != no_place && census.home_of(who) != no_place &&
                   !world_->lives.places().are_joined(census.home_of(who), census[who].work);
        };
        if (const std::size_t parted = census.residents_that(is_parted).size(); parted > 0) {
            world_->warnings.add({.place = "people",
                                  .cause = "there is no way between home and work for " +
                                           std::to_string(parted) +
                                           " of the residents, who keep both but do not commute"});
        }
    }

    const SaveFile& file_;
    SavedWorld saved_;
    std::vector<Error> losses_;
    const WorldState& host_;
    std::unique_ptr<WorldState> world_;
};

}  // namespace

std::vector<std::uint8_t> save_world(WorldState& world, std::span<const std::uint8_t> host_data) {
    SavedWorld saved = records_of(world);
    saved.host_data.assign(host_data.begin(), host_data.end());
    const std::size_t likely_size = 100'000 + host_data.size() + 1200 * std::size_t{world.bodies.size()} +
                                    120 * std::size_t{world.standing.people().size()} +
                                    500 * world.standing.opinions().memories_in_use() +
                                    400 * saved.needs.objects.size();
    SectionWriter writer(SavedWorld::kind, likely_size);
    saved.sections(writer);
    writer.resume(resume_section, library_digest(), [&](auto& a) { world.archive_resume(a); });
    writer.resume(walking_section, walking_key(world.ground), [&](auto& a) { world.archive_walking(a); });
    return std::move(writer).finish();
}

Result<std::unique_ptr<WorldState>> load_world(std::span<const std::uint8_t> bytes,
                                               const std::shared_ptr<const BuiltLevel>& level,
                                               const WorldState& host) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedWorld::kind);
    if (!file) return file.error();
    std::vector<Error> losses;
    Result<SavedWorld> saved =
        read_world(*file, file->format() == 1 ? clues_for_format1(*level) : format1::LevelClues{}, losses);
    if (!saved) return saved.error();
    return WorldLoader(*file, std::move(*saved), std::move(losses), host).load(level);
}

}  // namespace townsfolk
