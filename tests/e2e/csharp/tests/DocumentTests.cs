using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Http;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Fields = System.Collections.Generic.Dictionary<string, object?>;

namespace HiddenFleet.Testing;

/// <summary>Holds the built package to the OpenAPI document, by another way than the generator's.</summary>
internal static class DocumentTests {
    private static readonly object? Document =
        Json.Parse(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "openapi.json")));
    private static readonly Fields Schemas = (Fields)Json.Field(Json.Field(Document, "components"), "schemas")!;
    private static readonly Assembly Package = typeof(Model).Assembly;

    public static async Task EveryRouteHasACallThatSendsIt() {
        var routes = ((Fields)Json.Field(Document, "paths")!)
            .SelectMany(path => ((Fields)path.Value!)
                .Select(method => (Path: path.Key, Method: method.Key, Operation: method.Value)))
            .ToList();
        Expect.That(routes.Count > 80, "the document was read");
        foreach (var (path, method, operation) in routes) {
            var name = Json.AsString(Json.Field(operation, "operationId")).Replace("_", "") + "Async";
            var call = typeof(HiddenFleetClient).GetMethods()
                .FirstOrDefault(call => call.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
            Expect.That(call != null, $"{method} {path} has a call");
            var request = (await RequestsOfAsync(call!)).Find(sent => sent.Method == new HttpMethod(method)
                && sent.RequestUri.AbsolutePath == Regex.Replace(path, @"\{\w+\}", "a%20b"));
            Expect.That(request != null, $"{call!.Name} sends {method} {path}");
            Expect.Equal(Json.Field(operation, "security") == null, request!.Headers.Authorization != null);
            Expect.Equal(Json.Field(operation, "requestBody") != null, request.Content != null);
            var queries = Json.AsList(Json.Field(operation, "parameters"), parameter => parameter)
                .Where(parameter => Json.Field(parameter, "in") is "query")
                .Select(parameter => Json.AsString(Json.Field(parameter, "name")))
                .Except(["ticket", "last_event_id"]);
            Expect.Equal(queries,
                Regex.Matches(request.RequestUri.Query, @"(\w+)=(a%20b|7|true)").Select(pair => pair.Groups[1].Value));
        }
    }

    public static void EveryModelWritesBackAllThatItReads() {
        foreach (var (name, schema) in Schemas.Where(schema => Json.Field(schema.Value, "enum") == null)) {
            var type = Package.GetType($"HiddenFleet.{(name == "Device" ? "RegisteredDevice" : name)}");
            foreach (var isFull in new[] { true, false }) {
                var sample = Json.Write(SampleOf(schema, isFull));
                var model = (Model)type.GetMethod("FromJson").Invoke(null, [sample]);
                Expect.Equal(Sorted(Json.Parse(sample)), Sorted(Json.Parse(model.ToJson())));
            }
        }
    }

    public static void NoNameClashesWithTheFrameworksOrUnitys() {
        string[] spaces = {
            "System", "System.Collections", "System.Collections.Generic", "System.IO", "System.Linq",
            "System.Net", "System.Net.Http", "System.Text", "System.Threading", "System.Threading.Tasks",
        };
        var framework = new[] { typeof(object), typeof(Uri), typeof(Enumerable), typeof(HttpClient) }
            .SelectMany(type => type.Assembly.GetExportedTypes())
            .Where(type => !type.IsNested && spaces.Contains(type.Namespace))
            .Select(type => type.Name);
        var unity = ("Animation Application Bounds Button Cache Camera Canvas Color Component Cursor Debug Device "
            + "Display Event Font Gradient Grid GridLayout Image Input Light Logger Material Mesh Motion Object Ping "
            + "Plane Pose Profiler Random Ray Rect Resources Scene Screen Social Space Sprite State Text Texture "
            + "Tile Time Toggle Touch Transform Tree").Split(' ');
        Expect.That(framework.Contains("Action"), "the framework's names were read");
        Expect.Equal(Array.Empty<string>(),
            Package.GetExportedTypes().Select(type => type.Name).Intersect(framework.Concat(unity)));
    }

    /// <summary>
    /// What a logged-in client sends for a call with all its arguments, to a server that agrees to anything.
    /// </summary>
    private static async Task<List<HttpRequestMessage>> RequestsOfAsync(MethodInfo call) {
        Session session = new() { AccessToken = "a", RefreshToken = "r", ExpiresIn = 900 };
        var sent = new List<HttpRequestMessage>();
        using var phone = new Phone {
            Network = (request, _) => {
                sent.Add(request);
                return Task.FromResult(Phone.Answer(session.ToJson()));
            },
        };
        using var api = phone.Start();
        await api.UseSessionAsync(session);
        await (Task)call.Invoke(api, call.GetParameters().Select(parameter => parameter.ParameterType switch {
            var type when type == typeof(string) => "a b",
            var type when type == typeof(int?) => 7,
            var type when type == typeof(bool?) => true,
            var type when type == typeof(Action<ServerEvent>) => new Action<ServerEvent>(_ => { }),
            var type => Activator.CreateInstance(type),
        }).ToArray());
        return sent;
    }

    private static object? Sorted(object? json) => json switch {
        Fields fields => fields.OrderBy(field => field.Key, StringComparer.Ordinal)
            .ToDictionary(field => field.Key, field => Sorted(field.Value)),
        List<object?> items => items.ConvertAll(Sorted),
        _ => json,
    };

    /// <summary>With all fields or only the required ones. Each enum has a value that is unknown.</summary>
    private static object SampleOf(object? schema, bool isFull) => Json.Field(schema, "$ref") is string reference
        ? SampleOf(Schemas[reference.Split('/')[^1]], isFull)
        : Json.Field(schema, "type") switch {
            "string" => Json.Field(schema, "format") is "date-time" ? "2026-01-31T09:30:00Z" : "newer",
            "integer" => -7,
            "number" => 0.25,
            "boolean" => isFull,
            "array" => new[] { SampleOf(Json.Field(schema, "items"), isFull) },
            _ => ((Fields)Json.Field(schema, "properties")!)
                .Where(field => isFull
                    || Json.AsList(Json.Field(schema, "required"), Json.AsString).Contains(field.Key))
                .ToDictionary(field => field.Key, field => (object?)SampleOf(field.Value, isFull)),
        };
}
