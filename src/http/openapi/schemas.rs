//! Takes `null` and `oneOf` out of the schemas. Generators choke on them, and we never send `null`.

use serde_json::{Map, Value};

pub fn simplify(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(simplify),
        Value::Object(object) => {
            // Indexing a missing key for writing leaves a null behind.
            object.retain(|_, member| !member.is_null());
            drop_null_branch(object);
            object.values_mut().for_each(simplify);
        }
        _ => {}
    }
}

fn drop_null_branch(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(types)) = schema.get("type")
        && let Some(only) = types.iter().find(|&name| name != "null").cloned()
    {
        schema.insert("type".to_owned(), only);
    }
    if let Some(Value::Array(branches)) = schema.get("oneOf")
        && let [only] =
            branches.iter().filter(|branch| branch["type"] != "null").collect::<Vec<_>>()[..]
        && let Some(only) = only.as_object().cloned()
    {
        schema.shift_remove("oneOf");
        schema.extend(only);
    }
}
