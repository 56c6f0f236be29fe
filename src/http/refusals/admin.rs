//! The problems of the team's API, and of reports.

use crate::accounts::reports::MOST_NOTE_CHARACTERS;
use crate::admin::{AdminError, MOST_DAYS_SUSPENDED};
use crate::http::codes::Code;
use crate::http::language::Text;
use crate::http::problem::Problem;
use crate::play::MOST_DAYS_TO_A_DEADLINE;
use crate::reporting::{MOST_OPEN_REPORTS, ReportError};

impl From<AdminError> for Problem {
    fn from(error: AdminError) -> Self {
        match error {
            AdminError::UnknownPlayer => Code::UnknownPlayer.into(),
            AdminError::DeadlineTooFar => Self::invalid(
                "deadline",
                Text::new(
                    format!("`deadline` is at most {MOST_DAYS_TO_A_DEADLINE} days ahead."),
                    format!("`deadline` queda a {MOST_DAYS_TO_A_DEADLINE} días como máximo."),
                ),
            ),
            AdminError::SharedDeadline => Self::new(
                Code::InTournament,
                Text::new(
                    "The games of a round share one deadline, so one cannot be moved alone.",
                    "Las partidas de una ronda comparten un plazo, así que no se puede cambiar el de una sola.",
                ),
            ),
            AdminError::EarlierDeadline => Self::new(
                Code::Forbidden,
                Text::new(
                    "Support can only make a deadline later.",
                    "El soporte solo puede alargar un plazo.",
                ),
            )
            .in_field("deadline"),
            AdminError::SuspensionEnd => Self::invalid(
                "until",
                Text::new(
                    format!("`until` is in the future, at most {MOST_DAYS_SUSPENDED} days ahead."),
                    format!("`until` está en el futuro, a {MOST_DAYS_SUSPENDED} días como máximo."),
                ),
            ),
            AdminError::Tournament(error) => error.into(),
            AdminError::Account(error) => error.into(),
            AdminError::Lobby(error) => error.into(),
            AdminError::Game(error) | AdminError::GameLeftOpen(error) => error.into(),
            AdminError::Db(error) => error.into(),
        }
    }
}

impl From<ReportError> for Problem {
    fn from(error: ReportError) -> Self {
        match error {
            ReportError::UnknownPlayer => Code::UnknownPlayer.into(),
            ReportError::NotTheirGame => Self::invalid(
                "game_id",
                Text::new(
                    "`game_id` is not a game of yours against this player.",
                    "`game_id` no es una partida tuya contra este jugador.",
                ),
            ),
            ReportError::TooManyNotes => Self::invalid(
                "note",
                Text::new(
                    format!(
                        "The notes of one report have at most {MOST_NOTE_CHARACTERS} characters in all."
                    ),
                    format!(
                        "Las notas de una denuncia tienen como máximo {MOST_NOTE_CHARACTERS} caracteres en total."
                    ),
                ),
            ),
            ReportError::TooManyReports => Self::new(
                Code::TooManyReports,
                Text::new(
                    format!("You have {MOST_OPEN_REPORTS} reports that wait for an answer."),
                    format!("Tienes {MOST_OPEN_REPORTS} denuncias pendientes de respuesta."),
                ),
            ),
            ReportError::Account(error) => error.into(),
            ReportError::Game(error) => error.into(),
            ReportError::Db(error) => error.into(),
        }
    }
}
