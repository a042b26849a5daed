using System;

namespace Townsfolk
{
    public partial struct Location
    {
        /// <summary>On the street's layer.</summary>
        public static implicit operator Location(Point at) => new Location(at);
    }

    public partial struct Body
    {
        /// <summary>Whom it looks at, if anyone.</summary>
        public Person Gaze => (Person)((ulong)GazeHigh << 32 | GazeLow);
    }

    public sealed unsafe partial class World
    {
        /// <summary>Into memory of your own, such as a native array's. Returns how many there are.</summary>
        public int CopyBodies(Span<Body> buffer)
        {
            UIntPtr count;
            fixed (Body* first = buffer) Native.Check(Native.tf_world_copy_bodies(this, first, (UIntPtr)buffer.Length, &count));
            return (int)count;
        }
    }
}
