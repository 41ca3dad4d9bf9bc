//! Pieces that several views are built from.

pub(super) mod axes;
pub(super) mod bars;
pub(super) mod clock_words;
pub(super) mod conditions;
pub(super) mod formulas;
pub(super) mod ground;
pub(super) mod ideal;
pub(super) mod marks;
pub(super) mod mishaps;
pub(crate) mod motion;
pub(super) mod naming;
pub(super) mod numbers;
pub(super) mod optimal;
pub(super) mod parts;
pub(super) mod projections;
pub(super) mod prose;
pub(super) mod rates;
pub(crate) mod rules;
pub(super) mod seeds;
pub(super) mod stamina;
pub(super) mod table;
pub(crate) mod weapons;
pub(super) mod words;
