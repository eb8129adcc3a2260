//! SQL with its values, and the rows that it gives.

use std::borrow::Cow;

use itertools::Itertools;
use parlour_protocol::Game;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, Row as _, Sqlite, SqliteConnection, SqlitePool};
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
    Text(String),
    Bytes(Vec<u8>),
    Id(Uuid),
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
    String => Self::Text,
    &str => |text: &str| Self::Text(text.to_owned()),
    Game => |game: Game| Self::from(game.as_str()),
    Vec<u8> => Self::Bytes,
    &[u8; 32] => |hash: &[u8; 32]| Self::Bytes(hash.to_vec()),
    Uuid => Self::Id,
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
        let values: Vec<Value> = rows.into_iter().flatten().collect();
        let row = format!("({})", ["?"; N].join(","));
        let rows = std::iter::repeat_n(row, values.len() / N).join(",");
        (!values.is_empty()).then(|| Self::new(format!("{head} VALUES {rows} {tail}"), values))
    }

    pub fn push(&mut self, more: Self) {
        *self.text.to_mut() += &more.text;
        self.values.extend(more.values);
    }

    fn for_sqlite(self) -> sqlx::query::Query<'static, Sqlite, SqliteArguments> {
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
        })
    }
}

/// What goes after `IN`.
pub(super) fn key_list(players: impl IntoIterator<Item = PlayerKey>) -> String {
    format!(
        "(NULL{})",
        players.into_iter().format_with("", |key, add| add(&format_args!(",{}", key.0)))
    )
}

pub(super) struct Row(SqliteRow);

impl Row {
    pub fn get<'row, T>(&'row self, column: &str) -> sqlx::Result<T>
    where
        T: sqlx::Decode<'row, Sqlite> + sqlx::Type<Sqlite>,
    {
        self.0.try_get(column)
    }

    /// A count, or a time.
    pub fn unsigned(&self, column: &str) -> sqlx::Result<u64> {
        self.get(column).map(i64::cast_unsigned)
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, column: &str) -> sqlx::Result<T> {
        super::from_json(self.get(column)?)
    }
}

pub(super) struct Readers(pub SqlitePool);

impl Readers {
    pub async fn all<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, super::StoreError> {
        let rows = statement.for_sqlite().fetch_all(&self.0).await?;
        Ok(rows.into_iter().map(|row| read(&Row(row))).try_collect()?)
    }

    pub async fn first<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> sqlx::Result<T>,
    ) -> Result<Option<T>, super::StoreError> {
        Ok(self.all(statement, read).await?.into_iter().next())
    }
}

/// A connection that writes.
pub(super) struct Pen(pub SqliteConnection);

impl Pen {
    pub async fn run(&mut self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        let rows = statement.for_sqlite().fetch_all(&mut self.0).await?;
        Ok(rows.into_iter().map(Row).collect())
    }
}
