//! Why a text is not a link.

use hangtime_figure::Offer;

/// Why a link can't be read, or can't be changed as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    /// The link's text is too long to be read.
    #[error("The link is {bytes} bytes long, but the limit is {limit}.")]
    TooLong { bytes: usize, limit: usize },
    /// An edit names something that is not a setting.
    #[error("\"{name}\" is not a setting.")]
    UnknownSetting { name: String },
    /// Values are not allowed, alone or together.
    #[error("{}", sentences.join(" "))]
    BadSettings {
        /// The name of each setting at fault.
        settings: Vec<&'static str>,
        /// The first few faults, and then any warnings about the rest of the link.
        sentences: Vec<String>,
        /// The link with its faults mended or left out.
        fix: Option<Offer>,
    },
}
