#include "file_watch.hpp"

#include <utility>

namespace townsfolk {

FileWatch::FileWatch(SceneSource source, const Scene& scene) : source_(std::move(source)) {
    watch_files_of(scene);
}

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

/// Those known before stay watched, since a faulty scene may not get as far as naming them.
void FileWatch::watch_files_of(const Scene& scene) {
    std::vector<std::filesystem::path> files = source_.files;
    files.insert(files.end(), scene.content_files.begin(), scene.content_files.end());
    level_files_.insert(scene.level_parts.begin(), scene.level_parts.end());
    if (!scene.level_file.empty() && scene.level_file != scene.scene_file)
        level_files_.emplace(scene.level_file);
    files.insert(files.end(), level_files_.begin(), level_files_.end());
    for (const std::filesystem::path& file : files) stamps_.try_emplace(file, stamp_of(file));
}

std::optional<FileWatch::Edit> FileWatch::look() {
    bool has_changed = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        if (std::exchange(stamp, now) == now) continue;
        has_changed = true;
        has_new_level_ = has_new_level_ || level_files_.contains(file);
    }
    if (!std::exchange(is_changing_, has_changed) || has_changed) return {};
    LoadedScene loaded = source_.load();
    watch_files_of(loaded.scene);
    return Edit{std::move(loaded), has_new_level_};
}

}  // namespace townsfolk
