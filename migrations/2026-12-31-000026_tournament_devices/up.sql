-- Whether the app on a session's device has asked to hear of tournaments.
ALTER TABLE sessions ADD COLUMN push_tournaments boolean NOT NULL DEFAULT false;
