//! JSON that only the game that it belongs to can read.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::Action;

/// A lobby's `rules`: a game's options, each of which has a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleOptions(pub Map<String, Value>);

impl JsonSchema for RuleOptions {
    fn schema_name() -> Cow<'static, str> {
        "RuleOptions".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A game's options. An unknown key is refused.",
            "anyOf": super::option_schemas(generator),
        })
    }
}

/// All that chance decided before a round's first action. It is for storage, not for sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal(pub(super) Value);

/// An action as it was sent, not yet read by any game's rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RawAction(Box<RawValue>);

impl RawAction {
    /// The JSON text.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for RawAction {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl From<&Action> for RawAction {
    fn from(action: &Action) -> Self {
        Self(to_raw_value(action).expect("an action is plain data"))
    }
}

impl JsonSchema for RawAction {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "RawAction".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<Action>()
    }
}
