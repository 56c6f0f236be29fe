using System;
using System.Globalization;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class JsonTests {
    public static async Task AnyTextSurvivesTheServer() {
        using var api = await Phone.NewGuestAsync();
        const string Text = "\"\\/\b\f\n\r\t\u0001 ñ ⛈ 🚢 \u2028 שלום";
        await api.SetDataAsync("text", new() { Value = Text });
        Expect.That((await api.GetDataAsync("text")).Value == Text, "the text came back");
    }

    public static void EveryFormOfJsonIsRead() {
        const string Text = """ { "x" : [ {}, [], null, -1.5e-3 ], "value" : "\u00F1\ud83d\udea2\/" } """;
        Expect.That(DataValue.FromJson(Text).Value == "ñ🚢/", "escapes are read");
        Expect.Equal(30, Game.FromJson("""{"turn_seconds": 3.0E+1, "deadline": null}""").TurnSeconds);
    }

    public static async Task WhatIsNotJsonIsRefusedClearly() {
        var whole = """{"items":[{"key":"a\n\u00f1","value":true},-1]}""";
        for (var length = 0; length < whole.Length; length++)
            await Expect.Throws<FormatException>(() => DataList.FromJson(whole[..length]));
        string[] texts = {
            "<h1>Welcome</h1>", "{} {}", "[1,]", "[1 2]", "{\"a\" 1}", "{a:1}",
            "\"\\x\"", "\"\\u12g4\"", "--1", new('[', 100_000),
        };
        foreach (var text in texts) await Expect.Throws<FormatException>(() => DataList.FromJson(text));
    }

    public static void ThePhonesLanguageChangesNothing() {
        const string Text = """{"better_than":0.25,"ends_at":"2026-01-31T09:30:00Z","misses":-3}""";
        var expected = Daily.FromJson(Text).ToJson();
        Expect.That(expected.Contains("0.25") && expected.Contains("2026-01-31T09:30:00Z") && expected.Contains(":-3"),
            "all was read");
        foreach (var culture in new[] { "es-ES", "th-TH", "tr-TR", "ar-SA", "sv-SE" }) {
            CultureInfo.CurrentCulture = new CultureInfo(culture);
            Expect.Equal(expected, Daily.FromJson(Text).ToJson());
            Expect.Equal("I-10", Cell.Parse("i10").ToString());
        }
    }
}
