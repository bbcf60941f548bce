//! A problem's statement in each language.

use std::fmt::Display;

use itertools::Itertools;
use lockstep_grid::Direction;
use lockstep_judge::MAX_BOARDS;
use lockstep_puzzle::{Answer, Course, Problem, Puzzle, count};
use lockstep_words::{Locale, say};

/// A problem's story, rules, input and output, in one language.
#[derive(Debug)]
#[non_exhaustive]
pub struct Statement {
    /// The language.
    pub locale: Locale,
    /// The puzzle's name and the problem's number.
    pub title: String,
    /// The limits of time and memory, as a sentence.
    pub limits: String,
    /// Paragraphs, `##` headings and `code`, and no other markup.
    pub markdown: String,
}

impl Statement {
    /// It in `locale`, or else in the course's first language, if that has any.
    pub fn of<P: Puzzle>(locale: Locale, problem: Problem, course: &Course) -> Option<Self> {
        let all = Self::all::<P>(problem, course).into_iter();
        all.find_or_first(|statement| statement.locale == locale)
    }

    /// It as a page of its own.
    pub fn with_title(&self) -> String {
        format!("# {}\n\n{}\n\n{}", self.title, self.limits, self.markdown)
    }

    pub(crate) fn all<P: Puzzle>(problem: Problem, course: &Course) -> Vec<Self> {
        let (number, heavy) = (problem.number, P::OFFICIAL.heaviest.map_or(0, |load| load.boards));
        let statement = |&(tag, text): &(&str, &str)| {
            let locale = Locale::of(tag)?;
            let output = output::<P>(locale, problem);
            let values: [(_, &dyn Display); _] = [
                ("output", &output),
                ("number", &number),
                ("boards", &MAX_BOARDS),
                ("heavy_boards", &heavy),
            ];
            let limits = say!(
                locale,
                "Limits: {seconds} s and {memory} MiB.",
                seconds = problem.time_limit.as_secs_f64(),
                memory = problem.memory_limit >> 20
            );
            let title = format!("{} ({number})", locale.phrase(course.title));
            Some(Self { locale, title, limits, markdown: locale.fill(text, text, &values) })
        };
        course.statements.iter().filter_map(statement).collect()
    }

    pub(crate) fn latex(&self) -> String {
        let line = |line: &str| {
            if let Some(heading) = line.strip_prefix("## ") {
                return format!("\\section*{{{heading}}}");
            }
            let marks = ["\\texttt{", "}"].into_iter().cycle();
            let text = line.replace('#', "\\#");
            text.split('`').interleave_shortest(marks.take(text.matches('`').count())).collect()
        };
        format!(
            "\\problemname{{{}}}\n\n{}\n",
            self.title,
            self.markdown.lines().map(line).join("\n")
        )
    }
}

/// What sets `problem` apart from the puzzle's others.
pub fn summary<P: Puzzle>(locale: Locale, problem: Problem) -> String {
    let answer = match problem.solved {
        Answer::One => say!(locale, "Print only whether you can win."),
        Answer::Moves(_) => say!(locale, "Print how many moves win, and which."),
        _ => say!(locale, "Print how many moves win."),
    };
    let limit = match problem.max_moves {
        Some(most) => {
            say!(locale, "The limit is {moves}.", moves = count::<P>(locale, most as usize))
        }
        None => say!(locale, "There is no limit."),
    };
    format!("{answer} {limit}")
}

fn output<P: Puzzle>(locale: Locale, problem: Problem) -> String {
    let letter = |direction| P::ALPHABET.spell(&[direction]);
    let letters = || {
        let [up, down, left, right] =
            [Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(letter);
        say!(
            locale,
            "Write them with no spaces, as `{up}` for up, `{down}` for down, `{left}` for \
             left and `{right}` for right. Any shortest way is accepted.",
            up,
            down,
            left,
            right
        )
    };
    let solved = match problem.solved {
        Answer::One => vec![say!(locale, "Print `1` if you can win.")],
        Answer::Moves('\n') => vec![
            say!(
                locale,
                "Print the fewest moves in which you can win, and on a second line the moves \
             themselves."
            ),
            letters(),
        ],
        Answer::Moves(_) => vec![
            say!(
                locale,
                "Print the fewest moves in which you can win, a space, and the moves themselves."
            ),
            letters(),
        ],
        _ => vec![say!(locale, "Print the fewest moves in which you can win.")],
    };
    let unsolved = match problem.max_moves {
        Some(most) => say!(
            locale,
            "At most {moves} are allowed. If you cannot win within them, print only `{word}`.",
            moves = count::<P>(locale, most as usize),
            word = problem.unsolved
        ),
        None => say!(locale, "If you cannot win, print only `{word}`.", word = problem.unsolved),
    };
    let each =
        P::OFFICIAL.is_counted.then(|| say!(locale, "Answer each board on a line of its own."));
    each.into_iter().chain(solved).chain([unsolved]).join(" ")
}
