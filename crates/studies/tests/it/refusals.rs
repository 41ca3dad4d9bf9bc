//! Links that are refused: the cause, the fix that is offered, and how early.

use crate::common::refusal;
use hangtime_studies::{Link, LinkError, Progress, Refusal, Source};

#[test]
fn a_default_is_never_what_is_wrong_with_a_link() {
    for view in ["gain&max=10", "jump"] {
        let link = format!("view={view}&game=quake2&speed=5000");
        assert!(hangtime_studies::study(&link).is_ok(), "{link}");
    }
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
        assert!(refusal.to_string().contains(message), "{link}: {refusal}");
        assert_eq!(refusal.fix().cloned().unwrap().link, fix);
    }
}

#[test]
fn a_misspelt_game_is_offered_as_it_was_meant() {
    for (typed, meant) in [
        ("quak2", "quake2"),
        ("qake2", "quake2"),
        ("quak II", "quake2"),
        ("quak", "quake"),
        ("quak1", "quake"),
        ("quak3", "quake3"),
        ("qauke3", "quake3"),
        ("quak live", "quakelive"),
        ("quakewrld", "quakeworld"),
        ("promod", "cpm"),
        ("enemy teritory", "et"),
    ] {
        let fix = refusal(&format!("game={typed}")).fix().cloned().unwrap();
        let meant: Link = format!("game={meant}").parse().unwrap();
        assert_eq!(fix.link, meant.to_string(), "{typed}");
    }
    for other_game in ["hl2", "cod", "cs"] {
        let fix = refusal(&format!("game={other_game}"))
            .fix()
            .cloned()
            .unwrap();
        assert_eq!(fix.link, "view=jump", "{other_game}");
    }
}

#[test]
fn a_program_can_tell_refusals_apart() {
    let two_faults = refusal("fps=abc&gravity=400&snap=up");
    let Refusal::Link(LinkError::BadSettings { settings, .. }) = two_faults else {
        panic!("the cause is not the settings");
    };
    assert_eq!(settings, ["fps", "snap"]);
    let cause = |link, step| {
        hangtime_studies::study(link)
            .unwrap()
            .inspect(0, step)
            .err()
            .unwrap()
    };
    assert!(matches!(
        cause("view=jump", 91),
        Refusal::NoSuchStep { steps: 90, .. }
    ));
    assert_eq!(cause("view=angle", 1), Refusal::NoRun);
}

#[test]
fn too_long_a_link_is_refused() {
    assert!(
        refusal(&"&".repeat(20_000))
            .to_string()
            .contains("the limit is 16384")
    );
}

/// Counted in steps and not timed: sixteen million take about two seconds.
#[test]
fn too_much_work_is_refused_early_with_advice_that_fits() {
    for (link, advice) in [
        (
            "view=sweep&measure=air_ms&gravity=0&clock=ideal&floor=1,2,3,4,5,6,7,8",
            "fewer series",
        ),
        (
            "view=gain&fps=1&pmove_fixed=1",
            "Try a narrower range (min and max), a higher frame rate, or the usual pmove_fixed.",
        ),
        (
            "view=gain&game=quakeworld&clock=display&fps=4,5,6,7,8,9,10,11&max=4000",
            "fewer series",
        ),
        (
            "view=hops&pilot=best&fps=1&pmove_fixed=1&hops=50",
            "a technique other than the best yaw",
        ),
        (
            "view=hops&pilot=best&gravity=0&hops=1&jitter=1&fps=1000",
            "no jitter",
        ),
        ("view=reach&pilot=best&gravity=0&clock=display", "clock=cap"),
        (
            "view=sweep&gravity=10&pmove_fixed=1&rows=bands",
            "the usual gravity",
        ),
        (
            "view=remainder&gravity=0,-1,-2,-3,-4,-5,-6,-7&max=1000",
            "the usual gravity",
        ),
    ] {
        let mut task = Source::new(link, Vec::new()).unwrap().task();
        let refusal = (0..160).find_map(|_| task.advance(100_000).err());
        let message = refusal
            .unwrap_or_else(|| panic!("{link} went on"))
            .to_string();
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
        let mut task = Source::new(link, Vec::new()).unwrap().task();
        let early = (0..50).map(|_| {
            task.advance(100_000)
                .unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
        });
        early
            .take_while(|progress| matches!(progress, Progress::Working { .. }))
            .for_each(drop);
    }
}
