//! The same document in OpenAPI 3.0.3, for generators that read nothing newer.

use serde_json::{Map, Value, json};

use crate::http::problem::MEDIA_TYPE;

/// Either document, in OpenAPI 3.0.3.
pub fn downgrade(document: &Value) -> Value {
    let mut document = document.clone();
    document["openapi"] = "3.0.3".into();
    if let Some(licence) = document["info"]["license"].as_object_mut() {
        licence.shift_remove("identifier");
        licence.insert("url".to_owned(), "https://spdx.org/licenses/MIT.html".into());
    }
    // 3.0 has no place for them, but their schemas stay.
    document.as_object_mut().map(|document| document.shift_remove("webhooks"));
    super::operations(&mut document).for_each(|(.., operation)| suit_progenitor(operation));
    rewrite(&mut document);
    document
}

/// progenitor gives a type only to `application/json`, wants all of an operation's successes to
/// be of one kind, and would give the header `Last-Event-ID` the name of the query's `last_event_id`.
fn suit_progenitor(operation: &mut Value) {
    if let Some(parameters) = operation.get_mut("parameters").and_then(Value::as_array_mut) {
        parameters.retain(|parameter| parameter["name"] != "Last-Event-ID");
    }
    let responses = &mut operation["responses"];
    let stream = responses
        .pointer("/200/content")
        .filter(|content| content.get("text/event-stream").is_some())
        .cloned();
    for (_, response) in responses.as_object_mut().into_iter().flatten() {
        if let Some(problem) = response.get("content").and_then(|content| content.get(MEDIA_TYPE)) {
            response["content"]["application/json"] = json!({"schema": problem["schema"]});
        } else if let Some(stream) = &stream {
            response["content"] = stream.clone();
        }
    }
}

fn rewrite(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(rewrite),
        Value::Object(object) => {
            rewrite_schema(object);
            object.values_mut().for_each(rewrite);
        }
        _ => {}
    }
}

/// In 3.0 a reference has no siblings, and a schema has one example. Only an extension can describe its content.
fn rewrite_schema(schema: &mut Map<String, Value>) {
    schema.shift_remove("contentMediaType");
    if let Some(content) = schema.shift_remove("contentSchema") {
        schema.insert("x-contentSchema".to_owned(), content);
    }
    if schema.contains_key("$ref") {
        schema.retain(|key, _| key == "$ref");
    }
    if let Some(first) = schema.get("examples").and_then(|examples| examples.get(0)).cloned() {
        schema.shift_remove("examples");
        schema.insert("example".to_owned(), first);
    }
}
