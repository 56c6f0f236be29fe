-- Version 0.1 did not record the other player whom an event names, so that is read from its payload.
UPDATE outbox SET opponent_id = (
    SELECT players.id
    FROM regexp_matches(payload, '"id":"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"', 'g') named
        JOIN players ON players.id = named[1]::uuid
    WHERE players.id <> outbox.player_id LIMIT 1
)
WHERE opponent_id IS NULL;
