//! A file or standard input, for the service to read.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use lockstep_service::{Error, Input, Stream};
use lockstep_words::say;

use crate::{locale::of_errors, stderr};

/// With no file, it is standard input.
struct Bytes(Option<File>);

/// The file at `path`, where `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Input<'static>, Error> {
    if path != "-" {
        let name = path.display().to_string();
        return match File::open(path) {
            Ok(file) => Ok(Input::new(name, Bytes(Some(file)))),
            Err(why) => Err(Error::CannotRead(name, why)),
        };
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        stderr::line(&say!(
            of_errors(),
            "Waiting for standard input: paste it, then press {keys}. See --help.",
            keys
        ));
    }
    Ok(Input::new("<stdin>".into(), Bytes(None)))
}

impl Stream for Bytes {
    #[cfg(unix)]
    fn is_idle(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        use std::os::fd::AsFd;
        let stdin = io::stdin();
        let descriptor = self.0.as_ref().map_or(stdin.as_fd(), File::as_fd);
        // On macOS, `poll` does not work on a terminal.
        if cfg!(target_vendor = "apple") && descriptor.is_terminal() {
            return true;
        }
        let timeout = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], Some(&timeout)) == Ok(0)
    }

    #[cfg(not(unix))]
    fn is_idle(&self) -> bool {
        self.0.is_none() && io::stdin().is_terminal()
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}
