use std::ops::RangeInclusive;

use hangtime_core::{Family, Snap};
use hangtime_figure::{Table, Unit};
use hangtime_lab::{Setup, Work};
use hangtime_links::{Choice, Series};

use super::advice::{Advice, preferring};
use super::caps::{Caps, MIN_PLAYED_FPS};
use super::reading::{Reader, Reading, with_measure};
use super::settings::{MEASURE, Measure, ROWS, Rows};
use super::trial::{ASKEW, Test, Trial, with_trials};
use crate::views::question::Question;
use crate::views::shared::numbers::{Tier, greatest, tiers, whole_numbers, whole_numbers_around};
use crate::views::shared::seeds::{SeedForecast, Spread};
use crate::views::shared::table::table_of;

/// A jump that is within this share of the best is as good, for any player.
const TIE: f64 = 0.01;
/// A chain of hops within this share of the best is as good, since luck in rounding moves its speed.
const HOPS_TIE: f64 = 0.02;
/// A band is drawn through about this many rates, where more than that differ.
const BAND_RATES: usize = 100;

pub(super) struct Sweep<'a> {
    pub measure: Measure,
    pub curves: Vec<Curve<'a>>,
}

pub(super) struct Curve<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    /// For each whole frame rate, from the lowest. One at either end may be out of range.
    pub readings: Vec<Reading>,
    range: RangeInclusive<f64>,
    /// The caps in range, less any that the client ignores. There is at least one.
    pub runs: Vec<Caps>,
    pub trials: Vec<Trial>,
    /// The hops again on another heading, where rounding can make that matter to the advice.
    pub askew: Option<Trial>,
    /// There is none unless the rate is a cap, and can make a difference that isn't left to chance.
    pub advice: Option<Advice>,
    pub spread: Option<Spread>,
}

/// Which of how many passes over the rates this is, for showing progress.
struct Pass<'a> {
    index: usize,
    count: usize,
    /// For a series' first pass.
    forecast: Option<SeedForecast<'a>>,
}

