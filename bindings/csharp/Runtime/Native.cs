using System;
using System.Runtime.InteropServices;

namespace Townsfolk
{
    /// <summary>A call that throws has changed nothing.</summary>
    public sealed class TownsfolkException : Exception
    {
        internal TownsfolkException(string message) : base(message) { }
    }

    /// <summary>Use each from one thread at a time. A span that it returns lasts until that method is next called.</summary>
    public abstract class NativeObject : SafeHandle
    {
        private protected NativeObject(IntPtr made) : base(IntPtr.Zero, true) => SetHandle(made);

        public override bool IsInvalid => handle == IntPtr.Zero;

        private protected static Span<T> Room<T>(ref T[] kept, int count)
        {
            if (kept == null || kept.Length < count) kept = new T[Math.Max(64, 2 * count)];
            return kept.AsSpan(0, count);
        }
    }

    internal static unsafe partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        // There it is linked into the program.
        private const string Library = "__Internal";
#else
        private const string Library = "townsfolk_c";
#endif

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr tf_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern IntPtr tf_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status tf_world_copy_bodies(SafeHandle self, Body* buffer, UIntPtr capacity, UIntPtr* count);

        /// <summary>Ends every call.</summary>
        public static void Check(Status status)
        {
            Scratch.Clear();
            Callbacks.Rethrow();
            if (status == Status.Ok) return;
            string message = Marshal.PtrToStringUTF8(tf_last_error());
            switch (status)
            {
                case Status.NullPointer: throw new ArgumentNullException(null, message);
                case Status.Destroyed: throw new ObjectDisposedException(null, message);
                case Status.ShortBuffer: throw new ArgumentException(message);
                default: throw new TownsfolkException(message);
            }
        }
    }
}
