//! Which ID tokens are accepted, and where their keys come from.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::{Algorithm, EncodingKey, get_current_timestamp};
use sha2::{Digest, Sha256};

use crate::support::*;

async fn offer(server: &TestServer, token: &str) -> Reply {
    server.anonymous().sign_in("ours", token).await
}

/// The usual token but for one claim, which a null takes out.
fn token_with(issuer: &Issuer, claim: &str, value: Value) -> String {
    let mut claims = issuer.claims("ana");
    claims[claim] = value;
    claims.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    issuer.key.sign(&claims)
}

#[track_caller]
fn assert_refused_for(reply: Reply, cause: &str) {
    let problem = reply.refused("invalid_identity");
    assert!(text(&problem["detail"]).contains(cause), "{cause}: {problem}");
}

#[actix_web::test]
async fn a_token_of_another_issuer_is_refused() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    for other in ["https://accounts.google.com", issuer.url.trim_end_matches('/'), ""] {
        assert_refused_for(
            offer(&server, &token_with(&issuer, "iss", json!(other))).await,
            "issuer",
        );
    }
    for malformed in [Value::Null, json!([issuer.url])] {
        assert_refused_for(offer(&server, &token_with(&issuer, "iss", malformed)).await, "`iss`");
    }
}

#[actix_web::test]
async fn a_token_for_another_audience_is_refused() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    for other in [json!("chess"), json!(["chess", "go"]), json!([]), json!(""), Value::Null] {
        assert_refused_for(offer(&server, &token_with(&issuer, "aud", other)).await, "audience");
    }
    offer(&server, &token_with(&issuer, "aud", json!(["chess", "battleship"]))).await.created();
}

#[actix_web::test]
async fn a_token_that_was_not_made_for_signing_in_here_is_refused() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let typed = |typ: &str| {
        let mut key = SigningKey::new("first", Algorithm::ES256, issuer.key.key.clone());
        key.header.typ = Some(typ.to_owned());
        key.sign(&issuer.claims("ana"))
    };
    let logout = json!({"http://schemas.openid.net/event/backchannel-logout": {}});
    for token in [
        typed("at+jwt"),
        typed("application/AT+JWT"),
        typed("logout+jwt"),
        token_with(&issuer, "events", logout),
        token_with(&issuer, "typ", json!("Bearer")),
    ] {
        assert_refused_for(offer(&server, &token).await, "access token or a logout token");
    }
    offer(&server, &typed("id_token+jwt")).await.created();

    let issued_to = |party, audience| {
        let mut claims = issuer.claims("ana");
        (claims["azp"], claims["aud"]) = (json!(party), audience);
        issuer.key.sign(&claims)
    };
    let both = json!(["chess", "battleship"]);
    assert_refused_for(offer(&server, &issued_to("chess", both.clone())).await, "`azp`");
    offer(&server, &issued_to("battleship", both)).await.created();
    offer(&server, &issued_to("our Android app", json!("battleship"))).await.created();
}

#[actix_web::test]
async fn a_token_outside_its_time_is_refused() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let now = get_current_timestamp();
    for (claim, time) in [("exp", now - 1), ("exp", 0), ("nbf", now + 3000), ("iat", now + 3000)] {
        let cause = if claim == "exp" { "expired" } else { "not valid yet" };
        assert_refused_for(offer(&server, &token_with(&issuer, claim, json!(time))).await, cause);
    }
    assert_refused_for(offer(&server, &token_with(&issuer, "exp", Value::Null)).await, "`exp`");
    offer(&server, &token_with(&issuer, "nbf", json!(now + 20))).await.created();
}

#[actix_web::test]
async fn a_token_without_a_subject_or_a_form_is_refused() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let subjects = [Value::Null, json!(""), json!(7), json!("a\0"), json!("x".repeat(256))];
    let tokens = subjects.map(|subject| token_with(&issuer, "sub", subject));
    for token in tokens.iter().map(String::as_str).chain(["", "a.b.c", "\0"]) {
        assert_refused_for(offer(&server, token).await, "not an ID token");
    }
    offer(&server, text(&server.guest().await.session["access_token"]))
        .await
        .refused("invalid_identity");
    server.anonymous().sign_in("theirs", &issuer.token("ana")).await.invalid("provider");
    server.anonymous().sign_in(" OURS ", &format!("{}\n", issuer.token("ana"))).await.created();
}

