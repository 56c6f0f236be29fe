//! Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::Standing;
use crate::db::Time;

impl Standing {
    /// The rating at this time: each idle week makes it less certain.
    pub(super) fn glicko(&self, time: Time) -> Glicko2Rating {
        let idle_weeks = self.rated_at.map_or(0, |then| (time - then).num_weeks());
        let rating = Glicko2Rating {
            rating: self.rating,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        (0..idle_weeks).fold(rating, |rating, _| decay_deviation(&rating))
    }
}

pub fn after(player: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&player, results, &Glicko2Config::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds along the way.
    #[test]
    fn the_worked_example_comes_out() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let results = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let new = after(player(1500.0, 200.0), &results);
        assert!((new.rating - 1464.06).abs() < 0.01, "{new:?}");
        assert!((new.deviation - 151.52).abs() < 0.01, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.00001, "{new:?}");
    }
}
