using UnityEngine;

namespace Townsfolk
{
    /// <summary>A component that takes part in a world while it is enabled.</summary>
    public abstract class TownsfolkMember : MonoBehaviour
    {
        [Tooltip("If empty, the one above it, or else any in the scene.")]
        public TownsfolkWorld world;

        internal virtual void AddTo(Level level) { }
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
