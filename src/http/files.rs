//! The SDK's and the web client's files, from the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use actix_web::http::Method;
use actix_web::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, EntityTag, HeaderValue, REFERRER_POLICY,
};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, web};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::caching::unless_held;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(Embed)]
#[folder = "sdk/src"]
#[prefix = "/sdk/"]
struct Sdk;

#[derive(Embed)]
#[folder = "src/web"]
#[prefix = "/web/"]
struct WebClient;

const PAGE: &str = "/web/index.html";
/// A service worker serves only the pages below its own address, and an installed app's manifest must
/// keep its address from release to release. So these are beside the page.
const BESIDE_THE_PAGE: [(&str, &str); 3] =
    [("/", PAGE), ("/worker.js", "/web/worker.js"), ("/manifest.json", "/web/manifest.json")];

pub struct File {
    content_type: String,
    tag: String,
    data: Bytes,
}

struct Files {
    by_path: BTreeMap<Cow<'static, str>, File>,
    /// A hash of them all. The page asks for its files under `/static/{edition}`, so a browser can keep
    /// them for good, and never mixes the files of two releases.
    edition: String,
}

static FILES: LazyLock<Files> = LazyLock::new(|| {
    let mut by_path: BTreeMap<_, _> = embedded::<Sdk>().chain(embedded::<WebClient>()).collect();
    let edition = short_hash(by_path.values().map(|file| file.tag.as_str()).collect::<String>());
    if let Some(page) = by_path.get_mut(PAGE) {
        let text = String::from_utf8_lossy(&page.data);
        page.data = text.replace("=\"web/", &format!("=\"static/{edition}/web/")).into();
        page.tag.clone_from(&edition);
    }
    Files { by_path, edition }
});

pub fn embedded<Folder: Embed>() -> impl Iterator<Item = (Cow<'static, str>, File)> {
    Folder::iter().filter_map(|path| {
        let file = Folder::get(&path)?;
        let content_type = match file.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        };
        let data = match file.data {
            Cow::Borrowed(data) => data.into(),
            Cow::Owned(data) => data.into(),
        };
        Some((path, File { content_type, tag: short_hash(&data), data }))
    })
}

fn short_hash(data: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(data)[..8])
}

pub fn configure(config: &mut web::ServiceConfig, serves_web_client: bool) {
    let web_client = BESIDE_THE_PAGE
        .map(|(path, _)| path)
        .into_iter()
        .chain(["/web/{file:.*}", "/static/{file:.*}"]);
    for pattern in web_client.filter(|_| serves_web_client).chain(["/sdk/{file:.*}"]) {
        config.service(web::resource(pattern).get(respond));
    }
}

pub fn is_static_file(request: &HttpRequest) -> bool {
    request.method() == Method::GET && find(request.path()).is_some()
}

/// The file, and whether the path names this edition of it. During an upgrade, an instance can be asked
/// for the files of another instance's page.
fn find(path: &str) -> Option<(&'static File, bool)> {
    let (edition, path) = match path.strip_prefix("/static/") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", BESIDE_THE_PAGE.iter().find(|it| it.0 == path).map_or(path, |it| it.1)),
    };
    Some((File::at(path)?, edition == FILES.edition))
}

async fn respond(request: HttpRequest) -> HttpResponse {
    let Some((file, never_changes)) = find(request.path()) else {
        return HttpResponse::NotFound().finish();
    };
    let caching =
        if never_changes { "public, max-age=31536000, immutable" } else { "public, no-cache" };
    file.answer(&request, POLICY, caching)
}

impl File {
    /// One of the web client's or the SDK's.
    pub fn at(path: &str) -> Option<&'static Self> {
        FILES.by_path.get(path)
    }

    pub fn answer(
        &self,
        request: &HttpRequest,
        policy: &str,
        caching: &'static str,
    ) -> HttpResponse {
        let mut response =
            unless_held(request, EntityTag::new_strong(self.tag.clone()), |response| {
                (response.content_type(self.content_type.as_str()))
                    .insert_header((CONTENT_SECURITY_POLICY, policy))
                    .insert_header((REFERRER_POLICY, "no-referrer"))
                    .body(self.data.clone())
            });
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
        response
    }
}
