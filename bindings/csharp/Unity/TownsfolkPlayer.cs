using UnityEngine;

namespace Townsfolk
{
    /// <summary>Shows the town where the player is. What people think of it lasts until this is destroyed.</summary>
    [AddComponentMenu("Townsfolk/Player")]
    public sealed class TownsfolkPlayer : TownsfolkMember
    {
        [Tooltip("Unique in the town. A save knows the player by it.")]
        public string id = "player";
        public string faction = "";

        /// <summary>For calls on the town, once that has started.</summary>
        public Person Person => world.Town.FindPerson(id);

        // It is found by name in each frame, since the game may have loaded a save.
        internal override void BeforeStep(TownWorld town)
        {
            Location here = transform.position.ToLocation();
            if (town.IdentityNamed(id) == 0) town.AddPlayer(new PlayerDefinition { Name = id, Faction = faction, Location = here });
            town.MovePlayer(Person, here, transform.forward.ToVec2());
        }

        private void OnDestroy()
        {
            if (world != null) world.RemovePerson(id);
        }
    }
}
