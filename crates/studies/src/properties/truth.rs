//! What must hold of any figure's sentence.

use hangtime_figure::number::fixed;
use hangtime_figure::{Cell, Figure};
use hangtime_lab::{Client, Runner, Sprint};
use hangtime_links::{Choice, Query, Series, Value};

use crate::views::GRAMMAR;

pub fn assert_true(figure: &Figure) {
    let query = Query::read(&GRAMMAR, &figure.link).unwrap();
    let all = query.series();
    let claims = Claims::of(figure);
    claims.assert_english(&all);
    claims.assert_numbers_are_known(&query, &all);
    match query.view().name {
        "jump" => claims.assert_highest_jump(&all),
        "sweep" if all.len() == 1 => claims.assert_best_rates(&all),
        "reach" => claims.assert_margins(),
        _ => {}
    }
    if all.len() == 1 {
        claims.assert_nulls_are_unspoken();
    }
}

struct Claims<'a> {
    figure: &'a Figure,
    /// The sentence without its caveats, which quote the link and the game's limits.
    text: String,
    context: String,
}

/// Each as it is printed, without its sign or commas.
fn numbers_in(text: &str) -> Vec<String> {
    let parts = text.split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter));
    let numbers = parts.map(|part| part.trim_matches(['.', ',']).replace(',', ""));
    numbers.filter(|number| !number.is_empty()).collect()
}

/// The digit in a name such as "ioquake3" is no result.
fn without_clients(text: &str) -> String {
    let spell = |text: String, client: Client| {
        let name = client.label();
        text.replace(name, &name.replace('2', "two").replace('3', "three"))
    };
    Client::all().fold(text.into(), spell)
}

fn prints_as(value: f64, printed: &str) -> bool {
    let decimals = printed
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len());
    let error = (value.abs() - printed.parse::<f64>().unwrap()).abs();
    error <= 0.5001 * 0.1_f64.powi(decimals as i32)
}

impl<'a> Claims<'a> {
    fn of(figure: &'a Figure) -> Self {
        let mut text = figure.sentence.clone();
        for note in &figure.notes {
            text = text.replace(note.text.split(". ").next().unwrap(), "");
        }
        let text = without_clients(&text);
        let context = format!("{}: {}", figure.link, figure.sentence);
        Self {
            figure,
            text,
            context,
        }
    }

    fn cells(&self, name: &str) -> Vec<&Cell> {
        let table = &self.figure.table;
        let column = table.columns.iter().position(|column| column.name == name);
        column.map_or(Vec::new(), |column| {
            table.rows.iter().map(|row| &row[column]).collect()
        })
    }

    fn column(&self, name: &str) -> Vec<Option<f64>> {
        let number = |cell: &Cell| match cell {
            Cell::Number(number) => Some(*number),
            _ => None,
        };
        self.cells(name).into_iter().map(number).collect()
    }

    /// What follows these words, to the end of that sentence.
    fn after(&self, words: &str) -> Option<&str> {
        self.text.split_once(words)?.1.split(". ").next()
    }

    fn assert_english(&self, all: &[Series]) {
        let Self { text, context, .. } = self;
        assert!(text.starts_with(char::is_uppercase), "{context}");
        for fault in [
            " 1 units",
            " 1 steps",
            " 1 hops",
            " 1 frames",
            " 1 whole heights",
            " -0 ",
        ] {
            assert!(!text.contains(fault), "{context}");
        }
        for series in all {
            assert!(
                self.figure.sentence.contains(series.game_name()),
                "{context}"
            );
        }
    }

