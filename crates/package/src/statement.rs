//! A problem's statement in each language.

use std::fmt::Display;

use itertools::{Itertools, chain};
use lockstep_grid::Direction;
use lockstep_judge::MAX_BOARDS;
use lockstep_puzzle::{Answer, AnyProblem, Variant};
use lockstep_words::{Locale, say};

use crate::markdown::{escape_latex, of_plain_text, to_html, to_latex};

/// A problem's story, rules, input and output, in one language.
#[derive(Debug)]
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
    /// The statement in `locale`, or else in the first language that the puzzle's course has.
    pub fn of(locale: Locale, problem: &AnyProblem) -> Self {
        let own = Self::all(problem).into_iter().find_or_first(|it| it.locale == locale);
        own.unwrap_or_else(|| Self::without_a_story(locale, problem))
    }

    /// The Markdown under the title and the limits.
    pub fn with_title(&self) -> String {
        format!("# {}\n\n{}\n\n{}", self.title, self.limits, self.markdown)
    }

    /// The statement in each language of the puzzle's course, if there is one.
    pub(crate) fn all(problem: &AnyProblem) -> Vec<Self> {
        let Some(course) = problem.puzzle().course() else { return Vec::new() };
        let general = course.general.filter(|_| problem.variant.is_some());
        let texts = general.map_or(course.statements, |general| general.statements);
        let statement = |&(tag, text): &(&str, &str)| {
            let locale = Locale::of(tag)?;
            let name = locale.phrase(course.title);
            let title = match &problem.variant {
                Some(Variant { title: Some(title), .. }) => title.clone(),
                Some(_) => say!(locale, "{title} (a variant)", title = name),
                None => format!("{name} ({})", problem.number),
            };
            let variant = problem.variant.as_ref();
            // The last section says where the problem comes from.
            let without_origin = text.rsplit_once("\n## ").map_or(text, |(rest, _)| rest);
            let text = if variant.is_none_or(|it| it.shows_base) { text } else { without_origin };
            let mut statement = Self::filled_in(locale, problem, title, text);
            if let Some(introduction) = variant.and_then(|it| it.introduction.as_ref()) {
                statement.markdown.insert_str(0, &of_plain_text(introduction));
            }
            Some(statement)
        };
        texts.iter().filter_map(statement).collect()
    }

    /// For a puzzle with no course: its rules for a player, if it has those, and the formats.
    fn without_a_story(locale: Locale, problem: &AnyProblem) -> Self {
        let title = say!(locale, "Problem {number}", number = problem.number);
        let rules = problem.puzzle().player_rules(locale);
        let input = say!(locale, "Input");
        let output = say!(locale, "Output");
        let text = format!("{rules}\n\n## {input}\n\n{{input}}\n\n## {output}\n\n{{output}}\n");
        Self::filled_in(locale, problem, title, text.trim_start())
    }

    fn filled_in(locale: Locale, problem: &AnyProblem, title: String, text: &str) -> Self {
        let heaviest = problem.puzzle().official().heaviest;
        let values: [(_, &dyn Display); _] = [
            ("input", &input(locale, problem)),
            ("output", &output(locale, problem)),
            ("number", &problem.number),
            ("boards", &MAX_BOARDS),
            ("heavy_boards", &heaviest.map_or(0, |load| load.boards)),
        ];
        let limits = say!(
            locale,
            "Limits: {seconds} s and {memory} MiB.",
            seconds = problem.time_limit.as_secs_f64(),
            memory = problem.memory_limit >> 20
        );
        Self { locale, title, limits, markdown: locale.fill(text, text, &values) }
    }

    /// Its text as HTML, without the title and the limits.
    pub fn html(&self) -> String {
        to_html(&self.markdown)
    }

    pub(crate) fn latex(&self) -> String {
        let name = escape_latex(&self.title);
        let body = to_latex(&self.markdown);
        let plain = (name != self.title).then(|| format!("%% plainproblemname: {}\n", self.title));
        format!("\\problemname{{{name}}}\n{}\n{}\n", plain.unwrap_or_default(), body.trim_end())
    }
}

/// What sets `problem` apart from the puzzle's others.
pub fn summary(locale: Locale, problem: &AnyProblem) -> String {
    let answer = match problem.solved {
        Answer::One => say!(locale, "Print only whether you can win."),
        Answer::Moves(_) => say!(locale, "Print how many moves win, and which."),
        Answer::Length => say!(locale, "Print how many moves win."),
    };
    let limit = match problem.max_moves {
        Some(most) => {
            say!(
                locale,
                "The limit is {moves}.",
                moves = problem.puzzle().count(locale, most as usize)
            )
        }
        None => say!(locale, "There is no limit."),
    };
    format!("{answer} {limit}")
}

/// The input, for a statement that has no words of its own for it.
fn input(locale: Locale, problem: &AnyProblem) -> String {
    let input = &problem.input;
    let count = input.is_counted.then(|| {
        say!(
            locale,
            "The first line has the number of boards, at most {boards}, and each is written as follows.",
            boards = input.max_boards.min(MAX_BOARDS)
        )
    });
    let kinds = input
        .legend
        .kinds()
        .iter()
        .map(|kind| format!("`{}` {}", kind.symbol, locale.phrase(kind.name)));
    let board = say!(
        locale,
        "A line has the number of rows `N` and the number of columns `M`, each from {least} to {most}. Then follow `N` rows of `M` characters: {cells}.",
        least = input.sides.start(),
        most = input.sides.end(),
        cells = kinds.format(", ").to_string()
    );
    let border = input.border.map(|cell| {
        say!(locale, "Every cell on the edge is `{symbol}`.", symbol = input.legend.symbol(cell))
    });
    let counts = input.exactly.iter().map(|&(cell, count)| {
        say!(locale, "{count} of `{symbol}`", count, symbol = input.legend.symbol(cell))
    });
    let counts =
        say!(locale, "A board has exactly {counts}.", counts = counts.format(", ").to_string());
    let load = input.heaviest.filter(|_| problem.variant.is_some()).map(|load| {
        say!(
            locale,
            "In the tests, a breadth-first search visits at most {states} states for one input.",
            states = load.states
        )
    });
    chain!(count, [board], border, [counts], load).join(" ")
}

fn output(locale: Locale, problem: &AnyProblem) -> String {
    let puzzle = problem.puzzle();
    let letter = |direction| puzzle.alphabet().spell(&[direction]);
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
        Answer::Length => vec![say!(locale, "Print the fewest moves in which you can win.")],
    };
    let unsolved = match problem.max_moves {
        Some(most) => say!(
            locale,
            "At most {moves} are allowed. If you cannot win within them, print only `{word}`.",
            moves = puzzle.count(locale, most as usize),
            word = problem.unsolved
        ),
        None => say!(locale, "If you cannot win, print only `{word}`.", word = problem.unsolved),
    };
    let each = problem.input.is_counted.then(|| match problem.solved {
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
    let nothing_else = problem.variant.is_some().then(|| {
        say!(locale, "Print nothing else: a prompt or a debug line makes the answer wrong.")
    });
    chain!(each, solved, [unsolved], label, nothing_else).join(" ")
}
