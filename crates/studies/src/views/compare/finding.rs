use super::measure::Row;
use super::settings::Quantity;
use crate::views::shared::numbers::{Tier, tiers};

/// The games in order of one quantity, the greatest first.
pub(super) struct Ranking<'a> {
    pub quantity: Quantity,
    pub ranks: Vec<Rank<'a>>,
}

/// Games whose values read the same, in the table's order.
pub(super) type Rank<'a> = Tier<&'a Row>;

impl<'a> Ranking<'a> {
    pub fn of(rows: &'a [Row], quantity: Quantity) -> Self {
        let ranks = tiers(rows, quantity.decimals(), |row| row.value(quantity));
        Self { quantity, ranks }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::games;
    use super::*;
    use crate::views::Question;

    #[test]
    fn games_are_ranked_from_the_greatest_and_ties_share_a_rank() {
        let rows = finish(games(&Question::of(
            "view=compare&games=quake2,quake3,quakelive,cpm",
        )));
        let ranking = Ranking::of(&rows, Quantity::Apex);
        let names = |rank: &Rank| {
            rank.members
                .iter()
                .map(|row| row.name())
                .collect::<Vec<_>>()
        };
        assert_eq!(
            Vec::from_iter(ranking.ranks.iter().map(names)),
            [&["Quake III", "CPM"][..], &["Quake Live"], &["Quake II"]]
        );
    }
}