    /// Each is a result in the table, or else a condition: a setting, the clock's step or a limit.
    fn assert_numbers_are_known(&self, query: &Query, all: &[Series]) {
        let mut known = vec![Runner::MAX_MS, Sprint::MAX_HOLD_MS, 20.0, 1000.0];
        known.extend(query.range().into_iter().flatten());
        if self.text.contains(" hops is") || self.text.contains(" hop is") {
            known.extend((1..=10).map(f64::from));
        }
        for series in all {
            let clock = series.clock();
            known.extend([
                clock.step_ms(),
                clock.real_fps(),
                series.setup().gravity(),
                series.profile().coordinate_limit.into(),
            ]);
            known.extend(
                numbers_in(&series.circumstance)
                    .iter()
                    .map(|text| text.parse::<f64>().unwrap()),
            );
            for setting in GRAMMAR.settings.iter().filter(|setting| {
                setting.is_changed(series)
                    || ["fps", "start_speed", "pmove_msec"].contains(&setting.name)
            }) {
                if let Some(Value::Number(number)) = setting.value(series) {
                    known.push(number);
                }
            }
        }
        for cell in self.figure.table.rows.iter().flatten() {
            match cell {
                Cell::Number(number) => known.push(*number),
                Cell::Text(text) => known.extend(
                    numbers_in(text)
                        .iter()
                        .map(|text| text.parse::<f64>().unwrap()),
                ),
                Cell::Null | Cell::Flag(_) => {}
            }
        }
        known.extend(self.whole_heights(query, all));
        let widest = self
            .column("widest_gap")
            .into_iter()
            .flatten()
            .reduce(f64::max);
        known.extend(
            widest
                .filter(|_| self.text.contains("none makes"))
                .map(|gap| gap + 1.0),
        );
        // With no band in range there is no row to hold the tested height's suggestion.
        let is_rowless = self.figure.table.rows.is_empty();
        for printed in numbers_in(&self.text) {
            let in_seconds = self.text.contains(&format!("{printed} s"));
            let is_it = |&value: &f64| {
                prints_as(value, &printed) || (in_seconds && prints_as(value / 1000.0, &printed))
            };
            assert!(
                known.iter().any(is_it) || is_rowless,
                "{printed} in {}",
                self.context
            );
        }
    }

    /// The whole heights in the table's bands, and how many each series has.
    fn whole_heights(&self, query: &Query, all: &[Series]) -> Vec<f64> {
        let [min, max] = query.range().map(Option::unwrap_or_default);
        let mut known = Vec::new();
        // The table has the bands of only one phase.
        if self.text.contains("in at least one of") {
            known.extend((min.ceil() as u32..=max as u32).map(f64::from));
        }
        for series in all {
            let mut wholes = Vec::new();
            let ends = self
                .column("low")
                .into_iter()
                .flatten()
                .zip(self.column("high").into_iter().flatten());
            for ((low, high), name) in ends.zip(self.cells("series")) {
                if *name == Cell::Text(series.name.clone()) {
                    wholes.extend(
                        (low.max(min).ceil() as u32..=high.min(max).floor() as u32).map(f64::from),
                    );
                }
            }
            known.push(wholes.len() as f64);
            known.extend(wholes);
        }
        known
    }

    fn assert_highest_jump(&self, all: &[Series]) {
        let context = &self.context;
        let apexes = self.column("apex");
        let Some(top) = apexes.iter().flatten().copied().reduce(f64::max) else {
            return;
        };
        if let Some(range) = self.after("the one jump reads from ") {
            return assert!(
                range.contains(&format!("to {}", fixed(top, 2))),
                "{context}"
            );
        }
        let claim = self
            .after("highest jump is ")
            .or(self.after("peaks at "))
            .expect(context);
        assert!(claim.starts_with(&fixed(top, 2)), "{context}");
        if all.len() == 1 || self.text.contains("every jump") {
            return;
        }
        let is_top = |series: &&Series| {
            apexes[series.index].is_some_and(|apex| fixed(apex, 2) == fixed(top, 2))
        };
        let winners: Vec<_> = all.iter().filter(is_top).collect();
        assert!(
            winners
                .iter()
                .all(|series| claim.contains(&without_clients(&series.circumstance))),
            "{context}"
        );
        assert_eq!(claim.contains("a tie"), winners.len() > 1, "{context}");
    }

