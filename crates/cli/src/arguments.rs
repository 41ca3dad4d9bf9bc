//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use hangtime_core::Game;
use hangtime_figure::{Headings, Site, SnippetMarkup, TableMarkup};
use hangtime_recording::{Comparison, ToleranceError};
use hangtime_studies::DemoTable;
use hangtime_suite::Topic;

/// The movement of Quake III and its relatives, at any frame rate.
///
/// LINK is a whole address or only its query, such as 'view=jump&fps=60,125'. A LINK or FILE of -
/// is read from standard input. Exit status: 0 on success, 1 if a check finds a difference, 2 on
/// bad input.
#[derive(Parser)]
#[command(name = "hangtime", version, after_long_help = settings())]
pub struct Arguments {
    #[command(subcommand)]
    pub action: Action,
    /// A .bsp, a .pk3 or a folder of them, for the links, recordings and demos that name a map. It may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pub maps: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Action {
    /// Write a link's chart as SVG or PNG, or its motion as a GIF, with the same bytes each time
    #[command(after_long_help = settings())]
    Chart {
        link: String,
        /// FILE.svg, FILE.png or FILE.gif; - writes SVG to standard output. Without it, a PNG is
        /// written under the name that the link's snippet uses, which is printed
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// The picture's width; a PNG has two pixels for each [default: the link's width, or else 880,
        /// and 600 for a GIF]
        #[arg(long, value_parser = clap::value_parser!(u32).range(240..=4000))]
        width: Option<u32>,
        /// The explorer's public address, for the link in the SVG's description
        #[arg(long, value_name = "URL")]
        site: Option<Site>,
    },
    /// Print a link's table
    #[command(after_long_help = settings())]
    Table {
        link: String,
        #[arg(long, default_value = "text", value_parser = one_of(TableMarkup::NAMED))]
        format: TableMarkup,
        /// What stands over each column: the names that programs read, or words and units
        /// over rounded numbers. JSON always has the names
        #[arg(long, default_value = "names", value_parser = one_of(Headings::NAMED))]
        headings: Headings,
        /// The explorer's public address, for a table whose rows link to other figures
        #[arg(long, value_name = "URL")]
        site: Option<Site>,
        /// For view=survey: exit with status 1 if any item is open to only some of the series
        #[arg(long)]
        check: bool,
    },
    /// Print the markup that puts a link's chart in an article, cites it, or describes its upload
    Snippet {
        link: String,
        #[arg(long, value_parser = one_of(SnippetMarkup::NAMED))]
        format: SnippetMarkup,
        /// The explorer's public address; needed unless LINK is a whole address
        #[arg(long, value_name = "URL")]
        site: Option<Site>,
    },
    /// Print each stage of the step that a link names with step=N
    Inspect { link: String },
    /// Print the run behind a chart as a recording
    Record {
        link: String,
        /// Which series, from 1
        #[arg(long, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..))]
        series: u32,
        #[arg(long, value_enum, default_value_t)]
        format: RunFormat,
    },
    /// Print a recording with its states computed afresh, or check the states of many
    Replay {
        /// A recording. With --check: any number of recordings, CSV tables of states, folders and zips
        #[arg(required = true, value_name = "FILE|FOLDER")]
        files: Vec<PathBuf>,
        /// Compare the states with the game's, and name the first that differs and its cause
        #[arg(long)]
        check: bool,
        /// How far a value may be off, in units or units a second, for ports that use doubles
        #[arg(long, requires = "check", value_parser = tolerance, allow_negative_numbers = true)]
        tolerance: Option<Comparison>,
        #[arg(long, value_enum, default_value_t, conflicts_with = "check")]
        format: RunFormat,
    },
    /// Test a port of the movement against recordings of the games
    #[command(subcommand)]
    Suite(SuiteAction),
    /// Say what Quake III and Quake Live demos hold, or chart one
    Demo(DemoArguments),
    /// Print the licences of this program and of the font in its PNGs
    Licences,
}

