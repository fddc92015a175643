//! `solve` for a game: our guesses go to standard output, and the replies come from standard input.

use super::console::Console;
use super::exit::{Exit, Fatal};
use crate::puzzle::{Guess, Player, Understanding};

const HELP: &str = "\
Play each guess, and type its reply: first how many are in the right place
(strikes, or black pegs), then how many more are right but in the wrong place
(balls, or white pegs), as in `1 2`. If you played another guess, type it
before the reply. `undo` takes a move back, `quit` ends, and `help` shows this.

";

pub(super) fn play(player: &mut dyn Player, console: &Console) -> Result<Exit, Fatal> {
    if console.is_interactive() {
        console.warn(HELP);
    }
    let exit = loop {
        let guess = player.next_guess()?;
        if let Some(warning) = &guess.warning {
            console.warn(&format!("warning: {warning}\n"));
        }
        console.print(|out| writeln!(out, "{}", guess.text))?;
        if let Some(exit) = hear_reply(player, &guess, console)? {
            break exit;
        }
    };
    if console.is_interactive() {
        for line in player.rate_other_guesses() {
            console.warn(&format!("{line}\n"));
        }
    }
    Ok(exit)
}

/// Reads until a line moves the game on. It returns an exit code if that ends the game.
fn hear_reply(
    player: &mut dyn Player,
    guess: &Guess,
    console: &Console,
) -> Result<Option<Exit>, Fatal> {
    let is_person = console.is_interactive();
    loop {
        if is_person {
            console.warn(&format!("{}. Reply to {}: ", guess.standing, guess.text));
        }
        let Some(line) = console.read_line()? else {
            console.warn(if is_person {
                "\n"
            } else {
                "error: the input ended before the game was won\n"
            });
            return Ok(Some(Exit::Problems));
        };
        match line.to_lowercase().as_str() {
            "" => continue,
            "help" | "?" => {
                console.warn(HELP);
                continue;
            }
            "quit" | "exit" => return Ok(Some(Exit::Problems)),
            _ => {}
        }
        match player.hear(&line) {
            Ok(Understanding { words, is_won }) => {
                if is_person {
                    console.warn(&format!("{words}\n{}", if is_won { "Found it.\n" } else { "" }));
                }
                return Ok(is_won.then_some(Exit::Success));
            }
            Err(error) => {
                console.fail(&error.into());
                if !is_person {
                    return Ok(Some(Exit::Problems));
                }
            }
        }
    }
}
