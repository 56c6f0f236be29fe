//! Names that nobody may take: those that pass for staff, a bot or a made-up name, and those that hold
//! a word which the team has forbidden.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, ensure};
use unicode_normalization::char::is_combining_mark;

use super::letters::{can_make_another_letter, plain, with_marks};
use super::spelling::{Separators, Spelling, blur};
use super::{DisplayName, Username};

/// A name that is made of these alone, digits at its end aside, is reserved.
const RESERVED: &str = "admin admins administrator administrador administradora administracion \
    mod moderator moderators moderador moderadora moderadores moderacion \
    support soporte helpdesk system sistema staff official oficial hiddenfleet \
    bot guest invitado invitada anonymous anonimo anonima";

/// Harmless alone, but a reserved word stays reserved beside them.
const COMPANIONS: &str = "the team customer tech game player de del equipo tecnico juego jugador \
    jugadora easy medium hard facil medio dificil";

/// So many digits after `player` make a made-up name. `player1` is anybody's.
const MADE_UP_DIGITS: usize = 8;

const MOST_FORBIDDEN_WORDS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum NameField {
    Username,
    DisplayName,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnfitName {
    #[error("the name would pass for staff, a bot or a made-up name")]
    Reserved(NameField),
    #[error("the name holds a forbidden word")]
    Forbidden(NameField),
}

#[derive(Default)]
pub struct Screen {
    /// By their first characters.
    forbidden: HashMap<char, Vec<Forbidden>>,
}

struct Forbidden {
    word: String,
    anywhere: bool,
}

impl Screen {
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        let screen = || Self::new(&crate::files::read_text(file)?);
        screen().with_context(|| format!("cannot use --forbidden-names {}", file.display()))
    }

    pub(crate) fn new(list: &str) -> anyhow::Result<Self> {
        let mut forbidden = HashMap::<_, Vec<_>>::new();
        for (line, number) in list.trim_start_matches('\u{feff}').lines().zip(1..) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if line.is_empty() {
                continue;
            }
            let anywhere = line.starts_with('*');
            ensure!(
                anywhere == line.ends_with('*'),
                "line {number} has a `*` at one end only; write `word` or `*word*`"
            );
            // A word that is listed with such a mark is not the word without it.
            let mut word = with_marks(line, can_make_another_letter);
            word.retain(|c| c.is_alphanumeric() || is_combining_mark(c));
            // A line of symbols alone, such as an emoji, is meant as it stands.
            let word = if word.is_empty() { plain(line.trim_matches('*').trim()) } else { word };
            let first =
                word.chars().next().with_context(|| format!("line {number} holds no word"))?;
            forbidden.entry(first).or_default().push(Forbidden { word, anywhere });
        }
        ensure!(
            forbidden.values().map(Vec::len).sum::<usize>() <= MOST_FORBIDDEN_WORDS,
            "it has more than {MOST_FORBIDDEN_WORDS} words"
        );
        Ok(Self { forbidden })
    }

    /// A name that the server made up passes.
    pub fn check_username(&self, name: &Username) -> Result<(), UnfitName> {
        if name.is_made_up() { Ok(()) } else { self.check(name.as_str(), NameField::Username) }
    }

    pub fn check_display_name(&self, name: &DisplayName) -> Result<(), UnfitName> {
        self.check(name.as_str(), NameField::DisplayName)
    }

    fn check(&self, name: &str, field: NameField) -> Result<(), UnfitName> {
        let spelling = Spelling::new(name);
        let is_forbidden = (0..spelling.len()).any(|start| {
            let lines = spelling.initials(start).filter_map(|first| self.forbidden.get(&first));
            lines.flatten().any(|line| line.begins_at(&spelling, start))
        });
        if is_forbidden {
            Err(UnfitName::Forbidden(field))
        } else if is_reserved(&spelling.blurred()) {
            Err(UnfitName::Reserved(field))
        } else {
            Ok(())
        }
    }
}

impl Forbidden {
    /// Separators are skipped in a whole word alone, or two harmless words would spell a third.
    fn begins_at(&self, name: &Spelling, start: usize) -> bool {
        let ends = |separators| name.ends_of(&self.word, start, separators);
        self.anywhere && !ends(Separators::Counted).is_empty()
            || name.can_start_word(start)
                && ends(Separators::Skipped).into_iter().any(|end| name.can_end_word(end))
    }
}

