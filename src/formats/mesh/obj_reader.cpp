#include <tiny_obj_loader.h>

#include <sstream>

#include "faces.hpp"
#include "files.hpp"
#include "model.hpp"
#include "parse_number.hpp"

namespace townsfolk::mesh {
namespace {

template <class Number>
std::optional<Number> number_in(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    return parse_number<Number>(word);
}

std::string in_quotes(std::string_view word) {
    return "\"" + std::string(word.substr(0, 40)) + "\"";
}

/// tinyobjloader reads junk as 0 and does not say on which line, so it is given only what has passed here.
class ObjChecker {
public:
    Result<std::string> vertices_and_faces(std::string_view text) {
        while (!text.empty()) {
            take_statement(text);
            if (words_.empty()) continue;
            if (const std::string cause = check_statement(); !cause.empty())
                return Error{.place = "line " + std::to_string(line_), .cause = cause};
        }
        if (highest_index_ > vertices_) {
            return Error{.place = "line " + std::to_string(highest_line_),
                         .cause = "a face names vertex " + std::to_string(highest_index_) +
                                  ", but there are " + std::to_string(vertices_)};
        }
        return std::move(passed_);
    }

    [[nodiscard]] bool is_textured() const { return is_textured_; }

private:
    void take_statement(std::string_view& text) {
        words_.clear();
        for (bool goes_on = true; goes_on && !text.empty();) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            std::string_view line = text.substr(0, std::min(end, text.substr(0, end).find('#')));
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
            ++line_;
            // A name or a path may end in a backslash too.
            goes_on = line.ends_with('\\') && (!words_.empty() || line.find_first_of("vf") == 0);
            if (goes_on) line.remove_suffix(1);
            // Ctrl+Z ends a file from DOS.
            constexpr std::string_view blanks = " \t\x1a";
            for (std::size_t at = 0; (at = line.find_first_not_of(blanks, at)) != std::string_view::npos;) {
                words_.push_back(line.substr(at, line.find_first_of(blanks, at) - at));
                at += words_.back().size();
            }
        }
    }

    std::string check_statement() {
        const std::string_view statement = words_.front();
        if (statement == "v") return check_vertex();
        if (statement == "f") return check_face();
        is_textured_ = is_textured_ || statement == "vt";
        if (statement == "surf") return "a free-form surface cannot be read; export it as polygons";
        // To skip a vertex that is garbled would renumber all after it.
        const bool is_word = std::ranges::all_of(statement, [](char letter) {
            return (letter >= 'a' && letter <= 'z') || letter == '_' || letter == '2';
        });
        return is_word ? "" : in_quotes(statement) + " is no statement of OBJ";
    }

    std::string check_vertex() {
        if (words_.size() < 4) return "a vertex needs three numbers";
        if (++vertices_ > static_cast<std::int64_t>(3 * most_model_triangles))
            return "this vertex " + one_too_many(3 * most_model_triangles);
        passed_ += 'v';
        for (const std::string_view word : std::span(words_).subspan(1, 3)) {
            const std::optional<double> number = number_in<double>(word);
            if (!number && word.find(',') != std::string_view::npos)
                return in_quotes(word) + " is no number; OBJ has decimal points, and spaces between numbers";
            if (!number || !Vec3{*number}.is_finite()) return in_quotes(word) + " is not a finite number";
            (passed_ += ' ') += word;
        }
        passed_ += '\n';
        return {};
    }

    std::string check_face() {
        if (words_.size() < 4) return "a face needs three corners or more";
        if (words_.size() - 1 > most_face_corners) return "a face has more than 1,000 corners";
        triangles_ += words_.size() - 3;
        if (triangles_ > most_model_triangles) return too_many_triangles();
        passed_ += 'f';
        for (const std::string_view word : std::span(words_).subspan(1)) {
            const std::string_view vertex = word.substr(0, word.find('/'));
            const int index = number_in<int>(vertex).value_or(0);
            if (index == 0) return in_quotes(word) + " is not the number of a vertex; they count from 1";
            if (index < -vertices_) return in_quotes(word) + " counts back past the first vertex";
            if (index > highest_index_) {
                highest_index_ = index;
                highest_line_ = line_;
            }
            (passed_ += ' ') += std::to_string(index < 0 ? vertices_ + 1 + index : index);
        }
        passed_ += '\n';
        return {};
    }

    std::vector<std::string_view> words_;
    std::string passed_;
    std::size_t line_ = 0;
    std::int64_t vertices_ = 0;
    std::size_t triangles_ = 0;
    std::int64_t highest_index_ = 0;
    std::size_t highest_line_ = 0;
    bool is_textured_ = false;
};

struct ObjContent {
    std::vector<Vec3> vertices;
    /// Each face's vertices, counted from 1, and then a 0.
    std::vector<int> corners;
};

}  // namespace

Result<Model> read_obj(std::string_view bytes) {
    ObjChecker checker;
    Result<std::string> checked = checker.vertices_and_faces(to_utf8(bytes));
    if (!checked) return checked.error();

    // Faces are taken whole, since the library cuts some concave ones wrongly.
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* content, double x, double y, double z, double) {
        static_cast<ObjContent*>(content)->vertices.push_back({x, y, z});
    };
    callbacks.index_cb = [](void* content, tinyobj::index_t* face, int count) {
        std::vector<int>& corners = static_cast<ObjContent*>(content)->corners;
        for (const tinyobj::index_t& corner : std::span(face, count)) corners.push_back(corner.vertex_index);
        corners.push_back(0);
    };
    ObjContent content;
    std::istringstream stream(std::move(*checked));
    if (std::string cause;
        !tinyobj::LoadObjWithCallback(stream, callbacks, &content, nullptr, nullptr, &cause))
        return Error{.cause = cause};
    if (!std::ranges::all_of(content.vertices, &Vec3::is_finite))
        return Error{.cause = "has a vertex that is not finite"};

    Model model;
    model.is_textured = checker.is_textured();
    std::vector<Vec3> face;
    for (const int corner : content.corners) {
        if (corner != 0) face.push_back(content.vertices[corner - 1]);
        if (corner == 0) triangulate(std::exchange(face, {}), model.triangles);
    }
    return model;
}

}  // namespace townsfolk::mesh
