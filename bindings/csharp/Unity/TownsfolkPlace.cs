using System;
using UnityEngine;

namespace Townsfolk
{
    /// <summary>A door, a bench or another place, facing along its forward axis. It stays where it was first put, until it is destroyed.</summary>
    [AddComponentMenu("Townsfolk/Place")]
    public sealed class TownsfolkPlace : TownsfolkMember
    {
        [Tooltip("Such as home, shop, cafe, work or bench.")]
        public string kind = "bench";
        [Tooltip("For schedules and saves. If empty, it is made of the kind and the position.")]
        public string id = "";
        public string displayName = "";
        [Tooltip("Such as Mo-Fr 09:00-17:00. If empty, it is always open.")]
        public string hours = "";

        /// <summary>For calls on the town, once that has started.</summary>
        public Place Place => world.Town.FindPlace(placedAs);

        private string placedAs = "";

        internal override void AddTo(Level level)
        {
            PlaceDefinition definition = Definition();
            using Level alone = Level.Create();
            alone.AddPlace(definition);
            foreach (string fault in alone.FindFaults()) throw new TownsfolkException(fault.Replace("places[0].", ""));
            level.AddPlace(definition);
            placedAs = definition.Id;
        }

        internal override void Join(TownWorld town)
        {
            PlaceDefinition definition = Definition();
            if (placedAs != "") definition.Id = placedAs;
            if (!world.HasPlace(definition.Id)) town.AddPlace(definition);
            placedAs = definition.Id;
        }

        private void OnDestroy()
        {
            if (placedAs != "" && world != null) world.RemovePlace(placedAs);
            placedAs = "";
        }

        private PlaceDefinition Definition()
        {
            Vector3 at = transform.position, front = transform.forward;
            return new PlaceDefinition
            {
                Id = id != "" ? id : FormattableString.Invariant($"{kind}@{at.x:F2},{at.y:F2},{at.z:F2}"),
                Kind = kind, Name = displayName, Hours = hours, Location = at.ToLocation(),
                Facing = Math.Atan2(front.z, front.x) * 180 / Math.PI,
            };
        }
    }
}
