//! The help and the errors of the command line's parser.

use clap::{Arg, Command, builder::StyledStr};
use lockstep_words::{Locale, say};

use crate::failure::{Failure, exit};

/// Prints `error`. This is also how `--help` and `--version` end.
pub(crate) fn failure(error: &clap::Error) -> Failure {
    _ = error.print();
    Failure::silent(if error.use_stderr() { exit::BAD_INPUT } else { exit::ANSWERED })
}

/// `interface` in the reader's language.
pub(crate) fn translated(locale: Locale, mut interface: Command) -> Command {
    if locale == Locale::English {
        return interface;
    }
    // Building adds the flags of each command, and clap's own.
    interface.build();
    translate(locale, interface)
}

fn translate(locale: Locale, command: Command) -> Command {
    let phrase = |text: Option<&StyledStr>| {
        let text = text.map(ToString::to_string).unwrap_or_default();
        // A default of one word is a value, and is no part of the message.
        let default = text.rfind(" [default: ").filter(|&at| text[at..].matches(' ').count() == 2);
        let (words, default) = text.split_at(default.unwrap_or(text.len()));
        locale.phrase(words).to_owned() + default
    };
    let flag = |flag: Arg| {
        let help = phrase(flag.get_help());
        let heading =
            if flag.is_positional() { say!(locale, "Arguments") } else { say!(locale, "Options") };
        flag.help(help).help_heading(heading)
    };
    let about = phrase(command.get_about());
    let usage = say!(locale, "Usage");
    command
        .about(about)
        .help_template(format!(
            "{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!(locale, "Commands"))
        .mut_args(flag)
        .mut_subcommands(|inner| translate(locale, inner))
}