#[actix_web::test]
async fn a_token_with_a_wrong_signature_is_refused_wherever_it_says_its_key_is() {
    let (issuer, forger) = (Issuer::start(), Issuer::start());
    let server = issuer.server().await;
    let (ana, ben) = (issuer.token("ana"), issuer.token("ben"));
    let spliced =
        format!("{}.{}", ben.rsplit_once('.').unwrap().0, ana.rsplit_once('.').unwrap().1);
    assert_refused_for(offer(&server, &spliced).await, "signature");

    let mut forged = SigningKey::new("first", Algorithm::ES256, forger.key.key.clone());
    forged.header.jku = Some(format!("{}keys", forger.url));
    forged.header.jwk = serde_json::from_value(forged.published()).unwrap();
    for claims in [issuer.claims("ana"), forger.claims("ana")] {
        assert_refused_for(offer(&server, &forged.sign(&claims)).await, "signature");
    }
    assert_eq!(forger.published().key_fetches, 0);
}

#[actix_web::test]
async fn the_algorithm_is_the_keys_and_never_the_tokens() {
    let (issuer, rsa) = (Issuer::start(), SigningKey::rsa("rsa"));
    let secret =
        SigningKey::new("shared", Algorithm::HS256, EncodingKey::from_secret(&[7; 32]).unwrap());
    let (mut without_algorithm, mut for_encryption) =
        (rsa.published(), SigningKey::rsa("enc").published());
    without_algorithm.as_object_mut().unwrap().remove("alg");
    (for_encryption["alg"], for_encryption["use"]) = (json!("RSA-OAEP"), json!("enc"));
    issuer.published().keys.extend([
        json!({"kty": "new"}),
        json!(7),
        for_encryption,
        secret.published(),
        without_algorithm,
        SigningKey::rsa("RS256 alone").published(),
    ]);
    let (server, claims) = (issuer.server().await, issuer.claims("ana"));
    for algorithm in [Algorithm::RS256, Algorithm::RS512, Algorithm::PS256] {
        let token = SigningKey::new("rsa", algorithm, rsa.key.clone()).sign(&claims);
        offer(&server, &token).await.created();
    }

    let modulus = BASE64_URL_SAFE_NO_PAD.decode(text(&rsa.published()["n"])).unwrap();
    for key in [
        SigningKey::new("RS256 alone", Algorithm::RS512, rsa.key.clone()),
        SigningKey::new("rsa", Algorithm::HS256, EncodingKey::from_secret(&modulus).unwrap()),
        SigningKey::new("rsa", Algorithm::ES256, issuer.key.key.clone()),
        SigningKey::rsa("enc"),
        secret,
    ] {
        assert_refused_for(offer(&server, &key.sign(&claims)).await, "algorithm");
    }
    let parts = [json!({"alg": "none", "kid": "rsa"}), claims]
        .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string()));
    offer(&server, &(parts.join(".") + ".")).await.refused("invalid_identity");
}

#[actix_web::test]
async fn a_key_that_is_published_in_padded_base64_is_read() {
    for (key, part) in [(SigningKey::rsa("padded"), "n"), (SigningKey::elliptic("padded"), "x")] {
        let (issuer, mut published) = (Issuer::start(), key.published());
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text(&published[part])).unwrap();
        published[part] = BASE64_STANDARD.encode(bytes).into();
        assert!(text(&published[part]).ends_with('='));
        issuer.published().keys = vec![published];
        offer(&issuer.server().await, &key.sign(&issuer.claims("ana"))).await.created();
    }
}

