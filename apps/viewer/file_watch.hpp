#pragma once

#include <map>
#include <set>

#include "scene.hpp"

namespace townsfolk {

/// Notices edits to the files of a scene. It asks the disk, which works for every editor and file system.
class FileWatch {
public:
    struct Edit {
        LoadedScene loaded;
        bool has_new_level = false;
    };

    /// `scene` is what `source` has just given.
    FileWatch(SceneSource source, const Scene& scene);

    /// The files read again, once they have changed and then stayed the same for one call: editors write in
    /// several steps.
    std::optional<Edit> look();
    /// The last edit is in force.
    void accept() { has_new_level_ = false; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& file);
    void watch_files_of(const Scene& scene);

    SceneSource source_;
    std::map<std::filesystem::path, Stamp> stamps_;
    /// Empty if the level is part of the scene's file.
    std::set<std::filesystem::path> level_files_;
    bool is_changing_ = false;
    bool has_new_level_ = false;
};

}  // namespace townsfolk
