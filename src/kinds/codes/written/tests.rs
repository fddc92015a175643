use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::kinds::codes::explain::reply_in_words;
use crate::kinds::codes::{Game, Reply, Rules, ScoredGuess, Scoring};
use crate::seeded;

fn read(text: &str) -> Option<(String, u8, u8, Option<u8>)> {
    let clue = parse(text).ok()?;
    let scored = clue.scored();
    Some((scored.guess.to_string(), scored.reply.strikes, scored.reply.balls, clue.reading.outs))
}

#[test]
fn reads_transcripts() {
    let clues = [
        ("９７１ １ヒット１ブロー", "971", 1, 1),
        ("971 1ｲｰﾄ 2ﾊﾞｲﾄ", "971", 1, 2),
        ("2 9 1 1S 0B", "291", 1, 0),
        ("718 Bulls = 0 Cows = 2", "718", 0, 2),
        ("7 1 8: cows: 2, bulls: 1", "718", 1, 2),
        ("930 1EAT-1BITE", "930", 1, 1),
        ("930 1-2", "930", 1, 2),
        ("930 (2/0).", "930", 2, 0),
        ("930[1H 2B]", "930", 1, 2),
        ("930 2E", "930", 2, 0),
        ("843 Fermi Pico", "843", 1, 1),
        ("8 4 3 pico, pico, fermi", "843", 1, 2),
        ("843 Bagels", "843", 0, 0),
        ("8431 홈런", "8431", 4, 0),
        ("843 Home Run", "843", 3, 0),
        ("rgby 1 black 2 white", "RGBY", 1, 2),
        ("r g b b: 1 2", "RGBB", 1, 2),
        ("a b s 1s", "ABS", 1, 0),
    ];
    for (text, guess, strikes, balls) in clues {
        assert_eq!(read(text), Some((guess.to_owned(), strikes, balls, None)), "{text}");
    }
}

#[test]
fn the_length_decides_where_a_spaced_guess_ends() {
    let guess = |text, length| {
        parse(text).unwrap().under(&Rules::new(length, "1234").unwrap()).reading.guess.to_string()
    };
    assert_eq!([guess("1 1 0", 1), guess("1 1 0", 2)], ["1", "11"]);
    assert_eq!([guess("1 2 3 3 out", 3), guess("1 2 3 3 out", 4)], ["123", "1233"]);
}

#[test]
fn reads_sentences_and_commas() {
    let clues = [
        ("682 One number is correct and well placed", "682", 1, 0),
        ("614 - One number is correct but wrongly placed.", "614", 0, 1),
        ("206: Two digits are right, but both in the wrong place", "206", 0, 2),
        ("7 3 8 Nothing is correct", "738", 0, 0),
        ("738 All digits are wrong", "738", 0, 0),
        ("123 One digit is in the right place and two are in the wrong place", "123", 1, 2),
        ("123 Two digits are right, but only one is in the right place", "123", 1, 1),
        ("123 1 correct and well-placed, 1 correct but misplaced", "123", 1, 1),
        ("123 One is right but isn't in the right place", "123", 0, 1),
        ("4,0,8,9 0 0", "4089", 0, 0),
        ("B, Y, G, P, R 0 5", "BYGPR", 0, 5),
        ("1234 2 Strike(s), 2 Ball(s)", "1234", 2, 2),
    ];
    for (text, guess, strikes, balls) in clues {
        let rules = Rules::new(guess.len(), if guess < "A" { "0123456789" } else { "BYGPR" });
        let game = Game::new(rules.unwrap(), &[text.parse().unwrap()]).unwrap();
        let ScoredGuess { guess: read, reply } = game.clues[0];
        assert_eq!(
            (read.to_string(), reply),
            (guess.to_owned(), Reply { strikes, balls }),
            "{text}"
        );
    }
}

/// Reads a reply to the guess 123, as a file would.
fn reply(words: &str) -> Option<(u8, u8)> {
    let game = Game::new(Rules::default(), &[parse(&format!("123 {words}")).ok()?]).ok()?;
    Some((game.clues[0].reply.strikes, game.clues[0].reply.balls))
}

