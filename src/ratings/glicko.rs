//! Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::db::Time;

/// A rating as it was after the player's last rated game.
#[derive(Clone, Copy, Debug, diesel::Queryable)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub rated_at: Option<Time>,
}

impl Rating {
    /// The rating at this time: each idle week makes it less certain.
    fn at(self, time: Time) -> Glicko2Rating {
        let Self { rating, deviation, volatility, rated_at } = self;
        let idle_weeks = rated_at.map_or(0, |then| (time - then).num_weeks());
        let then = Glicko2Rating { rating, deviation, volatility };
        (0..idle_weeks).fold(then, |rating, _| decay_deviation(&rating))
    }

    /// After one rating period with these results, each against an opponent and won or not.
    pub fn after(self, results: &[(Self, bool)], time: Time) -> Self {
        let result = |&(opponent, won): &(Self, bool)| {
            (opponent.at(time), if won { Outcomes::WIN } else { Outcomes::LOSS })
        };
        let results = Vec::from_iter(results.iter().map(result));
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.at(time), &results, &Glicko2Config::new());
        Self { rating, deviation, volatility, rated_at: Some(time) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds along the way.
    #[test]
    fn the_worked_example_comes_out() {
        let time = Time::default();
        let player = |rating, deviation| Rating {
            rating,
            deviation,
            volatility: 0.06,
            rated_at: Some(time),
        };
        let results = [
            (player(1400.0, 30.0), true),
            (player(1550.0, 100.0), false),
            (player(1700.0, 300.0), false),
        ];
        let new = player(1500.0, 200.0).after(&results, time);
        assert!((new.rating - 1464.06).abs() < 0.01, "{new:?}");
        assert!((new.deviation - 151.52).abs() < 0.01, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.00001, "{new:?}");
    }

    /// Glickman's step 6: each idle period adds the volatility's square, on his scale, to the variance.
    #[test]
    fn each_whole_idle_week_makes_a_rating_less_certain_up_to_a_newcomers() {
        let then = Time::default();
        let rating =
            Rating { rating: 1800.0, deviation: 50.0, volatility: 0.06, rated_at: Some(then) };
        let after_days = |days| rating.at(then + chrono::TimeDelta::days(days));
        for (days, weeks) in [(6, 0.0), (7, 1.0), (365, 52.0)] {
            let expected = (50_f64.powi(2) + weeks * (0.06 * 173.7178_f64).powi(2)).sqrt();
            assert!((after_days(days).deviation - expected).abs() < 0.01, "{days}");
        }
        assert_eq!((after_days(36_500).rating, after_days(36_500).deviation), (1800.0, 350.0));
    }
}
