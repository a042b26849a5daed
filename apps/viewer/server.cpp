#include "server.hpp"

#include <httplib.h>

#include <charconv>
#include <cstring>

#include "town_thread.hpp"

namespace townsfolk {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t longest_request = std::size_t{16} << 10U;
constexpr std::size_t longest_save = std::size_t{1} << 30U;
constexpr const char* json_type = "application/json";
constexpr const char* bytes_type = "application/octet-stream";

/// By a provider, or the library would compress it, which takes far longer than sending it over loopback.
void send(httplib::Response& response, std::string body, const char* type) {
    const std::size_t size = body.size();
    response.set_content_provider(
        size, type, [body = std::move(body)](std::size_t at, std::size_t length, httplib::DataSink& sink) {
            return sink.write(body.data() + at, length);
        });
}

void send(httplib::Response& response, const Json& answer) {
    send(response, answer.dump(-1, ' ', false, Json::error_handler_t::replace), json_type);
}

void refuse(httplib::Response& response, int status, const std::string& cause) {
    response.status = status;
    send(response, {{"error", cause}});
}

/// Any port, since a tunnel may bring it to another. The name is what a foreign site cannot borrow.
bool is_local(std::string_view host) {
    const std::size_t colon = std::min(host.find(':'), host.size());
    return (host.substr(0, colon) == loopback || host.substr(0, colon) == "localhost") &&
           host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
}

/// The status and the cause, judged before any of the body is read.
std::optional<std::pair<int, std::string>> objection_to(const httplib::Request& request) {
    const std::string host = request.get_header_value("Host");
    if (!is_local(host)) return {{403, "the viewer answers only to 127.0.0.1 and localhost"}};
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
        return {{403, "the viewer answers only its own page"}};
    if (request.has_header("Range")) return {{416, "the viewer sends nothing in parts"}};
    if (request.method == "GET" || request.method == "HEAD") return {};
    if (request.method != "POST") return {{405, "the viewer takes only GET and POST"}};

    const bool is_load = request.path == "/load";
    const std::string type = is_load ? bytes_type : json_type;
    if (!request.get_header_value("Content-Type").starts_with(type) || request.has_header("Content-Encoding"))
        return {{415, "the body must be plain " + type}};
    const std::string given = request.get_header_value("Content-Length");
    std::size_t length = 0;
    const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), length);
    if (request.has_header("Transfer-Encoding") || error != std::errc() || end != given.data() + given.size())
        return {{411, "the body's length must be given"}};
    const std::size_t longest = is_load ? longest_save : longest_request;
    if (length > longest) return {{413, "the body is longer than " + std::to_string(longest) + " bytes"}};
    return {};
}

void send_page(const httplib::Request& request, httplib::Response& response) {
    const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
    const auto file = std::ranges::find(embedded_page(), name, &EmbeddedFile::name);
    if (file == embedded_page().end()) return refuse(response, 404, "there is no such page");
    send(response, std::string(file->text),
         name.ends_with(".html")  ? "text/html; charset=utf-8"
         : name.ends_with(".js")  ? "text/javascript; charset=utf-8"
         : name.ends_with(".css") ? "text/css; charset=utf-8"
                                  : "text/plain; charset=utf-8");
}

void add_routes(httplib::Server& server, TownThread& town) {
    server.Post("/ask", [&](const httplib::Request& request, httplib::Response& response) {
        const Result<Json> asked = parse_json(request.body);
        const Result<Json> answer =
            asked ? town.call([&](LiveTown& live) { return live.ask(*asked); }) : asked;
        answer ? send(response, *answer) : refuse(response, 400, answer.error().message());
    });
    server.Post("/save", [&](const httplib::Request&, httplib::Response& response) {
        const std::vector<std::uint8_t> bytes = town.call([](LiveTown& live) { return live.save(); });
        send(response, {bytes.begin(), bytes.end()}, bytes_type);
    });
    server.Post("/load", [&](const httplib::Request& request, httplib::Response& response) {
        const std::span bytes(reinterpret_cast<const std::uint8_t*>(request.body.data()),
                              request.body.size());
        const Status loaded = town.call([&](LiveTown& live) { return live.load(bytes); });
        loaded ? send(response, Json::object()) : refuse(response, 400, loaded.error().message());
    });
    server.Get("/[^/]{0,64}", send_page);
}

}  // namespace

ViewerServer::ViewerServer(TownThread& town) : server_(std::make_unique<httplib::Server>()) {
    // A refused request's body is left unread, and on a connection that stayed open it would pass for the
    // next.
    server_->set_keep_alive_max_count(1);
    server_->set_keep_alive_timeout(2);
    server_->set_tcp_nodelay(true);
    // Browsers open spare connections, and each holds a thread until it speaks or times out.
    server_->new_task_queue = [] { return new httplib::ThreadPool(32); };
    // The library's own choice lets two programs share a port, each getting half of the requests.
    server_->set_socket_options([](socket_t socket) {
#ifdef _WIN32
        constexpr int option = SO_EXCLUSIVEADDRUSE;
#else
        constexpr int option = SO_REUSEADDR;
#endif
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, option, reinterpret_cast<const char*>(&yes), sizeof yes);
    });
    server_->set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cross-Origin-Resource-Policy", "same-origin"},
         {"Cache-Control", "no-store"}});
    server_->set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        const auto objection = objection_to(request);
        if (!objection) return httplib::Server::HandlerResponse::Unhandled;
        response.status = objection->first;
        response.set_content(Json{{"error", objection->second}}.dump(), json_type);
        return httplib::Server::HandlerResponse::Handled;
    });
    add_routes(*server_, town);
}

ViewerServer::~ViewerServer() {
    server_->stop();
}

Result<int> ViewerServer::listen(std::optional<int> port) {
    constexpr int usual_port = 8420;
    const auto bind = [&](int wanted) {
        port_ = wanted == 0                               ? server_->bind_to_any_port(loopback)
                : server_->bind_to_port(loopback, wanted) ? wanted
                                                          : -1;
        return port_ > 0;
    };
    for (int next = usual_port; !port && next < usual_port + 20 && !bind(next);) ++next;
    if (port_ <= 0 && !bind(port.value_or(0))) {
        const std::string cause = errno == EADDRINUSE
                                      ? "is taken by another program"
                                      : std::string("cannot be opened: ") + std::strerror(errno);
        return Error{.place = "--port",
                     .cause = "port " + std::to_string(port.value_or(0)) + " " + cause +
                              "; give another, or leave the option out"};
    }
    thread_ = std::jthread([this] { server_->listen_after_bind(); });
    // Stopping has no effect before it runs.
    while (!server_->is_running()) std::this_thread::yield();
    return port_;
}

}  // namespace townsfolk
