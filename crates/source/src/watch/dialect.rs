//! What differs between the languages: the names of a queue's methods, and how the helper is called.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::{
    code::Code,
    site::{Form, Found, Role},
};
use crate::lexer::Syntax;

/// So many rows are logged of a C array whose parameter does not say how many it has.
const DEFAULT_ROWS: &str = "10";

/// A language that can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

/// Words to put round some bytes of the source.
pub(super) struct Wrap {
    pub(super) bytes: Range<usize>,
    pub(super) before: String,
    pub(super) after: String,
}

impl Dialect {
    /// The dialect of the language with this `id`.
    pub fn of(id: &str) -> Option<Self> {
        Some(match id {
            "c" => Self::C,
            "cpp" => Self::Cpp,
            "java" => Self::Java,
            "javascript" => Self::JavaScript,
            "python" | "pypy" => Self::Python,
            _ => return None,
        })
    }

    pub(super) fn syntax(self) -> Syntax {
        if self == Self::Python { Syntax::Python } else { Syntax::Braces }
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub(super) fn has_types(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java)
    }

    pub(super) fn has_generics(self) -> bool {
        matches!(self, Self::Cpp | Self::Java)
    }

    /// Whether a library's queue puts or takes by this `method`.
    pub(super) fn role_of(self, method: &str) -> Option<Role> {
        let (puts, takes) = match self {
            Self::C => return None,
            Self::Cpp => ("push push_back push_front emplace emplace_back", "back front top"),
            Self::Java => (
                "add addFirst addLast enqueue offer offerFirst offerLast push",
                "dequeue peek poll pollFirst pollLast pop remove removeFirst removeLast",
            ),
            Self::JavaScript => ("push unshift", "pop shift"),
            Self::Python => {
                ("append appendleft heappush put put_nowait", "get get_nowait heappop pop popleft")
            }
        };
        let has_it = |methods: &str| methods.split(' ').contains(&method);
        has_it(puts).then_some(Role::Put).or(has_it(takes).then_some(Role::Take))
    }

    /// `source` with the helper that its wraps call.
    pub(super) fn with_helper(self, source: &str) -> String {
        match self {
            // No macro of the user's can reach what comes first.
            Self::C | Self::Cpp => format!("{}\n{source}", include_str!("helpers/watch.h")),
            // The helper has a namespace of its own, since programs reuse names such as `list`.
            Self::Python => format!(
                "lockstep = type(__import__('sys'))('lockstep')\nexec(r'''{}''', vars(lockstep))\n{source}",
                include_str!("helpers/watch.py")
            ),
            // What must be first stays first: a package, the imports, or "use strict".
            Self::Java => format!("{source}\n{}", include_str!("helpers/Lockstep.java")),
            Self::JavaScript => format!("{source}\n{}", include_str!("helpers/watch.js")),
        }
    }

    /// What makes the site of this `number` log.
    pub(super) fn wraps(self, code: &Code, number: usize, found: &Found) -> Vec<Wrap> {
        let helper = self.helper();
        let opening = match &found.form {
            Form::Place if self == Self::C => {
                format!("{helper}read({number}, ")
            }
            Form::Value | Form::Place => format!("{helper}note({number}, "),
            Form::Statement => {
                let note = format!("{helper}note({number}, 0); ");
                let (before, after) =
                    if self == Self::Python { (note, "") } else { (format!("{{ {note}"), " }") };
                return vec![Wrap {
                    bytes: code.bytes(&found.tokens),
                    before,
                    after: after.into(),
                }];
            }
            Form::EachOf => format!("{helper}each({number}, "),
            Form::Element { queue, is_emplaced } => {
                let function = if *is_emplaced { "make" } else { "put" };
                format!("{helper}{function}({number}, {}, ", &code.source[code.bytes(queue)])
            }
            Form::Body { header, parameters, globals, calls } => {
                let values = self.values(code, parameters, globals);
                let entry = self.entry(code, number, *header, &found.tokens, &values);
                return chain!([entry], calls.iter().filter_map(|&name| self.call(code, name)))
                    .collect();
            }
        };
        vec![Wrap { bytes: code.bytes(&found.tokens), before: opening, after: ")".into() }]
    }

