//! What a view is asked.

use std::cell::RefCell;
use std::future::poll_fn;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::task::Poll;

use hangtime_lab::Work;
use hangtime_links::common::FOCUS;
use hangtime_links::{Query, Series, Setting, SettingRef, SettingType, shared_circumstance};

use super::answer::Answer;

pub(crate) struct Question {
    /// The link's series, of which there is at least one.
    pub series: Vec<Series>,
    pub work: Rc<Work>,
    /// The ends of the x axis, in a view that has usual ones.
    pub min: f64,
    pub max: f64,
    query: Query,
    preview: RefCell<Option<Answer>>,
}

impl Question {
    pub fn new(query: &Query, work: Rc<Work>) -> Self {
        let [min, max] = query.range().map(Option::unwrap_or_default);
        Self {
            series: query.series(),
            work,
            min,
            max,
            query: query.clone(),
            preview: RefCell::default(),
        }
    }

    /// The value of a setting of the whole figure.
    pub fn get<T: SettingType>(&self, setting: &Setting<T>) -> T {
        self.series[0].get(setting)
    }

    pub fn focus(&self) -> &Series {
        &self.series[self.get(&FOCUS) - 1]
    }

    pub fn range(&self) -> RangeInclusive<f64> {
        self.min..=self.max
    }

    /// What the link changes for all its series alike, in words, but for the settings in `said`.
    pub fn shared_circumstance(&self, said: &[SettingRef]) -> String {
        shared_circumstance(&self.series, &self.query.grammar.settings, said)
    }

    /// The link with a change, for an offer.
    pub fn link_with(&self, change: impl FnOnce(&mut Query)) -> String {
        let mut query = self.query.clone();
        change(&mut query);
        query.with_strays()
    }

    /// Hands over the quick part of an answer, to be shown while a slower stage runs.
    pub async fn preview(&self, answer: Answer) {
        self.work.begin_stage();
        self.show_so_far(answer).await;
    }

    /// Hands over an answer that will grow, while its stage goes on.
    pub async fn show_so_far(&self, answer: Answer) {
        self.preview.replace(Some(answer));
        poll_fn(|_| match *self.preview.borrow() {
            Some(_) => Poll::Pending,
            None => Poll::Ready(()),
        })
        .await;
    }

    pub fn take_preview(&self) -> Option<Answer> {
        self.preview.take()
    }
}

#[cfg(test)]
impl Question {
    /// What a link asks, for a test of its view's finding.
    pub fn of(link: &str) -> Self {
        Self::new(&Query::read(&super::GRAMMAR, link).unwrap(), Rc::default())
    }
}
