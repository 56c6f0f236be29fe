//! The staff's console, from the binary. All that it loads is under `/admin`, so one rule at a proxy guards it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use actix_web::http::header::LOCATION;
use actix_web::{HttpRequest, HttpResponse, web};
use rust_embed::Embed;

use super::files::{File, embedded};

/// A plot comes from the API, and is shown from a blob, as an image in which nothing can run.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(Embed)]
#[folder = "src/console"]
#[prefix = "/console/"]
struct Console;

static FILES: LazyLock<BTreeMap<Cow<'static, str>, File>> =
    LazyLock::new(|| embedded::<Console>().collect());

pub fn configure(config: &mut web::ServiceConfig) {
    let redirect =
        async || HttpResponse::TemporaryRedirect().insert_header((LOCATION, "admin/")).finish();
    config.service(web::resource("/admin").get(redirect));
    // It borrows a few files of the web client, also where that is switched off.
    for pattern in ["/admin/", "/admin/console/{file:.*}", "/admin/web/{file:.*}"] {
        config.service(web::resource(pattern).get(respond));
    }
}

async fn respond(request: HttpRequest) -> HttpResponse {
    let path = match request.path().trim_start_matches("/admin") {
        "/" => "/console/index.html",
        path => path,
    };
    match FILES.get(path).or_else(|| File::at(path)) {
        Some(file) => file.answer(&request, POLICY, "no-cache"),
        None => HttpResponse::NotFound().finish(),
    }
}
