//! A session's device, and which pushes a player wants.

use strum::IntoEnumIterator;
use url::Url;

use super::prelude::*;
use crate::accounts::{Device, PushService, Registration};
use crate::http::input::bounded_text;
use crate::notices::push::browser_keys;
use crate::wire::WebhookType;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(set_device)
        .service(remove_device)
        .service(get_push_key)
        .service(get_notifications)
        .service(set_notifications);
}

/// How to reach a device.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"push_token": "dGhlIGRldmljZQ", "platform": "android", "locale": "es-MX"}))]
struct DeviceRegistration {
    /// FCM's registration token, APNs's device token in hexadecimal, or a browser subscription's `endpoint`.
    #[schema(min_length = 1, max_length = 4096)]
    push_token: String,
    /// A name of the app's choice, such as `ios`, `android` or `web`.
    #[schema(min_length = 1, max_length = 32)]
    platform: String,
    /// The language to notify in.
    #[schema(max_length = 35)]
    locale: Option<String>,
    service: Option<DeviceService>,
    keys: Option<SubscriptionKeys>,
    /// Whether the app plays tournaments. Only then is the device told of their games, which also count in its badge.
    tournaments: Option<bool>,
}

/// Whose token it is; `fcm` by default. An app that is run from Xcode gets its token from `apns_sandbox`.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DeviceService {
    #[default]
    Fcm,
    Apns,
    ApnsSandbox,
    Web,
}

/// For `web` alone: the `keys` of the subscription's `toJSON()`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

/// Register this device
///
/// It gets the caller's pushes, and webhooks list it, until the session ends or another session
/// registers the same token. Call this at each start of the app, since tokens change. A browser's
/// endpoint must be at Google's, Mozilla's, Apple's or Microsoft's push service, or at an origin that
/// the team allows. It is never sent out again, so webhooks do not list a `web` device.
#[utoipa::path(tag = "sessions", request_body = DeviceRegistration,
    responses((status = 204, description = "The device is registered.")))]
