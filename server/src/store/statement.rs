//! SQL with its values, and the rows that it gives, for either database.

use std::borrow::Cow;

use itertools::Itertools;
use parlour_protocol::{Game, LobbyCode};
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, Decode, Postgres, Row as _, Sqlite, Type};
use uuid::Uuid;

use crate::player::PlayerKey;

/// A statement, and a value for each `?` in it.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::statement::Statement::new($text, $crate::store::statement::values![$($value),*].into())
    };
}

macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::store::statement::Value::from($value)),*] };
}

pub(super) use {sql, values};

pub(super) enum Value {
    Flag(bool),
    Whole(Option<i64>),
    Real(f64),
    Text(Option<String>),
    Bytes(Vec<u8>),
    Id(Uuid),
    /// Lists are for PostgreSQL alone.
    Wholes(Vec<i64>),
    Texts(Vec<String>),
}

macro_rules! value_from {
    ($($type:ty => $make:expr,)+) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )+};
}

value_from! {
    bool => Self::Flag,
    Option<i64> => Self::Whole,
    i64 => |whole| Self::Whole(Some(whole)),
    u64 => |whole: u64| Self::from(whole.cast_signed()),
    PlayerKey => |PlayerKey(key)| Self::from(key),
    f64 => Self::Real,
    Option<String> => Self::Text,
    String => |text| Self::Text(Some(text)),
    &str => |text: &str| Self::from(text.to_owned()),
    Game => |game: Game| Self::from(game.as_str()),
    LobbyCode => |code: LobbyCode| Self::from(code.as_str()),
    Vec<u8> => Self::Bytes,
    &[u8; 32] => |hash: &[u8; 32]| Self::Bytes(hash.to_vec()),
    Uuid => Self::Id,
    Vec<i64> => Self::Wholes,
    Vec<String> => Self::Texts,
}

/// Its text is put together only from literals and numbers: all else is a value.
pub(super) struct Statement {
    text: Cow<'static, str>,
    values: Vec<Value>,
}

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Self {
        Self { text: text.into(), values }
    }

    /// `head VALUES (…), (…) tail`, if there are any rows.
    pub fn of_rows<const N: usize>(
        head: &'static str,
        rows: impl IntoIterator<Item = [Value; N]>,
        tail: &'static str,
    ) -> Option<Self> {
        Self::of_values(head, N, rows.into_iter().flatten().collect(), tail)
    }

    /// The same for rows that are laid end to end.
    pub fn of_values(head: &str, width: usize, values: Vec<Value>, tail: &str) -> Option<Self> {
        let row = format!("({})", vec!["?"; width].join(","));
        let rows = vec![&*row; values.len() / width].join(",");
        (!values.is_empty()).then(|| Self::new(format!("{head} VALUES {rows} {tail}"), values))
    }

    pub fn push(&mut self, more: Self) {
        *self.text.to_mut() += &more.text;
        self.values.extend(more.values);
    }

    pub fn for_sqlite(self) -> Query<'static, Sqlite, SqliteArguments> {
        let query = match self.text {
            Cow::Borrowed(text) => sqlx::query(text),
            // Text that varies would only push the rest out of the cache.
            Cow::Owned(text) => sqlx::query(AssertSqlSafe(text)).persistent(false),
        };
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Flag(flag) => query.bind(flag),
            Value::Whole(whole) => query.bind(whole),
            Value::Real(real) => query.bind(real),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
            Value::Id(id) => query.bind(id),
            Value::Wholes(_) | Value::Texts(_) => unreachable!("SQLite is given no lists"),
        })
    }

    pub fn for_postgres(&self) -> Query<'static, Postgres, PgArguments> {
        let mut pieces = self.text.split('?');
        let start = pieces.next().unwrap_or_default().to_owned();
        let text = (1..)
            .zip(pieces)
            .fold(start, |text, (number, piece)| text + &format!("${number}") + piece);
        let query = sqlx::query(AssertSqlSafe(text));
        let query =
            query.persistent(matches!(self.text, Cow::Borrowed(_)) || self.is_often_alike());
        self.values.iter().fold(query, |query, value| match value {
            Value::Flag(flag) => query.bind(flag),
            Value::Whole(whole) => query.bind(whole),
            Value::Real(real) => query.bind(real),
            // PostgreSQL refuses a NUL, and the whole group of writes with it.
            Value::Text(Some(text)) if text.contains('\0') => {
                query.bind(text.replace('\0', "\u{FFFD}"))
            }
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
            Value::Id(id) => query.bind(id),
            Value::Wholes(wholes) => query.bind(wholes),
            Value::Texts(texts) => query.bind(texts),
        })
    }

    /// An insert of a few rows, whose text depends only on their number.
    fn is_often_alike(&self) -> bool {
        self.text.starts_with("INSERT") && self.values.len() <= 100
    }
}

/// What goes after `IN`.
pub(super) fn key_list(players: impl IntoIterator<Item = PlayerKey>) -> String {
    format!(
        "(NULL{})",
        players.into_iter().format_with("", |key, add| add(&format_args!(",{}", key.0)))
    )
}

pub(super) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<'row, T>(&'row self, column: &str) -> sqlx::Result<T>
    where
        T: Decode<'row, Sqlite> + Type<Sqlite> + Decode<'row, Postgres> + Type<Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
    }

    /// A count, or a time.
    pub fn unsigned(&self, column: &str) -> sqlx::Result<u64> {
        self.get(column).map(i64::cast_unsigned)
    }

    pub fn lobby_code(&self, column: &str) -> sqlx::Result<LobbyCode> {
        self.get::<&str>(column)?.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, column: &str) -> sqlx::Result<T> {
        super::from_json(self.get(column)?)
    }
}
