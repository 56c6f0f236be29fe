//! The OpenAPI documents, and Swagger UI from the binary.

use std::future::ready;
use std::sync::LazyLock;

use actix_web::http::header::{ContentType, LOCATION};
use actix_web::{HttpResponse, web};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::{admin_document, document, document_3_0};

// Written once, since that takes milliseconds and anyone may ask.
static DOCUMENT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", document()));
static DOCUMENT_3_0: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", document_3_0()));
static ADMIN_DOCUMENT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", admin_document()));

pub fn configure(config: &mut web::ServiceConfig) {
    let json =
        |text: &'static str| ready(HttpResponse::Ok().content_type(ContentType::json()).body(text));
    let redirect =
        async || HttpResponse::PermanentRedirect().insert_header((LOCATION, "docs/")).finish();
    // Swagger UI would otherwise send the document's address to an online validator.
    let offline = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout()
        .try_it_out_enabled(true);
    let page = async || {
        HttpResponse::Ok().content_type(ContentType::html()).body(include_str!("docs.html"))
    };
    config
        .service(web::resource("/openapi.json").get(move || json(&DOCUMENT)))
        .service(web::resource("/openapi-3.0.json").get(move || json(&DOCUMENT_3_0)))
        .service(web::resource("/admin/openapi.json").get(move || json(&ADMIN_DOCUMENT)))
        .service(web::resource("/docs").get(redirect))
        .service(web::resource(["/docs/", "/docs/index.html"]).get(page))
        .service(SwaggerUi::new("/docs/{_:.*}").config(offline));
}
