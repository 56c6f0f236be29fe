DROP TABLE idempotency_keys, seats, games, sessions, players, secrets;
