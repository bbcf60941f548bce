//! A problem's statement in each language.

use std::fmt::Display;

use itertools::{Itertools, chain};
use lockstep_grid::{Cell, Direction};
use lockstep_judge::MAX_BOARDS;
use lockstep_puzzle::{Answer, Course, Problem, Puzzle, Variant, count};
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
            let (input, output) = (input::<P>(locale, problem), output::<P>(locale, problem));
            let values: [(_, &dyn Display); _] = [
                ("input", &input),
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
            let title = match problem.variant {
                Some(Variant { title: Some(title), .. }) => title.clone(),
                Some(_) => say!(locale, "{title} (a variant)", title = locale.phrase(course.title)),
                None => format!("{} ({number})", locale.phrase(course.title)),
            };
            Some(Self { locale, title, limits, markdown: locale.fill(text, text, &values) })
        };
        let general = course.general.filter(|_| problem.variant.is_some());
        let texts = general.map_or(course.statements, |general| general.statements);
        texts.iter().filter_map(statement).collect()
    }

    pub(crate) fn latex(&self) -> String {
        let line = |line: &str| {
            if let Some(heading) = line.strip_prefix("## ") {
                return format!("\\section*{{{heading}}}");
            }
            let marks = ["\\texttt{", "}"].into_iter().cycle();
            let text = escape_latex(line);
            text.split('`').interleave_shortest(marks.take(text.matches('`').count())).collect()
        };
        let (name, body) = (escape_latex(&self.title), self.markdown.lines().map(line).join("\n"));
        let plain = (name != self.title).then(|| format!("%% plainproblemname: {}\n", self.title));
        format!("\\problemname{{{name}}}\n{}\n{body}\n", plain.unwrap_or_default())
    }
}

fn escape_latex(text: &str) -> String {
    let escaped = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => character.into(),
    };
    text.chars().map(escaped).collect()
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

/// The input of a variant. A stock problem's statement has its own words.
fn input<P: Puzzle>(locale: Locale, problem: Problem) -> String {
    let input = problem.input::<P>();
    let count = input.is_counted.then(|| {
        say!(
            locale,
            "The first line has the number of boards, at most {boards}, and each is written as follows.",
            boards = input.max_boards
        )
    });
    let kinds = P::Cell::KINDS
        .iter()
        .map(|kind| format!("`{}` {}", input.symbol(kind.cell), locale.phrase(kind.name)));
    let board = say!(
        locale,
        "A line has the number of rows `N` and the number of columns `M`, each from {least} to {most}. Then follow `N` rows of `M` characters: {cells}.",
        least = input.sides.start(),
        most = input.sides.end(),
        cells = kinds.format(", ").to_string()
    );
    let border = input.border.map(|cell| {
        say!(locale, "Every cell on the edge is `{symbol}`.", symbol = input.symbol(cell))
    });
    let counts = input.exactly.iter().map(|&(cell, count)| {
        say!(locale, "{count} of `{symbol}`", count, symbol = input.symbol(cell))
    });
    let counts =
        say!(locale, "A board has exactly {counts}.", counts = counts.format(", ").to_string());
    let load = say!(
        locale,
        "In the tests, a breadth-first search visits at most {states} states for one input.",
        states = input.heaviest.map_or(Variant::MAX_STATES, |load| load.states)
    );
    chain!(count, [board], border, [counts, load]).join(" ")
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
    let each = problem.input::<P>().is_counted.then(|| match problem.solved {
        Answer::Moves('\n') => {
            say!(locale, "Answer the boards in order, and start a new line for each.")
        }
        _ => say!(locale, "Answer each board on a line of its own."),
    });
    let label = problem.label(1).zip(problem.label(2)).map(|(first, second)| {
        if first == second {
            say!(locale, "Start every answer with `{first}` and a space.", first)
        } else {
            say!(
                locale,
                "Start every answer with a label and a space: `{first}` for the first board, `{second}` for a second, and so on.",
                first,
                second
            )
        }
    });
    chain!(each, solved, [unsolved], label).join(" ")
}
