// With `scene`, the scene of tests/bindings/scene.cpp. With `time`, it times 10,000 bodies. Otherwise the tests.

using System;
using System.Diagnostics;
using Townsfolk;

switch (args.Length > 0 ? args[0] : "")
{
    case "scene": Scene(); break;
    case "time": Time(); break;
    default: Faults(); SystemsAlone(); Ramp(); SightAndThreads(); NetworkAndReplay(); NoGarbage(); Console.WriteLine("passed"); break;
}

static void Scene()
{
    using Content content = Content.Create();
    content.Add("{\"roles\": {\"mime\": {\"routine\": [\"wander\"]}}}", "mime.json");
    using World world = World.Create(new WorldDefinition { Level = Level.Generate(4, 3, 1), Content = content, People = 400, Seed = 7 });
    Person player = world.AddPlayer(new PlayerDefinition { Location = new Point(10, 5) });
    Person ada = world.AddPerson(new PersonDefinition { Name = "Åda", Role = "mime", Location = new Point(12, 5) });
    world.SetMovedBy(ada, MovedBy.HostController);
    world.AddZone(new ZoneDefinition { Id = "pit", Type = "fire", At = new Point(20, 5), Radius = 3, DamagePerSecond = 2 });
    int events = 0;
    for (int tick = 0; tick < 300; ++tick)
    {
        world.MovePlayer(player, new Point(10 + tick / 16.0, 5), new Vec2(1, 0));
        world.ReportBodies(new[] { new BodyReport(ada, new Point(12 + tick / 32.0, 5)) });
        if (tick == 20) world.ReportDeed("gift", ada, player);
        if (tick == 150) world.Load(world.Save());
        world.Step();
        events += world.Events().Length;
    }
    Console.WriteLine($"{world.Hash():x16} {events} {world.Bodies().Length}");
}

static void Time()
{
    using World world = World.Create(new WorldDefinition { Level = Level.Generate(16, 16, 1), People = 10_000, StartTime = 8.5 * 3600 });
    Stopwatch stepping = new(), reading = new();
    for (int tick = -300; tick < 900; ++tick)
    {
        if (tick == 0) { stepping.Reset(); reading.Reset(); }
        stepping.Start(); world.Step(); stepping.Stop();
        reading.Start(); world.Bodies(); reading.Stop();
    }
    Console.WriteLine(FormattableString.Invariant($"{stepping.Elapsed.TotalMilliseconds / 900} {reading.Elapsed.TotalMilliseconds / 900}"));
}

static void Expect(bool holds, string what)
{
    if (!holds) throw new Exception("failed: " + what);
}

static void Throws<T>(Action call, string part) where T : Exception
{
    try { call(); }
    catch (T error) { Expect(error.Message.Contains(part), error.Message); return; }
    throw new Exception("nothing was thrown for: " + part);
}

static void Ramp()
{
    using Level level = Level.Create();
    level.AddMesh(new MeshDefinition
    {
        Vertices = new float[] { 0, 0, 0, 20, 4, 0, 20, 4, 4, 0, 0, 4 },
        Triangles = new uint[] { 0, 1, 2, 0, 2, 3 },
        Axes = MeshAxes.YUpLeftHanded,
    });
    using World world = World.Create(new WorldDefinition { Level = level, People = 0 });
    Person who = world.AddPerson(new PersonDefinition { Role = "walker", Location = new Point(2, 2) });
    float HeightReached()
    {
        world.SendTo(who, new Point(18, 2), 0);
        for (int tick = 0; tick < 1500; ++tick) world.Step();
        return world.BodyOf(who).Height;
    }
    world.SetObstacle(new ObstacleDefinition { Id = "boulder", At = new Point(10, 2), Radius = 3 });
    Expect(HeightReached() < 1, "an obstacle bars the ramp");
    world.RemoveObstacle("boulder");
    Expect(Math.Abs(HeightReached() - 3.6) < 0.1, "the ramp is climbed");
}

static void Faults()
{
    World world = World.Create(new WorldDefinition { People = 20 });
    Person gone = world.AddPerson(new PersonDefinition());
    world.RemovePerson(gone);
    ulong before = world.Hash();
    Level disposed = Level.Create();
    disposed.Dispose();
    Throws<TownsfolkException>(() => world.Explain(gone), "names nobody");
    Throws<TownsfolkException>(() => world.AddPerson(new PersonDefinition { Role = "jogegr" }), "did you mean \"jogger\"");
    Throws<TownsfolkException>(() => world.Answer(Ticket.None, (Answer)9), "enumeration");
    Throws<ArgumentNullException>(() => world.AddPerson(null), "person");
    Throws<ArgumentNullException>(() => world.SetState(null, true), "state");
    Throws<ArgumentException>(() => world.CopyBodies(new Body[2]), "room for 2");
    Throws<ObjectDisposedException>(() => World.Create(new WorldDefinition { Level = disposed }), "destroyed");
    Expect(world.Hash() == before, "a fault changes nothing");
    ReadOnlySpan<Body> bodies = world.Bodies();
    Expect(world.CopyBodies(new Body[100]) == bodies.Length, "copying bodies");
    Expect(world.BodyOf(bodies[^1].Id).Position.Equals(bodies[^1].Position), "the bodies' layout");
    Standing standing = world.Standing();
    world.Dispose();
    Expect(bodies[0].Id != Person.None, "a span outlasts its world");
    Throws<ObjectDisposedException>(() => world.Step(), "");
    Throws<ObjectDisposedException>(() => standing.People(), "destroyed");
}

