//! Usage: `learner-marble [BUG]... < INPUT`.

fn main() -> std::io::Result<()> {
    learners::main(learners::marble::answer)
}
