using System;
using Townsfolk;

using TownWorld world = TownWorld.Create(new WorldDefinition { People = 500, Seed = 7 });
Person player = world.AddPlayer(new PlayerDefinition { Location = new Point(5, 5) });

for (int frame = 0; frame < 3600; ++frame)
{
    world.MovePlayer(player, new Point(5 + frame * 0.02, 5), new Vec2(1, 0));
    world.Advance(1.0 / 60);
    foreach (TownEvent line in world.Events())
    {
        if (line.Kind == EventKind.Speech) Console.WriteLine($"{world.NameOf(line.Who)}: {line.Text}");
    }
}

Body first = world.Bodies()[0];
Console.WriteLine($"A {world.TextOf(first.Role)} is at {first.Position.X:F1}, {first.Position.Y:F1}");
Console.WriteLine(world.Explain(first.Id));