#[put("/v1/sessions/current/device")]
async fn set_device(
    app: Data<App>,
    caller: Caller,
    Input { body, .. }: Input<DeviceRegistration>,
) -> Answer {
    let typed = bounded_text(&body.push_token, 1..=4096, "push_token")?;
    let (push_token, service) = match body.service.unwrap_or_default() {
        DeviceService::Fcm => (typed, PushService::Fcm),
        DeviceService::Apns => (apns_token(&typed)?, PushService::Apns),
        DeviceService::ApnsSandbox => (apns_token(&typed)?, PushService::ApnsSandbox),
        DeviceService::Web => endpoint(&app, &typed)?,
    };
    let device = Device {
        push_token,
        platform: bounded_text(&body.platform, 1..=32, "platform")?,
        locale: body.locale.map(|locale| bounded_text(&locale, 0..=35, "locale")).transpose()?,
    };
    let registration = Registration::new(
        device,
        service,
        keys(service, body.keys)?,
        body.tournaments == Some(true),
    );
    app.accounts.set_device(caller, Some(registration)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Older iOS code prints a token as `<0a1b2c3d 4e5f…>`.
fn apns_token(typed: &str) -> Answer<String> {
    let detail = Text::new(
        "An APNs token is its bytes in hexadecimal. A token from Firebase has the service `fcm`.",
        "Un token de APNs son sus bytes en hexadecimal. Un token de Firebase lleva el servicio `fcm`.",
    );
    let bytes = hex::decode(typed.replace(['<', '>', ' '], "")).ok().filter(|it| !it.is_empty());
    bytes.map(hex::encode).ok_or_else(|| Problem::invalid("push_token", detail))
}

fn endpoint(app: &App, typed: &str) -> Answer<(String, PushService)> {
    let detail = Text::new(
        "For `web`, this is the subscription's `endpoint`, at a browser's own push service.",
        "Para `web`, es el `endpoint` de la suscripción, en el servicio push de un navegador.",
    );
    let allowed = |url: Url| app.pusher.web_service_at(&url).map(|service| (url.into(), service));
    typed.parse().ok().and_then(allowed).ok_or_else(|| Problem::invalid("push_token", detail))
}

fn keys(service: PushService, sent: Option<SubscriptionKeys>) -> Answer<Vec<u8>> {
    let misplaced = Text::new(
        "`keys` goes with the service `web`, which needs it, and with no other.",
        "`keys` va con el servicio `web`, que lo necesita, y con ningún otro.",
    );
    let wrong = Text::new(
        "Send the key as the subscription's `toJSON()` gives it, in base64url.",
        "Envía la clave tal como la da `toJSON()` de la suscripción, en base64url.",
    );
    match (service.is_web(), sent) {
        (false, None) => Ok(Vec::new()),
        (true, Some(SubscriptionKeys { p256dh, auth })) => browser_keys(&p256dh, &auth)
            .map_err(|which| Problem::invalid(format!("keys.{which}"), wrong)),
        _ => Err(Problem::invalid("keys", misplaced)),
    }
}

/// Unregister this device
///
/// It gets no more pushes, and webhooks no longer list it.
#[utoipa::path(tag = "sessions", responses((status = 204, description = "The session has no device.")))]
#[delete("/v1/sessions/current/device")]
async fn remove_device(app: Data<App>, caller: Caller, _: Input) -> Answer {
    app.accounts.set_device(caller, None).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// The server's key for Web Push.
#[derive(Serialize, ToSchema)]
struct PushKey {
    /// The `applicationServerKey` to subscribe with, in base64url.
    public_key: String,
}

/// Get the key for Web Push
///
/// It is `not_found` on a server that sends no Web Push.
#[utoipa::path(tag = "sessions", security(), responses((status = 200, description = "The key.", body = PushKey)),
    extensions(("x-errors" = json!([Code::NotFound]))))]
#[get("/v1/push-key")]
async fn get_push_key(app: Data<App>, _: Input) -> Answer<Json<PushKey>> {
    let public_key = app.pusher.public_key().ok_or(Code::NotFound)?.to_owned();
    Ok(Json(PushKey { public_key }))
}

/// Which pushes a player wants, on all of their devices. It does not change webhooks.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Notifications {
    /// Any of `game.challenged`, `game.joined`, `game.your_turn`, `game.deadline_near`, `game.finished`,
    /// `game.cancelled`, `friend.requested` and `tournament.round_started`.
    #[serde(default)]
    #[schema(example = json!(["game.finished"]))]
    muted: Vec<String>,
}

/// Get the caller's muted pushes
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The muted types.", body = Notifications)))]
#[get("/v1/me/notifications")]
async fn get_notifications(
    app: Data<App>,
    caller: Caller,
    _: Input,
) -> Answer<Json<Notifications>> {
    Ok(Json(Notifications { muted: app.accounts.muted(caller.id()).await? }))
}

/// Mute types of push
///
/// The list replaces the one before. It also holds for pushes that are waiting to be sent.
#[utoipa::path(tag = "accounts", request_body = Option<Notifications>,
    responses((status = 200, description = "The muted types.", body = Notifications)))]
#[put("/v1/me/notifications")]
async fn set_notifications(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    Input { body, .. }: Input<Notifications>,
) -> Answer<Json<Notifications>> {
    limits.count(Rate::Profiles, caller.id())?;
    let named = body.muted.iter().enumerate().map(push_type).collect::<Answer<Vec<_>>>()?;
    let muted: Vec<String> =
        push_types().filter(|kind| named.contains(kind)).map(str::to_owned).collect();
    app.accounts.set_muted(caller.id(), &muted).await?;
    Ok(Json(Notifications { muted }))
}

fn push_types() -> impl Iterator<Item = &'static str> {
    WebhookType::iter().filter(|kind| kind.is_for_a_player()).map(Into::into)
}

fn push_type((place, typed): (usize, &String)) -> Answer<&'static str> {
    push_types().find(|kind| kind.eq_ignore_ascii_case(typed.trim())).ok_or_else(|| {
        let all = Vec::from_iter(push_types()).join(", ");
        let detail = Text::new(format!("A type is one of {all}."), format!("Los tipos son {all}."));
        Problem::invalid(format!("muted[{place}]"), detail)
    })
}
