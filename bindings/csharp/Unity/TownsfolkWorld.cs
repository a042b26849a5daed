using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Townsfolk
{
    /// <summary>Runs a town on the scene's navmesh. It lives through being disabled, and through a reload of the scripts.</summary>
    [AddComponentMenu("Townsfolk/World"), DefaultExecutionOrder(-50), DisallowMultipleComponent]
    public sealed class TownsfolkWorld : MonoBehaviour
    {
        [Tooltip("What `townsfolk import` has written. If empty, the scene's navmesh is the ground.")]
        public TextAsset level;
        [Tooltip("JSON, or a CSV of lines, laid over the built-in content in order.")]
        public TextAsset[] content = { };
        [Tooltip("The agent radius that the navmesh was baked with, in metres.")]
        public float navMeshRadius = 0.5f;
        [Tooltip("How many are out at the busiest hour; -1 suits the level's size.")]
        public int people = -1;
        public uint seed = 1;
        [Range(0, 24)] public float startHour = 12;
        [Tooltip("The seconds that a day of the town clock takes.")]
        public float dayLength = 86400;
        [Range(1, 16)] public int threads = 1;

        /// <summary>The whole API. It is null until the first Update after this is enabled.</summary>
        public TownWorld Town { get; private set; }
        /// <summary>Raised for each event of a frame. Subscribe in OnEnable, since a reload of the scripts empties it.</summary>
        public event Action<TownEvent> Happened;

        internal readonly List<TownsfolkMember> Members = new List<TownsfolkMember>();
        private readonly List<TownsfolkMember> turn = new List<TownsfolkMember>();
        // Unity keeps private fields of these types through a reload of the scripts. It gives null back as empty.
        private string levelText = "";
        private byte[] saved = { };
        // By their ids. They wait here while the world is disabled.
        private string[] gonePlaces = { }, gonePeople = { };
        private readonly HashSet<string> placeIds = new HashSet<string>();

        private void Update()
        {
            if (Town == null && !TryToStart()) return;
            placeIds.Clear();
            ForEachMember((member, town) =>
            {
                if (member.JoinedAt != town.Loads) member.Join(town);
                member.JoinedAt = town.Loads;
                member.BeforeStep(town);
            });
            Town.Advance(Time.deltaTime);
            ForEachMember((member, town) => member.AfterStep(town));
            if (Town == null) return;
            foreach (TownEvent each in Town.Events()) Happened?.Invoke(each);
        }

        private void OnDisable()
        {
            if (Town == null) return;
            saved = Town.Save();
            Town.Dispose();
            Town = null;
        }

        // With the reload of scenes turned off, the editor uses this instance again for the next play.
        private void OnDestroy() => saved = Array.Empty<byte>();

        internal bool HasPlace(string id)
        {
            if (placeIds.Count == 0)
            {
                foreach (PlaceInfo place in Town.Places()) placeIds.Add(place.Id);
            }
            return placeIds.Contains(id);
        }

        internal void RemovePlace(string id)
        {
            placeIds.Clear();
            if (Town == null) gonePlaces = gonePlaces.Append(id).ToArray();
            else if (HasPlace(id)) Town.RemovePlace(Town.FindPlace(id));
        }

        internal void RemovePerson(string id)
        {
            if (Town == null) gonePeople = gonePeople.Append(id).ToArray();
            else if (Town.IdentityNamed(id) != 0) Town.RemovePerson(Town.FindPerson(id));
        }

        /// <summary>One that is refused says why once, and is disabled.</summary>
        private void ForEachMember(Action<TownsfolkMember, TownWorld> visit)
        {
            turn.Clear();
            foreach (TownsfolkMember member in Members) turn.Add(member);
            foreach (TownsfolkMember member in turn)
            {
                if (!member.enabled || (Town == null && !enabled)) continue;
                try { visit(member, Town); }
                catch (TownsfolkException error)
                {
                    Debug.LogError($"{member.name}: {error.Message}", member);
                    member.enabled = false;
                }
            }
        }

        private bool TryToStart()
        {
            try
            {
                Town = MakeTown();
                if (saved.Length > 0)
                {
                    Town.Load(saved);
                    Array.ForEach(gonePlaces, RemovePlace);
                    Array.ForEach(gonePeople, RemovePerson);
                }
                (saved, gonePlaces, gonePeople) = (Array.Empty<byte>(), Array.Empty<string>(), Array.Empty<string>());
                foreach (TownsfolkMember member in Members) member.JoinedAt = -1;
                foreach (string warning in Town.Warnings()) Debug.LogWarning(warning, this);
                return true;
            }
            catch (TownsfolkException error)
            {
                Debug.LogError(error.Message, this);
                Town?.Dispose();
                Town = null;
                enabled = false;
                return false;
            }
        }

        private TownWorld MakeTown()
        {
            if (saved.Length == 0) levelText = LevelOfScene();
            using Level ground = Level.Parse(levelText);
            using Content rules = Content.Create();
            foreach (TextAsset file in content)
            {
                if (file != null) rules.Add(file.text, file.name);
            }
            return TownWorld.Create(new WorldDefinition
            {
                Level = ground, Content = rules, People = people, Seed = seed,
                StartTime = 3600.0 * startHour, DayLength = dayLength, Threads = threads,
            });
        }

        private string LevelOfScene()
        {
            using Level made = level != null ? Level.Parse(level.text) : LevelOfNavMesh();
            ForEachMember((member, _) => member.AddTo(made));
            return made.ToJson();
        }

        private Level LevelOfNavMesh()
        {
            NavMeshTriangulation mesh = NavMesh.CalculateTriangulation();
            if (mesh.indices.Length == 0) throw new TownsfolkException("The scene has no navmesh: bake one, or give the world a level");
            var vertices = new List<float>();
            foreach (Vector3 vertex in mesh.vertices) vertices.AddRange(new[] { vertex.x, vertex.y, vertex.z });
            Level made = Level.Create();
            made.AddMesh(new MeshDefinition
            {
                Vertices = vertices.ToArray(), Triangles = Array.ConvertAll(mesh.indices, index => (uint)index),
                Axes = MeshAxes.YUpLeftHanded, ShrunkBy = navMeshRadius,
            });
            return made;
        }
    }
}
