//! Reading a request with a limit on its nesting. serde_json's own limit cannot be configured.

use std::fmt;

use parlour_protocol::request::Request;
use parlour_protocol::{Error, RequestId, refusal};
use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::limits::{Limit, Limiter};

/// Far fewer than the levels at which serde_json gives up.
const FEW_BRACKETS: usize = 8;

/// Like [`Request::from_json`], but the parser stops at the first level past `message_depth`,
/// before any request is built.
pub(super) fn read_request(
    text: &str,
    limiter: &Limiter,
) -> (Option<RequestId>, Result<Request, Error>) {
    let levels = Levels(limiter.limits.of(Limit::MessageDepth));
    // Most requests have too few brackets to nest that deep, and need no second pass.
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() <= levels.0.min(FEW_BRACKETS)
    {
        return Request::from_json(text);
    }
    match levels.deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Ok(()) => Request::from_json(text),
        Err(cause) if cause.is_data() => {
            let advice = "send one object per frame, and a flatter one";
            (id_of(text), Err(limiter.refusal(Limit::MessageDepth, advice)))
        }
        Err(cause) => {
            let (id, request) = Request::from_json(text);
            let broken = refusal!(
                BadMessage,
                "request.broken_json",
                "broken JSON: {cause}",
                cause = cause.to_string()
            );
            (id, request.and(Err(broken)))
        }
    }
}

fn id_of(text: &str) -> Option<RequestId> {
    #[derive(Deserialize)]
    struct WithId {
        id: RequestId,
    }

    serde_json::from_str(text).ok().map(|WithId { id }| id)
}

/// Accepts any value that nests at most this deep.
#[derive(Clone, Copy)]
struct Levels(usize);

impl Levels {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        self.0.checked_sub(1).map(Self).ok_or_else(|| E::custom("nested too deeply"))
    }
}

impl<'de> DeserializeSeed<'de> for Levels {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

macro_rules! accept {
    ($($visit:ident($($scalar:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $scalar)?) -> Result<(), E> {
            Ok(())
        })+
    };
}

impl<'de> Visitor<'de> for Levels {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    accept!(visit_unit(), visit_bool(bool), visit_str(&str));
    accept!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inner = self.inner()?;
        while items.next_element_seed(inner)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let inner = self.inner()?;
        while fields.next_key::<IgnoredAny>()?.is_some() {
            fields.next_value_seed(inner)?;
        }
        Ok(())
    }
}
