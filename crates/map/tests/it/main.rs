mod measured;
mod support;
