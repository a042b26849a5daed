#include "faces.hpp"

#include <algorithm>

namespace townsfolk::mesh {
namespace {

bool is_ear(const Triangle& ear, std::span<const Vec3> face, Vec3 front) {
    if (ear.normal().dot(front) < 0) return false;
    return std::ranges::none_of(face, [&](Vec3 point) {
        for (std::size_t side = 0; side < 3; ++side) {
            const Vec3 from = ear.corners[side];
            const Vec3 offset = point - from;
            if (offset.dot(offset) == 0 || (ear.corners[(side + 1) % 3] - from).cross(offset).dot(front) < 0)
                return false;
        }
        return true;
    });
}

}  // namespace

void triangulate(std::vector<Vec3> face, Triangles& into) {
    Vec3 front;
    for (std::size_t corner = 2; corner < face.size(); ++corner)
        front = front + Triangle{{face[0], face[corner - 1], face[corner]}}.normal();
    // A face that crosses itself runs out of ears, and the rest of it becomes a fan.
    for (std::size_t tip = 1, misses = 0; face.size() > 3 && misses < face.size(); tip %= face.size()) {
        const Triangle ear{
            {face[(tip + face.size() - 1) % face.size()], face[tip], face[(tip + 1) % face.size()]}};
        if (is_ear(ear, face, front)) {
            into.push_back(ear);
            face.erase(face.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        } else {
            ++tip;
            ++misses;
        }
    }
    for (std::size_t corner = 2; corner < face.size(); ++corner)
        into.push_back({{face[0], face[corner - 1], face[corner]}});
}

}  // namespace townsfolk::mesh
