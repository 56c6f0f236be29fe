-- A wait in matchmaking can have a bot that steps in at its deadline. Until then the bot is the visitor
-- who has not joined, with its `bot_version` and its fleet. A person who joins replaces all three.
DROP INDEX games_seeking;
CREATE INDEX games_seeking ON games (turn_seconds, rated, id)
    WHERE end_reason IS NULL AND origin = 'matchmaking' AND NOT joined;

CREATE OR REPLACE FUNCTION refuse_illegal_game() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    rule_set rule_sets;
BEGIN
    SELECT * INTO rule_set FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        FOUND AND NEW.origin IN ('invite', 'challenge', 'matchmaking', 'arranged', 'bot', 'rematch')
        AND (NEW.origin = 'matchmaking' OR (NEW.origin = 'bot') = (NEW.bot_version IS NOT NULL))
        -- A bot has its fleet from the start, and is never in a rated game.
        AND (NEW.bot_version IS NULL OR NEW.bot_version >= rule_set.first_bot_version
            AND num_nonnulls(NEW.visitor_id, NEW.visitor_placement) = 2 AND NOT (NEW.rated AND NEW.joined))
        AND (NEW.origin = 'arranged' OR NEW.tag IS NULL)
        AND NEW.first_side IN ('host', 'visitor') AND NEW.turn_seconds > 0 AND NEW.version > 0
        AND NEW.host_id <> NEW.visitor_id AND (NEW.visitor_id IS NOT NULL OR NOT NEW.joined)
        -- Each fleet is whole. A shot changes neither, and so skips the check.
        AND CASE WHEN (NEW.rules, NEW.host_placement, NEW.visitor_placement) = (OLD.rules, OLD.host_placement, OLD.visitor_placement)
            THEN true
            ELSE is_placement_under(rule_set, NEW.host_placement) AND is_placement_under(rule_set, NEW.visitor_placement) END
        -- The shots fit the board. Unchanged ones are not checked, so a damaged game can still be ended.
        AND length(NEW.shots) < 2 * length(rule_set.cells)
        AND (TG_OP = 'UPDATE' AND (NEW.rules, NEW.shots) = (OLD.rules, OLD.shots) OR btrim(NEW.shots, rule_set.cells) = '')
        AND length(NEW.shot_gaps) >= length(NEW.shots)
        -- A battle needs both fleets.
        AND (NEW.winner IS NULL AND length(NEW.shots) = 0
            OR NEW.joined AND NEW.host_placement IS NOT NULL AND NEW.visitor_placement IS NOT NULL)
        AND CASE WHEN NEW.winner IS NULL THEN NEW.end_reason IN ('resigned', 'declined', 'expired', 'timeout', 'matched')
            ELSE NEW.winner IN ('host', 'visitor')
                AND coalesce(NEW.end_reason, '') IN ('all_sunk', 'resigned', 'timeout') END
        AND NEW.status = CASE
            WHEN NEW.winner IS NOT NULL THEN 'finished'
            WHEN NEW.end_reason IS NOT NULL THEN 'cancelled'
            WHEN NOT NEW.joined THEN 'waiting'
            WHEN NEW.host_placement IS NULL OR NEW.visitor_placement IS NULL THEN 'placing'
            ELSE 'playing' END
        -- An open game has a clock, and an ended one has none.
        AND num_nonnulls(NEW.deadline, NEW.credited_to, NEW.check_at)
            = CASE WHEN NEW.end_reason IS NULL THEN 3 ELSE 0 END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
