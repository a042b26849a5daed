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

    public static class TownsfolkLibrary
    {
        /// <summary>That of the native library, such as 0.2.0.</summary>
        public static string Version => Texts.At(Native.tf_version());
    }
}
