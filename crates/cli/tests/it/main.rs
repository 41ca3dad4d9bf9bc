//! The command line, run as its users run it.

mod command_line;
mod demos;
mod maps;
mod port_processes;
mod suite;
mod survey;
mod windows;
