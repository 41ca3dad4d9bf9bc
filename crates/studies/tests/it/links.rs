//! The link grammar, and the promise that a link never changes its meaning.

use crate::common::{figure, notes, panel_ids, refusal, repository_file, rows};
use hangtime_figure::Offer;
use hangtime_studies::{Link, VIEWS};
use serde_json::Value;

fn written(link: &str) -> String {
    link.parse::<Link>()
        .unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
        .to_string()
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

fn first_offer(link: &str) -> Offer {
    let mut notes = link.parse::<Link>().unwrap().notes();
    notes.remove(0).offer.unwrap()
}

#[test]
fn a_misspelt_name_is_offered_as_it_was_meant() {
    for (typed, label, meant) in [
        ("veiw=hops", "Use view=hops", "view=hops"),
        ("view=jump&veiw=hops", "Use view=hops", "view=hops"),
        ("fsp=60,125,333", "Use fps=60,125,333", "fps=60,125,333"),
        ("fps=90&fsp=60,125", "Use fps=60,125", "fps=60,125"),
        ("com_maxpfs=60", "Use fps=60", "fps=60"),
        ("df_promod=1", "Use game=cpm", "game=cpm"),
        ("gmae=quak2", "Use game=quake2", "game=quake2"),
        ("view=reach&gam=300", "Use gap=300", "view=reach&gap=300"),
        ("view=reach&gam=cpm", "Use game=cpm", "view=reach&game=cpm"),
        ("titel=A%26B", "Use title=A%26B", "title=A%26B"),
        // Each of these has a value that is the default only until the name is mended.
        ("gmae=quake&fps=125", "Use game=quake", "game=quake&fps=125"),
        (
            "veiw=gain&keys=forward",
            "Use view=gain",
            "view=gain&keys=forward",
        ),
        ("fsp=fast", "Remove it", ""),
        ("id=5", "Remove it", ""),
    ] {
        let offer = first_offer(typed);
        assert_eq!([offer.label, offer.link], [label.into(), written(meant)]);
    }
}

#[test]
fn any_two_letters_of_a_name_can_be_swapped() {
    let link = "view=hops&game=cpm&fps=60,125&clock=display&pilot=turn&turn_rate=45&gravity=400";
    let letters = link.as_bytes();
    for at in 1..letters.len() {
        let is_in_a_name = link[at..].split('&').next().unwrap().contains('=');
        if is_in_a_name && letters[at - 1..=at].iter().all(u8::is_ascii_alphabetic) {
            let mut swapped = letters.to_vec();
            swapped.swap(at - 1, at);
            let typed = String::from_utf8(swapped).unwrap();
            assert_eq!(first_offer(&typed).link, link, "{typed}");
        }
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
    assert_eq!(written("gravity=800,800"), "view=jump&gravity=800,800");
    assert_eq!(written("game=quake3,quake3"), "view=jump&fps=125,125");
    assert_eq!(
        written("title=a,b+%26_c."),
        "view=jump&title=a%2Cb%20%26%5Fc%2E"
    );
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
            refusal(&format!("gravity={number}"))
                .fix()
                .cloned()
                .unwrap()
                .link,
            "view=jump"
        );
    }
}

#[test]
fn panels_series_and_columns_can_be_asked_for_by_name() {
    let figure = figure("view=hops&late=0,1");
    assert_eq!(panel_ids(&figure), ["above", "speed", "path", "cost"]);
    let second = &figure.series[1];
    assert_eq!([&second.id, &second.label], ["2", "late 1"]);
    let column = &figure.table.columns[3];
    assert_eq!(
        [&column.name, &column.heading, column.unit.symbol()],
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

#[test]
fn a_game_is_known_by_what_its_players_call_it() {
    for (typed, game) in [
        ("defrag", "cpm"),
        ("DeFRaG CPM", "cpm"),
        ("defrag-vq3", "quake3"),
        ("qlive", "quakelive"),
        ("Q-Live", "quakelive"),
        ("qworld", "quakeworld"),
    ] {
        assert_eq!(
            written(&format!("game={typed}")),
            written(&format!("game={game}"))
        );
    }
}

#[test]
fn only_what_no_series_uses_is_taken_for_unused() {
    for (link, used) in [
        (
            "game=quake&pmove_fixed=1&pmove_msec=11&fps=60",
            "game=quake&fps=60",
        ),
        ("game=quake&client=q2pro&clock=live", "game=quake"),
        (
            "game=quake3,quake&pmove_fixed=1",
            "game=quake3,quake&pmove_fixed=1",
        ),
        (
            "game=quake2,quake&client=q2pro,yamagi",
            "game=quake2,quake&client=q2pro,default",
        ),
        ("game=quake&pmove_fixed=0,1", "game=quake&fps=72,72"),
        (
            "fps=60,125&gap=100,200&seed=3&title=Mine",
            "fps=60,125&title=Mine",
        ),
        ("view=reach&keys=diagonal&turn_rate=45", "view=reach"),
    ] {
        let link: Link = link.parse().unwrap();
        assert_eq!(link.without_unused().to_string(), written(used));
    }
}

#[test]
fn another_views_setting_keeps_its_note_even_at_its_default() {
    for (link, name) in [
        ("view=reach&ledge=280&gap=64&weapon=rocket", "weapon"),
        ("view=jump&gap=256", "gap"),
    ] {
        let written: Link = written(link).parse().unwrap();
        let note = format!("{name} has no effect on this view.");
        assert_eq!(written.notes()[0].text, note);
        assert_eq!(written.without_unused().notes(), []);
    }
}

#[test]
fn series_that_meet_keep_their_own_list_and_names() {
    let apart: Link = "view=reach&gap=250,251".parse().unwrap();
    let met = apart
        .with_setting("gap", Some(0), "251")
        .unwrap()
        .to_string();
    assert_eq!(met, "view=reach&gap=251,251");
    let names: Vec<_> = rows(&met).iter().map(|row| row["series"].clone()).collect();
    assert_eq!(names, ["gap 251", "gap 251 (2)"]);
}

#[test]
fn a_series_own_column_comes_and_goes_with_it() {
    let link =
        "view=reach&fps=60,125&by_ledge=1&columns=ledge,widest_gap_1,widest_gap_2,widest_for_all";
    let three = link.parse::<Link>().unwrap().with_series_added(0);
    let columns = |link: &Link| {
        link.to_string()
            .split_once("columns=")
            .unwrap()
            .1
            .to_string()
    };
    assert_eq!(
        columns(&three),
        "ledge,widest_gap_1,widest_gap_2,widest_gap_3,widest_for_all"
    );
    let some = three
        .with_setting("columns", None, "widest_gap_3,ledge,widest_gap_2")
        .unwrap();
    assert_eq!(
        columns(&some.with_series_removed(0)),
        "widest_gap_2,ledge,widest_gap_1"
    );
    assert_eq!(columns(&some.with_series_removed(1)), "widest_gap_2,ledge");
}
