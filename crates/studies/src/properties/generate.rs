//! Links made from the settings' declarations, so that a new setting is tested as it is declared.

use hangtime_figure::Reference;
use hangtime_lab::{Outline, Paving};
use hangtime_links::common::{COLUMNS, GAME, MAX, MIN, PANEL, Y_MAX};
use hangtime_links::{Kind, Series, SettingRef, Value, ViewEntry};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::views::GRAMMAR;

/// A setting's place in the grammar, with one value or two. `None` is the default.
type Given = (usize, Vec<Option<Value>>);

/// A link that must be accepted.
pub fn allowed_link() -> impl Strategy<Value = String> {
    let is_free = |&index: &usize| {
        let name = GRAMMAR.settings[index].name;
        ![
            GRAMMAR.view_setting.name,
            MIN.name,
            MAX.name,
            Y_MAX.name,
            PANEL.name,
            COLUMNS.name,
        ]
        .contains(&name)
    };
    let free: Vec<_> = (0..GRAMMAR.settings.len()).filter(is_free).collect();
    // Most settings act in only some games, so most links name one.
    let game = GRAMMAR
        .settings
        .iter()
        .position(|setting| setting.name == GAME.name)
        .unwrap();
    let lists = move |(mut chosen, names_game): (Vec<usize>, bool)| {
        if names_game && !chosen.contains(&game) {
            chosen.push(game);
        }
        chosen.into_iter().map(list).collect::<Vec<_>>()
    };
    let given = (subsequence(free, 0..20), prop::bool::weighted(0.7)).prop_flat_map(lists);
    (0..GRAMMAR.views.len(), given, 0.0..1.0).prop_filter_map(
        "a setting objects",
        |(view, given, zoom)| {
            let view = &GRAMMAR.views[view];
            (!is_objected_to(view, &given)).then(|| spell(view, &given, zoom))
        },
    )
}

/// The grammar's own names and words, jumbled with anything.
pub fn mangled_link() -> impl Strategy<Value = String> {
    let settings = GRAMMAR.settings.iter();
    let names: Vec<_> = settings.clone().map(|setting| setting.name).collect();
    let words: Vec<_> = settings.flat_map(|setting| setting.kind.words()).collect();
    let name = format!("({}|\\PC{{0,3}})", names.join("|"));
    let number = "-?[0-9]{0,5}(e-?9)?|nan|-?inf";
    let value = format!("({}|{number}|%[0-9a-f]{{2}}|\\PC{{0,3}})", words.join("|"));
    let pattern = format!("({name}(=|=|[,&#?%])?{value}[&,]?){{0,6}}");
    proptest::string::string_regex(&pattern).unwrap()
}

fn list(index: usize) -> impl Strategy<Value = Given> {
    let setting = GRAMMAR.settings[index];
    let longest = if setting.takes_list { 2 } else { 1 };
    let value = proptest::option::weighted(0.85, value(setting));
    (Just(index), vec(value, 1..=longest))
}

