//! The command line, run as its users run it.

mod command_line;
mod demos;
mod port_processes;
mod suite;
mod windows;
