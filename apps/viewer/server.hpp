#pragma once

#include <memory>
#include <optional>
#include <thread>

#include "content_layers.hpp"

namespace httplib {
class Server;
}

namespace townsfolk {

class TownThread;

/// The page as it was built.
std::span<const EmbeddedFile> embedded_page();

/// Serves the page and a town to this machine's browser, and to no other machine or site.
class ViewerServer {
public:
    /// `town` must outlive it.
    explicit ViewerServer(TownThread& town);
    ViewerServer(const ViewerServer&) = delete;
    ViewerServer& operator=(const ViewerServer&) = delete;
    ~ViewerServer();

    /// Returns the port. 0 asks for any; with none, it takes the first that is free from 8420.
    Result<int> listen(std::optional<int> port);

private:
    std::unique_ptr<httplib::Server> server_;
    int port_ = 0;
    std::jthread thread_;
};

}  // namespace townsfolk
