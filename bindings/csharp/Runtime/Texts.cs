using System;
using System.Collections.Generic;
using System.Text;

namespace Townsfolk
{
    /// <summary>Makes a string only of a text that it has not met lately.</summary>
    internal static unsafe class Texts
    {
        private const int MostKept = 16384;
        private const int LongestKept = 400;

        [ThreadStatic] private static Dictionary<ulong, string> byHash;

        public static string At(IntPtr address)
        {
            var bytes = (byte*)address;
            if (bytes == null) return "";
            ulong hash = 0xcbf29ce484222325;
            int length = 0;
            for (; bytes[length] != 0; ++length) hash = unchecked((hash ^ bytes[length]) * 0x100000001b3);
            byHash ??= new Dictionary<ulong, string>(2048);
            if (byHash.TryGetValue(hash, out string text)) return text;
            text = Encoding.UTF8.GetString(bytes, length);
            if (byHash.Count == MostKept) byHash.Clear();
            if (length <= LongestKept) byHash.Add(hash, text);
            return text;
        }
    }
}
