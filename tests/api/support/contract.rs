//! Holds an answer to the OpenAPI document, so that the two cannot drift.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use actix_web::dev::ResourceDef;
use jsonschema::Validator;
use reqwest::Method;

use super::{Reply, Value, items, json, project_file, text};

/// `documents` checks that this is what the server prints and serves.
pub fn document() -> &'static Value {
    static READ: LazyLock<Value> =
        LazyLock::new(|| project_file("openapi/openapi.json").parse().unwrap());
    &READ
}

pub fn admin_document() -> &'static Value {
    static READ: LazyLock<Value> =
        LazyLock::new(|| project_file("openapi/admin.json").parse().unwrap());
    &READ
}

pub fn check(method: &Method, path: &str, reply: &Reply) {
    static ROUTES: LazyLock<Vec<(ResourceDef, &Value)>> = LazyLock::new(|| {
        let paths = [document(), admin_document()].map(|each| each["paths"].as_object().unwrap());
        paths
            .into_iter()
            .flatten()
            .map(|(path, item)| (ResourceDef::new(path.as_str()), item))
            .collect()
    });
    let (what, media_type) =
        (format!("{method} {path}: {} {}", reply.status, reply.text), reply.header("content-type"));
    let media_type = media_type.trim_end_matches("; charset=utf-8");
    let path = path.split('?').next().unwrap();
    let mut matching = ROUTES.iter().filter(|(route, _)| route.is_match(path));
    let Some(operation) = matching.find_map(|(_, item)| item.get(method.as_str().to_lowercase()))
    else {
        if reply.status >= 400 {
            assert_eq!(media_type, "application/problem+json", "{what}");
            check_schema("Problem", &reply.body);
        }
        return;
    };
    // So it is on a server that has no key.
    if path.starts_with("/admin") && reply.status == 404 && reply.body["code"] == "not_found" {
        return check_schema("Problem", &reply.body);
    }
    let response = operation["responses"].get(reply.status.to_string());
    let response = response.unwrap_or_else(|| panic!("the status is not in the document: {what}"));
    for name in response["headers"].as_object().into_iter().flat_map(|headers| headers.keys()) {
        assert_ne!(reply.header(name), "", "{name} is missing: {what}");
    }
    if let Some(codes) = response.get("x-codes") {
        assert!(
            items(codes).contains(&reply.body["code"]),
            "the code is not in the document: {what}"
        );
        assert_eq!(reply.body["status"], reply.status);
    }
    match response.get("content") {
        None => assert_eq!(reply.text, "", "{what}"),
        Some(content) => {
            let content = content
                .get(media_type)
                .unwrap_or_else(|| panic!("{media_type} is not in the document: {what}"));
            if let Some(reference) = content["schema"].get("$ref") {
                check_schema(text(reference).rsplit('/').next().unwrap(), &reply.body);
            }
        }
    }
}

pub fn check_webhook(event: &Value) {
    let body = &admin_document()["webhooks"][text(&event["type"])]["post"]["requestBody"];
    let reference = text(&body["content"]["application/json"]["schema"]["$ref"]);
    check_schema(reference.rsplit('/').next().unwrap(), event);
}

pub fn check_schema(name: &str, value: &Value) {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let validator = VALIDATORS
        .lock()
        .unwrap()
        .entry(name.to_owned())
        .or_insert_with(|| validator(name))
        .clone();
    if let Err(error) = validator.validate(value) {
        panic!("not a {name}: {error} at {}: {value}", error.instance_path());
    }
}

/// Stricter than the document: a field that it does not list, or a fraction of a second, fails.
fn validator(name: &str) -> Arc<Validator> {
    let has_it = |document: &&Value| document["components"]["schemas"].get(name).is_some();
    let mut components =
        [document(), admin_document()].into_iter().find(has_it).unwrap()["components"].clone();
    for schema in components["schemas"].as_object_mut().unwrap().values_mut() {
        if schema["type"] == "object" {
            schema["additionalProperties"] = false.into();
        }
    }
    let schema = json!({"$ref": format!("#/components/schemas/{name}"), "components": components});
    let whole_seconds =
        |time: &str| time.len() == 20 && time.parse::<chrono::DateTime<chrono::Utc>>().is_ok();
    Arc::new(
        jsonschema::options()
            .should_validate_formats(true)
            .with_format("date-time", whole_seconds)
            .build(&schema)
            .unwrap(),
    )
}