    fn assert_best_rates(&self, all: &[Series]) {
        let context = &self.context;
        let mut names = self.figure.table.columns.iter().map(|it| &it.name);
        let is_trial = |name: &&String| ["gap", "hop_speed"].contains(&name.as_str());
        let measure = names.clone().rfind(|name| !is_trial(name)).unwrap();
        self.assert_advice_is_marked();
        let decimals = match measure.as_str() {
            "apex" => 2,
            "air_ms" | "ledge" => 0,
            _ => 1,
        };
        let shown = |value: f64| fixed(value, decimals).parse::<f64>().unwrap();
        let named_range = self.after("f the caps from ").map(|range| {
            let ends = numbers_in(range);
            ends[0].parse().unwrap()..=ends[1].parse().unwrap()
        });
        let is_ranked = |fps: f64| {
            named_range
                .as_ref()
                .is_none_or(|range| range.contains(&fps))
                && !all[0].clock().at_fps(fps).is_ignored()
        };
        let rows = self.column("fps").into_iter().zip(self.column(measure));
        let values: Vec<_> = rows
            .map(|(fps, value)| value.filter(|_| is_ranked(fps.unwrap())).map(shown))
            .collect();
        let mut levels: Vec<_> = values.iter().flatten().copied().collect();
        levels.sort_by(|a, b| b.total_cmp(a));
        levels.dedup();
        if levels.len() < 2 || self.text.contains("every step") {
            assert!(!self.text.contains("next best"), "{context}");
            return;
        }
        let superlative = ["highest ", "longest ", "greatest "].into_iter();
        let best = superlative.filter_map(|word| self.after(word)).next();
        let mut claims = vec![best.and_then(|claim| Some(claim.split_once(" is ")?.1))];
        if !names.any(|name| is_trial(&name)) {
            claims.push(self.after("next best is "));
        }
        for (claim, level) in claims.into_iter().zip(levels) {
            let claim = claim.expect(context).split(", where ").next().unwrap();
            let (value, rates) = claim.split_once(" at ").expect(context);
            assert!(prints_as(level, &numbers_in(value)[0]), "{context}");
            let at_level = self
                .column("fps")
                .into_iter()
                .zip(&values)
                .filter(|(_, value)| **value == Some(level));
            let at_level: Vec<_> = at_level.map(|(fps, _)| fps.unwrap()).collect();
            let named = numbers_in(rates);
            assert!(prints_as(at_level[0], &named[0]), "{context}");
            assert!(
                named
                    .iter()
                    .all(|fps| at_level.contains(&fps.parse().unwrap())),
                "{context}"
            );
            let is_split = at_level.windows(2).any(|pair| pair[1] - pair[0] > 1.0);
            assert_eq!(value.ends_with("a tie"), is_split, "{context}");
        }
    }

    fn assert_advice_is_marked(&self) {
        let advice = ["set ", "run at "]
            .into_iter()
            .find_map(|it| self.after(it));
        let advised = advice.map(|advice| numbers_in(advice)[0].parse::<f64>().unwrap());
        let rates = self.column("fps");
        let marked = self.figure.table.marked.iter().map(|&index| rates[index]);
        assert_eq!(
            marked.flatten().collect::<Vec<_>>(),
            Vec::from_iter(advised),
            "{}",
            self.context
        );
    }

    fn assert_margins(&self) {
        for (is_made, margin) in self
            .cells("reachable")
            .into_iter()
            .zip(self.column("margin"))
        {
            let is_made = *is_made == Cell::Flag(true);
            assert_eq!(
                is_made,
                margin.is_some_and(|margin| margin >= 0.0),
                "{}",
                self.context
            );
        }
    }

    fn assert_nulls_are_unspoken(&self) {
        for (column, words) in [
            ("apex", "peaks at"),
            ("apex", "highest jump is"),
            ("ledge", "-unit ledge"),
            ("air_ms", "hangs"),
            ("top_speed", "reaches"),
            ("steps_to_stop", "stops in"),
            ("landing_cost", "costliest landing"),
            ("landing_cost", "between a landing"),
            ("margin", "short"),
            ("crosshair_angle", "crosshair"),
            ("mouse_cm_s", "of mouse"),
            ("push", "push of"),
        ] {
            let cells = self.cells(column);
            let is_null = !cells.is_empty() && cells.iter().all(|cell| **cell == Cell::Null);
            let spoken = self.text.replace("shorter", "");
            assert!(!(is_null && spoken.contains(words)), "{}", self.context);
        }
    }
}
