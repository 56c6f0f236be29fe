#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// The sessions of this device. They are held in memory too, so a storage that fails stops no game.
    /// </summary>
    internal sealed class TokenStore {
        /// <summary>An app that makes a guest at every start must not fill the storage.</summary>
        private const int MaxFormerGuests = 50;
        private readonly ISessionStorage storage;
        private Task syncing = Task.CompletedTask;
        /// <summary>What the storage was last seen to hold.</summary>
        private string? stored;
        private bool hasChanges;

        public TokenStore(ISessionStorage storage) => this.storage = storage;

        public Session? Session { get; private set; }
        /// <summary>Of the access token, by the device's clock.</summary>
        public DateTimeOffset ExpiresAt { get; private set; }
        /// <summary>
        /// The guests whose place another player has taken, the latest first. They have no other way back.
        /// </summary>
        public List<Session> FormerGuests { get; private set; } = new();
        /// <summary>The sessions that were left, until the server has been told.</summary>
        public List<Session> LogOuts { get; private set; } = new();
        /// <summary>Why the latest changes are not in the storage.</summary>
        public Exception? Failure { get; private set; }

        public void Keep(Session? session, DateTimeOffset expiresAt) {
            (Session, ExpiresAt, hasChanges) = (session, expiresAt, true);
            FormerGuests.RemoveAll(guest => guest.Player.Id == session?.Player.Id);
        }

        /// <summary>
        /// Keeps the session of a guest who has been replaced, and notes that an account's must be ended.
        /// </summary>
        public void Retire(Session session) => (session.Player.Guest ? FormerGuests : LogOuts).Insert(0, session);

        public Task SaveAsync() {
            hasChanges = true;
            return SyncAsync();
        }

        /// <summary>Takes in what the storage has, and gives it what it lacks. It never throws.</summary>
        public Task SyncAsync() => syncing = SyncAfterAsync(syncing);

        private async Task SyncAfterAsync(Task earlier) {
            await earlier;
            var isWriting = false;
            try {
                // What cannot be read just now may be a guest's only token, so it is not written over.
                var text = await storage.ReadAsync();
                if (text != stored) TakeIn(text ?? "");
                stored = text;
                (isWriting, hasChanges) = (hasChanges, false);
                if (isWriting) {
                    await storage.WriteAsync(text = ToJson());
                    stored = text;
                }
                Failure = null;
            } catch (Exception error) {
                hasChanges |= isWriting;
                if (hasChanges) Failure = error;
            }
        }

        private void TakeIn(string text) {
            object? json;
            try {
                json = Json.Parse(text);
            } catch (FormatException) {
                // The text is damaged or was wiped, so what is held here is all that is left.
                hasChanges |= Session != null;
                return;
            }
            var theirs = Json.Field(json, "session") is object session ? Session.Read(session) : null;
            var ours = hasChanges ? Session : null;
            if (!hasChanges) (FormerGuests, LogOuts) = (new(), new());
            FormerGuests.AddRange(Json.AsList(Json.Field(json, "former_guests"), Session.Read));
            LogOuts.AddRange(Json.AsList(Json.Field(json, "log_outs"), Session.Read));
            // A guest that was made while the storage could not be read gives way to the player who was there.
            var theirsWins = !hasChanges || (stored == null && theirs != null && ours?.Player.Guest != false);
            if (theirsWins) (Session, ExpiresAt) = (theirs, Json.AsTime(Json.Field(json, "expires_at")));
            if ((theirsWins ? ours : theirs) is Session loser && loser.Player.Id != Session?.Player.Id) Retire(loser);
        }

        private string ToJson() {
            FormerGuests = FormerGuests
                .Where(guest => guest.Player.Id != Session?.Player.Id)
                .GroupBy(guest => guest.Player.Id, (_, copies) => copies.First())
                .Take(MaxFormerGuests)
                .ToList();
            return Json.Write(new Dictionary<string, object?> {
                ["session"] = Session,
                ["expires_at"] = ExpiresAt,
                ["former_guests"] = FormerGuests,
                ["log_outs"] = LogOuts,
            });
        }
    }
}
