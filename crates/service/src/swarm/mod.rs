//! Swarms: a maze and its rules, a short path for them, and the replay of any path.

mod color;
mod gather;
mod maze;
mod picture;
mod replay;
mod strays;
mod tones;

pub use gather::{DEFAULT_SECONDS, GatherSummary, Gathered, gather};
pub use maze::{GatherRequest, matrix_of_picture};
pub use picture::PictureError;
pub use replay::{Arrivals, Scene, SwarmReplay, replay_swarm, swarm_picture, swarm_scene};
pub use tones::Tones;
