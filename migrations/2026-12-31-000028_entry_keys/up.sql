-- A hash of the entry's last fleet with its Idempotency-Key, by which a retry is known.
ALTER TABLE entries ADD COLUMN fleet_request bytea;
