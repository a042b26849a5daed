using Townsfolk;
using UnityEngine;

public class Subtitles : MonoBehaviour
{
    public TownsfolkWorld world;

    void OnEnable() => world.Happened += Show;
    void OnDisable() => world.Happened -= Show;

    void Show(TownEvent line)
    {
        if (line.Kind == EventKind.Speech) Debug.Log($"{world.Town.NameOf(line.Who)}: {line.Text}");
    }
}
