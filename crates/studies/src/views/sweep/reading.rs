//! One measure at one frame rate.

use hangtime_figure::{Columns, Unit};
use hangtime_lab::{Jump, MeanGains, Setup, SmoothAir, Until, Work};
use hangtime_links::{Choice, Series};

use super::settings::Measure;
use crate::views::question::Question;
use crate::views::shared::words::speed;

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub fps: f64,
    pub value: Option<f64>,
    /// For gain: the mean that rounding leaves of it.
    pub textbook: Option<f64>,
}

/// Reads setups that differ only in their clock's rate or seed, and so can share some work.
pub(super) struct Reader<'a> {
    gains: MeanGains<'a>,
    /// The latest that was followed to its landing.
    jump: Option<(Setup, Jump)>,
    work: &'a Work,
}

impl Measure {
    pub fn unit(self) -> Unit {
        match self {
            Self::Apex | Self::Distance | Self::Ledge => Unit::Units,
            Self::AirTime => Unit::Milliseconds,
            Self::Gain | Self::GainMean => Unit::Gain,
        }
    }

    /// A gain means little without the speed that it is at.
    pub fn heading(self, question: &Question) -> String {
        let at = |series: &Series| series.setup().runway.start_speed;
        let first = at(&question.series[0]);
        if self == Self::GainMean && question.series.iter().all(|series| at(series) == first) {
            format!("{} at {}", self.label(), speed(first, 1))
        } else {
            self.label().into()
        }
    }

    pub fn is_of_strafing(self) -> bool {
        self.unit() == Unit::Gain
    }

    /// How many a sentence or a label gives.
    pub fn decimals(self) -> usize {
        match self {
            Self::Apex => 2,
            Self::Distance | Self::Gain | Self::GainMean => 1,
            Self::AirTime | Self::Ledge => 0,
        }
    }
}

impl Reading {
    pub fn plotted(&self) -> Option<f64> {
        self.textbook.or(self.value)
    }
}

impl<'a> Reader<'a> {
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        Self {
            gains: MeanGains::new(setup, work),
            jump: None,
            work,
        }
    }

    pub async fn read(&mut self, measure: Measure, setup: &Setup) -> Reading {
        let work = self.work;
        let mut textbook = None;
        let value = match measure {
            Measure::Apex => Jump::fly(setup, Until::Apex, work).await.apex(),
            Measure::AirTime => self.whole_jump(setup).await.air_ms(),
            Measure::Distance => self.whole_jump(setup).await.distance(),
            Measure::Ledge => self.whole_jump(setup).await.ledge(setup, work).await,
            Measure::Gain => {
                textbook = Some(self.gains.textbook(setup.clock()));
                work.pause().await;
                Some(
                    SmoothAir::new(setup, work)
                        .best(setup.runway.start_speed)
                        .gain,
                )
            }
            Measure::GainMean => self.gains.best(setup.clock()).await,
        };
        Reading {
            fps: setup.clock().fps,
            value,
            textbook,
        }
    }

    async fn whole_jump(&mut self, setup: &Setup) -> &Jump {
        let jump = match self.jump.take() {
            Some((known, jump)) if known == *setup => jump,
            _ => Jump::fly(setup, Until::Landing, self.work).await,
        };
        &self.jump.insert((*setup, jump)).1
    }
}

/// Adds a measure's column, or for `gain` its two.
pub(super) fn with_measure<Row>(
    table: Columns<Row>,
    question: &Question,
    measure: Measure,
    reading: impl Fn(&Row) -> Option<Reading>,
) -> Columns<Row> {
    let value = |row: &Row| reading(row)?.value;
    if measure != Measure::Gain {
        return table
            .column(
                measure.word(),
                &measure.heading(question),
                measure.unit(),
                value,
            )
            .decimals(3);
    }
    let textbook = |row: &Row| reading(row)?.textbook;
    table
        .column("gain", "Gain by the formula", Unit::Gain, value)
        .decimals(3)
        .column(
            "gain_textbook",
            "Gain at the textbook angle",
            Unit::Gain,
            textbook,
        )
        .decimals(3)
}
