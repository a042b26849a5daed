#include "checks.hpp"
#include "durable.hpp"
#include "social_system.hpp"

namespace townsfolk {

Social::Social(std::unique_ptr<SocialSystem> system) : system_(std::move(system)) {}
Social::Social(Social&&) noexcept = default;
Social& Social::operator=(Social&&) noexcept = default;
Social::~Social() = default;

Result<Social> Social::create(const SocialDefinition& definition) {
    if (const Status valid = check_range("units_per_metre", definition.units_per_metre, 1e-6, 1e6); !valid)
        return valid.error();
    auto system =
        std::make_unique<SocialSystem>(definition.seed, definition.units_per_metre, definition.callbacks);
    if (const Status set = system->set_content(definition.content); !set) return set.error();
    return Social(std::move(system));
}

Label Social::label(std::string_view name) {
    return system_->label(name);
}

Status Social::set_relation(std::string_view faction, std::string_view other, Relation relation) {
    return system_->content().set_relation(faction, other, relation);
}

Status Social::set_state(std::string_view state, bool is_on) {
    if (state.empty()) return Error{.place = "state", .cause = "is empty"};
    system_->lines().set_state(label(state), is_on);
    return {};
}

Status Social::set_time_of_day(double seconds) {
    Status valid = check_range("seconds", seconds, 0, last_town_time);
    if (valid) system_->lines().set_time_of_day(time_of_day(seconds));
    return valid;
}

Status Social::add_line(std::string_view category, std::string_view text) {
    return system_->content().add_line(category, text);
}

Status Social::set_language(std::string_view code) {
    return system_->content().set_language(code);
}

Status Social::update(double elapsed_ms, std::span<const SocialPerson> people) {
    if (Status valid = check_elapsed(elapsed_ms); !valid) return valid;
    if (!people.empty()) system_->pass_time(elapsed_ms);
    system_->listen(people);
    // Room for everybody at once, so that no later update allocates.
    events_.speech.reserve(people.size());
    events_.speech.assign(system_->barks().speech().begin(), system_->barks().speech().end());
    events_.silenced.assign(system_->limits().silenced().begin(), system_->limits().silenced().end());
    return {};
}

Status Social::reload(const Content& content) {
    return system_->set_content(content);
}

std::vector<std::uint8_t> Social::save() const {
    SavedSocial saved;
    system_->save(saved);
    SectionWriter writer(SavedSocial::kind);
    saved.sections(writer);
    writer.resume("social", library_digest(), [&](auto& a) { system_->archive_resume(a); });
    return std::move(writer).finish();
}

Status Social::load(std::span<const std::uint8_t> bytes) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedSocial::kind);
    const Result<SavedSocial> saved = file ? read_social(*file) : file.error();
    if (!saved) return saved.error();
    std::unique_ptr<SocialSystem> system = system_->blank();
    if (!system->load(*saved) ||
        !file->resume("social", library_digest(), [&](auto& a) { system->archive_resume(a); }))
        return SaveReader::malformed();
    Status whole = system->set_content(system_->content().source());
    system->content().set_language(system_->content().language());
    if (whole) *this = Social(std::move(system));
    return whole;
}

Status Social::import_save(std::string_view json, double saved_at_ms,
                           const std::function<EntityId(std::string_view)>& id_of) {
    if (Status valid = check_range("saved_at_ms", saved_at_ms, 0, 1e15); !valid) return valid;
    return system_->import_save(json, saved_at_ms, id_of);
}

}  // namespace townsfolk
