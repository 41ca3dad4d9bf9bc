//! Every view's study, and nothing that draws. It is fetched for those that `bindings` lacks.

mod any_view;
mod study;

fn main() {
    study::report_panics();
}
