// As much of Unity as the components use, declared from its scripting reference, with just enough behaviour to run them.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Unity.Entities
{
    public class World { }
}

namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices;
    }

    public static class NavMesh
    {
        public static NavMeshTriangulation CalculateTriangulation() => StandIn.NavMesh;
    }
}

namespace UnityEngine
{
    /// <summary>No part of Unity: what a test sets and reads.</summary>
    public static class StandIn
    {
        public static AI.NavMeshTriangulation NavMesh = new AI.NavMeshTriangulation { vertices = new Vector3[0], indices = new int[0] };
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<string> Lines = new List<string>(), Errors = new List<string>();
    }

    public sealed class Event { }
    public static class Social { }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public float sqrMagnitude => x * x + y * y + z * z;
        public float magnitude => MathF.Sqrt(sqrMagnitude);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public struct Quaternion
    {
        internal Vector3 Forward;
        public static Quaternion LookRotation(Vector3 forward) => new Quaternion { Forward = forward };
    }

    public static class Time
    {
        public static float deltaTime => 1 / 30f;
    }

    public static class Debug
    {
        public static void Log(object message) => StandIn.Lines.Add(message.ToString());
        public static void LogWarning(object message, Object context) { }
        public static void LogError(object message, Object context) => StandIn.Errors.Add(message.ToString());
    }

    public class Object
    {
        public string name { get; set; } = "";
        public static void Destroy(Object obj) => StandIn.Objects.Remove(obj as GameObject);
        public static T Instantiate<T>(T original, Transform parent) where T : Object => new GameObject(original.name + "(Clone)") as T;
        public static T FindAnyObjectByType<T>() where T : Object => StandIn.Objects.Select(each => each.GetComponentInChildren<T>()).FirstOrDefault(found => found != null);
    }

    public class TextAsset : Object
    {
        public TextAsset(string text) => this.text = text;
        public string text { get; }
    }

    public sealed class GameObject : Object
    {
        private readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            StandIn.Objects.Add(this);
        }

        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;
        public T GetComponentInChildren<T>() => components.OfType<T>().LastOrDefault();

        public T AddComponent<T>() where T : Component
        {
            var made = Activator.CreateInstance<T>();
            (made.gameObject, made.name) = (this, name);
            components.Add(made);
            return made;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponentInParent<T>() => gameObject.GetComponentInChildren<T>();
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 forward { get; set; } = new Vector3(0, 0, 1);
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => (this.position, forward) = (position, rotation.Forward);
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour { }

    public class Animator : Behaviour
    {
        public void SetFloat(string name, float value) { }
    }
}