#[test]
fn each_way_to_say_how_many_goes_with_each_way_to_say_where() {
    let subjects = [
        (1, "one|1|one digit|only one number|exactly one|one of the digits|one of these numbers"),
        (2, "two|2 digits|only two|exactly two colours|two of them|two pegs only"),
        (3, "all|all three|all the digits|all of them|three numbers|all 3 digits"),
    ];
    let strikes = "IS right and in the right place|IS correct and well-placed|IS in place|right place|\
        correct and in the correct position|IS placed correctly|IS in its own place|correct position|\
        IS right and the position is right|IS both correct and well placed|IS in the code and in place";
    let balls = "IS right but in the wrong place|IS correct but wrongly placed|IS misplaced|wrong place|\
        IS right but not in the right place|IS right but ISn't in place|IS correct but out of place|\
        IS right but in another place|IS correct but the position is wrong|IS in a wrong spot|\
        correct digit in the wrong place|IS in the code but in a different position";
    for (count, spellings) in subjects {
        let verb = if count == 1 { "is" } else { "are" };
        for subject in spellings.split('|') {
            for (claims, expected) in [(strikes, (count, 0)), (balls, (0, count))] {
                for claim in claims.split('|') {
                    let words = format!("{subject} {}", claim.replace("IS", verb));
                    assert_eq!(reply(&words), Some(expected), "{words}");
                }
            }
        }
    }
}

#[test]
fn a_later_part_counts_among_the_earlier_or_beside_it() {
    let replies = [
        ("two are right, one of which is misplaced", (1, 1)),
        ("two are right, but of those only one is in place", (1, 1)),
        ("two are right but both of them are in the wrong place", (0, 2)),
        ("two are right but neither is in the right place", (0, 2)),
        ("two are right, one is in the right place and the other is misplaced", (1, 1)),
        ("one is in the right place and another two are misplaced", (1, 2)),
        ("one is right and two more are misplaced", (1, 2)),
        ("one is misplaced and the other two are wrong", (0, 1)),
        ("all are right but only one is in place", (1, 2)),
        ("two positions are right", (2, 0)),
        ("these digits are all wrong", (0, 0)),
        ("no digit is in the code", (0, 0)),
        ("two digits are right: one in the right place, one in the wrong place", (1, 1)),
        ("two are right but they're misplaced", (0, 2)),
        ("two digits are in the combination but misplaced", (0, 2)),
        ("none is part of the secret number", (0, 0)),
        ("just one digit is right and well placed", (1, 0)),
        ("a single digit is right (wrong place)", (0, 1)),
        ("a digit is right - and in the right place", (1, 0)),
        ("| one digit is right and in the right place |", (1, 0)),
    ];
    for (words, expected) in replies {
        assert_eq!(reply(words), Some(expected), "{words}");
    }
}

#[test]
fn a_word_that_could_change_the_meaning_is_never_skipped() {
    let replies = [
        "all but one are in the right place",
        "one is in the right place and the other digits are misplaced",
        "one is right, and only one more is misplaced",
        "one is right and only one is misplaced",
        "two positions are right and one position is wrong",
        "all positions are wrong",
        "right place: 1, wrong place: 2",
        "one is not just right but in place",
        "| | 2 | 0",
        "the 2 is in the right place",
        "2 is in the right place",
        "only 2 is in the right place",
        "nothing is all correct",
        "digit 2 is misplaced",
        "both are misplaced",
        "one correct digit and a misplaced digit",
        "one is right and more are misplaced",
        "one is right and another is in place",
        "one is wrong but in place",
        "two are right but a position is wrong",
        "one of these is right and one of these is misplaced",
        "one is in place, one is misplaced and two more are right",
    ];
    for words in replies {
        assert_eq!(reply(words), None, "{words}");
    }
    let strikes_only = Rules::default().with_scoring(Scoring::StrikesOnly);
    assert!(Game::new(strikes_only, &[parse("123 one is in the code").unwrap()]).is_err());
}

