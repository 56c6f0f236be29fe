//! Every error as RFC 9457 `application/problem+json`.

use std::fmt;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use super::codes::{Code, Reason};
use super::language::{Language, Text};
use crate::rules::Cells;
use crate::time::Time;
use crate::wire::Cell;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Boxed, since it is the error of every handler's result.
#[derive(Clone, Debug)]
pub struct Problem(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    code: Code,
    detail: Text,
    field: Option<String>,
    reason: Option<Reason>,
    violations: Vec<Flaw>,
    until: Option<Time>,
    header: Option<(HeaderName, String)>,
    /// For the log alone.
    cause: Option<String>,
}

/// A violation's code, cells and detail.
pub type Flaw = (&'static str, Cells, Text);

/// An error. Go by `code`; `title` and `detail` are for people, and follow `Accept-Language`.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// The HTTP status.
    #[schema(example = 409)]
    status: u16,
    /// Stable. Each response lists the codes that it can have, and later versions may add more.
    #[schema(example = "not_your_turn")]
    code: &'static str,
    #[schema(example = "Not your turn")]
    title: &'a str,
    #[schema(example = "It is the opponent's turn.")]
    detail: &'a str,
    /// The field, parameter or header at fault, such as `ships[2].at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    /// Tells apart the causes that share a `code`: `account_required`, `left_too_often`,
    /// `challenged_too_often`, `asked_too_often`, `place_first`, `wrong_current_password`, `sign_in_again`, `link_again`, `reserved_name`,
    /// `forbidden_name` or `unfit_characters`. Later versions may add more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, example = "account_required")]
    reason: Option<Reason>,
    /// With `invalid_fleet`, every fault of the fleet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    violations: Vec<Violation>,
    /// With `suspended`, when the suspension ends, if it ends by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    until: Option<Time>,
}

/// One fault of a fleet.
#[derive(Serialize, ToSchema)]
struct Violation {
    /// `out_of_bounds`, `overlap`, `touching`, `bent_ship`, `wrong_fleet` or `ambiguous_grid`.
    #[schema(example = "touching")]
    code: &'static str,
    /// The cells to highlight.
    #[schema(value_type = Vec<String>, example = json!(["B-4", "C-5"]))]
    cells: Vec<Cell>,
    #[schema(example = "Ships may not touch, by side or by corner.")]
    detail: String,
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        let header = match code.status() {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer".to_owned())),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some((header::RETRY_AFTER, "1".to_owned()))
            }
            _ => None,
        };
        Self(Box::new(Parts {
            code,
            detail: code.detail(),
            field: None,
            reason: None,
            violations: Vec::new(),
            until: None,
            header,
            cause: None,
        }))
    }
}

impl Problem {
    pub fn new(code: Code, detail: Text) -> Self {
        let mut problem = Self::from(code);
        problem.0.detail = detail;
        problem
    }

    /// 422 `invalid_request`, about one field.
    pub fn invalid(field: impl Into<String>, detail: Text) -> Self {
        Self::new(Code::InvalidRequest, detail).in_field(field)
    }

    pub fn invalid_fleet(violations: Vec<Flaw>) -> Self {
        let mut problem = Self::from(Code::InvalidFleet);
        problem.0.violations = violations;
        problem
    }

    pub fn suspended_until(until: Time) -> Self {
        let shown = until.format("%Y-%m-%d %H:%M UTC");
        let detail = Text::new(
            format!("The operator has suspended this account until {shown}."),
            format!("El operador ha suspendido esta cuenta hasta el {shown}."),
        );
        let mut problem = Self::new(Code::Suspended, detail);
        problem.0.until = Some(until);
        problem
    }

    pub fn in_field(mut self, field: impl Into<String>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    pub fn for_reason(mut self, reason: Reason) -> Self {
        self.0.reason = Some(reason);
        self
    }

    pub fn with_header(mut self, name: HeaderName, value: impl ToString) -> Self {
        self.0.header = Some((name, value.to_string()));
        self
    }

    pub fn because(mut self, cause: impl ToString) -> Self {
        self.0.cause = Some(cause.to_string());
        self
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn cause(&self) -> Option<&str> {
        self.0.cause.as_deref()
    }

    pub fn json(&self, language: Language) -> String {
        let Parts { code, detail, field, reason, violations, until, .. } = &*self.0;
        let violation = |(code, cells, detail): &Flaw| Violation {
            code,
            cells: Cell::all(*cells),
            detail: detail.get(language).to_owned(),
        };
        let title = code.title();
        let body = ProblemBody {
            status: code.status().as_u16(),
            code: code.name(),
            title: title.get(language),
            detail: detail.get(language),
            field: field.as_deref(),
            reason: *reason,
            until: *until,
            violations: violations.iter().map(violation).collect(),
        };
        serde_json::to_string(&body).unwrap_or_default()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.code.name())
    }
}

impl std::error::Error for Problem {}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.0.code.status()
    }

    /// The body is left to `envelope`, which knows the request's language.
    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(header) = self.0.header.clone() {
            response.insert_header(header);
        }
        response.finish()
    }
}
