//! Reading and spelling what is drawn: a line of points, and some places along it.

use hangtime_lab::{Corner, Outline, Paving};

use super::kind::{Misfit, Names, Range, excerpt, read_word, without_punctuation, without_unit};
use super::value::{Choice, Value};
use crate::choices;

const MAX_POINTS: usize = 500;
const MAX_PLACES: usize = 200;
/// As far as Quake III's maps reach.
pub const MAX_COORDINATE: f64 = 65_536.0;
const COORDINATES: Range = Range {
    min: -MAX_COORDINATE,
    max: MAX_COORDINATE,
    is_whole: false,
};
/// A line that has no width is given a floor this long.
const MENDED_WIDTH: f64 = 256.0;

choices!(Paving {
    Solid => ("solid", "Plain"),
    Slick => ("slick", "Ice"),
    Gap => ("none", "Gap"),
});

pub(super) fn outline_allowed() -> String {
    format!(
        "2 to {MAX_POINTS} points from left to right, as 0:0_256:0_256:64, each within ±{MAX_COORDINATE}, \
         and ending in :slick or :none if the stretch that leads to it is slick or a gap"
    )
}

pub(super) fn places_allowed() -> String {
    format!("up to {MAX_PLACES} values of x, as 128_384, each within ±{MAX_COORDINATE}")
}

pub(super) fn spelled_outline(outline: &Outline) -> String {
    let spelled = |corner: &Corner| {
        let place = spelled_numbers(&[corner.x, corner.z], ":");
        match corner.paving {
            Paving::Solid => place,
            other => format!("{place}:{}", other.word()),
        }
    };
    Vec::from_iter(outline.corners.iter().map(spelled)).join("_")
}

pub(super) fn spelled_numbers(numbers: &[f64], between: &str) -> String {
    let spelled = numbers
        .iter()
        .map(|&number| Value::Number(number).to_string());
    spelled.collect::<Vec<_>>().join(between)
}

/// Whether the commas in a link's value part whole lines, one for each series, and not one line's points or numbers.
pub fn is_list_of_outlines(text: &str) -> bool {
    let is_whole = |item: &str| {
        item.split('_').filter(|point| point.contains(':')).count() > 1
            || ["default", "none"].contains(&item.trim())
    };
    text.split(',').all(is_whole)
}

/// Its fix keeps every point that has an x.
pub(super) fn read_outline(text: &str) -> Result<Value, Misfit> {
    let mut faults = Vec::new();
    let mut corners: Vec<Corner> = Vec::new();
    let (text, comma_fault) = without_commas_in_numbers(text);
    faults.extend(comma_fault);
    let points = points_in(&text);
    if points.len() > MAX_POINTS {
        faults.push(format!(
            "it has {} points, but the limit is {MAX_POINTS}",
            points.len()
        ));
    }
    for (index, parts) in points.iter().take(MAX_POINTS).enumerate() {
        let (corner, fault) = read_corner(parts, corners.last());
        corners.extend(corner);
        let typed = excerpt(&parts.join(":"));
        faults.extend(fault.map(|fault| format!("point {}, \"{typed}\", {fault}", index + 1)));
    }
    faults.extend(put_in_order(&mut corners));
    if let (Some(first), Some(&last)) = (corners.first(), corners.last())
        && first.x == last.x
    {
        faults.push("a line needs two points with different x".into());
        let x = (last.x + MENDED_WIDTH).min(MAX_COORDINATE);
        corners[0].x = last.x.min(x - MENDED_WIDTH);
        corners.push(Corner {
            x,
            paving: Paving::Solid,
            ..last
        });
    }
    let outline = (!corners.is_empty()).then_some(Value::Outline(Outline { corners }));
    match (outline, faults.into_iter().next()) {
        (Some(outline), None) => Ok(outline),
        (nearest, cause) => Err(Misfit { nearest, cause }),
    }
}

/// A comma that can't be between two points is in a number. Only the fix guesses what it stands for.
fn without_commas_in_numbers(text: &str) -> (String, Option<String>) {
    let mut fault = None;
    let mended = text.split('_').map(|point| {
        let parts = Vec::from_iter(point.split(':').map(without_its_comma));
        let numbers = parts.iter().filter(|part| part.parse::<f64>().is_ok());
        let mended = parts.join(":");
        if numbers.count() != 2 || mended.contains([',', ' ', ';']) || mended == point {
            return point.to_string();
        }
        fault.get_or_insert_with(|| format!("\"{}\" has a comma in a number", excerpt(point)));
        mended
    });
    (Vec::from_iter(mended).join("_"), fault)
}

