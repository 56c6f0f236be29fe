//! The fuzzer's way to the reading of a row.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use uuid::Uuid;

use super::Row;
use super::bytes::write_placement;
use crate::games::columns::{Changing, Fixed};
use crate::ids::{GameId, PlayerId};
use crate::play::{Meeting, NewGame, Participant, Terms};
use crate::rules::{Placement, RuleSet, Side, Status};
use crate::time::Time;

/// Reads a row whose binary columns are cut from these bytes. One that can be read must survive
/// being written and read again.
pub fn fuzz_row(bytes: &[u8]) {
    // Random bytes are hardly ever two fleets, so the shots are also read with sound ones.
    static FLEETS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut fleet = |rules| write_placement(Placement::at_random_under(rules, &mut rng));
        RuleSet::all().map(|rules| [fleet(rules), fleet(rules)].concat()).collect()
    });
    for (rules, fleets) in RuleSet::all().zip(&*FLEETS) {
        read_under(rules, bytes);
        read_under(rules, &[fleets, bytes].concat());
        // The first bytes as changes to sound fleets.
        let padded = fleets.iter().chain(std::iter::repeat(&0));
        read_under(
            rules,
            &Vec::from_iter(bytes.iter().zip(padded).map(|(byte, sound)| byte ^ sound)),
        );
    }
}

fn read_under(rules: RuleSet, bytes: &[u8]) {
    let length = 33 + if rules.is_classic() { 0 } else { rules.sizes().len() };
    let Some((placements, shots)) = bytes.split_at_checked(2 * length) else { return };
    let host = Participant::named(PlayerId(Uuid::nil()), "");
    let meeting = Meeting::Matchmaking { rated: false, visitor: None };
    let new = NewGame::new(host, meeting, Terms { rules, turn_seconds: 5, first: Side::Host });
    let new = new.start(GameId(Uuid::nil()), Time::default()).next;
    let read = |changing| {
        Row {
            fixed: Fixed::from(&new),
            changing,
            host: Some(new.overview.host.clone()),
            visitor: None,
            host_rating: None,
            visitor_rating: None,
            read_at: Time::default(),
        }
        .read()
        .ok()
    };
    let Some((&ahead, shots)) = shots.split_last() else { return };
    let Some((shots_ahead, shots)) = shots.split_at_checked(ahead.into()) else { return };
    let (shots, shot_gaps) = shots.split_at(shots.len() / 3);
    let changing = Changing {
        joined: true,
        status: Status::Playing.into(),
        host_placement: Some(placements[..length].to_vec()),
        visitor_placement: Some(placements[length..].to_vec()),
        shots: shots.to_vec(),
        shot_gaps: shot_gaps.to_vec(),
        shots_ahead: shots_ahead.to_vec(),
        ..Changing::from(&new)
    };
    if let Some(game) = read(changing) {
        assert_eq!(read(Changing::from(&game)).as_ref(), Some(&game));
        game.battle.shots().iter().for_each(|shot| _ = game.overview.fired_at(shot.number));
        Side::BOTH.into_iter().for_each(|side| drop(game.view(side)));
    }
}
