-- PostgreSQL prepares a trigger's whole condition anew in each transaction. So the rules that a shot can
-- break get a trigger of their own, and the others are checked only when one of their columns is set.
CREATE FUNCTION refuse_illegal_shots() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    board bytea;
BEGIN
    SELECT cells INTO board FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        NEW.version > 0
        -- The shots fit the board. Unchanged ones are not checked, so a damaged game can still be ended.
        AND length(NEW.shots) < 2 * length(board)
        AND (TG_OP = 'UPDATE' AND (NEW.rules, NEW.shots) = (OLD.rules, OLD.shots) OR btrim(NEW.shots, board) = '')
        AND length(NEW.shot_gaps) >= length(NEW.shots)
        -- A battle needs both fleets.
        AND (NEW.winner IS NULL AND length(NEW.shots) = 0
            OR NEW.joined AND NEW.host_placement IS NOT NULL AND NEW.visitor_placement IS NOT NULL)
        -- An open game has a clock, and an ended one has none.
        AND num_nonnulls(NEW.deadline, NEW.credited_to, NEW.check_at)
            = CASE WHEN NEW.end_reason IS NULL THEN 3 ELSE 0 END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
CREATE CONSTRAINT TRIGGER shots_are_legal AFTER INSERT OR UPDATE ON games
    FOR EACH ROW EXECUTE FUNCTION refuse_illegal_shots();

CREATE OR REPLACE FUNCTION refuse_illegal_game() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    rule_set rule_sets;
BEGIN
    SELECT * INTO rule_set FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        FOUND AND NEW.origin IN ('invite', 'challenge', 'matchmaking', 'arranged', 'bot', 'rematch',
            'arranged_round', 'private_round', 'public_round', 'arena')
        AND (NEW.origin = 'matchmaking' OR (NEW.origin = 'bot') = (NEW.bot_version IS NOT NULL))
        -- A bot has its fleet from the start, and is never in a rated game.
        AND (NEW.bot_version IS NULL OR NEW.bot_version >= rule_set.first_bot_version
            AND num_nonnulls(NEW.visitor_id, NEW.visitor_placement) = 2 AND NOT (NEW.rated AND NEW.joined))
        AND CASE WHEN NEW.origin IN ('private_round', 'public_round', 'arena') THEN NEW.tag IS NOT NULL AND NOT NEW.rated
            ELSE NEW.origin IN ('arranged', 'arranged_round') OR NEW.tag IS NULL END
        AND NEW.first_side IN ('host', 'visitor') AND NEW.turn_seconds > 0
        AND NEW.host_id <> NEW.visitor_id AND (NEW.visitor_id IS NOT NULL OR NOT NEW.joined)
        -- Each fleet is whole. Unchanged ones are not checked.
        AND CASE WHEN (NEW.rules, NEW.host_placement, NEW.visitor_placement) = (OLD.rules, OLD.host_placement, OLD.visitor_placement)
            THEN true
            ELSE is_placement_under(rule_set, NEW.host_placement) AND is_placement_under(rule_set, NEW.visitor_placement) END
        AND CASE WHEN NEW.winner IS NULL THEN NEW.end_reason IN ('resigned', 'declined', 'expired', 'timeout', 'matched')
            ELSE NEW.winner IN ('host', 'visitor')
                AND coalesce(NEW.end_reason, '') IN ('all_sunk', 'resigned', 'timeout') END
        AND NEW.status = CASE
            WHEN NEW.winner IS NOT NULL THEN 'finished'
            WHEN NEW.end_reason IS NOT NULL THEN 'cancelled'
            WHEN NOT NEW.joined THEN 'waiting'
            WHEN NEW.host_placement IS NULL OR NEW.visitor_placement IS NULL THEN 'placing'
            ELSE 'playing' END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
DROP TRIGGER games_are_legal ON games;
CREATE CONSTRAINT TRIGGER games_are_legal AFTER INSERT OR UPDATE OF rules, origin, tag, rated, first_side, turn_seconds,
    host_id, visitor_id, joined, bot_version, host_placement, visitor_placement, status, winner, end_reason ON games
    FOR EACH ROW EXECUTE FUNCTION refuse_illegal_game();
