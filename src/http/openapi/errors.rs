//! Writes out every error that an operation can give.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::admin::Role;
use crate::http::codes::Code;
use crate::http::language::Language;
use crate::http::problem::{MEDIA_TYPE, Problem};
use crate::http::roles::least_role;

/// Turns the operation's `x-errors`, and the codes that follow from its shape and its role, into responses.
pub fn describe(method: &str, path: &str, operation: &mut Value) {
    let own = operation.as_object_mut().and_then(|operation| operation.shift_remove("x-errors"));
    let mut codes: Vec<Code> =
        own.and_then(|codes| serde_json::from_value(codes).ok()).unwrap_or_default();
    codes.extend([Code::MalformedRequest, Code::RateLimited]);
    if path.contains("/v1/") {
        codes.extend([
            Code::TooLarge,
            Code::UrlTooLong,
            Code::HeadersTooLarge,
            Code::InvalidRequest,
            Code::Internal,
            Code::Unavailable,
        ]);
    }
    if operation["security"] != json!([]) {
        codes.push(Code::Unauthorized);
        // A key does not expire.
        codes.extend(path.starts_with("/v1/").then_some(Code::TokenExpired));
    }
    if path.starts_with("/admin/") {
        let role = least_role(&method.to_uppercase(), path);
        operation["x-role"] = <&str>::from(role).into();
        codes.extend((role > Role::Analyst).then_some(Code::Forbidden));
    }
    if path.contains('{') {
        codes.push(Code::NotFound);
    }
    let mut by_status = BTreeMap::<u16, Vec<Code>>::new();
    for code in codes {
        by_status.entry(code.status().as_u16()).or_default().push(code);
    }
    for (status, codes) in by_status {
        operation["responses"][status.to_string()] = response(status, &codes);
    }
}

fn response(status: u16, codes: &[Code]) -> Value {
    let line =
        |&code: &Code| format!("`{}`: {}", code.name(), code.detail().get(Language::English));
    let example =
        serde_json::from_str::<Value>(&Problem::from(codes[0]).json(Language::English)).ok();
    let mut response = json!({
        "description": codes.iter().map(line).collect::<Vec<_>>().join("\n\n"),
        "x-codes": Vec::from_iter(codes.iter().map(|code| code.name())),
        "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}, "example": example}},
    });
    if matches!(status, 429 | 503) {
        response["headers"]["Retry-After"] =
            json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
    }
    response
}
