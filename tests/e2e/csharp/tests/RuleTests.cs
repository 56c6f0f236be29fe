using System;
using System.Linq;
using System.Threading.Tasks;

namespace HiddenFleet.Testing;

internal static class RuleTests {
    public static async Task TheRuleSetsAreTheServers() {
        static string Described(RuleSet rules) =>
            $"{rules.Name} {rules.Side} {rules.ShipsMayTouch} {string.Join(",", rules.Sizes)}";
        var served = (await new Phone().Start().ListRuleSetsAsync()).Items.Select(rules => new RuleSet(rules));
        Expect.Equal(served.Select(Described), RuleSet.All.Select(Described));
        Expect.Equal(null, RuleSet.Named("newer"));
    }

    public static async Task ACellIsReadAsPeopleTypeItAndAnythingElseIsRefused() {
        foreach (var name in new[] { "B-4", " b4 ", "4B", "b – 04" })
            Expect.That(Cell.Parse(name) == new Cell(1, 3), $"{name} is B-4");
        foreach (var name in new[] { "", "B", "B-100", "Ñ-4", "BB4" })
            await Expect.Throws<FormatException>(() => Cell.Parse(name));
        await Expect.Throws<ArgumentException>(() => RuleSet.Classic.Check([new() { At = "A-1", Size = 2 }]));
    }

    /// <summary>The bound is over five standard deviations.</summary>
    public static void RandomFleetsCoverACornerAsOftenAsAllLegalFleetsDo() {
        var fleets = Enumerable.Range(0, 4000).Select(_ => RuleSet.FiveShips.RandomFleet());
        var share = fleets.Count(fleet => fleet.Any(ship => ship.At == "A-1")) / 4000.0;
        Expect.That(Math.Abs(share - 0.08) < 0.025, $"{share} is near 0.08");
    }
}
