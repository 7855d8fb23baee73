//! What a language's recorder notes: the calls and lines of one function, with snapshots of its variables.
//!
//! ```json
//! { "name": "place", "values": [["row", "0", 0]], "events": [[0, 0, null, 7, [0]]], "unrecorded": 0 }
//! ```
//!
//! A value is `[variable, text, data]`. An event is `[kind, call, parent, line, snapshot]`: the kind is 0 on
//! entering a call, 1 before a line and 2 on leaving; calls are numbered as they are entered; a snapshot lists
//! values by their index, or is null. `unrecorded` counts the calls that came after the recording was full.

use serde::Deserialize;

use super::data::Data;

#[derive(Debug, Clone, Deserialize)]
pub struct Value {
    pub variable: String,
    pub text: String,
    pub data: Data,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(from = "u8")]
pub enum Kind {
    Enter,
    Line,
    Exit,
}

impl From<u8> for Kind {
    fn from(code: u8) -> Self {
        match code {
            0 => Self::Enter,
            1 => Self::Line,
            _ => Self::Exit,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Event {
    pub kind: Kind,
    pub call: usize,
    pub parent: Option<usize>,
    pub line: Option<usize>,
    pub snapshot: Option<Vec<usize>>,
}

/// One call, as indices of its events.
#[derive(Debug, Clone)]
pub struct Call {
    pub parent: Option<usize>,
    pub enter: usize,
    pub lines: Vec<usize>,
    pub exit: Option<usize>,
    /// The parent's line that made the call.
    pub caller: Option<usize>,
    /// The last snapshot at the start or end of an earlier call.
    pub before: Option<usize>,
}

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Recording {
    pub name: Option<String>,
    pub values: Vec<Value>,
    pub events: Vec<Event>,
    pub unrecorded: usize,
    /// Whether the function can reach an object of the program's own whose fields could not be copied.
    #[serde(default, rename = "hasHiddenState")]
    pub has_hidden_state: bool,
    #[serde(skip)]
    pub calls: Vec<Call>,
}

impl Recording {
    /// The program may have written the text itself, so whatever is not a sound recording is none.
    pub fn parse(json: &str) -> Option<Self> {
        serde_json::from_str::<Self>(json).ok()?.with_calls()
    }

    /// Gathers the events into calls, if they are sound.
    pub fn with_calls(mut self) -> Option<Self> {
        let mut before = None;
        for (index, event) in self.events.iter().enumerate() {
            if event.snapshot.iter().flatten().any(|&value| value >= self.values.len()) {
                return None;
            }
            match event.kind {
                Kind::Enter if event.call != self.calls.len() => return None,
                Kind::Enter => {
                    let parent = event.parent;
                    let caller = match parent {
                        Some(parent) => self.calls.get(parent)?.lines.last().copied(),
                        None => None,
                    };
                    self.calls.push(Call { parent, enter: index, lines: vec![], exit: None, caller, before });
                }
                Kind::Line => self.calls.get_mut(event.call)?.lines.push(index),
                Kind::Exit => self.calls.get_mut(event.call)?.exit = Some(index),
            }
            if event.kind != Kind::Line && event.snapshot.is_some() {
                before = Some(index);
            }
        }
        Some(self)
    }

    /// The most calls that any call had above it.
    pub fn depth(&self) -> usize {
        let above =
            |call: &Call| std::iter::successors(call.parent, |&parent| self.calls[parent].parent).count();
        self.calls.iter().map(above).max().unwrap_or(0)
    }

    /// The variables at an event.
    pub fn snapshot(&self, event: usize) -> impl Iterator<Item = &Value> {
        self.events[event].snapshot.iter().flatten().map(|&value| &self.values[value])
    }

    /// What a variable holds at an event.
    pub fn get(&self, event: usize, variable: &str) -> Option<&Data> {
        self.snapshot(event).find(|value| value.variable == variable).map(|value| &value.data)
    }

    /// Every variable's name, in the order first seen.
    pub fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for value in &self.values {
            if !names.contains(&value.variable.as_str()) {
                names.push(value.variable.as_str());
            }
        }
        names
    }

    /// The event that shows what a line did: the next, unless the line made a call.
    pub fn after(&self, event: usize) -> usize {
        let this = &self.events[event];
        let follows = |next: &Event| next.call == this.call && next.snapshot.is_some();
        event + usize::from(this.kind == Kind::Line && self.events.get(event + 1).is_some_and(follows))
    }

    /// Whether a line changed a variable.
    pub fn changes(&self, event: usize, variable: &str) -> bool {
        self.get(event, variable) != self.get(self.after(event), variable)
    }

    /// The lines that run from an event on, until the code jumps back or another call takes over.
    pub fn straight_on(&self, first: usize) -> impl Iterator<Item = usize> {
        let is_line = |&event: &usize| self.events.get(event).is_some_and(|event| event.kind == Kind::Line);
        std::iter::successors(Some(first).filter(is_line), move |&event| {
            Some(event + 1).filter(is_line).filter(|&next| self.events[next].line > self.events[event].line)
        })
    }
}