#[actix_web::test]
async fn a_published_key_of_the_wrong_length_signs_nobody_in() {
    let pair = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519).unwrap();
    let edwards = EncodingKey::from_ed_der(&pair.serialize_der());
    let public = BASE64_URL_SAFE_NO_PAD.encode(pair.public_key_raw());
    for (mut key, whole, part) in [
        (
            SigningKey::new("", Algorithm::EdDSA, edwards),
            Some(json!({"kty": "OKP", "crv": "Ed25519", "x": public})),
            "x",
        ),
        (SigningKey::elliptic(""), None, "x"),
        (SigningKey::rsa(""), None, "n"),
    ] {
        let (issuer, whole) = (Issuer::start(), whole.unwrap_or_else(|| key.published()));
        let digits = text(&whole[part]);
        let forms = [("whole", digits), ("short", &digits[..8]), ("empty", "")];
        issuer.published().keys.extend(forms.map(|(id, digits)| {
            let mut published = whole.clone();
            (published["kid"], published[part]) = (json!(id), json!(digits));
            published
        }));
        let server = issuer.server().await;
        for (id, _) in forms {
            key.header.kid = Some(id.to_owned());
            let reply = offer(&server, &key.sign(&issuer.claims("ana"))).await;
            _ = if id == "whole" { reply.created() } else { reply.refused("invalid_identity") };
        }
    }
}

#[actix_web::test]
async fn two_nonces_must_go_together_and_apple_needs_both() {
    let issuer = Issuer::start();
    let server =
        TestServer::with_providers(json!([issuer.setting("ours"), issuer.setting("apple")])).await;
    let hashed = hex::encode(Sha256::digest("n-1"));
    let in_base64url = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest("n-1"));
    for (provider, signed, sent, is_accepted) in [
        ("ours", Some("n-1"), Some("n-1"), true),
        ("ours", Some(&hashed), Some("n-1"), true),
        ("ours", Some(&hashed), Some(&*hashed), true),
        ("ours", Some("n-1"), Some("n-2"), false),
        ("ours", Some(&hashed.to_uppercase()), Some("n-1"), false),
        ("ours", Some(&in_base64url), Some("n-1"), true),
        ("ours", Some(&in_base64url), Some("n-2"), false),
        ("ours", Some("made by Google's SDK"), None, true),
        ("ours", None, Some("left out by Firebase"), true),
        ("apple", Some(&hashed), None, false),
        ("apple", None, Some("n-1"), false),
        ("apple", Some(&hashed), Some("n-1"), true),
        ("apple", Some(&hashed), Some(&*hashed), false),
    ] {
        let body = json!({"provider": provider, "id_token": token_with(&issuer, "nonce", json!(signed)), "nonce": sent});
        let reply = server.anonymous().post("/v1/sessions/identity", body).await;
        if is_accepted { drop(reply.created()) } else { assert_refused_for(reply, "nonce") }
    }
}

#[actix_web::test]
async fn both_spellings_of_googles_and_apples_issuer_are_one_player() {
    let issuer = Issuer::start();
    let setting = |name| json!({"name": name, "audiences": ["battleship"], "jwks_uri": format!("{}moved", issuer.url)});
    let server = TestServer::with_providers(json!([setting("google"), setting("apple")])).await;
    let player = async |provider, spelling| {
        let token = token_with(&issuer, "iss", json!(spelling));
        server.anonymous().sign_in(provider, &token).await.created()["player"]["id"].take()
    };
    let (google, apple) = (
        player("google", "https://accounts.google.com").await,
        player("apple", "https://appleid.apple.com").await,
    );
    assert_eq!(player("google", "accounts.google.com").await, google);
    assert_eq!(player("apple", "https://account.apple.com").await, apple);
    assert_ne!(google, apple, "neither the subject nor the mail address joins them");
}

