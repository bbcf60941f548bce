//! Rates every start of one red and one blue at once, by a search back from the wins.
//!
//! A tilt can only have ended with each marble against a wall or against the other. They then came
//! from anywhere behind. For each red cell, one `u64` marks blue's possible cells, so a whole set of
//! starts is added by one OR.

use lockstep_bfs::ones;

use super::two::{TwoMarbles, behind};
use crate::Direction;

/// For each cell of red, the cells of blue.
type Pairs = [u64; 64];

/// The most tilts that any start needs, and the cells of red and blue in one such start.
pub(super) fn hardest(two: &TwoMarbles) -> Option<(usize, [usize; 2])> {
    // The floor cells with neither floor nor a hole ahead, where a lone marble comes to rest.
    let stops =
        Direction::ALL.map(|direction| two.floor & !behind(two.floor | two.holes, direction));
    let rays = Direction::ALL.map(|direction| rays(two.floor, direction));
    // Blue never shares red's cell, so those pairs count as seen.
    let (mut seen, mut layer, mut next): (Pairs, Pairs, Pairs) =
        (std::array::from_fn(|red| 1 << red), [0; 64], [0; 64]);
    // One tilt wins where red drops and blue does not.
    for drops in two.drops {
        ones(drops & two.floor).for_each(|red| next[red] |= two.floor & !drops);
    }
    // `touched` marks the red cells whose word in `next` may be set, and `reds` those in `layer`.
    let mut touched = two.floor;
    let mut best = None;
    for length in 1.. {
        let mut reds = 0;
        for red in ones(std::mem::take(&mut touched)) {
            layer[red] = std::mem::take(&mut next[red]) & !seen[red];
            seen[red] |= layer[red];
            reds |= u64::from(layer[red] != 0) << red;
        }
        let Some(red) = ones(reds).next() else { break };
        best = Some((length, [red, layer[red].trailing_zeros() as usize]));
        for ((direction, stops), rays) in Direction::ALL.into_iter().zip(stops).zip(&rays) {
            let mut add = |red: usize, blues: &dyn Fn(usize) -> u64| {
                touched |= rays[red];
                ones(rays[red]).for_each(|from| next[from] |= blues(from));
            };
            // Red rests at a wall. Blue rests at a wall too, and came from anywhere on its ray; or it
            // rests against red, and came from behind wherever red was.
            for red in ones(reds & stops) {
                let apart = ones(layer[red] & stops).fold(0, |blues, blue| blues | rays[blue]);
                let is_blue_behind = layer[red] & behind(1 << red, direction) != 0;
                if apart != 0 || is_blue_behind {
                    add(red, &|from| apart | if is_blue_behind { rays[from] } else { 0 });
                }
            }
            // Red rests against blue, which is at a wall. Blue came from anywhere ahead of red.
            for red in ones(reds & behind(stops, direction)) {
                let ahead = behind(1 << red, direction.opposite());
                if layer[red] & ahead != 0 {
                    add(red, &|from| (rays[red] | ahead) & !rays[from]);
                }
            }
        }
    }
    best
}

/// For each cell, itself and the floor from which a marble rolls up to it.
fn rays(floor: u64, direction: Direction) -> [u64; 64] {
    let mut rays = [0; 64];
    // Each run of floor is walked from its rear cell, which has no floor behind it.
    for first in ones(floor & !behind(floor, direction.opposite())) {
        let mut cell = 1 << first;
        let mut ray = 0;
        while cell & floor != 0 {
            ray |= cell;
            rays[cell.trailing_zeros() as usize] = ray;
            cell = behind(cell, direction.opposite());
        }
    }
    rays
}