static void SystemsAlone()
{
    using Hazards hazards = Hazards.Create(new HazardsDefinition());
    hazards.AddZone(new ZoneDefinition { Id = "pit", Type = "fire", Radius = 2, DamagePerSecond = 10, Spares = new[] { "ghost" } });
    hazards.Update(1000, new[] { new HazardEntity(1, resistances: new[] { new Amount("fire", 0.5) }), new HazardEntity(2, tags: new[] { "ghost" }) });
    Expect(hazards.Events().Length == 1 && hazards.Events()[0].Damage == 5, "hazards");

    using Lives lives = Lives.Create(new LivesDefinition { Residents = 30 });
    lives.AddResident(new ResidentDefinition { Id = "smith", Age = 44, Schedule = "[{\"hours\": \"14:00-18:00\", \"at\": \"cafe\"}]" });
    lives.SetTownTime(15 * 3600);
    Expect(lives.RecordOf("smith").Age == 44 && lives.Whereabouts("smith").At.StartsWith("cafe"), "lives");

    using Social social = Social.Create(new SocialDefinition());
    social.Update(1000, new[] { new SocialPerson(1), new SocialPerson(2, isTarget: true) });
    Expect(social.Speech()[0].Category == "greeting_neutral", "social");

    using Standing standing = Standing.Create(new StandingDefinition());
    for (ulong id = 1; id <= 2; ++id) standing.AddPerson(new StandingPersonDefinition { Id = id });
    standing.ReportDeed(new Occasion { Who = 1, By = 2, What = "help" });
    Expect(standing.Opinion(1, 2).Mentor > 0, "standing");

    using Needs needs = Needs.Create(new NeedsDefinition());
    needs.AddObject(new NeedsObjectDefinition { Id = 9, Kind = "bench", At = new Point(3, 0) });
    needs.AddPerson(new NeedsPersonDefinition { Id = 1, Needs = new[] { new Amount("sit", 1) } });
    needs.Update(1000, default);
    Expect(Array.Find(needs.Events().ToArray(), each => each.Kind == NeedsEventKind.Go).Location.At.X == 3, "needs");
}

static void SightAndThreads()
{
    static ulong HashWith(Func<Location, Location, bool> sight, int threads = 1)
    {
        using World world = World.Create(new WorldDefinition { People = 1500, Sight = sight, Threads = threads });
        GC.Collect();
        GC.WaitForPendingFinalizers();
        for (int tick = 0; tick < 90; ++tick) world.Step();
        return world.Hash();
    }
    ulong usual = HashWith(null);
    using World other = World.Create(new WorldDefinition { People = 0 });
    Expect(HashWith(null, 4) == usual, "threads change nothing");
    Expect(HashWith(other.HasSight, 4) == usual, "a sight test is given both ends");
    Expect(HashWith((_, _) => false) != usual, "a sight test counts");
    Throws<InvalidOperationException>(() => HashWith((_, _) => throw new InvalidOperationException("no rays today")), "no rays");
    Throws<ArgumentOutOfRangeException>(() => HashWith(null, 0), "Threads");
    Expect(Version.TryParse(TownsfolkLibrary.Version, out _), "the version");
}

static void NetworkAndReplay()
{
    using World world = World.Create(new WorldDefinition { People = 300, Records = true });
    using SnapshotServer server = SnapshotServer.Create();
    using Twins twins = Twins.Create();
    Client client = server.AddClient();
    Person who = world.AddPerson(new PersonDefinition { Role = "jogger" });
    for (int tick = 0; tick < 30; ++tick)
    {
        world.Step();
        twins.Receive(server.Write(client, world, new InterestDefinition { Centre = world.BodyOf(who).Position }));
        server.Acknowledge(client, twins.Acknowledgement());
    }
    Expect(Array.Find(twins.Advance(1).ToArray(), twin => twin.Id == who).Role == "jogger", "twins");
    Expect(World.Replay(world.Recording()).Hash == world.Hash(), "a replay");
    world.Load(world.SaveWith(new byte[] { 4, 2 }));
    Expect(world.LoadedHostData() is [4, 2], "the host's bytes");
    foreach (ref readonly Event each in world.Events()) Expect(((Event)(TownEvent)each).Equals(each), "an event's two names");
}

// The same minute twice, so that the second meets no new text.
static void NoGarbage()
{
    using World world = World.Create(new WorldDefinition { People = 1500 });
    Person player = world.AddPlayer(new PlayerDefinition { Location = new Point(5, 5), ViewRange = 300 });
    byte[] start = world.Save();
    long GarbageOfAMinute()
    {
        world.Load(start);
        Span<Vehicle> cars = stackalloc Vehicle[1];
        Span<Point> cameras = stackalloc Point[1];
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 1800; ++frame)
        {
            world.MovePlayer(player, new Point(5 + frame * 0.02, 5), new Vec2(1, 0));
            world.ReportVehicles(cars);
            world.SetFocus(cameras, 80);
            world.SetState("rain", false);
            world.Step();
            world.Events();
            world.TextOf(world.Bodies()[0].Animation);
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
    Expect(GarbageOfAMinute() > 0, "new texts are counted");
    Expect(GarbageOfAMinute() == 0, "no garbage");
}