#[actix_web::test]
async fn a_new_key_is_fetched_at_once_and_unknown_ones_at_a_bounded_rate() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    join_all((0..6).map(async |_| offer(&server, &issuer.token("ana")).await.created())).await;
    assert_eq!(issuer.published().key_fetches, 1);
    let second = SigningKey::elliptic("second");
    issuer.published().keys = vec![second.published()];
    offer(&server, &second.sign(&issuer.claims("ana"))).await.created();

    let started = std::time::Instant::now();
    for _ in 0..40 {
        offer(&server, &issuer.token("ana")).await.refused("invalid_identity");
    }
    assert!(issuer.published().key_fetches as u64 <= 4 + started.elapsed().as_secs() / 5);
}

#[actix_web::test]
async fn a_key_that_changes_under_the_same_id_or_none_is_fetched_too() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    offer(&server, &issuer.token("ana")).await.created();
    for id in [Some("first".to_owned()), None] {
        let mut key = SigningKey::elliptic("");
        key.header.kid = id;
        issuer.published().keys = vec![key.published()];
        offer(&server, &key.sign(&issuer.claims("ana"))).await.created();
    }
}

#[actix_web::test]
async fn a_provider_that_is_down_stops_neither_the_start_nor_its_known_keys() {
    let issuer = Issuer::start();
    issuer.published().is_down = true;
    let server = issuer.server().await;
    offer(&server, &issuer.token("ana")).await.refused("unavailable");
    issuer.published().is_down = false;
    offer(&server, &issuer.token("ana")).await.created();
    issuer.published().is_down = true;
    offer(&server, &SigningKey::elliptic("new").sign(&issuer.claims("ana")))
        .await
        .refused("unavailable");
    offer(&server, &issuer.token("ana")).await.created();
    assert!(!server.log().contains(issuer.token("ana").split('.').next().unwrap()));
}

#[actix_web::test]
async fn a_provider_that_answers_nonsense_gives_503_and_its_cause_in_the_log() {
    let issuers = [(); 5].map(|()| Issuer::start());
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    issuers[0].published().discovery["issuer"] = "http://127.0.0.1".into();
    issuers[1].published().discovery["jwks_uri"] = format!("{}loop", issuers[1].url).into();
    issuers[2].published().discovery["jwks_uri"] =
        format!("http://{}", silent.local_addr().unwrap()).into();
    issuers[3].published().keys.push("x".repeat(300_000).into());
    issuers[4].published().keys.clear();
    let settings: Vec<Value> =
        issuers.iter().enumerate().map(|(n, issuer)| issuer.setting(&n.to_string())).collect();
    let server = TestServer::with_providers(json!(settings)).await;
    for (n, cause) in
        ["calls itself", "redirects", "in time", "more than", "no key"].into_iter().enumerate()
    {
        server
            .anonymous()
            .sign_in(&n.to_string(), &issuers[n].token("ana"))
            .await
            .refused("unavailable");
        assert!(server.log().contains(cause), "{cause}");
    }
}

#[test]
fn a_wrong_setting_stops_the_start_with_its_cause() {
    let ours = |field: &str, value: Value| {
        let mut setting =
            json!({"name": "ours", "issuer": "https://id.example.com", "audiences": ["app"]});
        setting[field] = value;
        json!([setting]).to_string()
    };
    let google = json!({"name": "google", "audiences": ["app"]});
    let dir = scratch_dir();
    let file = dir.path().join("providers.json");
    std::fs::write(&file, format!("\u{feff}{}", json!([google, google]))).unwrap();
    for (setting, cause) in [
        (ours("audiences", json!([])), "`audiences`"),
        (ours("audiences", json!([" "])), "`audiences`"),
        (ours("issuer", Value::Null), "needs an `issuer`"),
        (ours("issuer", json!("http://id.example.com")), "`issuer`: it must be https"),
        (ours("jwks_uri", json!("keys")), "`jwks_uri`: it is not a URL"),
        (ours("name", json!("a/b")), "`name`"),
        (ours("audience", json!("app")), "unknown field `audience`"),
        (google.to_string(), "a JSON list"),
        ("no-such-file".to_owned(), "cannot read no-such-file"),
        (file.display().to_string(), "two providers"),
    ] {
        let message = failure(program().args(["--identity-providers", &setting]));
        assert!(message.contains(cause), "{message}");
    }
}
