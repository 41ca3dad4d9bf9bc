use std::sync::LazyLock;

use hangtime_links::common::{FOCUS, SHAPING, STEP};
use hangtime_links::{Aspect, Choice, Form, Grammar, Place, Setting, choices};

pub(crate) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let forms = RecordingView::all().map(|view| (view.word(), &FORM));
    Grammar::new(&VIEW, forms, [&[&[&FOCUS, &STEP]], SHAPING], &FILE)
});

static VIEW: Setting<RecordingView> = Setting::choice("view", "View")
    .presentation()
    .whole_figure()
    .common(&[])
    .place(Place::Elsewhere);

pub(crate) static FILE: Setting<usize> = Setting::number("file", "File", 1.0..=1e6)
    .usually(1.0)
    .whole_figure()
    .place(Place::Elsewhere);

static FORM: Form = Form {
    aspects: &[Aspect::Focus, Aspect::Inspector],
    own: &[&FILE],
    ..Form::BARE
};

#[derive(Clone, Copy, PartialEq)]
enum RecordingView {
    Replay,
}

choices!(RecordingView {
    Replay => ("replay", "Replay"),
});
