//! The OpenAPI document, and Swagger UI from the binary.

use std::sync::LazyLock;

use actix_web::http::header::{ContentType, LOCATION};
use actix_web::{HttpResponse, web};
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::http::document;

pub fn configure(config: &mut web::ServiceConfig) {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", document()));
    let json =
        async || HttpResponse::Ok().content_type(ContentType::json()).body(DOCUMENT.as_str());
    let redirect =
        async || HttpResponse::PermanentRedirect().insert_header((LOCATION, "docs/")).finish();
    // Swagger UI would otherwise send the document's address to an online validator.
    let offline = Config::from("../openapi.json").validator_url("none");
    config
        .service(web::resource("/openapi.json").get(json))
        .service(web::resource("/docs").get(redirect))
        .service(SwaggerUi::new("/docs/{_:.*}").config(offline));
}
