using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

namespace Townsfolk
{
    /// <summary>IL2CPP knows it by its name, and calls back only static methods that have it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>The sight test and the threads that one world has been lent.</summary>
    internal sealed unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte NativeSight(IntPtr user, Location* from, Location* to);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void NativeParallelFor(IntPtr user, uint count, IntPtr run, IntPtr context);

        private static readonly NativeSight sightEntry = AskSight;
        private static readonly NativeParallelFor parallelEntry = RunTasks;
        [ThreadStatic] private static ExceptionDispatchInfo thrown;

        private readonly Func<Location, Location, bool> sight;
        private readonly ParallelOptions options;
        private readonly Action<int> runOne;
        private GCHandle self;
        private IntPtr run, context;

        public Callbacks(WorldDefinition definition)
        {
            if (definition.Threads < 1) throw new ArgumentOutOfRangeException(nameof(definition), "Threads must be 1 or more");
            sight = definition.Sight;
            options = new ParallelOptions { MaxDegreeOfParallelism = definition.Threads };
            runOne = index => ((delegate* unmanaged[Cdecl]<IntPtr, uint, void>)run)(context, (uint)index);
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~Callbacks()
        {
            if (self.IsAllocated) self.Free();
        }

        public void FillIn(ref NativeWorldDefinition native)
        {
            native.User = GCHandle.ToIntPtr(self);
            if (sight != null) native.Sight = Marshal.GetFunctionPointerForDelegate(sightEntry);
            if (options.MaxDegreeOfParallelism > 1) native.ParallelFor = Marshal.GetFunctionPointerForDelegate(parallelEntry);
        }

        /// <summary>What a sight test threw cannot pass through the library, so it waits for the call's end.</summary>
        public static void Rethrow()
        {
            ExceptionDispatchInfo first = thrown;
            thrown = null;
            first?.Throw();
        }

        private static Callbacks Of(IntPtr user) => (Callbacks)GCHandle.FromIntPtr(user).Target;

        [MonoPInvokeCallback(typeof(NativeSight))]
        private static byte AskSight(IntPtr user, Location* from, Location* to)
        {
            if (thrown != null) return 0;
            // The test may call another object, while the arguments of this call are still in use.
            List<IntPtr> arguments = Scratch.SetAside();
            try { return (byte)(Of(user).sight(*from, *to) ? 1 : 0); }
            catch (Exception error) { thrown = ExceptionDispatchInfo.Capture(error); return 0; }
            finally { Scratch.TakeUp(arguments); }
        }

        [MonoPInvokeCallback(typeof(NativeParallelFor))]
        private static void RunTasks(IntPtr user, uint count, IntPtr run, IntPtr context)
        {
            Callbacks own = Of(user);
            (own.run, own.context) = (run, context);
            Parallel.For(0, (int)count, own.options, own.runOne);
        }
    }
}
