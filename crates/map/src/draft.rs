//! Writing a .bsp, for the project's own map and for tests. It has what collides, and nothing that a
//! game could draw.

use hangtime_core::{Bounds, Plane, SurfaceFlags, Vec3};

use crate::Mask;

/// A leaf of the tree has no more brushes than this, unless they can't be parted.
const LEAF_BRUSHES: usize = 4;

/// A map that has yet to be compiled.
#[derive(Clone, Default)]
pub struct Draft {
    /// The world's brushes.
    pub blocks: Vec<Block>,
    /// The world's curves. Each is rows of three control points, of which there is an odd number.
    pub curves: Vec<Vec<[Vec3; 3]>>,
    /// The brushes of each inline model, from `*1`.
    pub models: Vec<Vec<Block>>,
    /// The entities' text.
    pub entities: String,
}

/// A brush: a box, less whatever its cuts remove.
#[derive(Clone, Debug)]
pub struct Block {
    /// Its box.
    pub bounds: Bounds,
    /// Each removes what lies in front of it.
    pub cuts: Vec<Plane>,
    /// What it is made of.
    pub contents: Mask,
    /// Those of all its sides.
    pub surface: SurfaceFlags,
}

impl Block {
    /// A plain solid box.
    pub fn solid(min: [f32; 3], max: [f32; 3]) -> Self {
        Self {
            bounds: Bounds {
                min: min.into(),
                max: max.into(),
            },
            cuts: Vec::new(),
            contents: Mask::SOLID,
            surface: SurfaceFlags::NONE,
        }
    }
}

/// The lumps that are written, by their numbers.
#[derive(Clone, Copy)]
enum Lump {
    Shaders = 1,
    Planes = 2,
    Nodes = 3,
    Leaves = 4,
    LeafSurfaces = 5,
    LeafBrushes = 6,
    Models = 7,
    Brushes = 8,
    Sides = 9,
    Vertices = 10,
    Surfaces = 13,
}

/// Something that leaves list: its box, the lump that lists it, and its number.
type Member = (Bounds, Lump, u32);

/// Each lump's records, as their 32-bit fields.
#[derive(Default)]
struct Writer([Vec<Vec<u32>>; 17]);

impl Draft {
    /// Adds an entity. With brushes, it has them as its model.
    pub fn add_entity(&mut self, pairs: &[(&str, &str)], brushes: &[Block]) {
        self.entities += "{\n";
        for (key, value) in pairs {
            self.entities += &format!("\"{key}\" \"{value}\"\n");
        }
        if !brushes.is_empty() {
            self.models.push(brushes.into());
            self.entities += &format!("\"model\" \"*{}\"\n", self.models.len());
        }
        self.entities += "}\n";
    }

    /// The .bsp.
    pub fn compile(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        let mut members = writer.model(&self.blocks, self.curves.len());
        members.extend(self.curves.iter().map(|rows| writer.curve(rows)));
        for blocks in &self.models {
            writer.model(blocks, 0);
        }
        writer.node(&members, members.iter().map(|member| member.0).collect());
        let mut lumps = writer.0.map(|records| {
            records
                .concat()
                .into_iter()
                .flat_map(u32::to_le_bytes)
                .collect::<Vec<_>>()
        });
        lumps[0] = self.entities.clone().into_bytes();
        let mut file = [*b"IBSP", 46_u32.to_le_bytes()].concat();
        let mut offset = file.len() + 8 * lumps.len();
        for lump in &lumps {
            file.extend(
                [offset, lump.len()]
                    .into_iter()
                    .flat_map(|field| (field as u32).to_le_bytes()),
            );
            offset += lump.len();
        }
        file.extend(lumps.concat());
        file
    }
}

impl Writer {
    fn count(&self, lump: Lump) -> u32 {
        self.0[lump as usize].len() as u32
    }

    /// Adds a record, and gives its number.
    fn add(&mut self, lump: Lump, fields: &[&[u32]]) -> u32 {
        self.0[lump as usize].push(fields.concat());
        self.count(lump) - 1
    }

