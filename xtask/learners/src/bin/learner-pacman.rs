//! Usage: `learner-pacman [BUG]... < INPUT`.

fn main() -> std::io::Result<()> {
    learners::main(learners::pacman::answer)
}
