//! Usage: `learner-coins [BUG]... < INPUT`.

fn main() -> std::io::Result<()> {
    xtask::learners::main(xtask::learners::coins::answer)
}
