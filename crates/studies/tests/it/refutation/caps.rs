use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{assert_row, column, figure, rows};

const CONDITIONS: &[&str] = &[
    "game=quake3",
    "game=quake3&vsync=60",
    "game=quake3&vsync=144",
    "game=cpm&client=cnq3",
    "game=quakeworld",
    "game=quake2",
    "game=quake2&client=q2pro",
    "game=et",
];
/// What players type.
const RIVALS: &str = "43,60,72,85,125,200,250,333";

/// The cap of the one marked row. `None` if no cap is advised.
fn advised(link: &str) -> Option<f64> {
    let figure = figure(link);
    let &index = figure.table.marked.first()?;
    assert_eq!(figure.table.marked, [index], "{link}");
    let row = &rows(link)[index];
    Some(row["cap"].as_f64().or(row["fps"].as_f64()).unwrap())
}

/// Each series' last value of a column.
fn results(link: &str, name: &str) -> Vec<f64> {
    let rows = rows(link);
    let by_series = rows.chunk_by(|a, b| a["series"] == b["series"]);
    let last = by_series.map(|rows| rows[rows.len() - 1][name].as_f64().unwrap());
    last.collect()
}

proptest! {
    #![proptest_config(super::seeded(40))]

    #[test]
    fn the_advised_cap_is_typed_and_no_other_does_noticeably_better(
        conditions in select(CONDITIONS),
        (measure, view, name, tie) in select(&[
            ("apex", "jump", "apex", 0.01),
            ("ledge", "jump", "ledge", 0.0),
            ("distance", "reach&gap=64", "widest_gap", 0.01),
            ("air_ms", "reach&gap=64", "widest_gap", 0.01),
            ("gain", "hops&hops=8", "landing_speed", 0.03),
            ("gain_mean", "hops&hops=8", "landing_speed", 0.03),
        ][..]),
        table in select(&["each", "bands", "best"][..]),
    ) {
        let link = format!("view=sweep&{conditions}&measure={measure}&rows={table}");
        let rivals = results(&format!("view={view}&{conditions}&fps={RIVALS}"), name);
        let own = match advised(&link) {
            Some(cap) => {
                prop_assert!(cap >= 40.0, "{link}: {cap}");
                results(&format!("view={view}&{conditions}&fps={cap}"), name)[0]
            }
            None => rivals.iter().copied().fold(f64::MAX, f64::min),
        };
        prop_assert!(rivals.iter().all(|rival| rival * (1.0 - tie) <= own), "{link}: {own} {rivals:?}");
    }
}

#[test]
fn both_measures_of_strafing_give_one_advice() {
    for measure in ["gain", "gain_mean"] {
        let link = format!("view=sweep&measure={measure}");
        assert_eq!(advised(&link), Some(200.0));
    }
    assert_eq!(
        column("view=hops&fps=200", "landing_speed")[9].round(),
        1327.0
    );
}

#[test]
fn advice_on_strafing_depends_on_the_heading() {
    assert_eq!(advised("view=sweep&measure=gain&heading=45"), Some(333.0));
    let speeds = column("view=hops&fps=333&heading=45", "landing_speed");
    assert_eq!(speeds[9].round(), 1652.0);
}

#[test]
fn the_luck_of_jitter_is_no_ground_for_advice() {
    assert_eq!(advised("view=sweep&jitter=2&min=100&max=350"), None);
}

#[test]
fn nor_is_the_luck_of_an_overbounce() {
    let speeds = |fps| {
        let link = format!("view=hops&game=etlegacy&hops=14&fps={fps}");
        column(&link, "landing_speed")
    };
    let (lucky, steady) = (speeds(464), speeds(500));
    assert!(lucky[9] > steady[9] + 15.0);
    assert!(lucky[13] < steady[13] + 1.0);

    let link = "view=sweep&game=etlegacy&measure=gain";
    assert_eq!(advised(link), Some(125.0));
    let details = figure(link).details.join(" ");
    assert!(details.contains("A cap of 464 reaches 496"), "{details}");

    for seed in [1, 2, 3] {
        let link = format!("{link}&clock=live&seed={seed}");
        assert_eq!(advised(&link), Some(125.0), "{link}");
    }
}

#[test]
fn the_advised_cap_is_a_row_of_the_short_table() {
    assert_eq!(advised("view=sweep&game=quake2&rows=best"), Some(84.0));
    assert_eq!(
        advised("view=sweep&vsync=144&measure=gain&rows=best"),
        Some(125.0)
    );
}

#[test]
fn where_the_usual_cap_will_do_neither_words_nor_chart_advise_another() {
    let figure = figure("view=sweep&game=quake2");
    assert!(figure.sentence.ends_with("better than the usual 90."));
    let marks = format!("{:?}", figure.panels);
    assert!(marks.contains("usual: 90 fps") && !marks.contains("advised"));
}

#[test]
fn neither_a_tie_nor_a_crawl_is_advised() {
    assert_eq!(
        advised("view=sweep&game=quakeworld&measure=distance"),
        Some(72.0)
    );
    assert_eq!(advised("view=sweep&game=quakelive&measure=gain_mean"), None);
    assert!(advised("view=sweep&vsync=60&measure=distance").unwrap() >= 40.0);
}

#[test]
fn caps_that_cnq3_turns_into_125_are_no_bands() {
    let link = "view=sweep&game=cpm&client=cnq3&rows=bands";
    assert_eq!(column(link, "fps_low")[0], 60.0);
    assert_eq!(column(link, "fps_high").last(), Some(&250.0));
}

#[test]
fn quake_live_stops_at_250_and_wades_faster() {
    assert_row("view=jump&game=quakelive&fps=333", &["step_ms"], "4");
    assert_row(
        "view=run&game=quakelive&surface=water1",
        &["top_speed"],
        "293.33",
    );
}

#[test]
fn a_client_that_ships_with_vsync_offers_it() {
    for client in ["yamagi", "q2pro"] {
        let link = format!("view=jump&game=quake2&client={client}");
        let mut offers = figure(&link)
            .notes
            .into_iter()
            .filter_map(|note| note.offer);
        assert_eq!(offers.next().unwrap().link, format!("{link}&vsync=60"));
    }
}