#[test]
fn reads_labels_and_brackets() {
    let guesses = [
        "Clue 1: 179",
        "HINT #12 - 1 7 9",
        "1. 179",
        "A. 179:",
        "b) 1,7,9",
        "(3) 179",
        "(1,7,9)",
        "[ 1 7 9 ] -",
        "2. (179):",
        "Clue 1: Code 1 7 9:",
        "Guess 179:",
        "Try #2: 179",
        "Entry 179 -",
        "| 179 |",
        "| 4 | 179 |",
        "1 | 7 | 9 |",
    ];
    for guess in guesses {
        for reply in
            ["1스 1볼", "1 1", "One is in place and one more is in the code but misplaced."]
        {
            let clue = format!("{guess} {reply}");
            assert_eq!(read(&clue), Some(("179".to_owned(), 1, 1, None)), "{clue}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let causes = [
        ("682 Un chiffre est correct et bien placé", "English"),
        ("682 Eine Zahl ist richtig", "English"),
        ("682 숫자 하나가 맞고 위치도 맞다", "English"),
        ("Red, Green, Blue, Yellow: 1 black 2 white", "one letter for each colour"),
        ("RGBY 1 red 2 white", "red peg"),
        ("682 one is nice", "One digit is right and in the right place"),
    ];
    for (clue, cause) in causes {
        let error = parse(clue).unwrap_err();
        assert!(error.help_text().unwrap().contains(cause), "{clue}: {error:?}");
    }
}

#[test]
fn two_meanings_are_refused_with_both_unless_the_rules_settle_it() {
    let rules = Rules::new(5, "0123456789").unwrap();
    for (text, meanings) in [
        ("90342 ;2 correct", &["2S 0B", "1S 1B", "0S 2B"][..]),
        ("90342 All five are correct", &["5S 0B", "3S 2B", "2S 3B", "1S 4B", "0S 5B"]),
        ("90342 Two are correct, one is well placed", &["1S 1B", "1S 2B"]),
    ] {
        let error = Game::new(rules, &[text.parse().unwrap()]).unwrap_err();
        let help = error.help_text().unwrap();
        assert!(meanings.iter().all(|meaning| help.contains(meaning)), "{text}: {help}");
        assert_eq!(help.matches("write").count(), meanings.len(), "{text}: {help}");
    }
    // Of three digits, two cannot be in place with the third misplaced.
    assert_eq!(reply("two digits are correct, one is in the wrong place"), Some((1, 1)));
    let rules = rules.with_scoring(Scoring::StrikesOnly);
    let game = Game::new(rules, &["90342 ;2 correct".parse().unwrap()]).unwrap();
    assert_eq!(game.clues[0].reply, Reply { strikes: 2, balls: 0 });
}

#[test]
fn a_worksheet_words_each_reply_so_that_it_reads_back() {
    for (length, scoring) in
        [(3, Scoring::Matched), (5, Scoring::Matched), (4, Scoring::StrikesOnly)]
    {
        let rules = Rules::new(length, "0123456789").unwrap().with_scoring(scoring);
        for reply in rules.replies() {
            let text = format!("{} {}", &"01234"[..length], reply_in_words(&rules, reply));
            let game = Game::new(rules, &[text.parse().unwrap()]).expect(&text);
            assert_eq!(game.clues[0].reply, reply, "{text}");
        }
    }
}

#[test]
fn a_lone_b_is_refused_where_it_could_be_black() {
    let game = |rules, clues: &[&str]| {
        Game::new(rules, &Vec::from_iter(clues.iter().map(|clue| parse(clue).unwrap())))
    };
    let (colours, repeats) = (Rules::new(3, "RGBY").unwrap(), Rules::default().with_repeats(true));
    for (rules, clue) in [(colours, "RGB 3b"), (colours, "RGB: B = 3"), (repeats, "123 (3 B)")] {
        let error = game(rules, &[clue]).unwrap_err();
        assert!(error.message().contains("3 black pegs or 3 balls"), "{error}");
    }
    assert!(game(colours, &["RGB 3b", "RGY 1A1B", "GBR 1 strike"]).is_err());
    for clues in [&["RGB 3b", "RGY 1s"][..], &["RGB 0S 3B"], &["RGB 3 balls"]] {
        assert_eq!(game(colours, clues).unwrap().clues[0].reply, Reply { strikes: 0, balls: 3 });
    }
    assert!(game(Rules::default(), &["123 3b"]).is_ok());
    assert_eq!(parse("123 1S 1B"), Clue::new("123", 1, 1));
}

#[test]
fn reads_each_notation() {
    let replies: [(&[&str], _); 8] = [
        (&["1 1", "1, 1", "1S 1B", "1s1b", "1B, 1S"], (1, 1, None)),
        (&["1 스트라이크 1 볼.", "1볼 1스트라이크"], (1, 1, None)),
        (&["2S", "2 0", "2 hits"], (2, 0, None)),
        (&["1 strike 2 balls", "2 cows and 1 bull", "1A2B", "1 2"], (1, 2, None)),
        (&["2 hits, 1 blow"], (2, 1, None)),
        (&["out", "OUT", "nothing", "아웃", "낫싱", "낫씽", "폭투"], (0, 0, None)),
        (&["3OUT", "3아웃"], (0, 0, Some(3))),
        (&["1S 2아웃", "1S 0B 2O"], (1, 0, Some(2))),
    ];
    for (spellings, (strikes, balls, outs)) in replies {
        for reply in spellings {
            let expected = Some(("012".to_owned(), strikes, balls, outs));
            assert_eq!(read(&format!("012 {reply}")), expected, "{reply}");
        }
    }
}

#[test]
fn guesses_at_nothing() {
    let replies = [
        "",
        "1 1 1",
        "1b 2w",
        "1B 2C",
        "B: 0 C: 2",
        "one is nice",
        "is right",
        "two are right, one is right",
        "one is not in its place",
        "2 Fermi",
        "Fermi 1B",
        "Fermi Bagels",
        "(1 1",
        "1--1",
        "1S 1S",
        "1A 1S",
        "1B 2 cows",
        "S1 B1",
        "1S 1",
        "1 1B",
        "S",
        "1S,",
        "1S and",
        "1S,, 1B",
        "-1 1",
        "1.1",
        "out 1S",
        "1S out",
        "1 nothing",
        "256S",
        ":: 1 1",
        "1S 1B!",
    ];
    for reply in replies {
        assert_eq!(read(&format!("123 {reply}")), None, "{reply}");
    }
    for clue in ["", "1S 1B", "1231S", "1 a 3 1S", "12 3 1S", "12345678901 1S"] {
        assert_eq!(read(clue), None, "{clue}");
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn order_spacing_and_letter_case_do_not_matter(
        guess in "[0-9]{1,10}",
        mark in select(&[" ", ":", " : ", ",", " -> ", "->", "\t", "\u{a0}"][..]),
        (strikes, balls) in (0..=10_u8, 0..=10_u8),
        (strike, ball) in select(&[
            ("S", "B"), ("a", "b"), ("Strikes", "BALL"), ("bull", "Cows"), ("HIT", "blow"),
            ("스트라이크", "볼"),
        ][..]),
        gap in " {0,2}",
        joint in select(&["", " ", ",", " , ", " and ", ", AND "][..]),
        balls_first: bool,
    ) {
        let mut parts = [format!("{strikes}{gap}{strike}"), format!("{balls}{gap}{ball}")];
        parts.rotate_left(usize::from(balls_first));
        let text = format!("{gap}{guess}{mark}{}{gap}", parts.join(joint));
        prop_assert_eq!(read(&text), Some((guess, strikes, balls, None)), "{}", text);
    }

    /// Words are dropped, doubled and replaced. Whatever is still read counts only what it says.
    #[test]
    fn a_damaged_sentence_invents_no_count(
        sentence in select(&[
            "one number is correct and well placed",
            "two digits are right , but only one is in the right place",
            "one is in the right place and two are in the wrong place",
            "nothing is correct",
        ][..]),
        edits in proptest::collection::vec(
            (any::<Index>(), 0..2_usize, select(&[
                "", "not", "one", "two", "255", "-", "wrong", "right", "place", "other", "none", "é",
            ][..])),
            1..4,
        ),
    ) {
        let mut words = Vec::from_iter(sentence.split(' '));
        for (at, replaced, word) in edits {
            let at = at.index(words.len());
            words.splice(at..at + replaced, [word]);
        }
        let clue = parse(&format!("12345 {}", words.join(" ")));
        match clue.and_then(|clue| Game::new(Rules::new(5, "123456789")?, &[clue])) {
            Ok(game) => {
                let count = |word: &&str| match *word { "one" | "other" => 1, "two" => 2, _ => 0 };
                let Reply { strikes, balls } = game.clues[0].reply;
                let says_outs = words.contains(&"wrong") || words.contains(&"not");
                prop_assert!(strikes + balls <= words.iter().map(count).sum() || says_outs);
            }
            Err(error) => prop_assert!(error.help_text().is_some(), "{}", error),
        }
    }

    #[test]
    fn a_clue_that_a_help_offers_is_accepted_and_has_the_users_numbers(
        guess in select(&["123", "1,2,3", "1 2 3", "103", "112", "12", "1234"][..]),
        (first, second, outs) in (0..5_u8, 0..5_u8, 0..5_u8),
        form in select(&[
            "X Y", "X", "Xs Yb", "Xs Yb Zo", "X correct", "X correct, Y well placed", "Xq Yr", "", "Xb",
            "X misplaced", "none in the right place",
        ][..]),
        scoring in select(&[Scoring::Matched, Scoring::EachDigit, Scoring::StrikesOnly][..]),
        repeats: bool,
    ) {
        let rules = Rules::new(3, "123456789").unwrap().with_repeats(repeats).with_scoring(scoring);
        let mut text = format!("{guess} {form}");
        for (letter, count) in [('X', first), ('Y', second), ('Z', outs)] {
            text = text.replace(letter, &count.to_string());
        }
        let Err(error) = parse(&text).and_then(|clue| Game::new(rules, &[clue])) else {
            return Ok(());
        };
        let quoted = error.help_text().unwrap().split('`').skip(1).step_by(2);
        for offered in quoted.filter(|quoted| quoted.starts_with(['"', '['])) {
            let clue: Clue = serde_json::from_str(offered).unwrap();
            let game = Game::new(rules, &[clue]);
            prop_assert!(game.is_ok(), "{} is offered for {}", offered, text);
            let Reply { strikes, balls } = clue.scored().reply;
            let typed = [0, first, second, first.abs_diff(second)];
            let is_a_split = typed.contains(&(strikes + balls));
            prop_assert!(is_a_split || (typed.contains(&strikes) && typed.contains(&balls)), "{} for {}", offered, text);
        }
    }
}
