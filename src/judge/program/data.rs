//! A program's values, in a form that belongs to no language.

use std::fmt;

use serde::Deserialize;
use serde_json::Value;

/// A value. In JSON a set is `{"set": [item, …]}`, and a map is `{"map": [[key, value], …]}`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub enum Data {
    /// Nothing, or something that can be no part of a board.
    Null,
    Flag(bool),
    Int(i64),
    Text(String),
    List(Vec<Data>),
    Set(Vec<Data>),
    Map(Vec<(Data, Data)>),
}

impl From<Value> for Data {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Flag(flag),
            Value::Number(number) => {
                let whole = number.as_f64().filter(|float| float.fract() == 0.0);
                number.as_i64().or(whole.map(|float| float as i64)).map_or(Self::Null, Self::Int)
            }
            Value::String(text) => Self::Text(text),
            Value::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Value::Object(fields) => {
                match fields.into_iter().next().map(|(tag, items)| (tag, items.into())) {
                    Some((tag, Self::List(items))) if tag == "set" => Self::Set(items),
                    Some((_, Self::List(entries))) => {
                        Self::Map(entries.into_iter().filter_map(pair).collect())
                    }
                    _ => Self::Null,
                }
            }
        }
    }
}

fn pair(entry: Data) -> Option<(Data, Data)> {
    let Data::List(items) = entry else { return None };
    <[Data; 2]>::try_from(items).ok().map(Into::into)
}

impl Data {
    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The items of a list or a set.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) | Self::Set(items) = self { Some(items) } else { None }
    }

    /// Whether a condition would take this for true.
    pub fn is_set(&self) -> bool {
        !matches!(self, Self::Null | Self::Flag(false) | Self::Int(0))
    }

    /// What stands at an index of a list, at a key of a map, or at a place in a string of digits.
    pub fn at(&self, index: usize) -> Option<Self> {
        match self {
            Self::List(items) => items.get(index).cloned(),
            Self::Map(entries) => {
                entries.iter().find(|(key, _)| *key == Self::Int(index as i64)).map(|(_, item)| item.clone())
            }
            Self::Text(text) => Some(Self::Int(text.chars().nth(index)?.to_digit(10)?.into())),
            _ => None,
        }
    }

    /// The numbers that this marks: a set's members, a mask's bits, or the places of true entries.
    pub fn marks(&self) -> Option<Vec<i64>> {
        match self {
            Self::Int(mask) => Some((0..63).filter(|bit| mask >> bit & 1 == 1).collect()),
            Self::Set(members) => members.iter().map(Self::int).collect(),
            Self::List(entries) => {
                Some((0..).zip(entries).filter(|(_, entry)| entry.is_set()).map(|(at, _)| at).collect())
            }
            Self::Map(entries) => {
                entries.iter().filter(|(_, entry)| entry.is_set()).map(|(key, _)| key.int()).collect()
            }
            _ => None,
        }
    }
}

/// As a program would print it, for the reader of printed boards.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |items: Vec<String>| format!("[{}]", items.join(", "));
        match self {
            Self::Null => f.write_str("None"),
            Self::Flag(flag) => write!(f, "{}", u8::from(*flag)),
            Self::Int(number) => write!(f, "{number}"),
            Self::Text(text) if text.contains('\n') => write!(f, "\n{text}\n\n"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::List(items) | Self::Set(items) => {
                f.write_str(&joined(items.iter().map(Self::to_string).collect()))
            }
            Self::Map(entries) => {
                let entry = |(key, item): &(Self, Self)| match (key, item) {
                    (Self::Int(_), Self::Int(_)) => format!("({key}, {item})"),
                    _ => item.to_string(),
                };
                f.write_str(&joined(entries.iter().map(entry).collect()))
            }
        }
    }
}
