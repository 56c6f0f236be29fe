//! A certificate authority of the test's own.

use rcgen::{BasicConstraints, Certificate, CertificateParams, DnType, IsCa, Issuer, KeyPair};

pub struct Certified {
    pub authority_pem: String,
    pub certificate: Certificate,
    pub key: KeyPair,
}

pub fn certify(host: &str) -> Certified {
    let (authority_key, key) = (KeyPair::generate().unwrap(), KeyPair::generate().unwrap());
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "test authority");
    let authority_pem = authority.self_signed(&authority_key).unwrap().pem();
    let issuer = Issuer::new(authority, authority_key);
    let certificate =
        CertificateParams::new([host.to_owned()]).unwrap().signed_by(&key, &issuer).unwrap();
    Certified { authority_pem, certificate, key }
}
