#include "dealings.hpp"

#include <algorithm>

#include "maths.hpp"
#include "names.hpp"

namespace townsfolk {
namespace {

class Dealer {
public:
    Dealer(World& world, Avatar& player, std::string id)
        : world_(world), player_(player), id_(std::move(id)) {}

    Status do_deed(const std::string& deed) {
        if (Status met = meet(); !met) return met;
        if (deed == "attack") return world_.set_hurt_by(other_, player_.who());
        if (deed == "killing") return world_.set_dead_by(other_, player_.who());
        return world_.report_deed(deed, deed == "trespass" ? PersonId{} : other_, player_.who());
    }

    Status heal() {
        const Result<PersonId> who = world_.find_person(id_);
        return who ? all_of({world_.set_dead(*who, false), world_.set_hurt(*who, false)}) : who.error();
    }

    Status aim() {
        const Status met = meet();
        return met ? player_.draw_weapon(world_, true, other_) : met;
    }

    Status talk() {
        const Status met = meet();
        return met ? in_words(player_.talk_to(world_, other_)) : met;
    }

    Status tell(StoryDefinition story) {
        story.from = world_.name_of(player_.who());
        const Result<std::uint32_t> told = world_.tell_story(id_, story);
        return told ? Status{} : told.error();
    }

    Status propose(const std::string& name, bool is_theirs) {
        const std::vector<Plan> plans = world_.standing().known_plans();
        const auto plan = std::ranges::find(plans, name, &Plan::name);
        if (plan == plans.end())
            return Error{.place = "name", .cause = "\"" + name + "\" is no plan of the content"};
        if (Status there = is_theirs ? fetch() : meet(); !there) return there;
        world_.end_dialogue(other_);
        PlanProposal proposal{.who = is_theirs ? other_ : player_.who(), .name = name};
        if (!is_theirs && (plan->target_gain != 0 || plan->target_face != 0)) {
            proposal.target = other_;
        } else if (!is_theirs && plan->most_party > 1) {
            proposal.with = {other_};
        } else if (!is_theirs) {
            return Error{.cause = "that is a plan for one, so it can only be their own idea"};
        }
        const Result<PlanId> proposed = world_.propose_plan(proposal);
        if (!is_theirs) id_ = world_.name_of(player_.who());
        return proposed ? Status{} : in_words(proposed.error());
    }

private:
    /// The library's messages speak of `who`.
    [[nodiscard]] Status in_words(const Status& status) const {
        if (status) return status;
        std::string cause = status.error().cause;
        const std::string quoted = "\"" + id_ + "\" ";
        const bool is_named = cause.starts_with(quoted);
        if (is_named) cause.erase(0, quoted.size());
        return Error{.cause = (is_named || status.error().place == "who" ? called(world_, id_) + " " : "") +
                              cause};
    }

    /// Whoever is indoors comes out.
    Status fetch() {
        Result<PersonId> who = world_.find_person(id_);
        if (!who) who = world_.call_out(id_);
        if (!who) return who.error();
        if (*who == player_.who()) return Error{.cause = "choose someone other than the player"};
        other_ = *who;
        return world_.body_of(other_) ? Status{}
                                      : Error{.cause = called(world_, id_) + " is indoors just now"};
    }

    Status meet() {
        constexpr double near_enough = 4;
        if (Status fetched = fetch(); !fetched) return fetched;
        const Body other = *world_.body_of(other_);
        const Result<Body> own = world_.body_of(player_.who());
        if (own && distance(own->position, other.position) < near_enough) return {};
        return player_.put(world_, {other.position + to_point(left_of(other.facing) + other.facing) * 0.8,
                                    other.layer, other.height});
    }

    World& world_;
    Avatar& player_;
    std::string id_;
    PersonId other_;
};

}  // namespace

std::optional<Status> deal(std::string_view name, const Request& request, World& world, Avatar& player) {
    if (name != "deed" && name != "heal" && name != "aim" && name != "talk" && name != "rumour" &&
        name != "plan")
        return {};
    Dealer dealer(world, player, request.text("who"));
    if (name == "deed")
        return request.then([&, deed = request.text("name")] { return dealer.do_deed(deed); });
    if (name == "plan")
        return request.then([&, plan = request.text("name"), is_theirs = request.get("isTheirs", false)] {
            return dealer.propose(plan, is_theirs);
        });
    if (name == "rumour") {
        const StoryDefinition story{.about = request.text("about"),
                                    .what = request.text("what"),
                                    .face = request.get<double>("face")};
        return request.then([&] { return dealer.tell(story); });
    }
    return request.then([&] {
        return name == "heal" ? dealer.heal() : name == "aim" ? dealer.aim() : dealer.talk();
    });
}

}  // namespace townsfolk
