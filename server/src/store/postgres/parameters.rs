//! A `postgres://` URL and the `PG…` variables, read by the rules of `psql`. A parameter is honoured
//! or refused, and no message repeats a value that may be a secret.

use std::collections::HashMap;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

const USAGE: &str = "write its URL like postgres://user:password@host:5432/name, with %XX for any special character in the password";

/// Each with the variable that stands in for it.
const HONOURED: &[(&str, &str)] = &[
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("sslpassword", ""),
];

/// Those of which only some values can be honoured, with those values.
const RESTRICTED: &[(&str, &str, &[&str])] = &[
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "read-write", "primary"]),
    ("channel_binding", "PGCHANNELBINDING", &["disable", "prefer"]),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION", &["TLSv1.3"]),
    ("sslnegotiation", "PGSSLNEGOTIATION", &["postgres"]),
    ("sslsni", "PGSSLSNI", &["1"]),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS", &["disable"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("service", "PGSERVICE", &[]),
    ("passfile", "", &[]),
];

/// A node has its own time limits and encoding, so these would change nothing.
const WITHOUT_EFFECT: &[&str] = &[
    "client_encoding",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "sslcompression",
    "tcp_user_timeout",
];

/// Not `Debug`, since it holds passwords.
pub(super) struct Parameters(HashMap<String, String>);

impl Parameters {
    pub fn read(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let mut values = split(url)?;
        let variables = HONOURED.iter().copied();
        let variables = variables.chain(RESTRICTED.iter().map(|&(key, name, _)| (key, name)));
        let is_known = |key: &str| {
            WITHOUT_EFFECT.contains(&key) || variables.clone().any(|(known, _)| known == key)
        };
        if let Some(key) = values.keys().find(|key| !is_known(key)) {
            return Err(format!("its URL has the unknown parameter {key:?}; correct or remove it"));
        }
        for (key, name) in variables.filter(|(_, name)| !name.is_empty()) {
            if let Some(value) = variable(name) {
                values.entry(key.into()).or_insert(value);
            }
        }
        let parameters = Self(values);
        for &(key, name, allowed) in RESTRICTED {
            if parameters.get(key).is_some_and(|value| !allowed.contains(&value)) {
                return Err(unsupported(key, name, allowed));
            }
        }
        Ok(parameters)
    }

    /// An empty value is none.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// For `host`, `hostaddr` and `port`, which have an item for each server.
    pub fn list(&self, key: &str) -> Vec<&str> {
        self.get(key).map_or_else(Vec::new, |items| items.split(',').collect())
    }
}

fn unsupported(key: &str, variable: &str, allowed: &[&str]) -> String {
    let advice = match (key, allowed) {
        ("passfile", _) => "name the file in the variable PGPASSFILE".into(),
        ("channel_binding", _) => "remove it, and prove the server with sslmode=verify-full".into(),
        (_, []) if variable.is_empty() => "remove it".into(),
        (_, []) => format!("remove it from the URL, or unset {variable}"),
        _ => format!("give it {}", allowed.iter().join(" or ")),
    };
    format!("Parlour cannot honour that value of {key}; {advice}")
}

/// Unlike in a web address, `+` is a plus, `#` is not special, and there may be several hosts.
fn split(url: &str) -> Result<HashMap<String, String>, String> {
    let (_, rest) = url.split_once("://").ok_or(USAGE)?;
    let authority = &rest[..rest.find('/').unwrap_or(rest.len())];
    let (credentials, rest) = match authority.rfind('@') {
        Some(at) => (&rest[..at], &rest[at + 1..]),
        None => ("", rest),
    };
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (servers, name) = place.split_once('/').unwrap_or((place, ""));
    let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).try_collect()?;
    let (hosts, ports) = (hosts.join(","), ports.join(","));
    let parts = [
        ("user", user),
        ("password", password),
        ("host", &hosts),
        ("port", &ports),
        ("dbname", name),
    ];
    let mut values = HashMap::new();
    for (key, value) in parts.into_iter().filter(|(_, value)| !value.is_empty()) {
        values.insert(key.into(), decode(value)?);
    }
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match pair.split_once('=').ok_or(USAGE)? {
            ("ssl", "true") => values.insert("sslmode".into(), "require".into()),
            (key, value) => values.insert(decode(key)?, decode(value)?),
        };
    }
    Ok(values)
}

fn host_and_port(server: &str) -> Result<(&str, &str), &'static str> {
    let Some(bracketed) = server.strip_prefix('[') else {
        return Ok(server.split_once(':').unwrap_or((server, "")));
    };
    let (host, rest) = bracketed.split_once(']').ok_or(USAGE)?;
    Ok((host, if rest.is_empty() { rest } else { rest.strip_prefix(':').ok_or(USAGE)? }))
}

fn decode(text: &str) -> Result<String, &'static str> {
    let decoded = percent_decode_str(text).decode_utf8().ok().filter(|text| !text.contains('\0'));
    decoded.map(Into::into).ok_or(USAGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str) -> Result<Parameters, String> {
        Parameters::read(url, |name| (name == "PGUSER").then(|| "from-variable".into()))
    }

    #[test]
    fn a_url_is_read_as_psql_reads_it() {
        for (url, key, value) in [
            ("postgres://me:a#b?c@db/name", "password", "a#b?c"),
            ("postgres://me:a%2Fb@db/name", "password", "a/b"),
            ("postgres://db/name?password=a+b@c", "password", "a+b@c"),
            ("postgres://me@db/name?user=other", "user", "other"),
            ("postgres://db", "user", "from-variable"),
            ("postgres://me@/name?host=/run/postgresql", "host", "/run/postgresql"),
            ("postgres://%2Frun%2Fpostgresql/name", "host", "/run/postgresql"),
            ("postgres://one:1,[::1]:2,three/name", "host", "one,::1,three"),
            ("postgres://one:1,[::1]:2,three/name", "port", "1,2,"),
            ("postgres://db?ssl=true&keepalives=1", "sslmode", "require"),
        ] {
            assert_eq!(read(url).unwrap().get(key), Some(value), "{url}");
        }
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_without_its_value() {
        for (query, cause) in [
            ("sslmod=hunter2", r#"unknown parameter "sslmod""#),
            ("password=a&hunter2", "write its URL like"),
            ("channel_binding=require", "verify-full"),
            ("sslcrl=hunter2", "PGSSLCRL"),
            ("target_session_attrs=standby", "any or read-write or primary"),
        ] {
            let why = read(&format!("postgres://db/name?{query}")).err().unwrap();
            assert!(why.contains(cause) && !why.contains("hunter2"), "{why}");
        }
    }
}
