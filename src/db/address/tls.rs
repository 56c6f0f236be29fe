//! Sets rustls up as `sslmode` and the files of certificates ask.

use std::env;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::settings::Settings;
use crate::files;

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Mode {
    Disable,
    #[strum(serialize = "prefer", serialize = "allow")]
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it needs no CMake to build"
)]
pub fn crypto_provider() -> CryptoProvider {
    ring::default_provider()
}

pub fn take_from(
    settings: &mut Settings,
    has_only_sockets: bool,
) -> anyhow::Result<(SslMode, MakeRustlsConnect)> {
    let root_file = settings.take("sslrootcert").or_else(|| default_file("root.crt"));
    let mode = take_mode(settings, root_file.as_deref())?;
    let mode = if has_only_sockets { Mode::Disable } else { mode };
    let provider = Arc::new(crypto_provider());
    let builder = ClientConfig::builder_with_provider(provider.clone())
        .with_safe_default_protocol_versions()?;
    let builder = match roots(mode, root_file.as_deref())? {
        Some(roots) if mode == Mode::VerifyFull => builder.with_root_certificates(roots),
        roots => {
            let verifier =
                AnyName { roots, algorithms: provider.signature_verification_algorithms };
            builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier))
        }
    };
    let mut config = match (settings.take("sslcert"), settings.take("sslkey")) {
        (Some(chain), Some(key)) if mode != Mode::Disable => {
            let key = read_pem::<PrivateKeyDer>(&key)?.remove(0);
            // Not `with_client_auth_cert`, which refuses X.509 version 1. The server judges this one.
            let own =
                CertifiedKey::new(read_pem(&chain)?, provider.key_provider.load_private_key(key)?);
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own)))
        }
        (Some(_), None) | (None, Some(_)) => bail!("sslcert and sslkey go together"),
        _ => builder.with_no_client_auth(),
    };
    // `sslnegotiation=direct` needs it.
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    let ssl_mode = match mode {
        Mode::Disable => SslMode::Disable,
        Mode::Prefer => SslMode::Prefer,
        _ => SslMode::Require,
    };
    Ok((ssl_mode, MakeRustlsConnect::new(config)))
}

/// JDBC's `ssl=true` and Prisma's `sslaccept=strict` can only make the mode stronger.
fn take_mode(settings: &mut Settings, root_file: Option<&str>) -> anyhow::Result<Mode> {
    let mut mode = match settings.take("sslmode") {
        Some(name) => name.to_lowercase().parse().ok().context(
            "`sslmode` can only be disable, allow, prefer, require, verify-ca or verify-full",
        )?,
        None if root_file == Some("system") => Mode::VerifyFull,
        None => Mode::Prefer,
    };
    if settings.take_if("ssl", "true") {
        mode = mode.max(Mode::Require);
    }
    Ok(if settings.take_if("sslaccept", "strict") { Mode::VerifyFull } else { mode })
}

/// As in libpq, the chain is checked in every mode if there is a file of roots.
fn roots(mode: Mode, file: Option<&str>) -> anyhow::Result<Option<RootCertStore>> {
    let certificates = match (mode, file) {
        (Mode::VerifyFull, None | Some("system")) => rustls_native_certs::load_native_certs().certs,
        (Mode::VerifyCa, None) => bail!("sslmode=verify-ca needs sslrootcert"),
        (Mode::Disable, _) | (_, None) => return Ok(None),
        (_, Some("system")) => bail!("sslrootcert=system needs sslmode=verify-full"),
        (_, Some(file)) => {
            // libpq reads it whenever it reads a file of roots.
            if let Some(revoked) = default_file("root.crl") {
                bail!("a list of revoked certificates is not supported, and {revoked} is one");
            }
            read_pem(file)?
        }
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    ensure!(!roots.is_empty(), "no root certificate was found to check TLS with; set sslrootcert");
    Ok(Some(roots))
}

fn default_file(name: &str) -> Option<String> {
    let file = env::home_dir()?.join(".postgresql").join(name);
    file.exists().then(|| file.display().to_string())
}

/// Gives at least one item.
fn read_pem<T: PemObject>(file: &str) -> anyhow::Result<Vec<T>> {
    let read = || {
        let items: Vec<T> =
            T::pem_slice_iter(files::read_text(file)?.as_bytes()).collect::<Result<_, _>>()?;
        ensure!(!items.is_empty(), "it has no PEM section of the right kind");
        Ok(items)
    };
    read().with_context(|| format!("cannot read {file}"))
}

/// For the modes below `verify-full`. It makes rustls's own checks except that of the host's name, and
/// that of the chain only if there are roots.
#[derive(Debug)]
struct AnyName {
    roots: Option<RootCertStore>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for AnyName {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _host: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(roots) = &self.roots {
            let (parsed, algorithms) = (certificate.try_into()?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                roots,
                intermediates,
                now,
                algorithms,
            )?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
