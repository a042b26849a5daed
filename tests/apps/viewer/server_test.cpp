#include "server.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support.hpp"
#include "town_thread.hpp"

namespace townsfolk::test {
namespace {

/// A bare connection to the server under test, which can say what no HTTP client would.
class Connection {
public:
    Connection(int port, const std::string& text) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(static_cast<std::uint16_t>(port));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        EXPECT_EQ(send(socket_, text.data(), text.size(), MSG_NOSIGNAL), std::ssize(text));
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { close(socket_); }

    [[nodiscard]] std::string answer() const {
        std::string text;
        std::array<char, 4096> buffer{};
        for (ssize_t size = 0; (size = read(socket_, buffer.data(), buffer.size())) > 0;)
            text.append(buffer.data(), static_cast<std::size_t>(size));
        return text;
    }

private:
    int socket_;
};

const std::string local = "Host: 127.0.0.1\r\n";
const std::string json = "Content-Type: application/json\r\n";
const std::string rain = R"({"ask": "rain", "on": true})";

std::string post(const std::string& body, const std::string& headers = local + json,
                 const std::string& path = "/ask") {
    return "POST " + path + " HTTP/1.1\r\n" + headers + "Content-Length: " + std::to_string(body.size()) +
           "\r\n\r\n" + body;
}

class ViewerGuards : public testing::Test {
protected:
    static LiveTown small_town() {
        LoadedScene loaded;
        loaded.scene.world = {.level = street(50, 4), .people = 5};
        return *LiveTown::start(std::move(loaded));
    }

    [[nodiscard]] std::string status_of(const std::string& request) const {
        return Connection(port, request).answer().substr(9, 3);
    }
    bool is_raining() {
        return town.call([](LiveTown& live) { return live.world().is_on("rain"); });
    }
    double time() {
        return town.call([](LiveTown& live) { return live.world().time(); });
    }

    TownThread town{small_town()};
    ViewerServer server{town};
    int port = *server.listen(0);
};

TEST_F(ViewerGuards, OnlyItsOwnPageIsObeyed) {
    for (const char* host : {"town.invalid", "127.0.0.1.town.invalid", "localhost:80@town.invalid", ""})
        EXPECT_EQ(status_of(post(rain, "Host: " + std::string(host) + "\r\n" + json)), "403") << host;
    for (const char* origin : {"http://town.invalid", "null", "http://127.0.0.1:1"})
        EXPECT_EQ(status_of(post(rain, local + json + "Origin: " + origin + "\r\n")), "403") << origin;
    EXPECT_EQ(status_of(post(rain, local + "Content-Type: text/plain\r\n")), "415");
    EXPECT_EQ(status_of("GET / HTTP/1.1\r\nHost: town.invalid\r\n\r\n"), "403");
    EXPECT_FALSE(is_raining());
    EXPECT_EQ(status_of(post(rain, local + json + "Origin: http://127.0.0.1\r\n")), "200");
    EXPECT_TRUE(is_raining());
}

TEST_F(ViewerGuards, OversizedAndMalformedCommandsAreRefused) {
    EXPECT_EQ(status_of(post(rain + std::string(20'000, ' '))), "413");
    EXPECT_EQ(
        status_of("POST /ask HTTP/1.1\r\n" + local + json + "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"),
        "411");
    for (const std::string& body :
         {rain.substr(0, 20), std::string(9000, '['), std::string("\xff\xfe\x01"), std::string()})
        EXPECT_EQ(status_of(post(body)), "400") << body.substr(0, 20);
    EXPECT_EQ(status_of(post("no save", local + "Content-Type: application/octet-stream\r\n", "/load")),
              "400");
    EXPECT_FALSE(is_raining());
}

TEST_F(ViewerGuards, NoFileOfTheDiskIsServed) {
    const Scratch scratch;
    const std::string file = scratch.write("page.html", "on the disk").string();
    const auto get = [&](const std::string& path) {
        return status_of("GET " + path + " HTTP/1.1\r\n" + local + "\r\n");
    };
    for (const std::string& path :
         {file, "/../../../../../../.." + file, "/%2e%2e" + file, std::string("/Makefile")})
        EXPECT_EQ(get(path), "404") << path;
    EXPECT_EQ(get("/"), "200");
    EXPECT_EQ(get("/page.js"), "200");
}

TEST_F(ViewerGuards, ATakenPortIsNamed) {
    ViewerServer second(town);
    const Result<int> opened = second.listen(port);
    ASSERT_FALSE(opened);
    EXPECT_THAT(opened.error().message(), HasSubstr("port " + std::to_string(port) + " is taken"));
}

TEST_F(ViewerGuards, SlowAndClosedTabsDoNotStallTheWorld) {
    const std::string request = post(R"({"ask": "map"})");
    const Connection stops_talking(port, request.substr(0, request.size() - 3));
    const Connection never_reads(port, "GET /page.js HTTP/1.1\r\n" + local + "\r\n");
    for (int closed = 0; closed < 4; ++closed) const Connection closes_at_once(port, request);
    for (const double before = time(); time() < before + 0.3;)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(status_of(request), "200");
}

}  // namespace
}  // namespace townsfolk::test
