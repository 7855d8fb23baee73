//! Reads the page's description of a picture field by field, since serde would add to the first board's download.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::board::Square;
use crate::draw::{Band, Illustration, Ink, Labels, Tint};
use crate::wasm::convert::squares;
use crate::wasm::paint::theme;

#[wasm_bindgen]
extern "C" {
    /// An object with the fields of an [`Illustration`], of which all but `n` may be missing.
    pub type JsFigure;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &JsFigure, field: &str) -> JsValue;
}

impl JsFigure {
    pub fn read(&self, dark: bool) -> Illustration {
        Illustration {
            theme: theme(dark, self.get("print").is_truthy()),
            labels: self.labels(),
            shaded: self.get("shaded").is_truthy().then(|| self.squares("shaded")),
            excluded: self.squares("excluded"),
            tints: self.list("tints", |tint| tint.unchecked_ref::<Self>().tint()),
            bands: self.list("lines", |line| line.unchecked_ref::<Self>().band()),
            numbers: self.list("numbers", whole),
            n: whole(self.get("n")).unwrap_or(0),
            queens: self.squares("queens"),
            locked: self.squares("locked"),
            shade: self.get("shade").is_truthy(),
            clashes: self.squares("clashes").as_chunks().0.to_vec(),
            attacks: self.square("attacks"),
            reach: whole(self.get("reach")),
            framed: self.square("framed"),
            ghost: self.square("ghost"),
            crossed: self.square("crossed"),
        }
    }

    fn labels(&self) -> Labels {
        match self.word("labels").as_str() {
            "0" => Labels::FromZero,
            "1" => Labels::FromOne,
            "chess" => Labels::Chess,
            _ => Labels::None,
        }
    }

    fn tint(&self) -> Tint {
        Tint { squares: self.squares("squares"), ink: self.ink(), opacity: self.strength(25) }
    }

    fn band(&self) -> Band {
        let along = match self.word("along").as_str() {
            "row" => (0, 1),
            "rising" => (-1, 1),
            "falling" => (1, 1),
            _ => (1, 0),
        };
        let through = self.square("through").unwrap_or(Square::new(0, 0));
        Band { through, along, ink: self.ink(), opacity: self.strength(60) }
    }

    fn ink(&self) -> Ink {
        match self.word("ink").as_str() {
            "light" => Ink::Light,
            "dark" => Ink::Dark,
            "queen" => Ink::Queen,
            "danger" => Ink::Danger,
            _ => Ink::Accent,
        }
    }

    fn strength(&self, default: usize) -> u8 {
        whole(self.get("strength")).unwrap_or(default).min(100) as u8
    }

    fn word(&self, field: &str) -> String {
        self.get(field).as_string().unwrap_or_default()
    }

    fn squares(&self, field: &str) -> Vec<Square> {
        squares(&self.get(field))
    }

    fn square(&self, field: &str) -> Option<Square> {
        self.squares(field).pop()
    }

    /// Reads each item of a list, or of a list of rows.
    fn list<T>(&self, field: &str, read: fn(JsValue) -> T) -> Vec<T> {
        let list = self.get(field);
        if list.is_falsy() {
            return Vec::new();
        }
        list.unchecked_ref::<Array>().flat(1).iter().map(read).collect()
    }
}

fn whole(value: JsValue) -> Option<usize> {
    value.as_f64().map(|number| number as usize)
}
