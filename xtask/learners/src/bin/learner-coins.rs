//! Usage: `learner-coins [BUG]... < INPUT`.

fn main() -> std::io::Result<()> {
    learners::main(learners::coins::answer)
}
