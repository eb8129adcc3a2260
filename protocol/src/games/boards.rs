//! The Connect Four boards on which a bot can play.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Variant, connect_four};

const ANY: &str = "any";

/// The Connect Four boards on which a bot can play. On the wire this is `"any"`, or a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boards {
    /// Only 7x6 with four in a row, which is all that a bot plays unless it says otherwise.
    #[default]
    Standard,
    /// Every board, with every length of row.
    Any,
    /// These, and no others.
    Only(Arc<[connect_four::Variant]>),
}

impl Boards {
    /// The longest list that a server accepts.
    pub const MAX_LISTED: usize = 100;

    /// Whether a bot with these boards may be seated at a variant. Other games have no board.
    pub fn allows(&self, variant: Variant) -> bool {
        match variant {
            Variant::ConnectFour(board) => self.listed().is_none_or(|all| all.contains(&board)),
            _ => true,
        }
    }

    /// The boards one by one, or None for any board.
    pub fn listed(&self) -> Option<&[connect_four::Variant]> {
        match self {
            Self::Standard => Some(&[connect_four::Variant::STANDARD]),
            Self::Any => None,
            Self::Only(boards) => Some(boards),
        }
    }

    /// Whether these are the boards of a bot that names none.
    pub fn is_standard(&self) -> bool {
        *self == Self::Standard
    }
}

/// No board at all stands for the standard one.
impl FromIterator<connect_four::Variant> for Boards {
    fn from_iter<I: IntoIterator<Item = connect_four::Variant>>(boards: I) -> Self {
        let mut distinct = Vec::new();
        for board in boards {
            distinct.extend((!distinct.contains(&board)).then_some(board));
        }
        match distinct[..] {
            [] | [connect_four::Variant::STANDARD] => Self::Standard,
            _ if distinct.len() == connect_four::Variant::all().count() => Self::Any,
            _ => Self::Only(distinct.into()),
        }
    }
}

/// The board of this variant, if it has one.
impl From<Variant> for Boards {
    fn from(variant: Variant) -> Self {
        variant.board().into_iter().collect()
    }
}

/// Written for people: `any board`, or `7x6, 9x7`.
impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(boards) = self.listed() else { return f.write_str("any board") };
        f.write_str(&boards.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl Serialize for Boards {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.listed() {
            Some(boards) => boards.serialize(to),
            None => ANY.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Boards {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(BoardsVisitor)
    }
}

/// An untagged enum would hide which number of which board is out of range.
struct BoardsVisitor;

impl<'de> Visitor<'de> for BoardsVisitor {
    type Value = Boards;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#""any", or a list like [{"columns":9,"rows":7,"inarow":4}]"#)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Boards, E> {
        Ok(Boards::Standard)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Boards, E> {
        match text {
            ANY => Ok(Boards::Any),
            _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Boards, A::Error> {
        std::iter::from_fn(|| list.next_element::<connect_four::Variant>().transpose()).collect()
    }
}

impl JsonSchema for Boards {
    fn schema_name() -> Cow<'static, str> {
        "Boards".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let [side, length] = [connect_four::SIDES, connect_four::ROW_LENGTHS].map(
            |range| json_schema!({"type": "integer", "minimum": range.start(), "maximum": range.end()}),
        );
        json_schema!({
            "description": "The Connect Four boards on which a bot can play: any, or just these.",
            "anyOf": [
                {"type": "string", "const": ANY},
                {
                    "type": "array",
                    "maxItems": Self::MAX_LISTED,
                    "items": {
                        "type": "object",
                        "properties": {"columns": side, "rows": side, "inarow": length},
                        "required": ["columns", "rows", "inarow"],
                    },
                },
            ],
        })
    }
}
