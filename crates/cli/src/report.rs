//! A report on many recordings, and a step that differs, as text for a terminal or a log.

use std::rc::Rc;

use hangtime_figure::escape::one_line;
use hangtime_figure::{Cell, Column, Figure, Headings, Table, TableMarkup, Unit};
use hangtime_recording::{Comparison, Recording, STATE_COLUMNS, state_values};
use hangtime_studies::{Recordings, Source};
use hangtime_suite::{Case, CaseResult, Report};

/// The table by rule, the first failure in full, a line for each other, and the verdict last.
pub fn in_full(report: &Report) -> String {
    let mut parts = vec![by_rule(report)];
    let cases = report.cases();
    let failures = &cases[..report.failed()];
    if let Some((first, rest)) = failures.split_first() {
        let words: Vec<_> = first.words.lines().map(one_line).collect();
        let stages = first.recording.as_ref().map(|it| stages(it, first.step()));
        parts.push(format!(
            "The first failure is {}, under {}.{}\n{}\n{}",
            one_line(&first.name),
            heading(first),
            about(first.recording.as_ref(), ""),
            words.join("\n"),
            stages.unwrap_or_default()
        ));
        let groups = rest.chunk_by(|one, other| one.failed_on() == other.failed_on());
        parts.extend(
            groups.map(|group| list(&format!("Under {}", heading(&group[0])), group.iter())),
        );
    }
    let with = |outcome| cases.iter().filter(move |case| case.outcome == outcome);
    parts.push(list("Can't be read", with(CaseResult::Unreadable)));
    parts.push(left_out(with(CaseResult::LeftOut)));
    parts.push(report.notes().join("\n"));
    parts.push(report.sentence());
    let parts = parts
        .iter()
        .map(|part| part.trim_end())
        .filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// A new line that says what a recording is of, if it has any words for that.
pub fn about(recording: Option<&Recording>, indent: &str) -> String {
    match recording.map(Recording::about_in_brief) {
        Some(about) if !about.is_empty() => format!("\n{indent}About: {}", one_line(&about)),
        _ => String::new(),
    }
}

fn heading(case: &Case) -> &'static str {
    case.failed_on().map_or("", |topic| topic.name())
}

fn list<'a>(heading: &str, cases: impl Iterator<Item = &'a Case>) -> String {
    let line = |case: &Case| {
        let words = case.words.lines().next().unwrap_or_default();
        one_line(&format!("  {}: {words}", case.name)) + &about(case.recording.as_ref(), "    ")
    };
    under(heading, cases.map(line).collect())
}

/// There can be hundreds, for a few reasons.
fn left_out<'a>(cases: impl Iterator<Item = &'a Case>) -> String {
    let mut cases: Vec<_> = cases.collect();
    cases.sort_by_key(|case| &case.words);
    let line = |alike: &[&Case]| {
        let others = match alike.len() {
            1 => String::new(),
            count => format!(" and {} more", count - 1),
        };
        one_line(&format!("  {}{others}: {}", alike[0].name, alike[0].words))
    };
    let groups = cases.chunk_by(|one, other| one.words == other.words);
    under("Left out", groups.map(line).collect())
}

fn under(heading: &str, lines: Vec<String>) -> String {
    match lines.is_empty() {
        true => String::new(),
        false => format!("{heading}:\n{}", lines.join("\n")),
    }
}

fn by_rule(report: &Report) -> String {
    let tallies = report.tallies();
    if tallies.is_empty() {
        return String::new();
    }
    let table = Table::of(tallies)
        .column("rule", "", Unit::None, |tally| tally.topic.name())
        .column("match", "", Unit::None, |tally| tally.passed)
        .column("fail here", "", Unit::None, |tally| tally.failed)
        .column("fail elsewhere", "", Unit::None, |tally| tally.blocked)
        .column("left out", "", Unit::None, |tally| tally.left_out);
    text_of(table.finish())
        + "A recording counts under every rule that it uses, but fails on only one."
}

/// The state before a step, the velocity after each of its stages, and both outcomes.
pub fn stages(recording: &Recording, step: Option<usize>) -> String {
    step.and_then(|step| try_stages(recording, step))
        .unwrap_or_default()
}

fn try_stages(recording: &Recording, step: usize) -> Option<String> {
    let in_file = recording.states.as_ref()?.get(step - 1)?;
    let mut run = recording.clone();
    run.states = None;
    run.commands.truncate(step);
    let mut bodies = std::iter::once(run.simulation().body())
        .chain(run.replay())
        .skip(step - 1);
    let [before, after] = [bodies.next()?, bodies.next()?].map(|body| state_values(&body));
    drop(bodies);
    let file = Rc::new(Recordings::one(run, Comparison::default()));
    let study = Source::new("", vec![file]).ok()?.task().finish().ok()?;
    let report = study.inspect(0, step).ok()?;

    // As the shortest decimal of the 32-bit float, which is how a recording has it.
    let short = |value: f32| (value + 0.0).to_string().parse::<f64>().ok();
    let is_split = report.stages.iter().any(|stage| stage.piece > 1);
    let mut rows = vec![("before".to_owned(), before.map(short))];
    for stage in &report.stages {
        let [vx, vy, vz] = stage.after.map(|part| short(part as f32));
        let piece = if is_split {
            format!("{}. ", stage.piece)
        } else {
            String::new()
        };
        let name = format!("  {piece}{}", stage.name);
        rows.push((name, [None, None, None, vx, vy, vz, None]));
    }
    rows.push(("the game".into(), after.map(short)));
    rows.push(("the file".into(), in_file.map(Some)));

    let mut table =
        Table::of(&rows).column("stage", "", Unit::None, |row| Cell::Text(row.0.clone()));
    for (index, name) in STATE_COLUMNS.into_iter().enumerate() {
        table = table
            .column(name, "", Unit::None, |row| row.1[index])
            .decimals(Column::EXACT);
    }
    Some(format!(
        "\nStep {step}: {}\n{}",
        report.input,
        text_of(table.finish())
    ))
}

fn text_of(table: Table) -> String {
    let figure = Figure::default().with_table(table);
    figure.table_in(TableMarkup::Text, Headings::Names)
}
