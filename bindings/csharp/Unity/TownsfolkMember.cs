using System;
using UnityEngine;

namespace Townsfolk
{
    /// <summary>A component that takes part in a world while it is enabled.</summary>
    public abstract class TownsfolkMember : MonoBehaviour
    {
        [Tooltip("If empty, the one above it, or else any in the scene.")]
        public TownsfolkWorld world;

        /// <summary>The count of loads at which it last joined.</summary>
        [NonSerialized] internal int JoinedAt = -1;

        internal virtual void AddTo(Level level) { }
        /// <summary>In its first frame, and after each load.</summary>
        internal virtual void Join(TownWorld town) { }
        internal virtual void BeforeStep(TownWorld town) { }
        internal virtual void AfterStep(TownWorld town) { }

        protected virtual void OnEnable()
        {
            if (world == null) world = GetComponentInParent<TownsfolkWorld>();
            if (world == null) world = FindAnyObjectByType<TownsfolkWorld>();
            if (world == null) Debug.LogWarning($"{name} needs a TownsfolkWorld in the scene", this);
            else world.Members.Add(this);
        }

        protected virtual void OnDisable()
        {
            if (world != null) world.Members.Remove(this);
        }
    }
}
