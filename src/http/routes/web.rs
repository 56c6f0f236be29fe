//! The web client's files, from the binary.

use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use actix_web::{HttpResponse, web};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/web/", $name), include_str!(concat!("../../web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "api.js",
    "board.js",
    "dom.js",
    "events.js",
    "fairness.js",
    "icon.svg",
    "main.js",
    "ships.js",
    "style.css",
    "board.css",
    "words.js",
    "words/en.js",
    "words/es.js",
    "screens/account.js",
    "screens/battle.js",
    "screens/game.js",
    "screens/home.js",
    "screens/invite.js",
    "screens/leaderboard.js",
    "screens/parts.js",
    "screens/placing.js",
    "screens/review.js",
    "screens/waiting.js",
];

pub fn configure(config: &mut web::ServiceConfig) {
    for &(path, content) in FILES.iter().chain(&[("/", include_str!("../../web/index.html"))]) {
        let media_type = match path.rsplit_once('.') {
            Some((_, "js")) => "text/javascript; charset=utf-8",
            Some((_, "css")) => "text/css; charset=utf-8",
            Some((_, "svg")) => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        let file = move || async move {
            (HttpResponse::Ok().content_type(media_type))
                .insert_header((CONTENT_SECURITY_POLICY, POLICY))
                .insert_header((REFERRER_POLICY, "no-referrer"))
                .insert_header((CACHE_CONTROL, "no-cache"))
                .body(content)
        };
        config.service(web::resource(path).get(file));
    }
}
