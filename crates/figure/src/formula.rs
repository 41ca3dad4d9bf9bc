//! The formula of a line.

use serde::{Deserialize, Serialize};

use crate::Figure;
use crate::prose::Prose;

/// What a line that was not stepped is drawn from. All its text is Hangtime's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Formula {
    /// What it gives.
    pub name: String,
    /// The equation, and any that it needs.
    pub equations: Vec<Equation>,
    /// Each letter, and what follows it in a sentence: "g", " = 800 units/s² is gravity".
    pub symbols: Vec<(String, String)>,
}

/// One equation, in two notations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Equation {
    /// As MediaWiki's `<math>` takes it.
    pub tex: String,
    /// A whole `<math>` element.
    pub mathml: String,
}

/// A way of writing a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormulaMarkup {
    /// TeX in MediaWiki's `<math>`.
    Wikitext,
    /// TeX between dollar signs, as GitHub reads it.
    Markdown,
    /// MathML, for any page.
    Html,
}

impl FormulaMarkup {
    /// Each with its name in the bindings.
    pub const NAMED: &[(&str, Self)] = &[
        ("wikitext", Self::Wikitext),
        ("markdown", Self::Markdown),
        ("html", Self::Html),
    ];
}

impl Formula {
    /// The equations, and then what their letters mean. It ends in a line break.
    pub fn written_in(&self, markup: FormulaMarkup) -> String {
        let equation = |Equation { tex, mathml }: &Equation| match markup {
            FormulaMarkup::Wikitext => format!(":<math>{tex}</math>\n"),
            FormulaMarkup::Markdown => format!("$$\n{tex}\n$$\n\n"),
            FormulaMarkup::Html => format!("{mathml}\n"),
        };
        let (prose, [open, close], [start, end]) = match markup {
            FormulaMarkup::Wikitext => (Prose::Wikitext, ["''", "''"], ["", ""]),
            FormulaMarkup::Markdown => (Prose::Markdown, ["*", "*"], ["", ""]),
            FormulaMarkup::Html => (Prose::Html, ["<var>", "</var>"], ["<p>", "</p>"]),
        };
        // An equals sign is markup only inside a template, and its entity would puzzle an editor.
        let text = |meaning: &str| {
            Vec::from_iter(meaning.split('=').map(|part| prose.text(part))).join("=")
        };
        let symbol = |(letter, meaning): &(String, String)| {
            format!("{open}{letter}{close}{}", text(meaning))
        };
        format!(
            "{}{start}where {}.{end}\n",
            String::from_iter(self.equations.iter().map(equation)),
            Vec::from_iter(self.symbols.iter().map(symbol)).join("; ")
        )
    }
}

impl Figure {
    /// The formulas of the panels on show, each once.
    pub fn formulas(&self) -> Vec<&Formula> {
        let mut all: Vec<_> = self
            .panels
            .iter()
            .flat_map(|panel| &panel.formula)
            .collect();
        all.dedup();
        all
    }
}