#[derive(Subcommand)]
pub enum SuiteAction {
    /// Write the recordings, in a folder for each game
    Write {
        folder: PathBuf,
        /// Only this game's
        #[arg(long, value_parser = games(), ignore_case = true)]
        game: Option<Game>,
    },
    /// Run a port on each recording, and report by rule
    ///
    /// COMMAND is started once for each. It reads the recording, without its states, on standard
    /// input, and prints it with them; or else it prints the states as CSV. To leave a recording
    /// out, it exits with 77. Exit status: 0 if all that were run match, 1 if any fails or none was
    /// run, 2 if COMMAND can't be started.
    Run(PortArguments),
}

#[derive(Args)]
pub struct PortArguments {
    /// Only this game's recordings
    #[arg(long, value_parser = games(), ignore_case = true)]
    pub game: Option<Game>,
    /// How far a value may be off, in units or units a second, for ports that use doubles
    #[arg(long, value_name = "T", value_parser = tolerance, allow_negative_numbers = true)]
    pub tolerance: Option<Comparison>,
    /// Leave out the recordings that use these rules
    #[arg(long, value_name = "RULE,…", value_delimiter = ',', value_parser = topics())]
    pub skip: Vec<Topic>,
    /// How long the port may take over one recording
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// The port, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct DemoArguments {
    /// Demos, or folders of them. One that can't be read is reported, and the rest are still read
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A row for each file, each jump or each snapshot
    #[arg(long, default_value = "summary", value_parser = one_of(DemoTable::NAMED))]
    pub table: DemoTable,
    #[arg(long, default_value = "text", value_parser = one_of(TableMarkup::NAMED))]
    pub format: TableMarkup,
    /// What stands over each column: the names that programs read, or words and units
    /// over rounded numbers. JSON always has the names
    #[arg(long, default_value = "names", value_parser = one_of(Headings::NAMED))]
    pub headings: Headings,
    /// One figure's table or picture, as in 'view=losses&player=2&title=Mine'. The views are
    /// overview, coach, speed, path, map (with --maps), jump (with jump=N), losses, moments, replay and race
    #[arg(long, value_name = "QUERY", conflicts_with = "table")]
    pub figure: Option<String>,
    /// Draw the overview of one demo, or the race of two, to FILE.svg or FILE.png; - writes SVG to
    /// standard output
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["table", "format", "headings"])]
    pub output: Option<PathBuf>,
    /// The picture's width; a PNG has two pixels for each [default: the figure's width, or else 880]
    #[arg(long, requires = "output")]
    #[arg(value_parser = clap::value_parser!(u32).range(240..=4000))]
    pub width: Option<u32>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum RunFormat {
    #[default]
    Json,
    Csv,
}

fn settings() -> String {
    format!("Settings of a link:\n{}", hangtime_studies::settings_help())
}

fn one_of<T: Copy + Send + Sync>(
    named: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|&(name, _)| name)).try_map(|chosen| {
        named
            .iter()
            .find(|(name, _)| *name == chosen)
            .map(|&(_, value)| value)
            .ok_or("unknown format")
    })
}

fn games() -> impl TypedValueParser<Value = Game> {
    let value = |game: &Game| {
        let profile = game.profile();
        PossibleValue::new(profile.name).aliases(profile.nicknames)
    };
    PossibleValuesParser::new(Game::ALL.iter().map(value)).try_map(move |chosen| {
        let mut games = Game::ALL.iter().copied();
        games
            .find(|game| value(game).matches(&chosen, true))
            .ok_or("unknown game")
    })
}

fn topics() -> impl TypedValueParser<Value = Topic> {
    let value = |topic: &Topic| PossibleValue::new(topic.name()).help(topic.about());
    // No recording is without arithmetic.
    let optional = Topic::ALL.iter().filter(|&&it| it != Topic::Arithmetic);
    PossibleValuesParser::new(optional.map(value)).try_map(|chosen| {
        let mut topics = Topic::ALL.iter().copied();
        topics
            .find(|topic| topic.name() == chosen)
            .ok_or("unknown rule")
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("it must be a number of seconds, more than 0")
}

fn tolerance(text: &str) -> Result<Comparison, ToleranceError> {
    Comparison::within(text.parse().unwrap_or(f64::NAN))
}
