using System;
using System.Collections.Generic;
using UnityEngine;

namespace Townsfolk
{
    /// <summary>Shows the people who are near it with prefabs from a pool. Put it on the camera.</summary>
    [AddComponentMenu("Townsfolk/Crowd")]
    public sealed class TownsfolkCrowd : TownsfolkMember
    {
        [Tooltip("Each person keeps to one of them.")]
        public GameObject[] prefabs = { };
        [Tooltip("If empty, dogs are not shown.")]
        public GameObject dogPrefab;
        [Tooltip("In metres.")]
        public float range = 80;
        [Tooltip("The most that are shown at once. Those who are shown already keep their figures.")]
        public int most = 300;
        [Tooltip("A float of the prefab's Animator, which is given metres a second. It may be empty.")]
        public string speedParameter = "Speed";

        /// <summary>Raised for each figure in each frame, to play what `TextOf(body.Animation)` names.</summary>
        public event Action<GameObject, Body> Posed;

        private sealed class Figure
        {
            public GameObject Object;
            public Animator Animator;
            public GameObject Prefab;
            public int Frame;
        }

        private readonly Dictionary<Person, Figure> shown = new Dictionary<Person, Figure>();
        private readonly List<Figure> spare = new List<Figure>();
        private readonly List<Person> gone = new List<Person>();
        private int frame;

        /// <summary>Null for someone who is not shown.</summary>
        public GameObject FigureOf(Person who) => shown.TryGetValue(who, out Figure figure) ? figure.Object : null;

        internal override void AfterStep(TownWorld town)
        {
            if (prefabs.Length == 0 || Array.IndexOf(prefabs, null) >= 0) throw new TownsfolkException("the crowd needs prefabs, none of them empty");
            ++frame;
            Vector3 centre = transform.position;
            foreach (ref readonly Body body in town.Bodies())
            {
                Vector3 position = body.Position.ToVector3(body.Height);
                if ((position - centre).sqrMagnitude > range * range) continue;
                if (!shown.TryGetValue(body.Id, out Figure figure) || figure.Object == null)
                {
                    GameObject prefab = shown.Count < most ? PrefabFor(town, body) : null;
                    if (prefab == null) continue;
                    figure = shown[body.Id] = Take(prefab);
                }
                figure.Frame = frame;
                figure.Object.transform.SetPositionAndRotation(position, Quaternion.LookRotation(body.Facing.ToVector3()));
                if (figure.Animator != null && speedParameter != "") figure.Animator.SetFloat(speedParameter, body.Velocity.ToVector3().magnitude);
                Posed?.Invoke(figure.Object, body);
            }
            PutAwayTheGone();
        }

        // The pool is not kept through a reload of the scripts, so its objects must go.
        protected override void OnDisable()
        {
            base.OnDisable();
            spare.AddRange(shown.Values);
            foreach (Figure figure in spare) Destroy(figure.Object);
            shown.Clear();
            spare.Clear();
        }

        private GameObject PrefabFor(TownWorld town, in Body body) => town.TextOf(body.Role) switch
        {
            "player" => null,
            "dog" => dogPrefab,
            _ => prefabs[town.IdentityOf(body.Id) % (ulong)prefabs.Length],
        };

        private Figure Take(GameObject prefab)
        {
            for (int index = spare.Count - 1; index >= 0; --index)
            {
                Figure figure = spare[index];
                if (figure.Prefab != prefab || figure.Object == null) continue;
                spare.RemoveAt(index);
                figure.Object.SetActive(true);
                return figure;
            }
            GameObject made = Instantiate(prefab, world.transform);
            return new Figure { Object = made, Animator = made.GetComponentInChildren<Animator>(), Prefab = prefab };
        }

        private void PutAwayTheGone()
        {
            gone.Clear();
            foreach (KeyValuePair<Person, Figure> each in shown)
            {
                if (each.Value.Frame != frame) gone.Add(each.Key);
            }
            foreach (Person who in gone)
            {
                shown.Remove(who, out Figure figure);
                // The game may have destroyed it.
                if (figure.Object == null) continue;
                figure.Object.SetActive(false);
                spare.Add(figure);
            }
        }
    }
}
