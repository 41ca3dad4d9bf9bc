//! A link as the page's controls need it. The page knows no setting by heart.

use hangtime_figure::Note;
use serde::Serialize;

use crate::link::{Link, MOST_SERIES};
use crate::series::Series;
use crate::settings::{Kind, Place, SETTINGS, Setting, Slider, Value};
use crate::sim::Setup;
use crate::views::{Example, VIEWS, View};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    link: String,
    /// The link without its step, which changes no number.
    study_link: String,
    warnings: Vec<Note>,
    view: &'static str,
    question: &'static str,
    theme: &'static str,
    why: &'static [&'static str],
    examples: &'static [Example],
    tabs: Vec<Tab>,
    series: Vec<SeriesSummary>,
    can_add_series: bool,
    settings: Vec<Control>,
}

#[derive(Serialize)]
struct Tab {
    view: &'static str,
    label: &'static str,
    link: String,
}

#[derive(Serialize)]
struct SeriesSummary {
    label: String,
    /// What the frame rate really becomes.
    clock: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    unit: &'static str,
    kind: &'static str,
    /// "" for the controls in plain sight; none for those that are elsewhere.
    group: Option<&'static str>,
    slider: Option<Slider>,
    choices: Vec<(&'static str, &'static str)>,
    takes_list: bool,
    /// Whether an edit should go to one series rather than to all.
    per_series: bool,
    /// These two have an entry for each series.
    values: Vec<String>,
    changed: Vec<bool>,
}

impl Link {
    pub fn controls(&self) -> Controls {
        let (view, all) = (self.view(), self.series());
        let has_fps = Setting::named("fps").is_in(view);
        let summary = |series: &Series| SeriesSummary {
            label: series.label.clone(),
            clock: has_fps.then(|| Setup::of(series).clock.summary()),
        };
        let acting = SETTINGS
            .iter()
            .filter(|setting| all.iter().any(|series| series.is_moved_by(setting)));
        Controls {
            link: self.to_string(),
            study_link: self.without_step().to_string(),
            warnings: self.warnings.clone(),
            view: view.name,
            question: view.question,
            theme: all[0].word("theme"),
            why: view.why,
            examples: view.examples,
            tabs: VIEWS
                .iter()
                .map(|view| Tab {
                    view: view.name,
                    label: view.tab,
                    link: self.tab_link(view),
                })
                .collect(),
            series: all.iter().map(summary).collect(),
            can_add_series: all.len() < MOST_SERIES,
            settings: acting.map(|setting| self.control(setting, &all)).collect(),
        }
    }

    /// With nothing to carry over, a view opens on its first example.
    fn tab_link(&self, view: &View) -> String {
        let link = self.in_view(view).to_string();
        if link.contains('&') {
            link
        } else {
            view.examples[0].link.into()
        }
    }

    fn control(&self, setting: &'static Setting, all: &[Series]) -> Control {
        let spelled = |series: &Series| match series.value(setting) {
            Some(Value::Text(text)) => text,
            value => value.map(|value| value.to_string()).unwrap_or_default(),
        };
        let mut choices = setting.choices();
        choices.retain(|&(word, _)| {
            all.iter()
                .any(|series| (setting.allows)(series, &Value::Word(word)))
        });
        Control {
            name: setting.name,
            label: setting.label,
            help: setting.help,
            unit: setting.unit,
            kind: match setting.kind {
                Kind::Number(_) => "number",
                Kind::Flag => "flag",
                Kind::Text { .. } => "text",
                _ => "choice",
            },
            group: match setting.place {
                Place::Main => Some(""),
                Place::More(group) => Some(group),
                Place::Elsewhere => None,
            },
            slider: if let Kind::Number(range) = setting.kind {
                range.slider
            } else {
                None
            },
            choices,
            takes_list: setting.takes_list,
            per_series: self.list(setting).len() > 1
                || all.iter().any(|series| spelled(series) != spelled(&all[0])),
            values: all.iter().map(spelled).collect(),
            changed: all
                .iter()
                .map(|series| series.value(setting) != series.default(setting))
                .collect(),
        }
    }
}