    /// What comes before the name of one of the helper's functions.
    fn helper(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "lockstep_",
            Self::Java => "Lockstep.",
            Self::JavaScript => "lockstep().",
            Self::Python => "lockstep.",
        }
    }

    /// Makes a function log these `values` when it starts. Its `header` is the token before its name.
    fn entry(
        self,
        code: &Code,
        number: usize,
        header: usize,
        body: &Range<usize>,
        values: &str,
    ) -> Wrap {
        if self == Self::Python {
            let before = format!("@lockstep.calls({number})\n{}", code.margin(header));
            return Wrap { bytes: code.bytes(&(header..header + 1)), before, after: String::new() };
        }
        let inside = code.tokens[body.start].end()..code.tokens[body.end - 1].start;
        if self.is_c_or_cpp() {
            let before = format!("lockstep_enter({number}, {values});");
            return Wrap { bytes: inside, before, after: String::new() };
        }
        let helper = self.helper();
        Wrap {
            bytes: inside,
            before: format!("{helper}enter({number}, {values}); try {{"),
            after: format!("}} finally {{ {helper}leave({number}); }}"),
        }
    }

    /// Makes the call of the function `name` tell its line.
    fn call(self, code: &Code, name: usize) -> Option<Wrap> {
        let line = code.line(name);
        let open = name + 1;
        if self.is_c_or_cpp() {
            let bytes = code.bytes(&(code.start_of_path(name)?..code.partner(open) + 1));
            return Some(Wrap {
                bytes,
                before: format!("(lockstep_at({line}), "),
                after: ")".into(),
            });
        }
        // The last argument is worked out just before the call.
        let last = code.items(open).pop().filter(|argument| code.is_plain(argument))?;
        let before = format!("{}at({line}, ", self.helper());
        Some(Wrap { bytes: code.bytes(&last), before, after: ")".into() })
    }

    /// The expression that gives the helper a function's `parameters` and `globals`.
    fn values(self, code: &Code, parameters: &[Range<usize>], globals: &[usize]) -> String {
        let parameters = parameters.iter().flat_map(|parameter| self.names_in(code, parameter));
        let names =
            parameters.map(|name| (name, true)).chain(globals.iter().map(|&name| (name, false)));
        if !self.is_c_or_cpp() {
            let list = names.map(|(name, _)| code.text(name)).join(", ");
            return if self == Self::Java {
                format!("new Object[] {{{list}}}")
            } else {
                format!("[{list}]")
            };
        }
        let shown = |(name, is_parameter): (usize, bool)| {
            let text = code.text(name);
            if !is_parameter || code.text(name + 1) != "[" {
                return format!("lockstep_show({text}), ");
            }
            // An array is passed as a pointer, which does not know its length.
            let length = code.inside(name + 1);
            let length =
                if length.is_empty() { DEFAULT_ROWS } else { &code.source[code.bytes(&length)] };
            format!("lockstep_bytes({text}, sizeof *{text} * ({length})), ")
        };
        format!("({}0)", names.map(shown).join(""))
    }

    /// The variables that a `parameter` brings in.
    fn names_in(self, code: &Code, parameter: &Range<usize>) -> Vec<usize> {
        let declaration = code.top_level(parameter.clone()).take_while(|&at| code.text(at) != "=");
        let declaration = declaration.collect_vec();
        if self.has_types() {
            // Its type comes first, and it may have no name.
            return Vec::from_iter(declaration.into_iter().skip(1).rfind(|&at| code.is_word(at)));
        }
        // JavaScript can take a list or an object apart.
        let tokens = declaration.into_iter().flat_map(|at| at..=code.partner(at));
        tokens.filter(|&at| code.is_word(at) && code.text(at + 1) != ":").collect()
    }
}
