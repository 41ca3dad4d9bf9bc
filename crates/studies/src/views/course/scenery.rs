//! A course as it is drawn: its ground, its measures and its water.

use hangtime_figure::number::prose;
use hangtime_figure::{Fill, Ink, Line, Mark, Stroke};
use hangtime_lab::{Course, Outline, Paving, Stretch};

use super::frame::Frame;
use crate::views::shared::ground;
use crate::views::shared::marks::{label, line, point, rect};

/// With more ramps, walls and gaps than this, their measures would be only clutter.
const MAX_MEASURES: usize = 6;
/// One that is less than this share of the picture has no room for its measure.
const MIN_MEASURED_SHARE: f64 = 0.06;

pub(super) fn scenery(course: &Course) -> Vec<Mark> {
    let far = Outline::FAR as f32;
    let mut marks = Vec::new();
    if let Some(surface) = course.water {
        marks.push(rect(
            Ink::Water,
            Fill::Tint,
            [-far, far],
            [-far, surface as f32],
        ));
        marks.push(Mark::Line(Line {
            ink: Ink::Water,
            ..Line::level("water", surface)
        }));
    }
    marks.extend(ground::floor(&course.ground));
    if let Some(ceiling) = &course.ceiling {
        marks.extend(ground::filled_to(ceiling, Outline::FAR));
    }
    for slick in course
        .ground
        .solids()
        .filter(|it| it.to.paving == Paving::Slick)
    {
        let ends = [slick.from, slick.to].map(|corner| point(corner.x, corner.z));
        marks.push(line("", Ink::Water, Stroke::Main, ends.into()));
    }
    if course
        .ground
        .corners
        .last()
        .is_some_and(|last| (last.x - course.finish).abs() > 1.0)
    {
        marks.push(Mark::Line(Line::upright("finish", course.finish)));
    }
    marks
}

/// A label for each stretch that is more than a plain floor. Of like ones in a row, only the first has one.
pub(super) fn measures(ground: &Outline, frame: &Frame) -> Vec<Mark> {
    let least = (frame.x[1] - frame.x[0]) * MIN_MEASURED_SHARE;
    let large = ground
        .stretches()
        .filter(|it| it.run().max(it.rise().abs()) >= least);
    let mut named: Vec<_> = large.filter_map(|it| Some((measure(&it)?, it))).collect();
    named.dedup_by(|(text, _), (earlier, _)| text == earlier);
    if named.len() > MAX_MEASURES {
        return Vec::new();
    }
    let at_its_middle = |(text, Stretch { from, to }): (String, Stretch)| {
        let ink = if to.paving == Paving::Slick {
            Ink::Water
        } else {
            Ink::Guide
        };
        // Over a gap it would be in the way of the arcs.
        let z = if to.paving == Paving::Gap {
            from.z.min(to.z) - frame.lane * 2.0
        } else {
            from.z.midpoint(to.z)
        };
        label(ink, point(from.x.midpoint(to.x), z), text)
    };
    named.into_iter().map(at_its_middle).collect()
}

fn measure(stretch: &Stretch) -> Option<String> {
    let (run, rise) = (stretch.run(), stretch.rise());
    let angle = format!("{}°", prose(stretch.slope().abs().to_degrees(), 1));
    Some(match (stretch.to.paving, run > 0.0, rise != 0.0) {
        (_, false, false) | (Paving::Solid, true, false) => return None,
        (_, false, true) if rise < 0.0 => format!("a drop of {}", prose(-rise, 2)),
        (_, false, true) => format!("a rise of {}", prose(rise, 2)),
        (Paving::Gap, true, _) => format!("a gap of {}", prose(run, 2)),
        (Paving::Slick, true, false) => "slick".into(),
        (Paving::Slick, true, true) => format!("slick, {angle}"),
        (Paving::Solid, true, true) => format!("a slope of {angle}"),
    })
}
