//! Axes and empty panels.

use hangtime_figure::{Axis, Panel, Unit};

pub fn axis(name: &str, unit: Unit) -> Axis {
    Axis::new(name, unit.symbol())
}

pub fn time_axis() -> Axis {
    axis("Time", Unit::Seconds).starting_at(0.0)
}

pub fn speed_axis() -> Axis {
    axis("Speed", Unit::UnitsPerSecond)
}

pub fn fps_axis() -> Axis {
    axis("Frame rate", Unit::Fps)
}

pub fn gain_axis() -> Axis {
    axis("Speed gained", Unit::Gain)
}

/// A panel whose x range is the link's `min` and `max`.
pub fn zoomable(x: Axis, y: Axis) -> Panel {
    Panel {
        zoomable: true,
        ..Panel::new(x, y)
    }
}

pub fn path_panel() -> Panel {
    let x = axis("Along the map's x", Unit::Units);
    let y = axis("The path from above, along the map's y", Unit::Units);
    Panel {
        height: 0.55,
        equal_scale: true,
        ..Panel::new(x, y)
    }
}
