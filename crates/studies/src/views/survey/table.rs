use hangtime_figure::{Cell, Table, Unit};
use hangtime_lab::{Access, Effort, JumpKind, Means, Worth};

use super::finding::{Finding, Jump};
use super::words;
use crate::views::question::Question;
use crate::views::shared::in_map::with_position;
use crate::views::shared::naming::Naming;

/// So many of the jumps that matter are marked, for a page to show beside the sentence.
const MAX_MARKED: usize = 3;

pub(super) fn of_jumps(question: &Question, finding: &Finding) -> Table {
    let naming = Naming::of(&question.series);
    let link = |label: &str, query: &String| Cell::Link {
        label: label.into(),
        query: query.clone(),
    };
    let mut table = Table::of(&finding.jumps)
        .column("jump", "Jump", Unit::None, |jump| jump.number)
        .column("kind", "Kind", Unit::None, |jump| match jump.verdict.kind {
            JumpKind::Gap => "gap",
            JumpKind::Ledge => "ledge",
            JumpKind::Pad | JumpKind::SteeredPad => "pad",
        })
        .column("makes", "Made by", Unit::None, |jump| Cell::Choice {
            name: Vec::from_iter(jump.makers.iter().map(|it| (it.index + 1).to_string())).join(" "),
            label: words::whose(naming, &jump.makers),
        })
        .column("leads_to", "Leads to", Unit::None, |jump| leads_to(jump))
        .column("link", "Leap", Unit::None, |jump| {
            link("Watch", &jump.leap_link)
        })
        .column("course", "Without the map", Unit::None, |jump| {
            Some(link("Course", jump.course_link.as_ref()?))
        })
        .column("mend", "For all to make it", Unit::None, |jump| {
            Some(Cell::Choice {
                name: words::mend(naming, jump)?,
                label: words::change(jump.verdict.mend?),
            })
        })
        .column("saves_s", "Saves about", Unit::Seconds, |jump| {
            jump.seconds_saved()
        })
        .column("rise", "Rise", Unit::Units, |jump| {
            (f64::from(jump.verdict.rise) * 10.0).round() / 10.0
        })
        .decimals(1);
    for (end, (name, heading)) in [("from_", "From"), ("to_", "To")].into_iter().enumerate() {
        table = with_position(table, name, heading, |jump| {
            Some(jump.verdict.places[end].map(|part| part as f32).into())
        });
    }
    table
        .marking(|jump| jump.number == 1 || jump.number <= MAX_MARKED && jump.matters())
        .advising_by(["jump", "makes", "leads_to", "link"])
        .finish()
}

pub(super) fn of_items(finding: &Finding) -> Table {
    let rows = finding
        .items
        .iter()
        .flat_map(|it| it.ways.iter().map(move |&(series, way)| (it, series, way)));
    let table = Table::of(rows)
        .column("item", "Item", Unit::None, |(it, ..)| Cell::Choice {
            name: it.item.class.into(),
            label: it.item.name.into(),
        })
        .column("series", "Series", Unit::None, |(_, series, _)| {
            &*series.name
        })
        .column(
            "way",
            "Way from a spawn point",
            Unit::None,
            |(.., way)| match way.map(|it| it.means) {
                Some(Means::Foot) => "on foot",
                Some(Means::Trigger) => "by pad or teleporter",
                Some(Means::Mover) => "may need a mover",
                None => "none found; may need a mover or a weapon",
            },
        )
        .column("technique", "Technique", Unit::None, |(.., way)| {
            way.map(|Access { effort, .. }| match effort {
                Effort::Plain => "plain run",
                Effort::Strafing => "strafing",
                Effort::Circle => "circle jump",
            })
        })
        .column("only_some", "Open to only some", Unit::None, |(it, ..)| {
            it.is_unfair()
        });
    with_position(table, "", "", |(it, ..)| Some(it.item.position)).finish()
}

/// A program is given the items' classes, or else what kind of gain it is.
fn leads_to(jump: &Jump) -> Cell {
    let name = match jump.worth {
        Worth::Items(_) => Vec::from_iter(jump.items.iter().map(|item| item.class)).join(" "),
        Worth::Life(_) => "safe landing".into(),
        Worth::WayOut => "way out".into(),
        Worth::ShortCut { .. } => "short cut".into(),
        Worth::Platform => "platform".into(),
        Worth::Place => "new place".into(),
        Worth::Nothing => "nothing new".into(),
        Worth::Unknown => "not known yet".into(),
    };
    Cell::Choice {
        name,
        label: words::gain(jump),
    }
}