fn is_reserved(name: &Spelling) -> bool {
    let ends = |word: &str, start| name.ends_of(&blur(word), start, Separators::Skipped);
    if ends("player", 0).into_iter().any(|end| name.trailing_digits(end) == Some(MADE_UP_DIGITS)) {
        return true;
    }
    // Where a run of known words can end, and whether a reserved one is in it.
    let mut runs = BTreeSet::from([(0, false)]);
    while let Some((place, has_reserved)) = runs.pop_first() {
        if has_reserved && name.trailing_digits(place).is_some() {
            return true;
        }
        for (words, has_reserved) in [(RESERVED, true), (COMPANIONS, has_reserved)] {
            let next = words.split(' ').flat_map(|word| ends(word, place));
            runs.extend(next.map(|end| (end, has_reserved)));
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELD: NameField = NameField::DisplayName;

    fn assert_each(screen: &Screen, names: &str, expected: &Result<(), UnfitName>) {
        for name in names.split(", ") {
            assert_eq!(&screen.check(name, FIELD), expected, "{name}");
        }
    }

    #[test]
    fn staff_bots_and_made_up_names_are_reserved_in_any_disguise() {
        let names = "Admin, ADMIN_2, _admin_, a-d-m-i-n, Adm1n, 4dmin, ADMlN, adrnin, Ádmín, \u{410}dmin, \
            ᴀᴅᴍɪɴ, 𝐀𝐝𝐦𝐢𝐧, 🅰🅳🅼🅸🅽, Ad\u{200b}min, [Admin], ⭐ Soporte ⭐, Soporte técnico, Moderadora7, \
            Hidden Fleet, HiddenFleetSupport, Equipo de soporte, Hard_bot, bot-difícil, guest-00000001, \
            Invitado 5, player-12345678, Anonymous player, Jugador anónimo";
        assert_each(&Screen::default(), names, &Err(UnfitName::Reserved(FIELD)));
    }

    #[test]
    fn a_name_that_only_holds_a_reserved_word_is_free() {
        let names = "Badminton, admin_fan, Supporter, Modesto, Robot, Botero, Sistemático, player1, \
            Team, Hard, 807, guest_star, Fleet, 李";
        assert_each(&Screen::default(), names, &Ok(()));
    }

    #[test]
    fn a_forbidden_word_is_found_whole_or_anywhere_as_its_line_says() {
        let list =
            "\u{feff}# words\r\nRat # a rodent\r\n\r\n *Bribón* \r\nsea dog\n1313\nкрыса\n💩";
        let screen = Screen::new(list).unwrap();
        let refused = "rat, RÁT, r4t, R@7, big_rat, BigRat, rat99, 9rat, r-a-t, r\u{430}t, xxbribonxx, \
            xBR1B0Nx, seadog, Sea-Dog, ana_1313, КРЫСА, a 💩";
        assert_each(&screen, refused, &Err(UnfitName::Forbidden(FIELD)));
        assert_each(&screen, "pirate, pir4te, PIRATE, Rather, words, Abri Bonet, seadogs", &Ok(()));
    }

    #[test]
    fn a_mark_that_makes_another_letter_counts() {
        let screen = Screen::new("coño\nano\n*バカ*\ngöt\nхуй\n*कुत*\nrat\n*bribón*").unwrap();
        let refused = "coño, COÑO, Cóño, con\u{303}o, áno, バカ, おバカさん, ﾊﾞｶ, Göt, ХУЙ, कुत, rät, ra\u{941}t, bribon";
        assert_each(&screen, refused, &Err(UnfitName::Forbidden(FIELD)));
        assert_each(&screen, "Cono Sur, Año Nuevo, ハカセ, パカ, got it, хуи, कातिल", &Ok(()));
        assert_each(&screen, "Admiñ", &Err(UnfitName::Reserved(FIELD)));
    }

    #[test]
    fn a_stretched_letter_is_one_letter_and_a_double_one_is_not() {
        let screen = Screen::new("rat\ngod\n*boss*\n1313").unwrap();
        let refused = "raaat, rrrat, rattt, RRRAAATTT, r4aAt, big_raaaaaat, xbossssx, booosss";
        assert_each(&screen, refused, &Err(UnfitName::Forbidden(FIELD)));
        assert_each(&screen, "good, Raat, piraaate, bos, ana131113", &Ok(()));
        assert_each(&screen, "Adminnn", &Err(UnfitName::Reserved(FIELD)));
    }

    #[test]
    fn a_number_alone_spells_nothing() {
        assert_each(&Screen::new("*sos*").unwrap(), "ana505", &Ok(()));
    }

    #[test]
    fn a_line_that_cannot_be_meant_is_named() {
        for list in ["rat\nrat*", "rat\n*rat", "rat\n**"] {
            assert!(Screen::new(list).err().unwrap().to_string().starts_with("line 2"), "{list}");
        }
    }
}
