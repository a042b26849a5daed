// Runs the components against the stand-in for Unity, and checks the package whose folder it is given.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Townsfolk;
using Unity.Entities;
using UnityEngine;
using UnityEngine.AI;

const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

var assets = Directory.GetFileSystemEntries(args[0], "*", SearchOption.AllDirectories).Where(path => !path.EndsWith(".meta")).ToList();
Expect(assets.Select(path => File.ReadAllLines(path + ".meta")[1]).Distinct().Count() == assets.Count, "each asset has a GUID of its own");
Expect(File.ReadAllText(args[0] + "/Plugins/linux-x86_64/libtownsfolk_c.so.meta").Contains("Standalone: Linux64"), "a library has its platform");

using (TownWorld plain = TownWorld.Create(new WorldDefinition { People = 5 })) Expect(plain.Bodies().Length > 0, "the names that do not clash");
using (TownSocial social = TownSocial.Create(new SocialDefinition())) Expect(social.Speech().IsEmpty, "the names that do not clash");

var world = Put<TownsfolkWorld>(0, 0);
world.people = 60;
Send(world, "Update");
Expect(!world.enabled && StandIn.Errors.Single().Contains("no navmesh"), "a missing navmesh is one error");
StandIn.Errors.Clear();
world.enabled = true;

// A slope that rises to the north.
StandIn.NavMesh = new NavMeshTriangulation
{
    vertices = new[] { new Vector3(0, 0, 0), new Vector3(0, 4, 40), new Vector3(60, 4, 40), new Vector3(60, 0, 0) },
    indices = new[] { 0, 1, 2, 0, 2, 3 },
};
var scripts = new List<MonoBehaviour> { world };
foreach ((string kind, int x, int z) in new[] { ("home", 1, 10), ("home", 1, 30), ("shop", 59, 10), ("work", 59, 30), ("bench", 30, 20) })
{
    var place = Put<TownsfolkPlace>(x, z);
    place.kind = kind;
    scripts.Add(place);
}
var crowd = Put<TownsfolkCrowd>(30, 20);
crowd.prefabs = new[] { new GameObject("figure") };
var subtitles = Put<Subtitles>(0, 0);
subtitles.world = world;
scripts.AddRange(new MonoBehaviour[] { Put<TownsfolkPlayer>(30, 22), crowd, subtitles });
scripts.ForEach(script => Send(script, "OnEnable"));

Run(1800);
Expect(StandIn.Errors.Count == 0, string.Join("\n", StandIn.Errors));
Expect(StandIn.Lines.Count > 3, "people talk");
Expect(world.Town.Places().Length == 5 && Figures().Count > 10, "there are places and people");
Expect(Figures().Count == Humans(), "everybody but the player and the dogs has a figure");
Expect(Figures().All(each => Math.Abs(each.transform.position.y - each.transform.position.z / 10) < 0.05), "figures are on the slope");
int made = StandIn.Objects.Count;
crowd.range = 0;
Run(1);
Expect(Figures().Count == 0, "those out of range are put away");
crowd.range = 80;
Run(1);
Expect(Figures().Count > 10 && StandIn.Objects.Count <= made + 2, "figures are used again");

var late = Put<TownsfolkPlace>(20, 20);
scripts.Add(late);
Send(late, "OnEnable");
Run(30);
byte[] before = world.Town.Save();
Run(30);
ulong undisturbed = world.Town.Hash();
world.Town.Load(before);
ReloadScripts();
Run(30);
Expect(world.Town.Hash() == undisturbed, "a reload of the scripts changes nothing");
Expect(Figures().Count == Humans(), "a reload leaves no figure behind");
Send(scripts.Last(), "OnDisable");
Send(scripts.Last(), "OnDestroy");
Expect(world.Town.Places().Length == 5 && StandIn.Errors.Count == 0, "a place goes with its object");

var bench = (TownsfolkPlace)scripts[5];
Send(world, "OnDisable");
Send(bench, "OnDisable");
Send(bench, "OnDestroy");
Run(1);
Expect(world.Town.Places().Length == 4, "a place that goes while the world is disabled stays away");
byte[] earlier = world.Town.Save();
var spawned = Put<TownsfolkPlace>(25, 25);
var faulty = Put<TownsfolkPlace>(28, 25);
faulty.hours = "whenever";
Send(spawned, "OnEnable");
Send(faulty, "OnEnable");
Run(1);
world.Town.Load(earlier);
Run(1);
Expect(world.Town.NameOfPlace(spawned.Place).StartsWith("bench@25"), "a place comes back after a load of an earlier save");
Expect(StandIn.Errors.Single().StartsWith("TownsfolkPlace: hours") && !faulty.enabled, "a faulty place is one error, on itself");
Console.WriteLine($"Unity's components pass against a stand-in; one says \"{StandIn.Lines[0]}\"");

int Humans() => world.Town.Bodies().ToArray().Count(body => world.Town.TextOf(body.Role) is not ("player" or "dog"));

void Run(int frames)
{
    for (int frame = 0; frame < frames; ++frame) Send(world, "Update");
}

// New instances, with only the fields that Unity keeps: texts, numbers, references to its objects, and arrays of those.
void ReloadScripts()
{
    scripts.ForEach(script => Send(script, "OnDisable"));
    var fresh = scripts.ToDictionary(
        old => (object)old, old => (MonoBehaviour)typeof(GameObject).GetMethod("AddComponent").MakeGenericMethod(old.GetType()).Invoke(old.gameObject, null));
    foreach (MonoBehaviour old in scripts)
    {
        foreach (FieldInfo field in old.GetType().GetFields(Members).Where(field => !field.IsInitOnly && !field.IsDefined(typeof(NonSerializedAttribute))))
        {
            Type type = field.FieldType.GetElementType() ?? field.FieldType;
            if (!type.IsPrimitive && type != typeof(string) && !typeof(UnityEngine.Object).IsAssignableFrom(type)) continue;
            object value = field.GetValue(old);
            field.SetValue(fresh[old], value != null && fresh.ContainsKey(value) ? fresh[value] : value);
        }
    }
    world = (TownsfolkWorld)fresh[world];
    scripts = scripts.ConvertAll(old => fresh[old]);
    scripts.ForEach(script => Send(script, "OnEnable"));
}

static List<GameObject> Figures() => StandIn.Objects.FindAll(each => each.activeSelf && each.name == "figure(Clone)");

static T Put<T>(float x, float z) where T : Component
{
    var made = new GameObject(typeof(T).Name).AddComponent<T>();
    made.transform.position = new Vector3(x, z / 10, z);
    return made;
}

static void Send(MonoBehaviour script, string message) => script.GetType().GetMethod(message, Members)?.Invoke(script, null);

static void Expect(bool holds, string what)
{
    if (!holds) throw new Exception("failed: " + what);
}
