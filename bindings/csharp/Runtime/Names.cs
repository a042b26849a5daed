using System;

// `World`, `Social` and `Event` are ambiguous in a script that uses Unity's namespaces. These and `TownEvent` are not.

namespace Townsfolk
{
    /// <summary>A town and its people. Every <see cref="World"/> is one.</summary>
    public sealed class TownWorld : World
    {
        internal TownWorld(IntPtr made) : base(made) { }

        /// <summary>Makes a world. The same definition and calls give the same world, bit for bit.</summary>
        public static new TownWorld Create(WorldDefinition definition) => (TownWorld)World.Create(definition);
    }

    /// <summary>Greetings, remarks and gatherings without a world. Every <see cref="Social"/> is one.</summary>
    public sealed class TownSocial : Social
    {
        internal TownSocial(IntPtr made) : base(made) { }

        /// <summary>Makes a social system, with no people.</summary>
        public static new TownSocial Create(SocialDefinition definition) => (TownSocial)Social.Create(definition);
    }
}
