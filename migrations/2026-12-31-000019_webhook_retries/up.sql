-- The sum of the pauses after an event's failed attempts. Unlike its age, it leaves out time in which no server ran.
ALTER TABLE outbox ADD COLUMN seconds_retried integer NOT NULL DEFAULT 0;