impl Curve<'_> {
    /// The readings in the link's range.
    fn rows(&self) -> impl Iterator<Item = &Reading> {
        self.readings
            .iter()
            .filter(|reading| self.range.contains(&reading.fps))
    }

    /// The readings in the link's range that are rates of their own.
    pub fn rates(&self) -> &[Reading] {
        let [first, last] = [self.runs[0].low, self.runs[self.runs.len() - 1].high];
        &self.readings[self.index_of(first)..=self.index_of(last)]
    }

    /// The rates that are worth comparing: caps too slow to play at are left out, unless they
    /// are all there is, or do just as the rest do.
    pub fn contenders(&self) -> &[Reading] {
        let rates = self.rates();
        let too_slow = rates.partition_point(|reading| reading.fps < MIN_PLAYED_FPS);
        let is_flat = rates.iter().all(|it| it.plotted() == rates[0].plotted());
        let is_a_choice = self.setup.clock().kind.is_capped() && too_slow < rates.len();
        match is_a_choice && !is_flat {
            true => &rates[too_slow..],
            false => rates,
        }
    }

    /// The contenders, best first.
    pub fn ranking(&self, measure: Measure) -> Vec<Tier<&Reading>> {
        tiers(self.contenders(), measure.decimals(), |it| it.plotted())
    }

    pub fn reading_at(&self, fps: f64) -> Reading {
        self.readings[self.index_of(fps)]
    }

    /// The cap to type for this one's steps.
    pub fn cap_for(&self, fps: f64) -> f64 {
        let caps = self.runs.iter().find(|caps| caps.contains(fps));
        caps.map_or(fps, |caps| caps.to_type)
    }

    pub fn advised(&self) -> Option<Caps> {
        self.advice?.caps()
    }

    pub fn hops(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.test != Test::Gap)
    }

    /// The trial that judges the caps in place of the measure, if one does.
    pub fn judge(&self, measure: Measure) -> Option<&Trial> {
        match measure {
            Measure::Apex | Measure::Ledge => None,
            Measure::AirTime | Measure::Distance => {
                self.trials.iter().find(|trial| trial.test == Test::Gap)
            }
            Measure::Gain | Measure::GainMean => self.hops(),
        }
    }

    pub fn advice_by(&self, trial: &Trial) -> Option<Advice> {
        let tie = match trial.test {
            Test::Gap => TIE,
            Test::Hops(_) => HOPS_TIE,
        };
        // The usual cap is what the others must beat, so it stays even if it is lucky.
        let usual = self.series.profile().limiter.default_fps;
        let is_fair = |caps: &Caps| caps.contains(usual) || !trial.lucky.contains(caps);
        let runs = preferring(self.runs.clone(), is_fair);
        Advice::among(&runs, self.setup.clock(), tie, |cap| trial.at(cap))
    }

    /// The best of the lucky caps, with its result, if it does noticeably better than any other.
    pub fn luckiest(&self, trial: &Trial) -> Option<(f64, f64)> {
        let result = |caps: &&Caps| trial.at(caps.to_type);
        let is_rival = |caps: &&Caps| caps.is_played() && !trial.lucky.contains(caps);
        let (_, usual) = greatest(self.runs.iter().filter(is_rival), result)?;
        let (caps, best) = greatest(trial.lucky.iter().filter(|caps| caps.is_played()), result)?;
        (usual < best * (1.0 - HOPS_TIE)).then_some((caps.to_type, best))
    }

    /// The cap that is noticeably better on the other heading, if one is.
    pub fn better_askew(&self) -> Option<Caps> {
        let askew = self.askew.as_ref()?;
        let other = self.advice_by(askew)?.caps()?;
        let own = self.advised().and_then(|own| askew.at(own.to_type));
        (own < askew.at(other.to_type).map(|it| it * (1.0 - HOPS_TIE))).then_some(other)
    }

    /// The step of `pmove_fixed`, if that makes the jump the same at every rate. A strafe is aimed
    /// once a frame, so its gain still varies.
    pub fn fixed_step_ms(&self, measure: Measure) -> Option<u32> {
        self.setup
            .rules
            .fixed_step_ms()
            .filter(|_| !measure.is_of_strafing())
    }

    /// Without rounding, Quake III's engine follows one arc, and rates differ only in where they read it.
    pub fn is_all_but_even(&self, measure: Measure) -> bool {
        let setup = &self.setup;
        let is_unrounded =
            setup.profile().family != Family::Earlier && setup.rules.rounding() == Snap::None;
        is_unrounded && setup.is_ballistic() && !measure.is_of_strafing()
    }

    fn index_of(&self, fps: f64) -> usize {
        (fps - self.readings[0].fps) as usize
    }

    /// `wants_hops` asks for that trial even if the advice doesn't.
    async fn advise(&mut self, measure: Measure, wants_hops: bool, work: &Work) {
        let Self { series, runs, .. } = &*self;
        let matters = self.fixed_step_ms(measure).is_none() && !self.is_all_but_even(measure);
        let mut trials = Vec::new();
        if matters && matches!(measure, Measure::AirTime | Measure::Distance) {
            work.begin_stage();
            trials.extend(Trial::of_gaps(series, runs, work).await);
        }
        if wants_hops || measure.is_of_strafing() {
            work.begin_stage();
            trials.extend(Trial::of_hops(series, 0.0, runs, work).await);
        }
        // Jitter favours another cap with each seed.
        let can_advise = matters && self.setup.clock().jitter == 0.0;
        if can_advise && measure.is_of_strafing() && self.setup.rules.rounding() != Snap::None {
            work.begin_stage();
            self.askew = Trial::of_hops(series, ASKEW, runs, work).await;
        }
        self.trials = trials;
        self.advice = match self.judge(measure) {
            _ if !can_advise => None,
            Some(trial) => self.advice_by(trial),
            // With no hop to bear it out, a gain is no ground for advice.
            None if measure.is_of_strafing() => None,
            None => self.advice_by_measure(measure),
        };
    }

    fn advice_by_measure(&self, measure: Measure) -> Option<Advice> {
        // A ledge is got onto or it isn't, so each unit counts.
        let tie = if measure == Measure::Ledge { 0.0 } else { TIE };
        let score = |cap| self.reading_at(cap).value;
        Advice::among(&self.runs, self.setup.clock(), tie, score)
    }

    /// Every rate, or where too many differ to run each with every seed, some that stand for all.
    fn band_rates(&self) -> Vec<f64> {
        let rates = self.rates();
        let stride = self.runs.len().div_ceil(BAND_RATES);
        let sampled = rates.iter().step_by(stride).chain(rates.last());
        let mut sampled: Vec<_> = sampled.map(|reading| reading.fps).collect();
        sampled.dedup();
        sampled
    }
}

