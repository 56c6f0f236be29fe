//! Sends a JSON object that has one list too long to hold in memory.

use std::cell::RefCell;
use std::future::ready;
use std::rc::Rc;

use actix_web::web::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};

use super::problem::Problem;

/// The bytes of `object`, with two lists as its last fields: `name` holds the items of `pages` that are
/// `Ok`, and `missing_name` the few that are `Err`.
pub fn with_long_list<O, T, M, P>(
    object: &O,
    [name, missing_name]: [&'static str; 2],
    pages: P,
) -> Result<impl Stream<Item = Result<Bytes, Problem>> + use<O, T, M, P>, Problem>
where
    O: Serialize,
    T: Serialize,
    M: Serialize,
    P: Stream<Item = Result<Vec<Result<T, M>>, Problem>>,
{
    let missing = Rc::new(RefCell::new(Vec::new()));
    let (mut is_first, found_missing) = (true, missing.clone());
    let mut write_page = move |page: Vec<Result<T, M>>| {
        piece(|out| {
            for item in page {
                match item {
                    Ok(item) => {
                        CompactFormatter.begin_array_value(out, std::mem::take(&mut is_first))?;
                        serde_json::to_writer(&mut *out, &item)?;
                    }
                    Err(item) => found_missing.borrow_mut().push(item),
                }
            }
            Ok(())
        })
    };
    let closing = stream::once(async move {
        piece(|out| {
            CompactFormatter.end_array(out)?;
            key(out, false, missing_name)?;
            serde_json::to_writer(&mut *out, &*missing.borrow())?;
            CompactFormatter.end_object(out)
        })
    });
    // An empty piece would end the body.
    let items = pages
        .map(move |page| page.and_then(&mut write_page))
        .try_filter(|piece| ready(!piece.is_empty()));
    let items = items.inspect_err(|problem| {
        tracing::error!(cause = problem.cause(), "an answer was cut short");
    });
    Ok(stream::iter([Ok(opening(object, name, missing_name)?)]).chain(items).chain(closing))
}

/// Up to the list's first item.
fn opening(object: &impl Serialize, name: &str, missing_name: &str) -> Result<Bytes, Problem> {
    let mut fields: serde_json::Map<_, _> = serde_json::from_value(serde_json::to_value(object)?)?;
    fields.retain(|field, _| field != name && field != missing_name);
    piece(|out| {
        CompactFormatter.begin_object(out)?;
        for (index, (field, value)) in fields.iter().enumerate() {
            key(out, index == 0, field)?;
            serde_json::to_writer(&mut *out, value)?;
        }
        key(out, fields.is_empty(), name)?;
        CompactFormatter.begin_array(out)
    })
}

fn key(out: &mut Vec<u8>, is_first: bool, key: &str) -> std::io::Result<()> {
    CompactFormatter.begin_object_key(out, is_first)?;
    serde_json::to_writer(&mut *out, key)?;
    CompactFormatter.begin_object_value(out)
}

fn piece(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<Bytes, Problem> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(serde_json::Error::io)?;
    Ok(bytes.into())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[actix_web::test]
    async fn the_pieces_are_one_document_however_the_list_is_paged() {
        for pages in [
            vec![],
            vec![vec![]],
            vec![vec![Err(0)], vec![Ok(1)], vec![], vec![Ok(2), Err(4), Ok(3)]],
        ] {
            for mut object in [json!({}), json!({"list": [], "lost": [], "name": "]}\""})] {
                let pieces =
                    with_long_list(&object, ["list", "lost"], stream::iter(pages.clone()).map(Ok));
                let pieces: Vec<Bytes> = pieces.unwrap().try_collect().await.unwrap();
                object["list"] = pages.concat().into_iter().filter_map(Result::ok).collect();
                object["lost"] = pages.concat().into_iter().filter_map(Result::err).collect();
                assert_eq!(serde_json::from_slice::<Value>(&pieces.concat()).unwrap(), object);
                assert!(pieces.iter().all(|piece| !piece.is_empty()));
            }
        }
    }
}