/// 1,024 is a thousand and more, and 12,5 is twelve and a half.
fn without_its_comma(number: &str) -> String {
    let Some((before, after)) = number.split_once(',') else {
        return number.into();
    };
    let is_whole = |digits: &str| digits.parse::<i32>().is_ok();
    match before.parse::<i32>().map(i32::abs) {
        Ok(1..100) if after.len() == 3 && is_whole(after) => [before, after].concat(),
        Ok(_) if is_whole(after) => [before, after].join("."),
        _ => number.into(),
    }
}

/// The parts of each point. People type other separators, and write a point as (x, z) too.
fn points_in(text: &str) -> Vec<Vec<&str>> {
    let within = if text.contains(':') { ':' } else { ',' };
    let is_between =
        |letter: char| letter != within && (letter.is_whitespace() || "_,;|()[]".contains(letter));
    let mut points: Vec<Vec<&str>> = Vec::new();
    for (index, piece) in text.split(within).enumerate() {
        let mut words = piece.split(is_between).filter(|word| !word.is_empty());
        if let Some(point) = points.last_mut().filter(|_| index > 0) {
            point.extend(words.next());
        }
        points.extend(words.map(|word| vec![word]));
    }
    points
}

/// As much of a point as can be read, and what is wrong with it.
fn read_corner(parts: &[&str], previous: Option<&Corner>) -> (Option<Corner>, Option<String>) {
    let (Some(x), x_fault) = read_coordinate(parts[0]) else {
        return (None, Some("has no number for its x".into()));
    };
    let (z, z_fault) = parts
        .get(1)
        .map_or((None, None), |part| read_coordinate(part));
    let word = parts.get(2).or(parts.get(1).filter(|_| z.is_none()));
    let choices = Vec::from_iter(Paving::all().map(Names::of));
    let reading = word.map(|word| read_word(word, &choices));
    let fault = match reading {
        _ if z.is_none() => Some("has no number for its height".into()),
        Some(Err(_)) => {
            Some("can end only in :slick or :none, and the next point follows a _".into())
        }
        _ if parts.len() > 3 => Some("has more than three parts".into()),
        _ => x_fault.or(z_fault),
    };
    let word = reading.and_then(|reading| reading.map_or_else(|misfit| misfit.nearest, Some));
    let paving = Paving::all().find(|paving| word == Some(Value::Word(paving.word())));
    let corner = Corner {
        x,
        z: z.or(previous.map(|corner| corner.z)).unwrap_or(0.0),
        paving: paving.unwrap_or(Paving::Solid),
    };
    (Some(corner), fault)
}

/// The nearest that is allowed, and what is wrong if that is not the one given.
pub(super) fn read_coordinate(text: &str) -> (Option<f64>, Option<String>) {
    let number_in = |value| match value {
        Value::Number(number) => Some(number),
        _ => None,
    };
    match COORDINATES.read(without_unit(text, "units")) {
        Ok(value) => (number_in(value), None),
        Err(misfit) => (
            misfit.nearest.and_then(number_in),
            Some(format!("must be within ±{MAX_COORDINATE}")),
        ),
    }
}

/// It says where the line first ran backward, if it did.
fn put_in_order(corners: &mut [Corner]) -> Option<String> {
    let index = corners.windows(2).position(|pair| pair[1].x < pair[0].x)?;
    let fault = format!(
        "it runs backward from x = {} to {} at point {}, and must go from left to right",
        corners[index].x,
        corners[index + 1].x,
        index + 2
    );
    if corners.is_sorted_by(|one, next| one.x >= next.x) {
        // Each stretch keeps its paving, which is written at its other end.
        let mut paving = Paving::Solid;
        corners.reverse();
        for corner in corners {
            paving = std::mem::replace(&mut corner.paving, paving);
        }
    } else {
        corners.sort_by(|one, other| one.x.total_cmp(&other.x));
    }
    Some(fault)
}

/// In order of x. Its fix keeps every number.
pub(super) fn read_places(text: &str) -> Result<Option<Value>, Misfit> {
    let is_between = |letter: char| letter.is_whitespace() || "_,;:|/".contains(letter);
    let items = text.split(is_between).map(without_punctuation);
    let mut places: Vec<f64> = Vec::new();
    let mut is_faulty = false;
    for item in items.filter(|item| !["", "units"].contains(item)) {
        let (place, fault) = read_coordinate(item);
        is_faulty |= fault.is_some() || places.len() == MAX_PLACES;
        places.extend(place.filter(|_| places.len() < MAX_PLACES));
    }
    places.sort_by(f64::total_cmp);
    let value = (!places.is_empty()).then_some(Value::Places(places));
    if is_faulty {
        Err(Misfit::near(value))
    } else {
        Ok(value)
    }
}