    fn plane(&mut self, plane: Plane) -> u32 {
        self.add(
            Lump::Planes,
            &[&bits(plane.normal), &[plane.distance.to_bits()]],
        )
    }

    fn shader(&mut self, surface: SurfaceFlags, contents: Mask) -> u32 {
        self.add(Lump::Shaders, &[&[0; 16], &[surface.0.into(), contents.0]])
    }

    fn model(&mut self, blocks: &[Block], surfaces: usize) -> Vec<Member> {
        let Bounds { min, max } = blocks.iter().map(|block| block.bounds).collect();
        let ranges = [
            0,
            surfaces as u32,
            self.count(Lump::Brushes),
            blocks.len() as u32,
        ];
        self.add(Lump::Models, &[&bits(min), &bits(max), &ranges]);
        blocks.iter().map(|block| self.brush(block)).collect()
    }

    fn brush(&mut self, block: &Block) -> Member {
        let shader = self.shader(block.surface, block.contents);
        let first = self.count(Lump::Sides);
        for &side in block
            .bounds
            .sides()
            .as_flattened()
            .iter()
            .chain(&block.cuts)
        {
            let plane = self.plane(side);
            self.add(Lump::Sides, &[&[plane, shader]]);
        }
        let brush = self.add(
            Lump::Brushes,
            &[&[first, self.count(Lump::Sides) - first, shader]],
        );
        (block.bounds, Lump::LeafBrushes, brush)
    }

    fn curve(&mut self, rows: &[[Vec3; 3]]) -> Member {
        let shader = self.shader(SurfaceFlags::NONE, Mask::SOLID);
        let points = rows.as_flattened();
        let vertices = [self.count(Lump::Vertices), points.len() as u32];
        for &point in points {
            self.add(Lump::Vertices, &[&bits(point), &[0; 8]]);
        }
        let surface = self.add(
            Lump::Surfaces,
            &[
                &[shader, 0, 2],
                &vertices,
                &[0; 19],
                &[3, rows.len() as u32],
            ],
        );
        (
            points.iter().copied().map(Bounds::at).collect(),
            Lump::LeafSurfaces,
            surface,
        )
    }

    /// Halves a region across its longer level side.
    fn node(&mut self, members: &[Member], region: Bounds) -> u32 {
        let size = region.max - region.min;
        let normal = Vec3::AXES[usize::from(size.y > size.x)];
        let half = normal * (size.dot(normal) / 2.0);
        let plane = self.plane(Plane {
            normal,
            distance: (region.min + half).dot(normal),
        });
        let number = self.add(Lump::Nodes, &[]);
        let halves = [
            Bounds {
                min: region.min + half,
                ..region
            },
            Bounds {
                max: region.max - half,
                ..region
            },
        ];
        let children = halves.map(|half| {
            let within: Vec<_> = members
                .iter()
                .copied()
                .filter(|member| !half.misses(&member.0))
                .collect();
            match (LEAF_BRUSHES + 1..members.len()).contains(&within.len()) {
                true => self.node(&within, half),
                false => !self.leaf(&within),
            }
        });
        self.0[Lump::Nodes as usize][number as usize] = [&[plane][..], &children, &[0; 6]].concat();
        number
    }

    fn leaf(&mut self, members: &[Member]) -> u32 {
        let lists = [Lump::LeafSurfaces, Lump::LeafBrushes];
        let firsts = lists.map(|lump| self.count(lump));
        for &(_, lump, number) in members {
            self.add(lump, &[&[number]]);
        }
        let ranges = [0, 1].map(|list| [firsts[list], self.count(lists[list]) - firsts[list]]);
        self.add(Lump::Leaves, &[&[0; 8], ranges.as_flattened()])
    }
}

fn bits(vector: Vec3) -> [u32; 3] {
    vector.to_array().map(f32::to_bits)
}
