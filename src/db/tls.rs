//! `sslmode` and its companions, with the meaning that libpq gives them.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    CryptoProvider, WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Clone)]
pub struct Tls {
    pub mode: SslMode,
    /// What to try when `mode` fails.
    pub fallback: Option<SslMode>,
    pub connector: MakeRustlsConnect,
}

impl Tls {
    pub fn new(options: &HashMap<String, String>) -> anyhow::Result<Self> {
        let option = |name: &str| {
            let variable = || env::var(format!("PG{}", name.to_uppercase())).ok();
            options.get(name).cloned().or_else(variable)
        };
        let root_file = option("sslrootcert").or_else(default_root_file);
        let root_file = root_file.as_deref();
        let default = match (root_file, options.get("ssl").map(String::as_str)) {
            (Some("system"), _) => "verify-full",
            (_, Some("true")) => "require",
            (_, Some(_)) => bail!("ssl can only be true; use sslmode"),
            (_, None) => "prefer",
        };
        let name = option("sslmode").unwrap_or_else(|| default.to_owned());
        let (mode, fallback) = match name.as_str() {
            "disable" => (SslMode::Disable, None),
            "allow" => (SslMode::Disable, Some(SslMode::Require)),
            "prefer" => (SslMode::Prefer, Some(SslMode::Disable)),
            "require" | "verify-ca" | "verify-full" => (SslMode::Require, None),
            _ => bail!(
                "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"
            ),
        };
        let roots = match (name.as_str(), root_file) {
            ("disable", _) => None,
            ("verify-full", None | Some("system")) => {
                Some(rustls_native_certs::load_native_certs().certs)
            }
            (_, Some("system")) => bail!("sslrootcert=system needs sslmode=verify-full"),
            ("verify-ca", None) => bail!("sslmode=verify-ca needs sslrootcert"),
            (_, file) => file.map(certificates).transpose()?,
        };

        let provider = crypto_provider();
        let verifier = Verifier {
            roots: roots.map(Roots::new),
            checks_name: name == "verify-full",
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match (option("sslcert"), option("sslkey")) {
            (Some(chain), Some(key)) => {
                let key = PrivateKeyDer::from_pem_file(&key)
                    .with_context(|| format!("cannot read {key}"))?;
                builder.with_client_auth_cert(certificates(&chain)?, key)?
            }
            (None, None) => builder.with_no_client_auth(),
            _ => bail!("sslcert and sslkey go together"),
        };
        // `sslnegotiation=direct` needs it.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(Self { mode, fallback, connector: MakeRustlsConnect::new(config) })
    }
}

#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it needs no CMake to build"
)]
pub fn crypto_provider() -> CryptoProvider {
    ring::default_provider()
}

fn default_root_file() -> Option<String> {
    let file: PathBuf = env::home_dir()?.join(".postgresql/root.crt");
    file.exists().then(|| file.display().to_string())
}

fn certificates(file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    CertificateDer::pem_file_iter(file)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read {file}"))
}

#[derive(Debug)]
struct Roots {
    certificates: Vec<CertificateDer<'static>>,
    store: RootCertStore,
}

impl Roots {
    fn new(certificates: Vec<CertificateDer<'static>>) -> Self {
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates.iter().cloned());
        Self { certificates, store }
    }
}

/// Checks the chain only if there are roots, and the host name only for `verify-full`.
#[derive(Debug)]
struct Verifier {
    roots: Option<Roots>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(roots) = &self.roots {
            let parsed = ParsedCertificate::try_from(certificate)?;
            // libpq accepts a self-signed certificate that is its own root; webpki does not.
            if !roots.certificates.iter().any(|root| root == certificate) {
                verify_server_cert_signed_by_trust_anchor(
                    &parsed,
                    &roots.store,
                    intermediates,
                    now,
                    self.algorithms.all,
                )?;
            }
            if self.checks_name {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
