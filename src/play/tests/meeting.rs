use super::*;

fn departures(table: &Table) -> Vec<PlayerId> {
    let leaver = |effect: &Effect| match effect {
        Effect::CountDeparture(player) => Some(*player),
        _ => None,
    };
    table.effects.iter().filter_map(leaver).collect()
}

#[test]
fn whoever_resigns_a_match_before_the_battle_has_left_it_even_with_a_fleet_in() {
    let mut table = Table::placing(matchmaking());
    table.place(HOST);
    table.give(Command::Resign(HOST));
    assert_eq!(departures(&table), [HOST]);
}

#[test]
fn whoever_does_not_place_in_a_match_has_left_it() {
    let mut table = Table::placing(matchmaking());
    table.place(HOST);
    table.wait(60, &[]);
    assert_eq!(departures(&table), [VISITOR]);
}

#[test]
fn leaving_a_wait_a_battle_or_a_friend_does_not_count() {
    for mut table in
        [Table::new(matchmaking(), 0), Table::battle(matchmaking()), Table::placing(invite())]
    {
        table.give(Command::Resign(HOST));
        assert_eq!(departures(&table), []);
    }
}

#[test]
fn a_blocker_hears_nothing_of_a_challenge() {
    let mut table = Table::new(challenge(false, true), 0);
    assert_eq!(table.try_give(Command::Accept(VISITOR)), Err(Refused::Outsider));
    table.give(Command::DeclineUnseen);
    assert_eq!(
        table.effects,
        [
            Effect::OpenSeat(HOST),
            Effect::Wake,
            Effect::CloseSeat(HOST),
            Effect::Notify(Side::Host, Notice::Cancelled),
            Effect::Wake
        ]
    );
}

#[test]
fn an_unseen_rematch_is_taken_by_asking_once_the_block_is_lifted() {
    let mut table = Table::new(challenge(true, true), 0);
    let ask = |has_blocked_opponent| Command::AskRematch { player: VISITOR, has_blocked_opponent };
    assert_eq!(table.try_give(ask(true)), Err(Refused::Blocked));
    assert_eq!(
        table.give(ask(false)),
        [Effect::OpenSeat(VISITOR), Effect::Notify(Side::Host, Notice::Joined), Effect::Wake]
    );
}

#[test]
fn a_result_counts_each_sides_shots_and_hits() {
    let mut table = Table::battle(matchmaking());
    table.give(table.hosts_shot(true));
    table.give(table.hosts_shot(false));
    let sides = crate::rules::BySide {
        host: Performance { player: HOST, shots: 2, hits: 1 },
        visitor: Performance { player: VISITOR, shots: 0, hits: 0 },
    };
    let result = GameResult {
        rules: RuleSet::CLASSIC,
        winner: Side::Host,
        rated: true,
        is_real: false,
        sides,
    };
    assert!(table.give(Command::Resign(VISITOR)).contains(&Effect::CountResult(result)));
}
