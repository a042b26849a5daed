using UnityEngine;

namespace Townsfolk
{
    /// <summary>Between Unity's space and the town's, in which x is east and y is north.</summary>
    public static class TownSpace
    {
        public static Location ToLocation(this Vector3 position) => new Location(new Point(position.x, position.z), 0, position.y);
        public static Vec2 ToVec2(this Vector3 direction) => new Vec2(direction.x, direction.z);
        public static Vector3 ToVector3(this Point at, float height) => new Vector3((float)at.X, height, (float)at.Y);
        public static Vector3 ToVector3(this Location location) => location.At.ToVector3(location.Height);
        public static Vector3 ToVector3(this Vec2 direction) => new Vector3(direction.X, 0, direction.Y);
    }
}
