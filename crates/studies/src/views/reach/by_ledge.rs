//! The widest gaps to several ledges, as a mapping guide lists them.

use hangtime_figure::{Table, Unit};
use hangtime_lab::{Crossing, Work};

use super::measure::Row;
use super::technique;

const LEDGES: [f64; 10] = [
    64.0, 48.0, 32.0, 16.0, 0.0, -16.0, -32.0, -64.0, -128.0, -256.0,
];

/// From the highest ledge.
pub(super) struct ByLedge(Vec<Gaps>);

/// The widest of each series to one ledge.
pub(super) struct Gaps {
    ledge: f64,
    widest: Vec<Option<f64>>,
}

impl Gaps {
    /// To the ledge that is asked about. `None` if the series ask about different ones.
    pub fn asked(rows: &[Row]) -> Option<Self> {
        let ledge = rows[0].task.ledge;
        rows.iter()
            .all(|row| row.task.ledge == ledge)
            .then(|| Self {
                ledge,
                widest: rows.iter().map(|row| row.widest_gap).collect(),
            })
    }

    pub fn widest_for_all(&self) -> Option<f64> {
        self.widest
            .iter()
            .try_fold(f64::MAX, |least, gap| Some(least.min((*gap)?)))
    }

    pub fn narrowest_for_none(&self) -> Option<f64> {
        Some(self.widest.iter().flatten().copied().reduce(f64::max)? + 1.0)
    }
}

impl ByLedge {
    pub async fn measure(rows: &[Row<'_>], work: &Work) -> Self {
        let asked = Gaps::asked(rows);
        let is_other = |ledge: &f64| asked.as_ref().is_none_or(|asked| asked.ledge != *ledge);
        let others = LEDGES.into_iter().filter(is_other);
        let mut all: Vec<_> = others
            .map(|ledge| Gaps {
                ledge,
                widest: Vec::new(),
            })
            .collect();
        let count = all.len();
        work.expect_parts(rows.len() * count);
        for (index, row) in rows.iter().enumerate() {
            let mut crossing = row.task.plan(Crossing::MIN_LEDGE, work).await;
            for (done, gaps) in all.iter_mut().enumerate() {
                if row.task.is_optimal {
                    crossing.optimise_gap(gaps.ledge, &|_| {}).await;
                }
                gaps.widest
                    .push(crossing.widest_gap(gaps.ledge).await.map(f64::from));
                work.progress(index * count + done + 1, rows.len() * count);
            }
        }
        if let Some(asked) = asked {
            all.insert(all.partition_point(|gaps| gaps.ledge > asked.ledge), asked);
        }
        Self(all)
    }

    pub fn table(&self, rows: &[Row]) -> Table {
        let mut table = Table::of(&self.0)
            .column("ledge", "Ledge", Unit::Units, |gaps| gaps.ledge)
            .decimals(3);
        for (index, row) in rows.iter().enumerate() {
            let name = format!("widest_gap_{}", index + 1);
            let heading = format!(
                "Widest gap by {}, {}",
                technique::of(row.series),
                row.series.label
            );
            table = table.column(&name, &heading, Unit::Units, |gaps| gaps.widest[index]);
        }
        let technique = technique::of_all(rows.iter().map(|row| row.series));
        let [all, none] =
            ["Every series makes", "None makes"].map(|who| format!("{who}, by {technique}"));
        table
            .column("widest_for_all", &all, Unit::Units, |gaps| {
                gaps.widest_for_all()
            })
            .column("narrowest_for_none", &none, Unit::Units, |gaps| {
                gaps.narrowest_for_none()
            })
            .column("technique", "Technique", Unit::None, |_| technique.as_str())
            .finish()
    }
}