/// Ordinary values, and the ends of the range.
fn value(setting: SettingRef) -> BoxedStrategy<Value> {
    match setting.kind {
        Kind::Flag => any::<bool>().prop_map(Value::Flag).boxed(),
        Kind::Choice(_) => select(setting.kind.words()).prop_map(Value::Word).boxed(),
        Kind::Several(_) => {
            let words: Vec<_> = setting.kind.words().into_iter().map(String::from).collect();
            subsequence(words, 1..4).prop_map(Value::Names).boxed()
        }
        Kind::Text { .. } => "\\PC{0,12}".prop_map(Value::Text).boxed(),
        Kind::Marks => {
            let mark =
                (-500..500_i32, "([!-~][ -~]{0,6}[!-~])?").prop_map(|(value, label)| Reference {
                    value: value.into(),
                    label,
                });
            vec(mark, 1..3).prop_map(Value::Marks).boxed()
        }
        Kind::Places => {
            let places = vec(-20..500_i32, 1..4).prop_map(|mut places| {
                places.sort();
                Value::Places(places.into_iter().map(f64::from).collect())
            });
            places.boxed()
        }
        Kind::Outline => {
            let base = if setting.name == "ceiling" {
                160.0
            } else {
                0.0
            };
            outline(base).prop_map(Value::Outline).boxed()
        }
        Kind::Map => Just(Value::Map(hangtime_map::OWN_MAP.into())).boxed(),
        Kind::Position => {
            let in_own_map = (-600..1000_i32, -600..500_i32, 0..300_i32);
            let position = |(x, y, z)| Value::Position([x, y, z].map(f64::from));
            in_own_map.prop_map(position).boxed()
        }
        Kind::Columns | Kind::Panel => unreachable!("what these take depends on the figure"),
        Kind::Number(range) => {
            let ordinary = match setting.slider {
                Some(slider) => slider.min..=slider.max,
                None => range.min..=range.min + 2.0,
            };
            let awkward = vec![range.min, range.max, -1.0, 0.0, 0.000_001, 0.5, 1.0, 7.0];
            let allowed = move |number: f64| {
                let number = if range.is_whole {
                    number.round()
                } else {
                    number
                };
                Value::Number(number.clamp(range.min, range.max))
            };
            prop_oneof![ordinary, select(awkward)]
                .prop_map(allowed)
                .boxed()
        }
    }
}

/// A level start, and then floors, ramps, walls and gaps.
fn outline(base: f64) -> impl Strategy<Value = Outline> {
    let run = select(vec![0.0, 0.0, 0.5, 16.0, 64.0, 200.0]);
    let rise = select(vec![0.0, 0.0, 16.0, 44.0, 64.0, 150.0, -16.0, -300.0]);
    let paving = select(vec![
        Paving::Solid,
        Paving::Solid,
        Paving::Slick,
        Paving::Gap,
    ]);
    vec((run, rise, paving), 0..6).prop_map(move |stretches| {
        let mut outline = Outline::platform(-64.0, 64.0, base);
        for (run, rise, paving) in stretches {
            let last = outline.corners[outline.corners.len() - 1];
            outline = outline.then(last.x + run, last.z + rise, paving);
        }
        outline
    })
}

/// Some values are in their ranges, and yet can't be run together.
fn is_objected_to(view: &'static ViewEntry, given: &[Given]) -> bool {
    let is_list =
        |(index, values): &Given| values.len() > 1 && GRAMMAR.settings[*index].is_in(&view.scope);
    let count = if given.iter().any(is_list) { 2 } else { 1 };
    (0..count).any(|index| {
        let own = |(setting, values): &Given| {
            let value = values[index.min(values.len() - 1)].clone()?;
            Some((GRAMMAR.settings[*setting].name, value))
        };
        let series = Series::new(
            &view.scope,
            index,
            count,
            given.iter().filter_map(own).collect(),
        );
        let mut settings = GRAMMAR.settings.iter();
        settings.any(|setting| setting.objection(&series).is_some())
    })
}

/// A view that has a usual x axis is shown a small part of it, which keeps the tests quick.
fn spell(view: &ViewEntry, given: &[Given], zoom: f64) -> String {
    let mut link = format!("view={}", view.name);
    for (index, values) in given {
        let spelled =
            |value: &Option<Value>| value.as_ref().map_or("default".into(), Value::to_string);
        let values: Vec<_> = values.iter().map(spelled).collect();
        link += &format!("&{}={}", GRAMMAR.settings[*index].name, values.join(","));
    }
    if let Some(usual) = &view.form.x.usual {
        let span = usual.end() - usual.start();
        let width = (span / 200.0).max(2.0 * view.form.x.narrowest);
        let min = (usual.start() + zoom * zoom * (span - width)).floor();
        link += &format!("&min={min}&max={}", min + width);
    }
    link
}
