use crate::views::view::Example;

pub(super) const EXAMPLES: &[Example] = &[
    Example {
        slug: "course-ledge",
        label: "A ledge that needs 125 fps",
        link: "view=course&fps=60,125&ground=-64:0_256:0_256:64_448:64&jump_at=136",
    },
    Example {
        slug: "course-stairs",
        label: "Stairs at speed",
        link: "view=course&ground=-64:0_256:0:slick_256:16_288:16_288:32_320:32_320:48_352:48_352:64_544:64&jump_at=default,110_320&start_speed=600",
    },
    Example {
        slug: "course-ramp-launch",
        label: "A ramp launch",
        link: "view=course&ground=-64:0_256:0_456:240_640:240&jump_at=0&start_speed=600,800",
    },
    Example {
        slug: "course-ramp-jump",
        label: "CPM's ramp jump",
        link: "view=course&game=quake3,cpm&ground=-64:0_128:0_256:64_256:0_384:0_384:144_512:144&jump_at=216",
    },
    Example {
        slug: "course-skim",
        label: "A skim",
        link: "view=course&ground=-64:0_400:0:slick_400:40_432:40_608:0:none_672:0&jump_at=0_360,360&start_speed=500",
    },
    Example {
        slug: "course-overbounce",
        label: "A horizontal overbounce",
        link: "view=course&ground=-64:0_160:0_448:0:none_512:0&start_z=250,249&jump_at=86&start_speed=100&keys=none",
    },
    Example {
        slug: "course-wall-rocket",
        label: "A wall rocket",
        link: "view=course&ground=-64:0_128:0_128:240_256:240&jump_at=56&fire_at=100&pitch=60,85",
    },
    Example {
        slug: "course-plasma-climb",
        label: "A plasma climb",
        link: "view=course&ground=-64:0_16:0_16:256_128:256&jump_at=0&fire_at=0&weapon=plasma&pitch=65,80&burst=14&start_speed=0",
    },
    Example {
        slug: "course-fall",
        label: "A fall that hurts at 60 fps",
        link: "view=course&fps=60,125&ground=-64:256_64:256_64:0_448:0",
    },
];
