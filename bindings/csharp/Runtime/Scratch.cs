using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Townsfolk
{
    /// <summary>Holds a call's arguments outside the managed heap, so that they make no garbage.</summary>
    internal static unsafe class Scratch
    {
        [ThreadStatic] private static List<IntPtr> taken;

        public static void Clear()
        {
            if (taken == null) return;
            foreach (IntPtr block in taken) Marshal.FreeHGlobal(block);
            taken.Clear();
        }

        public static List<IntPtr> SetAside()
        {
            List<IntPtr> aside = taken;
            taken = null;
            return aside;
        }

        public static void TakeUp(List<IntPtr> aside) => taken = aside;

        public static IntPtr Of(NativeObject given) => given?.DangerousGetHandle() ?? IntPtr.Zero;

        public static IntPtr Of(string text)
        {
            if (text == null) return IntPtr.Zero;
            int length = Encoding.UTF8.GetByteCount(text);
            byte* bytes = Take<byte>(length + 1);
            Encoding.UTF8.GetBytes(text.AsSpan(), new Span<byte>(bytes, length));
            bytes[length] = 0;
            return (IntPtr)bytes;
        }

        public static IntPtr Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            T* first = Take<T>(items.Length);
            items.CopyTo(new Span<T>(first, items.Length));
            return (IntPtr)first;
        }

        public static IntPtr Converted<T, TNative>(ReadOnlySpan<T> items, Func<T, TNative> convert) where TNative : unmanaged
        {
            TNative* first = Take<TNative>(items.Length);
            for (int i = 0; i < items.Length; ++i) first[i] = convert(items[i]);
            return (IntPtr)first;
        }

        private static T* Take<T>(int count) where T : unmanaged
        {
            if (count == 0) return null;
            IntPtr block = Marshal.AllocHGlobal(checked(count * sizeof(T)));
            (taken ??= new List<IntPtr>()).Add(block);
            return (T*)block;
        }
    }
}
