//! TLS to PostgreSQL, as `sslmode` and the files that go with it ask.

use std::path::PathBuf;

use pkcs8::{EncryptedPrivateKeyInfoRef, LineEnding, SecretDocument};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use sqlx::postgres::PgSslMode;
use sqlx::{ConnectOptions, PgConnection};

use super::connector::Server;
use super::parameters::Parameters;

pub(super) struct Tls {
    pub mode: PgSslMode,
    /// The only authorities to trust.
    roots: Option<PemFile>,
    /// The node's own certificate, and its decrypted key.
    identity: Option<(PemFile, PemFile)>,
}

pub(super) struct PemFile {
    pub path: PathBuf,
    pub pem: Vec<u8>,
}

impl Tls {
    /// Reads the files now, so that a wrong one is named at the start.
    pub fn new(parameters: &Parameters) -> Result<Self, String> {
        let uses_system_roots = parameters.get("sslrootcert") == Some("system");
        let default = if uses_system_roots { "verify-full" } else { "prefer" };
        let mode = parameters.get("sslmode").unwrap_or(default).parse().map_err(
            |_| "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full",
        )?;
        if let PgSslMode::Disable = mode {
            return Ok(Self { mode, roots: None, identity: None });
        }
        let roots = match uses_system_roots {
            true => None,
            false => PemFile::find(parameters, "sslrootcert", "root.crt")?,
        };
        // Anyone can get a certificate from a public authority, for a name of their own.
        if roots.is_none()
            && (uses_system_roots || matches!(mode, PgSslMode::VerifyCa))
            && !matches!(mode, PgSslMode::VerifyFull)
        {
            let why = "the system's authorities prove a server only with sslmode=verify-full; use that, or name your authority's file with sslrootcert";
            return Err(why.into());
        }
        let identity = match PemFile::find(parameters, "sslcert", "postgresql.crt")? {
            Some(certificate) => {
                let key = PemFile::find(parameters, "sslkey", "postgresql.key")?;
                let key = key.ok_or("sslcert needs its private key; name that with sslkey")?;
                Some((certificate, key.decrypted(parameters.get("sslpassword"))?))
            }
            None => None,
        };
        for file in roots.iter().chain(identity.iter().map(|(certificate, _)| certificate)) {
            file.certificates()?;
        }
        Ok(Self { mode, roots, identity })
    }

    pub async fn connect(&self, server: &Server) -> sqlx::Result<PgConnection> {
        let checks_name = matches!(self.mode, PgSslMode::VerifyFull);
        #[cfg(unix)]
        if let Some(roots) = &self.roots {
            return super::tls_relay::connect(server, roots, checks_name, self.identity.as_ref())
                .await;
        }
        // sqlx always trusts the system's authorities too, which is safe only if it checks the name.
        let is_verified = checks_name || self.roots.is_some();
        let mode = match self.mode {
            _ if is_verified => PgSslMode::VerifyFull,
            PgSslMode::Allow => PgSslMode::Require,
            mode => mode,
        };
        let roots = self.roots.as_ref().map_or_else(Vec::new, |roots| roots.pem.clone());
        let mut options = server.options.clone().ssl_mode(mode).ssl_root_cert_from_pem(roots);
        if let Some((certificate, key)) = &self.identity {
            options = options
                .ssl_client_cert_from_pem(&certificate.pem)
                .ssl_client_key_from_pem(&key.pem);
        }
        options.connect().await
    }
}

impl PemFile {
    /// The file that a parameter names, or else the one in `~/.postgresql` if it is there.
    fn find(parameters: &Parameters, key: &str, default: &str) -> Result<Option<Self>, String> {
        let in_home = || Some(std::env::home_dir()?.join(".postgresql").join(default));
        let path = parameters.get(key).map(PathBuf::from);
        let Some(path) = path.or_else(|| in_home().filter(|path| path.exists())) else {
            return Ok(None);
        };
        let pem = std::fs::read(&path).map_err(|cause| {
            format!("its {key} file {} cannot be read: {cause}", path.display())
        })?;
        Ok(Some(Self { path, pem }))
    }

    pub fn certificates(&self) -> Result<Vec<CertificateDer<'static>>, String> {
        let all: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(&self.pem).collect();
        let all = all.ok().filter(|all| !all.is_empty());
        all.ok_or_else(|| format!("{} holds no certificate in PEM", self.path.display()))
    }

    pub fn key(&self) -> Result<PrivateKeyDer<'static>, String> {
        PrivateKeyDer::from_pem_slice(&self.pem).map_err(|_| {
            let path = self.path.display();
            format!("{path} holds no private key in PEM, or one that is encrypted in an old way; convert it with `openssl pkcs8 -topk8`")
        })
    }

    fn decrypted(mut self, password: Option<&str>) -> Result<Self, String> {
        let text = String::from_utf8_lossy(&self.pem).into_owned();
        if let Ok(("ENCRYPTED PRIVATE KEY", document)) = SecretDocument::from_pem(text.trim()) {
            let path = self.path.display();
            let password = password
                .ok_or_else(|| format!("{path} is encrypted; give its password as sslpassword"))?;
            let key = EncryptedPrivateKeyInfoRef::try_from(document.as_bytes())
                .and_then(|key| key.decrypt(password))
                .ok()
                .and_then(|key| key.to_pem("PRIVATE KEY", LineEnding::LF).ok())
                .ok_or_else(|| format!("{path} cannot be decrypted with that sslpassword"))?;
            self.pem = key.as_bytes().to_vec();
        }
        self.key()?;
        Ok(self)
    }
}