impl<'a> Sweep<'a> {
    pub async fn measure(question: &'a Question) -> Self {
        let (measure, work) = (question.get(&MEASURE), &*question.work);
        let rates: Vec<_> = whole_numbers_around(question.range()).collect();
        let count = question.series.len();
        let mut curves = Vec::new();
        for series in &question.series {
            let setup = series.setup();
            let pass = Pass {
                index: series.index,
                count,
                forecast: has_band(&setup, measure).then(|| SeedForecast::of(setup, work)),
            };
            let mut reader = Reader::new(&setup, work);
            let is_own = |&fps: &f64| !setup.clock().at_fps(fps).is_ignored();
            let own_rates = preferring(whole_numbers(question.range()).collect(), is_own);
            curves.push(Curve {
                series,
                setup,
                range: question.range(),
                readings: read_all(&mut reader, measure, &setup, &rates, pass, work).await,
                runs: Caps::runs_of(&own_rates, setup.clock()),
                trials: Vec::new(),
                askew: None,
                advice: None,
                spread: None,
            });
        }
        let wants_hops = question.get(&ROWS) == Rows::Best;
        for curve in &mut curves {
            if curve.setup.clock().kind.is_capped() {
                curve.advise(measure, wants_hops, work).await;
            }
        }
        Self { measure, curves }
    }

    pub fn trials(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.curves.iter().flat_map(|curve| &curve.trials)
    }

    /// For each curve that has advice, the column of the value that decides it.
    pub fn deciding_columns(&self) -> impl Iterator<Item = &'static str> {
        let advised = self.curves.iter().filter(|curve| curve.advised().is_some());
        advised.map(|curve| match curve.judge(self.measure).map(|it| it.test) {
            Some(Test::Gap) => "gap",
            Some(Test::Hops(_)) => "hop_speed",
            None => self.measure.word(),
        })
    }

    pub fn seed_count(&self) -> usize {
        self.curves
            .iter()
            .flat_map(|curve| other_runs(curve.setup, self.measure))
            .count()
    }

    pub async fn add_seeds(&mut self, work: &Work) {
        let count = self.seed_count();
        let mut index = 0;
        for curve in &mut self.curves {
            let rates = curve.band_rates();
            let mut reader = Reader::new(&curve.setup, work);
            let mut spread = Spread::at(rates.iter().map(|&fps| fps as f32));
            for setup in other_runs(curve.setup, self.measure) {
                let pass = Pass {
                    index,
                    count,
                    forecast: None,
                };
                let readings =
                    read_all(&mut reader, self.measure, &setup, &rates, pass, work).await;
                spread.add(readings.iter().map(|it| Some(it.plotted()? as f32)));
                index += 1;
            }
            curve.spread = Some(spread);
        }
    }

    pub fn table(&self, question: &Question) -> Table {
        let measure = self.measure;
        let rows = self
            .curves
            .iter()
            .flat_map(|curve| curve.rows().map(move |reading| (curve, reading)));
        let table = table_of(rows, |(curve, _)| curve.series)
            .column("fps", "Frame rate", Unit::Fps, |(_, reading)| reading.fps)
            .column("step_ms", "Step", Unit::Milliseconds, |(curve, reading)| {
                curve.setup.clock().at_fps(reading.fps).step_ms()
            })
            .decimals(2);
        let table = with_measure(table, question, measure, |(_, reading)| Some(**reading));
        with_trials(table, self.trials(), |(curve, reading)| {
            (&curve.trials, reading.fps)
        })
        .marking(|(curve, reading)| curve.advised().is_some_and(|it| it.to_type == reading.fps))
        .advising_by(["series", "fps"].into_iter().chain(self.deciding_columns()))
        .finish()
    }
}

/// A gain is a mean over many commands, and so the same in every phase of a live clock.
fn has_band(setup: &Setup, measure: Measure) -> bool {
    setup.clock().jitter > 0.0 || !measure.is_of_strafing()
}

fn other_runs(setup: Setup, measure: Measure) -> impl Iterator<Item = Setup> {
    setup
        .at_every_seed()
        .take_while(move |_| has_band(&setup, measure))
}

async fn read_all(
    reader: &mut Reader<'_>,
    measure: Measure,
    setup: &Setup,
    rates: &[f64],
    pass: Pass<'_>,
    work: &Work,
) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    // The costliest rates come first, so that too much work is refused early.
    for &fps in rates.iter().rev() {
        let setup = setup.at_fps(fps);
        let clock = setup.clock();
        readings.push(match readings.last() {
            Some(&last) if clock.is_same_at(last.fps) => Reading { fps, ..last },
            _ => reader.read(measure, &setup).await,
        });
        // Where many rates share a reading, the cost so far is known only once all are counted.
        if readings.len() == rates.len() || !clock.is_same_at(fps - 1.0) {
            if let Some(forecast) = &pass.forecast {
                forecast.update(readings.len() as f64 / rates.len() as f64);
            }
            let done = pass.index * rates.len() + readings.len();
            work.progress(done, pass.count * rates.len());
        }
    }
    readings.reverse();
    readings
}
