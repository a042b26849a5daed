using System;

namespace Townsfolk
{
    public sealed partial class WorldDefinition
    {
        /// <summary>Whether one point on the floor can be seen from another. It runs on the caller's thread, and must
        /// not call the world. If null, only buildings block sight.</summary>
        public Func<Location, Location, bool> Sight;
        /// <summary>How many threads of the thread pool a tick may use. The world is the same with any. Default: 1.</summary>
        public int Threads = 1;
    }

    public unsafe partial class World
    {
        /// <summary>The library has only a weak handle to them.</summary>
        private Callbacks Lent { get; set; }

        /// <summary>How often it has become another world, after which its handles are to be looked up again.</summary>
        internal int Loads { get; private set; }

        /// <summary>Makes a world. The same definition and calls give the same world, bit for bit.</summary>
        public static World Create(WorldDefinition definition)
        {
            if (definition == null) throw new ArgumentNullException(nameof(definition));
            var callbacks = new Callbacks(definition);
            NativeWorldDefinition native = Convert.ToNative(definition);
            callbacks.FillIn(ref native);
            IntPtr made = IntPtr.Zero;
            Status status = Native.tf_world_create(&native, &made);
            GC.KeepAlive(definition);
            // Before the check, so that it is freed even if the sight test has thrown.
            var world = new TownWorld(made) { Lent = callbacks };
            Native.Check(status);
            return world;
        }

        /// <summary>Into memory of your own, such as a native array's. Returns how many there are.</summary>
        public int CopyBodies(Span<Body> buffer)
        {
            UIntPtr count;
            fixed (Body* first = buffer) Native.Check(Native.tf_world_copy_bodies(this, first, (UIntPtr)buffer.Length, &count));
            return (int)count;
        }
    }
}
