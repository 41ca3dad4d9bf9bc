//! The link grammar, and the promise that a link never changes its meaning.

mod common;

use common::{figure, repository_file, rows};
use hangtime_studies::{Cause, Job, Link, Progress, Refusal, VIEWS};
use serde_json::Value;

fn written(link: &str) -> String {
    link.parse::<Link>()
        .unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
        .to_string()
}

fn refusal(link: &str) -> Refusal {
    hangtime_studies::study(link)
        .err()
        .unwrap_or_else(|| panic!("{link} was accepted"))
}

fn notes(link: &str) -> String {
    figure(link)
        .notes
        .iter()
        .map(|note| note.text.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn reading_is_forgiving() {
    for link in [
        "https://example.org/hangtime/?view=jump&fps=60,125&gravity=400&hold_jump=1#why",
        "https://example.org/#VIEW=Jump&amp;com_maxfps=60%2C125fps&amp;g_gravity=400.0&hold_jump=on",
        " ? fps = 60, 125 & sv_gravity=4e2 & hold_jump & utm_source=x&fbclid=y\n",
    ] {
        assert_eq!(
            written(link),
            "view=jump&fps=60,125&gravity=400&hold_jump=1"
        );
        assert_eq!(notes(link), "");
    }
}

#[test]
fn a_link_reads_as_people_type_and_paste_it() {
    for (typed, meant) in [
        (
            "game=q3,VQ3,qw,Quake II,quake-1,Elite+Force",
            "game=quake3,quake3,quakeworld,quake2,quake,eliteforce",
        ),
        (
            "game=promode,QL,oa,ET: Legacy,Enemy Territory,Quake Live",
            "game=cpm,quakelive,openarena,etlegacy,et,quakelive",
        ),
        ("df_promode=0,1", "game=quake3,cpm"),
        ("promode&game=cpm", "game=cpm"),
        ("game=oa&pmove_float=0", "game=openarena&snap=nearest"),
        ("game=oa&pmove_float=1", "game=openarena"),
        (
            "game=etlegacy&g_fixedPhysics=0",
            "game=etlegacy&fixed_physics=0",
        ),
        (
            "game=ql&pmove_StepHeight=18&air_step_friction=0.03",
            "game=quakelive&step_height=18",
        ),
        (
            "game=q2&client=Yamagi_Sync",
            "game=quake2&client=yamagi-sync",
        ),
        ("fps=144hz,60 Hz", "fps=144,60"),
        ("fps=60,,125", "fps=60,125"),
        ("fps=60;125", "fps=60,125"),
        ("fps=60,125,&gravity=400", "fps=60,125&gravity=400"),
        ("(https://example.org/?fps=60,125).", "fps=60,125"),
        ("<view=hops&circle>", "view=hops&circle=1"),
        ("fps=60%22", "fps=60"),
        ("game=quake&host_maxfps=60", "game=quake&fps=60"),
        ("view=aim&start_speed=500ups", "view=angle&start_speed=500"),
        ("view=strafing", "view=gain"),
        ("view=Frame%20rates", "view=sweep"),
        ("fps=60&com_maxfps=60", "fps=60"),
        ("title=Why%3F+(really).", "title=Why%3F%20%28really%29%2E"),
    ] {
        assert_eq!(written(typed), written(meant));
        assert_eq!(notes(typed), notes(meant), "{typed}");
    }
    assert!(written("title=Why?").ends_with("Why%3F"));
}

#[test]
fn an_offer_changes_only_what_it_is_about() {
    let offer = |link: &str| figure(link).notes.remove(0).offer.unwrap().link;
    assert_eq!(
        offer("fps=60&gravty=600&zzz=1"),
        "view=jump&fps=60&gravity=600&zzz=1"
    );
    assert_eq!(
        offer("game=quake3,quake&fps=144&step=3"),
        "view=jump&game=quake3,quake&fps=144&clock=default,display&step=3"
    );
}

#[test]
fn a_default_is_never_what_is_wrong_with_a_link() {
    for view in ["gain&max=10", "jump"] {
        let link = format!("view={view}&game=quake2&speed=5000");
        assert!(hangtime_studies::study(&link).is_ok(), "{link}");
    }
}

#[test]
fn writing_leaves_defaults_out_and_keeps_the_series() {
    assert_eq!(written(""), "view=jump");
    assert_eq!(
        written("view=gain&game=quake3,quakeworld&fps=125,72&keys=diagonal"),
        "view=gain&game=quake3,quakeworld"
    );
    assert_eq!(
        written("game=quake3,quake&fps=default,60&gravity=400,400"),
        "view=jump&game=quake3,quake&fps=default,60&gravity=400"
    );
    assert_eq!(written("gravity=800,800"), "view=jump&fps=125,125");
    assert_eq!(
        written("title=a,b+%26_c."),
        "view=jump&title=a%2Cb%20%26%5Fc%2E"
    );
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed_and_a_fix() {
    for (link, message, fix) in [
        (
            "fps=60,abc&gravity=400",
            "fps can't be \"abc\": it must be a number from 0 to 10000.",
            "view=jump&fps=60,default&gravity=400",
        ),
        ("gravity=NaN", "gravity can't be \"NaN\"", "view=jump"),
        (
            "fps=0&clock=ideal",
            "or 0 (uncapped) under clock=cap",
            "view=jump&clock=ideal",
        ),
        ("fps=0.5", "from 1 to 10000", "view=jump"),
        (
            "snap=nearst,none",
            "one of nearest, truncate, none",
            "view=jump&snap=nearest,none",
        ),
        (
            "fps=60 125/333",
            "written with commas",
            "view=jump&fps=60,125,333",
        ),
        ("view=strafe", "one of jump", "view=gain"),
        (
            "gravity=abc&g_gravity=600",
            "given twice",
            "view=jump&gravity=600",
        ),
        (
            "view=sweep&max=10",
            "min is 20 by default",
            "view=sweep&min=1&max=10",
        ),
        ("game=doom", "one of quake3", "view=jump"),
        (
            "pmove_float=maybe",
            "pmove_float can't be \"maybe\": it must be 0 or 1.",
            "view=jump",
        ),
        (
            "game=quake3&df_promode=1",
            "game is given twice, once as df_promode",
            "view=jump&game=quake3,cpm",
        ),
        (
            "view=hops&hops=51",
            "a whole number from 1 to 50",
            "view=hops&hops=50",
        ),
        (
            "fps=60&com_maxfps=90",
            "fps is given twice",
            "view=jump&fps=60,90",
        ),
        (
            "fps=60,90&gravity=1,2,3",
            "fps has 2 values but gravity has 3",
            "view=jump&fps=60,90,default&gravity=1,2,3",
        ),
        (
            "fps=1,2,3,4,5,6,7,8,9",
            "8 at most",
            "view=jump&fps=1,2,3,4,5,6,7,8",
        ),
        ("view=jump,gain", "can't be the list", "view=jump"),
        (
            "view=sweep&min=2000",
            "max must be at least 1 more than min",
            "view=sweep&min=2000&max=2980",
        ),
        (
            "min=300&max=100",
            "more than min",
            "view=jump&min=100&max=300",
        ),
        (
            "view=gain&min=500&max=505",
            "more than min",
            "view=gain&min=500&max=510",
        ),
        (
            "fps=60,abc&gravty=600",
            "\"gravty\" is not a setting",
            "view=jump&fps=60,default&gravty=600",
        ),
        (
            "view=overbounce&max=5000",
            "from 0 to 4096",
            "view=overbounce&max=4096",
        ),
        (
            "game=quake2&start_speed=5000",
            "from 0 to 4095 in Quake II",
            "view=jump&game=quake2&start_speed=4095",
        ),
    ] {
        let refusal = refusal(link);
        assert!(refusal.message.contains(message), "{link}: {refusal}");
        assert_eq!(refusal.fix.unwrap().link, fix);
    }
}

#[test]
fn a_number_is_a_decimal_that_the_games_can_hold() {
    for number in ["400", "+400.", "4e2", ".4E3", "400 units/s²"] {
        let link = format!("gravity={}", number.replace('+', "%2B"));
        assert_eq!(written(&link), "view=jump&gravity=400");
    }
    assert_eq!(written("gravity=1e-30"), "view=jump&gravity=0");
    for number in ["inf", "-infinity", "nan", "1e39", "0x10", "1_0", "."] {
        assert_eq!(
            refusal(&format!("gravity={number}")).fix.unwrap().link,
            "view=jump"
        );
    }
}

#[test]
fn a_program_can_tell_refusals_apart() {
    let Cause::BadSettings { settings, .. } = refusal("fps=abc&gravity=400&snap=up").cause else {
        panic!("the cause is not the settings");
    };
    assert_eq!(settings, ["fps", "snap"]);
    let cause = |link, step| {
        hangtime_studies::study(link)
            .unwrap()
            .try_inspect(0, step)
            .err()
            .unwrap()
            .cause
    };
    assert!(matches!(
        cause("view=jump", 91),
        Cause::NoSuchStep { steps: 90, .. }
    ));
    assert_eq!(cause("view=angle", 1), Cause::NoRun);
}

#[test]
fn panels_series_and_columns_can_be_asked_for_by_name() {
    let outline = hangtime_studies::study("view=hops&late=0,1")
        .unwrap()
        .outline;
    assert_eq!(outline.panels, ["speed", "path", "cost"]);
    let second = &outline.series[1];
    assert_eq!([&second.id, &second.label], ["2", "late 1"]);
    let column = &outline.columns[3];
    assert_eq!(
        [&column.name, &column.words, column.unit.symbol()],
        ["landing_speed", "Landing speed", "units/s"]
    );
}

/// The name of a downloaded image, which articles cite, follows from the written link.
#[test]
fn the_settings_of_all_views_keep_their_order() {
    let link = "view=jump&seed=2&measure=gain&against=time&drop=jump&height=1&gap=1&ledge=1\
                &pilot=turn&turn_rate=1&hops=1&late=1&circle=1&gravity=1";
    let reversed: Vec<_> = link.split('&').rev().collect();
    assert_eq!(written(&reversed.join("&")), link);
}

#[test]
fn too_long_a_link_is_refused() {
    assert!(
        refusal(&"&".repeat(20_000))
            .message
            .contains("the limit is 16384")
    );
}

/// Counted in steps and not timed: four million take about half a second.
#[test]
fn too_much_work_is_refused_early_with_advice_that_fits() {
    for (link, advice) in [
        (
            "view=sweep&measure=air_ms&gravity=0&clock=ideal&floor=1,2,3,4,5,6,7,8",
            "fewer series",
        ),
        (
            "view=gain&fps=1",
            "Try a narrower range (min and max), or a higher frame rate.",
        ),
        (
            "view=gain&game=quakeworld&fps=30,40,45,50,55,60,70,72&max=4000",
            "fewer series",
        ),
        (
            "view=hops&pilot=best&fps=1&pmove_fixed=1&hops=50",
            "a pilot other than best",
        ),
        (
            "view=hops&pilot=best&gravity=0&hops=1&jitter=1&fps=1000",
            "no jitter",
        ),
        ("view=reach&pilot=best&gravity=0&clock=display", "clock=cap"),
        (
            "view=remainder&gravity=0,-1,-2,-3,-4,-5,-6,-7&max=1000",
            "the usual gravity",
        ),
    ] {
        let mut job = Job::new(link.parse().unwrap());
        let refusal = (0..40).find_map(|_| job.advance(100_000).err());
        let message = refusal.unwrap_or_else(|| panic!("{link} went on")).message;
        assert!(
            message.contains("200,000,000 steps") && message.contains(advice),
            "{link}: {message}"
        );
    }
}

#[test]
fn one_costly_series_is_not_taken_for_all() {
    for link in [
        "view=remainder&min=1&max=1000&gravity=500,600,700,800,900,1000,1100,1200",
        "view=hops&pilot=best&slope=10,0&jitter=0,1&hops=3,20",
    ] {
        let mut job = Job::new(link.parse().unwrap());
        let early = (0..50).map(|_| {
            job.advance(100_000)
                .unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
        });
        early
            .take_while(|progress| matches!(progress, Progress::Working { .. }))
            .for_each(drop);
    }
}

#[test]
fn whatever_is_not_used_as_given_is_reported() {
    for (link, note) in [
        ("gravty=400", "The nearest is gravity."),
        (
            "game=quake3,quake&powerup=haste",
            "powerup=haste does not apply to Quake,",
        ),
        (
            "game=quake2&snap=nearest",
            "snap=nearest does not apply to Quake II",
        ),
        ("gravity=1,000", "is read as a list"),
        (
            "view=hops&fps=60&pmove_fixed=1",
            "several steps with one aim",
        ),
        ("gap=300", "gap has no effect on this view."),
        ("gravity=799.5", "uses 799."),
        ("game=quakeworld&fps=125", "QuakeWorld stops at 72 fps"),
        ("fps=5000", "shorter than 1 ms"),
        ("clock=ideal&fps=144", "No engine does it"),
        ("game=eliteforce", "modelled on Quake III"),
        ("step=500", "has 90 steps"),
    ] {
        assert!(notes(link).contains(note), "{link}: {}", notes(link));
    }
    assert!(
        figure("view=hops&game=quake2&hops=50")
            .sentence
            .contains("limit of Quake II's coordinates, ±4,096")
    );
}

#[test]
fn a_comparison_of_rules_names_its_clock_and_its_reason() {
    assert_eq!(
        figure("view=jump&snap=nearest,none").sentence,
        "At com_maxfps 125, Quake III steps every 8 ms (125 fps). The highest jump is 48.53 units, \
         with rounding to nearest. The lowest is 45.56 units, with no rounding. On the way up, \
         rounding gives back 18 units/s of what gravity takes."
    );
}

#[test]
fn examples_are_written_links_of_their_own_view() {
    for view in VIEWS {
        for example in view.examples {
            assert_eq!(written(example.link), example.link);
            assert_eq!(example.link.parse::<Link>().unwrap().view().name, view.name);
        }
    }
}

/// Entries are only ever added. A later table may have more columns, and other values only where
/// these were wrong.
#[test]
fn published_links_keep_their_tables() {
    let published: Vec<Value> = serde_json::from_slice(
        &std::fs::read(repository_file("tests/published-links.json")).unwrap(),
    )
    .unwrap();
    assert!(published.len() > 30);
    for entry in published {
        let link = entry["link"].as_str().unwrap();
        let (rows, expected) = (rows(link), entry["rows"].as_array().unwrap());
        assert_eq!(rows.len(), expected.len(), "{link}");
        for (row, expected) in rows.iter().zip(expected) {
            for (column, value) in entry["columns"]
                .as_array()
                .unwrap()
                .iter()
                .zip(expected.as_array().unwrap())
            {
                assert_eq!(&row[column.as_str().unwrap()], value, "{link}: {column}");
            }
        }
    }
}

#[test]
fn the_manual_has_the_present_settings_table() {
    let path = repository_file("docs/links.md");
    let manual = std::fs::read_to_string(&path).unwrap();
    let (before, rest) = manual.split_once("<!-- settings -->\n").unwrap();
    let after = rest.split_once("<!-- end -->").unwrap().1;
    let fresh = format!(
        "{before}<!-- settings -->\n{}<!-- end -->{after}",
        hangtime_studies::settings_markdown()
    );
    if std::env::var_os("HANGTIME_REWRITE_DOCS").is_some() {
        return std::fs::write(path, fresh).unwrap();
    }
    assert!(
        manual == fresh,
        "docs/links.md is out of date: run this test with HANGTIME_REWRITE_DOCS=1"
    );
}
