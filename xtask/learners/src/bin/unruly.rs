//! `unruly MODE`: a program that breaks a limit, for trying the judge on any system.

use std::{env, fs, hint::black_box, io, process::Command, thread, time::Duration};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["spins"] => loop {
            std::hint::spin_loop();
        },
        ["hoards"] => drop(black_box(vec![1u8; 300 << 20])),
        // It leaves a child behind, which writes to `path` unless it is killed.
        ["leaves", path] => {
            drop(Command::new(env::current_exe()?).args(["lingers", path]).spawn()?);
        }
        ["lingers", path] => {
            thread::sleep(Duration::from_secs(3));
            fs::write(path, "")?;
        }
        _ => return Err(io::ErrorKind::InvalidInput.into()),
    }
    std::process::exit(1)
}
