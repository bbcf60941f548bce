//! A learner's solution to each puzzle, with bugs to choose from, for trying the judge. They share
//! no code with Lockstep or with its models of mistakes. With no bug named, they are right.

pub mod coins;
pub mod marble;
pub mod pacman;

/// Prints what `answer` makes of standard input, with the bugs named in this process's arguments.
///
/// # Errors
/// If the input cannot be read.
pub fn main(answer: fn(&str, &[&str]) -> String) -> std::io::Result<()> {
    let bugs: Vec<String> = std::env::args().skip(1).collect();
    let input = std::io::read_to_string(std::io::stdin())?;
    print!("{}", answer(&input, &bugs.iter().map(String::as_str).collect::<Vec<_>>()));
    Ok(())
}
